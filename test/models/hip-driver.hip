// RUN: %marked %s
#include <hip/hip_runtime.h>

void twins(hipArray_t *array, void *to, void *from, int a, int b, int c) {
  hipMemcpy_spt(to, from, a * b * c, hipMemcpyDefault); // BUG: cuda-copy-size-overflow

  hip_Memcpy2D rows = {};
  rows.WidthInBytes = a * b * c; // BUG
  hipMemcpyParam2D(&rows);

  HIP_MEMCPY3D volume = {};
  volume.Height = a * b * c; // BUG
  hipDrvMemcpy3D(&volume);

  HIP_ARRAY_DESCRIPTOR shape = {};
  shape.Width = a * b * c; // BUG
  hipArrayCreate(array, &shape);
}
