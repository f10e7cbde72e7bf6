// Included first when a file is read for 64-bit Windows, where 'long' has 32
// bits. The C library's headers are still Linux's, which build their 64-bit
// types on 'long', so each such type is moved aside and declared again.
#ifndef __ALLOCLINT_WINDOWS_TARGET_H
#define __ALLOCLINT_WINDOWS_TARGET_H
#pragma clang system_header

#define int64_t __linux_int64_t
#define uint64_t __linux_uint64_t
#define int_least64_t __linux_int_least64_t
#define uint_least64_t __linux_uint_least64_t
#define int_fast64_t __linux_int_fast64_t
#define uint_fast64_t __linux_uint_fast64_t
#define intmax_t __linux_intmax_t
#define uintmax_t __linux_uintmax_t
#define intptr_t __linux_intptr_t
#define uintptr_t __linux_uintptr_t
#define ssize_t __linux_ssize_t
#include "windows_c_library.h"
#include <stdint.h>
#include <sys/types.h>
#undef int64_t
#undef uint64_t
#undef int_least64_t
#undef uint_least64_t
#undef int_fast64_t
#undef uint_fast64_t
#undef intmax_t
#undef uintmax_t
#undef intptr_t
#undef uintptr_t
#undef ssize_t

typedef long long int64_t, int_least64_t, int_fast64_t, intmax_t, intptr_t, ssize_t;
typedef unsigned long long uint64_t, uint_least64_t, uint_fast64_t, uintmax_t, uintptr_t;
// Keeps <unistd.h> from declaring its own.
#define __intptr_t_defined

#undef INT64_C
#undef UINT64_C
#undef INTMAX_C
#undef UINTMAX_C
#define INT64_C(value) value##LL
#define UINT64_C(value) value##ULL
#define INTMAX_C(value) value##LL
#define UINTMAX_C(value) value##ULL

// Keywords of Microsoft's compiler.
#define __int8 char
#define __int16 short
#define __int32 int
#define __int64 long long

#endif
