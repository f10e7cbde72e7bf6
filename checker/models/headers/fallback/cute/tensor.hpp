// CuTe: its integers, and the tuples, layouts and tensors that are made from
// them. The algebra of layouts, and what copies and multiplies, are left out.
#pragma once
#include "../cutlass/cutlass.h"
#include <tuple>
#include <utility>

#define CUTE_HOST inline __host__
#define CUTE_DEVICE inline __device__
#define CUTE_HOST_DEVICE inline __host__ __device__
#define CUTE_HOST_RTC CUTE_HOST
#define CUTE_UNROLL
#define CUTE_NO_UNROLL
#define CUTE_GRID_CONSTANT
#define CUTE_INLINE_CONSTANT static constexpr
#define CUTE_ALIGNAS(bytes) alignas(bytes)
#define CUTE_GCC_UNREACHABLE __builtin_unreachable()
#define CUTE_INVALID_CONTROL_PATH(message) assert(false)
#define CUTE_STATIC_ASSERT static_assert
#define CUTE_STATIC_V(...) decltype(__VA_ARGS__)::value
// Most of these are about layouts that are not computed here.
#define CUTE_STATIC_ASSERT_V(...) static_assert(true, "")

#if __cplusplus >= 201703L
namespace cute {
using cutlass::bfloat16_t, cutlass::bits_to_bytes, cutlass::float_e2m1_t, cutlass::float_e4m3_t, cutlass::float_e5m2_t,
    cutlass::float_ue4m3_t, cutlass::float_ue8m0_t, cutlass::half_t, cutlass::int4b_t, cutlass::sizeof_bits, cutlass::sizeof_bits_v,
    cutlass::tfloat32_t, cutlass::uint128_t, cutlass::uint4b_t;
using std::int16_t, std::int32_t, std::int64_t, std::int8_t, std::uint16_t, std::uint32_t, std::uint64_t, std::uint8_t;
using std::conditional, std::conditional_t, std::declval, std::enable_if, std::enable_if_t, std::is_base_of_v, std::is_same,
    std::is_same_v, std::is_void_v, std::remove_cv_t, std::remove_pointer_t, std::remove_reference_t, std::tuple_element_t,
    std::tuple_size, std::tuple_size_v, std::void_t;

template <auto V> struct C {
  using type = C;
  using value_type = decltype(V);
  static constexpr auto value = V;
  constexpr operator value_type() const { return V; }
  constexpr value_type operator()() const { return V; }
};
template <int V> using Int = C<V>;
template <bool V> using bool_constant = C<V>;
using true_type = C<true>;
using false_type = C<false>;
#define __ALLOCLINT_CUTE_INT(n) using _##n = Int<n>;
__ALLOCLINT_CUTE_INT(0) __ALLOCLINT_CUTE_INT(1) __ALLOCLINT_CUTE_INT(2) __ALLOCLINT_CUTE_INT(3) __ALLOCLINT_CUTE_INT(4)
__ALLOCLINT_CUTE_INT(5) __ALLOCLINT_CUTE_INT(6) __ALLOCLINT_CUTE_INT(7) __ALLOCLINT_CUTE_INT(8) __ALLOCLINT_CUTE_INT(12)
__ALLOCLINT_CUTE_INT(16) __ALLOCLINT_CUTE_INT(24) __ALLOCLINT_CUTE_INT(32) __ALLOCLINT_CUTE_INT(48) __ALLOCLINT_CUTE_INT(64)
__ALLOCLINT_CUTE_INT(96) __ALLOCLINT_CUTE_INT(128) __ALLOCLINT_CUTE_INT(192) __ALLOCLINT_CUTE_INT(256) __ALLOCLINT_CUTE_INT(384)
__ALLOCLINT_CUTE_INT(512) __ALLOCLINT_CUTE_INT(1024) __ALLOCLINT_CUTE_INT(2048) __ALLOCLINT_CUTE_INT(4096)
#define __ALLOCLINT_CUTE_OPERATOR(op) template <auto A, auto B> constexpr C<(A op B)> operator op(C<A>, C<B>) { return {}; }
__ALLOCLINT_CUTE_OPERATOR(+) __ALLOCLINT_CUTE_OPERATOR(-) __ALLOCLINT_CUTE_OPERATOR(*) __ALLOCLINT_CUTE_OPERATOR(/)
__ALLOCLINT_CUTE_OPERATOR(%) __ALLOCLINT_CUTE_OPERATOR(==) __ALLOCLINT_CUTE_OPERATOR(!=) __ALLOCLINT_CUTE_OPERATOR(<)
__ALLOCLINT_CUTE_OPERATOR(<=) __ALLOCLINT_CUTE_OPERATOR(>) __ALLOCLINT_CUTE_OPERATOR(>=)
template <class A, class B> constexpr auto ceil_div(const A &a, const B &b) -> decltype((a + b - _1()) / b) { return (a + b - _1()) / b; }
template <class A, class B> constexpr auto round_up(const A &a, const B &b) -> decltype(ceil_div(a, b) * b) { return ceil_div(a, b) * b; }
template <class A, class B> constexpr auto min(const A &a, const B &b) -> decltype(a + b) { return a < b ? a : b; }
template <class A, class B> constexpr auto max(const A &a, const B &b) -> decltype(a + b) { return a < b ? b : a; }
template <auto A, auto B> constexpr C<(A < B ? A : B)> min(C<A>, C<B>) { return {}; }
template <auto A, auto B> constexpr C<(A < B ? B : A)> max(C<A>, C<B>) { return {}; }

template <class T, size_t N> struct array { __ALLOCLINT_CUTLASS_ARRAY(T, N) T __elements[N]; };
template <class T, size_t N, size_t Alignment = 16> struct alignas(Alignment) array_aligned : array<T, N> {};

template <class... T> struct tuple : std::tuple<T...> { using std::tuple<T...>::tuple; };
template <size_t I, size_t... Inner, class... T> constexpr auto get(const tuple<T...> &all) {
  if constexpr (sizeof...(Inner) == 0) return std::get<I>(all);
  else return get<Inner...>(std::get<I>(all));
}
template <size_t I, class... T> constexpr auto &get(tuple<T...> &all) { return std::get<I>(all); }
#define __ALLOCLINT_CUTE_MAKE(name) template <class... T> constexpr tuple<T...> name(const T &...parts) { return {parts...}; }
#define __ALLOCLINT_CUTE_TUPLE(Name, name) template <class... T> using Name = tuple<T...>; __ALLOCLINT_CUTE_MAKE(make_##name)
__ALLOCLINT_CUTE_MAKE(make_tuple)
__ALLOCLINT_CUTE_TUPLE(Shape, shape) __ALLOCLINT_CUTE_TUPLE(Stride, stride) __ALLOCLINT_CUTE_TUPLE(Coord, coord)
__ALLOCLINT_CUTE_TUPLE(Step, step) __ALLOCLINT_CUTE_TUPLE(Tile, tile)
struct Underscore : _0 {};
using X = Underscore;
constexpr Underscore _;

// A layout, a stride or an element whose type is not computed here.
struct __unknown {
  template <class... T> constexpr __unknown(const T &...) {}
  template <class T> __host__ __device__ operator T() const;
};
struct LayoutLeft {};
struct LayoutRight {};
using GenColMajor = LayoutLeft;
using GenRowMajor = LayoutRight;
template <class Sides, class Strides = __unknown> struct Layout {
  constexpr Layout(const Sides & = {}, const Strides & = {}) {}
  __host__ __device__ Sides shape() const;
  __host__ __device__ Strides stride() const;
};
template <class Sides, class Strides> constexpr Layout<Sides, Strides> make_layout(const Sides &sides, const Strides &strides) { return {sides, strides}; }
template <class Sides> constexpr Layout<Sides> make_layout(const Sides &sides) { return {sides}; }
template <class Sides> constexpr Layout<Sides> make_layout(const Sides &sides, LayoutLeft) { return {sides}; }
template <class Sides> constexpr Layout<Sides> make_layout(const Sides &sides, LayoutRight) { return {sides}; }

template <class T> __host__ __device__ T *make_gmem_ptr(T *);
template <class T> __host__ __device__ T *make_gmem_ptr(void *);
template <class T> __host__ __device__ const T *make_gmem_ptr(const void *);
template <class T> __host__ __device__ T *make_smem_ptr(T *);
template <class T> __host__ __device__ T *make_smem_ptr(void *);
template <class T> struct ViewEngine { using element_type = T; using value_type = std::remove_cv_t<T>; };
template <class Engine = ViewEngine<__unknown>, class Arrangement = __unknown> struct Tensor {
  using engine_type = Engine;
  using layout_type = Arrangement;
  using element_type = typename Engine::element_type;
  using value_type = typename Engine::value_type;
  template <class... T> __host__ __device__ Tensor(const T &...);
  __host__ __device__ element_type *data() const;
  __host__ __device__ Arrangement layout() const;
  // A `_` among the coordinates makes a slice.
  template <class... At> __host__ __device__ conditional_t<(is_same_v<At, Underscore> || ...), Tensor<Engine>, element_type &> operator()(const At &...) const;
  template <class At> __host__ __device__ element_type &operator[](const At &) const;
};
template <class T, class Sides, class Strides> __host__ __device__ Tensor<ViewEngine<T>, Layout<Sides, Strides>> make_tensor(T *, const Layout<Sides, Strides> &);
template <class T, class Sides, class Strides> __host__ __device__ Tensor<ViewEngine<T>, Layout<Sides, Strides>> make_tensor(T *, const Sides &, const Strides &);
template <class T, class... Any> __host__ __device__ Tensor<ViewEngine<T>> make_tensor(T *, const Any &...);
template <class T = __unknown, class... Any> __host__ __device__ Tensor<ViewEngine<T>> make_tensor(const Any &...);
} // namespace cute

template <class... T> struct std::tuple_size<cute::tuple<T...>> : std::tuple_size<std::tuple<T...>> {};
template <size_t I, class... T> struct std::tuple_element<I, cute::tuple<T...>> : std::tuple_element<I, std::tuple<T...>> {};
namespace cutlass { template <class Strides, class Sides> __host__ __device__ Strides make_cute_packed_stride(Strides, const Sides &); }
#endif
