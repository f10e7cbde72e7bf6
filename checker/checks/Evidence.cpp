#include "checks/Evidence.h"
#include "checks/Messages.h"
#include "solve/Feeders.h"
#include "solve/RunningOffsets.h"
#include "solve/Steps.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace alloclint {

/// How many values around a hazard are looked at for one sign.
static constexpr size_t MaxLook = 96;
/// A block that covers this many elements is evidence by itself.
static constexpr Number LargeTile = 1000;
/// A value that is at most this, such as `blockDim.x`, is not a factor.
static constexpr Number SmallFactor = 1024;

using Values = SmallSetVector<const Quantity *, 16>;

/// Visits Start and the values that Next adds, nearest first, until Next is
/// true.
template <typename Function>
static bool search(const Quantity *Start, Function Next) {
  Values Seen;
  Seen.insert(Start);
  for (size_t Index = 0; Index < std::min(Seen.size(), MaxLook); ++Index)
    if (Next(Seen[Index], Seen))
      return true;
  return false;
}

static void addInputs(const Quantity *V, Values &Seen) {
  ArrayRef<const Quantity *> Inputs = V->inputs().take_front(MaxLook);
  Seen.insert(Inputs.begin(), Inputs.end());
}

/// Whether V has 64 bits of its own, and is not a constant or a widened int.
static bool isTrulyWide(const Quantity *V, Ranges &Known) {
  return V->isWide() && V->Origin->isWide() && Known.of(V).Hi > INT32_MAX;
}

Evidence::Evidence(Solution &S, GpuData &Data, ArrayRef<DraftFinding> Sizes)
    : S(S), Data(Data) {
  for (const DraftFinding &V : Sizes)
    for (const Quantity *Step : V.Of->Steps)
      SizeFindings[Step] = &V;
  for (const Hazard &At : S.LaterHazards)
    for (const Quantity *Part : {At.Primary, At.Top})
      LaterSteps.insert(Part);
  for (const Test &T : S.P.Tests)
    for (const Quantity *Side : {T.Left, T.Right})
      Tests.insert({Side, &T});
  for (const Use &U : S.P.Uses) {
    if (U->For == Purpose::Subscript)
      Subscripts[U.In].push_back(&U);
    if (U->For == Purpose::GridX && S.AsWritten.of(U.Size).Hi > SmallFactor)
      LongGrids.insert({U.Home, U->Where.File, U->Where.Offset});
    if (isGrid(U->For) && neverRuns(U.Size, S.AsWritten))
      DeadGrids.insert({U.Home, U->Where.File, U->Where.Offset});
    if (U->For == Purpose::DeviceAlloc || U->For == Purpose::OtherGpuAlloc ||
        U->For == Purpose::GpuCopy)
      search(U.Size, [&](const Quantity *V, Values &Seen) {
        Counts.insert(V);
        for (auto [Index, Input] : enumerate(V->inputs().take_front(MaxLook)))
          if (std::optional<Scale> By = scaleOf(V, Index, S.AsWritten);
              By && By->Known <= Scale::Chosen)
            Seen.insert(Input);
        return false;
      });
  }
  findArrayOffsets();
}

void Evidence::findArrayOffsets() {
  std::vector<const Quantity *> Offsets;
  for (const Use &U : S.P.Uses)
    if (U->For == Purpose::Subscript && S.Net.contains(U.Size) &&
        S.buffers().touchesOnlyArrays(U))
      Offsets.push_back(U.Size);
  // `if (i < n) tile[i]` says nothing of n, but a loop up to n does.
  InArray =
      feedersOf(S.P, Offsets, [&](const Quantity *V, const Quantity *Feeder) {
        if (V->Kind == Op::Bound && Feeder != V->Operands[0])
          return isUpperLimit(V, 1) && !V->IsShare && S.AsWritten.isCyclic(V) &&
                 V->Operands[0]->Origin->Kind == Op::Select;
        return Feeder != V->Limit && is_contained({Op::Add, Op::Mul, Op::Copy,
                                                   Op::Convert, Op::Bound},
                                                  V->Kind);
      });
}

bool Evidence::isSize(const Hazard &At) const {
  return any_of(At.Steps,
                [&](const Quantity *V) { return SizeFindings.contains(V); });
}

