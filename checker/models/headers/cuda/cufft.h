// cuFFT.
#pragma once
#define _CUFFT_H_
#include "../common/declare.h"
#include <cuda_runtime.h>
#include <cuComplex.h>

#define CUFFT_FORWARD -1
#define CUFFT_INVERSE 1
typedef enum cufftResult_t { CUFFT_SUCCESS, CUFFT_INVALID_PLAN, CUFFT_ALLOC_FAILED, CUFFT_INVALID_TYPE,
    CUFFT_INVALID_VALUE, CUFFT_INTERNAL_ERROR, CUFFT_EXEC_FAILED, CUFFT_SETUP_FAILED, CUFFT_INVALID_SIZE,
    CUFFT_UNALIGNED_DATA, CUFFT_INVALID_DEVICE = 11, CUFFT_NO_WORKSPACE = 13, CUFFT_NOT_IMPLEMENTED,
    CUFFT_NOT_SUPPORTED = 16, CUFFT_MISSING_DEPENDENCY, CUFFT_NVRTC_FAILURE, CUFFT_NVJITLINK_FAILURE,
    CUFFT_NVSHMEM_FAILURE, CUFFT_INCOMPLETE_PARAMETER_LIST = 10, CUFFT_PARSE_ERROR = 12, CUFFT_LICENSE_ERROR = 15 }
    cufftResult;
typedef enum cufftType_t { CUFFT_R2C = 42, CUFFT_C2R = 44, CUFFT_C2C = 41, CUFFT_D2Z = 106, CUFFT_Z2D = 108,
    CUFFT_Z2Z = 105 } cufftType;
typedef enum cufftXtSubFormat_t { CUFFT_XT_FORMAT_INPUT, CUFFT_XT_FORMAT_OUTPUT, CUFFT_XT_FORMAT_INPLACE,
    CUFFT_XT_FORMAT_INPLACE_SHUFFLED, CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED, CUFFT_XT_FORMAT_DISTRIBUTED_INPUT,
    CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT, CUFFT_FORMAT_UNDEFINED } cufftXtSubFormat;
typedef enum cufftXtCopyType_t { CUFFT_COPY_HOST_TO_DEVICE, CUFFT_COPY_DEVICE_TO_HOST, CUFFT_COPY_DEVICE_TO_DEVICE,
    CUFFT_COPY_UNDEFINED } cufftXtCopyType;
typedef enum cufftXtCallbackType_t { CUFFT_CB_LD_COMPLEX, CUFFT_CB_LD_COMPLEX_DOUBLE, CUFFT_CB_LD_REAL,
    CUFFT_CB_LD_REAL_DOUBLE, CUFFT_CB_ST_COMPLEX, CUFFT_CB_ST_COMPLEX_DOUBLE, CUFFT_CB_ST_REAL, CUFFT_CB_ST_REAL_DOUBLE,
    CUFFT_CB_UNDEFINED } cufftXtCallbackType;
typedef int cufftHandle;
typedef float cufftReal;
typedef double cufftDoubleReal;
typedef cuComplex cufftComplex;
typedef cuDoubleComplex cufftDoubleComplex;
typedef cufftComplex (*cufftCallbackLoadC)(void *data, size_t offset, void *info, void *shared);
typedef cufftReal (*cufftCallbackLoadR)(void *data, size_t offset, void *info, void *shared);
typedef void (*cufftCallbackStoreC)(void *data, size_t offset, cufftComplex value, void *info, void *shared);
typedef void (*cufftCallbackStoreR)(void *data, size_t offset, cufftReal value, void *info, void *shared);
typedef struct cudaXtDesc_t { int version, nGPUs, GPUs[64]; void *data[64]; size_t size[64]; } cudaXtDesc;
typedef struct cudaLibXtDesc_t { int version; cudaXtDesc *descriptor; int subFormat; } cudaLibXtDesc;

__ALLOCLINT_BEGIN_C
typedef cufftResult __cufft_call(__ALLOCLINT_ANY);
__cufft_call cufftCreate, cufftDestroy, cufftEstimate1d, cufftEstimate2d, cufftEstimate3d, cufftEstimateMany,
    cufftExecC2C, cufftExecC2R, cufftExecD2Z, cufftExecR2C, cufftExecZ2D, cufftExecZ2Z, cufftGetPlanPropertyInt64,
    cufftGetProperty, cufftGetSize, cufftGetSize1d, cufftGetSize2d, cufftGetSize3d, cufftGetSizeMany,
    cufftGetSizeMany64, cufftGetVersion, cufftMakePlan1d, cufftMakePlan2d, cufftMakePlan3d, cufftMakePlanMany,
    cufftMakePlanMany64, cufftPlan1d, cufftPlan2d, cufftPlan3d, cufftPlanMany, cufftResetPlanProperty,
    cufftSetAutoAllocation, cufftSetPlanPropertyInt64, cufftSetStream, cufftSetWorkArea, cufftXtClearCallback,
    cufftXtExec, cufftXtExecDescriptor, cufftXtExecDescriptorC2C, cufftXtExecDescriptorC2R, cufftXtExecDescriptorD2Z,
    cufftXtExecDescriptorR2C, cufftXtExecDescriptorZ2D, cufftXtExecDescriptorZ2Z, cufftXtFree, cufftXtGetSizeMany,
    cufftXtMakePlanMany, cufftXtMalloc, cufftXtMemcpy, cufftXtQueryPlan, cufftXtSetCallback,
    cufftXtSetCallbackSharedSize, cufftXtSetGPUs, cufftXtSetJITCallback, cufftXtSetWorkArea, cufftXtSetWorkAreaPolicy;
__ALLOCLINT_END_C
