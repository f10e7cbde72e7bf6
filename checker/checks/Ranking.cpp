#include "checks/Ranking.h"
#include "checks/Messages.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace alloclint {

/// 2^31 floats take 8 GiB. This many times that ends a run on any one GPU.
static constexpr Number MuchLarger = 32;
/// What a dimension with no default is taken to be, beside one that is large.
static constexpr Number UsualSide = 1024;
/// An input does not matter if this much of a size is left without it.
static constexpr Number NearlyAll = 0.9;
/// "Near" is this many times the defaults, or this much past the first limit.
static constexpr Number NearDefaults = 1000, NearFirst = 1.25;

static constexpr const char *PartOfLarger =
    "it is part of a larger size, which ends the run long before";

/// The largest n for which F is at most Most when every input is n.
static std::optional<uint64_t> largestEqual(const Formula &F, Number Most) {
  auto Breaks = [&](uint64_t N) {
    return F.at([&](unsigned) {
              return Interval::point(static_cast<Number>(N));
            }).Hi > Most;
  };
  if (!F.IsBounded || F.Inputs.empty() || Breaks(1))
    return std::nullopt;
  uint64_t Works = 1, Fails = 2;
  for (; !Breaks(Fails); Works = std::exchange(Fails, Fails * 2))
    if (Fails > uint64_t{1} << 61)
      return std::nullopt;
  while (Fails - Works > 1) {
    uint64_t Middle = Works + (Fails - Works) / 2;
    (Breaks(Middle) ? Fails : Works) = Middle;
  }
  return Works;
}

const Formula *Ranking::formulaOf(Inputs &Traced, const Verdict &V,
                                  const CallChain &Calls) {
  const Formula *Size = Traced.formulaOf(
      V.Of->Kind == HazardKind::Counter ? V.Of->Measured : V.Quoted, Calls);
  auto IsUnnamed = [&](const Formula *F) {
    return F->Is == Formula::Input && !Traced[F->Inputs[0]].Name;
  };
  if (V.Of->Kind != HazardKind::Conversion && V.Of->Kind != HazardKind::Parse)
    return Size;
  // In `*out = strtol(...)`, the number gets its name only from the caller.
  std::vector<const Network::Edge *> Edges;
  if (IsUnnamed(Size))
    S.Paths.path(V.Quoted, (*V.Main.To)->For, Edges);
  for (const Network::Edge *E : Edges) {
    if (E->By.Known != Scale::Exact || E->By.Factor != 1)
      break;
    const Formula *Later = Traced.formulaOf(E->To);
    // An `int` further on is no name for the 64-bit number that was cut.
    if (Later->Is != Formula::Input || IsUnnamed(Later) ||
        (V.Of->Kind == HazardKind::Conversion &&
         Traced.rangeOf(*Later).Hi <= V.Most))
      continue;
    if (E->To->In != V.Quoted->In || E->To->Shared)
      return Later;
    Size = Later;
  }
  return Size;
}

Ranking::Break Ranking::breakOf(Inputs &Traced, const Verdict &V,
                                const CallChain &Calls) {
  Break At = {formulaOf(Traced, V, Calls)};
  auto [Entry, IsNew] = Solved.try_emplace({At.Size, V.Most});
  if (IsNew)
    Entry->second = largestEqual(*At.Size, V.Most);
  At.Largest = Entry->second;
  At.IsPossible =
      V.Of->Kind == HazardKind::Parse || Traced.rangeOf(*At.Size).Hi > V.Most;
  At.IsTraced = any_of(At.Size->Inputs, [&](unsigned Input) {
    return Traced[Input].isTraced();
  });
  return At;
}

/// One call that must overflow is enough, whatever the others pass.
bool Ranking::prove(Verdict &V, ArrayRef<CallChain> Chains) {
  if (V.Quoted->HasOpenType)
    return false;
  auto Proves = [&](const Quantity *Hazard, Interval Range,
                    const CallChain &Calls) {
    bool IsOwn = Hazard == V.Of->Primary;
    if (Range.empty() || Range.Lo <= (IsOwn ? V.Most : Hazard->Type.max()))
      return false;
    V.Quoted = Hazard;
    V.Proven = Range;
    V.Calls = Calls;
    return true;
  };
  // An index must overflow if its last thread or round does.
  bool TakesAll = V.Kind == Check::Index && !V.StaysLow;
  auto Hazards = V.Of->outermost();
  for (const Quantity *Hazard : reverse(Hazards)) {
    const Quantity *Measured =
        V.Of->Kind == HazardKind::Counter ? V.Of->Measured : Hazard;
    if (Proves(Hazard, S.AsWritten.ideal(Measured), {}))
      return true;
    for (const CallChain &Calls : Chains) {
      const Formula &Size = *S.Traced.formulaOf(Measured, Calls);
      Interval Range = S.Traced.rangeOf(Size);
      // Among constants, a choice of two cannot be told from a thread's range.
      if (TakesAll && Size.IsBounded && !Size.IsSingle && Range.Hi > V.Most &&
          (!Size.Inputs.empty() || Certain.contains(V.SizedBy)) &&
          all_of(Size.Inputs, [&](unsigned Input) {
            return S.Traced[Input].range().isPoint();
          }))
        Range = {V.Most + 1, Huge};
      if (Proves(Hazard, Range, Calls))
        return true;
    }
  }
  return false;
}

