#include "guard/Atoms.h"
#include <cmath>

using namespace llvm;

namespace alloclint::guard {

/// These bound the work for one comparison.
static constexpr unsigned MaxQuotients = 4, MaxFactors = 8;

Polynomial Atoms::find(Key Own, Atom New) {
  const auto [Entry, IsNew] = Known.try_emplace(std::move(Own), All.size());
  if (IsNew)
    All.push_back(std::move(New));
  return Polynomial::input(Entry->second);
}

Polynomial Atoms::of(const Value *V) {
  if (V->ReadFrom && V->Version != AnyTime)
    return find({V->Origin, V->ReadFrom, V->Version, {}}, {V});
  return find({V, nullptr, 0, {}}, {V});
}

Polynomial Atoms::ofText(const Value *V, const clang::Decl *Words,
                         uint64_t Index) {
  return find({Words, nullptr, Index, {}}, {V});
}

Polynomial Atoms::computed(const Value *V, Op Kind,
                           const std::vector<Polynomial> &Operands) {
  // Floating-point arithmetic rounds by its type.
  const uint64_t Tag =
      static_cast<uint64_t>(Kind) << 8 | (V->Type.Floating ? V->Type.Bits : 0);
  return find({nullptr, nullptr, Tag, Operands}, {V, Kind, Operands});
}

Polynomial Atoms::divided(const Value *V, const Polynomial &A,
                          const Polynomial &B) {
  const std::optional<Number> Above = A.asConstant(), Below = B.asConstant();
  if (Above && Below && *Below != 0)
    return Polynomial::constant(std::trunc(*Above / *Below));
  // `(w * h - 1) / w` is `h - 1`.
  for (const Number Short : {0, 1})
    if (const std::optional<Polynomial> Whole = quotient(A + Short, B);
        Whole && all_of(Whole->Terms, [](const auto &Term) {
          return Term.second == std::floor(Term.second);
        }))
      return *Whole + -Short;
  return computed(V, Op::Div, {A, B});
}

/// Puts `1 + t` for each positive atom, and looks at the signs. Failing that, a
/// quotient is replaced by what it is at least, or at most.
bool Atoms::isNotNegative(const Polynomial &P, IsPositive Positive,
                          unsigned Depth) const {
  Polynomial Shifted;
  std::optional<unsigned> Quotient;
  for (const auto &[Factors, Times] : P.Terms) {
    if (Factors.size() > MaxFactors)
      return false;
    Polynomial Term = Polynomial::constant(Times);
    for (const unsigned Each : Factors) {
      Term = Term * (Polynomial::input(Each) + Positive(Each));
      if (All[Each].Kind == Op::Div && !All[Each].At->Type.Floating)
        Quotient = std::max(Quotient.value_or(0), Each);
    }
    Shifted = Shifted + Term;
  }
  if (all_of(Shifted.Terms, [](const auto &Term) { return Term.second >= 0; }))
    return true;
  if (!Quotient || Depth == MaxQuotients)
    return false;

  // For q = A / B, `q * B` lies between `A - (B - 1)` and A. The whole is
  // multiplied by B, and is an integer, so it may fall short by `B - 1`.
  const Polynomial &A = All[*Quotient].Operands[0],
                   &B = All[*Quotient].Operands[1];
  Polynomial Scaled = B + -1;
  for (const auto &[Factors, Times] : P.Terms) {
    std::vector<unsigned> Others = Factors;
    const auto At = llvm::find(Others, *Quotient);
    const bool Has = At != Others.end();
    if (Has)
      Others.erase(At);
    Scaled = Scaled + Polynomial{{{Others, Times}}} * (!Has        ? B
                                                       : Times > 0 ? A - B + 1
                                                                   : A);
  }
  return isNotNegative(
      Scaled,
      [&](unsigned Each) {
        return Positive(Each) || B == Polynomial::input(Each);
      },
      Depth + 1);
}

bool Atoms::isUsuallyAtMost(const Polynomial &A, const Polynomial &B) const {
  return isNotNegative(B - A, [](unsigned) { return true; });
}

bool Atoms::implies(const Polynomial &Guarded, Number Limit,
                    const Polynomial &P, Number Most) const {
  auto IsFactor = [&](unsigned Each) {
    return any_of(Guarded.Terms, [&](const auto &Term) {
      return Term.first.size() > 1 && is_contained(Term.first, Each);
    });
  };
  // So much of the guard, against so much of P.
  SmallVector<std::pair<Number, Number>, 4> Weights = {{1, 1}};
  if (Limit > 0 && Most >= 2 * Limit)
    Weights.emplace_back(std::floor(Most / Limit), 1);
  for (const auto &[Factors, Times] : Guarded.leading().Terms)
    if (const auto Same = P.Terms.find(Factors);
        Same != P.Terms.end() && Same->second > 0 && Times > 0)
      Weights.emplace_back(Same->second, Times);
  return any_of(Weights, [&](std::pair<Number, Number> Weight) {
    return isNotNegative((Guarded + -Limit) * Weight.first -
                             (P + -Most) * Weight.second,
                         IsFactor);
  });
}

} // namespace alloclint::guard
