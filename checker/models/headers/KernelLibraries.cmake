# The header names of PyTorch, and of the libraries that its extensions use.

alias_headers("#include <ATen/ATen.h>" fallback/ATen/*.h
  AccumulateType Context DeviceGuard Dispatch Functions NativeFunctions OpMathType
  Parallel Tensor TensorUtils Utils ceil_div core/Tensor core/TensorAccessor
  core/TensorBase cuda/CUDAContext cuda/Exceptions native/CanUse32BitIndexMath)
alias_headers("#include <ATen/ATen.h>" fallback/ATen/cuda/*.cuh
  Atomic CUDAApplyUtils DeviceUtils detail/IndexUtils)
alias_headers("#include <ATen/ATen.h>" fallback/c10/*.h
  core/ScalarType cuda/CUDACachingAllocator cuda/CUDAException cuda/CUDAFunctions
  cuda/CUDAGuard cuda/CUDAStream macros/Macros util/BFloat16 util/Exception
  util/Float8_e4m3fn util/Half util/Optional util/complex util/irange)
alias_headers("#include <ATen/ATen.h>" fallback/THC/* THC.h THCAtomics.cuh THCDeviceUtils.cuh)
alias_headers("#include <ATen/ATen.h>" fallback/torch/*.h
  all autograd cuda library script serialize/tensor types version)
alias_headers("#include <ATen/ATen.h>\nnamespace py = pybind11;" fallback/torch/*.h
  extension python torch)
