// bfloat16 numbers.
#pragma once
#define __CUDA_BF16_H__
#include <cuda_fp16.h>

__ALLOCLINT_SMALL_FLOAT(__nv_bfloat16, bfloat16)
typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;
