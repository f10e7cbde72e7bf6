// Ranges of numbers.

#ifndef ALLOCLINT_IR_INTERVAL_H
#define ALLOCLINT_IR_INTERVAL_H

#include <algorithm>
#include <cstdint>

namespace alloclint {

/// Holds every 64-bit integer exactly. Beyond that, solve/Arithmetic.h rounds
/// the ends of a range outwards.
using Number = long double;

/// Stands for "no limit".
inline constexpr Number Huge = 1e36L;

/// A mask below this drops the bits that an overflow would lose.
inline constexpr int64_t SmallMaskLimit = INT32_MAX / 2;

struct Interval {
  /// Empty by default: no value reaches here.
  Number Lo = Huge, Hi = -Huge;

  static Interval point(Number N) { return {N, N}; }
  bool empty() const { return Lo > Hi; }
  bool isPoint() const { return Lo == Hi; }
  bool operator==(const Interval &O) const { return Lo == O.Lo && Hi == O.Hi; }

  bool contains(const Interval &O) const {
    return O.empty() || (Lo <= O.Lo && O.Hi <= Hi);
  }

  Interval join(const Interval &O) const {
    return {std::min(Lo, O.Lo), std::max(Hi, O.Hi)};
  }
  Interval meet(const Interval &O) const {
    Interval Both = {std::max(Lo, O.Lo), std::min(Hi, O.Hi)};
    return Both.empty() ? Interval() : Both;
  }
};

/// An arithmetic type as the target sees it.
struct NumberType {
  /// 0 if the type depends on a template parameter, or if clang guessed it
  /// while recovering from an error.
  uint8_t Bits = 0;
  bool Signed = true, Floating = false;

  bool isInteger() const { return Bits && !Floating; }
  Number max() const {
    if (Floating || Bits > 64)
      return Huge;
    return Bits ? ~uint64_t{0} >> (64 - Bits) >> Signed : INT64_MAX;
  }
  Number min() const { return Signed ? -max() - 1 : 0; }
  bool isUnsigned() const { return isInteger() && !Signed; }
  Interval values() const { return {min(), max()}; }
  /// What an input of this type may be, as an input is not negative.
  Interval unknown() const { return {0, max()}; }

  template <class Archive> void fields(Archive &A) {
    A(Bits, Signed, Floating);
  }
};

} // namespace alloclint

#endif
