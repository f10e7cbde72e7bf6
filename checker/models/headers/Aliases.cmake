# The many public header names that lead to one of our few files.

# alias_headers(TEXT PATTERN NAME...) writes TEXT to PATTERN with each NAME for *.
function(alias_headers text pattern)
  foreach(name IN LISTS ARGN)
    string(REPLACE "*" "${name}" path "${pattern}")
    string(REPLACE "*" "${name}" content "${text}")
    stage_header("${path}" "${content}\n")
  endforeach()
endfunction()

alias_headers("#include <cuda_runtime.h>" cuda/*.h
  builtin_types channel_descriptor common_functions crt/host_defines
  cuda_device_runtime_api cuda_profiler_api cuda_runtime_api cuda_surface_types
  cuda_texture_types device_atomic_functions device_double_functions
  device_functions device_launch_parameters device_types driver_functions
  driver_types host_config host_defines library_types math_functions
  sm_20_atomic_functions sm_20_intrinsics sm_30_intrinsics sm_32_intrinsics
  sm_35_atomic_functions sm_35_intrinsics sm_60_atomic_functions
  sm_61_intrinsics surface_functions surface_indirect_functions surface_types
  texture_indirect_functions texture_types)
alias_headers("#include <vector_types.h>" cuda/*.h vector_functions)
alias_headers("#include <cuda.h>" cuda/*.h cudaGL cudaProfiler)
alias_headers("#include <cuda_fp16.h>" cuda/*.hpp cuda_fp16)
alias_headers("#include <cooperative_groups.h>" cuda/cooperative_groups/*.h
  memcpy_async reduce scan)
alias_headers("#include <cublas_v2.h>" cuda/*.h cublas_api)
alias_headers("#include <cufft.h>" cuda/*.h cufftXt)
alias_headers("#include <cusparse.h>" cuda/*.h cusparse_v2)
alias_headers("#include <cusolver_common.h>" cuda/*.h
  cusolverDn cusolverRf cusolverSp cusolverSp_LOWLEVEL_PREVIEW)
alias_headers("#include \"../nvToolsExt.h\"" cuda/nvtx3/*.h
  nvToolsExt nvToolsExtCuda nvToolsExtCudaRt)
alias_headers("#include <nvToolsExt.h>" cuda/*.h nvToolsExtCuda nvToolsExtCudaRt)

alias_headers("#include <cuda/__synchronization>" cuda/cuda/*
  atomic barrier pipeline std/atomic)
alias_headers("#include <*>\nnamespace cuda { namespace std { using namespace ::std; } }"
  cuda/cuda/std/*
  array cassert cfloat chrono climits cmath complex cstddef cstdint functional
  iterator limits optional span tuple type_traits utility)

alias_headers("#include <thrust/__algorithms.h>" cuda/thrust/*.h
  adjacent_difference advance binary_search copy count detail/config
  detail/raw_pointer_cast detail/type_traits detail/vector_base device_allocator
  device_delete device_free device_malloc device_malloc_allocator device_new
  device_new_allocator device_ptr device_reference device_vector distance equal
  execution_policy extrema fill find for_each functional gather generate
  host_vector inner_product iterator/constant_iterator
  iterator/counting_iterator iterator/discard_iterator iterator/iterator_traits
  iterator/permutation_iterator iterator/reverse_iterator
  iterator/transform_iterator iterator/transform_output_iterator
  iterator/zip_iterator logical memory merge mismatch mr/device_memory_resource
  mr/memory_resource pair partition reduce remove replace reverse scan scatter
  sequence set_operations shuffle sort swap system/cuda/error
  system/cuda/execution_policy system/cuda/experimental/pinned_allocator
  system/cuda/memory system/cuda/memory_resource system/cuda/vector
  system/hip/execution_policy system_error tabulate transform
  transform_reduce transform_scan tuple uninitialized_copy uninitialized_fill
  unique universal_allocator universal_vector version)
alias_headers("#include <thrust/random.h>" cuda/thrust/random/*.h
  linear_congruential_engine normal_distribution uniform_int_distribution
  uniform_real_distribution)
alias_headers("#include <cub/cub.cuh>" cuda/cub/*.cuh
  block/block_load block/block_radix_sort block/block_reduce block/block_scan
  block/block_store device/device_adjacent_difference device/device_copy
  device/device_for device/device_memcpy device/device_merge
  device/device_transform device/device_histogram device/device_merge_sort
  device/device_partition device/device_radix_sort device/device_reduce
  device/device_run_length_encode device/device_scan
  device/device_segmented_radix_sort device/device_segmented_reduce
  device/device_segmented_sort device/device_select util_allocator util_type
  version warp/warp_reduce warp/warp_scan)

alias_headers("#include <hip/hip_runtime.h>" rocm/hip/*.h
  channel_descriptor device_functions driver_types hip_common hip_ext
  hip_runtime_api hip_texture_types hip_vector_types hip_version library_types
  math_functions)
alias_headers("#include <cuda_fp16.h>" rocm/hip/*.h hip_fp16)
alias_headers("#include <cuda_bf16.h>
typedef __nv_bfloat16 __hip_bfloat16, hip_bfloat16;
typedef __nv_bfloat162 __hip_bfloat162;" rocm/hip/*.h hip_bf16 hip_bfloat16)
alias_headers("#include <cooperative_groups.h>" rocm/hip/*.h hip_cooperative_groups)
alias_headers("#include \"../../common/hip_hipComplex.h\"" rocm/hip/*.h hip_complex)
alias_headers("#include \"../../common/hip_hipblas_v2.h\"" rocm/*/*.h hipblas)
alias_headers("#include \"../../common/hip_*.h\"" rocm/*/*.h hipfft hiprand hipsparse)
alias_headers("#include \"../../common/hip_*.h\"" rocm/hiprand/*.h hiprand_kernel)
alias_headers("#include <*/*.h>" rocm/*.h hipblas hipfft hiprand hipsparse)
alias_headers("#include <cub/cub.cuh>\nnamespace hipcub = cub;" rocm/hipcub/*.hpp hipcub)

# Clang's CUDA wrapper includes the first two, which a toolkit may lack.
alias_headers("" fallback/*.h
  curand_mtgp32_kernel texture_fetch_functions sm_11_atomic_functions
  sm_12_atomic_functions sm_13_double_functions)
alias_headers("#include <cutil.h>" fallback/*.h
  cutil_inline cutil_inline_runtime cutil_gl_inline)
alias_headers("#include <helper_cuda.h>" fallback/*.h
  helper_cuda_gl helper_functions helper_string helper_timer)
alias_headers("#include <mex.h>" fallback/*.h gpu/mxGPUArray matrix tmwtypes)
alias_headers("#include <nppdefs.h>" fallback/*.h npp nppcore nppi npps)
alias_headers("#include <rmm/device_buffer.hpp>" fallback/rmm/*.hpp
  cuda_stream cuda_stream_view device_uvector mr/cuda_memory_resource
  mr/device/cuda_memory_resource mr/device/device_memory_resource
  mr/device/managed_memory_resource mr/device/per_device_resource
  mr/per_device_resource resource_ref)
alias_headers("#include <windows.h>" fallback/*.h
  Windows conio crtdbg direct io mmsystem process tchar winbase windef windowsx)
alias_headers("" fallback/*.h SDKDDKVer sdkddkver)

# Each leads to a header by its public name, so that where the library is
# installed and merely lacks the alias, its own header is the one found.
alias_headers("#include <Kokkos_Core.hpp>" fallback/Kokkos_*.hpp
  Atomic Complex Core_fwd DualView Macros MathematicalFunctions Random Sort
  StaticCrsGraph Timer UnorderedMap View)
alias_headers("#include <NvInfer.h>" fallback/NvInfer*.h
  Plugin Runtime RuntimeCommon RuntimePlugin Version)
alias_headers("#include <opencv2/core/cuda.hpp>" fallback/opencv2/*.hpp
  core/cuda_types cudaarithm cudafilters cudaimgproc cudawarping)
alias_headers("#include <raft/core/device_mdarray.hpp>" fallback/raft/*.hpp
  core/device_mdspan core/device_resources core/error core/handle core/host_mdarray
  core/host_mdspan core/resource/cuda_stream core/resources util/cudart_utils)
