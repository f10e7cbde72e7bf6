// The most that a formula can be, multiplied out. `y * w + x` with y < h and
// x < w becomes `w * h - 1`, which shows that it breaks with the allocation of
// `w * h` elements.

#ifndef ALLOCLINT_SOLVE_POLYNOMIAL_H
#define ALLOCLINT_SOLVE_POLYNOMIAL_H

#include "solve/Formula.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"
#include <optional>

namespace alloclint {

class Polynomial {
public:
  static Polynomial constant(Number N);
  static Polynomial input(unsigned Index) { return {{{{Index}, 1}}}; }
  /// Rounding is left out. A minimum or maximum becomes the side that it picks
  /// when the inputs are At. Nothing if F has no such form.
  static std::optional<Polynomial> of(const Formula &F, Formula::Assignment At);

  /// Only the terms with the most factors.
  Polynomial leading() const;
  std::string
  text(llvm::function_ref<std::string(unsigned Input)> NameOf) const;
  bool has(unsigned Input) const {
    return llvm::any_of(Terms, [&](const auto &Term) {
      return llvm::is_contained(Term.first, Input);
    });
  }
  size_t size() const { return Terms.size(); }
  /// Nothing if it has an input.
  std::optional<Number> asConstant() const {
    if (Terms.empty())
      return 0;
    return Terms.rbegin()->first.empty() ? std::optional(Terms.begin()->second)
                                         : std::nullopt;
  }
  bool operator<(const Polynomial &Other) const { return Terms < Other.Terms; }
  bool operator==(const Polynomial &Other) const {
    return Terms == Other.Terms;
  }

  /// The coefficient of each product of inputs.
  std::map<std::vector<unsigned>, Number> Terms;
};

Polynomial operator+(Polynomial A, const Polynomial &B);
Polynomial operator*(const Polynomial &A, const Polynomial &B);
inline Polynomial operator+(const Polynomial &A, Number N) {
  return A + Polynomial::constant(N);
}
inline Polynomial operator*(const Polynomial &A, Number N) {
  return A * Polynomial::constant(N);
}
inline Polynomial operator-(const Polynomial &A, const Polynomial &B) {
  return A + B * -1;
}
/// Only where B is one term, and its inputs divide each of A's terms.
std::optional<Polynomial> quotient(const Polynomial &A, const Polynomial &B);

} // namespace alloclint

#endif
