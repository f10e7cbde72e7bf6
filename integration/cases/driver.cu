// The driver API, with a size in mebibytes shifted into bytes.
#include "Harness.h"

int main() {
  const size_t expected = 3145728000;
  start(expected);

  int mebibytes = input(3000);
  CUdeviceptr pool = 0;
  CHECK(cuMemAlloc(&pool, mebibytes << 20));

  writeAndVerify(reinterpret_cast<void *>(pool), expected);
  cuMemFree(pool);
  return finish();
}
