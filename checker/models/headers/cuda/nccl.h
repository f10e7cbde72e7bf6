// NCCL.
#pragma once
#define NCCL_H_
#define NCCL_MAJOR 2
#include "../common/declare.h"
#include <cuda_runtime.h>

typedef enum { ncclSuccess, ncclUnhandledCudaError, ncclSystemError, ncclInternalError, ncclInvalidArgument,
    ncclInvalidUsage, ncclRemoteError, ncclInProgress, ncclNumResults } ncclResult_t;
typedef enum { ncclSum, ncclProd, ncclMax, ncclMin, ncclAvg, ncclNumOps, ncclMaxRedOp = 0x7fffffff } ncclRedOp_t;
typedef enum { ncclInt8, ncclChar = 0, ncclUint8, ncclInt32, ncclInt = 2, ncclUint32, ncclInt64, ncclUint64,
    ncclFloat16, ncclHalf = 6, ncclFloat32, ncclFloat = 7, ncclFloat64, ncclDouble = 8, ncclBfloat16, ncclFloat8e4m3,
    ncclFloat8e5m2, ncclNumTypes } ncclDataType_t;
typedef struct ncclComm *ncclComm_t;
typedef struct { char internal[128]; } ncclUniqueId;

__ALLOCLINT_BEGIN_C
typedef ncclResult_t __nccl_call(__ALLOCLINT_ANY);
__nccl_call ncclAllGather, ncclAllReduce, ncclAlltoAll, ncclBcast, ncclBroadcast, ncclCommAbort, ncclCommCount,
    ncclCommCuDevice, ncclCommDeregister, ncclCommDestroy, ncclCommFinalize, ncclCommGetAsyncError, ncclCommInitAll,
    ncclCommInitRank, ncclCommInitRankConfig, ncclCommInitRankScalable, ncclCommRegister, ncclCommRevoke,
    ncclCommShrink, ncclCommSplit, ncclCommUserRank, ncclCommWindowDeregister, ncclCommWindowRegister, ncclGather,
    ncclGetUniqueId, ncclGetVersion, ncclGroupEnd, ncclGroupSimulateEnd, ncclGroupStart, ncclMemAlloc, ncclMemFree,
    ncclRecv, ncclRedOpCreatePreMulSum, ncclRedOpDestroy, ncclReduce, ncclReduceScatter, ncclScatter, ncclSend;
const char *ncclGetErrorString(ncclResult_t result);
__ALLOCLINT_END_C
