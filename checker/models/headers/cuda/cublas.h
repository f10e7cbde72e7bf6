// cuBLAS's first interface, which has no handle.
#pragma once
#include "../common/cublas_types.h"

typedef cublasStatus_t cublasStatus;
__ALLOCLINT_BEGIN_C
cublasStatus cublasAlloc(int n, int elemSize, void **devicePtr);
__cublas_call cublasInit, cublasShutdown, cublasGetError, cublasFree, cublasSetKernelStream;
#ifndef CUBLAS_V2_H_
typedef void __cublas_routine(__ALLOCLINT_ANY);
__cublas_routine __ALLOCLINT_SDCZ(cublas, axpy), __ALLOCLINT_SDCZ(cublas, copy), __ALLOCLINT_SDCZ(cublas, gemm),
    __ALLOCLINT_SDCZ(cublas, gemv), __ALLOCLINT_SDCZ(cublas, scal), __ALLOCLINT_SDCZ(cublas, swap), __ALLOCLINT_SDCZ(cublas, symm),
    __ALLOCLINT_SDCZ(cublas, syrk), __ALLOCLINT_SDCZ(cublas, trmm), __ALLOCLINT_SDCZ(cublas, trsm), __ALLOCLINT_SDCZ(cublas, trsv),
    cublasSger, cublasDger;
float cublasSdot(int n, ...), cublasSasum(int n, ...), cublasSnrm2(int n, ...);
double cublasDdot(int n, ...), cublasDasum(int n, ...), cublasDnrm2(int n, ...);
int cublasIsamax(int n, ...), cublasIsamin(int n, ...), cublasIdamax(int n, ...), cublasIdamin(int n, ...);
#endif
__ALLOCLINT_END_C
