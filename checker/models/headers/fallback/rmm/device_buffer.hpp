// RMM's containers and resources.
#pragma once
#include <cuda_runtime.h>

namespace rmm {
struct cuda_stream_view {
  cuda_stream_view(cudaStream_t stream = 0);
  operator cudaStream_t() const;
  cudaStream_t value() const;
  void synchronize() const;
};
struct cuda_stream {
  operator cuda_stream_view() const;
  cuda_stream_view view() const;
  cudaStream_t value() const;
  void synchronize() const;
};
extern const cuda_stream_view cuda_stream_default, cuda_stream_legacy, cuda_stream_per_thread;

namespace mr {
struct device_memory_resource {
  void *allocate(size_t bytes, cuda_stream_view stream = {});
  void *allocate(cuda_stream_view stream, size_t bytes, size_t alignment = 256);
  void *allocate_sync(size_t bytes, size_t alignment = 256);
  void deallocate(...), deallocate_sync(...);
};
struct cuda_memory_resource : device_memory_resource {};
struct managed_memory_resource : device_memory_resource {};
device_memory_resource *get_current_device_resource();
} // namespace mr
struct device_async_resource_ref : mr::device_memory_resource {
  device_async_resource_ref(mr::device_memory_resource * = nullptr);
  device_async_resource_ref(mr::device_memory_resource &);
};
namespace mr { device_async_resource_ref get_current_device_resource_ref(); }

class device_buffer {
public:
  device_buffer();
  explicit device_buffer(size_t size, cuda_stream_view stream, device_async_resource_ref mr = {});
  device_buffer(const void *source_data, size_t size, cuda_stream_view stream, device_async_resource_ref mr = {});
  void resize(size_t new_size, cuda_stream_view stream), reserve(size_t new_capacity, cuda_stream_view stream);
  void *data() const;
  size_t size() const, capacity() const;
};

template <class T> class device_uvector {
public:
  explicit device_uvector(size_t size, cuda_stream_view stream, device_async_resource_ref mr = {});
  void resize(size_t new_size, cuda_stream_view stream), reserve(size_t new_capacity, cuda_stream_view stream);
  T *data() const, *begin() const, *end() const, element(size_t index, cuda_stream_view stream) const;
  size_t size() const, capacity() const;
  bool is_empty() const;
  device_buffer release();
};
} // namespace rmm
