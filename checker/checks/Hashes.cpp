#include "checks/Hashes.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include <cmath>

using namespace llvm;

namespace alloclint {

/// How many values before or after a hazard are looked at.
static constexpr size_t MaxLook = 128;
/// An odd factor this large is no stride: FNV's prime is just above it.
static constexpr Number LeastMultiplier = 1 << 24;

using Values = SmallSetVector<const Quantity *, 16>;

Hashes::Hashes(Solution &S) : S(S) {
  for (const Use &U : S.P.Uses)
    Sinks.insert(U.Size);
  for (const Quantity &V : S.P.Quantities)
    if (V.Kind == Op::Shr && V.isWide() &&
        S.AsWritten.of(V.Operands[1]).Lo >= 32)
      Halved.insert(V.Operands[0]->Origin);
}

/// Whether V is like `x * 2654435761u` or `x ^ x << 13`.
static bool scrambles(const Quantity *V, Ranges &Known) {
  if (V->Kind == Op::Mul)
    return any_of(V->Operands, [&](const Quantity *Factor) {
      const Interval Range = Known.of(Factor);
      return Range.isPoint() && Range.Lo > LeastMultiplier &&
             std::fmod(Range.Lo, 2) == 1;
    });
  if (V->Kind != Op::Or && V->Kind != Op::Xor)
    return false;
  const Quantity *Shifted = V->Operands[1]->Origin;
  return Shifted->Kind == Op::Shl &&
         Shifted->Operands[0]->Origin == V->Operands[0]->Origin;
}

/// Whether V keeps only a remainder or the low bits of this operand.
bool Hashes::reduces(const Quantity *V, unsigned Operand) {
  if (V->Kind != Op::And)
    return V->Kind == Op::Rem && Operand == 0;
  // `n & ~255` rounds, and keeps the high bits.
  const Quantity *Mask = V->Operands[1 - Operand];
  const Interval Range = S.AsWritten.of(Mask);
  return Range.isPoint()
             ? Range.Lo >= 0 && std::fmod(Range.Lo, 2) == 1
             : Mask->Origin->Kind != Op::Not && Mask->Origin->Kind != Op::Neg;
}

bool Hashes::isScrambled(const Hazard &At) {
  // Signed arithmetic must not wrap, whatever it is for.
  if (At.Kind != HazardKind::Conversion && At.Primary->Type.Signed)
    return false;
  Values Seen(At.Steps.begin(), At.Steps.end());
  for (size_t Next = 0; Next < std::min(Seen.size(), MaxLook); ++Next) {
    const Quantity *V = Seen[Next];
    if (scrambles(V, S.AsWritten))
      return true;
    // `hash % rows` is a row again, but `state % 2^63` is still a state.
    const bool IsIndex = V->Kind == Op::Bound || V->Type.Floating ||
                         S.AsWritten.of(V).Hi < INT32_MAX ||
                         (V->Operands.size() == 2 && reduces(V, 0) &&
                          !S.AsWritten.of(V->Operands[1]).isPoint());
    // A parameter or a member may hold a hash here and a count there.
    if (IsIndex || V->Shared || V->Parameter != NoIndex)
      continue;
    const ArrayRef<const Quantity *> Inputs = V->inputs().take_front(MaxLook);
    Seen.insert(Inputs.begin(), Inputs.end());
  }
  return false;
}

/// Whether the hazard cuts a word that holds two numbers: it was just put
/// together, or its upper half is read too.
bool Hashes::isUnpacked(const Hazard &At) {
  if (At.Kind != HazardKind::Conversion)
    return false;
  Values Seen;
  Seen.insert(At.Primary->Operands[0]);
  for (size_t Next = 0; Next < std::min(Seen.size(), MaxLook); ++Next) {
    const Quantity *V = Seen[Next];
    if (!V->isWide())
      continue;
    if (Halved.contains(V->Origin) || V->Kind == Op::Or ||
        (V->Kind == Op::Add && V->Operands[0]->Origin->Kind == Op::Shl))
      return true;
    if (!computesInPlace(V->Kind) || V->Kind == Op::Select ||
        V->Kind == Op::Convert || V->Kind == Op::Shr)
      for (const Quantity *Input : V->inputs().take_front(MaxLook))
        Seen.insert(Input);
  }
  return false;
}

/// In `cells[i / w * pitch + i % w]`, the quotient shows that i is no hash.
Hashes::Fate Hashes::fateOf(const Hazard &At) {
  Values Seen;
  Seen.insert(At.Primary);
  bool IsReduced = false;
  for (size_t Next = 0; Next < Seen.size(); ++Next) {
    if (Next == MaxLook || Sinks.contains(Seen[Next]))
      return Fate::Whole;
    for (Dataflow::User By : S.Values.users(Seen[Next]))
      if (reduces(By.Of, By.Operand))
        IsReduced = true;
      else if (S.Net.contains(By.Of))
        Seen.insert(By.Of);
  }
  if (!IsReduced)
    return Fate::Whole;
  return any_of(Seen,
                [](const Quantity *V) {
                  return V->Kind == Op::Or || V->Kind == Op::Xor;
                })
             ? Fate::MixedAndReduced
             : Fate::Reduced;
}

bool Hashes::isHashedIndex(const Hazard &At) {
  if (At.Kind == HazardKind::Counter)
    return false;
  const Fate Used = fateOf(At);
  return isScrambled(At) || isUnpacked(At) || Used == Fate::MixedAndReduced ||
         (Used == Fate::Reduced && any_of(At.Steps, [&](const Quantity *V) {
            return S.Small.wraps(V);
          }));
}

bool Hashes::isHashedSize(const Hazard &At) {
  return isScrambled(At) && fateOf(At) != Fate::Whole;
}

} // namespace alloclint
