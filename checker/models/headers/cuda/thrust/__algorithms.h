// Thrust's algorithms. Each takes any arguments, after an optional execution
// policy, and works its result type out from them.
#pragma once
#include "__containers.h"

namespace thrust {
namespace detail {
template <class... A> struct operands { typedef tuple<A...> type; };
template <class First, class... A> struct operands<First, A...> {
  typedef typename std::conditional<std::is_base_of<__policy, First>::value, tuple<A...>, tuple<First, A...>>::type type;
};
template <class... A> using operands_of = typename operands<A...>::type;

// The type of operand N, or of the first where there are too few.
template <size_t N, class... A>
using operand = typename tuple_element<(N < tuple_size<operands_of<A...>>::value ? N : 0), operands_of<A...>>::type;

// The output is the last iterator, before any function object or value.
template <class T, class = void> struct is_iterator : std::false_type {};
template <class T> struct is_iterator<T, decltype(void(*(std::declval<T>() - std::ptrdiff_t())))> : std::true_type {};
template <class Found, class... A> struct last_iterator { typedef Found type; };
template <class Found, class Next, class... A>
struct last_iterator<Found, Next, A...> : last_iterator<typename std::conditional<is_iterator<Next>::value, Next, Found>::type, A...> {};

template <class T, bool = is_iterator<T>::value> struct reduced { typedef T type; };
template <class T> struct reduced<T, true> : iterator_value<T> {};
} // namespace detail

#define __ALLOCLINT_ALGORITHM(name, ...) template <class... A> __ALLOCLINT_HD __VA_ARGS__ name(A... arguments) __ALLOCLINT_BODY
#define __ALLOCLINT_ACTS(name) __ALLOCLINT_ALGORITHM(name, void)
#define __ALLOCLINT_TESTS(name) __ALLOCLINT_ALGORITHM(name, bool)
#define __ALLOCLINT_COUNTS(name) __ALLOCLINT_ALGORITHM(name, ptrdiff_t)
#define __ALLOCLINT_ADVANCES(name) __ALLOCLINT_ALGORITHM(name, typename detail::last_iterator<void, A...>::type)
#define __ALLOCLINT_FINDS(name) __ALLOCLINT_ALGORITHM(name, detail::operand<0, A...>)
#define __ALLOCLINT_ADVANCES_TWO(name, first, second) \
  __ALLOCLINT_ALGORITHM(name, pair<detail::operand<first, A...>, detail::operand<second, A...>>)
#define __ALLOCLINT_REDUCES(name, initial) __ALLOCLINT_ALGORITHM(name, typename detail::reduced<detail::operand<initial, A...>>::type)

__ALLOCLINT_ACTS(fill) __ALLOCLINT_FINDS(fill_n) __ALLOCLINT_ACTS(generate) __ALLOCLINT_FINDS(generate_n)
__ALLOCLINT_ACTS(sequence) __ALLOCLINT_ACTS(tabulate) __ALLOCLINT_ACTS(sort) __ALLOCLINT_ACTS(stable_sort)
__ALLOCLINT_ACTS(sort_by_key) __ALLOCLINT_ACTS(stable_sort_by_key) __ALLOCLINT_ACTS(reverse) __ALLOCLINT_ACTS(replace)
__ALLOCLINT_ACTS(replace_if) __ALLOCLINT_ACTS(scatter) __ALLOCLINT_ACTS(scatter_if) __ALLOCLINT_ACTS(uninitialized_fill)
__ALLOCLINT_FINDS(uninitialized_fill_n) __ALLOCLINT_ACTS(shuffle) __ALLOCLINT_ACTS(shuffle_copy)
__ALLOCLINT_TESTS(all_of) __ALLOCLINT_TESTS(any_of) __ALLOCLINT_TESTS(none_of) __ALLOCLINT_TESTS(equal)
__ALLOCLINT_TESTS(is_sorted) __ALLOCLINT_TESTS(is_partitioned) __ALLOCLINT_TESTS(binary_search)
__ALLOCLINT_COUNTS(count) __ALLOCLINT_COUNTS(count_if) __ALLOCLINT_COUNTS(unique_count)
__ALLOCLINT_FINDS(for_each) __ALLOCLINT_FINDS(for_each_n) __ALLOCLINT_FINDS(find) __ALLOCLINT_FINDS(find_if)
__ALLOCLINT_FINDS(find_if_not) __ALLOCLINT_FINDS(min_element) __ALLOCLINT_FINDS(max_element) __ALLOCLINT_FINDS(remove)
__ALLOCLINT_FINDS(remove_if) __ALLOCLINT_FINDS(unique) __ALLOCLINT_FINDS(partition) __ALLOCLINT_FINDS(stable_partition)
__ALLOCLINT_FINDS(partition_point) __ALLOCLINT_FINDS(is_sorted_until)
__ALLOCLINT_ADVANCES(copy) __ALLOCLINT_ADVANCES(copy_n) __ALLOCLINT_ADVANCES(inclusive_scan)
__ALLOCLINT_ADVANCES(exclusive_scan) __ALLOCLINT_ADVANCES(adjacent_difference) __ALLOCLINT_ADVANCES(remove_copy)
__ALLOCLINT_ADVANCES(unique_copy) __ALLOCLINT_ADVANCES(reverse_copy) __ALLOCLINT_ADVANCES(replace_copy)
__ALLOCLINT_ADVANCES(swap_ranges) __ALLOCLINT_ADVANCES(uninitialized_copy) __ALLOCLINT_ADVANCES(uninitialized_copy_n)
__ALLOCLINT_ADVANCES(transform_inclusive_scan) __ALLOCLINT_ADVANCES(transform_exclusive_scan)
__ALLOCLINT_ADVANCES(gather) __ALLOCLINT_ADVANCES(inclusive_scan_by_key) __ALLOCLINT_ADVANCES(exclusive_scan_by_key)
__ALLOCLINT_ADVANCES(merge) __ALLOCLINT_ADVANCES(set_union) __ALLOCLINT_ADVANCES(set_difference)
__ALLOCLINT_ADVANCES(set_intersection) __ALLOCLINT_ADVANCES(set_symmetric_difference) __ALLOCLINT_ADVANCES(gather_if)
__ALLOCLINT_ADVANCES(transform) __ALLOCLINT_ADVANCES(transform_if) __ALLOCLINT_ADVANCES(copy_if)
__ALLOCLINT_ADVANCES(remove_copy_if) __ALLOCLINT_ADVANCES(replace_copy_if) __ALLOCLINT_ADVANCES(lower_bound)
__ALLOCLINT_ADVANCES(upper_bound)
__ALLOCLINT_ADVANCES_TWO(reduce_by_key, 3, 4) __ALLOCLINT_ADVANCES_TWO(unique_by_key, 0, 2)
__ALLOCLINT_ADVANCES_TWO(unique_by_key_copy, 3, 4) __ALLOCLINT_ADVANCES_TWO(minmax_element, 0, 0)
__ALLOCLINT_ADVANCES_TWO(equal_range, 0, 0) __ALLOCLINT_ADVANCES_TWO(mismatch, 0, 2)
__ALLOCLINT_ADVANCES_TWO(partition_copy, 2, 3) __ALLOCLINT_ADVANCES_TWO(merge_by_key, 6, 7)
__ALLOCLINT_REDUCES(reduce, 2) __ALLOCLINT_REDUCES(transform_reduce, 3) __ALLOCLINT_REDUCES(inner_product, 3)
} // namespace thrust
