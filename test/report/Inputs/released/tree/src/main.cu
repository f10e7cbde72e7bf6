#include "../include/volume.h"
#include <stdlib.h>

#define AREA(a, b) ((a) * (b))

__global__ void clear(float *voxels, int width, int height) {
  int x = blockIdx.x, y = blockIdx.y, z = threadIdx.x;
  voxels[(z * height + y) * width + x] = 0;
}

int main(int argc, char **argv) {
  int width = atoi(argv[1]), height = atoi(argv[2]), depth = atoi(argv[3]);
  imaging::Volume volume(width, height, depth);
  clear<<<dim3(width, height), depth>>>(volume.voxels, width, height);
  float *host = (float *)malloc(width * height * depth * sizeof(float));
  volume.download(host);

  imaging::allocatePlane<double>(width, height);
  device_bytes(AREA(width, depth) * sizeof(int));
  // The same expression twice: the copies are told apart by their order.
  device_bytes(height * depth * sizeof(int));
  device_bytes(height * depth * sizeof(int));

  const int side = 2000;
  device_bytes(side * side * side * sizeof(char));
}
