// Shorthand for the bundled declarations.
//
// A function that takes a size has its true signature, or its model has `bits`.
// The others are often declared to take anything, through a function type:
//   typedef cudaError_t __cuda_call(__ALLOCLINT_ANY);
//   __cuda_call cudaThis, cudaThat;
// Return types, fields and constants are always the true ones.
#pragma once
#include <stddef.h>

#ifdef __cplusplus
#define __ALLOCLINT_BEGIN_C extern "C" {
#define __ALLOCLINT_END_C }
#define __ALLOCLINT_OR(value) = value
#else
#define __ALLOCLINT_BEGIN_C
#define __ALLOCLINT_END_C
#define __ALLOCLINT_OR(value)
#endif

#if defined(__cplusplus) || __STDC_VERSION__ > 201710L
#define __ALLOCLINT_ANY ...
#else
#define __ALLOCLINT_ANY
#endif

// A routine in the four precisions of BLAS.
#define __ALLOCLINT_SDCZ(library, name) library##S##name, library##D##name, library##C##name, library##Z##name
