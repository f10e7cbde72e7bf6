#include "checks/Ranking.h"

using namespace llvm;

namespace alloclint {

/// The other sides of a shape are taken to be this long. Beside a single long
/// side, such as a number of atoms, they come to no more than that together.
static constexpr Number UsualSide = 1024, OtherSides = 256;
/// A default of 3 channels does not become a side of a thousand.
static constexpr Number PastDefault = 32;
/// "Near" is this many times the defaults, or this much past the first limit.
static constexpr Number NearDefaults = 1000, NearFirst = 1.25;

/// The largest N at which F is at most Most, with each of Growing at N.
static std::optional<uint64_t> largestEqual(const Summaries &Traced,
                                            const Formula &F,
                                            ArrayRef<unsigned> Growing,
                                            Number Most) {
  auto Breaks = [&](uint64_t N) {
    return F.at([&](unsigned Each) {
              return Interval::point(is_contained(Growing, Each)
                                         ? static_cast<Number>(N)
                                         : Traced[Each].range().Hi);
            }).Hi > Most;
  };
  if (!F.IsBounded || Growing.empty() || Breaks(1))
    return std::nullopt;
  uint64_t Works = 1, Fails = 2;
  for (; !Breaks(Fails); Works = std::exchange(Fails, Fails * 2))
    if (Fails > uint64_t{1} << 61)
      return std::nullopt;
  while (Fails - Works > 1) {
    const uint64_t Middle = Works + (Fails - Works) / 2;
    (Breaks(Middle) ? Fails : Works) = Middle;
  }
  return Works;
}

/// Whether the memory at the end of V's route is limited by the GPU's.
static bool isOnDevice(const DraftFinding &V) {
  // Pinned and managed memory is counted in bytes, and a tensor in elements.
  auto IsLimited = [](const Use &Made) {
    return Made->For == Purpose::DeviceAlloc ||
           (Made->For == Purpose::OtherGpuAlloc &&
            Made->Counts != Measure::Bytes);
  };
  const Use &End = *V.Main.To;
  return End->For == Purpose::Subscript
             ? End.In && End.In->Entry->OnDevice &&
                   all_of(V.Buffers,
                          [&](const Buffer *B) {
                            return IsLimited(*B->Allocation);
                          })
             : IsLimited(End);
}

static Break growthOf(const Summaries &Traced, const Formula *Size,
                      Number Most) {
  Break At = {Size};
  copy_if(Size->Inputs, std::back_inserter(At.Growing),
          [&](unsigned Each) { return !Traced[Each].isFixed(); });
  if (At.Growing.empty())
    At.Growing = Size->Inputs;
  At.Largest = largestEqual(Traced, *Size, At.Growing, Most);
  return At;
}

/// A symbol's value where At breaks, with all others as small as they can be.
static Interval leastAt(const Summaries &Traced, const Break &At,
                        unsigned Index) {
  const FormulaSymbol &Own = Traced[Index];
  return Interval::point(is_contained(At.Growing, Index)
                             ? static_cast<Number>(At.Largest.value_or(0) + 1)
                         : Own.Is == FormulaSymbol::Constant && !Own.Assumed
                             ? Own.Default.value_or(1)
                             : std::max<Number>(Own.range().Lo, 1));
}

/// The memory of the buffers that grow with the step, if the sides of each
/// shape grow alike.
static Number loadAt(const Summaries &Traced, const Memory &Held,
                     const DraftFinding &V, const Break &At,
                     KnownBreaks &Known) {
  if (!At.Largest)
    return 0;
  const bool IsGridSide = V.Of->Kind == HazardKind::GridSide;
  auto [Entry, IsNew] = Known.Loads.try_emplace(
      {At.Size, *At.Largest, V.Kind == Check::Index, IsGridSide});
  if (!IsNew)
    return Entry->second;
  const auto Breaking = static_cast<Number>(*At.Largest + 1);
  auto Without = [&](unsigned Own) {
    return At.Size
        ->at([&](unsigned Each) {
          return Each == Own ? Interval::point(1) : leastAt(Traced, At, Each);
        })
        .Hi;
  };
  // In `i * n + pad` it is n that gets large.
  SmallVector<unsigned, 4> Large;
  copy_if(At.Growing, std::back_inserter(Large),
          [&, Whole = Without(NoIndex)](unsigned Own) {
            return Without(Own) < Whole / 4;
          });
  if (Large.empty())
    Large = At.Growing;
  auto With = [&](Number OtherSide) {
    return [&, OtherSide](unsigned Each) {
      const FormulaSymbol &Own = Traced[Each];
      return Interval::point(
          is_contained(Large, Each) ? Breaking
          : Own.isFixed()           ? Own.range().Hi
          : Own.Is == FormulaSymbol::Constant
              ? Own.Default.value_or(1)
              : std::min(OtherSide, Own.Default.value_or(Huge) * PastDefault));
    };
  };
  // A grid's side ends so early that the other sides may well be as long.
  if (IsGridSide)
    return Entry->second =
               Held.growingWith(Large, With(Breaking), With(1), Huge);
  // An index with three sides is taken to have them all.
  return Entry->second = Held.growingWith(
             Large, With(std::min(Breaking, UsualSide)), With(1),
             Large.size() == 1                                  ? OtherSides
             : V.Kind == Check::Index && At.Growing.size() >= 3 ? 1
                                                                : Huge);
}

Break breakOf(const Summaries &Traced, const Memory &Held,
              const DraftFinding &V, const Formula *Size, KnownBreaks &Known) {
  auto [Growth, IsNew] = Known.Growths.try_emplace({Size, V.Most});
  if (IsNew)
    Growth->second = growthOf(Traced, Size, V.Most);
  Break At = Growth->second;
  const Sink &End = *V.Main.To->Data;
  At.DeviceBytes = isOnDevice(V) ? V.breakingUnits() * End.UnitBytes : 0;
  // With all inputs equal, `rows - filter + 1` is 1, which says nothing of a
  // run.
  const bool IsShape = At.Largest && none_of(At.Growing, [&](unsigned Own) {
                         return Size->at([&](unsigned Each) {
                                      return Each == Own
                                                 ? Interval::point(1)
                                                 : leastAt(Traced, At, Each);
                                    })
                                    .Hi > UsualSide * V.Most;
                       });
  if (IsShape)
    At.DeviceBytes = std::max(At.DeviceBytes,
                              Held.onDeviceWith(V.Buffers, [&](unsigned Each) {
                                return leastAt(Traced, At, Each);
                              }));
  const Number Own =
      V.Kind == Check::Launch
          ? 0
          : V.breakingUnits() *
                (End.UnitBytes > 0 ? End.UnitBytes : sizeof(double));
  At.Load = std::max(
      {Own, At.DeviceBytes, IsShape ? loadAt(Traced, Held, V, At, Known) : 0});
  return At;
}

namespace {

class Ranking {
public:
  Ranking(Solution &S, const Memory &Held) : S(S), Held(Held) {}

