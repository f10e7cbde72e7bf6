// The types of a PyTorch tensor's elements.
#pragma once
#include "__checks.h"
#include <complex>
#include <cstdint>
#include <type_traits>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

namespace c10 {
struct __from_bits {};
// With an integer, arithmetic stays in the small type.
template <class Small, class T> using __mixed = typename std::enable_if<
    std::is_arithmetic<T>::value, typename std::conditional<std::is_integral<T>::value, Small, T>::type>::type;
#define __ALLOCLINT_SMALL_OPERATOR(name, op) \
  C10_HOST_DEVICE name operator op(const name &, const name &); \
  template <class T> C10_HOST_DEVICE __mixed<name, T> operator op(const name &, T); \
  template <class T> C10_HOST_DEVICE __mixed<name, T> operator op(T, const name &);
#define __ALLOCLINT_SMALL_TEST(name, op) \
  C10_HOST_DEVICE bool operator op(const name &, const name &); \
  template <class T, class = __mixed<name, T>> C10_HOST_DEVICE bool operator op(const name &, T); \
  template <class T, class = __mixed<name, T>> C10_HOST_DEVICE bool operator op(T, const name &);
#define __ALLOCLINT_SMALL(name, Bits, ...) \
  struct name { \
    Bits x; name() = default; C10_HOST_DEVICE name(float); C10_HOST_DEVICE operator float() const; \
    static constexpr __from_bits from_bits() { return {}; } \
    constexpr name(Bits bits, __from_bits) : x(bits) {} \
    C10_HOST_DEVICE name &operator+=(float), &operator-=(float), &operator*=(float), &operator/=(float); \
    __VA_ARGS__ \
  };
#define __ALLOCLINT_HALF(name, Native) \
  __ALLOCLINT_SMALL(name, unsigned short, C10_HOST_DEVICE name(const Native &); C10_HOST_DEVICE operator Native() const;) \
  C10_HOST_DEVICE name operator-(const name &); \
  __ALLOCLINT_SMALL_OPERATOR(name, +) __ALLOCLINT_SMALL_OPERATOR(name, -) __ALLOCLINT_SMALL_OPERATOR(name, *) \
  __ALLOCLINT_SMALL_OPERATOR(name, /) __ALLOCLINT_SMALL_TEST(name, <) __ALLOCLINT_SMALL_TEST(name, >) __ALLOCLINT_SMALL_TEST(name, <=) \
  __ALLOCLINT_SMALL_TEST(name, >=) __ALLOCLINT_SMALL_TEST(name, ==) __ALLOCLINT_SMALL_TEST(name, !=)
__ALLOCLINT_HALF(Half, __half) __ALLOCLINT_HALF(BFloat16, __nv_bfloat16)
__ALLOCLINT_SMALL(Float8_e4m3fn, uint8_t) __ALLOCLINT_SMALL(Float8_e4m3fnuz, uint8_t) __ALLOCLINT_SMALL(Float8_e5m2, uint8_t)
__ALLOCLINT_SMALL(Float8_e5m2fnuz, uint8_t) __ALLOCLINT_SMALL(Float8_e8m0fnu, uint8_t)
struct Float4_e2m1fn_x2 { uint8_t val_; };
struct qint8 { int8_t val_; };
struct quint8 { uint8_t val_; };
struct qint32 { int32_t val_; };
struct quint4x2 { uint8_t val_; };
struct quint2x4 { uint8_t val_; };

#define __ALLOCLINT_COMPLEX_OPERATOR(op) \
  friend C10_HOST_DEVICE complex operator op(const complex &, const complex &) { return {}; } \
  template <class U> C10_HOST_DEVICE complex &operator op##=(const U &);
template <class T> struct alignas(2 * sizeof(T)) complex {
  using value_type = T;
  T real_, imag_;
  constexpr complex(const T &real = T(), const T &imag = T()) : real_(real), imag_(imag) {}
  template <class U> C10_HOST_DEVICE complex(const complex<U> &);
  template <class U> explicit complex(const std::complex<U> &);
  template <class U> explicit operator std::complex<U>() const;
  C10_HOST_DEVICE T real() const, imag() const;
  C10_HOST_DEVICE void real(T), imag(T);
  C10_HOST_DEVICE complex operator-() const;
  friend C10_HOST_DEVICE bool operator==(const complex &, const complex &) { return {}; }
  friend C10_HOST_DEVICE bool operator!=(const complex &, const complex &) { return {}; }
  __ALLOCLINT_COMPLEX_OPERATOR(+) __ALLOCLINT_COMPLEX_OPERATOR(-) __ALLOCLINT_COMPLEX_OPERATOR(*) __ALLOCLINT_COMPLEX_OPERATOR(/)
};
template <class T> C10_HOST_DEVICE complex<T> polar(const T &radius, const T &angle = T());
template <class T> struct is_complex : std::false_type {};
template <class T> struct is_complex<complex<T>> : std::true_type {};
template <class T> struct scalar_value_type { using type = T; };
template <class T> struct scalar_value_type<complex<T>> { using type = T; };

#define __ALLOCLINT_SCALARS(each) \
  each(uint8_t, Byte, 0) each(int8_t, Char, 1) each(int16_t, Short, 2) each(int, Int, 3) each(int64_t, Long, 4) \
  each(c10::Half, Half, 5) each(float, Float, 6) each(double, Double, 7) each(complex<c10::Half>, ComplexHalf, 8) \
  each(complex<float>, ComplexFloat, 9) each(complex<double>, ComplexDouble, 10) each(bool, Bool, 11) each(qint8, QInt8, 12) \
  each(quint8, QUInt8, 13) each(qint32, QInt32, 14) each(c10::BFloat16, BFloat16, 15) each(quint4x2, QUInt4x2, 16) \
  each(quint2x4, QUInt2x4, 17) each(c10::Float8_e5m2, Float8_e5m2, 23) each(c10::Float8_e4m3fn, Float8_e4m3fn, 24) \
  each(c10::Float8_e5m2fnuz, Float8_e5m2fnuz, 25) each(c10::Float8_e4m3fnuz, Float8_e4m3fnuz, 26) each(uint16_t, UInt16, 27) \
  each(uint32_t, UInt32, 28) each(uint64_t, UInt64, 29) each(c10::Float8_e8m0fnu, Float8_e8m0fnu, 44) \
  each(c10::Float4_e2m1fn_x2, Float4_e2m1fn_x2, 45)
#define __ALLOCLINT_ENUMERATOR(T, name, number) name = number,
enum class ScalarType : int8_t { __ALLOCLINT_SCALARS(__ALLOCLINT_ENUMERATOR) Undefined, NumOptions };
template <class T> struct CppTypeToScalarType;
namespace impl {
template <ScalarType> struct ScalarTypeToCPPType;
template <ScalarType S> using ScalarTypeToCPPTypeT = typename ScalarTypeToCPPType<S>::type;
} // namespace impl
#define __ALLOCLINT_SCALAR(T, name, number) \
  constexpr ScalarType k##name = ScalarType::name; \
  template <> struct impl::ScalarTypeToCPPType<k##name> { using type = T; static type t; }; \
  template <> struct CppTypeToScalarType<T> : std::integral_constant<ScalarType, k##name> {};
__ALLOCLINT_SCALARS(__ALLOCLINT_SCALAR)
size_t elementSize(ScalarType);
ScalarType toUnderlying(ScalarType);
bool isQIntType(ScalarType), isFloatingType(ScalarType), isReducedFloatingType(ScalarType), isComplexType(ScalarType), isIntegralType(ScalarType, bool = false);
} // namespace c10

