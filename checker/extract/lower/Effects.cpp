#include "extract/lower/Effects.h"
#include "extract/Types.h"
#include "extract/library/ModelOf.h"
#include "models/SizeApiNames.h"
#include "support/Stack.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace alloclint {

const Expr *targetOf(const Stmt *S) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(S))
    return Binary->isAssignmentOp() ? Binary->getLHS() : nullptr;
  if (const auto *Unary = dyn_cast<UnaryOperator>(S))
    if (Unary->isIncrementDecrementOp())
      return Unary->getSubExpr();
  return nullptr;
}

const Expr *addressOperand(const Stmt *S) {
  const auto *Unary = dyn_cast<UnaryOperator>(S);
  return Unary && Unary->getOpcode() == UO_AddrOf ? Unary->getSubExpr()
                                                  : nullptr;
}

/// Whether a store to E, such as `*p` or `p->n`, may change an integer that has
/// another name. Array elements are tracked apart.
static bool isIndirect(const Expr *E, const ASTContext &Context) {
  E = E->IgnoreParens();
  if (exprType(E, Context)->isRealFloatingType())
    return false;
  while (const auto *Member = dyn_cast<MemberExpr>(E)) {
    E = Member->getBase()->IgnoreParens();
    if (Member->isArrow() ||
        Member->getMemberDecl()->getType()->isReferenceType() ||
        isa<ArraySubscriptExpr>(E))
      return true;
  }
  if (const auto *Name = dyn_cast<DeclRefExpr>(E))
    return Name->getDecl()->getType()->isReferenceType();
  return !isa<ArraySubscriptExpr>(E);
}

static bool mayHoldDimension(QualType T) {
  T = innermostType(T);
  return !T->isRealFloatingType() && !T->isVoidType() &&
         !T->isAnyCharacterType();
}

static bool isHostGlobal(const VarDecl *V) {
  return V->isFileVarDecl() && !V->hasAttr<CUDADeviceAttr>() &&
         !V->hasAttr<CUDAConstantAttr>() && !V->hasAttr<CUDASharedAttr>() &&
         !inSystemHeader(V) && mayHoldDimension(V->getType());
}

/// Whether E is an integer such as `table[i]`, where `table` is a global, a
/// member or a captured pointer.
static bool isOuterElement(const Expr *E, const ASTContext &Context) {
  const auto *Element = dyn_cast<ArraySubscriptExpr>(E->IgnoreParens());
  if (!Element || !mayHoldDimension(exprType(E, Context)) ||
      !isNumber(exprType(E, Context)))
    return false;
  const auto *Name =
      dyn_cast<DeclRefExpr>(Element->getBase()->IgnoreParenImpCasts());
  if (!Name || Name->refersToEnclosingVariableOrCapture())
    return true;
  const auto *V = dyn_cast<VarDecl>(Name->getDecl());
  return !V || (!isa<ParmVarDecl>(V) &&
                !(V->hasLocalStorage() && V->getType()->isArrayType()));
}

/// Whether the library function F may run a kernel or copy to a symbol.
static bool usesDevice(const FunctionDecl *F) {
  const FunctionModel *Model = functionModel(F);
  if (Model && Model->Sizes && Model->Sizes->For == Purpose::GpuCopy)
    return true;
  return Model ? Model->Does == Role::Launch || Model->Does == Role::ParallelFor
               : isModelled(F) && !F->isInStdNamespace();
}

