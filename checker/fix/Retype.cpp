#include "fix/Retype.h"
#include "extract/SourceText.h"
#include "extract/Types.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace alloclint {

static std::string quoted(const NamedDecl *D) {
  return "'" + displayName(D) + "'";
}

static QualType carriedType(const ValueDecl *D) {
  const auto *F = dyn_cast<FunctionDecl>(D);
  return F ? F->getReturnType() : D->getType();
}

static std::optional<Token> tokenAfter(SourceLocation Last,
                                       const ASTContext &Context) {
  const SourceManager &Sources = Context.getSourceManager();
  return Lexer::findNextToken(Sources.getExpansionRange(Last).getEnd(), Sources,
                              Context.getLangOpts());
}

bool Retyper::isPrivateToFile(const NamedDecl *D) const {
  const SourceManager &Sources = Context.getSourceManager();
  StringRef Extension = llvm::sys::path::extension(
      Sources.getFilename(Sources.getFileLoc(D->getLocation())));
  bool InHeader = Extension.contains_insensitive("h") &&
                  !Extension.equals_insensitive(".hip");
  // C has no linkage for a structure: any file may declare the same one.
  if (InHeader || D->isExternallyVisible() ||
      (isa<FieldDecl>(D) && !Context.getLangOpts().CPlusPlus))
    return false;
  return llvm::all_of(D->redecls(), [&](const Decl *Each) {
    return Sources.isInMainFile(Each->getLocation());
  });
}

/// The call that E is the callee or the function object of, or null.
static const CallExpr *callThrough(const Expr *E, SyntaxIndex &Syntax) {
  const Stmt *Above = Syntax.parent(E);
  while (isa_and_nonnull<ImplicitCastExpr, ParenExpr, MaterializeTemporaryExpr>(
      Above))
    Above = Syntax.parent(E = cast<Expr>(Above));
  const auto *Call = dyn_cast_or_null<CallExpr>(Above);
  const auto *Operator = dyn_cast_or_null<CXXOperatorCallExpr>(Above);
  return Call && (Call->getCallee() == E ||
                  (Operator && Operator->getOperator() == OO_Call &&
                   Operator->getArg(0) == E))
             ? Call
             : nullptr;
}

/// The local variable that holds a lambda, found through a call of it.
static const VarDecl *holderOf(const FunctionDecl *Lambda,
                               SyntaxIndex &Syntax) {
  for (const Expr *Use : Syntax.uses(Lambda))
    if (const CallExpr *Call = callThrough(Use, Syntax);
        Call && isa<CXXOperatorCallExpr>(Call))
      if (const auto *V = dyn_cast_or_null<VarDecl>(namedBy(Call->getArg(0))))
        if (V->isLocalVarDecl() && V->getInit() &&
            isa<LambdaExpr>(V->getInit()->IgnoreUnlessSpelledInSource()))
          return V;
  return nullptr;
}

std::vector<const Expr *>
Retyper::callsOf(const FunctionDecl *F, const NamedDecl *Subject, Draft &Fix) {
  const auto *Method = dyn_cast<CXXMethodDecl>(F);
  const NamedDecl *Named = F;
  if (Method && Method->getParent()->isLambda())
    Named = holderOf(F, Syntax);
  else if (!isPrivateToFile(F))
    Named = nullptr;
  if (!Named || !F->isDefined() || F->hasAttr<CUDAGlobalAttr>() ||
      (Method && (Method->isVirtual() || isa<CXXConversionDecl>(F)))) {
    Fix.block(Subject->getLocation(),
              (Subject == F              ? "the result"
               : nameOf(Subject).empty() ? "a parameter"
                                         : "parameter " + quoted(Subject)) +
                  " of " + quoted(F) +
                  " is too narrow, and other code may rely on its type");
    return {};
  }
  if (F->isTemplateInstantiation() || F->isTemplated() ||
      isa<CXXConstructorDecl>(F) ||
      !F->getDeclContext()
           ->getRedeclContext()
           ->lookup(F->getDeclName())
           .isSingleResult()) {
    Fix.block(F->getLocation(),
              quoted(F) + " is a template, a constructor or overloaded");
    return {};
  }
  if (SourceLocation At = Syntax.unseenMention(Named); At.isValid())
    Fix.block(At, "this use of " + quoted(Named) + " could not be checked");
  std::vector<const Expr *> Calls;
  for (const Expr *Use : Syntax.uses(Named)) {
    const CallExpr *Call = callThrough(Use, Syntax);
    if (Call && !isa<OverloadExpr>(Use))
      Calls.push_back(Call);
    else
      Fix.block(Use->getBeginLoc(),
                quoted(Named) + " is used here in a way that needs its type");
  }
  return Calls;
}

