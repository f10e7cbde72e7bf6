#include "fix/Widen.h"
#include "extract/SourceText.h"
#include "extract/Types.h"
#include "extract/lower/CallShape.h"
#include "fix/MacroArguments.h"
#include "fix/MoveSizeof.h"
#include "support/Stack.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace alloclint {

bool Widener::twinsAllow(const Expr *Operand) {
  auto Twins = otherExpansions(Operand, Syntax, Context);
  if (!Twins) {
    Refusal = {Operand->getBeginLoc(),
               "the macro also uses this argument as something other than a "
               "value"};
    return false;
  }
  Signedness Sign;
  for (const Expr *Twin : *Twins) {
    Ascent Other = ascend(Twin, Syntax, Context);
    bool Keeps = !Other.Blocked && !Other.InBraces &&
                 (Other.Top == Top || !Other.NeedsEdits) &&
                 (Other.Top == Top || !Other.Into || Widened(Other.Into));
    if (!Keeps) {
      Refusal = {Operand->getBeginLoc(),
                 "the macro uses this argument again, and " +
                     (Other.Blocked ? Other.Blocked->Why
                                    : "needs it to be 32 bits there")};
      return false;
    }
    Sign.add(Other.Sign);
  }
  Fix.Sign.add(Sign);
  return true;
}

bool Widener::cast(const Expr *Operand, bool StartsProduct) {
  // Parentheses that a macro body supplies may hold an argument.
  const Expr *E = Operand->IgnoreImplicit();
  CharSourceRange Range = fileRange(E->getSourceRange(), Context);
  while (Range.isInvalid() && isa<ParenExpr>(E)) {
    E = llvm::cast<ParenExpr>(E)->getSubExpr()->IgnoreImplicit();
    Range = fileRange(E->getSourceRange(), Context);
  }
  if (Range.isInvalid()) {
    Refusal = {
        E->getBeginLoc(),
        "the arithmetic is in a macro body, which serves other code too"};
    return false;
  }
  if (!twinsAllow(E))
    return false;

  StringRef Text = textOf(Range, Context);
  bool Grouped = isa<ParenExpr>(E) && Text.starts_with("(");
  bool Binds = !isa<BinaryOperator, AbstractConditionalOperator>(E);
  StringRef Space = Fix.spaceBefore(Range);
  if (Syntax.hasOpenType(E)) {
    // Another instantiation may have a double here, which a cast would cut.
    Fix.Sign.Forced = true;
    if (StartsProduct && E->getBeginLoc().isFileID())
      Fix.surround(Range, Space + "1LL * ", "");
    else
      Fix.surround(Range, Binds ? "(1LL * " : "(1LL * (", Binds ? ")" : "))");
  } else if (Context.getLangOpts().CPlusPlus) {
    Fix.surround(Range,
                 Space + "static_cast<" + Draft::WideType +
                     (Grouped ? ">" : ">("),
                 Grouped ? "" : ")");
  } else {
    Fix.surround(Range, "(" + Draft::WideType + (Binds ? ")" : ")("),
                 Binds ? "" : ")");
  }
  return true;
}

void Widener::castOrBlock(const Expr *Operand) {
  if (!cast(Operand))
    Fix.Obstacles.push_back(Refusal);
}

bool Widener::product(const BinaryOperator *E) {
  bool Needed = Hazards.contains(E);
  if (!WidenProducts || !isNarrow(E->getType(), Context) ||
      (!Needed && (E->isValueDependent() || constantOf(E, Context))))
    return false;
  const Expr *Left = E->getLHS(), *Right = E->getRHS();
  bool Multiplies = E->getOpcode() == BO_Mul;
  Fix.Sign.Forced |= Syntax.hasOpenType(E);
  // `3 * static_cast<size_t>(n)` reads better than a cast literal.
  bool RightFirst =
      Multiplies && !Syntax.hasOpenType(Right) &&
      isa<IntegerLiteral, BinaryOperator>(Left->IgnoreImplicit()) &&
      Left->getBeginLoc().isFileID() &&
      !isa<IntegerLiteral>(Right->IgnoreImplicit());
  // A fold expression takes only a simple operand.
  bool Folded = Left->getBeginLoc() == Right->getBeginLoc() ||
                textOf(visibleRange(E, Context), Context).contains("...");
  if ((RightFirst && cast(Right)) || cast(Left, Multiplies && !Folded) ||
      (Multiplies && cast(Right)))
    return true;
  if (Needed)
    Fix.Obstacles.push_back(Refusal);
  return false;
}

