#include "driver/parse/TemplateTypes.h"
#include "driver/parse/LikelyTypes.h"
#include "driver/parse/NameUse.h"
#include "extract/SourceText.h"
#include "extract/Types.h"
#include "extract/library/Guesses.h"
#include "extract/lower/CallShape.h"
#include "support/Compat.h"
#include "support/Stack.h"
#include "clang/Sema/EnterExpressionEvaluationContext.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace alloclint {
namespace {

/// Declarations keep their types, so that no fix takes them for known.
class Retyper {
public:
  Retyper(Sema &S, const FunctionDecl &Template, const MembersByName &Members)
      : S(S), Context(S.Context), Likely(Template, Members) {}

  /// Rebuilds what is in Parent, from the inside out.
  void rebuildParts(Stmt *Parent);

  bool HasGuessed = false;

private:
  Expr *rebuild(Expr *E);
  Expr *access(CXXDependentScopeMemberExpr *E);
  Expr *constant(DependentScopeDeclRefExpr *E);
  Expr *subscript(ArraySubscriptExpr *E);
  Expr *binary(Expr *E, BinaryOperatorKind Kind, Expr *Left, Expr *Right);
  Expr *settle(Expr *E, QualType Type);
  Expr *retype(Expr *E, QualType Guess);
  QualType declaredType(const Expr *E) const;

  Sema &S;
  ASTContext &Context;
  LikelyTypes Likely;
};

} // namespace

static bool isTyped(const Expr *E) {
  return E && hasType(E) && !E->isTypeDependent() && !E->containsErrors();
}

static Expr *resultOr(ExprResult Built, Expr *Old) {
  return Built.isUsable() ? Built.get() : Old;
}

Expr *Retyper::settle(Expr *E, QualType Type) {
  E->setType(Type);
  // An expression stays dependent once it is made, but a cast of it need not.
  return !E->isTypeDependent() || Type->isDependentType()
             ? E
             : ImplicitCastExpr::Create(Context, Type, CK_NoOp, E, nullptr,
                                        E->getValueKind(), {});
}

Expr *Retyper::retype(Expr *E, QualType Guess) {
  if (Guess.isNull() || isGuessed(Guess) ||
      !(isNumber(Guess) || Guess->isPointerType()))
    return E;
  HasGuessed = true;
  if (isNumber(Guess))
    Guess = guessedType(Context, Guess.getUnqualifiedType(), quote(E, Context),
                        GuessedFrom::Template)
                .withCVRQualifiers(Guess.getCVRQualifiers());
  return settle(E, Guess);
}

Expr *Retyper::access(CXXDependentScopeMemberExpr *E) {
  const ValueDecl *Member =
      E->isImplicitAccess() ? nullptr
                            : Likely.member(E->getBaseType(), E->getMember());
  if (!Member)
    return E;
  auto *Named = const_cast<ValueDecl *>(Member);
  Expr *Access = MemberExpr::Create(
      Context, E->getBase(), E->isArrow(), E->getOperatorLoc(), {}, {}, Named,
      DeclAccessPair::make(Named, AS_public), E->getMemberNameInfo(), nullptr,
      Member->getType().getNonReferenceType(), VK_LValue, OK_Ordinary,
      NOUR_None);
  return retype(Access, Likely.of(Member->getType()));
}

Expr *Retyper::constant(DependentScopeDeclRefExpr *E) {
  const auto *Member = dyn_cast_or_null<VarDecl>(Likely.member(
      QualType(compat::qualifierType(E->getQualifier()), 0), E->getDeclName()));
  const IdentifierInfo *Name = E->getDeclName().getAsIdentifierInfo();
  if (Member ? !isNumber(Member->getType())
             : !Name || !isNamedLikeConstant(Name->getName()))
    return E;
  // Its value differs between instantiations, as a template argument's does.
  auto *Argument = NonTypeTemplateParmDecl::Create(
      Context, Context.getTranslationUnitDecl(), E->getLocation(),
      E->getLocation(), 0, 0, Name,
      Member ? Member->getType().getUnqualifiedType() : Context.IntTy,
      /*ParameterPack=*/false, nullptr);
  return retype(DeclRefExpr::Create(Context, E->getQualifierLoc(), {}, Argument,
                                    false, E->getLocation(),
                                    Argument->getType(), VK_PRValue),
                Argument->getType());
}

Expr *Retyper::subscript(ArraySubscriptExpr *E) {
  const QualType Base = exprType(E->getLHS(), Context);
  if (!Base->isPointerType() && !Base->isArrayType())
    return E;
  const QualType Element = Base->isPointerType()
                               ? Base->getPointeeType()
                               : Context.getAsArrayType(Base)->getElementType();
  E->setType(Element);
  Likely.noteElement(Element);
  return retype(E, Likely.ofNumber(Element));
}

