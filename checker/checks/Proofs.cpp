#include "checks/Proofs.h"

#include "solve/Arithmetic.h"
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
/// How many boxes one entry may try, under an assumption on a product.
static constexpr unsigned MaxBoxes = 1 << 13;
/// A constant that is this many times below the largest is no side of its
/// shape.
static constexpr Number SideRatio = 16;
static constexpr uint64_t LargestInput = uint64_t{1} << 62;

static std::optional<Interval> assumedValue(const InputVariable &Input) {
  return Input.Assumed;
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
    if (Input.IsSizeConstant)
      return Input.Assumed;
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

/// Whether some factor of an assumed product is too large to be read. The run
/// then fails before any step.
bool Proofs::isUnreadable(Ranges &Known) const {
  return any_of(S.P.Products, [&](const AssumedProduct &Product) {
    return any_of(Product.Factors, [&](const InputVariable *Each) {
      return Each->Reader &&
             Known.scenario().valueOf(*Each).value_or(Interval::point(0)).Lo >
                 Each->Reader->Type.max();
    });
  });
}

Proofs::Proofs(Solution &S, std::optional<Number> FullAt)
    : Book(S.P, S.Small, S.AnyRun, S.buffers()), S(S), FullAt(FullAt) {
  if (S.P.isAssumed())
    Assumed.emplace(S.P, ChosenRuns(S.Small, assumedValue));
  // AnyRun takes a constant as it is, though it may be assumed or edited.
  const bool ChoosesConstants =
      Assumed ||
      any_of(S.P.Inputs, std::mem_fn(&InputVariable::IsSizeConstant));
  for (const Entry &E : Book.Entries) {
    const bool IsOpen =
        !holdsAsAssumed([&](Ranges &Known) { return Book.isProved(E, Known); });
    if (IsOpen)
      Open.push_back(&E);
    if (IsOpen && holdsAsAssumed([&](Ranges &Known) {
          return Book.mustFail(E, Known, /*InAnyThread=*/S.P.isAssumed()) ||
                 (E.Says == Entry::Fits && &Known != &assumed() &&
                  isUnreadable(Known));
        }))
      Certain.insert(&E);
    if (IsOpen || ChoosesConstants || E.Says == Entry::IsRead ||
        E.Says == Entry::Passes)
      Undecided.push_back(&E);
  }
}

/// Ranges know nothing of `rows*cols<=1e9`. So the shapes that it allows are
/// covered with boxes, each of which is halved until its ranges decide.
bool Proofs::holdsIn(Box Sides, function_ref<bool(Ranges &)> Holds,
                     unsigned &Budget) const {
  const InputVariable *Widest = nullptr;
  for (const AssumedProduct &Product : S.P.Products)
    for (const InputVariable *Own : Product.Factors) {
      Interval Others = Interval::point(1);
      for (const InputVariable *Each : Product.Factors)
        Others = Each == Own ? Others : compute(Op::Mul, Others, Sides[Each]);
      const Interval Side = Sides[Own] =
          Sides[Own].meet({std::ceil(Product.Range.Lo / Others.Hi),
                           std::floor(Product.Range.Hi / Others.Lo)});
      if (Side.empty() || Side.Lo < 1)
        return Side.empty();
      if (!Widest || Side.Hi / Side.Lo > Sides[Widest].Hi / Sides[Widest].Lo)
        Widest = Own;
    }
  Ranges Known = with([&](const InputVariable &Input) {
    return Sides.contains(&Input) ? Sides[&Input] : Input.Assumed;
  });
  if (Holds(Known))
    return true;
  const Interval Whole = Sides[Widest];
  if (Whole.isPoint() || !Budget)
    return false;
  --Budget;
  const Number Middle = std::floor(std::sqrt(Whole.Lo * Whole.Hi));
  return all_of(
      std::array<Interval, 2>{{{Whole.Lo, Middle}, {Middle + 1, Whole.Hi}}},
      [&](Interval Half) {
        Sides[Widest] = Half;
        return holdsIn(Sides, Holds, Budget);
      });
}

bool Proofs::holdsAsAssumed(function_ref<bool(Ranges &)> Holds) {
  if (Holds(assumed()))
    return true;
  Box Sides;
  for (const AssumedProduct &Product : S.P.Products)
    for (const InputVariable *Each : Product.Factors)
      Sides[Each] =
          Each->Assumed.value_or(Interval{1, Huge}).meet({0, 0x1p64L});
  const unsigned Given = std::min(MaxBoxes, BoxesLeft);
  unsigned Budget = Given;
  const bool Result =
      !Sides.empty() && Budget && holdsIn(std::move(Sides), Holds, Budget);
  BoxesLeft -= Given - Budget;
  return Result;
}

/// The constants that are the sides of the largest shape. A block's size is
/// none.
std::vector<const InputVariable *> Proofs::sizeConstants() {
  std::vector<const Quantity *> Blocks;
  for (const Entry &E : Book.Entries)
    if (E.Sides.size() == 3)
      append_range(Blocks, E.Sides);
  const BitVector InBlock =
      feedersOf(S.P, Blocks, [](const Quantity *V, const Quantity *Feeder) {
        return isOperandOf(V, Feeder) && V->Kind != Op::Min &&
               V->Kind != Op::Select;
      });
  auto ValueOf = [&](const InputVariable &Input) -> Number {
    Number Most = 0;
    for (const Quantity *V : Input.Holders) {
      if (InBlock[V->Id] || !Input.IsSizeConstant || Input.Assumed)
        return 0;
      Most = S.Small.Terms[V->Id] ? std::max(Most, S.AnyRun.of(V).Hi) : Most;
    }
    return Most;
  };
  Number Largest = 0;
  for (const InputVariable &Input : S.P.Inputs)
    Largest = std::max(Largest, ValueOf(Input));
  std::vector<const InputVariable *> Found;
  for (const InputVariable &Input : S.P.Inputs)
    if (const Number Own = ValueOf(Input);
        Own > 1 && Own * SideRatio >= Largest)
      Found.push_back(&Input);
  return Found;
}

std::vector<const InputVariable *>
Proofs::inputsIn(const BitVector &Set) const {
  std::vector<const InputVariable *> Found;
  for (const InputVariable &Input : S.P.Inputs)
    if (Input.IsSupplied && (!Input.Assumed || Input.Assumed->Hi == Huge) &&
        any_of(Input.Holders,
               [&](const Quantity *V) { return Set[V->Id] && V->runs(); }))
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
  if (S.P.isAssumed() || !FullAt || *FullAt > HalfOfInt)
    return false;
  Ranges Large = with([](const InputVariable &Input) {
    return Input.IsSupplied ? std::optional(Interval::point(HalfOfInt))
                            : std::nullopt;
  });
  // Behind a guard that refuses such a size, anything would be proved.
  return all_of(Undecided, [&](const Entry *E) {
    return (E->Says != Entry::Passes &&
            !(E->TakesWiderType && binary_search(Open, E))) ||
           Book.isProved(*E, Large);
  });
}

/// Goes down from entry to entry. The ranges of one entry are cheap, so its own
/// limit is found by bisection, and only there are all the others asked.
Proofs::FirstLimit Proofs::search(std::vector<const InputVariable *> Inputs,
                                  std::optional<uint64_t> Likely) {
  const DenseSet<const InputVariable *> Chosen(Inputs.begin(), Inputs.end());
  auto At = [&](uint64_t Size) {
    return with([&, Size](const InputVariable &Input) {
      return Chosen.contains(&Input)
                 ? Interval::point(static_cast<Number>(Size))
                 : Input.Assumed;
    });
  };
  auto OpenAt = [&](uint64_t Size, ArrayRef<const Entry *> Entries) {
    Ranges Known = At(Size);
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
  Ranges Next = At(Fails);
  const auto Failing =
      Works && Breaks
          ? find_if(Undecided,
                    [&](const Entry *E) {
                      return !Book.isProved(*E, Next) &&
                             Book.mustFail(*E, Next, /*InAnyThread=*/true);
                    })
          : Undecided.end();
  return {std::move(Inputs), Works,
          Failing == Undecided.end() ? Breaks : *Failing,
          Failing != Undecided.end()};
}

Proofs::FirstLimit Proofs::findFirstLimit(std::optional<uint64_t> Likely) {
  // A library's functions have no one size in common, and a program with no GPU
  // code is not asked about.
  if (S.P.IsLibrary || none_of(S.P.Parts, [](const Program::Part &Each) {
        return Each.Data->UsesGpu;
      }))
    return {};
  // An input that sizes nothing is left free, if the proof can do with that.
  std::vector<const InputVariable *> Sizing = sizeConstants(), All = Sizing;
  append_range(Sizing, inputsIn(S.Small.Sizing));
  append_range(All, inputsIn(BitVector(S.P.Quantities.size(), true)));
  if (Sizing.empty())
    return {};
  FirstLimit First = search(Sizing, Likely);
  return First.Largest || All == Sizing ? First : search(All, Likely);
}

} // namespace alloclint