/// ~255u has no upper bits, so it would clear those of the widened side.
void Widener::adaptMask(const Expr *Mask) {
  const Expr *Bare = Mask->IgnoreParenImpCasts();
  if (!Bare->getType()->isUnsignedIntegerType())
    return;
  auto IsComplement = [](const Expr *E) {
    const auto *Unary =
        E ? dyn_cast<UnaryOperator>(E->IgnoreParenImpCasts()) : nullptr;
    return Unary &&
           (Unary->getOpcode() == UO_Not || Unary->getOpcode() == UO_Minus);
  };
  const auto *Held = dyn_cast_or_null<VarDecl>(namedBy(Bare));
  if (IsComplement(Bare))
    castOrBlock(llvm::cast<UnaryOperator>(Bare)->getSubExpr());
  else if (constantOf(Bare, Context).value_or(0) > INT32_MAX ||
           (Held && IsComplement(Held->getAnyInitializer())))
    Fix.block(Mask->getBeginLoc(),
              "this 32-bit mask would cut the result back");
}

bool Widener::binary(const BinaryOperator *E) {
  if (E->isAssignmentOp()) {
    const ValueDecl *Target = namedBy(E->getLHS());
    return Target && Widened(Target);
  }
  if (E->isCommaOp())
    return visit(E->getRHS());
  if (E->isLogicalOp() || E->isComparisonOp())
    return false;

  BinaryOperatorKind Kind = E->getOpcode();
  auto IsSmallMask = [&](const Expr *Side) {
    int64_t Mask = Kind == BO_And ? constantOf(Side, Context).value_or(-1) : -1;
    return Mask >= 0 && Mask < SmallMaskLimit;
  };
  llvm::SaveAndRestore UnlessMasked(
      WidenProducts,
      WidenProducts && !IsSmallMask(E->getLHS()) && !IsSmallMask(E->getRHS()));
  bool Left = visit(E->getLHS());
  bool Right = !E->isShiftOp() && visit(E->getRHS());
  Fix.Sign.MayBeNegative |= Kind == BO_Sub;
  if (Left || Right) {
    Fix.Sign.Matters |= Kind == BO_Div || Kind == BO_Rem || Kind == BO_Shr;
    if (Kind == BO_And && Left != Right)
      adaptMask(Left ? E->getRHS() : E->getLHS());
    return true;
  }
  if (Kind == BO_Mul || Kind == BO_Shl)
    return product(E);
  if (!WidenProducts || !Hazards.contains(E))
    return false;
  castOrBlock(E->getLHS());
  return true;
}

bool Widener::conditional(const ConditionalOperator *E) {
  bool True = visit(E->getTrueExpr()), False = visit(E->getFalseExpr());
  // A maximum written out by hand compares the products that it picks from.
  const auto *Test =
      dyn_cast<BinaryOperator>(E->getCond()->IgnoreParenImpCasts());
  if (!WidenProducts || !Test || !Test->isRelationalOp() ||
      E->getQuestionLoc().isMacroID())
    return True || False;
  auto Tokens = [&](const Expr *Part) {
    return tokensOf(visibleRange(Part->IgnoreParenImpCasts(), Context),
                    Context);
  };
  for (const Expr *Side : {Test->getLHS(), Test->getRHS()})
    if ((True && Tokens(Side) == Tokens(E->getTrueExpr())) ||
        (False && Tokens(Side) == Tokens(E->getFalseExpr())))
      Fix.Sign.Matters |= visit(Side);
  return True || False;
}