Expr *Retyper::binary(Expr *E, BinaryOperatorKind Kind, Expr *Left,
                      Expr *Right) {
  auto IsPlain = [](const Expr *Operand) {
    return isTyped(Operand) && Operand->getType()->isScalarType();
  };
  if (IsPlain(Left) && IsPlain(Right))
    return resultOr(S.CreateBuiltinBinOp(E->getExprLoc(), Kind, Left, Right),
                    E);
  // With any overload of `+` in sight, Clang takes a sum in a template for a
  // call.
  if (isa<CXXOperatorCallExpr>(E))
    E = resultOr(S.CreateOverloadedBinOp(E->getExprLoc(), Kind,
                                         UnresolvedSet<0>(), Left, Right),
                 E);
  if (BinaryOperator::isAdditiveOp(Kind) && isa<BinaryOperator>(E) &&
      Left->getType()->isPointerType() && !Right->getType()->isPointerType())
    E->setType(Left->getType().getUnqualifiedType());
  return E;
}

/// An `auto` variable has the type that its initialiser was given.
QualType Retyper::declaredType(const Expr *E) const {
  const auto *Name = dyn_cast<DeclRefExpr>(E);
  const auto *V = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  return V && V->getType()->getContainedAutoType() && V->getInit() &&
                 !isa<DecompositionDecl>(V)
             ? exprType(V->getInit(), Context)
             : E->getType();
}

Expr *Retyper::rebuild(Expr *E) {
  if (auto *Access = dyn_cast<CXXDependentScopeMemberExpr>(E))
    return access(Access);
  if (auto *Name = dyn_cast<DependentScopeDeclRefExpr>(E))
    return constant(Name);
  if (auto *Subscript = dyn_cast<ArraySubscriptExpr>(E))
    return subscript(Subscript);
  if (auto *Binary = dyn_cast<BinaryOperator>(E))
    return binary(E, Binary->getOpcode(), Binary->getLHS(), Binary->getRHS());
  if (auto *Call = dyn_cast<CXXOperatorCallExpr>(E))
    return Call->isInfixBinaryOp() ? binary(E,
                                            BinaryOperator::getOverloadedOpcode(
                                                Call->getOperator()),
                                            Call->getArg(0), Call->getArg(1))
                                   : E;
  if (auto *Paren = dyn_cast<ParenExpr>(E))
    return new (Context)
        ParenExpr(Paren->getLParen(), Paren->getRParen(), Paren->getSubExpr());
  if (auto *Unary = dyn_cast<UnaryOperator>(E);
      Unary && isTyped(Unary->getSubExpr()))
    return resultOr(S.CreateBuiltinUnaryOp(E->getExprLoc(), Unary->getOpcode(),
                                           Unary->getSubExpr()),
                    E);
  if (auto *Choice = dyn_cast<ConditionalOperator>(E);
      Choice && isTyped(Choice->getCond()) && isTyped(Choice->getLHS()) &&
      isTyped(Choice->getRHS()))
    return resultOr(S.ActOnConditionalOp(
                        Choice->getQuestionLoc(), Choice->getColonLoc(),
                        Choice->getCond(), Choice->getLHS(), Choice->getRHS()),
                    E);
  if (isa<DeclRefExpr>(E))
    return retype(E, Likely.ofNumber(declaredType(E)));
  if (isa<ExplicitCastExpr, MemberExpr>(E))
    return retype(E, Likely.of(E->getType()));
  if (std::optional<CallShape> Call = CallShape::of(E);
      Call && Call->Callee && !Call->Constructs &&
      Call->Callee->getReturnType()->isBuiltinType() &&
      isNumber(Call->Callee->getReturnType()))
    return settle(E, Call->Callee->getReturnType());
  return E;
}

void Retyper::rebuildParts(Stmt *Parent) {
  // Those of sizeof and the like are never run.
  if (isa<UnaryExprOrTypeTraitExpr, PseudoObjectExpr>(Parent))
    return;
  const auto *Call = dyn_cast<CallExpr>(Parent);
  for (Stmt *&Part : Parent->children()) {
    if (!Part)
      continue;
    withStack([&] { rebuildParts(Part); });
    if (auto *E = dyn_cast<Expr>(Part); E && hasType(E) &&
                                        E->isTypeDependent() &&
                                        !(Call && E == Call->getCallee()))
      Part = rebuild(E);
  }
}

void guessTemplateTypes(Sema &S, ArrayRef<const FunctionDecl *> Templates,
                        ArrayRef<const NamedDecl *> Declared) {
  MembersByName Members;
  for (const NamedDecl *D : Declared)
    if (isa<FieldDecl, VarDecl, TypedefNameDecl>(D) && !D->isInvalidDecl() &&
        isa<RecordDecl>(D->getDeclContext()))
      Members[nameOf(D)].push_back(D);
  // A guess that does not fit is simply not used.
  S.getDiagnostics().setSuppressAllDiagnostics(true);
  for (const FunctionDecl *Template : Templates) {
    if (!Template->getBody() || !isDeviceFunction(Template))
      continue;
    auto &F = const_cast<FunctionDecl &>(*Template);
    const Sema::ContextRAII Inside(S, &F);
    const EnterExpressionEvaluationContext Unevaluated(
        S, Sema::ExpressionEvaluationContext::Unevaluated);
    S.PushFunctionScope();
    Retyper Types(S, F, Members);
    Types.rebuildParts(F.getBody());
    S.PopFunctionScopeInfo();
    if (Types.HasGuessed)
      markGuessedTypes(F);
  }
}

} // namespace alloclint
