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

void loops(Kokkos::View<double **> table, size_t rows, size_t columns, int nx, int ny) {
  Kokkos::View<double *> all("all", rows * columns);
  Kokkos::parallel_for("narrow", rows * columns, KOKKOS_LAMBDA(int i) { all(i) = 0; }); // BUG
  Kokkos::parallel_for(Kokkos::RangePolicy<>(0, rows * columns), KOKKOS_LAMBDA(int i) { all(i) = 0; }); // BUG
  Kokkos::parallel_for("wide", Kokkos::RangePolicy<Kokkos::IndexType<size_t>>(0, rows * columns), KOKKOS_LAMBDA(size_t i) { all(i) = 0; });
  Kokkos::parallel_for("side", table.extent(0), KOKKOS_LAMBDA(int i) { table(i, 0) = 0; });
  Kokkos::parallel_for(ny, KOKKOS_LAMBDA(int j) { all(j * nx + 1) = 0; }); // BUG: cuda-index-overflow
  Kokkos::parallel_for(1000, KOKKOS_LAMBDA(int j) { all(j * j * j) = 0; });
}

struct Clear {
  void operator()(int i) const { values[i] = 0; }
  double *values;
};
struct WideClear {
  void operator()(size_t i) const { values[i] = 0; }
  double *values;
};
void functors(double *values, size_t rows, size_t columns) {
  Kokkos::parallel_for(rows * columns, Clear{values}); // BUG
  Kokkos::parallel_for(Kokkos::RangePolicy<Kokkos::IndexType<size_t>>(0, rows * columns), WideClear{values});
}

void policies(Kokkos::View<double *> all, size_t rows, size_t columns, int a, int b, int c) {
  Kokkos::realloc(all, rows * columns);
  Kokkos::RangePolicy<Kokkos::IndexType<int>> narrow(0, rows * columns); // BUG: 'RangePolicy'
  Kokkos::RangePolicy<Kokkos::Serial> host(0, rows * columns);
  Kokkos::RangePolicy<Kokkos::IndexType<int64_t>> wide(0, a * b * c); // BUG: 'RangePolicy'
  Kokkos::TeamPolicy<> teams(rows * columns, Kokkos::AUTO); // BUG: 'TeamPolicy'
}
