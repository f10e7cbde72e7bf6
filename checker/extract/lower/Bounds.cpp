#include "extract/lower/Bounds.h"
#include "support/Stack.h"
#include <cmath>

using namespace clang;

namespace alloclint {

static bool isConstant(const Value *V) {
  return V->Origin->Kind == Op::Known && V->Origin->Given.isPoint();
}

/// What `Whole <= Limit` proves of one operand of Whole: its limit, or null.
static Value *shareOf(const Value *Whole, unsigned Side, Value *Limit,
                      ValueGraph &P) {
  if (Whole->Kind == Op::Max || Whole->Kind == Op::Abs)
    return Limit;
  if (Whole->Kind != Op::Add && Whole->Kind != Op::Mul)
    return nullptr;
  Value *Other = Whole->Operands[1 - Side];
  // Two large unsigned numbers may wrap to a small sum.
  if (Whole->Kind == Op::Add && !Whole->Type.Signed && P.isNarrow(Whole) &&
      !isConstant(Other))
    return nullptr;
  // Whether Other is negative shows only after linking.
  Value *Share = Whole->Kind == Op::Mul
                     ? P.make(Op::Div, Limit->Type, nullptr, {Limit, Other})
                     : P.make(Op::Sub, {}, nullptr, {Limit, Other});
  Share->IsShare = true;
  return Share;
}

void Bounds::assume(Value *Subject, Relation How, Value *Limit, bool IsShare) {
  // `n != m` says something only if m is one number.
  if (How == Relation::NotEqual && !isConstant(Limit))
    return;
  Subject = unwidened(Subject);
  if (Subject->Accessed) {
    Value *Bounded =
        P.make(Op::Bound, Subject->Type, nullptr, {Subject, Limit});
    Bounded->Compared = How;
    Bounded->IsShare = IsShare;
    Known.refine(Subject->Accessed, Bounded);
  }
  if (!limitsAbove(How) || !limitProduct(Subject, Limit, How == Relation::Less))
    return;
  for (unsigned Side = 0; Side < Subject->Operands.size(); ++Side)
    if (Value *Share = shareOf(Subject, Side, Limit, P))
      withStack([&] {
        assume(Subject->Operands[Side], Relation::AtMost, Share,
               /*IsShare=*/true);
      });
}

static constexpr size_t MaxGuardedFactors = 8, MaxReorderedFactors = 4;

namespace {
struct Product {
  /// Leftmost first.
  std::vector<unsigned> Factors;
  Number Constant = 1;

  void multiply(const Value *V, Facts &Known, unsigned Depth = 0) {
    const Value *Origin = V->Origin;
    if (Origin->Kind == Op::Mul && Depth < MaxGuardedFactors &&
        Factors.size() <= MaxGuardedFactors)
      for (const Value *Operand : Origin->Operands)
        multiply(Operand, Known, Depth + 1);
    else if (Origin->Kind == Op::Known && Origin->Given.isPoint())
      Constant *= Origin->Given.Lo;
    else
      Factors.push_back(Known.factor(V));
  }
};
} // namespace

/// The most that V can be if it is made of constants, or else Huge.
static Number constantLimit(const Value *V, unsigned Depth = 0) {
  V = V->Origin;
  if (V->Kind == Op::Known)
    return V->Given.isPoint() ? V->Given.Hi : Huge;
  // A Select with one operand is at the head of a loop that is still being
  // read, and gets another.
  if (V->Kind != Op::Select || V->Operands.size() < 2 ||
      Depth == MaxGuardedFactors)
    return Huge;
  Number Most = -Huge;
  for (const Value *Operand : V->Operands)
    Most = std::max(Most, constantLimit(Operand, Depth + 1));
  return Most;
}

/// Whether V was computed without any step that could itself have wrapped.
static bool isExact(const Value *V, const ValueGraph &P, unsigned Depth = 0) {
  V = V->Origin;
  if (V->Kind != Op::Mul)
    return true;
  bool Fits =
      !P.isNarrow(V) || (V->Limit && constantLimit(V->Limit) <= V->Type.max());
  return Fits && Depth < MaxGuardedFactors &&
         llvm::all_of(
             V->Operands,
             [&](const Value *Operand) {
               return isExact(Operand, P, Depth + 1);
             });
}

/// Limit times or over a positive constant, folded where that can be done.
static Value *scaled(Value *Limit, Op Kind, Number By, ValueGraph &P) {
  if (By == 1)
    return Limit;
  Number Most = constantLimit(Limit);
  if (Most == Huge)
    return P.make(Kind, {}, nullptr, {Limit, P.constant(By)});
  return P.constant(Kind == Op::Mul ? Most * By : std::floor(Most / By));
}

bool Bounds::limitProduct(const Value *Subject, Value *Limit, bool IsStrict) {
  if (!isExact(Subject, P))
    return false;
  if (Subject->Type.isInteger() && constantLimit(Limit) <= IsStrict)
    Known.setZero(Subject);

  Product Guarded;
  Guarded.multiply(Subject, Known);
  Value *Whole = Limit;
  for (unsigned Steps = 0;
       Steps < MaxGuardedFactors &&
       Guarded.Factors.size() < MaxGuardedFactors &&
       Whole->Origin->Kind == Op::Div && isExact(Whole->Origin->Operands[1], P);
       ++Steps, Whole = Whole->Origin->Operands[0])
    Guarded.multiply(Whole->Origin->Operands[1], Known);
  // In `n <= 64`, assume() has bounded n already. In `2 <= 64 / n`, it has not.
  size_t Fewest = Whole == Limit ? 2 : 1;
  if (Guarded.Constant <= 0 || Guarded.Factors.size() < Fewest)
    return true;
  Whole = scaled(Whole, Op::Div, Guarded.Constant, P);
  // A limit on `a * b * c` is one on `a * b` and `a * c` too. With many factors
  // there are too many subsets, and only the leading ones are taken.
  size_t Count = Guarded.Factors.size();
  for (unsigned Chosen = 1; Chosen < 1U << Count;
       Chosen = Count <= MaxReorderedFactors ? Chosen + 1 : Chosen * 2 + 1) {
    std::vector<unsigned> Step;
    for (auto [Index, Factor] : llvm::enumerate(Guarded.Factors))
      if (Chosen >> Index & 1)
        Step.push_back(Factor);
    if (Step.size() >= Fewest)
      Known.set(Known.product(std::move(Step), true), Whole);
  }
  return true;
}

Value *Bounds::limitOf(const Value *V) {
  Product Whole;
  Whole.multiply(V, Known);
  if (Whole.Constant <= 0 || V->Type.Floating)
    return nullptr;
  Value *Limit = Known.get(Known.product(std::move(Whole.Factors), false));
  return Limit ? scaled(Limit, Op::Mul, Whole.Constant, P) : nullptr;
}

} // namespace alloclint