bool Evidence::followsAnotherHazard(const Hazard &Counter) const {
  if (Counter.isRunning()) {
    std::optional<RunningOffset> Offset =
        asRunningOffset(loopHeadOf(Counter.Primary), S.Repaired);
    return !Offset ||
           std::max(S.Repaired.of(Offset->First).Hi,
                    S.Repaired.of(Offset->Step).Hi) > 2 * Counter.most() + 1;
  }
  const Quantity *Head = Counter.Primary->Origin,
                 *Limit = unconverted(Counter.Measured);
  const Quantity *First =
      Head->Kind == Op::Select ? Head->Operands[0] : nullptr;
  return LaterSteps.contains(Limit) || LaterSteps.contains(Counter.Measured) ||
         (First && First->isStore() && LaterSteps.contains(First->Operands[0]));
}

/// The most elements that a buffer of this size has, or Huge.
static Number elementsIn(const Buffer &B, Number Size, double ElementBytes) {
  const Use &Made = *B.Allocation;
  if (Made->UnitBytes == 0 || Made->Counts == Measure::RowBytes ||
      Made->Counts == Measure::Rows)
    return Huge;
  return Size * Made->UnitBytes / std::max(ElementBytes, 1.0);
}

bool Evidence::isBounded(const Use &Subscript, Number Most) {
  ArrayRef<Touch> Touched = S.buffers().touchedBy(Subscript);
  return !Touched.empty() && S.buffers().knowsAll(Subscript) &&
         !S.buffers().touchesForeign(Subscript) &&
         all_of(Touched, [&](const Touch &T) {
           return elementsIn(*T.Of, S.Repaired.of(T.Of->Allocation->Size).Hi,
                             Subscript->UnitBytes) <= Most + 1;
         });
}

static bool conclude(DraftFinding &V, std::string Reason,
                     std::optional<Note> Shown = {}) {
  V.Level = std::max(V.Level, Risk::Medium);
  V.Reason = std::move(Reason);
  if (Shown)
    V.Evidence.push_back(std::move(*Shown));
  return true;
}

/// Whether a size is like `deviceCount * 3`, that of a table with a row a GPU.
static bool isPerDevice(const Quantity *Size, FactorCounter &Known) {
  Factors Found = Known.of(Size);
  return Found.HasDeviceCount && Found.RunTime == 1;
}

bool Evidence::showsLargeBuffer(DraftFinding &V, double ElementBytes,
                                const Buffer &B) {
  const Use &Made = *B.Allocation;
  if (isPerDevice(Made.Size, S.WrittenFactors))
    return false;
  for (const Hazard *At : S.hazardsSizingInOrder(B))
    if (const DraftFinding *Size = SizeFindings.lookup(At->Primary);
        Size && !Size->StaysLow &&
        !isPerDevice(At->Primary, S.WrittenFactors)) {
      const Description &Sized = Size->described();
      V.Level = Size->Level;
      V.SizedBy = At;
      conclude(V, "the size of its buffer can overflow too", allocationNote(B));
      if (std::optional<Note> Shown =
              noteAt(Size->home(), Sized.Where,
                     "its size, '" + Sized.Text + "', can pass 32 bits"))
        V.Evidence.push_back(std::move(*Shown));
      return true;
    }
  const Formula *Size = &Data.sizeOf(B);
  // Every std::vector has a 64-bit count. That says little unless the GPU sees
  // it, or has a buffer that grows with the same input.
  if (isOnHost(&B) && !Data.isCopied(B) &&
      (V.home().UsesGpu ? Size->Inputs.size() < 2 &&
                              all_of(Data.buffersLike(*Size), isOnHost)
                        : !Data.includes(B)))
    return false;
  Number Most =
      std::min(S.Traced.rangeOf(*Size).Hi, S.Repaired.of(Made.Size).Hi);
  // One side of a pitched allocation is only a factor of its count.
  Number Count = Made->Counts == Measure::RowBytes ? Most * Most
                 : Made->UnitBytes == 0 ? Most
                                        : elementsIn(B, Most, ElementBytes);
  // An int count, times a few, still fits nearly always, unless the user picks
  // it.
  const bool IsChosen = S.Traced.isTraced(*Size);
  const Number Margin = S.Traced.isFixed(*Size) ? 1 : IsChosen ? 2 : 16;
  return Count > Margin * (V.Most + 1) &&
         conclude(V, "its buffer's element count is a 64-bit value",
                  allocationNote(B, ", with a 64-bit count"));
}

