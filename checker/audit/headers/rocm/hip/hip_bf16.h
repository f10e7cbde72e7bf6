// bfloat16 numbers, under both of HIP's names.
#pragma once
#include <cuda_fp16.h>

__ALLOCLINT_SMALL_FLOAT(__hip_bfloat16, bfloat16)
typedef __hip_bfloat16 hip_bfloat16;
