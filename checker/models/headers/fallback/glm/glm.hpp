// GLM's vectors, whose members are often the sides of a grid, with its matrices
// and quaternions.
#pragma once
#include <cassert>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <type_traits>

#if defined(__CUDA__) || defined(__HIP__)
#define __ALLOCLINT_GLM __attribute__((host, device))
#else
#define __ALLOCLINT_GLM
#endif

namespace glm {
using length_t = int;
using uint = unsigned;
enum qualifier { packed_highp, packed_mediump, packed_lowp, highp = 0, mediump, lowp, defaultp = highp };
using precision = qualifier;
template <length_t L, class T, qualifier Q = defaultp> struct vec;
template <length_t C, length_t R, class T, qualifier Q = defaultp> struct mat;
template <class T, qualifier Q = defaultp> struct qua;

#define __ALLOCLINT_GLM_ARITHMETIC(each) each(+) each(-) each(*) each(/)
#define __ALLOCLINT_GLM_OPERATORS(each) __ALLOCLINT_GLM_ARITHMETIC(each) each(%) each(&) each(|) each(^) each(<<) each(>>)
#define __ALLOCLINT_GLM_ASSIGN(op) template <class U> __ALLOCLINT_GLM __self &operator op##=(const U &);
#define __ALLOCLINT_GLM_COMMON(name, Part, Parts) \
  using value_type = T; \
  using __self = name; \
  name() = default; \
  static constexpr length_t length() { return Parts; } \
  __ALLOCLINT_GLM Part &operator[](length_t); \
  __ALLOCLINT_GLM const Part &operator[](length_t) const; \
  __ALLOCLINT_GLM name operator-() const; \
  __ALLOCLINT_GLM bool operator==(const name &) const, operator!=(const name &) const; \
  __ALLOCLINT_GLM_OPERATORS(__ALLOCLINT_GLM_ASSIGN)
// The constructors are constexpr, since a vector may be a constant.
#define __ALLOCLINT_GLM_VECTOR(L) \
  __ALLOCLINT_GLM_COMMON(vec, T, L) \
  template <length_t N, class U, qualifier P> __ALLOCLINT_GLM vec(const vec<N, U, P> &); \
  template <length_t N, class U, qualifier P, class Next, class... Rest> __ALLOCLINT_GLM vec(const vec<N, U, P> &, Next, Rest...);
template <class T, qualifier Q> struct vec<2, T, Q> {
  union { T x, r, s; }; union { T y, g, t; };
  __ALLOCLINT_GLM_VECTOR(2)
  constexpr explicit vec(T all) : x(all), y(all) {}
  template <class X, class Y> constexpr vec(X x, Y y) : x(T(x)), y(T(y)) {}
};
template <class T, qualifier Q> struct vec<3, T, Q> {
  union { T x, r, s; }; union { T y, g, t; }; union { T z, b, p; };
  __ALLOCLINT_GLM_VECTOR(3)
  constexpr explicit vec(T all) : x(all), y(all), z(all) {}
  template <class X, class Y, class Z> constexpr vec(X x, Y y, Z z) : x(T(x)), y(T(y)), z(T(z)) {}
};
template <class T, qualifier Q> struct vec<4, T, Q> {
  union { T x, r, s; }; union { T y, g, t; }; union { T z, b, p; }; union { T w, a, q; };
  __ALLOCLINT_GLM_VECTOR(4)
  constexpr explicit vec(T all) : x(all), y(all), z(all), w(all) {}
  template <class X, class Y, class Z, class W> constexpr vec(X x, Y y, Z z, W w) : x(T(x)), y(T(y)), z(T(z)), w(T(w)) {}
};
template <length_t C, length_t R, class T, qualifier Q> struct mat {
  using col_type = vec<R, T, Q>;
  using row_type = vec<C, T, Q>;
  __ALLOCLINT_GLM_COMMON(mat, col_type, C)
  template <class First, class... Rest> __ALLOCLINT_GLM explicit mat(const First &, const Rest &...);
  __ALLOCLINT_GLM mat(std::initializer_list<T>);
  __ALLOCLINT_GLM mat(std::initializer_list<col_type>);
  col_type __columns[C];
};
template <class T, qualifier Q> struct qua {
  T x, y, z, w;
  __ALLOCLINT_GLM_COMMON(qua, T, 4)
  __ALLOCLINT_GLM qua(T w, T x, T y, T z);
  template <class First, class... Rest> __ALLOCLINT_GLM explicit qua(const First &, const Rest &...);
  __ALLOCLINT_GLM qua operator*(const qua &) const, operator*(T) const, operator+(const qua &) const;
  __ALLOCLINT_GLM vec<3, T, Q> operator*(const vec<3, T, Q> &) const;
};

#define __ALLOCLINT_GLM_NAMES(prefix, T) using prefix##vec2 = vec<2, T>; using prefix##vec3 = vec<3, T>; using prefix##vec4 = vec<4, T>;
#define __ALLOCLINT_GLM_MATRIX(prefix, T, C) \
  using prefix##mat##C = mat<C, C, T>; using prefix##mat##C##x2 = mat<C, 2, T>; \
  using prefix##mat##C##x3 = mat<C, 3, T>; using prefix##mat##C##x4 = mat<C, 4, T>;
#define __ALLOCLINT_GLM_REAL(prefix, T) \
  __ALLOCLINT_GLM_NAMES(prefix, T) using prefix##quat = qua<T>; \
  __ALLOCLINT_GLM_MATRIX(prefix, T, 2) __ALLOCLINT_GLM_MATRIX(prefix, T, 3) __ALLOCLINT_GLM_MATRIX(prefix, T, 4)
#define __ALLOCLINT_GLM_SIZED(bits) \
  using int##bits = int##bits##_t; using uint##bits = uint##bits##_t; using i##bits = int##bits; using u##bits = uint##bits; \
  __ALLOCLINT_GLM_NAMES(i##bits, int##bits) __ALLOCLINT_GLM_NAMES(u##bits, uint##bits)
__ALLOCLINT_GLM_REAL(, float) __ALLOCLINT_GLM_REAL(f, float) __ALLOCLINT_GLM_REAL(d, double)
__ALLOCLINT_GLM_NAMES(i, int) __ALLOCLINT_GLM_NAMES(u, uint) __ALLOCLINT_GLM_NAMES(b, bool)
__ALLOCLINT_GLM_SIZED(8) __ALLOCLINT_GLM_SIZED(16) __ALLOCLINT_GLM_SIZED(32) __ALLOCLINT_GLM_SIZED(64)
template <class T, qualifier Q = defaultp> using tvec2 = vec<2, T, Q>;
template <class T, qualifier Q = defaultp> using tvec3 = vec<3, T, Q>;
template <class T, qualifier Q = defaultp> using tvec4 = vec<4, T, Q>;

#define __ALLOCLINT_FOR_VEC template <length_t L, class T, qualifier Q> __ALLOCLINT_GLM
#define __ALLOCLINT_FOR_MAT template <length_t C, length_t R, class T, qualifier Q> __ALLOCLINT_GLM
#define __ALLOCLINT_GLM_OF_VECTORS(op) \
  __ALLOCLINT_FOR_VEC vec<L, T, Q> operator op(const vec<L, T, Q> &, const vec<L, T, Q> &); \
  __ALLOCLINT_FOR_VEC vec<L, T, Q> operator op(const vec<L, T, Q> &, T); \
  __ALLOCLINT_FOR_VEC vec<L, T, Q> operator op(T, const vec<L, T, Q> &);
#define __ALLOCLINT_GLM_OF_MATRICES(op) \
  __ALLOCLINT_FOR_MAT mat<C, R, T, Q> operator op(const mat<C, R, T, Q> &, T); \
  __ALLOCLINT_FOR_MAT mat<C, R, T, Q> operator op(T, const mat<C, R, T, Q> &);
__ALLOCLINT_GLM_OPERATORS(__ALLOCLINT_GLM_OF_VECTORS)
__ALLOCLINT_GLM_ARITHMETIC(__ALLOCLINT_GLM_OF_MATRICES)
__ALLOCLINT_FOR_MAT mat<C, R, T, Q> operator+(const mat<C, R, T, Q> &, const mat<C, R, T, Q> &);
__ALLOCLINT_FOR_MAT mat<C, R, T, Q> operator-(const mat<C, R, T, Q> &, const mat<C, R, T, Q> &);
__ALLOCLINT_FOR_MAT vec<R, T, Q> operator*(const mat<C, R, T, Q> &, const vec<C, T, Q> &);
__ALLOCLINT_FOR_MAT vec<C, T, Q> operator*(const vec<R, T, Q> &, const mat<C, R, T, Q> &);
__ALLOCLINT_FOR_MAT mat<R, C, T, Q> transpose(const mat<C, R, T, Q> &);
__ALLOCLINT_FOR_MAT mat<C, R, T, Q> outerProduct(const vec<R, T, Q> &, const vec<C, T, Q> &);
template <length_t C, length_t K, length_t R, class T, qualifier Q>
__ALLOCLINT_GLM mat<C, R, T, Q> operator*(const mat<K, R, T, Q> &, const mat<C, K, T, Q> &);

// These give the type of their first argument, or that of its members.
#define __ALLOCLINT_GLM_SAME(name) template <class T, class... Rest> __ALLOCLINT_GLM T name(T, Rest...);
#define __ALLOCLINT_GLM_SCALAR(name) template <class T, class... Rest> __ALLOCLINT_GLM typename T::value_type name(const T &, const Rest &...);
// For a number, GLM takes these from the standard library.
#define __ALLOCLINT_GLM_MATH(name) using std::name; __ALLOCLINT_FOR_VEC vec<L, T, Q> name(const vec<L, T, Q> &);
__ALLOCLINT_GLM_SAME(abs) __ALLOCLINT_GLM_SAME(clamp) __ALLOCLINT_GLM_SAME(cross) __ALLOCLINT_GLM_SAME(degrees)
__ALLOCLINT_GLM_SAME(fract) __ALLOCLINT_GLM_SAME(inverse) __ALLOCLINT_GLM_SAME(max) __ALLOCLINT_GLM_SAME(min)
__ALLOCLINT_GLM_SAME(mix) __ALLOCLINT_GLM_SAME(mod) __ALLOCLINT_GLM_SAME(normalize) __ALLOCLINT_GLM_SAME(radians)
__ALLOCLINT_GLM_SAME(reflect) __ALLOCLINT_GLM_SAME(sign) __ALLOCLINT_GLM_SAME(slerp) __ALLOCLINT_GLM_SAME(conjugate)
__ALLOCLINT_GLM_SAME(atan) __ALLOCLINT_GLM_SAME(pow)
__ALLOCLINT_GLM_SCALAR(determinant) __ALLOCLINT_GLM_SCALAR(distance) __ALLOCLINT_GLM_SCALAR(dot) __ALLOCLINT_GLM_SCALAR(length)
__ALLOCLINT_GLM_SCALAR(compMin) __ALLOCLINT_GLM_SCALAR(compMax)
__ALLOCLINT_GLM_MATH(ceil) __ALLOCLINT_GLM_MATH(cos) __ALLOCLINT_GLM_MATH(exp) __ALLOCLINT_GLM_MATH(floor) __ALLOCLINT_GLM_MATH(log)
__ALLOCLINT_GLM_MATH(round) __ALLOCLINT_GLM_MATH(sin) __ALLOCLINT_GLM_MATH(sqrt) __ALLOCLINT_GLM_MATH(tan)
#define __ALLOCLINT_GLM_TEST(name) __ALLOCLINT_FOR_VEC vec<L, bool, Q> name(const vec<L, T, Q> &, const vec<L, T, Q> &);
__ALLOCLINT_GLM_TEST(equal) __ALLOCLINT_GLM_TEST(notEqual) __ALLOCLINT_GLM_TEST(lessThan) __ALLOCLINT_GLM_TEST(lessThanEqual)
__ALLOCLINT_GLM_TEST(greaterThan) __ALLOCLINT_GLM_TEST(greaterThanEqual)
__ALLOCLINT_FOR_VEC bool any(const vec<L, T, Q> &);
__ALLOCLINT_FOR_VEC bool all(const vec<L, T, Q> &);
#define __ALLOCLINT_GLM_LOAD(L) \
  template <class T> __ALLOCLINT_GLM vec<L, T> make_vec##L(const T *); template <class T> __ALLOCLINT_GLM mat<L, L, T> make_mat##L(const T *);
__ALLOCLINT_GLM_LOAD(2) __ALLOCLINT_GLM_LOAD(3) __ALLOCLINT_GLM_LOAD(4)
template <class T> __ALLOCLINT_GLM typename T::value_type *value_ptr(T &);
template <class T> __ALLOCLINT_GLM const typename T::value_type *value_ptr(const T &);
template <class T, qualifier Q> __ALLOCLINT_GLM mat<3, 3, T, Q> mat3_cast(const qua<T, Q> &);
template <class T, qualifier Q> __ALLOCLINT_GLM vec<3, T, Q> rotate(const qua<T, Q> &, const vec<3, T, Q> &);
__ALLOCLINT_FOR_MAT qua<T, Q> quat_cast(const mat<C, R, T, Q> &);
template <class T> constexpr T pi() { return T(3.14159265358979323846); }
template <class T> std::string to_string(const T &);
} // namespace glm
