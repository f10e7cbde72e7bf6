// RUN: %marked %s
#include <raft/core/device_mdarray.hpp>
#include <raft/core/resource/cuda_stream.hpp>
#include <raft/util/cudart_utils.hpp>
#include <rmm/device_uvector.hpp>

void arrays(const raft::resources &handle, const float *host, int a, int b, int c) {
  auto stream = raft::resource::get_cuda_stream(handle);
  auto flat = raft::make_device_vector<float, int64_t>(handle, a * b * c); // BUG: 8 GiB
  raft::make_device_matrix<float, int64_t>(handle, a * b * c, 3); // BUG
  raft::make_device_matrix<float, int64_t>(handle, a, b);
  raft::make_device_mdarray<float>(handle, raft::make_extents<int64_t>(a * b * c, 2, 2)); // BUG
  raft::update_device(flat.data_handle(), host, a * b * c, stream); // BUG
  rmm::device_uvector<float> vector(a * b * c, stream); // BUG
}

// RAFT multiplies the sides in the array's index type.
void index_types(const raft::resources &handle, float *data, uint32_t rows, uint32_t columns, size_t wide) {
  raft::make_device_matrix<float>(handle, rows, columns); // BUG: 'unsigned int'
  raft::make_device_matrix<float, int64_t>(handle, rows, columns);
  raft::make_device_mdarray<float>(handle, raft::make_extents<int>(rows, columns, wide)); // BUG: 'int'
  raft::make_device_matrix_view(data, rows, columns); // BUG: cuda-index-overflow
  raft::make_device_matrix<float, int>(handle, 1000, 1000);
}
