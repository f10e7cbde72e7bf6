// A batch of matrices, a stride apart, with the total in a global.
#include "Elements.h"
#include "Harness.h"
#include "batch.h"
#include <cstdlib>

int main(int argc, char **argv) {
  expectElements(argc, argv);
  int columns = atoi(argv[1]), rows = atoi(argv[2]), matrices = atoi(argv[3]);
  totalCells = matrices * rows * columns;
  unsigned char *cells;
  CHECK(cudaMalloc(&cells, totalCells));
  fillBatch(cells, rows, columns, matrices);
  return verifyElements(cells);
}
