// Records a kernel's grid and block, and then reads the launch as a call.

#ifndef ALLOCLINT_EXTRACT_LOWER_LAUNCHES_H
#define ALLOCLINT_EXTRACT_LOWER_LAUNCHES_H

#include "extract/lower/Builder.h"
#include "extract/lower/LaunchShape.h"
#include <array>

namespace alloclint {

class Launches : Walker {
public:
  using Walker::Walker;

  void launch(const CallShape &Call, const LaunchShape &Shape);

private:
  /// Fills Site.Members for one argument.
  void readMembers(const Operand &Object, QualType Type, CallSite &Site);
  /// x, y and z.
  using Sides = std::array<Value *, 3>;
  /// From one dim3 or up to three integers.
  Sides sides(llvm::ArrayRef<const Expr *> Written);
  Sides sidesIn(const Operand &Object, QualType Type);
};

} // namespace alloclint

#endif