static bool hasWideOverload(const FunctionDecl *F, const ASTContext &Context) {
  // nvcc declares min and max for every arithmetic type.
  if (inSystemHeader(F) && (nameOf(F) == "min" || nameOf(F) == "max"))
    return true;
  return llvm::any_of(
      F->getDeclContext()->getRedeclContext()->lookup(F->getDeclName()),
      [&](const NamedDecl *D) {
        const FunctionDecl *Other = D->getAsFunction();
        return Other && Other->getNumParams() == 2 &&
               llvm::all_of(Other->parameters(), [&](const ParmVarDecl *P) {
                 return Context.hasSameUnqualifiedType(
                     P->getType().getNonReferenceType(), Context.LongLongTy);
               });
      });
}

bool Widener::minOrMax(const CallShape &Call) {
  bool First = visit(Call.Arguments[0]), Second = visit(Call.Arguments[1]);
  if (!First && !Second)
    return false;
  Fix.Sign.Matters = true;
  const auto *E = dyn_cast<CallExpr>(Call.Whole);
  const auto *Name =
      E ? dyn_cast<DeclRefExpr>(E->getCallee()->IgnoreParenImpCasts())
        : nullptr;
  const FunctionDecl *F = Call.Callee;
  if (Name && Name->getNumTemplateArgs() == 1 && !Syntax.hasOpenType(E)) {
    CharSourceRange Type =
        fileRange(Name->getTemplateArgs()[0].getSourceRange(), Context);
    if (Type.isValid()) {
      Fix.replace(Type, Draft::WideType);
      return true;
    }
  } else if (Name && F->getPrimaryTemplate() && Call.Library == "std" &&
             !Syntax.hasOpenType(E)) {
    CharSourceRange Word = fileRange(Name->getLocation(), Context);
    if (Word.isValid()) {
      Fix.replace(CharSourceRange::getCharRange(Word.getEnd(), Word.getEnd()),
                  "<" + Draft::WideType + ">");
      return true;
    }
  } else if (!Name ||
             (!Name->hasExplicitTemplateArgs() &&
              (F->getPrimaryTemplate() || hasWideOverload(F, Context)))) {
    // size_t would be ambiguous between the overloads for long long.
    Fix.Sign.Forced = true;
    if (First != Second)
      castOrBlock(Call.Arguments[First]);
    return true;
  }
  Fix.block(Call.NameLocation,
            "'" + Call.Name + "' cannot be given 64-bit arguments here");
  return true;
}

/// std::accumulate computes in the type of its initial value, and of its
/// function object.
bool Widener::fold(const CallShape &Call) {
  bool HasStart = false;
  for (const Expr *Argument : Call.Arguments) {
    QualType Type = Argument->getType();
    HasStart |= isNumber(Type);
    if (isNarrow(Type, Context))
      castOrBlock(Argument);
    const RecordDecl *Functor = recordOf(Type);
    QualType Operands = Functor ? typeArgument(Type) : QualType();
    if (Operands.isNull() || !isNarrow(Operands, Context) ||
        (nameOf(Functor) != "multiplies" && nameOf(Functor) != "plus"))
      continue;
    CharSourceRange Range = fileRange(Argument->getSourceRange(), Context);
    StringRef Text = Range.isValid() ? textOf(Range, Context) : "";
    size_t Open = Text.find('<'), Close = Text.rfind('>');
    if (Close == StringRef::npos || Open >= Close) {
      Fix.block(Argument->getBeginLoc(), "this function object takes 32 bits");
      continue;
    }
    Fix.replace(
        CharSourceRange::getCharRange(
            Range.getBegin().getLocWithOffset(static_cast<int>(Open) + 1),
            Range.getBegin().getLocWithOffset(static_cast<int>(Close))),
        Draft::WideType);
  }
  if (!HasStart)
    Fix.block(Call.NameLocation, "the result has the type of the elements");
  Fix.Sign.MayBeNegative = true;
  return isNarrow(Call.Whole->getType(), Context);
}

