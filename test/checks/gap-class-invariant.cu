// RUN: %check %s
// XFAIL: *
// A limit on the product of members holds only where it is tested.
#include <gpu.h>
class Image {
  int w, h;

public:
  Image(int w, int h) : w(w), h(h) {
    if ((size_t)w * h > 1 << 30)
      abort();
  }
  void allocate(void **p) const { cudaMalloc(p, w * h); }
};
