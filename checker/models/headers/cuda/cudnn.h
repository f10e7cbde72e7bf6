// cuDNN, with the algorithm selection that release 8 removed.
#pragma once
#define CUDNN_H_
#define CUDNN_MAJOR 9
#define CUDNN_MINOR 0
#define CUDNN_PATCHLEVEL 0
#define CUDNN_VERSION 90000
#define CUDNN_DIM_MAX 8
#define CUDNN_BN_MIN_EPSILON 0.0
#include "../common/declare.h"
#include <cuda_runtime.h>

typedef enum { CUDNN_STATUS_SUCCESS, CUDNN_STATUS_NOT_INITIALIZED = 1001, CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH,
    CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH, CUDNN_STATUS_DEPRECATED, CUDNN_STATUS_LICENSE_ERROR,
    CUDNN_STATUS_RUNTIME_IN_PROGRESS, CUDNN_STATUS_RUNTIME_FP_OVERFLOW, CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED,
    CUDNN_STATUS_BAD_PARAM = 2000, CUDNN_STATUS_BAD_PARAM_NULL_POINTER = 2002,
    CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER, CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED,
    CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND, CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT,
    CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH, CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH,
    CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES, CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE,
    CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH, CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE,
    CUDNN_STATUS_NOT_SUPPORTED = 3000, CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN, CUDNN_STATUS_NOT_SUPPORTED_SHAPE,
    CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE, CUDNN_STATUS_NOT_SUPPORTED_LAYOUT,
    CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER, CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART,
    CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH, CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING,
    CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE, CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT,
    CUDNN_STATUS_NOT_SUPPORTED_PADDING, CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM,
    CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API, CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE,
    CUDNN_STATUS_INTERNAL_ERROR = 4000, CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED,
    CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE, CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED,
    CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED, CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM,
    CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED, CUDNN_STATUS_EXECUTION_FAILED = 0x1388,
    CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER, CUDNN_STATUS_EXECUTION_FAILED_CUBLAS,
    CUDNN_STATUS_EXECUTION_FAILED_CUDART, CUDNN_STATUS_EXECUTION_FAILED_CURAND, CUDNN_STATUS_ALLOC_FAILED = 4003,
    CUDNN_STATUS_INVALID_VALUE = 2001, CUDNN_STATUS_ARCH_MISMATCH = 3007, CUDNN_STATUS_MAPPING_ERROR = 4006,
    CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING = 3008, CUDNN_STATUS_VERSION_MISMATCH = 1002 } cudnnStatus_t;
typedef enum { CUDNN_ERRQUERY_RAWCODE, CUDNN_ERRQUERY_NONBLOCKING, CUDNN_ERRQUERY_BLOCKING } cudnnErrQueryMode_t;
typedef enum { CUDNN_DATA_FLOAT, CUDNN_DATA_DOUBLE, CUDNN_DATA_HALF, CUDNN_DATA_INT8, CUDNN_DATA_INT32,
    CUDNN_DATA_INT8x4, CUDNN_DATA_UINT8, CUDNN_DATA_UINT8x4, CUDNN_DATA_INT8x32, CUDNN_DATA_BFLOAT16, CUDNN_DATA_INT64,
    CUDNN_DATA_BOOLEAN, CUDNN_DATA_FP8_E4M3, CUDNN_DATA_FP8_E5M2, CUDNN_DATA_FAST_FLOAT_FOR_FP8, CUDNN_DATA_FP8_E8M0,
    CUDNN_DATA_FP4_E2M1, CUDNN_DATA_INT4, CUDNN_DATA_UINT4, CUDNN_DATA_UINT32, CUDNN_DATA_COMPLEX_FP32,
    CUDNN_DATA_COMPLEX_FP64 } cudnnDataType_t;
typedef enum { CUDNN_DEFAULT_MATH, CUDNN_TENSOR_OP_MATH, CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION, CUDNN_FMA_MATH }
    cudnnMathType_t;