bool Evidence::showsLargeBuffer(DraftFinding &V) {
  for (const Route &R : V.Others)
    for (const Touch &T : S.buffers().touchedBy(*R.To).take_front(MaxLook))
      if (showsLargeBuffer(V, (*R.To)->UnitBytes, *T.Of)) {
        V.Main = R;
        V.Buffers = {T.Of};
        return true;
      }
  return false;
}

/// A grid has no buffer, and an index's may be out of sight. But `n * n` is as
/// large as a buffer of `sizeof(float) * n * n` bytes.
bool Evidence::showsLikeBuffer(DraftFinding &V) {
  if (!V.Quoted->isProduct() || V.Main.By.MultipliedWide ||
      !S.buffers().touchedBy(*V.Main.To).empty())
    return false;
  const Formula &Own = *S.Traced.formulaOf(V.Quoted);
  for (const Buffer *B : Data.buffersLike(Own))
    if (growsAlike(Own, Data.sizeOf(*B)) && showsLargeBuffer(V, 1, *B)) {
      V.Reason = "the same product sizes a large buffer";
      V.Buffers = {B};
      return true;
    }
  return false;
}

bool Evidence::isDeadLaunch(const Use &Side) const {
  return DeadGrids.contains({Side.Home, Side->Where.File, Side->Where.Offset});
}

bool Evidence::isOnlyLongSide(const Use &Side) const {
  return !LongGrids.contains({Side.Home, Side->Where.File, Side->Where.Offset});
}

/// `int n = count` or `i < count`, where count is 64 bits wide for a reason. A
/// dimension such as `int rows = shape[0]` is harmless.
bool Evidence::showsWideCount(DraftFinding &V) {
  if (V.Of->Kind != HazardKind::Conversion && V.Of->Kind != HazardKind::Counter)
    return false;
  const Quantity *Wide = V.Of->Kind == HazardKind::Counter
                             ? V.Of->Measured
                             : V.Quoted->Operands[0];
  bool OnDevice = V.Quoted->In && V.Quoted->In->Entry->OnDevice;
  if (V.Of->Kind == HazardKind::Counter && OnDevice &&
      isTrulyWide(Wide, S.Repaired))
    return conclude(V, "a 32-bit counter runs towards a 64-bit limit");
  if (!Wide->isWide() || !V.home().UsesGpu)
    return false;
  if (const Quantity *Cut = Wide->Origin;
      V.Of->Kind == HazardKind::Conversion && Cut->Kind == Op::Call &&
      V.Main.AsLimit && (*V.Main.To)->For == Purpose::Subscript &&
      V.Main.To->In && V.Main.To->In->Entry->OnDevice &&
      isTrulyWide(Wide, S.Repaired))
    return conclude(
        V, "a 64-bit count that limits a kernel's index is cut to 32 bits");
  return search(Wide, [&](const Quantity *From, Values &Seen) {
    if (!isTrulyWide(From, S.Repaired))
      return false;
    if (From->Kind == Op::Mul && S.RepairedFactors.of(From).RunTime >= 2)
      return conclude(V, "a 64-bit product is cut to 32 bits");
    if (Counts.contains(From))
      return conclude(V, "the same 64-bit count sizes a buffer or a copy");
    if (From->Means == Meaning::ElementCount)
      return conclude(V, "a tensor's 64-bit element count is cut to 32 bits");
    if (From->name().contains_insensitive("stride"))
      return conclude(V, "a 64-bit stride is cut to 32 bits");
    // A quotient by a large or run-time divisor is a dimension again.
    if (From->Kind != Op::Div || S.AsWritten.of(From->Operands[1]).Hi <= 16)
      addInputs(From, Seen);
    return false;
  });
}

