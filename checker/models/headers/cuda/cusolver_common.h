// cuSOLVER's dense, sparse and refactorisation interfaces.
#pragma once
#define CUSOLVER_COMMON_H_
#include <cublas_v2.h>
#include <cusparse.h>
#include <stdio.h>

typedef enum { CUSOLVER_STATUS_SUCCESS, CUSOLVER_STATUS_NOT_INITIALIZED, CUSOLVER_STATUS_ALLOC_FAILED,
    CUSOLVER_STATUS_INVALID_VALUE, CUSOLVER_STATUS_ARCH_MISMATCH, CUSOLVER_STATUS_MAPPING_ERROR,
    CUSOLVER_STATUS_EXECUTION_FAILED, CUSOLVER_STATUS_INTERNAL_ERROR, CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED,
    CUSOLVER_STATUS_NOT_SUPPORTED, CUSOLVER_STATUS_ZERO_PIVOT, CUSOLVER_STATUS_INVALID_LICENSE,
    CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED, CUSOLVER_STATUS_IRS_PARAMS_INVALID,
    CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC, CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE,
    CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER, CUSOLVER_STATUS_IRS_INTERNAL_ERROR = 20,
    CUSOLVER_STATUS_IRS_NOT_SUPPORTED, CUSOLVER_STATUS_IRS_OUT_OF_RANGE,
    CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES, CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED = 25,
    CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED, CUSOLVER_STATUS_IRS_MATRIX_SINGULAR = 30, CUSOLVER_STATUS_INVALID_WORKSPACE
    } cusolverStatus_t;
typedef enum { CUSOLVER_EIG_TYPE_1 = 1, CUSOLVER_EIG_TYPE_2, CUSOLVER_EIG_TYPE_3 } cusolverEigType_t;
typedef enum { CUSOLVER_EIG_MODE_NOVECTOR, CUSOLVER_EIG_MODE_VECTOR } cusolverEigMode_t;
typedef enum { CUSOLVER_EIG_RANGE_ALL = 1001, CUSOLVER_EIG_RANGE_I, CUSOLVER_EIG_RANGE_V } cusolverEigRange_t;
typedef enum { CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF, CUSOLVERRF_RESET_VALUES_FAST_MODE_ON }
    cusolverRfResetValuesFastMode_t;
typedef enum { CUSOLVERRF_MATRIX_FORMAT_CSR, CUSOLVERRF_MATRIX_FORMAT_CSC } cusolverRfMatrixFormat_t;
typedef enum { CUSOLVERRF_UNIT_DIAGONAL_STORED_L, CUSOLVERRF_UNIT_DIAGONAL_STORED_U, CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L,
    CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U } cusolverRfUnitDiagonal_t;
typedef enum { CUSOLVERRF_FACTORIZATION_ALG0, CUSOLVERRF_FACTORIZATION_ALG1, CUSOLVERRF_FACTORIZATION_ALG2 }
    cusolverRfFactorization_t;
typedef enum { CUSOLVERRF_TRIANGULAR_SOLVE_ALG1 = 1, CUSOLVERRF_TRIANGULAR_SOLVE_ALG2, CUSOLVERRF_TRIANGULAR_SOLVE_ALG3
    } cusolverRfTriangularSolve_t;
typedef enum { CUSOLVERRF_NUMERIC_BOOST_NOT_USED, CUSOLVERRF_NUMERIC_BOOST_USED } cusolverRfNumericBoostReport_t;
typedef struct cusolverDnContext *cusolverDnHandle_t;
typedef struct syevjInfo *syevjInfo_t;
typedef struct gesvdjInfo *gesvdjInfo_t;
typedef struct cusolverDnIRSParams *cusolverDnIRSParams_t;
typedef struct cusolverDnParams *cusolverDnParams_t;
typedef struct cusolverSpContext *cusolverSpHandle_t;
typedef struct csrqrInfo *csrqrInfo_t;
typedef struct csrluInfoHost *csrluInfoHost_t;
typedef struct csrqrInfoHost *csrqrInfoHost_t;
typedef struct csrcholInfoHost *csrcholInfoHost_t;
typedef struct csrcholInfo *csrcholInfo_t;
typedef struct cusolverRfCommon *cusolverRfHandle_t;

