#include "checks/Proofs.h"

#include "solve/Feeders.h"
#include <cmath>

using namespace llvm;

namespace alloclint {

/// What an input that sizes no buffer is taken to be on a full GPU.
static constexpr Number OtherInput = 1024;
/// `n + 255` and `2 * n` hold up to here.
static constexpr Number HalfOfInt = 0x1p30L - 1;
/// Sizes from which a search starts, if the program is proved at one of them.
static constexpr uint64_t Usual = 256, Small = 8;
static constexpr uint64_t LargestInput = uint64_t{1} << 62;

static std::optional<Interval> assumedValue(const InputVariable &Input) {
  return Input.Assumed ? std::optional(assumedRange(*Input.Assumed))
                       : std::nullopt;
}

namespace {

/// All that sizes a buffer has the one value that fills the GPU.
class FullGpuRuns final : public ExactRuns {
public:
  FullGpuRuns(Solution &S, Number Full)
      : ExactRuns(&S.Small), InSize(feedersOf(S.P, sinksOf(S.P, isAllocation))),
        Full(Full) {}

  std::optional<Interval> valueOf(const InputVariable &Input) const override {
    const bool IsSize =
        any_of(Input.Holders, [&](const Quantity *V) { return InSize[V->Id]; });
    return assumedValue(Input).value_or(
        Interval::point(IsSize ? Full : OtherInput));
  }
  std::optional<Interval> given(const Quantity *V) const override {
    const std::optional<Interval> Range = ExactRuns::given(V);
    return Range && !V->Holds && InSize[V->Id] && !V->IsMemory
               ? Range->meet({0, Full})
               : Range;
  }

private:
  BitVector InSize;
  Number Full;
};

} // namespace

Proofs::Proofs(Solution &S, std::optional<Number> FullAt)
    : Book(S.P, S.Small, S.buffers()), S(S), FullAt(FullAt) {
  if (S.P.IsAssumed)
    Assumed.emplace(S.P, ChosenRuns(S.Small, assumedValue));
  // An assumption may overrule a constant, which AnyRun takes as it is.
  for (const Entry &E : Book.Entries) {
    const bool IsOpen = !Book.isProved(E, assumed());
    if (IsOpen)
      Open.push_back(&E);
    if (IsOpen || Assumed || E.Says == Entry::IsRead)
      Undecided.push_back(&E);
  }
}

std::vector<const InputVariable *>
Proofs::inputsIn(const BitVector &Set) const {
  std::vector<const InputVariable *> Found;
  for (const InputVariable &Input : S.P.Inputs)
    if (Input.IsSupplied && any_of(Input.Holders, [&](const Quantity *V) {
          return Set[V->Id] && (!V->In || V->In->IsReachable);
        }))
      Found.push_back(&Input);
  return Found;
}

bool Proofs::breaksBeforeGpuIsFull(const Entry &E) {
  const Number Full = FullAt.value_or(0);
  if (Full == 0 || isCertain(E))
    return isCertain(E);
  Ranges &Known =
      OnFullGpu ? *OnFullGpu : OnFullGpu.emplace(S.P, FullGpuRuns(S, Full));
  // Any 64-bit number from out of sight may pass 63 bits in the next step.
  if (E.Says == Entry::Fits && E.At->isWide())
    return Book.mustFail(E, Known);
  return !Book.isProved(E, Known);
}

bool Proofs::isRemote() {
  if (S.P.IsAssumed || !FullAt || *FullAt > HalfOfInt)
    return false;
  Ranges Large =
      with([](const InputVariable &) { return Interval::point(HalfOfInt); });
  return all_of(Open, [&](const Entry *E) {
    return !E->TakesWiderType || Book.isProved(*E, Large);
  });
}

/// Goes down from entry to entry. The ranges of one entry are cheap, so its own
/// limit is found by bisection, and only there are all the others asked.
Proofs::FirstLimit Proofs::search(std::vector<const InputVariable *> Inputs,
                                  std::optional<uint64_t> Likely) {
  const DenseSet<const InputVariable *> Chosen(Inputs.begin(), Inputs.end());
  auto OpenAt = [&](uint64_t Size, ArrayRef<const Entry *> Entries) {
    Ranges Known = with([&](const InputVariable &Input) {
      return Chosen.contains(&Input)
                 ? Interval::point(static_cast<Number>(Size))
                 : assumedValue(Input);
    });
    const auto *Found = find_if(
        Entries, [&](const Entry *E) { return !Book.isProved(*E, Known); });
    return Found == Entries.end() ? nullptr : *Found;
  };
  uint64_t Works = 0, Fails = LargestInput;
  const Entry *Breaks = nullptr;
  for (uint64_t Size : {Likely.value_or(Usual), Usual, Small}) {
    if (Works || Size >= Fails)
      continue;
    const Entry *Failing =
        Breaks && OpenAt(Size, Breaks) ? Breaks : OpenAt(Size, Undecided);
    (Failing ? Fails : Works) = Size;
    Breaks = Failing ? Failing : Breaks;
  }
  if (Works && !Breaks)
    Breaks = OpenAt(Fails = Works + 1, Undecided);
  if (Works && !Breaks)
    Breaks = OpenAt(Fails = LargestInput, Undecided);
  while (Works && Breaks && Fails - Works > 1) {
    uint64_t Holds = Works;
    while (Fails - Holds > 1) {
      const uint64_t Middle =
          Fails / 4 > Holds ? static_cast<uint64_t>(
                                  std::sqrt(static_cast<Number>(Holds) * Fails))
                            : Holds + (Fails - Holds) / 2;
      (OpenAt(Middle, Breaks) ? Fails : Holds) = Middle;
    }
    const Entry *Earlier = Holds == Works ? nullptr : OpenAt(Holds, Undecided);
    (Earlier ? Fails : Works) = Holds;
    Breaks = Earlier ? Earlier : Breaks;
  }
  return {std::move(Inputs), Works, Breaks};
}

Proofs::FirstLimit Proofs::findFirstLimit(std::optional<uint64_t> Likely) {
  // An input that sizes nothing is left free, if the proof can do with that.
  const auto Sizing = inputsIn(S.Small.Sizing),
             All = inputsIn(BitVector(S.P.Quantities.size(), true));
  // A library's functions have no one size in common.
  if (Sizing.empty() || S.P.IsLibrary)
    return {};
  FirstLimit First = search(Sizing, Likely);
  return First.Largest || All == Sizing ? First : search(All, Likely);
}

} // namespace alloclint
