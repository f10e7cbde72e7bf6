// cuSPARSE, with the commonest calls that later releases removed.
#pragma once
#define CUSPARSEAPI
#define CUSPARSE_VERSION 12600
#include "../common/declare.h"
#include <cuda_runtime.h>
#include <cuComplex.h>

typedef enum { CUSPARSE_STATUS_SUCCESS, CUSPARSE_STATUS_NOT_INITIALIZED, CUSPARSE_STATUS_ALLOC_FAILED,
    CUSPARSE_STATUS_INVALID_VALUE, CUSPARSE_STATUS_ARCH_MISMATCH, CUSPARSE_STATUS_MAPPING_ERROR,
    CUSPARSE_STATUS_EXECUTION_FAILED, CUSPARSE_STATUS_INTERNAL_ERROR, CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED,
    CUSPARSE_STATUS_ZERO_PIVOT, CUSPARSE_STATUS_NOT_SUPPORTED, CUSPARSE_STATUS_INSUFFICIENT_RESOURCES }
    cusparseStatus_t;
typedef enum { CUSPARSE_POINTER_MODE_HOST, CUSPARSE_POINTER_MODE_DEVICE } cusparsePointerMode_t;
typedef enum { CUSPARSE_ACTION_SYMBOLIC, CUSPARSE_ACTION_NUMERIC } cusparseAction_t;
typedef enum { CUSPARSE_MATRIX_TYPE_GENERAL, CUSPARSE_MATRIX_TYPE_SYMMETRIC, CUSPARSE_MATRIX_TYPE_HERMITIAN,
    CUSPARSE_MATRIX_TYPE_TRIANGULAR } cusparseMatrixType_t;
typedef enum { CUSPARSE_FILL_MODE_LOWER, CUSPARSE_FILL_MODE_UPPER } cusparseFillMode_t;
typedef enum { CUSPARSE_DIAG_TYPE_NON_UNIT, CUSPARSE_DIAG_TYPE_UNIT } cusparseDiagType_t;
typedef enum { CUSPARSE_INDEX_BASE_ZERO, CUSPARSE_INDEX_BASE_ONE } cusparseIndexBase_t;
typedef enum { CUSPARSE_OPERATION_NON_TRANSPOSE, CUSPARSE_OPERATION_TRANSPOSE, CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE }
    cusparseOperation_t;
typedef enum { CUSPARSE_DIRECTION_ROW, CUSPARSE_DIRECTION_COLUMN } cusparseDirection_t;
typedef enum { CUSPARSE_SOLVE_POLICY_NO_LEVEL, CUSPARSE_SOLVE_POLICY_USE_LEVEL } cusparseSolvePolicy_t;
typedef enum { CUSPARSE_COLOR_ALG0, CUSPARSE_COLOR_ALG1 } cusparseColorAlg_t;
typedef enum { CUSPARSE_CSR2CSC_ALG_DEFAULT = 1, CUSPARSE_CSR2CSC_ALG1 = 1 } cusparseCsr2CscAlg_t;
typedef enum { CUSPARSE_FORMAT_CSR = 1, CUSPARSE_FORMAT_CSC, CUSPARSE_FORMAT_COO, CUSPARSE_FORMAT_BLOCKED_ELL = 5,
    CUSPARSE_FORMAT_BSR, CUSPARSE_FORMAT_SLICED_ELLPACK } cusparseFormat_t;
typedef enum { CUSPARSE_ORDER_COL = 1, CUSPARSE_ORDER_ROW } cusparseOrder_t;
typedef enum { CUSPARSE_INDEX_16U = 1, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_64I } cusparseIndexType_t;
typedef enum { CUSPARSE_SPMAT_FILL_MODE, CUSPARSE_SPMAT_DIAG_TYPE } cusparseSpMatAttribute_t;
typedef enum { CUSPARSE_SPARSETODENSE_ALG_DEFAULT } cusparseSparseToDenseAlg_t;
typedef enum { CUSPARSE_DENSETOSPARSE_ALG_DEFAULT } cusparseDenseToSparseAlg_t;
typedef enum { CUSPARSE_SPMV_ALG_DEFAULT, CUSPARSE_SPMV_CSR_ALG1 = 2, CUSPARSE_SPMV_CSR_ALG2,
    CUSPARSE_SPMV_COO_ALG1 = 1, CUSPARSE_SPMV_COO_ALG2 = 4, CUSPARSE_SPMV_SELL_ALG1, CUSPARSE_SPMV_BSR_ALG1 }
    cusparseSpMVAlg_t;
