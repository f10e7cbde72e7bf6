// Tells Measure.cmake which GPU there is, or why there is none.
#include <cstdio>

int main() {
  cudaDeviceProp Properties;
  if (const cudaError_t Status = cudaGetDeviceProperties(&Properties, 0))
    std::printf("skip: no usable GPU (%s)\n", cudaGetErrorName(Status));
  else
    std::printf("gpu: %s\n", Properties.name);
}
