// RUN: %marked %s
// INCOMPLETE
#include "absent/types.h"
#include <boost/cstdint.hpp>

void typedefs(void **out, boost::uint32_t a, boost::uint32_t b, uint32 c, other::i32 d, u64 e) {
  cudaMalloc(out, a * b * a); // BUG
  cudaMalloc(out, c * c * a); // BUG: 'uint32' is not declared, and was guessed from its name to be 'unsigned int'
  cudaMalloc(out, d * d * d); // BUG: 'i32' is not declared
  cudaMalloc(out, e * a * b);
  cudaMalloc(out, static_cast<uint64>(a) * b * a);
}

struct Solver {
  Solver(int a, int b, int c) : field(a * b * c) {} // BUG: the type of 'field' is not declared
  void grow(int a, int b, int c) { field.resize(a * b * c); } // BUG: 16 GiB
  DeviceArray<double> field;
};

void containers(void *allocator, cudaStream_t stream, int a, int b, int c) {
  lib::mr::device::buffer<char> scratch(allocator, stream, a * b * c); // BUG: a GPU container
  GpuBuffer bytes(a * b * c); // BUG: a GPU container
  RingBuffer<char> plain(a * b * c);
  DeviceInfo info(a * b * c);
}