bool Widener::visit(const Expr *E) {
  return withStack([&] {
    const auto *Implicit = dyn_cast<ImplicitCastExpr>(E);
    if (Implicit && Hazards.contains(E) &&
        !isNarrow(Implicit->getSubExpr()->getType(), Context))
      return WidenProducts;
    if (!isNarrow(E->getType(), Context) && !E->isTypeDependent() &&
        !(E == Top && Hazards.contains(E)))
      return false;
    if (isa<ImplicitCastExpr, ParenExpr, FullExpr, MaterializeTemporaryExpr,
            InitListExpr, ParenListExpr>(E) &&
        E->child_begin() != E->child_end())
      return visit(llvm::cast<Expr>(*E->child_begin()));
    if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(E))
      return visit(Default->getExpr());
    if (const auto *Binary = dyn_cast<BinaryOperator>(E))
      return binary(Binary);
    if (const auto *Choice = dyn_cast<ConditionalOperator>(E))
      return conditional(Choice);
    if (const auto *Unary = dyn_cast<UnaryOperator>(E);
        Unary && Unary->getOpcode() != UO_Deref &&
        Unary->getOpcode() != UO_LNot) {
      bool Negates =
          Unary->getOpcode() == UO_Minus || Unary->getOpcode() == UO_Not;
      Fix.Sign.MayBeNegative |= Negates;
      return !(Negates && E->getType()->isUnsignedIntegerType()) &&
             visit(Unary->getSubExpr());
    }
    std::optional<CallShape> Call = CallShape::of(E);
    if (Call && Call->isMinOrMax())
      return minOrMax(*Call);
    if (Call && WidenProducts && Hazards.contains(E) && !Call->Library.empty())
      return fold(*Call);
    Fix.Sign.MayBeNegative |=
        !E->getType()->isUnsignedIntegerType() && !isa<IntegerLiteral>(E);
    if (Call && Call->Callee)
      return Widened(Call->Callee->getCanonicalDecl());
    if (isa<ExplicitCastExpr>(E))
      return Widened(E);
    const ValueDecl *Named = namedBy(E);
    return Named && Widened(Named);
  });
}

/// Whether Product is f * f * ... * f, with nothing to widen in any factor.
bool Widener::isPlainChain(const BinaryOperator *Product) {
  Draft Scratch(Context);
  Widener Trial(Syntax, Context, Hazards, Widened, Scratch);
  Trial.Top = Top;
  Trial.WidenProducts = true;
  const Expr *First = Product;
  while (const auto *Step = dyn_cast<BinaryOperator>(First)) {
    if (Step->getOpcode() != BO_Mul || Trial.visit(Step->getRHS()))
      return false;
    First = Step->getLHS()->IgnoreImplicit();
  }
  return !Trial.visit(First) && Scratch.Obstacles.empty();
}

const Expr *Widener::rewrite(const Ascent &Tree, bool Exact) {
  Top = Tree.Top;
  WidenProducts = Exact;
  const auto *Product = dyn_cast<BinaryOperator>(Top->IgnoreImplicit());
  if (Exact && Product && isPlainChain(Product))
    if (const Expr *Moved = moveSizeof(Product, Syntax, Context, Fix))
      return Moved;

  Fix.Sign.add(Tree.Sign);
  if (!visit(Top) || !Tree.InBraces)
    return nullptr;
  CharSourceRange Range = fileRange(Top->getSourceRange(), Context);
  if (Range.isInvalid())
    Fix.block(Top->getBeginLoc(), "a macro body puts this in braces");
  else if (Fix.Sign.isSigned())
    Fix.surround(Range, "static_cast<" + Fix.sizeType() + ">(", ")");
  return nullptr;
}

} // namespace alloclint
