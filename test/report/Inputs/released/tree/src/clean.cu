#include <cuda_runtime.h>

void allocateExactly(float **p, int w, int h) { cudaMalloc(p, sizeof(float) * w * h); }
