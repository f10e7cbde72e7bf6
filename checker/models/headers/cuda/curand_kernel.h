// cuRAND's generators for device code.
#pragma once
#include <curand.h>

typedef struct curandStateXORWOW { unsigned int d, v[5]; int flags[2]; float extra; double extraDouble; } curandStateXORWOW_t, curandState_t, curandState;
typedef struct curandStatePhilox4_32_10 { uint4 ctr, output; uint2 key; int state[6]; } curandStatePhilox4_32_10_t;
typedef struct curandStateMRG32k3a { unsigned int s1[3], s2[3]; double state[3]; } curandStateMRG32k3a_t;
typedef struct curandStateSobol32 { unsigned int i, x, c, direction_vectors[32]; } curandStateSobol32_t;
typedef struct curandStateScrambledSobol32 { unsigned int i, x, c, direction_vectors[32]; } curandStateScrambledSobol32_t;
typedef struct curandStateSobol64 { unsigned long long i, x, c, direction_vectors[64]; } curandStateSobol64_t;
typedef struct curandStateScrambledSobol64 { unsigned long long i, x, c, direction_vectors[64]; } curandStateScrambledSobol64_t;

#ifdef __cplusplus
__host__ __device__ void curand_init(...), skipahead(...), skipahead_sequence(...);
__host__ __device__ unsigned int curand(void *state), curand_poisson(void *state, double lambda);
__host__ __device__ unsigned long long curand(curandStateSobol64_t *state), curand(curandStateScrambledSobol64_t *state);
__host__ __device__ float curand_uniform(void *state), curand_normal(void *state), curand_log_normal(void *state, float, float);
__host__ __device__ double curand_uniform_double(void *state), curand_normal_double(void *state);
__host__ __device__ float2 curand_normal2(void *state);
__host__ __device__ double2 curand_normal2_double(void *state), curand_uniform2_double(void *state);
__host__ __device__ float4 curand_uniform4(void *state), curand_normal4(void *state);
__host__ __device__ uint4 curand4(void *state);
#endif
