// The variables and intrinsics of device code. Most are templates, so that a
// project's own version for older hardware takes precedence and does not clash.
#pragma once

extern const __device__ uint3 threadIdx, blockIdx;
extern const __device__ dim3 blockDim, gridDim;
#ifdef __HIP__
__device__ const int warpSize = 64;
#else
__device__ const int warpSize = 32;
#endif

#define __ALLOCLINT_ROUNDINGS(name) name##_rn, name##_rz, name##_ru, name##_rd

typedef void __void_builtin(...);
typedef int __int_builtin(...);
typedef unsigned int __uint_builtin(...);
typedef long long __longlong_builtin(...);
typedef unsigned long long __ulonglong_builtin(...);
typedef float __float_builtin(...);
typedef double __double_builtin(...);

extern "C" __device__ void __syncthreads();
__device__ __void_builtin __brkpt, __nanosleep, __prof_trigger, __syncwarp, __threadfence, __threadfence_block,
    __threadfence_system, __trap, cudaGridDependencySynchronize, cudaTriggerProgrammaticLaunchCompletion, surf1Dwrite,
    surf2Dwrite, surf3Dwrite, surf1DLayeredwrite, surf2DLayeredwrite, surfCubemapwrite;
__device__ __int_builtin __all, __all_sync, __any, __any_sync, __clz, __clzll, __double2hiint, __double2loint, __dp2a_hi,
    __dp2a_lo, __dp4a, __ffs, __ffsll, __float_as_int, __mul24, __mulhi, __popc, __popcll, __rhadd,
    __syncthreads_and, __syncthreads_count, __syncthreads_or, __uni_sync, __ALLOCLINT_ROUNDINGS(__double2int),
    __ALLOCLINT_ROUNDINGS(__float2int);
__device__ __uint_builtin __activemask, __ballot_sync, __brev, __byte_perm, __float_as_uint, __fns, __funnelshift_l,
    __funnelshift_lc, __funnelshift_r, __funnelshift_rc, __isConstant, __isGlobal, __isLocal, __isShared, __lane_id,
    __match_all_sync, __match_any_sync, __sad, __uhadd, __umul24, __umulhi, __urhadd, __usad, __vabs4, __vabsdiffu4, __vadd2,
    __vadd4, __vcmpeq4, __vcmpgtu4, __vcmpne4, __vmaxs2, __vmaxu4, __vmins2, __vminu4, __vsadu4, __vsub2, __vsub4, __vsubss4,
    __ALLOCLINT_ROUNDINGS(__double2uint), __ALLOCLINT_ROUNDINGS(__float2uint);
#ifdef __HIP__
__device__ __ulonglong_builtin __ballot;
#else
__device__ __uint_builtin __ballot;
#endif
__device__ __longlong_builtin __double_as_longlong, __mul64hi, __ALLOCLINT_ROUNDINGS(__double2ll), __ALLOCLINT_ROUNDINGS(__float2ll);
__device__ __ulonglong_builtin __brevll, __umul64hi, __ALLOCLINT_ROUNDINGS(__double2ull), __ALLOCLINT_ROUNDINGS(__float2ull);
__device__ __float_builtin __fdividef, __frsqrt_rn, __int_as_float, __saturatef, __uint_as_float, fdividef, norm3df, norm4df,
    rhypotf, rnorm3df, rnorm4df, __ALLOCLINT_ROUNDINGS(__double2float), __ALLOCLINT_ROUNDINGS(__fadd),
    __ALLOCLINT_ROUNDINGS(__fdiv), __ALLOCLINT_ROUNDINGS(__fmaf), __ALLOCLINT_ROUNDINGS(__fmul), __ALLOCLINT_ROUNDINGS(__frcp),
    __ALLOCLINT_ROUNDINGS(__fsqrt), __ALLOCLINT_ROUNDINGS(__fsub), __ALLOCLINT_ROUNDINGS(__int2float),
    __ALLOCLINT_ROUNDINGS(__ll2float), __ALLOCLINT_ROUNDINGS(__uint2float), __ALLOCLINT_ROUNDINGS(__ull2float);
