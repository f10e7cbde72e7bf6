// Complex numbers.
#pragma once
#define CU_COMPLEX_H_
#include <math.h>
#include <vector_types.h>

typedef float2 cuFloatComplex, cuComplex;
typedef double2 cuDoubleComplex;

#define __ALLOCLINT_COMPLEX(C, T, f) \
  __host__ __device__ C make_##C(T, T), cuConj##f(C), cuCadd##f(C, C), cuCsub##f(C, C), cuCmul##f(C, C), cuCdiv##f(C, C), cuCfma##f(C, C, C); \
  __host__ __device__ T cuCreal##f(C), cuCimag##f(C), cuCabs##f(C);
__ALLOCLINT_COMPLEX(cuFloatComplex, float, f)
__ALLOCLINT_COMPLEX(cuDoubleComplex, double, )
__host__ __device__ cuComplex make_cuComplex(float, float), cuComplexDoubleToFloat(cuDoubleComplex);
__host__ __device__ cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex);
