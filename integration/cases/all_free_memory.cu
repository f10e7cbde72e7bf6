// What the card reports free is more than one allocation can get.
#include "Harness.h"

int main() {
  start(0);

  size_t available = 0, total = 0;
  CHECK(cudaMemGetInfo(&available, &total));
  void *pool = nullptr;
  CHECK(cudaMalloc(&pool, available));

  writeAndVerify(pool, available);
  cudaFree(pool);
  return finish();
}
