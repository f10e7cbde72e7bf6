// What a number that the program does not compute stands for, and where it
// comes from.

#ifndef ALLOCLINT_MODELS_ORIGINS_H
#define ALLOCLINT_MODELS_ORIGINS_H

#include <cstdint>

namespace alloclint {

/// What a number stands for, where that matters.
enum class Meaning : uint8_t {
  Plain,
  /// Of a string, a file or a container, or one side of a tensor.
  Length,
  /// Of a whole tensor, and from one of its slices to the next. Unlike a side,
  /// these grow with the data.
  ElementCount,
  Stride,
  /// The device's memory, in all and free.
  Capacity,
  FreeMemory,
  /// One side of a kernel's built-in variables.
  ThreadIdx,
  BlockIdx,
  BlockDim,
  GridDim,
};

/// Stands for the innermost axis of a tensor, whatever its rank.
inline constexpr uint8_t LastAxis = 3;

/// Where a number enters a program.
enum class InputOrigin : uint8_t {
  Unknown,
  Argv,
  Environment,
  File,
  Stdin,
  /// Of a library's public function.
  Parameter,
  Constant,
  Hardware,
};

} // namespace alloclint

#endif
