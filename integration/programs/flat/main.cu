// One thread for each element, whose count is read as an 'int' and printed.
#include "Elements.h"
#include "Harness.h"
#include "fill.h"
#include <cstdio>
#include <cstdlib>

int main(int argc, char **argv) {
  expectElements(argc, argv);
  int count = atoi(argv[1]);
  printf("%d cells\n", count);
  unsigned char *cells;
  CHECK(cudaMalloc(&cells, count));
  fill(cells, count);
  return verifyElements(cells);
}
