// threadIdx, blockIdx, blockDim and gridDim, however the headers declare them.
// Each read is a Known value within the hardware's limits.

#ifndef ALLOCLINT_EXTRACT_LOWER_COORDINATES_H
#define ALLOCLINT_EXTRACT_LOWER_COORDINATES_H

#include "extract/lower/CallShape.h"
#include "extract/lower/Objects.h"
#include <map>

namespace alloclint {

class Coordinates : Builder {
public:
  Coordinates(const Builder &Base, Objects &Memory)
      : Builder(Base), Memory(Memory) {}

  /// Nothing unless E is a built-in variable, or one side of it.
  std::optional<Operand> builtinVariable(const Expr *E);
  /// Nothing unless the callee stands for those: a member of a cooperative
  /// group, or a function behind HIP's hipThreadIdx_x.
  std::optional<Operand> builtinCall(const CallShape &Call);

private:
  Value *coordinate(Meaning Which, uint8_t Axis, const Expr *E);
  /// All three sides, as a uint3 or dim3.
  Operand coordinates(Meaning Which, QualType Type);

  Objects &Memory;
  /// For each side in each function: its first read, and the place where a
  /// guard such as `if (threadIdx.x < 32)` leaves its fact.
  std::map<std::tuple<const FunctionDecl *, Meaning, uint8_t>,
           std::pair<Value *, const Place *>>
      Reads;
};

} // namespace alloclint

#endif