/// What is stored must mean the same in the wider type.
void Retyper::checkDefinitions(const ValueDecl *D, Draft &Fix) {
  SmallVector<const Expr *> Stored;
  for (const Stmt *S : Syntax.owned(D)) {
    const auto *Return = dyn_cast<ReturnStmt>(S);
    Stored.push_back(Return ? Return->getRetValue() : cast<Expr>(S));
  }
  for (const Expr *Use : Syntax.uses(D))
    if (const auto *Store =
            dyn_cast_or_null<BinaryOperator>(Syntax.parent(Use));
        Store && Store->isAssignmentOp() && Store->getLHS() == Use)
      Stored.push_back(Store->getRHS());
  bool IsSigned = carriedType(D)->isSignedIntegerType();
  Fix.Sign.MayBeNegative |= IsSigned;
  for (const Expr *E : Stored) {
    if (!E)
      continue;
    const Expr *Bare = E->IgnoreParenImpCasts();
    Fix.Sign.Forced |=
        isa<InitListExpr>(Bare) || Bare->getType()->isRealFloatingType();
    const auto *Difference = dyn_cast<BinaryOperator>(Bare);
    bool Wraps = IsSigned ? Difference && Difference->getOpcode() == BO_Sub &&
                                Bare->getType()->isUnsignedIntegerType() &&
                                isNarrow(Bare->getType(), Context)
                          : constantOf(Bare, Context).value_or(0) < 0;
    if (Wraps)
      Fix.block(E->getBeginLoc(),
                "this value for " + quoted(D) + " relies on 32-bit wrapping");
  }
}

std::vector<const Expr *> Retyper::uses(Carrier C, Draft &Fix) {
  if (const auto *Cast = dyn_cast<const Expr *>(C)) {
    const Expr *Inner = cast<CastExpr>(Cast)->getSubExprAsWritten();
    Fix.Sign.MayBeNegative |= Cast->getType()->isSignedIntegerType();
    Fix.Sign.Forced |= Inner->getType()->isRealFloatingType();
    return {Cast};
  }
  const auto *D = cast<const ValueDecl *>(C);
  QualType Type = carriedType(D);
  if (Type->isReferenceType() || Type->isEnumeralType() ||
      Type->isDependentType() ||
      (Type->getAs<SubstTemplateTypeParmType>() &&
       !Type->getContainedAutoType())) {
    Fix.block(D->getLocation(), "the type of " + quoted(D) +
                                    " is a reference, an enumeration or a "
                                    "template argument");
    return {};
  }
  size_t Before = Fix.Obstacles.size();
  const auto *Variable = dyn_cast<VarDecl>(D);
  const auto *Field = dyn_cast<FieldDecl>(D);
  std::vector<const Expr *> Calls;
  if (const auto *F = dyn_cast<FunctionDecl>(D)) {
    Calls = callsOf(F, F, Fix);
  } else if (const auto *Parameter = dyn_cast<ParmVarDecl>(D)) {
    unsigned Index = Parameter->getFunctionScopeIndex();
    for (const Expr *E :
         callsOf(cast<FunctionDecl>(D->getDeclContext()), D, Fix)) {
      const auto *Call = cast<CallExpr>(E);
      unsigned At = Index + isa<CXXOperatorCallExpr>(Call);
      Fix.Sign.Forced |=
          At < Call->getNumArgs() &&
          Call->getArg(At)->IgnoreImpCasts()->getType()->isRealFloatingType();
    }
  } else if (!(Variable && Variable->isLocalVarDecl() &&
               !Variable->hasExternalStorage()) &&
             !isPrivateToFile(D)) {
    Fix.block(D->getLocation(),
              quoted(D) +
                  " is too narrow, and other files may rely on its type");
  } else if (Field &&
             (Field->isBitField() || Field->getParent()->isUnion() ||
              Field->getParent()->isTemplated() ||
              isa<ClassTemplateSpecializationDecl>(Field->getParent()) ||
              P.OpenRecords.contains(Field->getParent()))) {
    Fix.block(D->getLocation(),
              "other code relies on the layout around " + quoted(D));
  }
  if (Fix.Obstacles.size() > Before)
    return {};
  // Braces may initialise a member from any int.
  Fix.Sign.Forced |= Field != nullptr;
  checkDefinitions(D, Fix);
  if (isa<FunctionDecl>(D))
    return Calls;
  if (SourceLocation At = Syntax.unseenMention(D); At.isValid())
    Fix.block(At, "this use of " + quoted(D) + " could not be checked");
  return Syntax.uses(D).vec();
}

