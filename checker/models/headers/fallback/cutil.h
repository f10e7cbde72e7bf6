// The helpers of the old GPU Computing SDK. Projects that used them seldom
// ship them, and wrap every allocation in one.
#pragma once
#include "../common/declare.h"
#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CUDA_SAFE_CALL(call) { (void)(call); }
#define CUDA_SAFE_CALL_NO_SYNC(call) CUDA_SAFE_CALL(call)
#define CU_SAFE_CALL(call) CUDA_SAFE_CALL(call)
#define CU_SAFE_CALL_NO_SYNC(call) CUDA_SAFE_CALL(call)
#define CUFFT_SAFE_CALL(call) CUDA_SAFE_CALL(call)
#define CUT_SAFE_CALL(call) CUDA_SAFE_CALL(call)
#define CUT_SAFE_MALLOC(call) CUDA_SAFE_CALL(call)
#define CUT_CONDITION(condition) CUDA_SAFE_CALL(condition)
#define CUT_CHECK_ERROR(message) {}
#define CUT_DEVICE_INIT(...) {}
#define CUT_EXIT(...) exit(0);
#define CUT_BANK_CHECKER(array, index) array[index]
#define cutilBankChecker(array, index) array[index]
#define cutilSafeCall(call) ((void)(call))
#define cutilSafeCallNoSync(call) cutilSafeCall(call)
#define cutilDrvSafeCall(call) cutilSafeCall(call)
#define cutilDrvSafeCallNoSync(call) cutilSafeCall(call)
#define cutilSafeMalloc(call) cutilSafeCall(call)
#define cutilCheckError(call) cutilSafeCall(call)
#define cufftSafeCall(call) cutilSafeCall(call)

typedef enum CUTBoolean { CUTFalse, CUTTrue } CUTBoolean;
__ALLOCLINT_BEGIN_C
typedef CUTBoolean __cutil_call(__ALLOCLINT_ANY);
__cutil_call cutCheckCmdLineFlag, cutCompareL2fe, cutComparef, cutComparefe, cutComparei, cutCompareub, cutCreateTimer,
    cutDeleteTimer, cutFree, cutGetCmdLineArgumentf, cutGetCmdLineArgumenti, cutGetCmdLineArgumentstr, cutLoadPGMf,
    cutLoadPGMub, cutLoadPPM4ub, cutReadFilef, cutReadFilei, cutResetTimer, cutSavePGMf, cutSavePGMub, cutSavePPM4ub,
    cutStartTimer, cutStopTimer, cutWriteFilef, cutWriteFilei, cutilCheckMsg, cutilCondition, cutilDeviceInit, cutilExit;
cudaError_t cutilDeviceReset(void), cutilDeviceSynchronize(void);
float cutGetTimerValue(unsigned int timer), cutGetAverageTimerValue(unsigned int timer);
char *cutFindFilePath(const char *name, const char *program);
int cutGetMaxGflopsDeviceId(void), cutilChooseCudaDevice(__ALLOCLINT_ANY);
__ALLOCLINT_END_C
