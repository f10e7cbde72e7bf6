// On a GPU, Kokkos counts in unsigned unless a policy names another type.
// RUN: %marked %s
#include <Kokkos_Core.hpp>

struct Tag {};

void loops(size_t rows, size_t columns) {
  const size_t cells = rows * columns;
  Kokkos::View<char *> all("all", cells);
  double sum;
  Kokkos::parallel_for(cells, KOKKOS_LAMBDA(size_t i) { all(i) = 0; }); // BUG: 'unsigned int'
  Kokkos::parallel_reduce("sum", cells, KOKKOS_LAMBDA(int64_t i, double &s) { s += all(i); }, sum); // BUG
  Kokkos::RangePolicy<Kokkos::Cuda, Tag> tagged(Kokkos::Cuda(), 0, cells); // BUG: 'unsigned int'
  Kokkos::RangePolicy<Kokkos::Cuda, int64_t> plain(0, cells);
  Kokkos::RangePolicy<Tag, Kokkos::IndexType<size_t>, Kokkos::Cuda> named(0, cells);
  Kokkos::RangePolicy<Kokkos::DefaultHostExecutionSpace> host(0, cells);
  Kokkos::parallel_for("named", named, KOKKOS_LAMBDA(Tag, size_t i) { all(i) = 0; });
}
