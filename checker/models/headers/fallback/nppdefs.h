// NPP's element types and geometry.
#pragma once
#include <cuda_runtime.h>

typedef unsigned char Npp8u; typedef signed char Npp8s; typedef unsigned short Npp16u; typedef short Npp16s;
typedef unsigned int Npp32u; typedef int Npp32s; typedef unsigned long long Npp64u; typedef long long Npp64s;
typedef float Npp32f; typedef double Npp64f;
typedef struct { Npp16s re, im; } Npp16sc; typedef struct { Npp32s re, im; } Npp32sc; typedef struct { Npp64s re, im; } Npp64sc;
typedef struct { Npp32f re, im; } Npp32fc; typedef struct { Npp64f re, im; } Npp64fc;
typedef enum { NPP_ERROR = -2, NPP_NO_ERROR = 0, NPP_SUCCESS = 0 } NppStatus;
typedef struct { int x, y; } NppiPoint;
typedef struct { int width, height; } NppiSize;
typedef struct { int x, y, width, height; } NppiRect;
typedef struct { int major, minor, build; } NppLibraryVersion;
typedef struct {
  cudaStream_t hStream; int nCudaDeviceId, nMultiProcessorCount, nMaxThreadsPerMultiProcessor, nMaxThreadsPerBlock;
  size_t nSharedMemPerBlock; int nCudaDevAttrComputeCapabilityMajor, nCudaDevAttrComputeCapabilityMinor; unsigned int nStreamFlags;
} NppStreamContext;
const NppLibraryVersion *nppGetLibVersion(void);
