// Thrust's pointers, iterators, tuples and function objects.
#pragma once
#include <algorithm>
#include <cuda_runtime.h>
#include <functional>
#include <iostream>
#include <iterator>
#include <stdexcept>
#include <tuple>
#include <vector>

#define THRUST_VERSION 300001
#define THRUST_MAJOR_VERSION 3
#define THRUST_MINOR_VERSION 0
#define THRUST_SUBMINOR_VERSION 1
#define __ALLOCLINT_HD __host__ __device__
// A template that may be given a lambda needs a body. This one is never read.
#define __ALLOCLINT_BODY { (void)0; }

namespace thrust {
using std::pair; using std::make_pair; using std::tuple; using std::make_tuple; using std::tie; using std::get;
using std::tuple_element; using std::tuple_size; using std::iterator_traits; using std::reverse_iterator;
using std::plus; using std::minus; using std::multiplies; using std::divides; using std::modulus; using std::negate;
using std::equal_to; using std::not_equal_to; using std::less; using std::less_equal; using std::greater;
using std::greater_equal; using std::logical_and; using std::logical_or; using std::logical_not; using std::bit_and;
using std::bit_or; using std::bit_xor; using std::min; using std::max; using std::distance; using std::advance;
using std::next; using std::prev; using std::swap;

template <class T = void> struct minimum { __ALLOCLINT_HD T operator()(const T &, const T &) const; };
template <class T = void> struct maximum { __ALLOCLINT_HD T operator()(const T &, const T &) const; };
template <class T = void> struct identity { __ALLOCLINT_HD T operator()(const T &) const; };
template <class T = void> struct square { __ALLOCLINT_HD T operator()(const T &) const; };
template <class A, class R> struct unary_function { typedef A argument_type; typedef R result_type; };
template <class A, class B, class R> struct binary_function {
  typedef A first_argument_type; typedef B second_argument_type; typedef R result_type;
};
struct use_default;
template <class It> struct iterator_value { typedef typename std::iterator_traits<It>::value_type type; };
template <class It> struct iterator_difference { typedef typename std::iterator_traits<It>::difference_type type; };

template <class T> struct device_ptr;
template <class T> struct device_reference {
  __ALLOCLINT_HD operator typename std::remove_const<T>::type() const;
  __ALLOCLINT_HD device_ptr<T> operator&() const;
  __ALLOCLINT_HD device_reference &operator=(const T &), &operator+=(const T &), &operator-=(const T &),
      &operator*=(const T &), &operator/=(const T &), &operator++(), &operator--();
  __ALLOCLINT_HD typename std::remove_const<T>::type operator++(int), operator--(int);
  friend std::ostream &operator<<(std::ostream &out, const device_reference &) { return out; }
};

namespace detail {
template <class Self, class T, class Reference> struct random_access {
  typedef std::random_access_iterator_tag iterator_category;
  typedef typename std::remove_const<T>::type value_type;
  typedef ptrdiff_t difference_type;
  typedef T *pointer;
  typedef Reference reference;
  __ALLOCLINT_HD Reference operator*() const __ALLOCLINT_BODY
  __ALLOCLINT_HD Reference operator[](ptrdiff_t) const __ALLOCLINT_BODY
  __ALLOCLINT_HD Self operator+(ptrdiff_t) const __ALLOCLINT_BODY
  __ALLOCLINT_HD Self operator-(ptrdiff_t) const __ALLOCLINT_BODY
  __ALLOCLINT_HD Self operator++(int), operator--(int), &operator++(), &operator--(), &operator+=(ptrdiff_t), &operator-=(ptrdiff_t);
};
#define __ALLOCLINT_BETWEEN_ITERATORS(Result, op) \
  template <class A, class B, class C, class D, class E, class F> \
  __ALLOCLINT_HD Result operator op(const random_access<A, B, C> &, const random_access<D, E, F> &) __ALLOCLINT_BODY
__ALLOCLINT_BETWEEN_ITERATORS(ptrdiff_t, -) __ALLOCLINT_BETWEEN_ITERATORS(bool, ==) __ALLOCLINT_BETWEEN_ITERATORS(bool, !=)
__ALLOCLINT_BETWEEN_ITERATORS(bool, <) __ALLOCLINT_BETWEEN_ITERATORS(bool, <=) __ALLOCLINT_BETWEEN_ITERATORS(bool, >)
__ALLOCLINT_BETWEEN_ITERATORS(bool, >=)

template <class Pointer> struct normal_iterator;
template <class T> struct normal_iterator<device_ptr<T>> : random_access<normal_iterator<device_ptr<T>>, T, device_reference<T>> {
  normal_iterator() = default;
  template <class U> __ALLOCLINT_HD normal_iterator(const normal_iterator<U> &);
  __ALLOCLINT_HD normal_iterator(device_ptr<T>);
  __ALLOCLINT_HD device_ptr<T> base() const;
};
template <class T> struct normal_iterator<T *> : random_access<normal_iterator<T *>, T, T &> {
  normal_iterator() = default;
  template <class U> __ALLOCLINT_HD normal_iterator(const normal_iterator<U> &);
  __ALLOCLINT_HD T *base() const, *operator->() const;
};

template <class Tuple> struct zipped;
template <class... It> struct zipped<tuple<It...>> {
  typedef tuple<typename iterator_value<It>::type...> value;
  typedef tuple<typename std::iterator_traits<It>::reference...> reference;
};

// A device lambda's result cannot be asked for on the host.
template <class F, class T> auto applied(int) -> typename std::decay<decltype(std::declval<F>()(std::declval<T>()))>::type;
template <class F, class T> T applied(...);
} // namespace detail

template <class T> struct device_ptr : detail::random_access<device_ptr<T>, T, device_reference<T>> {
  __ALLOCLINT_HD device_ptr(decltype(nullptr) = nullptr);
  template <class U> __ALLOCLINT_HD explicit device_ptr(U *raw);
  template <class U> __ALLOCLINT_HD device_ptr(const device_ptr<U> &other);
  __ALLOCLINT_HD T *get() const;
  __ALLOCLINT_HD explicit operator bool() const;
  T *__raw;
};
template <> struct device_ptr<void> {
  __ALLOCLINT_HD explicit device_ptr(void *raw = nullptr);
  template <class U> __ALLOCLINT_HD device_ptr(const device_ptr<U> &other);
  __ALLOCLINT_HD void *get() const;
  void *__raw;
};
template <class T> __ALLOCLINT_HD device_ptr<T> device_pointer_cast(T *raw);
template <class T> __ALLOCLINT_HD device_ptr<T> device_pointer_cast(const device_ptr<T> &);
template <class T> __ALLOCLINT_HD T *raw_pointer_cast(const device_ptr<T> &);
template <class T> __ALLOCLINT_HD T *raw_pointer_cast(T *);
template <class T> __ALLOCLINT_HD T &raw_reference_cast(device_reference<T>);

#define __ALLOCLINT_ITERATOR(name, Value, Reference) \
  struct name : detail::random_access<name<P, Q, Rest...>, Value, Reference> { \
    template <class... A> __ALLOCLINT_HD name(A...) {} \
  }
template <class P, class Q = use_default, class... Rest>
struct counting_iterator : detail::random_access<counting_iterator<P, Q, Rest...>, P, P> {
  __ALLOCLINT_HD counting_iterator();
  __ALLOCLINT_HD explicit counting_iterator(P first);
};
template <class P, class Q = use_default, class... Rest> __ALLOCLINT_ITERATOR(constant_iterator, P, P);
template <class P = use_default, class Q = use_default, class... Rest> __ALLOCLINT_ITERATOR(discard_iterator, char, char &);
template <class P, class Q, class... Rest>
__ALLOCLINT_ITERATOR(permutation_iterator, typename iterator_value<P>::type, typename std::iterator_traits<P>::reference);
template <class P, class Q, class... Rest>
__ALLOCLINT_ITERATOR(transform_output_iterator, typename iterator_value<Q>::type, typename iterator_value<Q>::type &);
template <class F, class It> using __transformed = decltype(detail::applied<F, typename iterator_value<It>::type>(0));
template <class F, class It, class... Rest>
struct transform_iterator : detail::random_access<transform_iterator<F, It, Rest...>, __transformed<F, It>, __transformed<F, It>> {
  template <class... A> __ALLOCLINT_HD transform_iterator(A...) {}
};
template <class Tuple>
struct zip_iterator : detail::random_access<zip_iterator<Tuple>, typename detail::zipped<Tuple>::value, typename detail::zipped<Tuple>::reference> {
  template <class... A> __ALLOCLINT_HD zip_iterator(A...) {}
  __ALLOCLINT_HD Tuple get_iterator_tuple() const;
};

template <class T> __ALLOCLINT_HD counting_iterator<T> make_counting_iterator(T first);
template <class T> __ALLOCLINT_HD constant_iterator<T> make_constant_iterator(T value, ...);
__ALLOCLINT_HD discard_iterator<> make_discard_iterator(...);
template <class It> __ALLOCLINT_HD reverse_iterator<It> make_reverse_iterator(It) __ALLOCLINT_BODY
template <class It, class Index> __ALLOCLINT_HD permutation_iterator<It, Index> make_permutation_iterator(It, Index) __ALLOCLINT_BODY
template <class F, class It> __ALLOCLINT_HD transform_iterator<F, It> make_transform_iterator(It, F) __ALLOCLINT_BODY
template <class F, class It> __ALLOCLINT_HD transform_output_iterator<F, It> make_transform_output_iterator(It, F) __ALLOCLINT_BODY
template <class... It> __ALLOCLINT_HD zip_iterator<tuple<It...>> make_zip_iterator(tuple<It...>) __ALLOCLINT_BODY
template <class A, class B, class... It> __ALLOCLINT_HD zip_iterator<tuple<A, B, It...>> make_zip_iterator(A, B, It...) __ALLOCLINT_BODY

namespace placeholders {
struct __expression {};
#define __ALLOCLINT_PLACEHOLDER_OPERATOR(op) \
  template <class T> __expression operator op(__expression, T); \
  template <class T, class = typename std::enable_if<std::is_arithmetic<T>::value>::type> __expression operator op(T, __expression);
__ALLOCLINT_PLACEHOLDER_OPERATOR(+) __ALLOCLINT_PLACEHOLDER_OPERATOR(-) __ALLOCLINT_PLACEHOLDER_OPERATOR(*)
__ALLOCLINT_PLACEHOLDER_OPERATOR(/) __ALLOCLINT_PLACEHOLDER_OPERATOR(%) __ALLOCLINT_PLACEHOLDER_OPERATOR(==)
__ALLOCLINT_PLACEHOLDER_OPERATOR(!=) __ALLOCLINT_PLACEHOLDER_OPERATOR(<) __ALLOCLINT_PLACEHOLDER_OPERATOR(>)
__ALLOCLINT_PLACEHOLDER_OPERATOR(<=) __ALLOCLINT_PLACEHOLDER_OPERATOR(>=)
constexpr __expression _1{}, _2{};
} // namespace placeholders
} // namespace thrust
