#include "extract/lower/Bodies.h"
#include "extract/LambdaBodies.h"
#include "extract/lower/Lowering.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace alloclint {

void Bodies::lowerBody(const FunctionDecl *F) {
  llvm::SaveAndRestore InFunction(L.Function, F);
  llvm::SaveAndRestore Owner(P.CurrentFunction, F);
  if (const FunctionDecl *Pattern = F->getTemplateInstantiationPattern())
    P.Instantiated.insert(Pattern);

  for (auto [Index, Parameter] : llvm::enumerate(F->parameters())) {
    // An `int &` that is only read is treated as a copy: the cell holds what
    // the callers pass, and nothing else.
    if (L.Scanner.onlyReads(F, Index) && !L.Functions.isUsedAsValue(F))
      P.cellOf(F, static_cast<int>(Index))->Open = false;
    if (!holdsNumber(Parameter->getType()))
      continue;
    Cell *Given = P.cellOf(F, static_cast<int>(Index));
    L.Memory.write(L.Memory.variable(Parameter),
                   P.make(Op::Copy, Given->Type, nullptr, {Given}));
  }
  if (const auto *Method = dyn_cast<CXXMethodDecl>(F))
    for (const CXXMethodDecl *Base : Method->overridden_methods()) {
      for (int Index = 0; Index < static_cast<int>(F->getNumParams()); ++Index)
        L.Memory.connect(P.cellOf(Base, Index), P.cellOf(F, Index));
      L.Memory.connect(P.cellOf(F, Cell::Result), P.cellOf(Base, Cell::Result));
    }
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(F))
    for (const CXXCtorInitializer *Init : Constructor->inits()) {
      const FieldDecl *Field = Init->getAnyMember();
      if (Init->isBaseInitializer() &&
          !containedType(QualType(Init->getBaseClass(), 0)).isNull() &&
          !containerBase(Constructor->getParent()).isNull())
        L.Storer.bind(Init->getInit(),
                      L.Memory.containerIn(Constructor->getParent()),
                      QualType(Init->getBaseClass(), 0), {});
      else if (!Field)
        L.Exprs.lower(Init->getInit());
      else if (Init->isInClassMemberInitializer())
        L.Work.enqueue(Field);
      else
        L.Storer.bind(
            Init->getInit(), L.Memory.member({nullptr, Known.self()}, Field),
            Field->getType(), {Step::Stored, Field, Init->getMemberLocation()});
    }
  L.Stmts.body(F->getBody());
}

const Effects &Bodies::effects() {
  const auto *F = dyn_cast<FunctionDecl>(P.CurrentDefinition);
  return Changes ? *Changes
                 : Changes.emplace(L.Scanner.scan(F ? F->getBody() : nullptr));
}

void Bodies::lowerLambda(const LambdaExpr *E) {
  for (const LambdaCapture &Capture : E->captures())
    if (E->isInitCapture(&Capture))
      if (const auto *V = dyn_cast<VarDecl>(Capture.getCapturedVar()))
        L.Stmts.declare(V);

  Effects Own = L.Scanner.scan(E->getBody());

  // If the body runs later, only facts about what cannot change carry over.
  Facts::Mark Outside = Known.mark();
  if (E != CalledAtOnce)
    Known.forgetShared();
  for (const LambdaCapture &Capture : E->captures()) {
    const auto *V = Capture.capturesVariable()
                        ? dyn_cast<VarDecl>(Capture.getCapturedVar())
                        : nullptr;
    if (!V)
      continue;
    if (Own.Changed.contains(V->getCanonicalDecl())) {
      Known.distrust(V->getCanonicalDecl());
      L.Memory.variable(V).Holder->Shared = true;
    } else if (Capture.getCaptureKind() == LCK_ByRef &&
               effects().Changed.contains(V->getCanonicalDecl())) {
      Known.set(Known.variable(V), nullptr);
    }
  }

  for (const FunctionDecl *Body : lambdaBodies(E)) {
    Facts::Mark Entry = Known.mark();
    Known.Dead = false;
    lowerBody(Body);
    Known.rollBack(Entry);
  }
  Known.rollBack(Outside);
}

void Bodies::lowerDefinition(const NamedDecl *D) {
  P.Definitions.insert(D);
  P.CurrentDefinition = D;
  Changes.reset();
  Facts::Mark Empty = Known.mark();
  Step Stored = {Step::Stored, D, D->getLocation()};
  if (const auto *F = dyn_cast<FunctionDecl>(D))
    lowerBody(F);
  else if (const auto *V = dyn_cast<VarDecl>(D))
    L.Storer.bind(V->getInit(), L.Memory.variable(V), V->getType(), Stored);
  else if (const auto *Field = dyn_cast<FieldDecl>(D))
    L.Storer.bind(Field->getInClassInitializer(), L.Memory.member({}, Field),
                  Field->getType(), Stored);
  Known.rollBack(Empty);
  P.CurrentDefinition = nullptr;
}

} // namespace alloclint
