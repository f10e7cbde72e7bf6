// A two-dimensional grid, with the offset in a macro.
#include "Elements.h"
#include "image.h"
#include <cstdlib>

int main(int argc, char **argv) {
  expectElements(argc, argv);
  int width = atoi(argv[1]), height = atoi(argv[2]);
  unsigned char *pixels = createImage(width, height);
  paint(pixels, width, height);
  return verifyElements(pixels);
}
