// RUN: %check %s --checks=cuda-launch-size-overflow
#include <gpu.h>

__global__ void work();

void ordinary(int n, int w, int h) {
  work<<<(n + 255) / 256, 256>>>();
  work<<<dim3((w + 15) / 16, (h + 15) / 16), dim3(16, 16)>>>();
}

void product(int a, int b, int c) {
  work<<<(a * b * c + 255) / 256, 256>>>(); // WARN: 'a * b * c' is computed in 'int'{{.*}}the launch then fails
}

void sides(int rows, int batch) {
  work<<<dim3(1, rows), 32>>>(); // WARN: 'rows' is the y side of a grid, which ends at 65535
  // NOTE(0): put this count on the grid's x side, or limit the side to 65535 and loop
  dim3 grid;
  grid.z = batch; // WARN: the z side
  work<<<grid, 32>>>();
  work<<<dim3(1, 70000), 32>>>(); // WARN: (certain)
}

void limited(int rows) {
  work<<<dim3(1, min(rows, 65535)), 32>>>();
  if (rows <= 65535)
    work<<<dim3(1, rows), 32>>>();
}

// A dim3 that only holds a shape is no grid.
void shape(int w, int h) {
  dim3 size(w, h);
  work<<<dim3(size.x / 32, size.y / 32), dim3(32, 32)>>>();
}
