// Included ahead of every CUDA and HIP file. Declares what nvcc and hipcc
// supply unasked, from a toolkit (__ALLOCLINT_TOOLKIT__) or from our headers.
#ifndef __ALLOCLINT_PRELUDE_H
#define __ALLOCLINT_PRELUDE_H
#pragma clang system_header

#ifdef __ALLOCLINT_TOOLKIT__
// Older code defines atomicAdd(double *) itself. The toolkit's would clash with
// it; the template in nvcc_extras.h does not.
#define __SM_60_ATOMIC_FUNCTIONS_H__
#define __SM_60_ATOMIC_FUNCTIONS_HPP__
#define __ALLOCLINT_IN_WRAPPER
#include <__clang_cuda_runtime_wrapper.h>
#undef __ALLOCLINT_IN_WRAPPER
#define __ALLOCLINT_CUDA_VERSION __ALLOCLINT_TOOLKIT__
#else
#include <__clang_cuda_math_forward_declares.h>
#include "common/attributes.h"
#include "common/device_library.h"
#define __ALLOCLINT_CUDA_VERSION 13000
#endif

#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <new>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <utility>

#ifdef __HIP__
#include <hip/hip_runtime.h>
#elif !defined(__ALLOCLINT_TOOLKIT__)
// Clang's wrapper for a toolkit includes both of these.
#include "cuda/cuda.h"
#include "cuda/cuda_runtime.h"
#endif
#ifndef __ALLOCLINT_TOOLKIT__
#include "common/device_builtins.h"
#endif
#include "common/nvcc_extras.h"

#ifndef __HIP__
#ifndef __ALLOCLINT_TOOLKIT__
// A toolkit's own headers would take this as leave to use nvcc's built-ins.
#define __NVCC__ 1
#define __CUDACC__ 1
#endif
#ifndef __CUDACC_VER_MAJOR__
#define __CUDACC_VER_MAJOR__ (__ALLOCLINT_CUDA_VERSION / 1000)
#define __CUDACC_VER_MINOR__ (__ALLOCLINT_CUDA_VERSION % 1000 / 10)
#define __CUDACC_VER_BUILD__ 0
#endif
#endif

#endif
