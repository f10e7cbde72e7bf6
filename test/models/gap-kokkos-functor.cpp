// The index of a functor class is not tied to its range, as a lambda's is.
// XFAIL: *
// RUN: %marked %s
#include <Kokkos_Core.hpp>

struct Clear {
  void operator()(int i) const { values[i] = 0; }
  double *values;
};
void clear(double *values, size_t rows, size_t columns) {
  Kokkos::parallel_for(rows * columns, Clear{values}); // BUG
}