/// The result is kept in 64 bits, or added to or compared with a 64-bit value.
bool Evidence::showsWideNeighbour(DraftFinding &V) {
  return search(V.Quoted, [&](const Quantity *At, Values &Seen) {
    if (const Test *T = Tests.lookup(At);
        T && isTrulyWide(T->Left == At ? T->Right : T->Left, S.Repaired))
      return conclude(V, "it is compared with a 64-bit value",
                      noteAt(*T->Home, T->Data->Where,
                             "compared with a 64-bit value here"));
    if (At->isWide() && At->Name && At->isStore())
      return conclude(
          V, "its result is kept in 64 bits",
          noteAt(*At->Home, At->Step->Where,
                 "'" + At->name() + "' has 64 bits, but gets a 32-bit result"));
    for (Dataflow::User By : S.Values.users(At).take_front(MaxLook)) {
      if ((By.Of->Kind == Op::Add || By.Of->Kind == Op::Sub) &&
          By.Of->Written &&
          isTrulyWide(By.Of->Operands[1 - By.Operand], S.Repaired))
        return conclude(V, "it is added to a 64-bit value");
      // The `i` of `i < n` leads to no subscript, so the network lacks it.
      bool IsRead = By.Of->Kind == Op::Convert ||
                    (By.Of->Kind == Op::Copy && !By.Of->isStore());
      std::optional<Scale> How = scaleOf(By.Of, By.Operand, S.AsWritten);
      if (How && How->Known != Scale::Unknown && How->Factor >= 1 &&
          !By.Of->Shared && !isUpperLimit(By.Of, By.Operand) &&
          (S.Net.contains(By.Of) || IsRead))
        Seen.insert(By.Of);
    }
    return false;
  });
}

/// One of the product's factors, or the grid behind its `blockIdx`, was 64
/// bits.
bool Evidence::showsCutFactor(DraftFinding &V) {
  if (S.RepairedFactors.of(V.Quoted).RunTime < 2)
    return false;
  return search(V.Quoted, [&](const Quantity *From, Values &Seen) {
    if (From != V.Quoted && From->Kind == Op::Convert && From->isNarrow() &&
        From->Described &&
        From->Operands[0]->Origin->Means != Meaning::Length &&
        isTrulyWide(From->Operands[0], S.Repaired))
      // The cut of a stride is no finding of its own, so nothing points at it.
      return conclude(V, "one of its factors was cut from 64 bits",
                      From->Operands[0]->Origin->Means == Meaning::Stride
                          ? std::nullopt
                          : noteAt(*From->Home, From->Described->Where,
                                   "'" + From->Described->Text +
                                       "' is cut from 64 bits here"));
    if (From->Means == Meaning::BlockIdx && From->Kind == Op::Bound)
      Seen.insert(From->Operands[1]);
    else if (From->Kind != Op::Rem && !From->Type.Floating)
      addInputs(From, Seen);
    return false;
  });
}

/// A subscript of F whose author widened a product of run-time values.
const Use *Evidence::wideSubscriptIn(const Procedure *F) {
  auto [Entry, IsNew] = WideSubscripts.try_emplace(F);
  if (!IsNew || !F)
    return Entry->second;
  for (const Use *U : Subscripts.lookup(F))
    if (search(U->Size, [&](const Quantity *From, Values &Seen) {
          if (From->Kind != Op::Cell && From->isWide())
            addInputs(From, Seen);
          return From->Kind == Op::Mul && From->isWide() &&
                 S.RepairedFactors.of(From).RunTime >= 2;
        }))
      return Entry->second = U;
  return nullptr;
}

bool Evidence::showsWideTwin(DraftFinding &V) {
  const Procedure *F = V.Quoted->In;
  if (!F || S.RepairedFactors.of(V.Quoted).RunTime < 2)
    return false;
  const Use *Twin = wideSubscriptIn(F);
  for (const Invocation *Call : ArrayRef(F->Callers).take_front(MaxLook))
    if (!Twin && F->Entry->OnDevice && !Call->IsLaunch)
      Twin = wideSubscriptIn(Call->Caller);
  return Twin && conclude(V, "a like offset beside it is widened",
                          noteAt(*Twin->Home, (*Twin)->Where,
                                 "this offset into '" + (*Twin)->Api +
                                     "' is computed in 64 bits"));
}

