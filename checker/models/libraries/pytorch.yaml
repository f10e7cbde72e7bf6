library: PyTorch
version: "2.13"
edition: 1
# Extensions, and PyTorch itself, define their own functions in these.
shared-namespaces: at c10 torch caffe2
installed-under: torch/include/
gpu-headers: {cuda: torch/extension.h torch/csrc/stable/ ATen/cuda/ c10/cuda/ THC/, hip: ATen/hip/ c10/hip/}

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
  - names: "{at,torch}::{empty,zeros,ones,full}_symint"
    for: other-gpu-memory
    edition: 2
    sizes: {0: shape}
  # The stable interface has functions in place of members.
  - names: torch::new_{empty,zeros}
    for: other-gpu-memory
    edition: 2
    sizes: {1: shape}
  - names: "{at,torch}::arange"
    for: other-gpu-memory
    edition: 2
    sizes: {0: shape, 1: shape}
  - names: "{at,torch}::{linspace,logspace}"
    for: other-gpu-memory
    edition: 2
    sizes: {2: elements}
  # Views, which allocate nothing.
  - names: "{at,torch}::{from_blob,view,reshape,as_strided}"
    for: indexing
    edition: 2
    sizes: {1: shape, 2: shape, 3: shape}
  - names: "{at,torch}::{narrow,select}"
    for: indexing
    edition: 2
    sizes: {all from 2: elements}
  - names: "{at,torch}::slice"
    for: indexing
    edition: 2
    sizes: {2: shape, 3: shape}
  - names: at::resize_output
    for: other-gpu-memory
    sizes: {1: shape}
  - names: c10::raw_alloc{,_with_stream}
    for: device-memory
    sizes: {0: bytes}
  - {names: "at::{ceil_div,ATenCeilDiv,divup} THCCeilDiv", does: ceil-div}
  - {names: "at::canUse32BitIndexMath", does: fits-32-bits}
  # Macros, which look like calls where no header at all defines them.
  - {names: "TORCH_CHECK STD_TORCH_CHECK TORCH_INTERNAL_ASSERT AT_ASSERT AT_ASSERTM AT_CHECK", does: require}

classes:
  - {names: "{at,c10}::IntArrayRef c10::{ArrayRef,HeaderOnlyArrayRef,Scalar,SymInt}", kind: shape}
  - names: "{at,torch}::{,GenericPacked}TensorAccessor"
    members:
      - {names: constructor, does: access}
  - names: at::Tensor{,Base} torch::Tensor
    members:
      - names: resize_ new_empty new_zeros new_ones new_full new_empty_strided
        for: other-gpu-memory
        sizes: {0: shape}
      - names: view{,_symint} reshape{,_symint} expand as_strided
        for: indexing
        edition: 2
        sizes: {0: shape, 1: shape, 2: shape}
      - names: unflatten slice
        for: indexing
        edition: 2
        sizes: {1: shape, 2: shape}
      - names: narrow select unfold
        for: indexing
        edition: 2
        sizes: {all from 1: elements}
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
      - {names: get_device get_device_index, result: {min: -1, max: 4096}}
      - {names: data_ptr mutable_data_ptr const_data_ptr data, does: access}
      - {names: generic_packed_accessor packed_accessor, does: access}
      # It throws for a tensor with more elements.
      - {names: packed_accessor32, does: require-32-bits}
  - names: c10::Allocator
    members:
      - {names: allocate raw_allocate, for: other-gpu-memory, sizes: {0: bytes}}
