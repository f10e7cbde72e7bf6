#include "extract/lower/Launches.h"
#include "extract/lower/Lowering.h"

using namespace clang;

namespace alloclint {

/// The member of a class that has this name, or null.
static const FieldDecl *fieldNamed(QualType Class, StringRef Name) {
  const RecordDecl *Record = recordOf(Class);
  if (Record && Record->getDefinition())
    for (const FieldDecl *Field : Record->getDefinition()->fields())
      if (nameOf(Field) == Name)
        return Field;
  return nullptr;
}

Launches::Sides Launches::sidesIn(const Operand &Object, QualType Type) {
  NumberType Side = numberType(Context.UnsignedIntTy, Context);
  auto Read = [&](StringRef Axis) {
    const FieldDecl *Field = fieldNamed(Type, Axis);
    return L.Memory.load(Field ? L.Memory.member(Object, Field) : Operand(),
                         Side, nullptr);
  };
  return {Read("x"), Read("y"), Read("z")};
}

Launches::Sides Launches::sides(ArrayRef<const Expr *> Written) {
  if (Written.empty())
    return sidesIn({}, {});
  QualType Type = exprType(Written[0]);
  // In a template, clang has not yet made a dim3 of a number or a braced list.
  if (const auto *List = dyn_cast<InitListExpr>(Written[0]);
      List && !recordOf(Type))
    Written = {List->getInits(), List->getNumInits()};
  else if (!holdsNumber(Type))
    return sidesIn(L.Exprs.lower(Written[0]), Type);
  Sides Result;
  for (auto [Axis, Side] : llvm::enumerate(Result))
    Side =
        Axis < Written.size()
            ? L.Memory.storeNumber(L.Exprs.number(Written[Axis]), Written[Axis],
                                   {}, Context.UnsignedIntTy, {})
            : P.constant(1, numberType(Context.UnsignedIntTy, Context));
  return Result;
}

void Launches::readMembers(const Operand &Object, QualType Type,
                           CallSite &Site) {
  const RecordDecl *Class = Type->getAsRecordDecl();
  if (!Class || !Class->getDefinition() || inSystemHeader(Class))
    return;
  if (const auto *Derived = dyn_cast<CXXRecordDecl>(Class->getDefinition()))
    for (const CXXBaseSpecifier &Parent : Derived->bases())
      readMembers(Object, Parent.getType(), Site);
  for (const FieldDecl *Field : Class->getDefinition()->fields())
    if (const QualType Held = Field->getType(); Held->isIntegerType())
      Site.Members.push_back(L.Memory.load(L.Memory.member(Object, Field),
                                           numberType(Held, Context), nullptr));
    else if (Held->isRecordType())
      readMembers(L.Memory.member(Object, Field), Held, Site);
}

void Launches::launch(const CallShape &Call, const LaunchShape &Shape) {
  Launch Made = {0,  Call.Whole, P.CurrentDefinition, P.CurrentFunction,
                 {}, {},         Call.NameLocation};
  if (const Expr *Pointer = Shape.Configuration) {
    const Expr *Object = addressOperand(Pointer->IgnoreParenCasts());
    Operand Settings = Object ? L.Exprs.lower(Object)
                              : L.Memory.pointee(L.Exprs.lower(Pointer));
    auto Read = [&](StringRef Name) {
      const FieldDecl *F = fieldNamed(innermostType(exprType(Pointer)), Name);
      return F ? sidesIn(L.Memory.member(Settings, F), F->getType())
               : sides({});
    };
    Made.Grid = Read("gridDim");
    Made.Block = Read("blockDim");
    if (const FieldDecl *F =
            fieldNamed(innermostType(exprType(Pointer)), "dynamicSmemBytes"))
      P.Sizes.push_back(
          {L.Memory.load(L.Memory.member(Settings, F),
                         numberType(F->getType(), Context), nullptr),
           Purpose::SharedMemory, Measure::Bytes, 1, nameAsWritten(Call.Name),
           Call.NameLocation, Call.Whole});
  } else {
    Made.Grid = sides(Shape.Grid);
    Made.Block = sides(Shape.Block);
  }
  bool IsApi = Call.Callee != Shape.Kernel.Callee && !Call.Target;
  if (const Expr *Bytes = Shape.SharedBytes)
    P.Sizes.push_back({L.Exprs.number(Bytes), Purpose::SharedMemory,
                       Measure::Bytes, 1,
                       IsApi ? nameAsWritten(Call.Name) : "<<<...>>>",
                       IsApi ? Call.NameLocation : Bytes->getBeginLoc(),
                       IsApi ? Call.Whole : nullptr});
  if (Call.api())
    P.SizeCalls.push_back(Call.NameLocation);
  for (const Expr *Other : Shape.Others)
    L.Exprs.lower(Other);

  size_t Earlier = P.Calls.size(), Launches = P.Launches.size();
  L.Invocations.invoke(Shape.Kernel, nullptr, Shape.Alternatives);
  for (size_t Index = Earlier; Index < P.Calls.size(); ++Index)
    if (CallSite &Site = P.Calls[Index]; Site.Whole == Call.Whole) {
      for (auto [Object, Parameter] :
           llvm::zip(Site.Objects, Site.Callee->parameters()))
        if (Object && L.Checks.areInUse())
          readMembers({nullptr, Object}, Parameter->getType(), Site);
      Made.Call = Site.Id;
      P.Launches.push_back(Made);
      if (!Shape.HasArguments)
        L.Functions.callable(Site.Callee);
    }
  if (P.Launches.size() == Launches)
    P.Launches.push_back(Made);
  Known.forgetDeviceMemory();
}

} // namespace alloclint
