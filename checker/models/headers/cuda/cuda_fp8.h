// 8-bit floating-point numbers.
#pragma once
#include <cuda_bf16.h>

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned int __nv_fp8x4_storage_t;
typedef enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE } __nv_saturation_t;
typedef enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 } __nv_fp8_interpretation_t;

#ifdef __cplusplus
#define __ALLOCLINT_FP8(name, Storage, Float) \
  struct name { \
    Storage __x; \
    name() = default; \
    template <class T> __host__ __device__ explicit name(T value); \
    __host__ __device__ explicit operator Float() const; \
  };
#define __ALLOCLINT_FP8_FORMAT(format) \
  __ALLOCLINT_FP8(__nv_fp8_##format, __nv_fp8_storage_t, float) \
  __ALLOCLINT_FP8(__nv_fp8x2_##format, __nv_fp8x2_storage_t, float2) \
  __ALLOCLINT_FP8(__nv_fp8x4_##format, __nv_fp8x4_storage_t, float4)
__ALLOCLINT_FP8_FORMAT(e4m3) __ALLOCLINT_FP8_FORMAT(e5m2) __ALLOCLINT_FP8_FORMAT(e8m0)
#endif
