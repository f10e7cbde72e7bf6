// The helpers of the CUDA samples, for projects that expect them to be installed.
#pragma once
#include "../common/declare.h"
#include <assert.h>
#include <cuda_runtime.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define checkCudaErrors(call) ((void)(call))
#define getLastCudaError(message) ((void)(message))
#define printLastCudaError(message) ((void)(message))
#define EXIT_WAIVED 2
#ifndef MAX
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#endif
#ifndef MIN
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#endif

typedef int __sample_number(__ALLOCLINT_ANY);
__sample_number _ConvertSMVer2Cores, checkCmdLineFlag, checkCudaCapabilities, findCudaDevice, getCmdLineArgumentInt,
    getCmdLineArgumentString, gpuDeviceInit, gpuGetMaxGflopsDeviceId, sdkCompareL2fe, sdkCreateTimer, sdkDeleteTimer,
    sdkLoadPGM, sdkResetTimer, sdkSavePGM, sdkStartTimer, sdkStopTimer;
typedef float __sample_measure(__ALLOCLINT_ANY);
__sample_measure getCmdLineArgumentFloat, sdkGetAverageTimerValue, sdkGetTimerValue;
char *sdkFindFilePath(const char *name, const char *program);
const char *_cudaGetErrorEnum(int status);
#ifdef __cplusplus
struct StopWatchInterface { void start(), stop(), reset(); float getTime(), getAverageTime(); };
#endif
