# The header names of PyTorch, and of the libraries that its extensions use.

alias_headers("#include <ATen/ATen.h>" fallback/ATen/*.h
  AccumulateType Context DeviceGuard Dispatch Dispatch_v2 Functions NativeFunctions OpMathType
  Parallel Tensor TensorUtils TypeDefault Utils ceil_div core/Generator core/Tensor
  core/TensorAccessor core/TensorBase core/TensorBody
  core/op_registration/op_registration cuda/CUDAContext
  cuda/CUDAContextLight cuda/CUDAGeneratorImpl cuda/Exceptions native/CanUse32BitIndexMath
  ops/arange ops/empty ops/empty_like ops/empty_strided ops/from_blob ops/full ops/ones
  ops/tensor ops/zeros ops/zeros_like)
alias_headers("#include <ATen/ATen.h>" fallback/ATen/cuda/*.cuh
  Atomic CUDAApplyUtils CUDAGraphsUtils DeviceUtils PhiloxUtils detail/IndexUtils
  detail/UnpackRaw)
alias_headers("#include <ATen/ATen.h>" fallback/c10/*.h
  core/Device core/DeviceGuard core/Scalar core/ScalarType core/SymInt core/SymIntArrayRef
  core/TensorOptions macros/Macros
  cuda/CUDACachingAllocator cuda/CUDAException cuda/CUDAFunctions cuda/CUDAGuard
  cuda/CUDAStream util/ArrayRef util/BFloat16 util/Exception util/Float8_e4m3fn
  util/Float8_e4m3fnuz util/Float8_e5m2 util/Float8_e5m2fnuz util/Half util/MaybeOwned
  util/Optional util/accumulate util/bit_cast util/complex util/intrusive_ptr util/irange)
alias_headers("#include <ATen/ATen.h>" fallback/THC/* THC.h THCAtomics.cuh THCDeviceUtils.cuh)
alias_headers("#include <ATen/ATen.h>" fallback/torch/*.h
  all autograd csrc/autograd/custom_function cuda library script serialize/tensor types version)
alias_headers("#include <torch/extension.h>" fallback/torch/*.h python torch)
alias_headers("#include <torch/csrc/stable/tensor.h>" fallback/torch/*.h
  csrc/inductor/aoti_torch/c/shim csrc/stable/accelerator csrc/stable/device
  csrc/stable/library csrc/stable/macros csrc/stable/ops csrc/stable/tensor_struct
  csrc/stable/version headeronly/core/DeviceType headeronly/core/Dispatch
  headeronly/core/Dispatch_v2 headeronly/core/ScalarType headeronly/core/TensorAccessor
  headeronly/macros/Macros headeronly/util/BFloat16 headeronly/util/Exception
  headeronly/util/Float8_e4m3fn headeronly/util/Float8_e4m3fnuz headeronly/util/Float8_e5m2
  headeronly/util/Half headeronly/util/HeaderOnlyArrayRef headeronly/util/complex
  headeronly/util/shim_utils headeronly/version)

alias_headers("#include <pybind11/pybind11.h>" fallback/pybind11/*.h
  cast complex detail/common functional numpy operators pytypes stl)

alias_headers("#include <cutlass/cutlass.h>" fallback/cutlass/*.h
  arch/arch array bfloat16 fast_math float8 gemm/gemm gemm_coord half integer_subbyte
  layout/layout layout/matrix matrix_coord matrix_shape numeric_conversion numeric_size
  numeric_types platform/platform tfloat32 trace util/device_memory)
alias_headers("#include <cute/tensor.hpp>" fallback/*.hpp
  cute/config cute/container/array cute/container/tuple cute/int_tuple cute/layout
  cute/numeric/int cute/numeric/integral_constant cute/numeric/math
  cute/numeric/numeric_types cute/pointer cute/stride cute/underscore cute/util/type_traits
  cutlass/detail/dependent_false cutlass/util/packed_stride)

alias_headers("#include <glm/glm.hpp>" fallback/glm/*.hpp
  common ext fwd geometric gtc/constants gtc/matrix_transform gtc/quaternion
  gtc/type_precision gtc/type_ptr gtx/component_wise gtx/quaternion
  gtx/string_cast mat3x3 mat4x4 vec2 vec3 vec4)

alias_headers("#include <cudf/types.hpp>" fallback/cudf/*
  column/column.hpp column/column_device_view.cuh column/column_factories.hpp
  column/column_view.hpp detail/utilities/cuda.cuh detail/utilities/grid_1d.cuh
  table/table.hpp table/table_view.hpp utilities/error.hpp utilities/export.hpp)

alias_headers("#include <ggml.h>" fallback/ggml-*.h alloc backend cuda)
alias_headers("#include <CLI/CLI.hpp>" fallback/*.hpp CLI11 CLI/App CLI/Config CLI/Formatter)