typedef enum { CUDNN_NOT_PROPAGATE_NAN, CUDNN_PROPAGATE_NAN } cudnnNanPropagation_t;
typedef enum { CUDNN_CTC_ZERO_OOB_GRADIENTS, CUDNN_CTC_SKIP_OOB_GRADIENTS } cudnnCTCGradMode_t;
typedef enum { CUDNN_TENSOR_NCHW, CUDNN_TENSOR_NHWC, CUDNN_TENSOR_NCHW_VECT_C } cudnnTensorFormat_t;
typedef enum { CUDNN_REDUCE_TENSOR_ADD, CUDNN_REDUCE_TENSOR_MUL, CUDNN_REDUCE_TENSOR_MIN, CUDNN_REDUCE_TENSOR_MAX,
    CUDNN_REDUCE_TENSOR_AMAX, CUDNN_REDUCE_TENSOR_AVG, CUDNN_REDUCE_TENSOR_NORM1, CUDNN_REDUCE_TENSOR_NORM2,
    CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS } cudnnReduceTensorOp_t;
typedef enum { CUDNN_ACTIVATION_SIGMOID, CUDNN_ACTIVATION_RELU, CUDNN_ACTIVATION_TANH, CUDNN_ACTIVATION_CLIPPED_RELU,
    CUDNN_ACTIVATION_ELU, CUDNN_ACTIVATION_IDENTITY, CUDNN_ACTIVATION_SWISH } cudnnActivationMode_t;
typedef enum { CUDNN_CONVOLUTION, CUDNN_CROSS_CORRELATION } cudnnConvolutionMode_t;
typedef enum { CUDNN_NON_DETERMINISTIC, CUDNN_DETERMINISTIC } cudnnDeterminism_t;
typedef enum { CUDNN_OP_TENSOR_ADD, CUDNN_OP_TENSOR_MUL, CUDNN_OP_TENSOR_MIN, CUDNN_OP_TENSOR_MAX, CUDNN_OP_TENSOR_SQRT,
    CUDNN_OP_TENSOR_NOT } cudnnOpTensorOp_t;
typedef enum { CUDNN_REDUCE_TENSOR_NO_INDICES, CUDNN_REDUCE_TENSOR_FLATTENED_INDICES } cudnnReduceTensorIndices_t;
typedef enum { CUDNN_32BIT_INDICES, CUDNN_64BIT_INDICES, CUDNN_16BIT_INDICES, CUDNN_8BIT_INDICES } cudnnIndicesType_t;
typedef enum { CUDNN_SOFTMAX_FAST, CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_LOG } cudnnSoftmaxAlgorithm_t;
typedef enum { CUDNN_SOFTMAX_MODE_INSTANCE, CUDNN_SOFTMAX_MODE_CHANNEL } cudnnSoftmaxMode_t;
typedef enum { CUDNN_POOLING_MAX, CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING,
    CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING, CUDNN_POOLING_MAX_DETERMINISTIC } cudnnPoolingMode_t;
typedef enum { CUDNN_LRN_CROSS_CHANNEL_DIM1 } cudnnLRNMode_t;
typedef enum { CUDNN_DIVNORM_PRECOMPUTED_MEANS } cudnnDivNormMode_t;
typedef enum { CUDNN_BATCHNORM_PER_ACTIVATION, CUDNN_BATCHNORM_SPATIAL, CUDNN_BATCHNORM_SPATIAL_PERSISTENT }
    cudnnBatchNormMode_t;
typedef enum { CUDNN_BATCHNORM_OPS_BN, CUDNN_BATCHNORM_OPS_BN_ACTIVATION, CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION }
    cudnnBatchNormOps_t;
typedef enum { CUDNN_NORM_PER_ACTIVATION, CUDNN_NORM_PER_CHANNEL } cudnnNormMode_t;
typedef enum { CUDNN_NORM_ALGO_STANDARD, CUDNN_NORM_ALGO_PERSIST } cudnnNormAlgo_t;
typedef enum { CUDNN_NORM_OPS_NORM, CUDNN_NORM_OPS_NORM_ACTIVATION, CUDNN_NORM_OPS_NORM_ADD_ACTIVATION } cudnnNormOps_t;
typedef enum { CUDNN_SAMPLER_BILINEAR } cudnnSamplerType_t;
typedef enum { CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM, CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM,
    CUDNN_CONVOLUTION_FWD_ALGO_GEMM, CUDNN_CONVOLUTION_FWD_ALGO_DIRECT, CUDNN_CONVOLUTION_FWD_ALGO_FFT,
    CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING, CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD,
    CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED, CUDNN_CONVOLUTION_FWD_ALGO_COUNT } cudnnConvolutionFwdAlgo_t;
