#include "image.h"

long long sum_diagonal(const int *image, int side) {
  long long sum = 0;
  for (int i = 0; i < side / 2; ++i)
    sum += image[PIXEL(i, i, side)];
  return sum;
}
