library: OpenCV's CUDA module
version: 4.6.0
edition: 1
shared-namespaces: cv
installed-under: /opencv4/opencv2/
gpu-headers: {cuda: opencv2/cuda opencv2/core/cuda}

# The sides are of type int, so what goes wrong is a product that is passed as
# one of them, as in `GpuMat(1, width * height, CV_32F)`.
functions:
  # It allocates one row, of `rows * cols` computed in int.
  - names: cv::createContinuous
    for: device-memory
    sizes: {0: side, 1: side}
    bits: 32
  - names: cv::ensureSizeIsEnough
    for: device-memory
    sizes: {0: side, 1: side}
  - names: cv::setBufferPoolConfig
    for: device-memory
    sizes: {1: bytes}

classes:
  # The overloads that start with a cv::Size have the element type in place 1.
  - names: cv::{GpuMat,BufferPool}
    members:
      - names: constructor create getBuffer
        for: device-memory
        sizes: {0: side, 1: side}
  - names: cv::HostMem
    members:
      - names: constructor create
        for: other-gpu-memory
        sizes: {0: side, 1: side}
  - names: cv::{Size,Size_,Rect,Rect_}
    members:
      - {names: area, does: compute}