#define AT_FORALL_SCALAR_TYPES(each) \
  each(uint8_t, Byte) each(int8_t, Char) each(int16_t, Short) each(int, Int) each(int64_t, Long) each(float, Float) each(double, Double)
#define AT_FORALL_SCALAR_TYPES_WITH_COMPLEX(each) \
  AT_FORALL_SCALAR_TYPES(each) each(c10::Half, Half) each(c10::BFloat16, BFloat16) each(bool, Bool) \
  each(c10::complex<float>, ComplexFloat) each(c10::complex<double>, ComplexDouble)

// PyTorch adds these overloads to both namespaces.
#define __ALLOCLINT_COMPLEX_MATH(Result, name) template <class T> C10_HOST_DEVICE Result name(const c10::complex<T> &);
#define __ALLOCLINT_COMPLEX_MAP(name) __ALLOCLINT_COMPLEX_MATH(c10::complex<T>, name)
namespace c10_complex_math {
__ALLOCLINT_COMPLEX_MAP(exp) __ALLOCLINT_COMPLEX_MAP(log) __ALLOCLINT_COMPLEX_MAP(sqrt) __ALLOCLINT_COMPLEX_MAP(sin)
__ALLOCLINT_COMPLEX_MAP(cos) __ALLOCLINT_COMPLEX_MAP(tan) __ALLOCLINT_COMPLEX_MAP(sinh) __ALLOCLINT_COMPLEX_MAP(cosh)
__ALLOCLINT_COMPLEX_MAP(tanh)
template <class T, class U> C10_HOST_DEVICE c10::complex<T> pow(const c10::complex<T> &, const U &);
} // namespace c10_complex_math
#define __ALLOCLINT_USE_COMPLEX_MATH \
  using c10_complex_math::exp; using c10_complex_math::log; using c10_complex_math::sqrt; using c10_complex_math::sin; \
  using c10_complex_math::cos; using c10_complex_math::tan; using c10_complex_math::sinh; using c10_complex_math::cosh; \
  using c10_complex_math::tanh; using c10_complex_math::pow;
__ALLOCLINT_USE_COMPLEX_MATH
namespace std {
__ALLOCLINT_USE_COMPLEX_MATH
__ALLOCLINT_COMPLEX_MAP(conj) __ALLOCLINT_COMPLEX_MATH(T, real) __ALLOCLINT_COMPLEX_MATH(T, imag)
__ALLOCLINT_COMPLEX_MATH(T, abs) __ALLOCLINT_COMPLEX_MATH(T, arg) __ALLOCLINT_COMPLEX_MATH(T, norm)
} // namespace std