Ranking::Break Ranking::earliest(Verdict &V, ArrayRef<CallChain> Chains) {
  auto Order = [](const Break &At) {
    return std::tuple(!At.IsPossible, At.Size->Inputs.empty(), !At.IsTraced,
                      At.Largest.value_or(UINT64_MAX));
  };
  Break Best;
  for (const CallChain &Calls : Chains)
    if (Break At = breakOf(S.Traced, V, Calls);
        !Best.Size || Order(At) < Order(Best)) {
      Best = At;
      V.Calls = Calls;
    }
  return Best;
}

Memory &Ranking::memory(Inputs &Traced) {
  return Memories.try_emplace(&Traced, S, Traced).first->second;
}

/// Any input that is not the limit's own is as small as it can be.
Number Ranking::deviceBytes(Inputs &Traced, const Verdict &V, const Break &At) {
  if (!At.Largest)
    return 0;
  auto Breaking = static_cast<Number>(*At.Largest + 1);
  return memory(Traced).onDeviceWith(V.Buffers, [&](unsigned Input) {
    const InputSource &Other = Traced[Input];
    bool IsFixed = Other.Origin == InputOrigin::Constant && !Other.Assumed;
    return Interval::point(is_contained(At.Size->Inputs, Input) ? Breaking
                           : IsFixed ? Other.Default.value_or(1)
                                     : std::max<Number>(Other.range().Lo, 1));
  });
}

static bool isFactorOfLarger(const Verdict &V) {
  if (V.Kind == Check::Index)
    return V.Main.By.Known == Scale::AtLeast;
  return V.Of->Kind == HazardKind::Product &&
         any_of(V.Others, [](const Route &R) {
           return R.By.Known == Scale::AtLeast && isAllocation((*R.To)->For);
         });
}

/// What an input with no default is taken to be while V breaks. A low index is
/// not fixed, so a volume such as `n * C * H * W` is not excused by a guess at
/// the sides of another buffer than its own.
Number Ranking::guessFor(unsigned Input, const Verdict &V,
                         const Formula &Size) {
  const bool IsUnrelated =
      !isSizeCheck(V.Kind) && !V.Buffers.empty() && Size.Inputs.size() >= 3 &&
      !is_contained(Size.Inputs, Input) &&
      !is_contained(memory(S.Traced).inputsOf(V.Buffers[0]), Input);
  return IsUnrelated ? 1 : UsualSide;
}

