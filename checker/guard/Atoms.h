// The unknowns of a guard's polynomials, and how two of those compare.
//
// An atom is a number that is fixed by the time a guard runs, and that is no
// sum or product: a parameter, a member, or `(w + 15) / 16`. Values that must
// be equal get one atom. No atom is negative, which is checked after linking.

#ifndef ALLOCLINT_GUARD_ATOMS_H
#define ALLOCLINT_GUARD_ATOMS_H

#include "extract/ValueGraph.h"
#include "solve/Polynomial.h"

namespace alloclint::guard {

struct Atom {
  /// The first value that it was made for.
  const Value *At;
  /// If it is computed: how, and from what. Otherwise Op::Known.
  Op Kind = Op::Known;
  std::vector<Polynomial> Operands = {};
};

class Atoms {
public:
  /// For a value that is taken as it is.
  Polynomial of(const Value *V);
  /// For `atoi(argv[1])`, which reads what `atoll(argv[1])` does.
  Polynomial ofText(const Value *V, const clang::Decl *Words, uint64_t Index);
  Polynomial computed(const Value *V, Op Kind,
                      const std::vector<Polynomial> &Operands);
  /// A over B, rounded down.
  Polynomial divided(const Value *V, const Polynomial &A, const Polynomial &B);

  const Atom &operator[](unsigned Index) const { return All[Index]; }

  /// Whether A is at most B if no atom is zero. This only chooses between two
  /// bounds that both hold.
  bool isUsuallyAtMost(const Polynomial &A, const Polynomial &B) const;
  /// Whether `Guarded <= Limit` shows that `P <= Most`. As in Bounds.h, the
  /// factors of a guarded product are not zero.
  bool implies(const Polynomial &Guarded, Number Limit, const Polynomial &P,
               Number Most) const;

private:
  using IsPositive = llvm::function_ref<bool(unsigned Atom)>;
  using Key =
      std::tuple<const void *, const void *, uint64_t, std::vector<Polynomial>>;

  Polynomial find(Key Own, Atom New);
  bool isNotNegative(const Polynomial &P, IsPositive Positive,
                     unsigned Depth = 0) const;

  std::deque<Atom> All;
  std::map<Key, unsigned> Known;
};

} // namespace alloclint::guard

#endif
