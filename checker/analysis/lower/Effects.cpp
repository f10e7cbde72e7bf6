#include "analysis/lower/Effects.h"
#include "analysis/SizeApiNames.h"
#include "analysis/Stack.h"
#include "analysis/Types.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace alloclint {

/// The lvalue that S assigns, steps or takes the address of.
static const Expr *targetOf(const Stmt *S) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(S))
    return Binary->isAssignmentOp() ? Binary->getLHS() : nullptr;
  if (const auto *Unary = dyn_cast<UnaryOperator>(S))
    if (Unary->isIncrementDecrementOp())
      return Unary->getSubExpr();
  return nullptr;
}

/// Whether a store to E can change a dimension that no variable in E names.
static bool isIndirect(const Expr *E) {
  E = E->IgnoreParens();
  if (E->getType()->isRealFloatingType())
    return false;
  while (const auto *Member = dyn_cast<MemberExpr>(E)) {
    E = Member->getBase()->IgnoreParens();
    if (Member->isArrow() || isa<ArraySubscriptExpr>(E))
      return true;
  }
  if (const auto *Name = dyn_cast<DeclRefExpr>(E))
    return Name->getDecl()->getType()->isReferenceType();
  return !isa<ArraySubscriptExpr>(E);
}

/// Whether a library call writes to an integer that is not a plain variable.
static bool handsOutInteger(const CallExpr *Call) {
  return llvm::any_of(Call->arguments(), [](const Expr *Argument) {
    const auto *Address = dyn_cast<UnaryOperator>(Argument->IgnoreParenCasts());
    if (Address && Address->getOpcode() == UO_AddrOf)
      Argument = Address->getSubExpr();
    return Argument->isLValue() && Argument->getType()->isIntegerType() &&
           !Argument->getType().isConstQualified() && isIndirect(Argument);
  });
}

void EffectScanner::visitRead(const Expr *E, Effects &Found) {
  E = E->IgnoreParens();
  if (isa<DeclRefExpr>(E))
    return;
  if (const auto *Member = dyn_cast<MemberExpr>(E))
    return visitRead(Member->getBase(), Found);
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(E)) {
    visitRead(Subscript->getBase()->IgnoreImpCasts(), Found);
    return visit(Subscript->getIdx(), Found);
  }
  if (const auto *Choice = dyn_cast<ConditionalOperator>(E)) {
    visit(Choice->getCond(), Found);
    visitRead(Choice->getTrueExpr(), Found);
    return visitRead(Choice->getFalseExpr(), Found);
  }
  visit(E, Found);
}

void EffectScanner::visit(const Stmt *S, Effects &Found) {
  if (!S || isa<UnaryExprOrTypeTraitExpr>(S))
    return;
  if (const auto *Cast = dyn_cast<ImplicitCastExpr>(S))
    if (Cast->getCastKind() == CK_LValueToRValue ||
        (Cast->isGLValue() && Cast->getType().isConstQualified()))
      return visitRead(Cast->getSubExpr(), Found);
  if (const auto *Lambda = dyn_cast<LambdaExpr>(S))
    return visit(Lambda->getBody(), Found);

  if (const auto *Name = dyn_cast<DeclRefExpr>(S)) {
    const auto *Variable = dyn_cast<VarDecl>(Name->getDecl());
    if (Variable && !Name->getType().isConstQualified())
      Found.Changed.insert(Variable->getCanonicalDecl());
  } else if (const Expr *Target = targetOf(S)) {
    Found.ChangesShared |= isIndirect(Target);
  } else if (const auto *Call = dyn_cast<CallExpr>(S)) {
    Found.ChangesShared |=
        changesShared(Call->getDirectCallee()) || handsOutInteger(Call);
  } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(S)) {
    Found.ChangesShared |= changesShared(Construct->getConstructor());
  } else if (isa<RecoveryExpr, AsmStmt>(S)) {
    Found.ChangesShared = true;
  } else if (isa<ReturnStmt>(S)) {
    Found.Returns = true;
  }
  withStack([&] {
    for (const Stmt *Child : S->children())
      visit(Child, Found);
  });
}

Effects EffectScanner::scan(const Stmt *S) {
  Effects Found;
  visit(S, Found);
  return Found;
}