typedef enum { CUSPARSE_SPSV_ALG_DEFAULT } cusparseSpSVAlg_t;
typedef enum { CUSPARSE_SPSV_UPDATE_GENERAL, CUSPARSE_SPSV_UPDATE_DIAGONAL } cusparseSpSVUpdate_t;
typedef enum { CUSPARSE_SPSM_ALG_DEFAULT } cusparseSpSMAlg_t;
typedef enum { CUSPARSE_SPSM_UPDATE_GENERAL, CUSPARSE_SPSM_UPDATE_DIAGONAL } cusparseSpSMUpdate_t;
typedef enum { CUSPARSE_SPMM_ALG_DEFAULT, CUSPARSE_SPMM_COO_ALG1, CUSPARSE_SPMM_COO_ALG2, CUSPARSE_SPMM_COO_ALG3,
    CUSPARSE_SPMM_COO_ALG4 = 5, CUSPARSE_SPMM_CSR_ALG1 = 4, CUSPARSE_SPMM_CSR_ALG2 = 6, CUSPARSE_SPMM_CSR_ALG3 = 12,
    CUSPARSE_SPMM_BLOCKED_ELL_ALG1, CUSPARSE_SPMM_BSR_ALG1 } cusparseSpMMAlg_t;
typedef enum { CUSPARSE_SPGEMM_DEFAULT, CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC, CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC,
    CUSPARSE_SPGEMM_ALG1, CUSPARSE_SPGEMM_ALG2, CUSPARSE_SPGEMM_ALG3 } cusparseSpGEMMAlg_t;
typedef enum { CUSPARSE_SDDMM_ALG_DEFAULT } cusparseSDDMMAlg_t;
typedef enum { CUSPARSE_SPMM_OP_ALG_DEFAULT } cusparseSpMMOpAlg_t;
typedef struct cudaAsyncCallbackEntry *cudaAsyncCallbackHandle_t;
typedef struct cusparseContext *cusparseHandle_t;
typedef struct cusparseMatDescr *cusparseMatDescr_t;
typedef struct bsrsv2Info *bsrsv2Info_t;
typedef struct bsrsm2Info *bsrsm2Info_t;
typedef struct csric02Info *csric02Info_t;
typedef struct bsric02Info *bsric02Info_t;
typedef struct csrilu02Info *csrilu02Info_t;
typedef struct bsrilu02Info *bsrilu02Info_t;
typedef struct csru2csrInfo *csru2csrInfo_t;
typedef struct cusparseColorInfo *cusparseColorInfo_t;
typedef struct pruneInfo *pruneInfo_t;
typedef struct cusparseSpVecDescr *cusparseSpVecDescr_t;
typedef struct cusparseDnVecDescr *cusparseDnVecDescr_t;
typedef struct cusparseSpMatDescr *cusparseSpMatDescr_t;
typedef struct cusparseDnMatDescr *cusparseDnMatDescr_t;
typedef const struct cusparseSpVecDescr *cusparseConstSpVecDescr_t;
typedef const struct cusparseDnVecDescr *cusparseConstDnVecDescr_t;
typedef const struct cusparseSpMatDescr *cusparseConstSpMatDescr_t;
typedef const struct cusparseDnMatDescr *cusparseConstDnMatDescr_t;
typedef struct cusparseSpSVDescr *cusparseSpSVDescr_t;
typedef struct cusparseSpSMDescr *cusparseSpSMDescr_t;
typedef struct cusparseSpGEMMDescr *cusparseSpGEMMDescr_t;
typedef struct cusparseSolveAnalysisInfo *cusparseSolveAnalysisInfo_t;
typedef struct cusparseHybMat *cusparseHybMat_t;

