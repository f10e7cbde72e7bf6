library: PyTorch
version: 1.13.1
edition: 1
# Extensions, and PyTorch itself, define their own functions in these.
shared-namespaces: at c10 torch caffe2 pybind11
installed-under: torch/include/
gpu-headers: {cuda: torch/extension.h ATen/cuda/ c10/cuda/ THC/, hip: ATen/hip/ c10/hip/}

functions:
  # The options may choose either the host or the device.
  - names: "{at,torch}::{empty,zeros,ones,full,rand,randn,empty_strided,empty_cuda}"
    for: other-gpu-memory
    sizes: {0: shape}
  - names: "{at,torch}::randint"
    for: other-gpu-memory
    sizes: {1: shape, 2: shape}
  - names: "{at,torch}::randperm"
    for: other-gpu-memory
    sizes: {0: elements}
  - names: "{at,torch}::eye"
    for: other-gpu-memory
    sizes: {all: side}
  - names: at::resize_output
    for: other-gpu-memory
    sizes: {1: shape}
  - names: c10::raw_alloc{,_with_stream}
    for: device-memory
    sizes: {0: bytes}
  - {names: "at::{ceil_div,ATenCeilDiv,divup} THCCeilDiv", does: ceil-div}
  - {names: "at::canUse32BitIndexMath", does: fits-32-bits}
  # Macros, which look like calls where no header at all defines them.
  - {names: "TORCH_CHECK TORCH_INTERNAL_ASSERT AT_ASSERT AT_ASSERTM AT_CHECK", does: require}

classes:
  - {names: "{at,c10}::IntArrayRef c10::ArrayRef", kind: shape}
  - names: at::Tensor{,Base}
    members:
      - names: resize_ new_empty new_zeros new_ones new_full new_empty_strided
        for: other-gpu-memory
        sizes: {0: shape}
      - names: numel
        does: element-count
        result: {means: element-count, from: parameter}
      - names: size
        does: side
        result: {means: length, from: parameter}
      - names: stride
        does: side
        result: {means: stride, from: parameter}
      - {names: sizes strides, result: {from: parameter}}
      - {names: dim ndimension, result: {min: 0, max: 64}}
      - {names: element_size itemsize, result: {min: 1, max: 16}}
      - {names: get_device, result: {min: -1, max: 4096}}
      - {names: data_ptr mutable_data_ptr const_data_ptr data, does: access}
      # It throws for a tensor with more elements.
      - {names: packed_accessor32, does: require-32-bits}
  - names: c10::Allocator
    members:
      - {names: allocate raw_allocate, for: other-gpu-memory, sizes: {0: bytes}}
