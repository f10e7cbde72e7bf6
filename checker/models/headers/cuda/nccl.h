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
typedef struct ncclWindow_vidmem *ncclWindow_t;
typedef struct { char internal[128]; } ncclUniqueId;

__ALLOCLINT_BEGIN_C
typedef ncclResult_t __nccl_call(__ALLOCLINT_ANY);
__nccl_call ncclCommAbort, ncclCommCount, ncclCommCuDevice, ncclCommDeregister, ncclCommDestroy, ncclCommFinalize,
    ncclCommGetAsyncError, ncclCommInitAll, ncclCommInitRank, ncclCommInitRankConfig, ncclCommInitRankScalable,
    ncclCommRevoke, ncclCommShrink, ncclCommSplit, ncclCommUserRank, ncclCommWindowDeregister, ncclGetUniqueId,
    ncclGetVersion, ncclGroupEnd, ncclGroupSimulateEnd, ncclGroupStart, ncclMemFree, ncclRedOpCreatePreMulSum,
    ncclRedOpDestroy;
typedef ncclResult_t __nccl_all(const void *in, void *out, size_t count, ncclDataType_t, ncclComm_t, cudaStream_t),
    __nccl_rooted(const void *in, void *out, size_t count, ncclDataType_t, int root, ncclComm_t, cudaStream_t),
    __nccl_reduce(const void *in, void *out, size_t count, ncclDataType_t, ncclRedOp_t, ncclComm_t, cudaStream_t),
    __nccl_receive(void *buffer, size_t count, ncclDataType_t, int peer, ncclComm_t, cudaStream_t);
__nccl_all ncclAllGather, ncclAlltoAll;
__nccl_rooted ncclBroadcast, ncclGather, ncclScatter;
__nccl_reduce ncclAllReduce, ncclReduceScatter;
__nccl_receive ncclBcast, ncclRecv;
ncclResult_t ncclSend(const void *buffer, size_t count, ncclDataType_t, int peer, ncclComm_t, cudaStream_t),
    ncclReduce(const void *in, void *out, size_t count, ncclDataType_t, ncclRedOp_t, int root, ncclComm_t, cudaStream_t),
    ncclMemAlloc(void **pointer, size_t size), ncclCommRegister(ncclComm_t, void *buffer, size_t size, void **handle),
    ncclCommWindowRegister(ncclComm_t, void *buffer, size_t size, ncclWindow_t *window, int flags);
const char *ncclGetErrorString(ncclResult_t result);
__ALLOCLINT_END_C
