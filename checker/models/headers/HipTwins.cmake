# HIP's runtime and libraries are CUDA's under other names, so each header here
# is also staged as common/hip_NAME.h with its names changed.
set(twinned common/runtime_constants common/runtime_types common/runtime_sizes
  common/runtime_calls common/removed common/cublas_types cuda/cuComplex
  cuda/cublas_v2 cuda/cufft cuda/curand cuda/curand_kernel cuda/cusparse)

function(rewrite pattern replacement)
  string(REGEX REPLACE "${pattern}" "${replacement}" text "${text}")
  set(text "${text}" PARENT_SCOPE)
endfunction()

foreach(header IN LISTS twinned)
  file(READ "${header}.h" text)
  rewrite("cudaDevAttr" "hipDeviceAttribute")
  rewrite("CUstream_st" "ihipStream_t")
  rewrite("CUevent_st" "ihipEvent_t")
  rewrite("cuda" "hip")
  rewrite("cu([A-Z]|blas|fft|rand|sparse)" "hip\\1")
  rewrite("CUDA_" "HIP_")
  rewrite("CU(BLAS|FFT|RAND|SPARSE|_COMPLEX)" "HIP\\1")

  rewrite("#include <hip_(runtime|bf16)" "#include <hip/hip_\\1")
  rewrite("#include [<\"](\\.\\./common/)?(runtime_[a-z]+|removed|hip[A-Za-z][a-z_]+)\\.h[>\"]"
    "#include \"hip_\\2.h\"")

  # Where HIP's types differ.
  rewrite("unsigned long long hipTextureObject_t, hipSurfaceObject_t,"
    "struct __hip_texture *hipTextureObject_t, *hipSurfaceObject_t;\ntypedef unsigned long long")
  rewrite("(hipLaunchCooperativeKernel[^;]*)size_t" "\\1unsigned int")

  get_filename_component(name "${header}" NAME)
  string(REGEX REPLACE "^cu" "hip" name "${name}")
  stage_header("common/hip_${name}.h" "${text}")
endforeach()
