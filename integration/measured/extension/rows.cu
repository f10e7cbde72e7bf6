// A PyTorch operator, in a shared library that Python loads.
#include <ATen/core/Tensor.h>
#include <torch/library.h>

__global__ void number(float *matrix, int rows, int columns) {
  int row = blockIdx.x, column = threadIdx.x;
  if (row < rows && column < columns)
    matrix[row * columns + column] = row % 100;
}

static void number_rows(const at::Tensor &matrix) {
  int rows = matrix.size(0), columns = matrix.size(1);
  number<<<rows, 256>>>(matrix.data_ptr<float>(), rows, columns);
}

TORCH_LIBRARY(rows, library) {
  library.def("number_rows(Tensor(a!) matrix) -> ()", &number_rows);
}
