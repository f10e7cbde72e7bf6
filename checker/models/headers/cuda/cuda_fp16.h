// Half-precision numbers.
#pragma once
#define __CUDA_FP16_H__
#include "../common/small_float.h"

__ALLOCLINT_SMALL_FLOAT(__half, half)
typedef __half half, __nv_half, nv_half;
typedef __half2 half2, __nv_half2, nv_half2;
