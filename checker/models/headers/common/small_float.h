// A 16-bit floating-point type, its pair and their intrinsics. Arithmetic goes
// through float, so no size ever mistakes one for an integer.
#pragma once
#include <vector_types.h>

#define __ALLOCLINT_RAW_FLOAT(T) \
  typedef struct T##_raw { unsigned short x; } T##_raw; \
  typedef struct __align__(4) T##2_raw { unsigned short x, y; } T##2_raw;

#ifndef __cplusplus
#define __ALLOCLINT_SMALL_FLOAT(T, name) __ALLOCLINT_RAW_FLOAT(T) typedef T##_raw T; typedef T##2_raw T##2;
#else
#define __ALLOCLINT_HD __host__ __device__
#define __ALLOCLINT_FLOAT_OPERATOR(T, op) \
  friend __ALLOCLINT_HD T operator op(const T &, const T &); \
  friend __ALLOCLINT_HD T &operator op##=(T &, const T &);
#define __ALLOCLINT_FLOAT_OPERATORS(T) \
  __ALLOCLINT_FLOAT_OPERATOR(T, +) __ALLOCLINT_FLOAT_OPERATOR(T, -) __ALLOCLINT_FLOAT_OPERATOR(T, *) __ALLOCLINT_FLOAT_OPERATOR(T, /) \
  friend __ALLOCLINT_HD T operator-(const T &);

// An intrinsic on one value and on a pair.
#define __ALLOCLINT_FLOAT_MATH(T, f) __ALLOCLINT_HD T h##f(T); __ALLOCLINT_HD T##2 h2##f(T##2);
#define __ALLOCLINT_FLOAT_BINARY(T, f) __ALLOCLINT_HD T __h##f(T, T); __ALLOCLINT_HD T##2 __h##f##2(T##2, T##2);
#define __ALLOCLINT_FLOAT_COMPARE(T, f) __ALLOCLINT_HD bool __h##f(T, T); __ALLOCLINT_HD T##2 __h##f##2(T##2, T##2);

#define __ALLOCLINT_SMALL_FLOAT(T, name) \
  __ALLOCLINT_RAW_FLOAT(T) \
  extern "C++" { \
  struct T { \
    T() = default; \
    __ALLOCLINT_HD T(float); __ALLOCLINT_HD T(double); __ALLOCLINT_HD T(int); __ALLOCLINT_HD T(unsigned int); \
    __ALLOCLINT_HD T(long); __ALLOCLINT_HD T(unsigned long); __ALLOCLINT_HD T(long long); __ALLOCLINT_HD T(unsigned long long); \
    __ALLOCLINT_HD T(const T##_raw &raw); \
    __ALLOCLINT_HD operator float() const; \
    __ALLOCLINT_HD operator T##_raw() const; \
    __ALLOCLINT_FLOAT_OPERATORS(T) \
  protected: \
    unsigned short __x; \
  }; \
  struct __align__(4) T##2 { \
    T x, y; \
    T##2() = default; \
    __ALLOCLINT_HD T##2(const T &low, const T &high); \
    __ALLOCLINT_HD T##2(const T##2_raw &raw); \
    __ALLOCLINT_FLOAT_OPERATORS(T##2) \
  }; \
  __ALLOCLINT_HD T __float2##name(float), __float2##name##_rn(float), __float2##name##_rz(float), __float2##name##_ru(float), \
      __float2##name##_rd(float), __double2##name(double), __int2##name##_rn(int), __uint2##name##_rn(unsigned int), \
      __short_as_##name(short), __ushort_as_##name(unsigned short), __low2##name(T##2), __high2##name(T##2), \
      __hfma(T, T, T), __hneg(T), __habs(T); \
  __ALLOCLINT_HD T##2 __float2##name##2_rn(float), __floats2##name##2_rn(float, float), __float22##name##2_rn(float2), \
      __halves2##name##2(T, T), __##name##2##name##2(T), make_##name##2(T, T), __low2##name##2(T##2), __high2##name##2(T##2), \
      __hfma2(T##2, T##2, T##2), __h2div(T##2, T##2), __hneg2(T##2), __habs2(T##2); \
  __ALLOCLINT_HD float __##name##2float(T), __low2float(T##2), __high2float(T##2); \
  __ALLOCLINT_HD float2 __##name##22float2(T##2); \
  __ALLOCLINT_HD int __##name##2int_rn(T), __##name##2int_rz(T), __hisinf(T); \
  __ALLOCLINT_HD short __##name##_as_short(T); \
  __ALLOCLINT_HD unsigned short __##name##_as_ushort(T); \
  __ALLOCLINT_HD bool __hisnan(T); \
  __ALLOCLINT_FLOAT_BINARY(T, add) __ALLOCLINT_FLOAT_BINARY(T, sub) __ALLOCLINT_FLOAT_BINARY(T, mul) \
  __ALLOCLINT_FLOAT_BINARY(T, div) __ALLOCLINT_FLOAT_BINARY(T, min) __ALLOCLINT_FLOAT_BINARY(T, max) \
  __ALLOCLINT_FLOAT_COMPARE(T, eq) __ALLOCLINT_FLOAT_COMPARE(T, ne) __ALLOCLINT_FLOAT_COMPARE(T, lt) \
  __ALLOCLINT_FLOAT_COMPARE(T, le) __ALLOCLINT_FLOAT_COMPARE(T, gt) __ALLOCLINT_FLOAT_COMPARE(T, ge) \
  __ALLOCLINT_FLOAT_MATH(T, cos) __ALLOCLINT_FLOAT_MATH(T, exp) __ALLOCLINT_FLOAT_MATH(T, exp2) __ALLOCLINT_FLOAT_MATH(T, log) \
  __ALLOCLINT_FLOAT_MATH(T, rcp) __ALLOCLINT_FLOAT_MATH(T, rsqrt) __ALLOCLINT_FLOAT_MATH(T, sin) __ALLOCLINT_FLOAT_MATH(T, sqrt) \
  }
#endif
