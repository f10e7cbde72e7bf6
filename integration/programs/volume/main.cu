// A pitched volume, whose size is right but whose offsets come from a helper.
#include "Elements.h"
#include "volume.h"
#include <cstdlib>

int main(int argc, char **argv) {
  expectElements(argc, argv);
  Volume volume = createVolume(atoi(argv[1]), atoi(argv[2]), atoi(argv[3]));
  fill(volume);
  return verifyElements(volume.voxels, volume.pitch);
}
