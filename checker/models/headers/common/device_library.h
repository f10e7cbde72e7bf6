// The C library as device code sees it. Clang's own header declares the
// overloaded math functions; these are the rest.
#pragma once
#include <stddef.h>

extern "C" {
__device__ int printf(const char *format, ...);
__device__ void *malloc(size_t size) __attribute__((nothrow));
__device__ void free(void *ptr) __attribute__((nothrow));
__device__ void *memcpy(void *dst, const void *src, size_t size);
__device__ void *memset(void *dst, int value, size_t size);
__device__ void __assert_fail(const char *, const char *, unsigned int, const char *) __attribute__((noreturn));
__device__ long clock();
__device__ long long clock64();

typedef float __float_unary(float), __float_binary(float, float);
__device__ __float_unary acosf, acoshf, asinf, asinhf, atanf, atanhf, cbrtf, ceilf, cosf, coshf, erfcf, erff, exp10f, exp2f,
    expf, expm1f, fabsf, floorf, j0f, j1f, lgammaf, log10f, log1pf, log2f, logbf, logf, nearbyintf, rintf, roundf, sinf, sinhf,
    sqrtf, tanf, tanhf, tgammaf, truncf, y0f, y1f, __cosf, __exp10f, __expf, __log10f, __log2f, __logf, __sinf, __tanf;
__device__ __float_binary atan2f, copysignf, fdimf, fmaxf, fminf, fmodf, hypotf, nextafterf, powf, remainderf, __powf;
__device__ float fmaf(float, float, float), frexpf(float, int *), ldexpf(float, int), modff(float, float *),
    scalbnf(float, int), remquof(float, float, int *), jnf(int, float), ynf(int, float);
__device__ double exp10(double), j0(double), j1(double), jn(int, double), y0(double), y1(double), yn(int, double);
__device__ long lrintf(float), lroundf(float);
__device__ long long llrintf(float), llroundf(float);
__device__ int ilogbf(float), __isnanf(float), __isinff(float), __isnan(double), __isinf(double);
__device__ void sincos(double, double *, double *), sincosf(float, float *, float *), __sincosf(float, float *, float *);
}
__device__ void sincos(float, float *, float *);

// Standard headers that come later repeat these for the host.
namespace std {
using ::free;
using ::malloc;
using ::memcpy;
using ::memset;
using ::printf;
using ::ceilf;
using ::cosf;
using ::expf;
using ::fabsf;
using ::floorf;
using ::fmaxf;
using ::fminf;
using ::logf;
using ::powf;
using ::roundf;
using ::sinf;
using ::sqrtf;
using ::tanhf;
}
