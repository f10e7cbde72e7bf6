// RUN: %check %s
#include <gpu.h>
namespace rmm {
struct cuda_stream_view {};
struct device_buffer {
  device_buffer(size_t, cuda_stream_view);
  device_buffer(const void *, size_t, cuda_stream_view);
};
template <class T> struct device_uvector {
  device_uvector(size_t, cuda_stream_view);
  void resize(size_t, cuda_stream_view);
  void set_element(size_t, T);
};
namespace mr {
struct pool_memory_resource { void *allocate(cuda_stream_view, size_t); };
}
}

void f(rmm::mr::pool_memory_resource &pool, rmm::cuda_stream_view s, void *host, int a, int b) {
  rmm::device_buffer raw(a * b, s); // WARN: 2 GiB
  rmm::device_buffer copied(host, a * b, s); // WARN: 2 GiB
  rmm::device_uvector<float> v(a * b, s); // WARN: 8 GiB
  v.resize(a * b, s); // WARN: 8 GiB
  v.set_element(a * b, 0);
  pool.allocate(s, a * b); // WARN: 2 GiB
}
