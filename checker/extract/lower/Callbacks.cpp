#include "extract/lower/Callbacks.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace alloclint {

Cell *Callbacks::callable(const FunctionDecl *F, bool Escapes) {
  Cell *Callback = P.cellOf(F);
  for (auto [Index, Parameter] : llvm::enumerate(F->parameters()))
    if (Escapes || !holdsNumber(Parameter->getType()))
      P.cellOf(F, static_cast<int>(Index))->Open = true;
  if (!Used.insert(F->getCanonicalDecl()).second)
    return Callback;
  if (const SizeApi *Api = isGlobalName(F) ? findSizeApi(nameOf(F)) : nullptr)
    for (const SizeParameter &Size : Api->Parameters)
      P.Sizes.push_back(
          {Memory.callbackPart(Callback, static_cast<int>(Size.Index)),
           Api->For, Size.Counts, static_cast<double>(Size.UnitBytes),
           nameAsWritten(nameOf(F)), SourceLocation()});
  if (isLibraryFunction(F))
    return Callback;
  Work.enqueue(F);
  for (int Index = 0; Index < static_cast<int>(F->getNumParams()); ++Index)
    if (holdsNumber(F->getParamDecl(Index)->getType()))
      Memory.connect(Memory.callbackPart(Callback, Index), P.cellOf(F, Index));
  if (holdsNumber(F->getReturnType()))
    Memory.connect(P.cellOf(F, Cell::Result),
                   Memory.callbackPart(Callback, Cell::Result));
  return Callback;
}

Cell *Callbacks::callable(const Expr *E, const Operand &Lowered) {
  const auto *Class = dyn_cast_or_null<CXXRecordDecl>(recordOf(exprType(E)));
  if (!Class || !Class->hasDefinition() || inModelledNamespace(Class))
    return Class && !signatureOf(exprType(E)) ? nullptr : Lowered.Holder;
  for (const NamedDecl *D : Class->getDefinition()->lookup(
           Context.DeclarationNames.getCXXOperatorName(OO_Call))) {
    if (const auto *Generic = dyn_cast<FunctionTemplateDecl>(D))
      for (const FunctionDecl *Instance : Generic->specializations())
        if (Instance->hasBody())
          return callable(Instance);
    if (const FunctionDecl *F = D->getAsFunction())
      return callable(F);
  }
  return nullptr;
}

Operand Callbacks::indirectCall(const CallShape &Call, const Operand &Target,
                                ArrayRef<Operand> Arguments) {
  Cell *Callback = callable(Call.Target, Target);
  if (!Callback)
    return {};
  for (auto [Index, Argument] : llvm::enumerate(Arguments))
    if (const Expr *Written = Call.Arguments[Index]; Argument.Number)
      Memory.storeNumber(
          Argument.Number, Written,
          {Memory.callbackPart(Callback, static_cast<int>(Index))},
          Call.parameterType(Index),
          {Step::Passed, Target.Variable, Written->getBeginLoc()});
  if (!holdsNumber(exprType(Call.Whole)))
    return {};
  return Operand::of(Memory.load({Memory.callbackPart(Callback, Cell::Result)},
                                 typeOf(Call.Whole), Call.Whole));
}

} // namespace alloclint
