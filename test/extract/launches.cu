// RUN: %describe | %expect
__host__ __device__ void show(long long);

__global__ void plain(int n) { show(n); } // IS: 11
void chevrons() {
  plain<<<2, 3>>>(11); // IS: launch plain (2 1 1) (3 1 1)
  dim3 grid(4, 5), block;
  block.z = 6;
  plain<<<grid, block>>>(11); // IS: launch plain (4 5 1) (1 1 6)
}

__global__ void packed(float *, int n) { show(n); } // IS: 12|13
void argument_array(float *data) {
  int n = 0;
  void *arguments[] = {&data, (void *)&n};
  n = 12;
  cudaLaunchKernel((void *)packed, dim3(2, 3), 4, arguments); // IS: launch packed (2 3 1) (4 1 1)
  show(n); // IS: 12
  int m = 13;
  void *assigned[2];
  assigned[0] = &data;
  assigned[1] = &m;
  cudaLaunchKernel((void *)&packed, 1, 1, assigned); // IS: launch packed (1 1 1) (1 1 1)
}

__global__ void hidden(int n) { show(n); } // IS: unknown
void array_from_elsewhere(void **arguments, const void *kernel) {
  cudaLaunchKernel((void *)hidden, 1, 2, arguments); // IS: launch hidden (1 1 1) (2 1 1)
  cudaLaunchKernel(kernel, 3, 4, arguments); // IS: launch ? (3 1 1) (4 1 1)
}

__global__ void extended(int n) { show(n); } // IS: 14
void configuration() {
  cudaLaunchConfig_t config = {};
  config.gridDim = dim3(7, 8);
  config.blockDim.x = 9;
  cudaLaunchKernelEx(&config, extended, 14); // IS: launch extended (7 8 1) (9 1 1)
}

__global__ void one(int), other(int);
void pointer(bool which) {
  auto kernel = one;
  if (which)
    kernel = other;
  kernel<<<2, 3>>>(15); // IS: launch one (2 1 1) (3 1 1); launch other (2 1 1) (3 1 1)
}

template <class T> __global__ void generic(T *, int n) { show(n); } // IS: 16
template <class T> void never_instantiated(T *data, T n) {
  generic<T><<<n, 2>>>(data, 16); // IS: launch generic (unknown 1 1) (2 1 1)
  dim3 grid(3, n), block = n;
  generic<<<grid, block>>>(data, 16); // IS: launch generic (3 unknown 1) (unknown 1 1)
}

__global__ void broken(float *, int);
void recovered() {
  broken<<<1, 2>>>(17); // IS: launch broken (unknown unknown unknown) (unknown unknown unknown)
}

__managed__ int hits;
int on_host;
static void wrapper() { plain<<<1, 1>>>(11); } // IS: launch plain (1 1 1) (1 1 1)
__global__ void tally() { hits = 19; }
void elsewhere() { on_host = 19; }
void changed_by_kernel() {
  hits = on_host = 18;
  wrapper();
  int device = hits, host = on_host;
  show(device); // IS: 18|19
  show(host); // IS: 18
}

// NVIDIA's headers leave clang no trace of __managed__.
int unmarked;
__global__ void count() { unmarked = 21; }
void changed_without_a_mark() {
  unmarked = 20;
  count<<<1, 1>>>(); // IS: launch count (1 1 1) (1 1 1)
  show(unmarked); // IS: 20|21
}
