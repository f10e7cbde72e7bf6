// RUN: %marked %s
#include <Kokkos_Core.hpp>
#include <Kokkos_DualView.hpp>

void views(int a, int b, int c) {
  Kokkos::View<double *> flat("flat", a * b * c); // BUG
  Kokkos::View<double **> rows("rows", 3, a * b * c); // BUG
  Kokkos::View<double ***> cube("cube", a, b, c);
  Kokkos::DualView<float *> both("both", a * b * c); // BUG
  Kokkos::resize(flat, a * b * c); // BUG
  Kokkos::realloc(rows, a * b * c, 3); // BUG
  both.resize(a * b * c); // BUG
  Kokkos::kokkos_malloc("raw", a * b * c * sizeof(double)); // BUG
  Kokkos::kokkos_malloc(sizeof(double) * a * b * c);
}

template <class T> struct Grid {
  using Field = Kokkos::View<T *>;
  Grid(int a, int b, int c) : values("values", a * b * c) {} // BUG
  Field values;
};
