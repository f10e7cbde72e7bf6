#include "extract/library/Tensors.h"
#include "extract/Types.h"
#include "extract/library/ModelOf.h"

using namespace clang;

namespace alloclint {

static NumberModel resultOf(const CallShape &Call) {
  return Call.Model->Result.value_or(NumberModel());
}

/// The guard's bound, if one keeps the element count within 32 bits.
static Value *guardedCount(const Place *Tensor, Facts &Known) {
  Value *Count = Known.get(Known.length(Tensor));
  for (const Value *V = Count;
       V && (V->Kind == Op::Bound || V->Kind == Op::Copy); V = V->Operands[0]) {
    if (V->Kind != Op::Bound || !limitsAbove(V->Compared))
      continue;
    const Value *Limit = V->Operands[1];
    while (Limit->Kind == Op::Convert || Limit->Kind == Op::Copy)
      Limit = Limit->Operands[0];
    // `1LL << 31` and the like are folded only after linking.
    if (Limit->Kind != Op::Known || Limit->Given.Hi <= UINT32_MAX + Number{1})
      return Count;
  }
  return nullptr;
}

static constexpr int64_t MaxRank = 64;

/// The 1 of `size(1)`; nothing unless it is a constant.
static std::optional<int64_t> axisOf(const CallShape &Call,
                                     const ASTContext &Context) {
  Expr::EvalResult Side;
  if (Call.Arguments.size() != 1 || Call.Arguments[0]->isValueDependent() ||
      !Call.Arguments[0]->EvaluateAsInt(Side, Context))
    return std::nullopt;
  const int64_t Index = Side.Val.getInt().getSExtValue();
  return Index > -MaxRank && Index < MaxRank ? std::optional(Index)
                                             : std::nullopt;
}

/// Where `size(1)` or `stride(-1)` is kept.
static const Place *placeOfSide(const CallShape &Call, const Place *Tensor,
                                int64_t Index, Facts &Known) {
  // Two ranges below the -1 of Facts::length().
  bool IsStride = resultOf(Call).Means == Meaning::Stride;
  return Known.element(Tensor, Index - ((IsStride ? 4 : 2) * MaxRank), false);
}

/// What At holds, which from now on is the same at each call.
static Value *remembered(const CallShape &Call, const Place *At,
                         ValueGraph &Graph, Facts &Known) {
  NumberType Type = numberType(Call.Whole->getType(), Graph.Context);
  Value *Held = Known.get(At);
  if (!Held) {
    Held = Graph.make(Op::Known, Type, Call.Whole);
    Held->Given.Lo = 0;
    Held->Means = resultOf(Call).Means;
    Held->Enters = resultOf(Call).From;
    Known.refine(At, Held);
  }
  // Made without its source, so that Held does not become its child.
  Value *Read = Graph.make(Op::Copy, Type, nullptr, {Held});
  Read->Source = Call.Whole;
  Read->Accessed = At;
  return Read;
}

static Value *atMost(Value *V, Value *Limit, ValueGraph &Graph) {
  Value *Bounded = Graph.make(Op::Bound, V->Type, nullptr, {V, Limit});
  Bounded->Compared = Relation::AtMost;
  return Bounded;
}

/// For `x.sizes()[1]`, also by way of a variable, the model of `x.size(1)`.
static const FunctionModel *sideInList(const CallShape &Call) {
  if (!Call.Self || !Call.Callee ||
      Call.Callee->getOverloadedOperator() != OO_Subscript ||
      !isKind(Call.SelfType, ClassKind::Shape) ||
      !axisOf(Call, Call.Callee->getASTContext()))
    return nullptr;
  const Expr *List = Call.Self->IgnoreUnlessSpelledInSource();
  if (const auto *Name = dyn_cast<DeclRefExpr>(List))
    if (const auto *V = dyn_cast<VarDecl>(Name->getDecl());
        V && V->isLocalVarDecl() && V->getInit() &&
        V->getType().getNonReferenceType().isConstQualified())
      List = V->getInit()->IgnoreUnlessSpelledInSource();
  const std::optional<CallShape> Made = CallShape::of(List);
  // The list is called `sizes` or `strides`.
  const FunctionModel *Side =
      Made && Made->Self && Made->Model && Made->Name.ends_with("s")
          ? memberModel(Made->SelfType, Made->Name.drop_back()).Model
          : nullptr;
  return Side && Side->Does == Role::Side ? Side : nullptr;
}

Value *tensorMember(const CallShape &Call, const Place *Tensor,
                    ValueGraph &Graph, Facts &Known) {
  if (const FunctionModel *Side = Call.Model ? nullptr : sideInList(Call)) {
    CallShape AsMember = Call;
    AsMember.Model = Side;
    // What is known of the list, such as its length, says nothing of a side.
    return tensorMember(AsMember, nullptr, Graph, Known);
  }
  switch (Call.role()) {
  case Role::ElementCount: {
    Value *Count = remembered(Call, Known.length(Tensor), Graph, Known);
    // `x[0].numel()` counts one slice, as `x.stride(0)` does.
    if (const auto *Slice = dyn_cast_or_null<CXXOperatorCallExpr>(
            Call.Self ? Call.Self->IgnoreUnlessSpelledInSource() : nullptr);
        Slice && Slice->getOperator() == OO_Subscript && Slice->isPRValue() &&
        Count->Origin->Source == Call.Whole)
      Count->Origin->Means = Meaning::Stride;
    return Count;
  }
  case Role::Side: {
    const std::optional<int64_t> Axis = axisOf(Call, Graph.Context);
    Value *Side = remembered(
        Call, Axis ? placeOfSide(Call, Tensor, *Axis, Known) : nullptr, Graph,
        Known);
    // `size(-2)` may be the leading side, but `size(-1)` seldom is.
    if (const int64_t Index = Axis.value_or(0);
        Side->Origin->Source == Call.Whole)
      Side->Origin->Axis =
          Index == -1 ? LastAxis : std::clamp<int64_t>(Index, 0, LastAxis);
    if (Value *Count = guardedCount(Tensor, Known))
      Side->Operands[0] = atMost(Side->Operands[0], Count, Graph);
    return Side;
  }
  case Role::Require32: {
    Value *Count = Known.get(Known.length(Tensor));
    if (!Count)
      Count = Graph.make(Op::Known, {64, true, false}, nullptr);
    Known.refine(Known.length(Tensor),
                 atMost(Count, Graph.constant(INT32_MAX), Graph));
    return nullptr;
  }
  case Role::Access:
    // The allocation is out of sight, but the guard tells as much.
    if (Value *Count = guardedCount(Tensor, Known);
        Count && containedType(Call.SelfType).isNull())
      Graph.Sizes.push_back(
          {Graph.make(Op::Copy, Count->Type, nullptr, {Count}),
           Purpose::OtherGpuAlloc, Measure::Elements,
           sizeInBytes(Call.Whole->getType()->getPointeeType(), Graph.Context),
           Call.Name, Call.NameLocation, Call.Whole});
    return nullptr;
  default:
    // `resize_` gives the tensor another shape.
    if (Call.Model && Call.Model->Sizes && !Call.Whole->isPRValue() &&
        Call.Model->Sizes->Parameters.front().Form != SizeForm::Whole)
      Known.set(Tensor, nullptr);
    return nullptr;
  }
}

} // namespace alloclint
