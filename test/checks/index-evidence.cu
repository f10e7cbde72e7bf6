// RUN: %check %s
// Which size an index is blamed on, and one that is no evidence.
#include <gpu.h>
#include <stdlib.h>

void nearest(int batch, int steps, int outputs) {
  int rounds = batch * steps; // WARN
  float *cells;
  cudaMalloc(&cells, rounds * outputs * sizeof(float)); // WARN
  for (int round = 0; round < rounds; ++round) // WARN
    cells[round * outputs] = 0; // WARN
  // NOTE(-2): its size, 'rounds * outputs', can pass 32 bits
}

// A table with a row for each GPU stays small, wherever their number is from.
void streams(size_t listed) {
  int deviceCount = listed; // WARN
  void **table;
  cudaMalloc(&table, sizeof(void *) * deviceCount * 5);
  for (int device = 0; device < deviceCount; ++device)
    table[device * 5] = nullptr;
}
