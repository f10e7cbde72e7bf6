#pragma once

struct Volume {
  unsigned char *voxels;
  int nx, ny, nz, pitch;
};

Volume createVolume(int nx, int ny, int nz);
void fill(const Volume &volume);
