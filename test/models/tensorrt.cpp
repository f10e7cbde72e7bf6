// RUN: %marked %s
#include <NvInfer.h>
using namespace nvinfer1;

struct Base : IPluginV2DynamicExt {};
struct Unfold : Base {
  size_t getWorkspaceSize(const PluginTensorDesc *, int32_t, const PluginTensorDesc *, int32_t) const noexcept override {
    return planes * high * wide * sizeof(float); // BUG: getWorkspaceSize
  }
  size_t getSerializationSize() const noexcept override { return planes * high * wide; }
  int planes, high, wide;
};

struct Fold : IPluginV3OneBuild {
  size_t getWorkspaceSize(const DynamicPluginTensorDesc *, int32_t, const DynamicPluginTensorDesc *, int32_t) const noexcept override;
  int planes, high, wide;
};
size_t Fold::getWorkspaceSize(const DynamicPluginTensorDesc *, int32_t, const DynamicPluginTensorDesc *, int32_t) const noexcept {
  return planes * high * wide; // BUG
}

struct Unrelated {
  virtual size_t getWorkspaceSize(int a, int b, int c) const { return a * b * c; }
};

void limits(IBuilderConfig *config, IGpuAllocator &allocator, int gib, int a, int b, int c) {
  config->setMemoryPoolLimit(MemoryPoolType::kWORKSPACE, gib << 30); // BUG
  config->setMemoryPoolLimit(MemoryPoolType::kWORKSPACE, size_t(gib) << 30);
  allocator.allocateAsync(a * b * c, 256, 0, nullptr); // BUG
}
