// cuBLAS.
#pragma once
#define CUBLAS_V2_H_
#include "../common/cublas_types.h"

__ALLOCLINT_BEGIN_C
__cublas_call __ALLOCLINT_SDCZ(cublas, axpy), __ALLOCLINT_SDCZ(cublas, copy), __ALLOCLINT_SDCZ(cublas, dgmm),
    __ALLOCLINT_SDCZ(cublas, geam), __ALLOCLINT_SDCZ(cublas, gelsBatched), __ALLOCLINT_SDCZ(cublas, gemm),
    __ALLOCLINT_SDCZ(cublas, gemmBatched), __ALLOCLINT_SDCZ(cublas, gemmStridedBatched), __ALLOCLINT_SDCZ(cublas, gemv),
    __ALLOCLINT_SDCZ(cublas, gemvBatched), __ALLOCLINT_SDCZ(cublas, gemvStridedBatched),
    __ALLOCLINT_SDCZ(cublas, geqrfBatched), __ALLOCLINT_SDCZ(cublas, getrfBatched),
    __ALLOCLINT_SDCZ(cublas, getriBatched), __ALLOCLINT_SDCZ(cublas, getrsBatched),
    __ALLOCLINT_SDCZ(cublas, matinvBatched), __ALLOCLINT_SDCZ(cublas, rot), __ALLOCLINT_SDCZ(cublas, rotg),
    __ALLOCLINT_SDCZ(cublas, scal), __ALLOCLINT_SDCZ(cublas, swap), __ALLOCLINT_SDCZ(cublas, symm),
    __ALLOCLINT_SDCZ(cublas, symv), __ALLOCLINT_SDCZ(cublas, syr), __ALLOCLINT_SDCZ(cublas, syr2),
    __ALLOCLINT_SDCZ(cublas, syr2k), __ALLOCLINT_SDCZ(cublas, syrk), __ALLOCLINT_SDCZ(cublas, syrkx),
    __ALLOCLINT_SDCZ(cublas, trmm), __ALLOCLINT_SDCZ(cublas, trmv), __ALLOCLINT_SDCZ(cublas, trsm),
    __ALLOCLINT_SDCZ(cublas, trsmBatched), __ALLOCLINT_SDCZ(cublas, trsv), cublasAsumEx, cublasAxpyEx, cublasCdotc,
    cublasCdotu, cublasCgemm3m, cublasCgemm3mBatched, cublasCgemm3mEx, cublasCgemm3mStridedBatched, cublasCgemmEx,
    cublasCgerc, cublasCgeru, cublasChemm, cublasChemv, cublasCher, cublasCher2, cublasCher2k, cublasCherk,
    cublasCherk3mEx, cublasCherkEx, cublasCherkx, cublasCopyEx, cublasCreate, cublasCsrot, cublasCsscal,
    cublasCsyrk3mEx, cublasCsyrkEx, cublasDasum, cublasDdot, cublasDestroy, cublasDgemmGroupedBatched, cublasDger,
    cublasDnrm2, cublasDotEx, cublasDotcEx, cublasDrotm, cublasDrotmg, cublasDzasum, cublasDznrm2, cublasGemmBatchedEx,
    cublasGemmEx, cublasGemmGroupedBatchedEx, cublasGemmStridedBatchedEx, cublasGetAtomicsMode,
    cublasGetEmulationSpecialValuesSupport, cublasGetEmulationStrategy,
    cublasGetFixedPointEmulationMantissaBitCountPointer, cublasGetFixedPointEmulationMantissaBitOffset,
    cublasGetFixedPointEmulationMantissaControl, cublasGetFixedPointEmulationMaxMantissaBitCount, cublasGetMathMode,
    cublasGetPointerMode, cublasGetProperty, cublasGetSmCountTarget, cublasGetStream, cublasGetVersion, cublasIamaxEx,
    cublasIaminEx, cublasIcamax, cublasIcamin, cublasIdamax, cublasIdamin, cublasIsamax, cublasIsamin, cublasIzamax,
    cublasIzamin, cublasNrm2Ex, cublasRotEx, cublasRotgEx, cublasRotmEx, cublasRotmgEx, cublasSasum, cublasScalEx,
    cublasScasum, cublasScnrm2, cublasSdot, cublasSetAtomicsMode, cublasSetEmulationSpecialValuesSupport,
    cublasSetEmulationStrategy, cublasSetFixedPointEmulationMantissaBitCountPointer,
    cublasSetFixedPointEmulationMantissaBitOffset, cublasSetFixedPointEmulationMantissaControl,
    cublasSetFixedPointEmulationMaxMantissaBitCount, cublasSetMathMode, cublasSetPointerMode, cublasSetSmCountTarget,
    cublasSetStream, cublasSetWorkspace, cublasSgemmEx, cublasSgemmGroupedBatched, cublasSger, cublasSnrm2, cublasSrotm,
    cublasSrotmg, cublasSwapEx, cublasUint8gemmBias, cublasZdotc, cublasZdotu, cublasZdrot, cublasZdscal, cublasZgemm3m,
    cublasZgerc, cublasZgeru, cublasZhemm, cublasZhemv, cublasZher, cublasZher2, cublasZher2k, cublasZherk,
    cublasZherkx;
__cublas_call cublasCreate_v2, cublasDestroy_v2, cublasSetStream_v2, __ALLOCLINT_SDCZ(cublas, axpy_v2),
    __ALLOCLINT_SDCZ(cublas, gemm_v2), __ALLOCLINT_SDCZ(cublas, gemv_v2), __ALLOCLINT_SDCZ(cublas, scal_v2);
__ALLOCLINT_END_C
