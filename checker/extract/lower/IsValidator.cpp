#include "extract/Types.h"
#include "extract/lower/Effects.h"
#include "support/Stack.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"

using namespace clang;

namespace alloclint {

/// Keeps the work of reading a validator again within a constant.
static constexpr unsigned MaxValidatorNodes = 256;

/// Whether S could change or keep anything, or takes more than one reading.
static bool hasNoPlaceInValidator(const Stmt *S) {
  return targetOf(S) || addressOperand(S) ||
         isa<ForStmt, WhileStmt, CXXForRangeStmt, LabelStmt, CXXTryStmt,
             AsmStmt, LambdaExpr, CXXNewExpr, InitListExpr, RecoveryExpr>(S);
}

bool EffectScanner::isValidator(const FunctionDecl *F) {
  if (!F || !F->hasBody(F) || !F->getBody())
    return false;
  // A recursive call finds the cautious default here.
  auto [Entry, IsNew] = Validators.try_emplace(F);
  if (!IsNew)
    return Entry->second;
  const auto *Method = dyn_cast<CXXMethodDecl>(F);
  QualType Result = F->getReturnType();
  if (F->isDependentContext() || F->isInvalidDecl() || isLibraryFunction(F) ||
      F->hasAttr<CUDAGlobalAttr>() ||
      !(Result->isVoidType() || Result->isIntegralOrEnumerationType()) ||
      (Method && (Method->isVirtual() || Method->getParent()->isLambda() ||
                  isa<CXXConstructorDecl, CXXDestructorDecl>(Method))))
    return false;

  bool Compares = false;
  SmallVector<const FunctionDecl *> Callees;
  unsigned Budget = MaxValidatorNodes;
  for (SmallVector<const Stmt *> Work = {F->getBody()}; !Work.empty();)
    if (const Stmt *S = Work.pop_back_val()) {
      if (!--Budget || hasNoPlaceInValidator(S))
        return false;
      if (const auto *Binary = dyn_cast<BinaryOperator>(S))
        Compares |= Binary->isRelationalOp();
      else if (const auto *Call = dyn_cast<CallExpr>(S))
        Callees.push_back(Call->getDirectCallee());
      llvm::append_range(Work, S->children());
    }
  // It may build a message, and print it.
  auto IsStream = [](const VarDecl *V) {
    return !isa<ParmVarDecl>(V) && V->getType()->isRecordType() &&
           inModelledNamespace(recordOf(V->getType()));
  };
  bool Is = llvm::all_of(scan(F->getBody()).Changed, IsStream) &&
            (Compares || llvm::any_of(Callees, [&](const FunctionDecl *Next) {
               return withStack([&] { return isValidator(Next); });
             }));
  return Validators[F] = Is;
}

} // namespace alloclint
