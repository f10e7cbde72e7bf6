// RAFT multiplies the sides in the array's index type, here uint32_t.
// XFAIL: *
// RUN: %marked %s
#include <raft/core/device_mdarray.hpp>

void matrix(const raft::resources &handle, uint32_t rows, uint32_t columns) {
  raft::make_device_matrix<float>(handle, rows, columns); // BUG
}
