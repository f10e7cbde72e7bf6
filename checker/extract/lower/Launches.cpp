#include "extract/lower/Lowering.h"

using namespace clang;

namespace alloclint {

using Sides = std::array<Value *, 3>;

/// The member of a class that has this name, or null.
static const FieldDecl *fieldNamed(QualType Class, StringRef Name) {
  const RecordDecl *Record = recordOf(Class);
  if (Record && Record->getDefinition())
    for (const FieldDecl *Field : Record->getDefinition()->fields())
      if (nameOf(Field) == Name)
        return Field;
  return nullptr;
}

Sides Lowering::sidesIn(const Operand &Object, QualType Type) {
  NumberType Side = numberType(Context.UnsignedIntTy, Context);
  auto Read = [&](StringRef Axis) {
    const FieldDecl *Field = fieldNamed(Type, Axis);
    return load(Field ? member(Object, Field) : Operand(), Side, nullptr);
  };
  return {Read("x"), Read("y"), Read("z")};
}

Sides Lowering::sides(ArrayRef<const Expr *> Written) {
  if (Written.empty())
    return sidesIn({}, {});
  QualType Type = exprType(Written[0]);
  // In a template, clang has not yet made a dim3 of a number or a braced list.
  if (const auto *List = dyn_cast<InitListExpr>(Written[0]);
      List && !recordOf(Type))
    Written = {List->getInits(), List->getNumInits()};
  else if (!holdsNumber(Type))
    return sidesIn(lower(Written[0]), Type);
  Sides Result;
  for (auto [Axis, Side] : llvm::enumerate(Result))
    Side = Axis < Written.size()
               ? storeNumber(number(Written[Axis]), Written[Axis], {},
                             Context.UnsignedIntTy, {})
               : P.constant(1, numberType(Context.UnsignedIntTy, Context));
  return Result;
}

void Lowering::launch(const CallShape &Call, const LaunchShape &Shape) {
  Launch Made = {0, {}, {}, Call.NameLocation};
  if (const Expr *Pointer = Shape.Configuration) {
    const Expr *Object = addressOperand(Pointer->IgnoreParenCasts());
    Operand Settings = Object ? lower(Object) : pointee(lower(Pointer));
    auto Read = [&](StringRef Name) {
      const FieldDecl *F = fieldNamed(innermostType(exprType(Pointer)), Name);
      return F ? sidesIn(member(Settings, F), F->getType()) : sides({});
    };
    Made.Grid = Read("gridDim");
    Made.Block = Read("blockDim");
  } else {
    Made.Grid = sides(Shape.Grid);
    Made.Block = sides(Shape.Block);
  }
  bool IsApi = Call.Callee != Shape.Kernel.Callee && !Call.Target;
  if (const Expr *Bytes = Shape.SharedBytes)
    P.Sizes.push_back({number(Bytes), Purpose::SharedMemory, Measure::Bytes, 1,
                       IsApi ? nameAsWritten(Call.Name) : "<<<...>>>",
                       IsApi ? Call.NameLocation : Bytes->getBeginLoc(),
                       IsApi ? Call.Whole : nullptr});
  if (Call.api())
    P.SizeCalls.push_back(Call.NameLocation);
  for (const Expr *Other : Shape.Others)
    lower(Other);

  size_t Earlier = P.Calls.size(), Launches = P.Launches.size();
  invoke(Shape.Kernel, nullptr, Shape.Alternatives);
  for (size_t Index = Earlier; Index < P.Calls.size(); ++Index)
    if (const CallSite &Site = P.Calls[Index]; Site.Whole == Call.Whole) {
      Made.Call = Site.Id;
      P.Launches.push_back(Made);
      if (!Shape.HasArguments)
        callable(Site.Callee);
    }
  if (P.Launches.size() == Launches)
    P.Launches.push_back(Made);
  Known.forgetDeviceMemory();
}

} // namespace alloclint