/// Whether a library call writes to an integer that is not a plain variable.
static bool handsOutInteger(const CallExpr *Call, const ASTContext &Context) {
  return llvm::any_of(Call->arguments(), [&](const Expr *Argument) {
    if (const Expr *Object = addressOperand(Argument->IgnoreParenCasts()))
      Argument = Object;
    return Argument->isLValue() &&
           exprType(Argument, Context)->isIntegerType() &&
           !exprType(Argument, Context).isConstQualified() &&
           isIndirect(Argument, Context);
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
        (Cast->isGLValue() && exprType(Cast, Context).isConstQualified()))
      return visitRead(Cast->getSubExpr(), Found);
  if (const auto *Lambda = dyn_cast<LambdaExpr>(S))
    return visit(Lambda->getBody(), Found);

  if (const auto *Name = dyn_cast<DeclRefExpr>(S)) {
    const auto *Variable = dyn_cast<VarDecl>(Name->getDecl());
    if (Variable && !exprType(Name, Context).isConstQualified()) {
      Found.Changed.insert(Variable->getCanonicalDecl());
      Found.ChangesHostGlobal |= isHostGlobal(Variable);
    }
  } else if (const Expr *Target = targetOf(S)) {
    Found.ChangesShared |= isIndirect(Target, Context);
    Found.ChangesOuterElements |= isOuterElement(Target, Context);
  } else if (const auto *List = dyn_cast<DeclStmt>(S)) {
    for (const Decl *D : List->decls())
      if (const auto *V = dyn_cast<VarDecl>(D))
        Found.ChangesShared |= cleanupChangesShared(V);
  } else if (const auto *Temporary = dyn_cast<CXXBindTemporaryExpr>(S)) {
    Found.ChangesShared |=
        destructorChangesShared(exprType(Temporary, Context));
  } else if (const auto *Delete = dyn_cast<CXXDeleteExpr>(S)) {
    Found.ChangesShared |= destructorChangesShared(Delete->getDestroyedType());
  } else if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(S)) {
    visit(Default->getExpr(), Found);
  } else if (const auto *Call = dyn_cast<CallExpr>(S)) {
    Found.ChangesShared |= changesShared(Call->getDirectCallee()) ||
                           handsOutInteger(Call, Context);
    Found.ChangesHostGlobal |=
        behaviourOf(Call->getDirectCallee()).ChangesHostGlobal;
    Found.ChangesDeviceMemory |= isa<CUDAKernelCallExpr>(Call) ||
                                 changesDeviceMemory(Call->getDirectCallee());
    const FunctionDecl *Callee = Call->getDirectCallee();
    bool Outer = changesOuterElements(Callee);
    Found.ChangesOuterElements |= Outer;
    Found.ChangesElements |= Outer;
    for (const Expr *Argument : Call->arguments()) {
      Found.ChangesElements |= storesThrough(Callee, Argument);
      Found.ChangesShared |= Callee && callbackChangesShared(Argument) &&
                             isLibraryFunction(Callee);
    }
    // `*shape = other` is a call, though its callee has no body to read.
    if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(Call);
        Operator && Operator->isAssignmentOp() && Callee && Callee->isTrivial())
      Found.ChangesShared |=
          isIndirect(Call->getArg(0), Context) ||
          isa<ArraySubscriptExpr>(Call->getArg(0)->IgnoreParens());
  } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(S)) {
    Found.ChangesShared |= changesShared(Construct->getConstructor());
  } else if (const auto *Element = dyn_cast<ArraySubscriptExpr>(S)) {
    Found.ChangesElements |= mayHoldDimension(exprType(Element, Context));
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
    // With NVIDIA's headers, a __managed__ variable looks like any other
    // global.
    if (F->hasAttr<CUDAGlobalAttr>() && F->getBody()) {
      Effects Found = scan(F->getBody());
      Result.ChangesShared = Result.ChangesHostGlobal = Found.ChangesHostGlobal;
    }
    Result.ChangesDeviceMemory = usesDevice(F);
  } else if (const auto *Body = dyn_cast_or_null<CompoundStmt>(F->getBody());
             Body && !(Method && Method->isVirtual())) {
    Effects Found = scan(Body);
    if (const auto *Constructor =
            dyn_cast_or_null<CXXConstructorDecl>(F->getDefinition()))
      for (const CXXCtorInitializer *Init : Constructor->inits())
        visit(Init->getInit(), Found);
    Result.ChangesOuterElements = Found.ChangesOuterElements;
    Result.ChangesShared =
        Found.ChangesShared || llvm::any_of(Found.Changed, [](const auto *V) {
          return V->hasGlobalStorage() && !inSystemHeader(V);
        });
    Result.ChangesElements = Found.ChangesElements;
    Result.ChangesDeviceMemory = Found.ChangesDeviceMemory;
    Result.ChangesHostGlobal = Found.ChangesHostGlobal;
    Result.NeverReturns = !Found.Returns && endsProgram(Body);
  }
  return Functions[F] = Result;
}

