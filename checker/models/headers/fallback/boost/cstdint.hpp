// Boost's names for the integer types of <stdint.h>.
#pragma once
#include <stdint.h>

namespace boost {
#define __ALLOCLINT_INTEGERS(suffix) using ::int##suffix; using ::uint##suffix;
#define __ALLOCLINT_WIDTH(bits) __ALLOCLINT_INTEGERS(bits##_t) __ALLOCLINT_INTEGERS(_least##bits##_t) __ALLOCLINT_INTEGERS(_fast##bits##_t)
__ALLOCLINT_WIDTH(8) __ALLOCLINT_WIDTH(16) __ALLOCLINT_WIDTH(32) __ALLOCLINT_WIDTH(64)
__ALLOCLINT_INTEGERS(max_t) __ALLOCLINT_INTEGERS(ptr_t)
} // namespace boost
