#include <hip/hip_runtime.h>
#include <string>

void *field(int nx, int ny, int nz) {
  void *cells;
  hipMalloc(&cells, nx * ny * nz * sizeof(float));
  return cells;
}