/// Empty unless the overflow is out of any run's reach.
std::string Ranking::whyLow(const Verdict &V, const Break &At) {
  const Procedure *In = V.Quoted->In;
  bool HasMain = !S.P.IsLibrary;
  if (In && !In->IsReachable && (HasMain || !S.P.partOf(&V.home()).IsOwn))
    return "no program calls '" + In->Entry->Name + "'";
  if (At.Size->Inputs.empty() && At.Size->IsBounded &&
      (!At.IsPossible || (HasMain && isSizeCheck(V.Kind))))
    return "no input reaches it";
  // Only code that is out of sight could change these.
  if (HasMain && !At.IsTraced && !At.Size->Inputs.empty() &&
      all_of(At.Size->Inputs,
             [&](unsigned Input) { return S.Traced[Input].Default; }) &&
      At.Size->at([&](unsigned Input) {
               return Interval::point(S.Traced[Input].Default.value_or(0));
             })
              .Hi <= V.Most)
    return "no input is seen to reach it";
  if (!At.IsPossible)
    return "its inputs cannot make it that large";
  if (V.IsAddedUp)
    return "";
  // With no formula to compare, being a factor of another size has to do.
  if (!At.Largest)
    return At.IsTraced && isFactorOfLarger(V) ? PartOfLarger : "";
  uint64_t Device = V.home().Settings.DeviceBytes;
  if (Device && deviceBytes(S.Traced, V, At) > static_cast<Number>(Device))
    return "the GPU is full before it breaks";
  if (!At.IsTraced && S.P.IsLibrary)
    return "";

  // In `i * n + pad` it is n that gets large, so the padding is taken as usual.
  auto Breaking = static_cast<Number>(*At.Largest + 1);
  SmallVector<unsigned, 4> Large = At.Size->Inputs;
  auto Assigned = [&](unsigned Input) {
    const InputSource &Other = S.Traced[Input];
    if (is_contained(Large, Input))
      return Interval::point(Breaking);
    return Interval::point(
        Other.Assumed ? Other.range().Hi
                      : Other.Default.value_or(guessFor(Input, V, *At.Size)));
  };
  for (unsigned Input : At.Size->Inputs) {
    SmallVector<unsigned, 4> Before = Large;
    erase(Large, Input);
    // Where four sides break at 216 each, three sides of 1024 make the index's
    // own buffer look far larger than the index.
    const bool Inflates =
        !isSizeCheck(V.Kind) && Assigned(Input).Hi >= Breaking;
    if (Large.empty() || Inflates ||
        At.Size->at(Assigned).Hi <= V.Most * NearlyAll)
      Large = Before;
  }
  Number Larger = memory(S.Traced).largestWith(Large, Assigned);
  // The guesses may have taken an index far past its own limit too.
  const Number Own = isSizeCheck(V.Kind) ? 0 : At.Size->at(Assigned).Hi;
  return Larger >= MuchLarger * std::max<Number>({V.Most, INT32_MAX, Own})
             ? PartOfLarger
             : "";
}

static StringRef arrivalOf(const InputSource &From) {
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

void Ranking::rankByInputs(Verdict &V, const Break &At,
                           const DenseMap<unsigned, uint64_t> &First) {
  const InputSource &From =
      S.Traced[*find_if(At.Size->Inputs, [&](unsigned Input) {
        return S.Traced[Input].isTraced();
      })];
  V.Level = Risk::Medium;
  V.Reason = (From.Name ? "'" + From.Name->plain().str() + "' " : "a factor ") +
             arrivalOf(From).str();
  if (!At.Largest)
    return;
  auto Largest = static_cast<Number>(*At.Largest);
  auto IsFirst = [&](unsigned Input) {
    return Largest <= NearFirst * static_cast<Number>(First.lookup(Input));
  };
  auto DefaultOf = [&](unsigned Input) {
    return Interval::point(S.Traced[Input].Default.value_or(0));
  };
  if (At.Size->at(DefaultOf).Hi * NearDefaults >= V.Most)
    V.Reason += ", and the defaults are within 1000 times of this";
  else if (all_of(At.Size->Inputs, IsFirst))
    V.Reason += ", and this is its first limit";
  else
    return;
  V.Level = Risk::High;
}

void Ranking::rank(MutableArrayRef<Verdict> Verdicts) {
  std::vector<std::pair<Verdict *, Break>> Reached;
  DenseMap<unsigned, uint64_t> First;
  for (Verdict &V : Verdicts) {
    std::vector<CallChain> Chains = S.Traced.chainsOf(V.Of->Measured);
    if (!V.IsHash && prove(V, Chains)) {
      V.Level = Risk::Certain;
      Certain.insert(V.Of);
      V.Reason = S.P.IsAssumed ? "the assumed values overflow"
                               : "the values in the source overflow";
      continue;
    }
    Break At = earliest(V, Chains);
    if (V.StaysLow)
      continue;
    std::string Why = whyLow(V, At);
    // In `y * w + c * w * h`, the first term is part of the second.
    if (Why == PartOfLarger && V.Kind == Check::Index)
      for (const Quantity *Term : V.Of->outermost()) {
        Verdict Other = V;
        Other.Quoted = Term;
        if (const Break Its = breakOf(S.Traced, Other, V.Calls);
            Its.Largest && Its.Largest < At.Largest &&
            whyLow(Other, Its).empty())
          Why.clear();
      }
    if (!Why.empty()) {
      V.Level = Risk::Low;
      V.Reason = std::move(Why);
    } else if (At.IsTraced) {
      Reached.emplace_back(&V, At);
      for (unsigned Input : At.Size->Inputs) {
        uint64_t &Least = First.try_emplace(Input, UINT64_MAX).first->second;
        Least = std::min(Least, At.Largest.value_or(UINT64_MAX));
      }
    }
  }
  for (auto &[V, At] : Reached)
    rankByInputs(*V, At, First);
}

} // namespace alloclint