EffectScanner::Behaviour EffectScanner::behaviourOf(const FunctionDecl *F) {
  if (!F)
    return {};
  // A recursive call finds the cautious default here.
  auto [Entry, IsNew] = Functions.try_emplace(F);
  if (!IsNew)
    return Entry->second;

  Behaviour Result;
  Result.NeverReturns = F->isNoReturn();
  const auto *Method = dyn_cast<CXXMethodDecl>(F);
  if (Result.NeverReturns || F->isTrivial() || F->hasAttr<CUDAGlobalAttr>() ||
      isLibraryFunction(F) || isGpuSizeApi(nameOf(F))) {
    Result.ChangesShared =
        Method && F->getOverloadedOperator() == OO_Call; // std::function
  } else if (const auto *Body = dyn_cast_or_null<CompoundStmt>(F->getBody());
             Body && !(Method && Method->isVirtual())) {
    Effects Found = scan(Body);
    Result.ChangesShared =
        Found.ChangesShared || llvm::any_of(Found.Changed, [](const auto *V) {
          return V->hasGlobalStorage() && !inSystemHeader(V);
        });
    Result.NeverReturns = !Found.Returns && endsProgram(Body);
  }
  return Functions[F] = Result;
}

bool EffectScanner::changesShared(const FunctionDecl *F) {
  return behaviourOf(F).ChangesShared;
}

bool EffectScanner::requiresFirstArgument(const FunctionDecl *F) {
  const auto *Body =
      F->hasBody(F) ? dyn_cast_or_null<CompoundStmt>(F->getBody()) : nullptr;
  const auto *If =
      Body ? dyn_cast_or_null<IfStmt>(Body->body_front()) : nullptr;
  const auto *Not =
      If && If->getCond()
          ? dyn_cast<UnaryOperator>(If->getCond()->IgnoreParenImpCasts())
          : nullptr;
  if (!Not || Not->getOpcode() != UO_LNot || !F->getNumParams())
    return false;
  const auto *Name =
      dyn_cast<DeclRefExpr>(Not->getSubExpr()->IgnoreParenImpCasts());
  return Name && Name->getDecl() == F->getParamDecl(0) &&
         !scan(If->getThen()).Returns && endsProgram(If->getThen());
}

/// Whether S ends with a throw, or with a call that never returns.
bool EffectScanner::endsProgram(const Stmt *S) {
  if (const auto *Block = dyn_cast<CompoundStmt>(S))
    S = Block->body_back();
  const auto *Last = dyn_cast_or_null<Expr>(S);
  if (!Last)
    return false;
  const auto *Call = dyn_cast<CallExpr>(Last->IgnoreImplicit());
  return isa<CXXThrowExpr>(Last->IgnoreImplicit()) ||
         (Call && neverReturns(Call->getDirectCallee()));
}

bool EffectScanner::isPlainOutput(const FunctionDecl *F, unsigned Index) {
  const auto *Method = dyn_cast<CXXMethodDecl>(F);
  if (!F->hasBody(F) || !F->getBody() || Index >= F->getNumParams() ||
      isa<CXXConstructorDecl>(F) || (Method && Method->isVirtual()))
    return false;
  const ParmVarDecl *Output = F->getParamDecl(Index);
  QualType Target = Output->getType()->getPointeeType();
  auto [Entry, IsNew] = PlainOutputs.try_emplace(Output);
  if (!IsNew || Target.isNull() || !Target->isIntegerType())
    return Entry->second;
  auto IsTheInteger = [&](const Expr *E) {
    const auto *Star = dyn_cast<UnaryOperator>(E->IgnoreParens());
    if (Output->getType()->isPointerType()) {
      if (!Star || Star->getOpcode() != UO_Deref)
        return false;
      E = Star->getSubExpr()->IgnoreParenImpCasts();
    }
    const auto *Name = dyn_cast<DeclRefExpr>(E->IgnoreParens());
    return Name && Name->getDecl() == Output;
  };
  for (SmallVector<const Stmt *> Work = {F->getBody()}; !Work.empty();) {
    const Stmt *S = Work.pop_back_val();
    const auto *Name = dyn_cast<DeclRefExpr>(S);
    if (Name && Name->getDecl() == Output)
      return false;
    const auto *Read = dyn_cast<ImplicitCastExpr>(S);
    const Expr *Accessed = Read && Read->getCastKind() == CK_LValueToRValue
                               ? Read->getSubExpr()
                               : targetOf(S);
    for (const Stmt *Child : S->children())
      if (Child && (Child != Accessed || !IsTheInteger(Accessed)))
        Work.push_back(Child);
  }
  return Entry->second = true;
}

bool EffectScanner::neverReturns(const FunctionDecl *F) {
  return behaviourOf(F).NeverReturns;
}

} // namespace alloclint
