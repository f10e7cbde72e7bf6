// RUN: %check %s
// Each of these stops a large buffer from working, so none may pass as low.
#include <gpu.h>
#include <stdlib.h>

// Four sides break at 216 each. That is no small part of their own buffer.
__global__ void batch(float *images, int c, int h, int w) {
  images[blockIdx.x * c * h * w] = 0; // WARN
}

__global__ void first(float *cells, int n) { cells[blockIdx.x * n] = 0; } // WARN
__global__ void second(float *cells, int n) { cells[blockIdx.x * n] = 1; } // WARN
__global__ void work();

// With equal inputs its rows and columns are 1, which says nothing of a run.
__global__ void filtered(float *out, int planes, int rows, int columns) {
  out[blockIdx.x * planes * rows * columns] = 0; // WARN
}

// The GPU never sees this buffer, but has one of its size.
void reference(float *expected, size_t count) {
  for (int i = 0; i < count; ++i) // WARN
    expected[i] = 0;
}

int main(int argc, char **argv) {
  int b = atoi(argv[1]), c = atoi(argv[2]), h = atoi(argv[3]), w = atoi(argv[4]);
  int k = atoi(argv[5]), n = atoi(argv[6]), items = atoi(argv[7]);
  float *images, *windows, *cells;
  cudaMalloc(&images, sizeof(float) * b * c * h * w);
  cudaMalloc(&windows, sizeof(float) * b * c * h * w * k * k);
  batch<<<b, 1>>>(images, c, h, w);
  int f = atoi(argv[10]);
  float *out;
  cudaMalloc(&out, sizeof(float) * b * c * (h - f + 1) * (w - f + 1));
  filtered<<<b, 1>>>(out, c, h - f + 1, w - f + 1);

  size_t count = atoll(argv[9]);
  float *result;
  cudaMalloc(&result, count * sizeof(float));
  reference((float *)malloc(count * sizeof(float)), count);

  cudaMalloc(&cells, sizeof(float) * n * n);
  void (*kernel)(float *, int) = first;
  if (argc > 8)
    kernel = second;
  kernel<<<n, 1>>>(cells, n);
  work<<<(n * n + 255) / 256, 256>>>(); // WARN: the launch then fails
  work<<<dim3(1, items / 16), 16>>>(); // WARN: 'items / 16' is the y side
  work<<<dim3(w / 16, h / 16), 16>>>();
}
