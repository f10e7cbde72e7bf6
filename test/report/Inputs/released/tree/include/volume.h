#include <cuda_runtime.h>

namespace imaging {
struct Volume {
  Volume(int width, int height, int depth);
  void download(float *host) const;

  int width, height, depth;
  float *voxels;
};

template <class T> T *allocatePlane(int width, int height) {
  T *plane;
  cudaMalloc(&plane, width * height * sizeof(T));
  return plane;
}
} // namespace imaging

extern "C" void *device_bytes(size_t bytes);
