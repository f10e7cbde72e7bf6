// Which values of a program feed which, and how their magnitude changes.

#ifndef ALLOCLINT_SOLVE_DATAFLOW_H
#define ALLOCLINT_SOLVE_DATAFLOW_H

#include "solve/Ranges.h"
#include "llvm/ADT/BitVector.h"

namespace alloclint {

/// How a value's magnitude changes along a path.
struct Scale {
  /// Ordered from most to least precise.
  enum Precision : uint8_t {
    Exact,
    /// Exact unless a minimum or maximum picks another value.
    Chosen,
    /// Other terms are added or subtracted.
    Offset,
    /// Run-time factors multiply it further.
    AtLeast,
    Unknown
  };

  double Factor = 1;
  Precision Known = Exact;
  /// One of the run-time factors multiplies it in 64 bits.
  bool MultipliedWide = false;

  Scale then(const Scale &Next) const {
    return {Factor * Next.Factor, std::max(Known, Next.Known),
            MultipliedWide || Next.MultipliedWide};
  }
  /// Whether the result is the value itself, once it is counted in bytes.
  bool keepsBytes(double UnitBytes = 1) const {
    return Known != Unknown && Known != AtLeast &&
           std::abs(Factor * UnitBytes - 1) < 1e-9;
  }
};

/// How an operand's magnitude carries into V. Nothing if it does not, or if a
/// mask discards the bits that an overflow would change.
std::optional<Scale> scaleOf(const Quantity *V, unsigned Operand, Ranges &R);

/// Whether the operand is the n of `i < n`. It decides which elements are
/// touched, so it counts for subscripts, though not for sizes.
inline bool isUpperLimit(const Quantity *V, unsigned Operand) {
  return V->Kind == Op::Bound && Operand == 1 && !isBuiltin(V->Means) &&
         limitsAbove(V->Compared) && !limitsBelow(V->Compared);
}

class Dataflow {
public:
  struct User {
    const Quantity *Of;
    unsigned Operand;
  };

  Dataflow(const Program &P, Ranges &R);

  /// The values that V has a scale in, or is the upper limit of.
  llvm::ArrayRef<User> users(const Quantity *V) const {
    return llvm::ArrayRef(Users).slice(First[V->Id],
                                       First[V->Id + 1] - First[V->Id]);
  }

  /// Roots and all that flows into them, by ID.
  llvm::BitVector sources(llvm::ArrayRef<const Quantity *> Roots) const;
  /// Roots and all that they flow into, along the steps that Follows accepts.
  llvm::BitVector targets(llvm::ArrayRef<const Quantity *> Roots,
                          llvm::function_ref<bool(User)> Follows) const;

private:
  bool feeds(const Quantity *V, unsigned Operand) const;

  Ranges &R;
  std::vector<unsigned> First;
  std::vector<User> Users;
};

/// Makes a size of whatever is compared with the device's memory or divided by
/// it, and of that amount itself where it is cut to 32 bits.
void addCapacityUses(Program &P, const Dataflow &Edges, Ranges &R);

} // namespace alloclint

#endif
