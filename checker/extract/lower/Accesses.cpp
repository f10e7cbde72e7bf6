#include "extract/lower/Accesses.h"
#include "extract/library/ModelOf.h"
#include "extract/lower/Lowering.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace alloclint {

Operand Accesses::variable(const VarDecl *V) {
  if (L.Validation.isActive() && V->getDeclContext() == L.Function &&
      V->hasLocalStorage())
    return L.Validation.validatorVariable(V);
  return L.Memory.variable(V);
}

Operand Accesses::name(const DeclRefExpr *E) {
  const ValueDecl *D = E->getDecl();
  if (const auto *F = dyn_cast<FunctionDecl>(D))
    return {L.Functions.callable(F)};
  // `&Shape::rows` lets any holder of that pointer store to the member.
  if (const auto *Field = dyn_cast<FieldDecl>(D))
    return {P.cellOf(Field)};
  if (const auto *Binding = dyn_cast<BindingDecl>(D)) {
    const auto *Whole =
        dyn_cast_or_null<DecompositionDecl>(Binding->getDecomposedDecl());
    const RecordDecl *Record = Whole ? recordOf(Whole->getType()) : nullptr;
    if (Whole && !tupleElements(Whole->getType()).empty())
      for (auto [Index, Each] : llvm::enumerate(Whole->bindings()))
        if (Each == Binding)
          return L.Memory.tupleElement(variable(Whole).Holder, Index,
                                       exprType(E));
    if (isPlainLibraryRecord(Record))
      for (auto [Each, Field] : llvm::zip(Whole->bindings(), Record->fields()))
        if (Each == Binding)
          return L.Memory.member(variable(Whole), Field);
    return Binding->getBinding() ? L.Exprs.lower(Binding->getBinding())
                                 : Operand();
  }
  if (isa<NonTypeTemplateParmDecl>(D) && holdsNumber(D->getType())) {
    // A template argument gets a cell, so that its mentions have one origin.
    Cell *Argument = P.cellOf(D);
    if (Argument->Operands.empty())
      Argument->Operands.push_back(constantOrUnknown(E));
    return {Argument};
  }
  const auto *V = dyn_cast<VarDecl>(D);
  if (const NumberModel *Model =
          V && V->isFileVarDecl() && !V->hasInit() && isNumber(V->getType())
              ? numberModel(V)
              : nullptr;
      Model && Model->Max) {
    Value *Bounded = unknown(E);
    describe(Bounded, *Model);
    return Operand::of(Bounded);
  }
  if (!V ||
      (V->hasGlobalStorage() && V->getType().isConstQualified() &&
       isNumber(V->getType()) && (inSystemHeader(V) || inModelledNamespace(V))))
    return Operand::of(constantOrUnknown(E));
  if (V->hasGlobalStorage() && !inSystemHeader(V))
    L.Work.enqueue(V);
  Operand Result = variable(V);
  if (V->hasLocalStorage() && V->getDeclContext() != L.Function &&
      holdsNumber(V->getType())) {
    // Captured: the value comes from outside any one call of the lambda.
    Result.Number = L.Memory.load(Result, typeOf(E), E);
    Result.Number->Shared = true;
  }
  return Result;
}

Operand Accesses::memberAccess(const MemberExpr *E) {
  Operand Object = L.Exprs.lower(E->getBase());
  if (const auto *Static = dyn_cast<VarDecl>(E->getMemberDecl())) {
    L.Work.enqueue(Static);
    return variable(Static);
  }
  const auto *Field = dyn_cast<FieldDecl>(E->getMemberDecl());
  if (!Field)
    return Operand::of(constantOrUnknown(E));
  if (Field->getParent()->isUnion())
    for (const FieldDecl *Overlaid : Field->getParent()->fields())
      L.Memory.noteRawBytes(Overlaid->getType());
  return L.Memory.member(E->isArrow() ? L.Memory.pointee(Object) : Object,
                         Field);
}

Operand Accesses::subscript(const ArraySubscriptExpr *E) {
  // Indexing an array does not let its address escape.
  const Expr *Base = E->getBase()->IgnoreParenImpCasts();
  bool IsArray = exprType(Base)->isArrayType();
  Operand Array = L.Exprs.lower(IsArray ? Base : E->getBase());
  const Value *Index = L.Exprs.number(E->getIdx())->Origin;
  Operand Result = {Array.Holder};
  Result.Region = Array.nearestPlace();
  if (isa_and_nonnull<VarDecl>(Array.Variable))
    Result.Variable = Array.Variable;
  if (Index->Kind == Op::Known && Index->Given.isPoint() &&
      Index->Given.Lo >= 0 && Index->Given.Lo < MaxTrackedParts)
    Result.At = Known.element(Array.At, static_cast<int64_t>(Index->Given.Lo),
                              !IsArray);
  return Result;
}

} // namespace alloclint
