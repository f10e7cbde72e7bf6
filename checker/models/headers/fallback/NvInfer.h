// TensorRT: what a plugin derives from, and the builder's memory limits.
#pragma once
#include <cuda_runtime.h>
#include <cstddef>
#include <cstdint>

#define NV_TENSORRT_MAJOR 10
#define NV_TENSORRT_MINOR 0
#define NV_TENSORRT_PATCH 0
#define TENSORRTAPI
#define TRT_DEPRECATED
#define REGISTER_TENSORRT_PLUGIN(name) static name *__registered_##name

struct cudnnContext;
struct cublasContext;
namespace nvinfer1 {
using AsciiChar = char;
enum class DataType : int32_t { kFLOAT, kHALF, kINT8, kINT32, kBOOL, kUINT8, kFP8, kBF16, kINT64, kINT4 };
enum class TensorFormat : int32_t { kLINEAR, kCHW2, kHWC8, kCHW4, kCHW16, kCHW32 };
using PluginFormat = TensorFormat;
enum class MemoryPoolType : int32_t { kWORKSPACE, kDLA_MANAGED_SRAM, kDLA_LOCAL_DRAM, kDLA_GLOBAL_DRAM, kTACTIC_DRAM, kTACTIC_SHARED_MEMORY };
enum class BuilderFlag : int32_t { kFP16, kINT8, kDEBUG, kGPU_FALLBACK, kREFIT, kTF32 = 6 };
enum class PluginFieldType : int32_t { kFLOAT16, kFLOAT32, kFLOAT64, kINT8, kINT16, kINT32, kCHAR, kDIMS, kUNKNOWN };
enum class DimensionOperation : int32_t { kSUM, kPROD, kMAX, kMIN, kSUB, kEQUAL, kLESS, kFLOOR_DIV, kCEIL_DIV };

// The sides were int32_t before TensorRT 10.
struct Dims { static constexpr int32_t MAX_DIMS = 8; int32_t nbDims; int64_t d[MAX_DIMS]; };
struct Dims2 : Dims { Dims2(int64_t = 0, int64_t = 0); };
struct Dims3 : Dims { Dims3(int64_t = 0, int64_t = 0, int64_t = 0); };
struct Dims4 : Dims { Dims4(int64_t = 0, int64_t = 0, int64_t = 0, int64_t = 0); };
struct DimsHW : Dims2 { using Dims2::Dims2; int64_t &h(), &w(); };
struct Weights { DataType type; const void *values; int64_t count; };
struct PluginTensorDesc { Dims dims; DataType type; TensorFormat format; float scale; };
struct DynamicPluginTensorDesc { PluginTensorDesc desc; Dims min, max, opt; };
struct IDimensionExpr { bool isConstant() const; int64_t getConstantValue() const; };
struct DimsExprs { int32_t nbDims; const IDimensionExpr *d[Dims::MAX_DIMS]; };
struct IExprBuilder {
  const IDimensionExpr *constant(int64_t), *operation(DimensionOperation, const IDimensionExpr &, const IDimensionExpr &);
};
struct PluginField {
  const char *name; const void *data; PluginFieldType type; int32_t length;
  PluginField(const char * = nullptr, const void * = nullptr, PluginFieldType = PluginFieldType::kUNKNOWN, int32_t = 0);
};
struct PluginFieldCollection { int32_t nbFields; const PluginField *fields; };
struct ILogger {
  enum class Severity : int32_t { kINTERNAL_ERROR, kERROR, kWARNING, kINFO, kVERBOSE };
  virtual void log(Severity, const char *) noexcept = 0;
};
struct IGpuAllocator {
  virtual void *allocate(uint64_t size, uint64_t alignment, uint32_t flags) noexcept;
  virtual void *allocateAsync(uint64_t size, uint64_t alignment, uint32_t flags, cudaStream_t stream) noexcept;
  virtual bool deallocate(void *) noexcept;
};

// No member is pure, so that a plugin for any release can be created.
struct IPluginV2 {
  virtual const char *getPluginType() const, *getPluginVersion() const, *getPluginNamespace() const;
  virtual int32_t getNbOutputs() const, initialize(), enqueue(int32_t, const void *const *, void *const *, void *, cudaStream_t);
  virtual Dims getOutputDimensions(int32_t, const Dims *, int32_t);
  virtual bool supportsFormat(DataType, PluginFormat) const;
  virtual size_t getWorkspaceSize(int32_t maxBatchSize) const, getSerializationSize() const;
  virtual void configureWithFormat(const Dims *, int32_t, const Dims *, int32_t, DataType, PluginFormat, int32_t), terminate(),
      serialize(void *) const, destroy(), setPluginNamespace(const char *);
  virtual IPluginV2 *clone() const;
  virtual ~IPluginV2();
};
struct IPluginV2Ext : IPluginV2 {
  virtual DataType getOutputDataType(int32_t, const DataType *, int32_t) const;
  virtual bool isOutputBroadcastAcrossBatch(int32_t, const bool *, int32_t) const, canBroadcastInputAcrossBatch(int32_t) const;
  virtual void attachToContext(cudnnContext *, cublasContext *, IGpuAllocator *), detachFromContext(),
      configurePlugin(const Dims *, int32_t, const Dims *, int32_t, const DataType *, const DataType *, const bool *, const bool *, PluginFormat, int32_t);
  IPluginV2Ext *clone() const override;
};
struct IPluginV2IOExt : IPluginV2Ext {
  virtual void configurePlugin(const PluginTensorDesc *, int32_t, const PluginTensorDesc *, int32_t);
  virtual bool supportsFormatCombination(int32_t, const PluginTensorDesc *, int32_t, int32_t) const;
};
struct IPluginV2DynamicExt : IPluginV2Ext {
  virtual DimsExprs getOutputDimensions(int32_t, const DimsExprs *, int32_t, IExprBuilder &);
  virtual bool supportsFormatCombination(int32_t, const PluginTensorDesc *, int32_t, int32_t);
  virtual void configurePlugin(const DynamicPluginTensorDesc *, int32_t, const DynamicPluginTensorDesc *, int32_t);
  virtual size_t getWorkspaceSize(const PluginTensorDesc *, int32_t, const PluginTensorDesc *, int32_t) const;
  virtual int32_t enqueue(const PluginTensorDesc *, const PluginTensorDesc *, const void *const *, void *const *, void *, cudaStream_t);
  IPluginV2DynamicExt *clone() const override;
};
struct IPluginCreator {
  virtual const char *getPluginName() const, *getPluginVersion() const, *getPluginNamespace() const;
  virtual const PluginFieldCollection *getFieldNames();
  virtual IPluginV2 *createPlugin(const char *, const PluginFieldCollection *), *deserializePlugin(const char *, const void *, size_t);
  virtual void setPluginNamespace(const char *);
  virtual ~IPluginCreator();
};

enum class PluginCapabilityType : int32_t { kCORE, kBUILD, kRUNTIME };
struct IPluginCapability { virtual ~IPluginCapability(); };
struct IPluginResourceContext;
struct IPluginV3 { virtual IPluginCapability *getCapabilityInterface(PluginCapabilityType); virtual IPluginV3 *clone(); virtual ~IPluginV3(); };
struct IPluginV3OneCore : IPluginCapability { virtual const char *getPluginName() const, *getPluginVersion() const, *getPluginNamespace() const; };
struct IPluginV3OneBuild : IPluginCapability {
  virtual int32_t getNbOutputs() const, getOutputDataTypes(DataType *, int32_t, const DataType *, int32_t) const,
      configurePlugin(const DynamicPluginTensorDesc *, int32_t, const DynamicPluginTensorDesc *, int32_t),
      getOutputShapes(const DimsExprs *, int32_t, const DimsExprs *, int32_t, DimsExprs *, int32_t, IExprBuilder &);
  virtual bool supportsFormatCombination(int32_t, const DynamicPluginTensorDesc *, int32_t, int32_t);
  virtual size_t getWorkspaceSize(const DynamicPluginTensorDesc *, int32_t, const DynamicPluginTensorDesc *, int32_t) const;
};
struct IPluginV3OneRuntime : IPluginCapability {
  virtual int32_t onShapeChange(const PluginTensorDesc *, int32_t, const PluginTensorDesc *, int32_t),
      enqueue(const PluginTensorDesc *, const PluginTensorDesc *, const void *const *, void *const *, void *, cudaStream_t);
  virtual IPluginV3 *attachToContext(IPluginResourceContext *);
  virtual const PluginFieldCollection *getFieldsToSerialize();
};

struct IHostMemory { void *data() const, destroy(); size_t size() const; };
struct INetworkDefinition;
struct IBuilderConfig {
  void setMemoryPoolLimit(MemoryPoolType pool, size_t poolSize), setMaxWorkspaceSize(size_t workspaceSize), setFlag(BuilderFlag), destroy();
};
struct IExecutionContext {
  bool enqueueV2(void *const *, cudaStream_t, cudaEvent_t *), enqueueV3(cudaStream_t), executeV2(void *const *),
      setTensorAddress(const char *, void *), setInputShape(const char *, const Dims &);
  Dims getTensorShape(const char *) const, getBindingDimensions(int32_t) const;
  void setDeviceMemoryV2(void *memory, int64_t size), destroy();
};
struct ICudaEngine {
  int32_t getNbIOTensors() const, getNbBindings() const, getBindingIndex(const char *) const;
  Dims getTensorShape(const char *) const, getBindingDimensions(int32_t) const;
  const char *getIOTensorName(int32_t) const;
  size_t getDeviceMemorySize() const;
  bool setWeightStreamingBudgetV2(int64_t budget);
  IExecutionContext *createExecutionContext();
  IHostMemory *serialize() const;
  void destroy();
};
struct IBuilder {
  IBuilderConfig *createBuilderConfig();
  INetworkDefinition *createNetworkV2(uint32_t);
  IHostMemory *buildSerializedNetwork(INetworkDefinition &, IBuilderConfig &);
  void setMaxWorkspaceSize(size_t workspaceSize), setMaxBatchSize(int32_t), destroy();
};
struct IRuntime { ICudaEngine *deserializeCudaEngine(const void *, size_t); void destroy(); };
IBuilder *createInferBuilder(ILogger &);
IRuntime *createInferRuntime(ILogger &);
} // namespace nvinfer1
