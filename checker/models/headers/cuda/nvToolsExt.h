// NVTX's ranges and names.
#pragma once
#include "../common/declare.h"

typedef unsigned long nvtxRangeId_t;
typedef struct nvtxEventAttributes_v2 {
  unsigned short version, size; unsigned int category; int colorType; unsigned int color; int messageType;
  union { const char *ascii; const wchar_t *unicode; } message;
} nvtxEventAttributes_t;
enum { NVTX_COLOR_ARGB = 1, NVTX_MESSAGE_TYPE_ASCII = 1 };
#define NVTX_VERSION 3
#define NVTX_EVENT_ATTRIB_STRUCT_SIZE sizeof(nvtxEventAttributes_t)

__ALLOCLINT_BEGIN_C
typedef int __nvtx_range(__ALLOCLINT_ANY);
__nvtx_range nvtxRangePush, nvtxRangePushA, nvtxRangePushEx, nvtxRangePop;
typedef void __nvtx_note(__ALLOCLINT_ANY);
__nvtx_note nvtxMark, nvtxMarkA, nvtxRangeEnd, nvtxNameOsThread, nvtxNameOsThreadA, nvtxNameCudaStreamA, nvtxNameCudaEventA;
nvtxRangeId_t nvtxRangeStartA(const char *message);
__ALLOCLINT_END_C
