// float4 and its kin, and dim3. HIP uses the same.
#pragma once
// IWYU pragma: always_keep
#define __VECTOR_TYPES_H__
#define __VECTOR_FUNCTIONS_H__
#include "../common/attributes.h"
#include <stddef.h>

#define __ALLOCLINT_VECTOR4(name, T, alignment) \
  typedef struct __align__(alignment) name { T x, y, z, w; } name; \
  __host__ __device__ name make_##name(T x, T y, T z, T w);
#define __ALLOCLINT_VECTORS(name, T) \
  typedef struct name##1 { T x; } name##1; \
  typedef struct __align__(2 * sizeof(T)) name##2 { T x, y; } name##2; \
  typedef struct name##3 { T x, y, z; } name##3; \
  __host__ __device__ name##1 make_##name##1(T x); \
  __host__ __device__ name##2 make_##name##2(T x, T y); \
  __host__ __device__ name##3 make_##name##3(T x, T y, T z); \
  __ALLOCLINT_VECTOR4(name##4, T, sizeof(T) < 4 ? 4 * sizeof(T) : 16)
#define __ALLOCLINT_WIDE_VECTORS(name, T) \
  __ALLOCLINT_VECTORS(name, T) \
  __ALLOCLINT_VECTOR4(name##4_16a, T, 16) \
  __ALLOCLINT_VECTOR4(name##4_32a, T, 32)

__ALLOCLINT_VECTORS(char, signed char)
__ALLOCLINT_VECTORS(uchar, unsigned char)
__ALLOCLINT_VECTORS(short, short)
__ALLOCLINT_VECTORS(ushort, unsigned short)
__ALLOCLINT_VECTORS(int, int)
__ALLOCLINT_VECTORS(uint, unsigned int)
__ALLOCLINT_VECTORS(float, float)
__ALLOCLINT_WIDE_VECTORS(long, long)
__ALLOCLINT_WIDE_VECTORS(ulong, unsigned long)
__ALLOCLINT_WIDE_VECTORS(longlong, long long)
__ALLOCLINT_WIDE_VECTORS(ulonglong, unsigned long long)
__ALLOCLINT_WIDE_VECTORS(double, double)

#if __cplusplus >= 201103L
#define __ALLOCLINT_CONSTEXPR constexpr
#else
#define __ALLOCLINT_CONSTEXPR
#endif

typedef struct dim3 {
  unsigned int x, y, z;
#ifdef __cplusplus
  __host__ __device__ __ALLOCLINT_CONSTEXPR dim3(unsigned int vx = 1, unsigned int vy = 1, unsigned int vz = 1) : x(vx), y(vy), z(vz) {}
  __host__ __device__ __ALLOCLINT_CONSTEXPR dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  __host__ __device__ operator uint3() const;
#endif
} dim3;
