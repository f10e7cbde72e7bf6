// Turns a comparison that is known to hold into facts.
//
//   n <= 1024                   bounds n
//   (size_t)a * b <= LIMIT      limits the product of a and b, in any order
//   a <= LIMIT / 4 / b          likewise

#ifndef ALLOCLINT_EXTRACT_LOWER_BOUNDS_H
#define ALLOCLINT_EXTRACT_LOWER_BOUNDS_H

#include "extract/lower/Builder.h"

namespace alloclint {

class Bounds : Builder {
public:
  explicit Bounds(const Builder &Base) : Builder(Base) {}

  /// See Value::IsShare.
  void assume(Value *Subject, Relation How, Value *Limit, bool IsShare = false);
  /// The upper limit that a guard has set on the product V, or null.
  Value *limitOf(const Value *V);

private:
  /// False if Subject may have wrapped, so that the comparison proves nothing.
  bool limitProduct(const Value *Subject, Value *Limit, bool IsStrict);
};

} // namespace alloclint

#endif
