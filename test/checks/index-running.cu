// RUN: %check %s
// Offsets that loops add up, with no product in sight.
#include <gpu.h>
#include <stdlib.h>

void fill(float *cells, int w, int h) {
  int at = 0;
  for (int y = 0; y < h; ++y)
    for (int x = 0; x < w; ++x)
      cells[at++] = 0; // WARN: the loop adds up 'at' in 'int', which overflows at 2147483648 elements (8 GiB) of 'cells'
}

void later(float *cells, int w, int h) {
  unsigned at = 0;
  for (int y = 0; y < h; ++y)
    for (int x = 0; x < w; ++x) {
      cells[at] = 0; // WARN: the offset then wraps
      if (cells[at] > 0)
        ++at;
    }
}

__global__ void column(float *cells, int w, int h) {
  int at = threadIdx.x;
  for (int y = 0; y < h; ++y, at += w)
    cells[at] = 0; // WARN
}

__global__ void spelled_out(float *cells, int w, int h, int d) {
  int at = threadIdx.x;
  for (int z = 0; z < d; ++z) {
    cells[at] = 0;
    at = at + w * h; // WARN
  }
}

void fits(float *cells, int w, int h) {
  int once = 0, ring = 0, guarded = 0;
  for (int x = 0; x < w; ++x)
    cells[once++] = 0;
  for (int y = 0; y < h; ++y) {
    int anew = 0;
    for (int x = 0; x < w; ++x) {
      cells[anew++] = cells[ring];
      ring = (ring + 1) % w;
      if (guarded < w)
        cells[guarded++] = 0;
    }
  }
}

int main(int, char **argv) {
  int w = atoi(argv[1]), h = atoi(argv[2]), d = atoi(argv[3]);
  float *cells, *volume;
  cudaMalloc(&cells, sizeof(float) * w * h);
  cudaMalloc(&volume, sizeof(float) * w * h * d);
  fill(cells, w, h);
  later(cells, w, h);
  column<<<1, 256>>>(cells, w, h);
  spelled_out<<<1, 256>>>(volume, w, h, d);
  fits(cells, w, h);
}
