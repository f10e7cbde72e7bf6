// MATLAB's C interface, with 64-bit dimensions.
#pragma once
#include "../common/declare.h"
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct mxArray_tag mxArray;
typedef struct mxGPUArray mxGPUArray;
typedef size_t mwSize, mwIndex;
typedef ptrdiff_t mwSignedIndex;
typedef bool mxLogical;
typedef uint16_t mxChar;
typedef double mxDouble, real_T, real64_T;
typedef float mxSingle, real32_T;
typedef int8_t int8_T; typedef int16_t int16_T; typedef int32_t int32_T; typedef int64_t int64_T;
typedef uint8_t uint8_T; typedef uint16_t uint16_T; typedef uint32_t uint32_T; typedef uint64_t uint64_T;
typedef enum { mxREAL, mxCOMPLEX } mxComplexity;
typedef enum {
  mxUNKNOWN_CLASS, mxCELL_CLASS, mxSTRUCT_CLASS, mxLOGICAL_CLASS, mxCHAR_CLASS, mxVOID_CLASS, mxDOUBLE_CLASS, mxSINGLE_CLASS,
  mxINT8_CLASS, mxUINT8_CLASS, mxINT16_CLASS, mxUINT16_CLASS, mxINT32_CLASS, mxUINT32_CLASS, mxINT64_CLASS, mxUINT64_CLASS
} mxClassID;
enum { MX_GPU_SUCCESS, MX_GPU_DO_NOT_INITIALIZE = 0, MX_GPU_INITIALIZE_VALUES };

__ALLOCLINT_BEGIN_C
void *mxMalloc(size_t n), *mxCalloc(size_t n, size_t size), *mxRealloc(void *ptr, size_t size), *mxGetData(const mxArray *),
    *mxGetImagData(const mxArray *), *mxGPUGetData(mxGPUArray *);
const void *mxGPUGetDataReadOnly(const mxGPUArray *);
double *mxGetPr(const mxArray *), *mxGetPi(const mxArray *), *mxGetDoubles(const mxArray *), mxGetScalar(const mxArray *),
    mxGetInf(void), mxGetNaN(void), mxGetEps(void);
float *mxGetSingles(const mxArray *);
mxLogical *mxGetLogicals(const mxArray *);
const mwSize *mxGetDimensions(const mxArray *), *mxGPUGetDimensions(const mxGPUArray *);
mwIndex *mxGetIr(const mxArray *), *mxGetJc(const mxArray *);
char *mxArrayToString(const mxArray *);
const char *mxGetFieldNameByNumber(const mxArray *, int), *mxGetClassName(const mxArray *);
mxClassID mxGetClassID(const mxArray *), mxGPUGetClassID(const mxGPUArray *);
void mexErrMsgTxt(const char *) __attribute__((noreturn));
void mexErrMsgIdAndTxt(const char *, const char *, ...) __attribute__((noreturn));

typedef size_t __mx_size(__ALLOCLINT_ANY);
__mx_size mxGetM, mxGetN, mxGetNumberOfElements, mxGetNumberOfDimensions, mxGetElementSize, mxGetNzmax,
    mxGPUGetNumberOfElements, mxGPUGetNumberOfDimensions;
typedef bool __mx_test(__ALLOCLINT_ANY);
__mx_test mxIsCell, mxIsChar, mxIsClass, mxIsComplex, mxIsDouble, mxIsEmpty, mxIsGPUArray, mxIsInf, mxIsInt16, mxIsInt32,
    mxIsInt64, mxIsLogical, mxIsLogicalScalarTrue, mxIsNaN, mxIsNumeric, mxIsScalar, mxIsSingle, mxIsSparse, mxIsStruct,
    mxIsUint8, mxIsUint16, mxIsUint32, mxIsUint64;
typedef mxArray *__mx_array(__ALLOCLINT_ANY);
__mx_array mxCreateCellMatrix, mxCreateDoubleMatrix, mxCreateDoubleScalar, mxCreateLogicalMatrix, mxCreateLogicalScalar,
    mxCreateNumericArray, mxCreateNumericMatrix, mxCreateSparse, mxCreateString, mxCreateStructMatrix, mxDuplicateArray,
    mxGetCell, mxGetField, mxGetFieldByNumber, mxGetProperty, mxGPUCreateMxArrayOnCPU, mxGPUCreateMxArrayOnGPU;
typedef mxGPUArray *__mx_gpu_array(__ALLOCLINT_ANY);
__mx_gpu_array mxGPUCopyFromMxArray, mxGPUCopyGPUArray, mxGPUCreateFromMxArray, mxGPUCreateGPUArray;
typedef int __mx_call(__ALLOCLINT_ANY);
__mx_call mexAtExit, mexCallMATLAB, mexEvalString, mexLock, mexMakeArrayPersistent, mexMakeMemoryPersistent, mexPrintf,
    mexUnlock, mexWarnMsgIdAndTxt, mexWarnMsgTxt, mxAssert, mxDestroyArray, mxFree, mxGetFieldNumber, mxGetNumberOfFields,
    mxGetString, mxGPUDestroyGPUArray, mxInitGPU, mxSetCell, mxSetData, mxSetDimensions, mxSetField, mxSetM, mxSetN, mxSetPr;
__ALLOCLINT_END_C
