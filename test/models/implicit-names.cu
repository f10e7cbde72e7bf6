// What nvcc supplies to a file that includes nothing.
// RUN: %bundled %s -Werror

#define HAS_TYPE(T, ...) static_assert(__is_same(T, decltype(__VA_ARGS__)), "")

#if !defined(__CUDACC__) || __CUDACC_VER_MAJOR__ < 11 || defined(__CUDA_ARCH__)
#error "this is the host side of a recent nvcc"
#endif

void hostMinAndMax(int i, unsigned u, long l, size_t z, long long ll, float f) {
  HAS_TYPE(int, min(i, 4));
  HAS_TYPE(unsigned, max(i, u));
  HAS_TYPE(long, min(l, l));
  HAS_TYPE(size_t, min(z, l));
  HAS_TYPE(unsigned long long, max(ll, 1ull));
  HAS_TYPE(float, max(f, f));
  HAS_TYPE(double, max(f, 1.0));
  HAS_TYPE(float, rsqrtf(f));
}

namespace beside_std {
using namespace std;
int smaller(int a, int b) { return min(a, b); }
} // namespace beside_std

bool hostLibrary(double x) {
  printf("%ld %zu\n", clock(), strlen("x"));
  assert(isalpha('a'));
  return isfinite(x) && !isnan(x) && x < INT_MAX;
}

__device__ float4 streamed(float4 *wide, short *narrow) {
  __stcs(narrow, __ldcs(narrow));
  __stcg(wide, __ldg(wide));
  return __ldcs(wide);
}

__global__ void kernel(float *data, unsigned *count) {
  __shared__ float tile[32];
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  tile[i % warpSize] = sqrtf(data[i]) + pow(data[i], 2) + __expf(max(1.f, *data));
  __syncthreads();
  atomicAdd(data, __shfl_down_sync(~0u, tile[0], 1));
  atomicCAS(count, 0, __popc(__ballot_sync(~0u, i)));
  assert(isfinite(*data));
  printf("%lld\n", clock64());
  free(malloc(4));
}

void launch(float *data, cudaStream_t stream) {
  kernel<<<dim3(4, 4), 32, 0, stream>>>(data, nullptr);
}
