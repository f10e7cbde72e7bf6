// RUN: %marked %s
#include <cstdlib>
#include <opencv2/core/cuda.hpp>

void matrices(cv::cuda::BufferPool &pool, cv::Size size, int a, int b, int c) {
  cv::cuda::GpuMat flat(1, a * b * c, CV_32F); // BUG: 'GpuMat'
  cv::cuda::GpuMat image(a, b, CV_32F), sized(size, a * b * c);
  image.create(a * b * c, 4, CV_8UC1); // BUG
  cv::cuda::ensureSizeIsEnough(1, a * b * c, CV_8UC1, image); // BUG
  pool.getBuffer(a * b * c, 1, CV_8UC1); // BUG
  cv::cuda::setBufferPoolConfig(0, a * 1024 * 1024 * 1024, 2); // BUG
}

void continuous(cv::cuda::GpuMat &image, char **argv) {
  int rows = atoi(argv[1]), columns = atoi(argv[2]);
  cv::cuda::createContinuous(rows, columns, CV_8UC1, image); // BUG: computed in 'int'
  cv::cuda::createContinuous(1080, 1920, CV_8UC1, image);
  cv::cuda::ensureSizeIsEnough(rows, columns, CV_8UC1, image);
}
