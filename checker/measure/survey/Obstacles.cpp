#include "measure/survey/Obstacles.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace alloclint {

/// The line of code or the directive that comes last before S.
static StringRef lineBefore(const Stmt *S, const SourceManager &Sources) {
  auto [File, Offset] = Sources.getDecomposedExpansionLoc(S->getBeginLoc());
  StringRef Text = Sources.getBufferData(File).take_front(Offset), Line;
  while (!Text.empty() && (Line.empty() || Line.starts_with("//") ||
                           Line.starts_with("/*") || Line == "#endif")) {
    size_t Break = Text.rfind('\n');
    while (Break != StringRef::npos &&
           Text.take_front(Break).rtrim('\r').ends_with("\\"))
      Break = Text.rfind('\n', Break);
    Line = Text.substr(Break + 1).trim();
    Text = Break == StringRef::npos ? "" : Text.take_front(Break);
  }
  return Line;
}

/// OpenMP and OpenACC take only `i < n`, `i += k` or `x += y` in these places.
/// The AST has no such directive unless the user's flags ask for it.
static bool isFixedByPragma(const Expr *E, SyntaxIndex &Syntax,
                            const SourceManager &Sources) {
  // A macro on a line by itself may be `_Pragma`.
  static const llvm::Regex Parallel(
      R"((^#[ \t]*pragma[ \t]+|_Pragma *\(")(omp|acc)|^[A-Z_]+(\(.*\))?$)"),
      Atomic("(omp|acc)[ \t]+atomic");
  const bool IsRead = isa<DeclRefExpr>(E->IgnoreParenImpCasts());
  const Stmt *S = E, *Above = Syntax.parent(S);
  for (; Above; S = std::exchange(Above, Syntax.parent(Above))) {
    const auto *Binary = dyn_cast<BinaryOperator>(Above);
    if (!isa<ParenExpr, ImplicitCastExpr>(Above) &&
        !(Binary && (Binary->getOpcode() == BO_Assign ||
                     (IsRead && Binary->isComparisonOp()))))
      break;
  }
  const auto *Loop = dyn_cast_or_null<ForStmt>(Above);
  if (!Loop || S == Loop->getBody())
    return Above && !isa<Expr>(Above) &&
           (Atomic.match(lineBefore(S, Sources)) ||
            Atomic.match(lineBefore(Above, Sources)));
  // `collapse` takes in the inner loops too.
  for (const Stmt *Outer = S == Loop->getInit() ? nullptr : Loop; Outer;
       Outer = Syntax.parent(Outer)) {
    const auto *Block = dyn_cast<CompoundStmt>(Outer);
    if (Block ? Block->size() != 1 : !isa<ForStmt>(Outer))
      break;
    if (!Block && Parallel.match(lineBefore(Outer, Sources)))
      return true;
  }
  return false;
}

/// C has no function that a constant expression may call.
static bool mustBeConstantInC(const Stmt *S, SyntaxIndex &Syntax) {
  const Stmt *Top = S;
  for (; S; Top = std::exchange(S, Syntax.parent(S)))
    if (const auto *V = dyn_cast_or_null<VarDecl>(Syntax.owner(S));
        isa<ConstantExpr>(S) || (V && V->hasGlobalStorage()))
      return true;
  return isa<Expr>(Top);
}

StringRef whyNoCall(const Expr *E, SyntaxIndex &Syntax,
                    const ASTContext &Context) {
  if (E->containsErrors())
    return "it was not fully parsed";
  if (!Context.getLangOpts().CPlusPlus && mustBeConstantInC(E, Syntax))
    return "C needs a constant here";
  if (isFixedByPragma(E, Syntax, Context.getSourceManager()))
    return "a pragma fixes the form of its statement";
  return "";
}

StringRef whyNoAddress(const Expr *Target, const ASTContext &Context) {
  Target = Target->IgnoreParens();
  const auto *Name = dyn_cast<DeclRefExpr>(Target);
  const auto *V = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  bool IsPacked = false;
  for (const Expr *Part = Target; isa<MemberExpr, ArraySubscriptExpr>(Part);) {
    const auto *Member = dyn_cast<MemberExpr>(Part);
    if (const auto *Field =
            Member ? dyn_cast<FieldDecl>(Member->getMemberDecl()) : nullptr)
      IsPacked |= Field->hasAttr<PackedAttr>() ||
                  Field->getParent()->hasAttr<PackedAttr>();
    Part =
        (Member ? Member->getBase() : cast<ArraySubscriptExpr>(Part)->getBase())
            ->IgnoreParenImpCasts();
  }
  return IsPacked || Target->getObjectKind() != OK_Ordinary ||
                 Target->getType()->isAtomicType() ||
                 (V && V->getStorageClass() == SC_Register &&
                  !Context.getLangOpts().CPlusPlus)
             ? "what it updates has no ordinary address"
             : "";
}

} // namespace alloclint