__device__ __double_builtin __hiloint2double, __int2double_rn, __longlong_as_double, __uint2double_rn, norm3d, norm4d, rhypot,
    rnorm3d, rnorm4d, __ALLOCLINT_ROUNDINGS(__dadd), __ALLOCLINT_ROUNDINGS(__ddiv), __ALLOCLINT_ROUNDINGS(__dmul),
    __ALLOCLINT_ROUNDINGS(__drcp), __ALLOCLINT_ROUNDINGS(__dsqrt), __ALLOCLINT_ROUNDINGS(__dsub), __ALLOCLINT_ROUNDINGS(__fma),
    __ALLOCLINT_ROUNDINGS(__ll2double), __ALLOCLINT_ROUNDINGS(__ull2double);
__device__ size_t __cvta_generic_to_global(const void *), __cvta_generic_to_shared(const void *);

#define __ALLOCLINT_SHUFFLE(name) \
  template <class T> __device__ T name(T value, int lane, int width = warpSize); \
  template <class T> __device__ T name##_sync(unsigned long long mask, T value, int lane, int width = warpSize);
__ALLOCLINT_SHUFFLE(__shfl) __ALLOCLINT_SHUFFLE(__shfl_up) __ALLOCLINT_SHUFFLE(__shfl_down) __ALLOCLINT_SHUFFLE(__shfl_xor)

#define __ALLOCLINT_REDUCE(name) template <class T> __device__ T __reduce_##name##_sync(unsigned int mask, T value);
__ALLOCLINT_REDUCE(add) __ALLOCLINT_REDUCE(min) __ALLOCLINT_REDUCE(max) __ALLOCLINT_REDUCE(and) __ALLOCLINT_REDUCE(or) __ALLOCLINT_REDUCE(xor)

#ifdef __HIP__
typedef hipTextureObject_t __gpu_object;
#else
typedef cudaTextureObject_t __gpu_object;
#endif

// A texture or surface object gives its value as the result, or through a pointer.
#define __ALLOCLINT_FETCH(name) \
  template <class T> __device__ T name(__gpu_object object, ...); \
  template <class T> __device__ void name(T *result, __gpu_object object, ...);
__ALLOCLINT_FETCH(tex1D) __ALLOCLINT_FETCH(tex1Dfetch) __ALLOCLINT_FETCH(tex1DLayered) __ALLOCLINT_FETCH(tex1DLod)
__ALLOCLINT_FETCH(tex2D) __ALLOCLINT_FETCH(tex2Dgather) __ALLOCLINT_FETCH(tex2DGrad) __ALLOCLINT_FETCH(tex2DLayered)
__ALLOCLINT_FETCH(tex2DLod) __ALLOCLINT_FETCH(tex3D) __ALLOCLINT_FETCH(tex3DLod) __ALLOCLINT_FETCH(texCubemap)
__ALLOCLINT_FETCH(surf1Dread) __ALLOCLINT_FETCH(surf2Dread) __ALLOCLINT_FETCH(surf2DLayeredread) __ALLOCLINT_FETCH(surf3Dread)

template <int = 0> __host__ __device__ void sincospi(double, double *, double *);
template <int = 0> __host__ __device__ void sincospi(float, float *, float *);
template <int = 0> __host__ __device__ void sincospif(float, float *, float *);

#ifndef __HIP__
// Clang turns a launch from device code into calls of these.
extern "C" __device__ void *cudaGetParameterBuffer(size_t alignment, size_t size);
extern "C" __device__ cudaError_t cudaLaunchDevice(void *kernel, void *parameters, dim3 gridDim, dim3 blockDim, unsigned int sharedMem = 0, cudaStream_t stream = 0);
#endif
