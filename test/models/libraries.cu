// Thrust, CUB and the small floats give sizes the types that the real ones do.
// RUN: %bundled %s -Werror

#include <cooperative_groups.h>
#include <cub/device/device_reduce.cuh>
#include <cub/util_allocator.cuh>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <thrust/copy.h>
#include <thrust/count.h>
#include <thrust/device_malloc.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/host_vector.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/reduce.h>
#include <thrust/sort.h>

#define HAS_TYPE(T, ...) static_assert(__is_same(T, decltype(__VA_ARGS__)), "")

static_assert(sizeof(half) == 2 && sizeof(__nv_bfloat162) == 4, "");
static_assert(sizeof(float3) == 12 && alignof(float4) == 16 && sizeof(dim3) == 12, "");
static_assert(std::is_base_of<thrust::detail::vector_base<int, thrust::device_allocator<int>>,
                              thrust::device_vector<int>>::value, "");

struct IsOdd {
  __host__ __device__ bool operator()(int x) const { return x & 1; }
};

void containers(int n) {
  thrust::host_vector<int> host(n, 1);
  thrust::device_vector<int> keys = host, odd(n);
  keys.resize(2 * n);
  keys[0] = host[0];
  thrust::sort(thrust::device, keys.begin(), keys.end());
  auto end = thrust::copy_if(keys.begin(), keys.end(), odd.begin(), IsOdd());
  int *raw = thrust::raw_pointer_cast(keys.data());

  HAS_TYPE(size_t, keys.size());
  HAS_TYPE(ptrdiff_t, end - odd.begin());
  HAS_TYPE(ptrdiff_t, thrust::count(keys.begin(), keys.end(), 1));
  HAS_TYPE(int, thrust::reduce(keys.begin(), keys.end()));
  HAS_TYPE(double, thrust::reduce(thrust::device, raw, raw + n, 0.0));
  HAS_TYPE(thrust::device_ptr<float>, thrust::device_malloc<float>(n));
  HAS_TYPE(thrust::device_ptr<void>, thrust::device_malloc(n));

  size_t bytes = 0;
  void *scratch = nullptr;
  cub::CachingDeviceAllocator allocator;
  HAS_TYPE(cudaError_t, cub::DeviceReduce::Sum(scratch, bytes, raw, raw, n));
  allocator.DeviceAllocate(&scratch, bytes);
}

__global__ void halves(half *values, __nv_bfloat16 *wide) {
  namespace cg = cooperative_groups;
  auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  HAS_TYPE(float, __half2float(*values));
  values[warp.thread_rank()] = __hadd(*values, __float2half((float)*wide));
}
