// RUN: %describe | %expect
// Clang's own header makes each side a property.
// RUN: %describe -DCLANGS_BUILTINS | %expect
__device__ void show(long long);

__global__ void kernel() {
  show(threadIdx.x); // IS: threadIdx.x[0,1023]
  show(threadIdx.z); // IS: threadIdx.z[0,63]
  show(blockIdx.x);  // IS: blockIdx.x[0,2147483646]
  show(blockIdx.y);  // IS: blockIdx.y[0,65534]
  show(blockDim.y);  // IS: blockDim.y[1,1024]
  show(gridDim.z);   // IS: gridDim.z[1,65535]
  show(warpSize);    // IS: 32
  uint3 copy = threadIdx;
  show(copy.z); // IS: threadIdx.z[0,63]
}

template <class T> __global__ void never_instantiated(T n) {
  long long sum = threadIdx.x + n;
  show(sum); // IS: threadIdx.x[0,1023]|unknown
}

__device__ void own_variable() {
  dim3 blockDim(7);
  show(blockDim.x); // IS: 7
}

extern "C" __device__ unsigned __hip_get_block_idx_y();
extern "C" __device__ size_t __ockl_get_local_size(unsigned);
__device__ void hip() {
  show(__hip_get_block_idx_y()); // IS: blockIdx.y[0,65534]
  show(__ockl_get_local_size(0)); // IS: blockDim.x[1,1024]
}

namespace cooperative_groups {
struct thread_block { __device__ unsigned thread_rank() const; __device__ dim3 group_index() const; };
struct grid_group { __device__ unsigned long long size() const; };
}
__device__ void groups(cooperative_groups::thread_block block, cooperative_groups::grid_group grid) {
  show(block.thread_rank()); // IS: hardware[0,1023]
  show(block.group_index().y); // IS: blockIdx.y[0,65534]
  show(grid.size()); // IS: blockDim.x[1,1024]|gridDim.x[1,2147483647]
}
