#include "solve/Ledger.h"
#include "solve/Arithmetic.h"
#include "solve/ExactRuns.h"
#include "solve/Feeders.h"
#include "solve/Hazards.h"
#include "solve/Reached.h"
#include "solve/Steps.h"

using namespace llvm;

namespace alloclint {

/// What the hardware allows.
static constexpr Number MaxGridX = INT32_MAX, MaxBlock = 1024,
                        MaxCudaBlockZ = 64, MaxHipThreads = UINT32_MAX;

static bool runs(const Procedure *F) { return !F || F->IsReachable; }

static bool isCopyOf(const Quantity *V, const Quantity *Feeder) {
  return isOperandOf(V, Feeder) &&
         (!computesInPlace(V->Kind) || V->Kind == Op::Convert ||
          V->Kind == Op::Select);
}

Ledger::Ledger(const Program &P, SmallRuns &Small, Ranges &AnyRun,
               const Buffers &Objects)
    : Matters(P, Small), P(P), Small(Small), AnyRun(AnyRun), Objects(Objects) {
  // A guard comes before the steps that it covers, and is cited first.
  for (const Program::Part &Part : P.Parts)
    for (const Refusal &Guard : Part.Data->Refusals)
      addRefusal(Part, Guard);
  addInputs();
  addSteps();
  addObservers();
  addLoadedIndices();
  for (const Program::Part &Part : P.Parts) {
    for (const LaunchEntry &Launch : Part.Data->Launches)
      if (!Part.isTwin(Launch.Function))
        addLaunch(Part, Launch);
    for (const BlindSpot &Spot : Part.Data->BlindSpots)
      if (!Part.isTwin(Spot.Function))
        addBlindSpot(Part, Spot);
  }
}

Entry &Ledger::add(Entry::Claim Says, const Quantity *At, Number Most) {
  const Position Where = At->Described ? At->Described->Where
                         : At->Step    ? At->Step->Where
                         : At->Name    ? At->Name->Where
                                       : Position();
  return Entries.emplace_back(
      Entry{Says, At, At->Described, At->Home, Where, Most});
}

void Ledger::addSteps() {
  // `int blocks = count / 256` ends where the grid does, whatever its type.
  const BitVector IsSide = feedersOf(P, sinksOf(P, isGrid), isCopyOf);
  for (const Quantity &V : P.Quantities) {
    if (!runs(V.In))
      continue;
    // A conversion that a range-based `for` makes has no expression.
    if (const Quantity *Cut = V.Step ? V.Operands[0] : nullptr;
        Cut && Cut->Kind == Op::Convert && !Cut->Written && Cut->isNarrow() &&
        Cut->Operands[0]->Type.Bits && Matters.matters(&V))
      add(Entry::Fits, Cut, Cut->Type.max()).Where = V.Step->Where;
    if (isRounding(V) && Matters.ReachesSink[V.Id] && Matters.Grows[V.Id])
      add(Entry::IsExact, &V, MostInFloat);
    if (!isStep(V) || V.IsNeverRun)
      continue;
    const bool IsConstant =
        !Matters.Grows[V.Id] && Small.Known.uncut(&V).isPoint();
    if (IsConstant ? Small.wraps(&V) && V.Kind != Op::Mul
                   : !Matters.matters(&V))
      continue;
    // 64 bits count further than any loop runs. So only a step that ranges can
    // bound at all is held to them.
    if (V.isWide() && !(Small.Terms[V.Id] && V.isProduct()) &&
        !fits(&V, Small.Known))
      continue;
    add(Entry::Fits, &V, V.Type.max()).TakesWiderType =
        V.isNarrow() && !(V.Kind == Op::Convert && IsSide[V.Id] &&
                          V.Type.Bits == 32 && !V.Operands[0]->isNarrow());
  }
}

/// Whether the input's share of a size is multiplied only by constants.
static bool keepsCount(const Quantity *V, const Quantity *Feeder,
                       Ranges &Known) {
  if (!is_contained(V->inputs(), Feeder))
    return false;
  if (V->Kind == Op::Mul || V->Kind == Op::Div)
    return Known.of(V->Operands[Feeder == V->Operands[0]]).isPoint() &&
           (V->Kind == Op::Mul || Feeder == V->Operands[0]);
  return V->Kind == Op::Add || V->Kind == Op::Sub || V->Kind == Op::Max ||
         V->Kind == Op::Round || isCopyOf(V, Feeder) ||
         (V->Kind == Op::Shl && Known.of(V->Operands[1]).isPoint());
}

void Ledger::addInputs() {
  const std::vector<const Quantity *> Sizes = sinksOf(P, isAllocation);
  std::vector<const Quantity *> Whole, Sides;
  for (const Use &U : P.Uses)
    if (isAllocation(U->For) && runs(U.In)) {
      Allocations.push_back(&U);
      (U->Counts == Measure::Bytes || U->Counts == Measure::Elements ? Whole
                                                                     : Sides)
          .push_back(U.Size);
    }
  // A side of some other buffer stays far below its type's end.
  const BitVector IsCount =
      feedersOf(P, Whole, [&](const Quantity *V, const Quantity *Feeder) {
        return keepsCount(V, Feeder, Small.Known);
      });
  const BitVector InSize = feedersOf(P, Sizes, isOperandOf);
  for (unsigned Id : InSize.set_bits())
    if (const Quantity &V = P.Quantities[Id];
        V.Kind == Op::Mul && runs(V.In) &&
        none_of(V.Operands, [&](const Quantity *Each) {
          return Small.Known.of(Each).isPoint();
        }))
      Sides.push_back(&V);
  const BitVector IsSide = feedersOf(P, Sides, isOperandOf);
  for (const InputVariable &Input : P.Inputs) {
    if (!Input.Reader || !Input.Reader->isNarrow() ||
        (Input.IsSizeConstant && Input.Reader->Kind == Op::Known &&
         !Input.Assumed) ||
        none_of(Input.Holders, [](const Quantity *V) { return runs(V->In); }))
      continue;
    auto Has = [&](const BitVector &Set) {
      return any_of(Input.Holders,
                    [&](const Quantity *V) { return Set[V->Id]; });
    };
    // A conversion has an entry of its own, and a library's user chose the
    // type.
    const bool IsRead =
        Input.IsSupplied &&
        (Input.Reader->IsParsed || (Input.Reader->Kind == Op::Cell &&
                                    Input.Origin != InputOrigin::Parameter &&
                                    Input.Origin != InputOrigin::Unknown));

    if (IsRead && Has(IsCount) && !Has(IsSide))
      Counts.insert(&Input);
    const auto *Read =
        find_if(Input.Reads, [](const Quantity *V) { return V->Described; });
    Entry &New =
        add(Entry::IsRead,
            Input.Reader->Described || Read == Input.Reads.end() ? Input.Reader
                                                                 : *Read,
            Input.Reader->Type.max());
    New.Input = &Input;
    New.TakesWiderType = true;
  }
}

void Ledger::addObservers() {
  BitVector IsUsed(P.Quantities.size());
  auto Add = [&](const Quantity *V, const Quantity *Other = nullptr,
                 bool JoinsOffset = false) {
    IsUsed.set(V->Id);
    if (V->isNarrow() && !V->Type.Signed && V->Type.Bits == 32 && runs(V->In) &&
        (Matters.Grows[V->Id] || JoinsOffset) && !V->IsNeverRun &&
        V->Origin->Kind != Op::Known && !isBuiltin(V->Origin->Means))
      add(Entry::StaysAboveZero, V, V->Type.max()).Other = Other;
  };
  for (const Test &T : P.AllTests) {
    Add(T.Left, T.Right);
    Add(T.Right, T.Left);
  }
  // A negative size or subscript is a finding at any width.
  for (const Use &U : P.Uses)
    IsUsed.set(U.Size->Id);
  for (const Quantity &V : P.Quantities)
    if (V.Written && V.Kind != Op::Call)
      for (auto [Index, Operand] : enumerate(V.Operands))
        if (V.Type.Bits && (observes(V, Index) || (V.IsMemory && V.isStore())))
          Add(Operand, nullptr,
              V.Kind == Op::Convert && V.isWide() && Matters.ReachesSink[V.Id]);
  // What nothing in the graph uses is printed, or handed to a library.
  for (const Quantity &V : P.Quantities)
    if (V.Written && !V.Step && !V.IsStep && !IsUsed[V.Id] &&
        !Matters.hasUsers(&V) && (V.Kind != Op::Copy || V.Name))
      Add(&V);
}

void Ledger::addLoadedIndices() {
  std::vector<const Quantity *> Loaded;
  for (const Quantity &V : P.Quantities)
    if (V.isNarrow() && isUnknown(V) &&
        (V.IsMemory || (V.Kind == Op::Known && !V.IsParsed &&
                        V.Enters == InputOrigin::Unknown)))
      Loaded.push_back(&V);
  const BitVector Copies =
      Matters.fedBy(Loaded, [](const Quantity *V, const Quantity *Feeder) {
        return isCopyOf(V, Feeder) || V->Kind == Op::Add ||
               (V->Kind == Op::Sub && V->Operands[0] == Feeder);
      });
  for (const Use &U : P.Uses) {
    if (U->For != Purpose::Subscript || !runs(U.In) || !Copies[U.Size->Id])
      continue;
    Entry &New = add(Entry::CountsElements, U.Size, INT32_MAX);
    New.Subscript = &U;
    New.Shown = U->Shown == NoIndex ? nullptr : &U.Home->Subscripts[U->Shown];
    New.Home = U.Home;
    New.Where = New.Shown ? New.Shown->Where : U->Where;
    New.Part = New.Shown ? SitePart::Subscript : SitePart::Whole;
  }
}

void Ledger::addLaunch(const Program::Part &Part, const LaunchEntry &Launch) {
  if (Launch.Function != NoIndex && !runs(Part.Functions[Launch.Function]))
    return;
  auto Add = [&](Entry::Claim Says, std::initializer_list<unsigned> Sides,
                 Number Most, const Twine &Subject,
                 SitePart Which = SitePart::Whole) {
    Entry &New = Entries.emplace_back(
        Entry{Says, Part.Nodes[Launch.Sides[*Sides.begin()]], &Launch.Shown,
              Part.Data, Launch.Shown.Where, Most});
    for (unsigned Side : Sides)
      New.Sides.push_back(Part.Nodes[Launch.Sides[Side]]);
    for (unsigned Side : ArrayRef(Launch.Sides).take_front(3))
      New.Grid.push_back(Part.Nodes[Side]);
    New.Subject = Subject.str();
    New.Part = Which;
  };
  if (Launch.Call == NoIndex)
    Add(Entry::Unseen, {0}, 0,
        "the kernel of this launch is out of sight, as one in a string or a "
        "loaded module is");
  Add(Entry::Launches, {3, 4, 5}, MaxBlock, "the number of threads in a block",
      SitePart::Threads);
  for (unsigned Axis : {0, 1, 2}) {
    const StringRef Side = StringRef("xyz").substr(Axis, 1);
    if (Part.Data->IsHip)
      Add(Entry::Launches, {Axis, Axis + 3}, MaxHipThreads,
          "the number of threads along the " + Side + " side of the grid");
    Add(Entry::Launches, {Axis}, Axis ? MaxGridSide : MaxGridX,
        "the " + Side + " side of the grid",
        std::array{SitePart::GridX, SitePart::GridY, SitePart::GridZ}[Axis]);
    Entries.back().Side = 3 * (&Launch - Part.Data->Launches.data()) + Axis;
  }
  if (!Part.Data->IsHip)
    Add(Entry::Launches, {5}, MaxCudaBlockZ, "the z side of the block",
        SitePart::BlockZ);
}

void Ledger::addRefusal(const Program::Part &Part, const Refusal &Guard) {
  const Quantity *V = Part.Nodes[Guard.Node];
  if (runs(V->In) && !V->IsNeverRun &&
      !Part.isTwin(Part.Data->Nodes[Guard.Node].Function))
    Entries
        .emplace_back(Entry{Entry::Passes, V, nullptr, Part.Data,
                            Guard.Shown.Where, Guard.Allowed.get().Hi})
        .Subject = "'" + Guard.Shown.Text + "'";
}

void Ledger::addBlindSpot(const Program::Part &Part, const BlindSpot &Spot) {
  const Procedure *Callee =
      Spot.Callee == NoIndex ? nullptr : Part.Functions[Spot.Callee];
  if ((Spot.Function != NoIndex && !runs(Part.Functions[Spot.Function])) ||
      (Callee && Callee->isDefined() && !Callee->Entry->IsForeign))
    return;
  const auto Size = find_if(Spot.Numbers, [&](unsigned Node) {
    return Matters.Grows[Part.Nodes[Node]->Id];
  });
  if (Size == Spot.Numbers.end() && !Spot.TakesObjects)
    return;
  Entries
      .emplace_back(
          Entry{Entry::Unseen,
                Size == Spot.Numbers.end() ? nullptr : Part.Nodes[*Size],
                nullptr, Part.Data, Spot.Where})
      .Subject =
      Callee ? "the body of '" + Callee->Entry->Name + "' is out of sight"
             : Spot.What;
}

bool Ledger::isShort(const Use &Subscript, Number Elements,
                     Ranges &Known) const {
  auto IsShort = [&](const Use *Made) {
    return held(Known.of(Made->Size), Made->Size->Type).Hi *
               std::max((*Made)->UnitBytes, 1.0) <=
           Elements * std::max(Subscript->UnitBytes, 1.0);
  };
  const ArrayRef<Touch> Touched = Objects.touchedBy(Subscript);
  // A buffer that was lost on the way may be any.
  if (!Objects.knowsAll(Subscript) ||
      (Touched.empty() && !Objects.touchesArray(Subscript) && !P.IsLibrary))
    if (!all_of(Allocations, IsShort))
      return false;
  return all_of(Touched,
                [&](const Touch &T) { return IsShort(T.Of->Allocation); });
}

Interval Ledger::measure(const Entry &E, Ranges &Known) {
  switch (E.Says) {
  case Entry::Fits:
  case Entry::IsExact:
    return Known.uncut(E.At);
  case Entry::IsRead:
    return Known.scenario().valueOf(*E.Input).value_or(Interval{0, Huge});
  case Entry::Launches: {
    Interval Product = Interval::point(1);
    for (const Quantity *Side : E.Sides) {
      // A side that its conversion cuts short was meant to be larger.
      const Quantity *Meant =
          Side->Origin->Kind == Op::Convert ? Side->Origin : nullptr;
      Interval Each = Known.of(Side);
      if (Meant && !Each.empty() && mustOverflow(Meant, Known))
        Each = Known.uncut(Meant);
      // Too few blocks is no matter of size.
      Product =
          compute(Op::Mul, Product, compute(Op::Max, Each, Interval::point(0)));
    }
    return Product;
  }
  default:
    return Known.of(E.At);
  }
}

bool Ledger::isProved(const Entry &E, Ranges &Known) const {
  switch (E.Says) {
  case Entry::Unseen:
    return false;
  case Entry::Fits:
  case Entry::IsExact:
    // An input's value takes the place of the steps that read it.
    if (const Quantity *Holder = E.At->ReadInto;
        Holder && Known.scenario().valueOf(*Holder->Holds))
      return true;
    return fits(E.At, Known);
  case Entry::IsRead:
    return Known.scenario().valueOf(*E.Input)
               ? measure(E, Known).Hi <= E.Most
               : !Counts.contains(E.Input) || E.Input->Reader->Cap.Hi <= E.Most;
  case Entry::StaysAboveZero: {
    // `i - 1 < n` is false for i = 0 at any width, while n stays below the
    // wrap.
    const Interval Range = Known.of(E.At);
    return Range.Lo >= 0 || (E.Other && Known.of(E.Other).Lo >= 0 &&
                             Known.of(E.Other).Hi < Range.Lo + E.Most + 1);
  }
  case Entry::CountsElements: {
    // A byte picks from a table at the start of a buffer. A sum with more than
    // 32 bits to it is not held back by the stored part.
    const Number Reach = Known.of(E.At).Hi;
    return Reach < E.Most / 2 || Reach > 4 * E.Most ||
           isShort(*E.Subscript, std::max(Reach, E.Most) + 1, Known);
  }
  case Entry::Passes: {
    // To refuse is no overflow, so a guard counts only where chosen inputs
    // decide what it sees.
    const Interval Range = Known.of(E.At), Any = AnyRun.of(E.At);
    return Range.Hi <= E.Most || (Range.Lo <= E.Most && Range.Hi >= Any.Hi);
  }
  case Entry::Launches:
    return measure(E, Known).Hi <= E.Most ||
           any_of(E.Grid,
                  [&](const Quantity *Side) { return neverRuns(Side, Known); });
  }
  llvm_unreachable("every claim is handled");
}

bool Ledger::mustFail(const Entry &E, Ranges &Known, bool InAnyThread) const {
  if (E.Says == Entry::Fits)
    return !Small.wraps(E.At) &&
           (mustOverflow(E.At, Known) ||
            (InAnyThread && Known.uncut(E.At).Hi > E.Most &&
             reachesTop(E.At, Known)));
  if (!is_contained({Entry::IsRead, Entry::Launches, Entry::Passes}, E.Says))
    return false;
  const Interval Range = measure(E, Known);
  return !Range.empty() && Range.Lo > E.Most;
}

} // namespace alloclint
