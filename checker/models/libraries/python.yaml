# What Python hands to an extension, besides PyTorch's tensors.
library: pybind11
version: 3.0.4
edition: 2
shared-namespaces: pybind11

functions:
  - {names: pybind11::cast, result: {from: parameter}}
  - {names: pybind11::len, result: {means: length, from: parameter}}

classes:
  - {names: pybind11::any_container, kind: shape}
  - names: pybind11::array
    members:
      - {names: size, does: element-count, result: {means: element-count, from: parameter}}
      - {names: nbytes, result: {min: 0, means: element-count, from: parameter}}
      - {names: shape, result: {min: 0, means: length, from: parameter}}
      - {names: strides, result: {means: stride, from: parameter}}
      - {names: ndim, result: {min: 0, max: 64}}
  - names: pybind11::array_t
    members:
      - {names: constructor, for: host-memory, sizes: {0: elements}, element: class-argument}
  - names: pybind11::{handle,accessor}
    members:
      - {names: cast, result: {from: parameter}}
  - names: pybind11::buffer_info
    fields:
      - {names: size, min: 0, means: element-count, from: parameter}
      - {names: ndim, min: 0, max: 64}
---
library: DLPack
version: "1.3"

classes:
  - names: DLTensor
    fields:
      - {names: shape, min: 0, means: length, from: parameter}
      - {names: strides, means: stride, from: parameter}
