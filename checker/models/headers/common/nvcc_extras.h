// What nvcc declares and Clang does not, with or without a toolkit. All are
// templates, so that a plain function of the same name takes precedence.
#pragma once

namespace __alloclint {
template <class T> struct same { typedef T type; };
template <class T, class = void> struct normalized { typedef float type; };
template <class T> struct normalized<T, decltype(void(T().x))> {
  template <class U> static auto pick(U *u, int) -> decltype(void(u->w), float4());
  template <class U> static auto pick(U *u, long) -> decltype(void(u->y), float2());
  static float1 pick(...);
  typedef decltype(pick((T *)0, 0)) type;
};
template <class T, int Mode> struct texel : normalized<T> {};
template <class T> struct texel<T, 0> : same<T> {};
} // namespace __alloclint

// The same overloads as nvcc's, so that the same calls are ambiguous.
#define __ALLOCLINT_MIN_MAX(Result, A, B) \
  template <int = 0> __host__ __device__ Result min(A a, B b); \
  template <int = 0> __host__ __device__ Result max(A a, B b);
#define __ALLOCLINT_MIN_MAX_MIXED(Narrow, Wide) \
  __ALLOCLINT_MIN_MAX(Narrow, Narrow, Narrow) __ALLOCLINT_MIN_MAX(Wide, Wide, Wide) \
  __ALLOCLINT_MIN_MAX(Wide, Narrow, Wide) __ALLOCLINT_MIN_MAX(Wide, Wide, Narrow)
__ALLOCLINT_MIN_MAX_MIXED(int, unsigned int)
__ALLOCLINT_MIN_MAX_MIXED(long, unsigned long)
__ALLOCLINT_MIN_MAX_MIXED(long long, unsigned long long)
__ALLOCLINT_MIN_MAX_MIXED(float, double)
#define __ALLOCLINT_TYPED_MIN_MAX(prefix, T) \
  template <int = 0> __host__ __device__ T prefix##min(T a, T b); \
  template <int = 0> __host__ __device__ T prefix##max(T a, T b);
__ALLOCLINT_TYPED_MIN_MAX(u, unsigned int)
__ALLOCLINT_TYPED_MIN_MAX(ll, long long)
__ALLOCLINT_TYPED_MIN_MAX(ull, unsigned long long)

#define __ALLOCLINT_MATH(name) \
  template <int = 0> __host__ __device__ double name(double); \
  template <int = 0> __host__ __device__ float name(float); \
  template <int = 0> __host__ __device__ float name##f(float);
__ALLOCLINT_MATH(cospi) __ALLOCLINT_MATH(erfcinv) __ALLOCLINT_MATH(erfcx) __ALLOCLINT_MATH(erfinv) __ALLOCLINT_MATH(normcdf)
__ALLOCLINT_MATH(normcdfinv) __ALLOCLINT_MATH(rcbrt) __ALLOCLINT_MATH(rsqrt) __ALLOCLINT_MATH(sinpi)

#define __ALLOCLINT_ATOMIC(name) \
  template <class T, class... A> __device__ T atomic##name(T *address, typename __alloclint::same<T>::type value, A...); \
  template <class T, class... A> __device__ T atomic##name##_block(T *address, A...); \
  template <class T, class... A> __device__ T atomic##name##_system(T *address, A...);
__ALLOCLINT_ATOMIC(Add) __ALLOCLINT_ATOMIC(And) __ALLOCLINT_ATOMIC(CAS) __ALLOCLINT_ATOMIC(Dec) __ALLOCLINT_ATOMIC(Exch)
__ALLOCLINT_ATOMIC(Inc) __ALLOCLINT_ATOMIC(Max) __ALLOCLINT_ATOMIC(Min) __ALLOCLINT_ATOMIC(Or) __ALLOCLINT_ATOMIC(Sub)
__ALLOCLINT_ATOMIC(Xor)

// The pack makes a project's own template for these the more specialised.
#define __ALLOCLINT_LOAD(name) template <class T, class... A> __device__ T name(const T *address, A...);
#define __ALLOCLINT_STORE(name) \
  template <class T, class... A> __device__ void name(T *address, typename __alloclint::same<T>::type value, A...);
__ALLOCLINT_LOAD(__ldg) __ALLOCLINT_LOAD(__ldca) __ALLOCLINT_LOAD(__ldcg) __ALLOCLINT_LOAD(__ldcs) __ALLOCLINT_LOAD(__ldcv)
__ALLOCLINT_LOAD(__ldlu) __ALLOCLINT_STORE(__stcg) __ALLOCLINT_STORE(__stcs) __ALLOCLINT_STORE(__stwb) __ALLOCLINT_STORE(__stwt)

#if __ALLOCLINT_CUDA_VERSION >= 12000
#define __ALLOCLINT_FETCH_REFERENCE(name) \
  template <class T, int Type, decltype(__ALLOCLINT_READ_MODE) Mode> \
  __device__ typename __alloclint::texel<T, Mode>::type name(const texture<T, Type, Mode> &, ...);
#ifdef __HIP__
#define __ALLOCLINT_READ_MODE hipReadModeElementType
#else
#define __ALLOCLINT_READ_MODE cudaReadModeElementType
#endif
__ALLOCLINT_FETCH_REFERENCE(tex1D) __ALLOCLINT_FETCH_REFERENCE(tex1Dfetch) __ALLOCLINT_FETCH_REFERENCE(tex1DLayered)
__ALLOCLINT_FETCH_REFERENCE(tex1DLod) __ALLOCLINT_FETCH_REFERENCE(tex2D) __ALLOCLINT_FETCH_REFERENCE(tex2DLayered)
__ALLOCLINT_FETCH_REFERENCE(tex2DLod) __ALLOCLINT_FETCH_REFERENCE(tex3D) __ALLOCLINT_FETCH_REFERENCE(tex3DLod)
__ALLOCLINT_FETCH_REFERENCE(texCubemap)

#define __ALLOCLINT_SURFACE_REFERENCE(name) \
  template <class T> __device__ T name##read(const surfaceReference &, ...); \
  template <class T> __device__ void name##read(T *result, const surfaceReference &, ...); \
  template <class T> __device__ void name##write(T value, const surfaceReference &, ...);
__ALLOCLINT_SURFACE_REFERENCE(surf1D) __ALLOCLINT_SURFACE_REFERENCE(surf2D) __ALLOCLINT_SURFACE_REFERENCE(surf3D)
__ALLOCLINT_SURFACE_REFERENCE(surf1DLayered) __ALLOCLINT_SURFACE_REFERENCE(surf2DLayered)
#endif

// Removed from device code.
template <int = 0> __device__ float saturate(float);
template <int = 0> __device__ float int_as_float(int);
template <int = 0> __device__ int float_as_int(float);
template <int = 0> __device__ int mul24(int, int);
template <int = 0> __device__ unsigned int umul24(unsigned int, unsigned int);
#if defined(__ALLOCLINT_TOOLKIT__) && __ALLOCLINT_TOOLKIT__ >= 12000
template <int = 0> __device__ cudaError_t cudaDeviceSynchronize();
#endif