  void rank(MutableArrayRef<DraftFinding> Drafted);

private:
  bool prove(DraftFinding &V);
  bool findEarliest(DraftFinding &V);
  Number loadOfCopied(const DraftFinding &V);
  std::string whyLow(const DraftFinding &V, bool IsPossible);
  void rankByInputs(DraftFinding &V);

  Solution &S;
  const Memory &Held;
  DenseSet<const Hazard *> Certain;
  KnownBreaks Breaks;
  /// By symbol: the size at which its first limit breaks.
  DenseMap<unsigned, uint64_t> First;
};

} // namespace

/// One call that must overflow is enough, whatever the others pass.
bool Ranking::prove(DraftFinding &V) {
  if (V.IsHash || V.Quoted->HasOpenType ||
      (V.Quoted->In && V.Quoted->In->Entry->HasGuessedTypes))
    return false;
  const auto Steps = V.Of->outermost();
  for (const Quantity *Step : reverse(Steps)) {
    const Quantity *Measured = V.measured(Step);
    for (const Instance &Each : S.Traced.instancesOf(Measured)) {
      const Formula &Size = *Each.Is;
      const Number Most = Step == V.Of->Primary ? V.Most : Step->Type.max();
      Interval Range = S.AsWritten.ideal(Measured);
      if (Range.empty() || Range.Lo <= Most)
        Range = S.Traced.rangeOf(Size);
      // An index must overflow if its last thread or round does. Among
      // constants, a choice of two cannot be told from a thread's range.
      if (V.Kind == Check::Index && !V.StaysLow && Size.IsBounded &&
          Range.Lo <= Most && Range.Hi > Most &&
          (!Size.Inputs.empty() || Certain.contains(V.SizedBy)) &&
          all_of(Size.Inputs, [&](unsigned Input) {
            return S.Traced[Input].range().isPoint();
          }))
        Range = {Most + 1, Huge};
      if (Range.empty() || Range.Lo <= Most)
        continue;
      V.Quoted = Step;
      V.Proven = Range;
      V.Calls = Each.Calls;
      V.Breaks = breakOf(S.Traced, Held, V, &Size, Breaks);
      return true;
    }
  }
  return false;
}

/// Chooses the calls under which V breaks first. False if it can under none.
bool Ranking::findEarliest(DraftFinding &V) {
  // In `y * w + c * w * h`, it is the second term that spans the buffer.
  SmallVector<const Quantity *, 2> Terms = {V.Quoted};
  if (V.Kind == Check::Index && V.Of->Kind == HazardKind::Product)
    append_range(Terms, V.Of->outermost());
  std::optional<std::tuple<bool, bool, bool, bool, uint64_t>> Best;
  for (const Quantity *Term : Terms)
    for (const auto &[Size, Calls] : S.Traced.instancesOf(V.measured(Term))) {
      const bool IsPossible = V.Of->Kind == HazardKind::Parse ||
                              S.Traced.rangeOf(*Size).Hi > V.Most;
      // In `n = strtol(...)`, the number gets its name only from the variable.
      const bool IsRead = Term->ReadInto && Size->Is == Formula::Input &&
                          !S.Traced[Size->Inputs[0]].isNamed();
      Break At =
          breakOf(S.Traced, Held, V,
                  IsRead ? S.Traced.formulaOf(Term->ReadInto) : Size, Breaks);
      const std::tuple Order(!IsPossible, Size->Inputs.empty(),
                             !S.Traced.isTraced(*Size), At.Load > LargestGpu,
                             At.Largest.value_or(UINT64_MAX));
      if (!Best || Order < *Best) {
        Best = Order;
        V.Breaks = std::move(At);
        V.Calls = Calls;
      }
    }
  V.Breaks.Load = std::max(V.Breaks.Load, loadOfCopied(V));
  return Best && !std::get<0>(*Best);
}

/// A copy breaks no sooner than its buffer on the GPU is that large.
Number Ranking::loadOfCopied(const DraftFinding &V) {
  const Use &Copy = *V.Main.To;
  if (Copy->For != Purpose::GpuCopy || Copy->Counts != Measure::Bytes)
    return 0;
  Number Least = Huge;
  for (const Touch &T : S.buffers().touchedBy(Copy))
    if (const Use &Made = *T.Of->Allocation;
        Made->For == Purpose::DeviceAlloc && Least > 0)
      Least = std::min(
          Least,
          Made->Counts != Measure::Bytes
              ? 0
              : loadAt(S.Traced, Held, V,
                       growthOf(S.Traced,
                                S.Traced.formulaOf(Made.Size, T.Of->Calls),
                                V.breakingUnits()),
                       Breaks));
  return Least == Huge ? 0 : Least;
}

std::optional<Number> onLargeTensors(const Summaries &Traced,
                                     const Formula &Size) {
  static constexpr Number Elements = 0x1p36L, Leading = 0x1p23L,
                          Inner = 0x1p14L,
                          Strides[] = {0x1p23L, 0x1p16L, 0x1p9L, 1};
  if (!Size.IsBounded ||
      none_of(Size.Inputs, [&](unsigned Each) { return Traced[Each].Shape; }))
    return std::nullopt;
  return Size
      .at([&](unsigned Each) {
        const Quantity *Shape = Traced[Each].Shape;
        return Interval::point(
            Traced[Each].isFixed()                  ? Traced[Each].range().Hi
            : !Shape                                ? Leading
            : Shape->Means == Meaning::ElementCount ? Elements
            : Shape->Means == Meaning::Stride       ? Strides[Shape->Axis]
            : Shape->Axis                           ? Inner
                                                    : Leading);
      })
      .Hi;
}

/// Empty unless the overflow is out of any run's reach.
std::string Ranking::whyLow(const DraftFinding &V, bool IsPossible) {
  const Formula &Size = *V.Breaks.Size;
  const bool HasMain = !S.P.IsLibrary, IsTraced = S.Traced.isTraced(Size);
  if (!V.Quoted->runs() && (HasMain || !S.P.partOf(&V.home()).IsOwn))
    return "no program calls '" + V.Quoted->In->Entry->Name + "'";
  if (Size.Inputs.empty() && Size.IsBounded &&
      (!IsPossible || (HasMain && isSizeCheck(V.Kind))))
    return "no input reaches it";
  // Only code that is out of sight could change these.
  if (HasMain && !IsTraced && !Size.Inputs.empty() &&
      Size.at([&](unsigned Each) {
            return Interval::point(S.Traced[Each].Default.value_or(Huge));
          }).Hi <= V.Most)
    return "no input is seen to reach it";
  if (!IsPossible)
    return "its inputs cannot make it that large";
  // A stride that a loop adds up breaks long before its own limit.
  if (V.IsAddedUp)
    return "";
  if (all_of(V.Of->outermost(), [&](const Quantity *Term) {
        return onLargeTensors(S.Traced,
                              *S.Traced.formulaOf(V.measured(Term), V.Calls))
                   .value_or(Huge) <= V.Most;
      }))
    return "it spans only a side or a stride of a tensor";
  // The parameters of a library's function need not all be large in one call.
  const bool IsOneRun = HasMain || IsTraced;
  if (const ModuleSettings &Given = V.home().Settings;
      V.Breaks.DeviceBytes > Given.gpuBytes() &&
      (IsOneRun || Given.DeviceBytes))
    return "the GPU is full before it breaks";
  // Where no formula shows by how much, more factors on the way to a buffer
  // have to do.
  const bool IsFactor =
      IsTraced && V.Breaks.Load <= 2 * V.breakingUnits() * sizeof(double) &&
      V.Of->Kind == HazardKind::Product && Size.Inputs.size() > 1 &&
      (V.Kind == Check::Index
           ? V.Main.By.Known == Scale::AtLeast && !V.Breaks.Largest
           : any_of(V.Others, [](const Route &R) {
               return R.By.Known == Scale::AtLeast &&
                      isAllocation((*R.To)->For);
             }));
  return IsFactor || (V.Breaks.Load > LargestGpu && IsOneRun)
             ? "it is part of a larger size, which ends the run long before"
             : "";
}

static StringRef arrivalOf(const FormulaSymbol &From) {
  switch (From.Origin) {
  case InputOrigin::Argv:
    return "comes from the command line";
  case InputOrigin::Environment:
    return "comes from the environment";
  case InputOrigin::File:
    return "comes from a file";
  case InputOrigin::Stdin:
    return "comes from standard input";
  case InputOrigin::Parameter:
    return "comes from the library's user";
  default:
    return From.Assumed ? "is assumed to be large" : "is read from text";
  }
}

void Ranking::rankByInputs(DraftFinding &V) {
  const Formula &Size = *V.Breaks.Size;
  const FormulaSymbol &From = S.Traced[*find_if(
      Size.Inputs, [&](unsigned Each) { return S.Traced[Each].IsTraced; })];
  V.Level = Risk::Medium;
  V.Reason =
      (From.isNamed() ? "'" + From.At->name().str() + "' " : "a factor ") +
      arrivalOf(From).str();
  if (!V.Breaks.Largest)
    return;
  const auto Largest = static_cast<Number>(*V.Breaks.Largest);
  if (Size.at([&](unsigned Each) {
            return Interval::point(S.Traced[Each].Default.value_or(0));
          }).Hi *
          NearDefaults >=
      V.Most)
    V.Reason += ", and the defaults are within 1000 times of this";
  else if (all_of(Size.Inputs, [&](unsigned Each) {
             return Largest <=
                    NearFirst * static_cast<Number>(First.lookup(Each));
           }))
    V.Reason += ", and this is its first limit";
  else
    return;
  V.Level = Risk::High;
}

void Ranking::rank(MutableArrayRef<DraftFinding> Drafted) {
  std::vector<DraftFinding *> Reached;
  for (DraftFinding &V : Drafted) {
    if (prove(V)) {
      V.Level = Risk::Certain;
      V.Reason = S.P.isAssumed() ? "the assumed values overflow"
                                 : "the values in the source overflow";
      Certain.insert(V.Of);
      continue;
    }
    const bool IsPossible = findEarliest(V);
    if (V.StaysLow)
      continue;
    if (std::string Why = whyLow(V, IsPossible); !Why.empty()) {
      V.Level = Risk::Low;
      V.Reason = std::move(Why);
    } else if (S.Traced.isTraced(*V.Breaks.Size)) {
      Reached.push_back(&V);
      for (unsigned Each : V.Breaks.Size->Inputs) {
        uint64_t &Least = First.try_emplace(Each, UINT64_MAX).first->second;
        Least = std::min(Least, V.Breaks.Largest.value_or(UINT64_MAX));
      }
    }
  }
  for (DraftFinding *V : Reached)
    rankByInputs(*V);
}

void rank(Solution &S, const Memory &Held,
          MutableArrayRef<DraftFinding> Drafted) {
  Ranking(S, Held).rank(Drafted);
}

} // namespace alloclint
