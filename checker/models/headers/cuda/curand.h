// cuRAND's host interface.
#pragma once
#define CURAND_H_
#include "../common/declare.h"
#include <cuda_runtime.h>

typedef enum curandStatus { CURAND_STATUS_SUCCESS, CURAND_STATUS_VERSION_MISMATCH = 100, CURAND_STATUS_NOT_INITIALIZED,
    CURAND_STATUS_ALLOCATION_FAILED, CURAND_STATUS_TYPE_ERROR, CURAND_STATUS_OUT_OF_RANGE,
    CURAND_STATUS_LENGTH_NOT_MULTIPLE, CURAND_STATUS_DOUBLE_PRECISION_REQUIRED, CURAND_STATUS_LAUNCH_FAILURE = 201,
    CURAND_STATUS_PREEXISTING_FAILURE, CURAND_STATUS_INITIALIZATION_FAILED, CURAND_STATUS_ARCH_MISMATCH,
    CURAND_STATUS_INTERNAL_ERROR = 999 } curandStatus_t;
typedef enum curandRngType { CURAND_RNG_TEST, CURAND_RNG_PSEUDO_DEFAULT = 100, CURAND_RNG_PSEUDO_XORWOW,
    CURAND_RNG_PSEUDO_MRG32K3A = 121, CURAND_RNG_PSEUDO_MTGP32 = 141, CURAND_RNG_PSEUDO_MT19937,
    CURAND_RNG_PSEUDO_PHILOX4_32_10 = 161, CURAND_RNG_QUASI_DEFAULT = 200, CURAND_RNG_QUASI_SOBOL32,
    CURAND_RNG_QUASI_SCRAMBLED_SOBOL32, CURAND_RNG_QUASI_SOBOL64, CURAND_RNG_QUASI_SCRAMBLED_SOBOL64 } curandRngType_t;
typedef enum curandOrdering { CURAND_ORDERING_PSEUDO_BEST = 100, CURAND_ORDERING_PSEUDO_DEFAULT,
    CURAND_ORDERING_PSEUDO_SEEDED, CURAND_ORDERING_PSEUDO_LEGACY, CURAND_ORDERING_PSEUDO_DYNAMIC,
    CURAND_ORDERING_QUASI_DEFAULT = 201 } curandOrdering_t;
typedef enum curandDirectionVectorSet { CURAND_DIRECTION_VECTORS_32_JOEKUO6 = 101,
    CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6, CURAND_DIRECTION_VECTORS_64_JOEKUO6,
    CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6 } curandDirectionVectorSet_t;
typedef struct curandGenerator_st *curandGenerator_t;
typedef unsigned int curandDirectionVectors32_t[32];
typedef unsigned long long curandDirectionVectors64_t[64];

__ALLOCLINT_BEGIN_C
typedef curandStatus_t __curand_call(__ALLOCLINT_ANY);
__curand_call curandCreateGenerator, curandCreateGeneratorHost, curandCreatePoissonDistribution,
    curandDestroyDistribution, curandDestroyGenerator, curandGenerateSeeds, curandGetDirectionVectors32,
    curandGetDirectionVectors64, curandGetProperty, curandGetScrambleConstants32, curandGetScrambleConstants64,
    curandGetVersion, curandSetGeneratorOrdering, curandSetQuasiRandomGeneratorDimensions, curandSetStream;
typedef curandStatus_t __curand_floats(curandGenerator_t, float *out, size_t n, float mean, float deviation),
    __curand_doubles(curandGenerator_t, double *out, size_t n, double mean, double deviation);
__curand_floats curandGenerateNormal, curandGenerateLogNormal;
__curand_doubles curandGenerateNormalDouble, curandGenerateLogNormalDouble;
curandStatus_t curandGenerate(curandGenerator_t, unsigned int *out, size_t n),
    curandGenerateLongLong(curandGenerator_t, unsigned long long *out, size_t n),
    curandGenerateUniform(curandGenerator_t, float *out, size_t n),
    curandGenerateUniformDouble(curandGenerator_t, double *out, size_t n),
    curandGeneratePoisson(curandGenerator_t, unsigned int *out, size_t n, double lambda),
    curandGeneratePoissonMethod(curandGenerator_t, unsigned int *out, size_t n, double lambda, ...),
    curandGenerateBinomial(curandGenerator_t, unsigned int *out, size_t n, unsigned int trials, double p),
    curandGenerateBinomialMethod(curandGenerator_t, unsigned int *out, size_t n, unsigned int trials, double p, ...),
    curandSetGeneratorOffset(curandGenerator_t, unsigned long long offset),
    curandSetPseudoRandomGeneratorSeed(curandGenerator_t, unsigned long long seed);
__ALLOCLINT_END_C