/// The words of a type, with the qualifiers among them: `unsigned const int`.
static std::string widened(StringRef Words) {
  std::string Kept;
  for (StringRef Qualifier : {"static ", "const ", "volatile "})
    if (Words.contains((" " + Qualifier).str()))
      Kept += Qualifier;
  return Kept + Draft::WideType.str();
}

static CharSourceRange typeWords(TypeLoc Type, const ASTContext &Context) {
  return Type ? fileRange(Type.getUnqualifiedLoc().getSourceRange(), Context)
              : CharSourceRange();
}

void Retyper::rewriteType(TypeLoc Type, const NamedDecl *D, Draft &Fix) {
  CharSourceRange Words = typeWords(Type, Context);
  if (Words.isInvalid() || D->getLocation().isMacroID())
    return Fix.block(D->getLocation(),
                     "the type of " + quoted(D) + " is not written out here");
  Fix.replace(Words, widened(textOf(Words, Context)));
}

void Retyper::rewriteDeclarators(const VarDecl *V, const DeclStmt *List,
                                 IsWide Widened, Draft &Fix) {
  auto Wide = [&](const Decl *D) {
    return isa<VarDecl>(D) && Widened(cast<ValueDecl>(D));
  };
  TypeLoc Type = V->getTypeSourceInfo()->getTypeLoc();
  if (Wide(*List->decl_begin()))
    rewriteType(Type, V, Fix);
  if (llvm::all_of(List->decls(), Wide))
    return;

  CharSourceRange Words = typeWords(Type, Context);
  if (Words.isInvalid() || List->getBeginLoc().isMacroID() ||
      !isa_and_nonnull<CompoundStmt>(Syntax.parent(List)))
    return Fix.block(V->getLocation(),
                     quoted(V) + " shares a declaration that cannot be split");
  std::string Before = textOf(CharSourceRange::getCharRange(List->getBeginLoc(),
                                                            Words.getBegin()),
                              Context)
                           .str();
  std::string After;
  for (std::optional<Token> Next = tokenAfter(Type.getEndLoc(), Context);
       Next && Next->is(tok::raw_identifier) &&
       llvm::is_contained({"const", "volatile", "static"},
                          Next->getRawIdentifier());
       Next = tokenAfter(Next->getLocation(), Context))
    After += " " + Next->getRawIdentifier().str();

  for (auto [Previous, Next] :
       llvm::zip(List->decls(), llvm::drop_begin(List->decls()))) {
    if (Wide(Previous) == Wide(Next))
      continue;
    std::optional<Token> Comma = tokenAfter(Previous->getEndLoc(), Context);
    // The range of `n(a * b)` stops short of its parenthesis.
    if (Comma && Comma->is(tok::r_paren))
      Comma = tokenAfter(Comma->getLocation(), Context);
    if (!Comma || Comma->isNot(tok::comma))
      return Fix.block(V->getLocation(),
                       quoted(V) +
                           " shares a declaration that cannot be split");
    StringRef Old = textOf(Words, Context);
    bool Spaced = isWhitespace(
        *Context.getSourceManager().getCharacterData(Comma->getEndLoc()));
    Fix.replace(
        CharSourceRange::getCharRange(Comma->getLocation(), Comma->getEndLoc()),
        Twine("; ") + Before + (Wide(Next) ? widened(Old) : Old.str()) + After +
            (Spaced ? "" : " "));
  }
}

