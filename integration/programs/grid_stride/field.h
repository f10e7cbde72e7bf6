#pragma once

#define FOR_EACH(i, n)                                                         \
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < (n);                 \
       i += blockDim.x * gridDim.x)

class Field {
public:
  Field(int width, int height);
  void fill();
  int size() const { return count; }

  unsigned char *cells;

private:
  int count;
};
