#include "solve/SmallRuns.h"
#include "solve/ExactRuns.h"
#include "solve/Feeders.h"
#include "solve/Steps.h"

using namespace llvm;

namespace alloclint {

/// In a small run no size is above this, and no side of a grid above that.
static constexpr Number SmallSize = 0x1p28L, SmallGrid = 0x1p16L;
/// The inputs are as large as that allows. These suit buffers of one, two and
/// three sides, of more, and of a power of two.
static constexpr Number SmallInputs[] = {0x1p20L, 0x1p11L, 0x1p7L, 32, 16, 8};
/// Where no buffer in sight tells.
static constexpr Number UsualInput = 64;
/// A size that is divided by at most this is still a size, as a grid's is.
static constexpr Number ModestDivisor = 4096;

static Interval atMost(Interval Range, Number Most) {
  return Range.empty()
             ? Range
             : Interval{std::min(Range.Lo, Most), std::min(Range.Hi, Most)};
}

static bool isConstantAbove(const Quantity *V, Number Least) {
  return V->Origin->Kind == Op::Known && V->Origin->Given.isPoint() &&
         V->Origin->Given.Lo > Least;
}

static bool isTermOf(const Quantity *V, const Quantity *Feeder) {
  if (!is_contained(V->inputs(), Feeder))
    return false;
  if (V->Kind == Op::Div)
    return Feeder == V->Operands[0] && isConstantAbove(V->Operands[1], 0) &&
           !isConstantAbove(V->Operands[1], ModestDivisor);
  if (V->Kind == Op::Sub)
    return Feeder == V->Operands[0];
  return !computesInPlace(V->Kind) ||
         is_contained({Op::Add, Op::Mul, Op::Shl, Op::Convert, Op::Select,
                       Op::Max, Op::Round},
                      V->Kind);
}

/// Whether V may be a product of dimensions. A factor of 2^32 packs a pair.
static bool isSizeProduct(const Quantity *V) {
  if (V->isNarrow())
    return V->isProduct();
  return V->Kind == Op::Mul && none_of(V->Operands, [](const Quantity *Each) {
           return isConstantAbove(Each, INT32_MAX);
         });
}

namespace {
class WithSmallInputs final : public ExactRuns {
public:
  /// Without LimitsSizes, sizes are left as large as the inputs make them.
  WithSmallInputs(const Program &P, const SmallRuns &Sets, bool LimitsSizes,
                  Number Most)
      : ExactRuns(nullptr), P(P), Sizing(Sets.Sizing), Strides(Sets.Strides),
        Terms(LimitsSizes ? &Sets.Terms : nullptr), Most(Most) {}

  std::optional<Interval> valueOf(const InputVariable &Input) const override {
    // A seed may be any number, however small the buffers are.
    const bool IsSmall =
        P.IsLibrary || any_of(Input.Holders, [&](const Quantity *V) {
          return Sizing[V->Id] || (V->In && !V->In->IsReachable);
        });
    return Input.IsSupplied && IsSmall ? std::optional(Interval{0, Most})
                                       : std::nullopt;
  }

  std::optional<Interval> given(const Quantity *V) const override {
    const std::optional<Interval> Range = ExactRuns::given(V);
    if (!Range || !isUnknown(*V))
      return Range;
    // A 64-bit element may be two numbers packed together.
    const bool IsSmall = V->IsMemory ? isTerm(V) && V->isNarrow()
                                     : Sizing[V->Id] ||
                                           (Strides[V->Id] && V->isWide()) ||
                                           V->Means != Meaning::Plain ||
                                           V->Enters == InputOrigin::Hardware;
    return IsSmall
               ? Range->meet({std::max(Range->Lo,
                                       V->Means == Meaning::Length ? -Most : 0),
                              Most})
               : Range;
  }