typedef enum { CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0, CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1,
    CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT, CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3,
    CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD, CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED,
    CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING, CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT }
    cudnnConvolutionBwdFilterAlgo_t;
typedef enum { CUDNN_CONVOLUTION_BWD_DATA_ALGO_0, CUDNN_CONVOLUTION_BWD_DATA_ALGO_1,
    CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT, CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING,
    CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD, CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED,
    CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT } cudnnConvolutionBwdDataAlgo_t;
typedef enum { CUDNN_CTC_LOSS_ALGO_DETERMINISTIC, CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC } cudnnCTCLossAlgo_t;
typedef enum { CUDNN_RNN_ALGO_STANDARD, CUDNN_RNN_ALGO_PERSIST_STATIC, CUDNN_RNN_ALGO_PERSIST_DYNAMIC,
    CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H, CUDNN_RNN_ALGO_COUNT } cudnnRNNAlgo_t;
typedef enum { CUDNN_FWD_MODE_INFERENCE, CUDNN_FWD_MODE_TRAINING } cudnnForwardMode_t;
typedef enum { CUDNN_RNN_RELU, CUDNN_RNN_TANH, CUDNN_LSTM, CUDNN_GRU } cudnnRNNMode_t;
typedef enum { CUDNN_RNN_NO_BIAS, CUDNN_RNN_SINGLE_INP_BIAS, CUDNN_RNN_DOUBLE_BIAS, CUDNN_RNN_SINGLE_REC_BIAS }
    cudnnRNNBiasMode_t;
typedef enum { CUDNN_UNIDIRECTIONAL, CUDNN_BIDIRECTIONAL } cudnnDirectionMode_t;
typedef enum { CUDNN_LINEAR_INPUT, CUDNN_SKIP_INPUT } cudnnRNNInputMode_t;
typedef enum { CUDNN_RNN_CLIP_NONE, CUDNN_RNN_CLIP_MINMAX } cudnnRNNClipMode_t;
typedef enum { CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED, CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED,
    CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED } cudnnRNNDataLayout_t;
typedef enum { CUDNN_SEQDATA_TIME_DIM, CUDNN_SEQDATA_BATCH_DIM, CUDNN_SEQDATA_BEAM_DIM, CUDNN_SEQDATA_VECT_DIM }
    cudnnSeqDataAxis_t;
typedef enum { CUDNN_MH_ATTN_Q_WEIGHTS, CUDNN_MH_ATTN_K_WEIGHTS, CUDNN_MH_ATTN_V_WEIGHTS, CUDNN_MH_ATTN_O_WEIGHTS,
    CUDNN_MH_ATTN_Q_BIASES, CUDNN_MH_ATTN_K_BIASES, CUDNN_MH_ATTN_V_BIASES, CUDNN_MH_ATTN_O_BIASES }
    cudnnMultiHeadAttnWeightKind_t;
