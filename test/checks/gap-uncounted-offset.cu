// RUN: %check %s
// XFAIL: *
// An offset is added up only over loops whose condition gives the number of rounds.
#include <gpu.h>

bool more();

void fill(int w, int h) {
  float *cells;
  cudaMalloc(&cells, sizeof(float) * w * h);
  int at = 0;
  while (more())
    cells[at++] = 0; // WARN
}
