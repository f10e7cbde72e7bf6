// PyTorch's attributes and checks.
#pragma once
#include <cassert>
#include <cuda_runtime.h>

#define TORCH_VERSION_MAJOR 2
#define TORCH_VERSION_MINOR 13
#define TORCH_VERSION_PATCH 0
#define TORCH_API
#define C10_API
#define C10_HOST __host__
#define C10_DEVICE __device__
#define C10_HOST_DEVICE __host__ __device__
#define C10_ALWAYS_INLINE inline
#define C10_UNUSED
#define C10_LIKELY(...) (__VA_ARGS__)
#define C10_UNLIKELY(...) (__VA_ARGS__)
#define C10_WARP_SIZE 32
#define C10_LAUNCH_BOUNDS_1(threads) __launch_bounds__(threads)
#define C10_LAUNCH_BOUNDS_2(threads, blocks) __launch_bounds__(threads, blocks)
#define C10_EXPORT
#define C10_NOINLINE
#define C10_RESTRICT __restrict
#define C10_STRINGIZE_IMPL(x) #x
#define C10_STRINGIZE(x) C10_STRINGIZE_IMPL(x)
#define C10_CONCATENATE_IMPL(a, b) a##b
#define C10_CONCATENATE(a, b) C10_CONCATENATE_IMPL(a, b)

namespace c10 {
struct __message { template <class T> C10_HOST_DEVICE __message &operator<<(const T &); };
[[noreturn]] C10_HOST_DEVICE void __fail();
[[noreturn]] C10_HOST_DEVICE __message __fail_with();
} // namespace c10

// Each of these is a whole statement, so code may leave out the semicolon.
#define TORCH_CHECK(condition, ...) if (!(condition)) { ::c10::__fail(); }
#define TORCH_CHECK_INDEX TORCH_CHECK
#define TORCH_CHECK_TYPE TORCH_CHECK
#define TORCH_CHECK_VALUE TORCH_CHECK
#define TORCH_CHECK_NOT_IMPLEMENTED TORCH_CHECK
#define TORCH_SYM_CHECK TORCH_CHECK
#define TORCH_INTERNAL_ASSERT TORCH_CHECK
#define TORCH_INTERNAL_ASSERT_DEBUG_ONLY TORCH_CHECK
#define STD_TORCH_CHECK TORCH_CHECK
#define AT_ASSERT(condition, ...) if (!(condition)) { ::c10::__fail(); }
#define AT_ASSERTM AT_ASSERT
// A message may follow these, after `<<`.
#define __ALLOCLINT_COMPARE(a, op, b) if ((a) op (b)) {} else ::c10::__fail_with()
#define TORCH_CHECK_EQ(a, b) __ALLOCLINT_COMPARE(a, ==, b)
#define TORCH_CHECK_NE(a, b) __ALLOCLINT_COMPARE(a, !=, b)
#define TORCH_CHECK_LE(a, b) __ALLOCLINT_COMPARE(a, <=, b)
#define TORCH_CHECK_LT(a, b) __ALLOCLINT_COMPARE(a, <, b)
#define TORCH_CHECK_GE(a, b) __ALLOCLINT_COMPARE(a, >=, b)
#define TORCH_CHECK_GT(a, b) __ALLOCLINT_COMPARE(a, >, b)
#define AT_ERROR(...) ::c10::__fail()
#define TORCH_WARN(...)
#define TORCH_WARN_ONCE(...)
#define CUDA_KERNEL_ASSERT(...) assert((__VA_ARGS__))
#define C10_CUDA_CHECK(...) (void)(__VA_ARGS__)
#define AT_CUDA_CHECK C10_CUDA_CHECK
#define THCudaCheck C10_CUDA_CHECK
#define TORCH_CUDABLAS_CHECK C10_CUDA_CHECK
#define C10_CUDA_KERNEL_LAUNCH_CHECK()
#define CUDA_KERNEL_ASSERT_MSG(condition, message) assert(condition)
#define STD_CUDA_CHECK C10_CUDA_CHECK
#define STD_CUDA_KERNEL_LAUNCH_CHECK()
#define TORCH_ERROR_CODE_CHECK(...) (void)(__VA_ARGS__);
#define C10_CUDA_ERROR_HANDLED(...) __VA_ARGS__
#define C10_CUDA_CLEAR_ERROR()