typedef enum { CUDNN_WGRAD_MODE_ADD, CUDNN_WGRAD_MODE_SET } cudnnWgradMode_t;
typedef enum { CUDNN_LOSS_NORMALIZATION_NONE, CUDNN_LOSS_NORMALIZATION_SOFTMAX } cudnnLossNormalizationMode_t;
typedef struct cudnnContext *cudnnHandle_t;
typedef struct cudnnTensorStruct *cudnnTensorDescriptor_t;
typedef struct cudnnPoolingStruct *cudnnPoolingDescriptor_t;
typedef struct cudnnFilterStruct *cudnnFilterDescriptor_t;
typedef struct cudnnLRNStruct *cudnnLRNDescriptor_t;
typedef struct cudnnActivationStruct *cudnnActivationDescriptor_t;
typedef struct cudnnSpatialTransformerStruct *cudnnSpatialTransformerDescriptor_t;
typedef struct cudnnOpTensorStruct *cudnnOpTensorDescriptor_t;
typedef struct cudnnReduceTensorStruct *cudnnReduceTensorDescriptor_t;
typedef struct cudnnCTCLossStruct *cudnnCTCLossDescriptor_t;
typedef struct cudnnTensorTransformStruct *cudnnTensorTransformDescriptor_t;
typedef struct cudnnDropoutStruct *cudnnDropoutDescriptor_t;
typedef struct cudnnRNNStruct *cudnnRNNDescriptor_t;
typedef struct cudnnRNNDataStruct *cudnnRNNDataDescriptor_t;
typedef struct cudnnSeqDataStruct *cudnnSeqDataDescriptor_t;
typedef struct cudnnAttnStruct *cudnnAttnDescriptor_t;
typedef struct cudnnConvolutionStruct *cudnnConvolutionDescriptor_t;
typedef enum { CUDNN_CONVOLUTION_FWD_NO_WORKSPACE, CUDNN_CONVOLUTION_FWD_PREFER_FASTEST, CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT } cudnnConvolutionFwdPreference_t;
typedef struct { cudnnConvolutionFwdAlgo_t algo; cudnnStatus_t status; float time; size_t memory; cudnnMathType_t mathType; } cudnnConvolutionFwdAlgoPerf_t;
typedef enum { CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE, CUDNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST, CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT } cudnnConvolutionBwdDataPreference_t;
typedef struct { cudnnConvolutionBwdDataAlgo_t algo; cudnnStatus_t status; float time; size_t memory; cudnnMathType_t mathType; } cudnnConvolutionBwdDataAlgoPerf_t;
typedef enum { CUDNN_CONVOLUTION_BWD_FILTER_NO_WORKSPACE, CUDNN_CONVOLUTION_BWD_FILTER_PREFER_FASTEST, CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT } cudnnConvolutionBwdFilterPreference_t;
typedef struct { cudnnConvolutionBwdFilterAlgo_t algo; cudnnStatus_t status; float time; size_t memory; cudnnMathType_t mathType; } cudnnConvolutionBwdFilterAlgoPerf_t;

