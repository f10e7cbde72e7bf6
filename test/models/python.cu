// RUN: %marked %s
#include <dlpack/dlpack.h>
#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

namespace py = pybind11;
using namespace py::literals;

py::array_t<float> volume(const py::array_t<float> &from, const py::dict &options) {
  void *p;
  int planes = from.shape(0), rows = from.shape(1), columns = options["columns"].cast<int>();
  cudaMalloc(&p, planes * rows * columns * sizeof(float)); // BUG
  int count = from.request().size; // BUG
  cudaMalloc(&p, count * sizeof(float));
  return py::array_t<float>({planes, rows});
}

py::object upload(const DLTensor *from) {
  void *p;
  int planes = from->shape[0], rows = from->shape[1], columns = from->shape[2];
  cudaMalloc(&p, planes * rows * columns); // BUG
  cudaMalloc(&p, from->shape[0] * from->shape[1] * from->shape[2]);
  return p ? py::cast(planes) : py::object(py::none());
}

struct Plan { int rows; };
PYBIND11_MODULE(example, m) {
  m.doc() = "An example";
  m.def("volume", &volume, py::arg("from"), "options"_a = py::dict());
  py::class_<Plan>(m, "Plan").def(py::init<int>()).def_readwrite("rows", &Plan::rows);
}
