// The CUDA runtime.
#pragma once
// IWYU pragma: always_keep
// Helper libraries test these guards. They also keep a toolkit's copies out,
// should one of its other headers be included beside ours.
#define __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_API_H__
#define __DRIVER_TYPES_H__
#define __DRIVER_FUNCTIONS_H__
#define __CHANNEL_DESCRIPTOR_H__
#define __TEXTURE_TYPES_H__
#define __SURFACE_TYPES_H__
#define __LIBRARY_TYPES_H__
#define __HOST_DEFINES_H__
#define CUDART_VERSION 13000
#define __CUDART_API_VERSION CUDART_VERSION

#include "../common/runtime_calls.h"
#include <limits.h>
#include <stdlib.h>