__ALLOCLINT_BEGIN_C
typedef cudnnStatus_t __cudnn_call(__ALLOCLINT_ANY);
__cudnn_call cudnnActivationBackward, cudnnActivationForward, cudnnAddTensor, cudnnBatchNormalizationBackward,
    cudnnBatchNormalizationBackwardEx, cudnnBatchNormalizationForwardInference, cudnnBatchNormalizationForwardTraining,
    cudnnBatchNormalizationForwardTrainingEx, cudnnBuildRNNDynamic, cudnnCTCLoss, cudnnCTCLoss_v8,
    cudnnConvolutionBackwardBias, cudnnConvolutionBackwardData, cudnnConvolutionBackwardFilter,
    cudnnConvolutionBiasActivationForward, cudnnConvolutionForward, cudnnCreate, cudnnCreateActivationDescriptor,
    cudnnCreateAttnDescriptor, cudnnCreateCTCLossDescriptor, cudnnCreateConvolutionDescriptor,
    cudnnCreateDropoutDescriptor, cudnnCreateFilterDescriptor, cudnnCreateLRNDescriptor, cudnnCreateOpTensorDescriptor,
    cudnnCreatePoolingDescriptor, cudnnCreateRNNDataDescriptor, cudnnCreateRNNDescriptor,
    cudnnCreateReduceTensorDescriptor, cudnnCreateSeqDataDescriptor, cudnnCreateSpatialTransformerDescriptor,
    cudnnCreateTensorDescriptor, cudnnCreateTensorTransformDescriptor, cudnnDeriveBNTensorDescriptor,
    cudnnDeriveNormTensorDescriptor, cudnnDestroy, cudnnDestroyActivationDescriptor, cudnnDestroyAttnDescriptor,
    cudnnDestroyCTCLossDescriptor, cudnnDestroyConvolutionDescriptor, cudnnDestroyDropoutDescriptor,
    cudnnDestroyFilterDescriptor, cudnnDestroyLRNDescriptor, cudnnDestroyOpTensorDescriptor,
    cudnnDestroyPoolingDescriptor, cudnnDestroyRNNDataDescriptor, cudnnDestroyRNNDescriptor,
    cudnnDestroyReduceTensorDescriptor, cudnnDestroySeqDataDescriptor, cudnnDestroySpatialTransformerDescriptor,
    cudnnDestroyTensorDescriptor, cudnnDestroyTensorTransformDescriptor, cudnnDivisiveNormalizationBackward,
    cudnnDivisiveNormalizationForward, cudnnDropoutBackward, cudnnDropoutForward, cudnnDropoutGetReserveSpaceSize,
    cudnnDropoutGetStatesSize, cudnnFindConvolutionBackwardDataAlgorithm, cudnnFindConvolutionBackwardDataAlgorithmEx,
    cudnnFindConvolutionBackwardFilterAlgorithm, cudnnFindConvolutionBackwardFilterAlgorithmEx,
    cudnnFindConvolutionForwardAlgorithm, cudnnFindConvolutionForwardAlgorithmEx, cudnnGetActivationDescriptor,
    cudnnGetActivationDescriptorSwishBeta, cudnnGetAttnDescriptor, cudnnGetBatchNormalizationBackwardExWorkspaceSize,
    cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize, cudnnGetBatchNormalizationTrainingExReserveSpaceSize,
    cudnnGetCTCLossDescriptor, cudnnGetCTCLossDescriptorEx, cudnnGetCTCLossDescriptor_v8, cudnnGetCTCLossDescriptor_v9,
    cudnnGetCTCLossWorkspaceSize, cudnnGetCTCLossWorkspaceSize_v8, cudnnGetCallback, cudnnGetConvolution2dDescriptor,
    cudnnGetConvolution2dForwardOutputDim, cudnnGetConvolutionBackwardDataAlgorithm,
    cudnnGetConvolutionBackwardDataAlgorithmMaxCount, cudnnGetConvolutionBackwardDataAlgorithm_v7,
    cudnnGetConvolutionBackwardDataWorkspaceSize, cudnnGetConvolutionBackwardFilterAlgorithm,
    cudnnGetConvolutionBackwardFilterAlgorithmMaxCount, cudnnGetConvolutionBackwardFilterAlgorithm_v7,
    cudnnGetConvolutionBackwardFilterWorkspaceSize, cudnnGetConvolutionForwardAlgorithm,
    cudnnGetConvolutionForwardAlgorithmMaxCount, cudnnGetConvolutionForwardAlgorithm_v7,
    cudnnGetConvolutionForwardWorkspaceSize, cudnnGetConvolutionGroupCount, cudnnGetConvolutionMathType,
    cudnnGetConvolutionNdDescriptor, cudnnGetConvolutionNdForwardOutputDim, cudnnGetConvolutionReorderType,
    cudnnGetDropoutDescriptor, cudnnGetFilter4dDescriptor, cudnnGetFilterNdDescriptor, cudnnGetFilterSizeInBytes,
    cudnnGetFoldedConvBackwardDataDescriptors, cudnnGetLRNDescriptor, cudnnGetMultiHeadAttnBuffers,
    cudnnGetMultiHeadAttnWeights, cudnnGetNormalizationBackwardWorkspaceSize,
    cudnnGetNormalizationForwardTrainingWorkspaceSize, cudnnGetNormalizationTrainingReserveSpaceSize,
    cudnnGetOpTensorDescriptor, cudnnGetPooling2dDescriptor, cudnnGetPooling2dForwardOutputDim,
    cudnnGetPoolingNdDescriptor, cudnnGetPoolingNdForwardOutputDim, cudnnGetProperty, cudnnGetRNNDataDescriptor,
    cudnnGetRNNDescriptor_v8, cudnnGetRNNTempSpaceSizes, cudnnGetRNNWeightParams, cudnnGetRNNWeightSpaceSize,
    cudnnGetReduceTensorDescriptor, cudnnGetReductionIndicesSize, cudnnGetReductionWorkspaceSize,
    cudnnGetSeqDataDescriptor, cudnnGetStream, cudnnGetTensor4dDescriptor, cudnnGetTensorNdDescriptor,
    cudnnGetTensorSizeInBytes, cudnnGetTensorTransformDescriptor, cudnnIm2Col, cudnnInitTransformDest,
    cudnnLRNCrossChannelBackward, cudnnLRNCrossChannelForward, cudnnMultiHeadAttnBackwardData,
    cudnnMultiHeadAttnBackwardWeights, cudnnMultiHeadAttnForward, cudnnNormalizationBackward,
    cudnnNormalizationForwardInference, cudnnNormalizationForwardTraining, cudnnOpTensor, cudnnPoolingBackward,
    cudnnPoolingForward, cudnnQueryRuntimeError, cudnnRNNBackwardData_v8, cudnnRNNBackwardWeights_v8, cudnnRNNForward,
    cudnnRNNGetClip_v8, cudnnRNNGetClip_v9, cudnnRNNSetClip_v8, cudnnRNNSetClip_v9, cudnnReduceTensor,
    cudnnReorderFilterAndBias, cudnnRestoreDropoutDescriptor, cudnnScaleTensor, cudnnSetActivationDescriptor,
    cudnnSetActivationDescriptorSwishBeta, cudnnSetAttnDescriptor, cudnnSetCTCLossDescriptor,
    cudnnSetCTCLossDescriptorEx, cudnnSetCTCLossDescriptor_v8, cudnnSetCTCLossDescriptor_v9, cudnnSetCallback,
    cudnnSetConvolution2dDescriptor, cudnnSetConvolutionGroupCount, cudnnSetConvolutionMathType,
    cudnnSetConvolutionNdDescriptor, cudnnSetConvolutionReorderType, cudnnSetDropoutDescriptor,
    cudnnSetLRNDescriptor, cudnnSetOpTensorDescriptor,
    cudnnSetPooling2dDescriptor, cudnnSetPoolingNdDescriptor, cudnnSetRNNDataDescriptor, cudnnSetRNNDescriptor_v8,
    cudnnSetReduceTensorDescriptor, cudnnSetSeqDataDescriptor, cudnnSetSpatialTransformerNdDescriptor, cudnnSetStream,
    cudnnSetTensor,
    cudnnSetTensorTransformDescriptor, cudnnSoftmaxBackward, cudnnSoftmaxForward,
    cudnnSpatialTfGridGeneratorBackward, cudnnSpatialTfGridGeneratorForward, cudnnSpatialTfSamplerBackward,
    cudnnSpatialTfSamplerForward, cudnnTransformFilter, cudnnTransformTensor, cudnnTransformTensorEx;
cudnnStatus_t cudnnSetTensor4dDescriptor(cudnnTensorDescriptor_t, cudnnTensorFormat_t, cudnnDataType_t, int n, int c, int h, int w),
    cudnnSetTensor4dDescriptorEx(cudnnTensorDescriptor_t, cudnnDataType_t, int n, int c, int h, int w, int nStride, int cStride, int hStride, int wStride),
    cudnnSetTensorNdDescriptor(cudnnTensorDescriptor_t, cudnnDataType_t, int rank, const int sides[], const int strides[]),
    cudnnSetTensorNdDescriptorEx(cudnnTensorDescriptor_t, cudnnTensorFormat_t, cudnnDataType_t, int rank, const int sides[]),
    cudnnSetFilter4dDescriptor(cudnnFilterDescriptor_t, cudnnDataType_t, cudnnTensorFormat_t, int k, int c, int h, int w),
    cudnnSetFilterNdDescriptor(cudnnFilterDescriptor_t, cudnnDataType_t, cudnnTensorFormat_t, int rank, const int sides[]);
const char *cudnnGetErrorString(cudnnStatus_t status);
size_t cudnnGetVersion(void);
__ALLOCLINT_END_C
