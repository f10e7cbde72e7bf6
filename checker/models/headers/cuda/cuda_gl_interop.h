// Sharing buffers with OpenGL, in the current and the first interface.
#pragma once
#include <cuda_runtime.h>
#if __has_include(<GL/gl.h>)
#include <GL/gl.h>
#endif

__ALLOCLINT_BEGIN_C
__cuda_call cudaGraphicsGLRegisterBuffer, cudaGraphicsGLRegisterImage, cudaGLGetDevices, cudaGLSetGLDevice,
    cudaGLRegisterBufferObject, cudaGLUnregisterBufferObject, cudaGLMapBufferObject, cudaGLUnmapBufferObject;
__ALLOCLINT_END_C