__ALLOCLINT_BEGIN_C
typedef cusparseStatus_t __cusparse_call(__ALLOCLINT_ANY);
__cusparse_call __ALLOCLINT_SDCZ(cusparse, csr2bsr), __ALLOCLINT_SDCZ(cusparse, csr2csc),
    __ALLOCLINT_SDCZ(cusparse, csr2csr_compress), __ALLOCLINT_SDCZ(cusparse, csr2csru),
    __ALLOCLINT_SDCZ(cusparse, csr2dense), __ALLOCLINT_SDCZ(cusparse, csrcolor), __ALLOCLINT_SDCZ(cusparse, csrgeam2),
    __ALLOCLINT_SDCZ(cusparse, csrgeam2_bufferSizeExt), __ALLOCLINT_SDCZ(cusparse, csrgemm),
    __ALLOCLINT_SDCZ(cusparse, csric02), __ALLOCLINT_SDCZ(cusparse, csric02_analysis),
    __ALLOCLINT_SDCZ(cusparse, csric02_bufferSize), __ALLOCLINT_SDCZ(cusparse, csric02_bufferSizeExt),
    __ALLOCLINT_SDCZ(cusparse, csrilu0), __ALLOCLINT_SDCZ(cusparse, csrilu02),
    __ALLOCLINT_SDCZ(cusparse, csrilu02_analysis), __ALLOCLINT_SDCZ(cusparse, csrilu02_bufferSize),
    __ALLOCLINT_SDCZ(cusparse, csrilu02_bufferSizeExt), __ALLOCLINT_SDCZ(cusparse, csrilu02_numericBoost),
    __ALLOCLINT_SDCZ(cusparse, csrmm), __ALLOCLINT_SDCZ(cusparse, csrmv), __ALLOCLINT_SDCZ(cusparse, csrsv_analysis),
    __ALLOCLINT_SDCZ(cusparse, csrsv_solve), __ALLOCLINT_SDCZ(cusparse, csru2csr),
    __ALLOCLINT_SDCZ(cusparse, csru2csr_bufferSizeExt), __ALLOCLINT_SDCZ(cusparse, dense2csr),
    __ALLOCLINT_SDCZ(cusparse, gemvi), __ALLOCLINT_SDCZ(cusparse, gemvi_bufferSize), __ALLOCLINT_SDCZ(cusparse, gtsv2),
    __ALLOCLINT_SDCZ(cusparse, gtsv2StridedBatch), __ALLOCLINT_SDCZ(cusparse, gtsv2StridedBatch_bufferSizeExt),
    __ALLOCLINT_SDCZ(cusparse, gtsv2_bufferSizeExt), __ALLOCLINT_SDCZ(cusparse, gtsv2_nopivot),
    __ALLOCLINT_SDCZ(cusparse, gtsv2_nopivot_bufferSizeExt), __ALLOCLINT_SDCZ(cusparse, gtsvInterleavedBatch),
    __ALLOCLINT_SDCZ(cusparse, gtsvInterleavedBatch_bufferSizeExt), __ALLOCLINT_SDCZ(cusparse, nnz),
    __ALLOCLINT_SDCZ(cusparse, nnz_compress), cusparseAxpby, cusparseBlockedEllGet, cusparseBsrSetStridedBatch,
    cusparseConstBlockedEllGet, cusparseConstCooGet, cusparseConstCscGet, cusparseConstCsrGet, cusparseConstDnMatGet,
    cusparseConstDnMatGetValues, cusparseConstDnVecGet, cusparseConstDnVecGetValues, cusparseConstSpMatGetValues,
    cusparseConstSpVecGet, cusparseConstSpVecGetValues, cusparseCooGet, cusparseCooSetPointers,
    cusparseCooSetStridedBatch, cusparseCreate, cusparseCreateBlockedEll, cusparseCreateBsr, cusparseCreateBsric02Info,
    cusparseCreateBsrilu02Info, cusparseCreateBsrsm2Info, cusparseCreateBsrsv2Info, cusparseCreateColorInfo,
    cusparseCreateConstBlockedEll, cusparseCreateConstBsr, cusparseCreateConstCoo, cusparseCreateConstCsc,
    cusparseCreateConstCsr, cusparseCreateConstDnMat, cusparseCreateConstDnVec, cusparseCreateConstSlicedEll,
    cusparseCreateConstSpVec, cusparseCreateCoo, cusparseCreateCsc, cusparseCreateCsr, cusparseCreateCsric02Info,
    cusparseCreateCsrilu02Info, cusparseCreateCsru2csrInfo, cusparseCreateDnMat, cusparseCreateDnVec,
    cusparseCreateIdentityPermutation, cusparseCreateMatDescr, cusparseCreateSlicedEll, cusparseCreateSolveAnalysisInfo,
    cusparseCreateSpVec, cusparseCscGet, cusparseCscSetPointers, cusparseCsr2cscEx2, cusparseCsr2cscEx2_bufferSize,
    cusparseCsrGet, cusparseCsrSetPointers, cusparseCsrSetStridedBatch, cusparseDenseToSparse_analysis,
    cusparseDenseToSparse_bufferSize, cusparseDenseToSparse_convert, cusparseDestroy, cusparseDestroyBsric02Info,
    cusparseDestroyBsrilu02Info, cusparseDestroyBsrsm2Info, cusparseDestroyBsrsv2Info, cusparseDestroyColorInfo,
    cusparseDestroyCsric02Info, cusparseDestroyCsrilu02Info, cusparseDestroyCsru2csrInfo, cusparseDestroyDnMat,
    cusparseDestroyDnVec, cusparseDestroyMatDescr, cusparseDestroySolveAnalysisInfo, cusparseDestroySpMat,
    cusparseDestroySpVec, cusparseDnMatGet, cusparseDnMatGetStridedBatch, cusparseDnMatGetValues,
    cusparseDnMatSetStridedBatch, cusparseDnMatSetValues, cusparseDnVecGet, cusparseDnVecGetValues,
    cusparseDnVecSetValues, cusparseGather, cusparseGetPointerMode, cusparseGetProperty, cusparseGetStream,
    cusparseGetVersion, cusparseRot, cusparseSDDMM, cusparseSDDMM_bufferSize, cusparseSDDMM_preprocess, cusparseScatter,
    cusparseSetMatDiagType, cusparseSetMatFillMode, cusparseSetMatIndexBase, cusparseSetMatType, cusparseSetPointerMode,
    cusparseSetStream, cusparseSpGEMM_compute, cusparseSpGEMM_copy, cusparseSpGEMM_createDescr,
    cusparseSpGEMM_destroyDescr, cusparseSpGEMM_estimateMemory, cusparseSpGEMM_getNumProducts,
    cusparseSpGEMM_workEstimation, cusparseSpGEMMreuse_compute, cusparseSpGEMMreuse_copy, cusparseSpGEMMreuse_nnz,
    cusparseSpGEMMreuse_workEstimation, cusparseSpMM, cusparseSpMMOp, cusparseSpMMOp_createPlan,
    cusparseSpMMOp_destroyPlan, cusparseSpMM_bufferSize, cusparseSpMM_preprocess, cusparseSpMV, cusparseSpMV_bufferSize,
    cusparseSpMV_preprocess, cusparseSpMatGetAttribute, cusparseSpMatGetFormat, cusparseSpMatGetIndexBase,
    cusparseSpMatGetSize, cusparseSpMatGetStridedBatch, cusparseSpMatGetValues, cusparseSpMatSetAttribute,
    cusparseSpMatSetValues, cusparseSpSM_analysis, cusparseSpSM_bufferSize, cusparseSpSM_createDescr,
    cusparseSpSM_destroyDescr, cusparseSpSM_solve, cusparseSpSM_updateMatrix, cusparseSpSV_analysis,
    cusparseSpSV_bufferSize, cusparseSpSV_createDescr, cusparseSpSV_destroyDescr, cusparseSpSV_solve,
    cusparseSpSV_updateMatrix, cusparseSpVV, cusparseSpVV_bufferSize, cusparseSpVecGet, cusparseSpVecGetIndexBase,
    cusparseSpVecGetValues, cusparseSpVecSetValues, cusparseSparseToDense, cusparseSparseToDense_bufferSize,
    cusparseXcoo2csr, cusparseXcoosortByColumn, cusparseXcoosortByRow, cusparseXcoosort_bufferSizeExt, cusparseXcscsort,
    cusparseXcscsort_bufferSizeExt, cusparseXcsr2bsrNnz, cusparseXcsr2coo, cusparseXcsrgeam2Nnz,
    cusparseXcsric02_zeroPivot, cusparseXcsrilu02_zeroPivot, cusparseXcsrsort, cusparseXcsrsort_bufferSizeExt;
cusparseIndexBase_t cusparseGetMatIndexBase(cusparseMatDescr_t matrix);
cusparseMatrixType_t cusparseGetMatType(cusparseMatDescr_t matrix);
const char *cusparseGetErrorName(cusparseStatus_t status), *cusparseGetErrorString(cusparseStatus_t status);
__ALLOCLINT_END_C
