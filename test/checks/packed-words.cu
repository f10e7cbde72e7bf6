// RUN: %check %s
// A shift that puts the bytes of a word in order is no growing product.
#include <gpu.h>

void swapped(void **p, int n) {
  cudaMalloc(p, ((n >> 24) & 0xff) | ((n << 8) & 0xff0000) | ((n >> 8) & 0xff00) |
                    ((n << 24) & 0xff000000));
  cudaMalloc(p, (n << 24) | ((n & 0xff00) << 8) | ((n >> 8) & 0xff00) | (n >> 24));
}
void assembled(void **p, const unsigned char *b, unsigned short high, unsigned short low) {
  cudaMalloc(p, ((int)b[0] << 24) + ((int)b[1] << 16) + ((int)b[2] << 8) + b[3]);
  cudaMalloc(p, b[0] + (b[1] << 8) + (b[2] << 16) + (b[3] << 24));
  unsigned word = low;
  cudaMalloc(p, word + (high << 16));
}
void grown(void **p, int mib, int rest) {
  cudaMalloc(p, (mib << 20) + 16);       // WARN: (high risk)
  cudaMalloc(p, (mib << 20) | 4095);     // WARN: (high risk)
  cudaMalloc(p, (mib << 24) | 4095);     // WARN: (high risk)
  cudaMalloc(p, (mib << 20) & ~4095);    // WARN: (high risk)
  cudaMalloc(p, (mib << 20) | (rest >> 20)); // WARN: (high risk)
}
