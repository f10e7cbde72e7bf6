// A class keeps the count, and a macro has the grid-stride loop.
#include "Elements.h"
#include "field.h"
#include <cstdlib>

int main(int argc, char **argv) {
  expectElements(argc, argv);
  Field field(atoi(argv[1]), atoi(argv[2]));
  field.fill();
  return verifyElements(field.cells);
}
