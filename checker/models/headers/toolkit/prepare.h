// Included ahead of every file that is parsed with a toolkit, in any language.
#pragma once
#pragma clang system_header

// CUB uses NVTX if it finds the header, which may be only our stand-in.
#ifndef NVTX_DISABLE
#define NVTX_DISABLE
#endif

// Gives cudaDeviceProp back the fields that CUDA 13 removed. Any of a toolkit's
// headers may be the first to define the structure, so the name of its last
// field is a macro that adds them and then undefines itself.
#if __ALLOCLINT_TOOLKIT__ >= 13000
#pragma push_macro("hostNumaMultinodeIpcSupported")
#define hostNumaMultinodeIpcSupported \
  hostNumaMultinodeIpcSupported, clockRate, computeMode, cooperativeMultiDeviceLaunch, deviceOverlap, \
  kernelExecTimeoutEnabled, maxTexture1DLinear, memoryClockRate, singleToDoublePrecisionPerfRatio \
  _Pragma("pop_macro(\"hostNumaMultinodeIpcSupported\")")
#endif