bool EffectScanner::changesShared(const FunctionDecl *F) {
  return behaviourOf(F).ChangesShared;
}

bool EffectScanner::changesDeviceMemory(const FunctionDecl *F) {
  return behaviourOf(F).ChangesDeviceMemory;
}

bool EffectScanner::changesOuterElements(const FunctionDecl *F) {
  return behaviourOf(F).ChangesOuterElements;
}

bool EffectScanner::callbackChangesShared(const Expr *Argument) {
  const Expr *Bare = Argument->IgnoreParenCasts();
  if (const Expr *Object = addressOperand(Bare))
    Bare = Object->IgnoreParens();
  auto Changes = [&](const FunctionDecl *F) {
    return !F->hasAttr<CUDAGlobalAttr>() &&
           (changesShared(F) || changesOuterElements(F));
  };
  if (const auto *Name = dyn_cast<DeclRefExpr>(Bare))
    if (const auto *F = dyn_cast<FunctionDecl>(Name->getDecl()))
      return Changes(F);
  const auto *Class = exprType(Argument, Context)->getAsCXXRecordDecl();
  if (!Class || !Class->hasDefinition() || isModelled(Class))
    return false;
  return llvm::any_of(Class->getDefinition()->lookup(
                          Context.DeclarationNames.getCXXOperatorName(OO_Call)),
                      [&](const NamedDecl *D) {
                        return D->getAsFunction() &&
                               Changes(D->getAsFunction());
                      });
}

bool EffectScanner::destructorChangesShared(QualType Type) {
  if (Type.isNull() || Type->isReferenceType())
    return false;
  const auto *Class = Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  Class = Class ? Class->getDefinition() : nullptr;
  if (!Class || Class->hasTrivialDestructor() || Class->isInvalidDecl())
    return false;
  // A class may own a pointer to itself, and then finds false here.
  auto [Entry, IsNew] = Destructors.try_emplace(Class);
  if (!IsNew)
    return Entry->second;
  bool Changes = false;
  if (isModelled(Class)) {
    Changes = destructorChangesShared(containedType(Type));
  } else {
    const CXXDestructorDecl *Own = Class->getDestructor();
    Changes = Own && Own->isUserProvided() &&
              (changesShared(Own) || changesOuterElements(Own));
    for (const FieldDecl *Field : Class->fields())
      Changes = Changes || destructorChangesShared(Field->getType());
    for (const CXXBaseSpecifier &Base : Class->bases())
      Changes = Changes || destructorChangesShared(Base.getType());
  }
  return Destructors[Class] = Changes;
}

bool EffectScanner::cleanupChangesShared(const VarDecl *V) {
  const auto *Cleanup = V->getAttr<CleanupAttr>();
  return V->hasLocalStorage() &&
         (Cleanup ? changesShared(Cleanup->getFunctionDecl())
                  : destructorChangesShared(V->getType()));
}

bool EffectScanner::storesThrough(const FunctionDecl *F, const Expr *Argument) {
  // For `&x`, x itself is among the changed variables.
  const Expr *Pointer = Argument->IgnoreParenCasts();
  QualType Written = exprType(Pointer, Context);
  if (addressOperand(Pointer) || !Written->isPointerType() ||
      !mayHoldDimension(Written))
    return false;
  // The conversions to the parameter's type are part of the argument.
  return allowsWrites(exprType(Argument, Context)) &&
         behaviourOf(F).ChangesElements;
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

bool EffectScanner::neverReturns(const FunctionDecl *F) {
  return behaviourOf(F).NeverReturns;
}

} // namespace alloclint
