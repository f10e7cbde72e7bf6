#include "extract/Types.h"
#include "extract/lower/Effects.h"
#include "support/Stack.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace alloclint {

const Expr *withoutForwarding(const Expr *E) {
  while (const auto *Call = dyn_cast<CallExpr>(E->IgnoreParens())) {
    const FunctionDecl *F = Call->getDirectCallee();
    if (!F || Call->getNumArgs() != 1 || !F->isInStdNamespace() ||
        (nameOf(F) != "forward" && nameOf(F) != "move"))
      break;
    E = Call->getArg(0);
  }
  return E->IgnoreParens();
}

static bool names(const Expr *E, const ParmVarDecl *Parameter) {
  const auto *Name = dyn_cast<DeclRefExpr>(withoutForwarding(E));
  return Name && Name->getDecl() == Parameter;
}

/// What `*` is applied to in E, or null.
static const Expr *dereferenced(const Expr *E) {
  const auto *Star = dyn_cast<UnaryOperator>(E->IgnoreParens());
  return Star && Star->getOpcode() == UO_Deref
             ? Star->getSubExpr()->IgnoreParenImpCasts()
             : nullptr;
}

/// Whether Used, a child of User, is the parameter put to the allowed use.
bool EffectScanner::isAllowed(const Stmt *User, const Expr *Used,
                              const ParmVarDecl *Parameter, Use Allowed) {
  const Expr *Named = Used;
  if (Allowed == Use::Called) {
    Named = Used->IgnoreImpCasts();
    if (const Expr *Pointer = dereferenced(Named))
      Named = Pointer;
  } else if (Parameter->getType()->isPointerType()) {
    Named = dereferenced(Used);
  }
  if (!Named || !names(Named, Parameter))
    return false;

  if (const auto *Call = dyn_cast<CallExpr>(User)) {
    if (Used == Call->getCallee())
      return Allowed == Use::Called;
    const FunctionDecl *Next = Call->getDirectCallee();
    unsigned Index = llvm::find(Call->arguments(), Used) - Call->arg_begin();
    return Next && !isa<CXXOperatorCallExpr>(Call) && withStack([&] {
             return Allowed == Use::Called ? onlyCalls(Next, Index)
                                           : onlyReads(Next, Index);
           });
  }
  if (const auto *Cast = dyn_cast<ImplicitCastExpr>(User))
    return Allowed != Use::Called &&
           (Cast->getCastKind() == CK_LValueToRValue ||
            exprType(Cast, Context).isConstQualified());
  return Allowed == Use::ReadOrAssigned && Used == targetOf(User);
}

bool EffectScanner::usesOnly(const FunctionDecl *F, unsigned Index,
                             Use Allowed) {
  const auto *Method = dyn_cast<CXXMethodDecl>(F);
  if (!F->hasBody(F) || !F->getBody() || Index >= F->getNumParams() ||
      isa<CXXConstructorDecl>(F) || (Method && Method->isVirtual()) ||
      isLibraryFunction(F))
    return false;
  const ParmVarDecl *Parameter = F->getParamDecl(Index);
  // A recursive call finds the cautious default here.
  auto [Entry, IsNew] = Uses.try_emplace({Parameter, Allowed});
  if (!IsNew)
    return Entry->second;
  for (SmallVector<const Stmt *> Work = {F->getBody()}; !Work.empty();) {
    const Stmt *S = Work.pop_back_val();
    if (const auto *Name = dyn_cast<DeclRefExpr>(S);
        Name && Name->getDecl() == Parameter)
      return false;
    for (const Stmt *Child : S->children())
      if (const auto *Used = dyn_cast_or_null<Expr>(Child);
          Child && !(Used && isAllowed(S, Used, Parameter, Allowed)))
        Work.push_back(Child);
  }
  return Uses[{Parameter, Allowed}] = true;
}

static QualType parameterType(const FunctionDecl *F, unsigned Index) {
  F = F->getMostRecentDecl();
  return Index < F->getNumParams() ? F->getParamDecl(Index)->getType()
                                   : F->getASTContext().VoidTy;
}

bool EffectScanner::isPlainOutput(const FunctionDecl *F, unsigned Index) {
  QualType Target = parameterType(F, Index)->getPointeeType();
  return !Target.isNull() && Target->isIntegerType() &&
         usesOnly(F, Index, Use::ReadOrAssigned);
}

bool EffectScanner::onlyReads(const FunctionDecl *F, unsigned Index) {
  QualType Type = parameterType(F, Index);
  return Type->isLValueReferenceType() &&
         Type->getPointeeType()->isIntegerType() &&
         !Type->getPointeeType().hasQualifiers() &&
         usesOnly(F, Index, Use::Read);
}

bool EffectScanner::onlyCalls(const FunctionDecl *F, unsigned Index) {
  QualType Type = parameterType(F, Index).getNonReferenceType();
  return (Type->isFunctionType() || Type->isFunctionPointerType()) &&
         signatureOf(Type) && usesOnly(F, Index, Use::Called);
}

} // namespace alloclint
