// Page-locked host memory, which the kernels reach over the bus.
#include "Harness.h"

int main() {
  const size_t expected = 2488320000;
  start(0, expected);

  int width = input(3840), height = input(2160), frames = input(100);
  void *video = nullptr;
  CHECK(cudaMallocHost(&video, width * height * frames * 3));

  writeAndVerify(video, expected);
  cudaFreeHost(video);
  return finish();
}
