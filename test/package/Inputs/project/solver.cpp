#include <stddef.h>

extern "C" int cudaMalloc(void **, size_t);

#if VELOCITIES == 29
void allocate(void **lattice, int nx, int ny, int nz) {
  cudaMalloc(lattice, nx * ny * nz * 29 * sizeof(float));
}
#endif
