// XFAIL: *
// RUN: %marked %s
// INCOMPLETE
// Clang drops a range-based loop whose range has no type.
#include <absent/tiles.hpp>

void each(void **p, int a, int b, int c) {
  for (auto &tile : tiles::all())
    cudaMalloc(p, a * b * c); // BUG
}