  Interval settle(const Quantity *V, Interval Range,
                  RangeOf Of) const override {
    if (V->Means == Meaning::BlockIdx || V->Means == Meaning::GridDim)
      Range = atMost(Range, V->Kind == Op::Bound && V->Operands[1]->IsPublicSide
                                ? Most
                                : SmallGrid);
    else if (V->IsPublicSide)
      Range = atMost(Range, std::max(Most, evaluate(*V, Of).Hi));
    else if (isTerm(V) && isSizeProduct(V))
      Range = atMost({std::max(Range.Lo, -SmallSize), Range.Hi}, SmallSize);
    return ExactRuns::settle(V, Range, Of);
  }

private:
  bool isTerm(const Quantity *V) const { return Terms && (*Terms)[V->Id]; }

  const Program &P;
  const BitVector &Sizing, &Strides;
  const BitVector *Terms;
  Number Most;
};
} // namespace

Number SmallRuns::largestSmallInput(const Program &P) const {
  std::vector<const Quantity *> Sizes =
      P.IsLibrary ? std::vector<const Quantity *>() : sinksOf(P, isAllocation);
  auto Ranged = [&](Number Most) {
    return Ranges(P, WithSmallInputs(P, *this, /*LimitsSizes=*/false, Most));
  };
  // A buffer that is large whatever the inputs are says nothing of them.
  Ranges Least = Ranged(std::end(SmallInputs)[-1]);
  erase_if(Sizes,
           [&](const Quantity *Size) { return Least.of(Size).Hi > SmallSize; });
  if (Sizes.empty())
    return UsualInput;
  return *partition_point(drop_end(SmallInputs), [&](Number Most) {
    Ranges Tried = Ranged(Most);
    return any_of(Sizes, [&](const Quantity *Size) {
      return Tried.of(Size).Hi > SmallSize;
    });
  });
}

/// A signed shift may fill its type up to the sign bit, as `byte << 24` does.
/// One that a variable count takes further is an overflow like any other.
static bool mayBeMeant(const Quantity *V, Ranges &Known) {
  if (V->Kind != Op::Shl || !V->Type.Signed)
    return mayWrap(*V);
  return Known.of(V->Operands[1]).isPoint() ||
         Known.uncut(V).Hi <= 2 * V->Type.max() + 1;
}

/// A count that is divided stays a count only on its way to a grid. In `hash /
/// 4096`, a small size says nothing of the hash.
static BitVector findTerms(const Program &P) {
  BitVector Terms = feedersOf(P, sinksOf(P, isGrid), isTermOf);
  Terms |= feedersOf(
      P, sinksOf(P, [](Purpose For) { return For != Purpose::Subscript; }),
      [](const Quantity *V, const Quantity *Feeder) {
        return V->Kind != Op::Div && isTermOf(V, Feeder);
      });
  return Terms;
}

static BitVector findStrides(const Program &P) {
  const BitVector InSubscript = feedersOf(
      P, sinksOf(P, [](Purpose For) { return For == Purpose::Subscript; }),
      isTermOf);
  std::vector<const Quantity *> Products;
  for (unsigned Id : InSubscript.set_bits())
    if (const Quantity &V = P.Quantities[Id];
        V.Kind == Op::Mul && none_of(V.Operands, [](const Quantity *Each) {
          return isConstantAbove(Each, 0);
        }))
      Products.push_back(&V);
  return feedersOf(P, Products, isTermOf);
}

SmallRuns::SmallRuns(const Program &P)
    : Sizing(feedersOf(P, sinksOf(P,
                                  [](Purpose For) {
                                    return isAllocation(For) || isGrid(For);
                                  }))),
      Terms(findTerms(P)), Strides(findStrides(P)),
      Known(P, WithSmallInputs(P, *this, /*LimitsSizes=*/true,
                               largestSmallInput(P))),
      Asked(P.Quantities.size()), Wrapping(P.Quantities.size()) {}

bool SmallRuns::wraps(const Quantity *V) {
  if (!Asked[V->Id]) {
    Asked.set(V->Id);
    Wrapping[V->Id] = isStep(*V) && mayWrap(*V) &&
                      !(Terms[V->Id] && isSizeProduct(V)) && !fits(V, Known) &&
                      mayBeMeant(V, Known);
  }
  return Wrapping[V->Id];
}

} // namespace alloclint
