// PyTorch with its bindings to Python.
#pragma once
#include "../ATen/ATen.h"
// An installed pybind11 is of no use without Python's own headers.
#if __has_include(<Python.h>)
#include <pybind11/pybind11.h>
#elif !defined(PYBIND11_VERSION_MAJOR)
#include "../pybind11/pybind11.h"
#endif
namespace py = pybind11;
