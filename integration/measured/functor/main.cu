// Thrust makes every allocation and every launch.
#include <cstdio>
#include <cstdlib>
#include <thrust/device_vector.h>
#include <thrust/for_each.h>
#include <thrust/iterator/counting_iterator.h>

struct Spread {
  int *out;
  int step;
  __device__ void operator()(int i) const { out[i * step] = i; }
};

int main(int argc, char **argv) {
  int n = atoi(argv[1]), step = argc > 2 ? atoi(argv[2]) : 8;
  thrust::device_vector<int> out(size_t(n) * step);
  thrust::for_each_n(thrust::counting_iterator<int>(0), n,
                     Spread{thrust::raw_pointer_cast(out.data()), step});
  printf("%d\n", int(out[size_t(n - 1) * step]));
}