void Retyper::rewrite(Carrier C, IsWide Widened, Draft &Fix) {
  if (const auto *E = dyn_cast<const Expr *>(C)) {
    const auto *Cast = cast<ExplicitCastExpr>(E);
    TypeLoc Type = Cast->getTypeInfoAsWritten()->getTypeLoc();
    CharSourceRange Words = typeWords(Type, Context);
    const auto *Functional = dyn_cast<CXXFunctionalCastExpr>(Cast);
    if (Words.isInvalid() ||
        fileRange(Cast->getSourceRange(), Context).isInvalid() ||
        Cast->getType()->getAs<SubstTemplateTypeParmType>() ||
        Cast->getType()->isEnumeralType() ||
        (Functional && Functional->isListInitialization()) ||
        llvm::any_of(Syntax.expansions(Cast->getBeginLoc()),
                     [&](const Expr *Twin) {
                       return !Twin || Twin->getBeginLoc() != E->getBeginLoc();
                     }))
      return Fix.block(Cast->getBeginLoc(),
                       "this cast to 32 bits also serves other code");
    return Fix.replace(Words, Functional
                                  ? "static_cast<" + Draft::WideType + ">"
                                  : Twine(Draft::WideType));
  }

  const auto *D = cast<const ValueDecl *>(C);
  if (const auto *F = dyn_cast<FunctionDecl>(D)) {
    for (const FunctionDecl *Each : F->redecls()) {
      FunctionTypeLoc Signature = Each->getFunctionTypeLoc();
      TypeLoc Result = Signature ? Signature.getReturnLoc() : TypeLoc();
      // A deduced result follows its only return statement by itself.
      if (!Each->getDeclaredReturnType()->getContainedAutoType() ||
          Syntax.owned(F).size() != 1)
        rewriteType(Result, Each, Fix);
    }
  } else if (const auto *Parameter = dyn_cast<ParmVarDecl>(D)) {
    for (const FunctionDecl *Each :
         cast<FunctionDecl>(D->getDeclContext())->redecls()) {
      unsigned Index = Parameter->getFunctionScopeIndex();
      const TypeSourceInfo *Type =
          Index < Each->getNumParams() && Each->hasWrittenPrototype()
              ? Each->getParamDecl(Index)->getTypeSourceInfo()
              : nullptr;
      rewriteType(Type ? Type->getTypeLoc() : TypeLoc(), Each, Fix);
    }
  } else if (const DeclStmt *List = isa<VarDecl>(D)
                                        ? Syntax.declaration(cast<VarDecl>(D))
                                        : nullptr) {
    rewriteDeclarators(cast<VarDecl>(D), List, Widened, Fix);
  } else {
    const auto *Declarator = cast<DeclaratorDecl>(D);
    const TypeSourceInfo *Type = Declarator->getTypeSourceInfo();
    std::optional<Token> First =
        Type ? tokenAfter(Type->getTypeLoc().getEndLoc(), Context)
             : std::nullopt;
    std::optional<Token> Last = tokenAfter(D->getEndLoc(), Context);
    if (!First || First->getLocation() != D->getLocation() || !Last ||
        Last->isNot(tok::semi) || D->getMostRecentDecl() != D)
      return Fix.block(D->getLocation(),
                       quoted(D) + " is not declared once and on its own");
    rewriteType(Type->getTypeLoc(), D, Fix);
  }
}

} // namespace alloclint
