#include "extract/module/Releases.h"
#include "extract/Types.h"
#include "support/Stack.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace alloclint {

static bool mayOwnMemory(QualType T) {
  const RecordDecl *Record = recordOf(T);
  // Text and streams live on the host.
  return !T.isNull() && T.isDestructedType() &&
         !nameOf(Record).starts_with("basic_");
}

bool ReleaseFinder::atEndOf(const Stmt *S) {
  if (const auto *Block = dyn_cast<CompoundStmt>(S))
    return llvm::any_of(Block->body(), [](const Stmt *Each) {
      const auto *List = dyn_cast<DeclStmt>(Each);
      return List && llvm::any_of(List->decls(), [](const Decl *D) {
               const auto *V = dyn_cast<VarDecl>(D);
               return V && V->hasLocalStorage() && mayOwnMemory(V->getType());
             });
    });
  const auto *Full = dyn_cast<ExprWithCleanups>(S);
  return isa<CXXDeleteExpr>(S) || (Full && Full->cleanupsHaveSideEffects());
}

bool ReleaseFinder::byBody(const FunctionDecl *F) {
  if (!F->hasBody(F) || !F->getBody())
    return !F->isTrivial();
  // A recursive call finds the cautious default here.
  if (auto [Entry, IsNew] = Bodies.try_emplace(F, true); !IsNew)
    return Entry->second;
  for (SmallVector<const Stmt *> Work = {F->getBody()}; !Work.empty();) {
    const Stmt *S = Work.pop_back_val();
    if (!S)
      continue;
    const auto *E = dyn_cast<Expr>(S);
    const std::optional<CallShape> Call = E ? CallShape::of(E) : std::nullopt;
    if (atEndOf(S) || (Call && withStack([&] { return byCall(*Call); })))
      return true;
    llvm::append_range(Work, S->children());
  }
  return Bodies[F] = false;
}

bool ReleaseFinder::byCall(const CallShape &Call) {
  if (Call.Callee && Call.Callee->hasAttr<CUDAGlobalAttr>())
    return false;
  if (Call.Target || Call.isUnresolved() || Call.isFollowed()) {
    const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.Callee);
    return !Call.Callee || (Method && Method->isVirtual()) ||
           byBody(Call.Callee);
  }
  // A container that is resized, cleared or assigned gives up its old buffer.
  if (const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.Callee);
      Method && Call.Self)
    return !Method->isConst() && Call.role() != Role::Access &&
           Method->getOverloadedOperator() != OO_Subscript &&
           mayOwnMemory(Call.SelfType);
  return llvm::any_of(
      std::array{"free", "release", "destroy", "reset", "SetDevice", "Ctx"},
      [&](StringRef Word) { return Call.Name.contains_insensitive(Word); });
}

} // namespace alloclint
