// Stands in for CUDA on the host. Nothing reads or writes the buffers.
#include <stddef.h>

template <class T> int cudaMalloc(T **Pointer, size_t) {
  *Pointer = new T;
  return 0;
}