__ALLOCLINT_BEGIN_C
typedef cusolverStatus_t __cusolver_call(__ALLOCLINT_ANY);
__cusolver_call __ALLOCLINT_SDCZ(cusolverDn, gebrd), __ALLOCLINT_SDCZ(cusolverDn, gebrd_bufferSize),
    __ALLOCLINT_SDCZ(cusolverDn, geqrf), __ALLOCLINT_SDCZ(cusolverDn, geqrf_bufferSize),
    __ALLOCLINT_SDCZ(cusolverDn, gesvd), __ALLOCLINT_SDCZ(cusolverDn, gesvd_bufferSize),
    __ALLOCLINT_SDCZ(cusolverDn, gesvdaStridedBatched), __ALLOCLINT_SDCZ(cusolverDn, gesvdaStridedBatched_bufferSize),
    __ALLOCLINT_SDCZ(cusolverDn, gesvdj), __ALLOCLINT_SDCZ(cusolverDn, gesvdjBatched),
    __ALLOCLINT_SDCZ(cusolverDn, gesvdjBatched_bufferSize), __ALLOCLINT_SDCZ(cusolverDn, gesvdj_bufferSize),
    __ALLOCLINT_SDCZ(cusolverDn, getrf), __ALLOCLINT_SDCZ(cusolverDn, getrf_bufferSize),
    __ALLOCLINT_SDCZ(cusolverDn, getrs), __ALLOCLINT_SDCZ(cusolverDn, laswp), __ALLOCLINT_SDCZ(cusolverDn, lauum),
    __ALLOCLINT_SDCZ(cusolverDn, lauum_bufferSize), __ALLOCLINT_SDCZ(cusolverDn, potrf),
    __ALLOCLINT_SDCZ(cusolverDn, potrfBatched), __ALLOCLINT_SDCZ(cusolverDn, potrf_bufferSize),
    __ALLOCLINT_SDCZ(cusolverDn, potri), __ALLOCLINT_SDCZ(cusolverDn, potri_bufferSize),
    __ALLOCLINT_SDCZ(cusolverDn, potrs), __ALLOCLINT_SDCZ(cusolverDn, potrsBatched),
    __ALLOCLINT_SDCZ(cusolverDn, sytrf), __ALLOCLINT_SDCZ(cusolverDn, sytrf_bufferSize),
    __ALLOCLINT_SDCZ(cusolverDn, sytri), __ALLOCLINT_SDCZ(cusolverDn, sytri_bufferSize), cusolverDnCheevd,
    cusolverDnCheevd_bufferSize, cusolverDnCheevdx, cusolverDnCheevdx_bufferSize, cusolverDnCheevj,
    cusolverDnCheevjBatched, cusolverDnCheevjBatched_bufferSize, cusolverDnCheevj_bufferSize, cusolverDnChegvd,
    cusolverDnChegvd_bufferSize, cusolverDnChegvdx, cusolverDnChegvdx_bufferSize, cusolverDnChegvj,
    cusolverDnChegvj_bufferSize, cusolverDnChetrd, cusolverDnChetrd_bufferSize, cusolverDnCreate,
    cusolverDnCreateGesvdjInfo, cusolverDnCreateParams, cusolverDnCreateSyevjInfo, cusolverDnCungbr,
    cusolverDnCungbr_bufferSize, cusolverDnCungqr, cusolverDnCungqr_bufferSize, cusolverDnCungtr,
    cusolverDnCungtr_bufferSize, cusolverDnCunmqr, cusolverDnCunmqr_bufferSize, cusolverDnCunmtr,
    cusolverDnCunmtr_bufferSize, cusolverDnDestroy, cusolverDnDestroyGesvdjInfo, cusolverDnDestroyParams,
    cusolverDnDestroySyevjInfo, cusolverDnDorgbr, cusolverDnDorgbr_bufferSize, cusolverDnDorgqr,
    cusolverDnDorgqr_bufferSize, cusolverDnDorgtr, cusolverDnDorgtr_bufferSize, cusolverDnDormqr,
    cusolverDnDormqr_bufferSize, cusolverDnDormtr, cusolverDnDormtr_bufferSize, cusolverDnDsyevd,
    cusolverDnDsyevd_bufferSize, cusolverDnDsyevdx, cusolverDnDsyevdx_bufferSize, cusolverDnDsyevj,
    cusolverDnDsyevjBatched, cusolverDnDsyevjBatched_bufferSize, cusolverDnDsyevj_bufferSize, cusolverDnDsygvd,
    cusolverDnDsygvd_bufferSize, cusolverDnDsygvdx, cusolverDnDsygvdx_bufferSize, cusolverDnDsygvj,
    cusolverDnDsygvj_bufferSize, cusolverDnDsytrd, cusolverDnDsytrd_bufferSize, cusolverDnGetDeterministicMode,
    cusolverDnGetEmulationStrategy, cusolverDnGetMathMode, cusolverDnGetStream, cusolverDnSetAdvOptions,
    cusolverDnSetDeterministicMode, cusolverDnSetEmulationStrategy, cusolverDnSetMathMode, cusolverDnSetStream,
    cusolverDnSorgbr, cusolverDnSorgbr_bufferSize, cusolverDnSorgqr, cusolverDnSorgqr_bufferSize, cusolverDnSorgtr,
    cusolverDnSorgtr_bufferSize, cusolverDnSormqr, cusolverDnSormqr_bufferSize, cusolverDnSormtr,
    cusolverDnSormtr_bufferSize, cusolverDnSsyevd, cusolverDnSsyevd_bufferSize, cusolverDnSsyevdx,
    cusolverDnSsyevdx_bufferSize, cusolverDnSsyevj, cusolverDnSsyevjBatched, cusolverDnSsyevjBatched_bufferSize,
    cusolverDnSsyevj_bufferSize, cusolverDnSsygvd, cusolverDnSsygvd_bufferSize, cusolverDnSsygvdx,
    cusolverDnSsygvdx_bufferSize, cusolverDnSsygvj, cusolverDnSsygvj_bufferSize, cusolverDnSsytrd,
    cusolverDnSsytrd_bufferSize, cusolverDnXgeev, cusolverDnXgeev_bufferSize, cusolverDnXgeqrf,
    cusolverDnXgeqrf_bufferSize, cusolverDnXgesvd, cusolverDnXgesvd_bufferSize, cusolverDnXgesvdjGetResidual,
    cusolverDnXgesvdjGetSweeps, cusolverDnXgesvdjSetMaxSweeps, cusolverDnXgesvdjSetSortEig,
    cusolverDnXgesvdjSetTolerance, cusolverDnXgesvdp, cusolverDnXgesvdp_bufferSize, cusolverDnXgesvdr,
    cusolverDnXgesvdr_bufferSize, cusolverDnXgetrf, cusolverDnXgetrf_bufferSize, cusolverDnXgetrs, cusolverDnXlarft,
    cusolverDnXlarft_bufferSize, cusolverDnXpotrf, cusolverDnXpotrf_bufferSize, cusolverDnXpotrs,
    cusolverDnXsyevBatched, cusolverDnXsyevBatched_bufferSize, cusolverDnXsyevd, cusolverDnXsyevd_bufferSize,
    cusolverDnXsyevdx, cusolverDnXsyevdx_bufferSize, cusolverDnXsyevjGetResidual, cusolverDnXsyevjGetSweeps,
    cusolverDnXsyevjSetMaxSweeps, cusolverDnXsyevjSetSortEig, cusolverDnXsyevjSetTolerance, cusolverDnXsytrs,
    cusolverDnXsytrs_bufferSize, cusolverDnXtrtri, cusolverDnXtrtri_bufferSize, cusolverDnZheevd,
    cusolverDnZheevd_bufferSize, cusolverDnZheevdx, cusolverDnZheevdx_bufferSize, cusolverDnZheevj,
    cusolverDnZheevjBatched, cusolverDnZheevjBatched_bufferSize, cusolverDnZheevj_bufferSize, cusolverDnZhegvd,
    cusolverDnZhegvd_bufferSize, cusolverDnZhegvdx, cusolverDnZhegvdx_bufferSize, cusolverDnZhegvj,
    cusolverDnZhegvj_bufferSize, cusolverDnZhetrd, cusolverDnZhetrd_bufferSize, cusolverDnZungbr,
    cusolverDnZungbr_bufferSize, cusolverDnZungqr, cusolverDnZungqr_bufferSize, cusolverDnZungtr,
    cusolverDnZungtr_bufferSize, cusolverDnZunmqr, cusolverDnZunmqr_bufferSize, cusolverDnZunmtr,
    cusolverDnZunmtr_bufferSize, __ALLOCLINT_SDCZ(cusolverSp, csrcholBufferInfo),
    __ALLOCLINT_SDCZ(cusolverSp, csrcholBufferInfoHost), __ALLOCLINT_SDCZ(cusolverSp, csrcholDiag),
    __ALLOCLINT_SDCZ(cusolverSp, csrcholFactor), __ALLOCLINT_SDCZ(cusolverSp, csrcholFactorHost),
    __ALLOCLINT_SDCZ(cusolverSp, csrcholSolve), __ALLOCLINT_SDCZ(cusolverSp, csrcholSolveHost),
    __ALLOCLINT_SDCZ(cusolverSp, csrcholZeroPivot), __ALLOCLINT_SDCZ(cusolverSp, csrcholZeroPivotHost),
    __ALLOCLINT_SDCZ(cusolverSp, csreigsHost), __ALLOCLINT_SDCZ(cusolverSp, csreigvsi),
    __ALLOCLINT_SDCZ(cusolverSp, csreigvsiHost), __ALLOCLINT_SDCZ(cusolverSp, csrlsqvqrHost),
    __ALLOCLINT_SDCZ(cusolverSp, csrlsvchol), __ALLOCLINT_SDCZ(cusolverSp, csrlsvcholHost),
    __ALLOCLINT_SDCZ(cusolverSp, csrlsvluHost), __ALLOCLINT_SDCZ(cusolverSp, csrlsvqr),
    __ALLOCLINT_SDCZ(cusolverSp, csrlsvqrHost), __ALLOCLINT_SDCZ(cusolverSp, csrluBufferInfoHost),
    __ALLOCLINT_SDCZ(cusolverSp, csrluExtractHost), __ALLOCLINT_SDCZ(cusolverSp, csrluFactorHost),
    __ALLOCLINT_SDCZ(cusolverSp, csrluSolveHost), __ALLOCLINT_SDCZ(cusolverSp, csrluZeroPivotHost),
    __ALLOCLINT_SDCZ(cusolverSp, csrqrBufferInfo), __ALLOCLINT_SDCZ(cusolverSp, csrqrBufferInfoBatched),
    __ALLOCLINT_SDCZ(cusolverSp, csrqrBufferInfoHost), __ALLOCLINT_SDCZ(cusolverSp, csrqrFactor),
    __ALLOCLINT_SDCZ(cusolverSp, csrqrFactorHost), __ALLOCLINT_SDCZ(cusolverSp, csrqrSetup),
    __ALLOCLINT_SDCZ(cusolverSp, csrqrSetupHost), __ALLOCLINT_SDCZ(cusolverSp, csrqrSolve),
    __ALLOCLINT_SDCZ(cusolverSp, csrqrSolveHost), __ALLOCLINT_SDCZ(cusolverSp, csrqrZeroPivot),
    __ALLOCLINT_SDCZ(cusolverSp, csrqrZeroPivotHost), __ALLOCLINT_SDCZ(cusolverSp, csrqrsvBatched),
    __ALLOCLINT_SDCZ(cusolverSp, csrzfdHost), cusolverSpCreate, cusolverSpCreateCsrcholInfo,
    cusolverSpCreateCsrcholInfoHost, cusolverSpCreateCsrluInfoHost, cusolverSpCreateCsrqrInfo,
    cusolverSpCreateCsrqrInfoHost, cusolverSpDestroy, cusolverSpDestroyCsrcholInfo, cusolverSpDestroyCsrcholInfoHost,
    cusolverSpDestroyCsrluInfoHost, cusolverSpDestroyCsrqrInfo, cusolverSpDestroyCsrqrInfoHost, cusolverSpGetStream,
    cusolverSpSetStream, cusolverSpXcsrcholAnalysis, cusolverSpXcsrcholAnalysisHost, cusolverSpXcsrissymHost,
    cusolverSpXcsrluAnalysisHost, cusolverSpXcsrluNnzHost, cusolverSpXcsrmetisndHost, cusolverSpXcsrpermHost,
    cusolverSpXcsrperm_bufferSizeHost, cusolverSpXcsrqrAnalysis, cusolverSpXcsrqrAnalysisBatched,
    cusolverSpXcsrqrAnalysisHost, cusolverSpXcsrsymamdHost, cusolverSpXcsrsymmdqHost, cusolverSpXcsrsymrcmHost,
    cusolverGetProperty, cusolverGetVersion, cusolverRfAccessBundledFactorsDevice, cusolverRfAnalyze,
    cusolverRfBatchAnalyze, cusolverRfBatchRefactor, cusolverRfBatchResetValues, cusolverRfBatchSetupHost,
    cusolverRfBatchSolve, cusolverRfBatchZeroPivot, cusolverRfCreate, cusolverRfDestroy,
    cusolverRfExtractBundledFactorsHost, cusolverRfExtractSplitFactorsHost, cusolverRfGetAlgs,
    cusolverRfGetMatrixFormat, cusolverRfGetNumericBoostReport, cusolverRfGetNumericProperties,
    cusolverRfGetResetValuesFastMode, cusolverRfRefactor, cusolverRfResetValues, cusolverRfSetAlgs,
    cusolverRfSetMatrixFormat, cusolverRfSetNumericProperties, cusolverRfSetResetValuesFastMode, cusolverRfSetupDevice,
    cusolverRfSetupHost, cusolverRfSolve;
__ALLOCLINT_END_C