namespace {

/// As Factors, but for an index: `blockDim.x` and its like are constants, so a
/// thread's number is one factor and `(z * ny + y) * nx` has three.
struct Extent {
  unsigned RunTime = 0;
  /// The constant that multiplies a bare `blockIdx`, or 0 if there is none.
  Number Tile = 0, Constant = 1;
  /// A row's number is multiplied by a run-time factor.
  bool SpansRows = false;
  /// It may be the number of any row: it counts blocks, or comes from a table.
  bool IsRow = false;
};

Extent extentOf(const Quantity *V, Ranges &Known, unsigned Depth = 0) {
  Interval Range = Known.of(V);
  const Quantity *Origin = V->Origin;
  if (Origin->Means == Meaning::BlockIdx)
    return {1, 1, 1, false, /*IsRow=*/true};
  if (Range.isPoint() || Range.Hi <= SmallFactor)
    return {0, 0, Range.isPoint() && !isBuiltin(Origin->Means) ? Range.Hi : 1};
  if (Origin->IsMemory)
    return {1, 0, 1, false, /*IsRow=*/true};
  if (Depth == 16 || Origin->In != V->In)
    return {1};
  auto Of = [&](unsigned Index) {
    return extentOf(Origin->Operands[Index], Known, Depth + 1);
  };
  // `for (row = blockIdx.x; row < rows; row += gridDim.x)`
  if (Known.isCyclic(Origin))
    return {1, 0, 1, false, Origin->Kind == Op::Select && Of(0).IsRow};
  switch (Origin->Kind) {
  case Op::Mul: {
    Extent A = Of(0), B = Of(1);
    return {A.RunTime + B.RunTime,
            std::max(A.Tile * B.Constant, B.Tile * A.Constant),
            A.Constant * B.Constant,
            A.SpansRows || B.SpansRows || (A.IsRow && B.RunTime) ||
                (B.IsRow && A.RunTime),
            A.IsRow || B.IsRow};
  }
  case Op::Add: {
    Extent A = Of(0), B = Of(1);
    return {std::max(A.RunTime, B.RunTime), std::max(A.Tile, B.Tile), 1,
            A.SpansRows || B.SpansRows, A.IsRow || B.IsRow};
  }
  case Op::Convert:
  case Op::Sub:
    return Of(0);
  default:
    return {1};
  }
}

} // namespace

bool Evidence::showsManyFactors(DraftFinding &V) {
  if (!V.Quoted->isOperation() || !V.home().UsesGpu)
    return false;
  Extent Found;
  for (const Quantity *Step : V.Of->outermost()) {
    Extent Each = extentOf(Step, S.Repaired);
    Found = {std::max(Found.RunTime, Each.RunTime),
             std::max(Found.Tile, Each.Tile), 1,
             Found.SpansRows || Each.SpansRows};
  }
  if (Found.RunTime >= 3)
    return conclude(V, std::to_string(Found.RunTime) + " run-time factors");
  // A library's user chooses how many rows there are, and no allocation shows
  // it.
  if (const Procedure *In = V.Quoted->In;
      Found.SpansRows && S.P.IsLibrary && V.Kind == Check::Index && In &&
      (!In->Callers.empty() || In->Entry->HasGuessedTypes) &&
      S.buffers().touchedBy(*V.Main.To).empty() &&
      S.Traced.formulaOf(V.Quoted)->Inputs.size() >= 2)
    return conclude(
        V, "it spans all the rows of a buffer that the library is given");
  return Found.RunTime == 1 && Found.Tile >= LargeTile &&
         conclude(V,
                  "each block covers " + formatCount(Found.Tile) + " elements");
}

/// Whether it fails only within a step of its type's limit, as `n + 255` does.
bool Evidence::isNearLimit(const DraftFinding &V) {
  const Formula &Size = *S.Traced.formulaOf(V.Of->Measured);
  return !V.Of->isRunning() && !S.Traced.isFixed(Size) &&
         std::min(S.Repaired.uncut(V.Of->Measured).Hi,
                  S.Traced.rangeOf(Size).Hi) <= 2 * (V.Most + 1);
}

void Evidence::weigh(DraftFinding &V) {
  if (isNearLimit(V))
    V.Reason = "it fails only within a step of its type's limit";
  else if (V.Quoted->Kind == Op::Convert &&
           V.Quoted->Operands[0]->Type.Floating)
    V.Reason = "a coordinate in floating point is seldom that large";
  else if (InArray[V.measured(V.Quoted)->Id])
    V.Reason = "it is an offset into a shared or local array too";
  else if (V.Quoted->HasOpenType)
    V.Reason = "nothing instantiates this template";
  else if (showsLargeBuffer(V) || showsWideCount(V) || showsLikeBuffer(V) ||
           (V.home().UsesGpu && V.Quoted->isOperation() &&
            !V.Quoted->Operands[0]->isWide() &&
            (showsWideNeighbour(V) || showsCutFactor(V) || showsWideTwin(V))) ||
           showsManyFactors(V))
    return;
  else
    V.Reason = "nothing shows that the data is large";
  V.StaysLow = true;
}

} // namespace alloclint
