#include "models/SizeApis.h"
#include "models/SizeApiNames.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace alloclint {
namespace {

struct Row {
  Purpose For;
  /// Separated by spaces. "Name+" also stands for "NameAsync". Every cuda and
  /// cu name has a hip twin.
  StringLiteral Names;
  /// Each is an index and what it counts: B bytes, W bytes of one row, R rows,
  /// E elements, followed by their size if fixed. An argument that is an array
  /// or a structure holds the sizes in its elements or fields.
  StringLiteral Parameters;
};

using P = Purpose;
constexpr Row Table[] = {
    {P::DeviceAlloc,
     "cudaMalloc+ cudaMallocFromPoolAsync cuMemAlloc+ cuMemAllocFromPoolAsync "
     "cuMemCreate hipExtMallocWithFlags",
     "1B"},
    {P::OtherGpuAlloc,
     "cudaMallocManaged cudaMallocHost cudaHostAlloc cudaHostRegister "
     "cudaMemPoolTrimTo cuMemAllocManaged cuMemAllocHost cuMemHostAlloc "
     "cuMemHostRegister cuMemAddressReserve cuMemAddressFree cuMemMap "
     "cuMemUnmap cuMemSetAccess hipHostMalloc hipExtHostAlloc",
     "1B"},
    {P::DeviceAlloc, "cudaMallocPitch cuMemAllocPitch", "2W 3R"},
    {P::DeviceAlloc, "cudaMallocArray", "2E 3R"},
    {P::DeviceAlloc, "cudaMalloc3D", "1W"},
    {P::DeviceAlloc, "cudaMalloc3DArray cudaMallocMipmappedArray", "2E"},
    {P::DeviceAlloc, "cuArrayCreate cuArray3DCreate cuMipmappedArrayCreate",
     "1E"},
    {P::DeviceAlloc, "cudaGraphAddMemAllocNode", "4B"},
    {P::OtherGpuAlloc, "cuMulticastBindMem", "4B"},
    {P::OtherGpuAlloc, "cuMulticastBindAddr", "3B"},

    {P::GpuCopy,
     "cudaMemcpy+ cudaMemset+ cudaStreamAttachMemAsync cudaMemcpyBatchAsync "
     "cuMemcpy+ cuMemcpyHtoD+ cuMemcpyDtoH+ cuMemcpyDtoD+ cuMemcpyBatchAsync "
     "cuMemsetD8+ hipMemcpyWithStream",
     "2B"},
    {P::GpuCopy, "cuMemsetD16+", "2E2"},
    {P::GpuCopy, "cuMemsetD32+", "2E4"},
    {P::GpuCopy,
     "cudaMemcpyPeer+ cuMemcpyPeer+ cuMemcpyAtoA cudaMemcpyToArray+ "
     "cudaMemcpyFromArray+",
     "4B"},
    {P::GpuCopy, "cudaMemcpyToSymbol+ cudaMemcpyFromSymbol+", "2B 3B"},
    {P::GpuCopy, "cudaMemcpy2D+", "1W 3W 4W 5R"},
    {P::GpuCopy, "cudaMemcpy2DToArray+", "1W 2R 4W 5W 6R"},
    {P::GpuCopy, "cudaMemcpy2DFromArray+", "1W 3W 4R 5W 6R"},
    {P::GpuCopy, "cudaMemcpy2DArrayToArray", "1W 2R 4W 5R 6W 7R"},
    {P::GpuCopy, "cudaMemcpyArrayToArray cudaGraphAddMemcpyNode1D", "6B"},
    // The width is in elements if an array takes part, so no unit is stated.
    {P::GpuCopy, "cudaMemcpy3D+ cudaMemcpy3DPeer+", "0E"},
    {P::GpuCopy, "cudaMemcpy3DBatchAsync", "1E"},
    {P::GpuCopy, "cuMemcpy2D+ cuMemcpy2DUnaligned cuMemcpy3D+ cuMemcpy3DPeer+",
     "0W"},
    {P::GpuCopy, "cudaMemset2D+ cuMemsetD2D8+", "1W 3W 4R"},
    {P::GpuCopy, "cuMemsetD2D16+ cuMemsetD2D32+", "1W 3E 4R"},
    {P::GpuCopy, "cudaMemset3D+", "2W"},
    {P::GpuCopy,
     "cudaMemPrefetchAsync cudaMemAdvise cuMemPrefetchAsync cuMemAdvise "
     "cudaMemPrefetchBatchAsync cudaMemDiscardBatchAsync "
     "cudaMemDiscardAndPrefetchBatchAsync",
     "1B"},
    {P::GpuCopy,
     "cuMemcpyDtoA cuMemcpyAtoD cuMemcpyHtoA+ cuMemcpyAtoH+ "
     "cudaGraphMemcpyNodeSetParams1D",
     "3B"},
    {P::GpuCopy,
     "cudaGraphAddMemcpyNodeToSymbol cudaGraphAddMemcpyNodeFromSymbol",
     "6B 7B"},
    {P::GpuCopy,
     "cudaGraphMemcpyNodeSetParamsToSymbol "
     "cudaGraphMemcpyNodeSetParamsFromSymbol",
     "3B 4B"},
    {P::GpuCopy, "cudaGraphExecMemcpyNodeSetParams1D", "4B"},
    {P::GpuCopy,
     "cudaGraphExecMemcpyNodeSetParamsToSymbol "
     "cudaGraphExecMemcpyNodeSetParamsFromSymbol",
     "4B 5B"},
    {P::GpuCopy, "cudaGraphAddMemsetNode", "4E"},

    {P::SharedMemory, "cudaLaunchKernel cudaLaunchCooperativeKernel", "4B"},

    {P::HostAlloc, "malloc valloc _aligned_malloc _mm_malloc mxMalloc", "0B"},
    {P::HostAlloc, "realloc aligned_alloc memalign mxRealloc", "1B"},
    {P::HostAlloc, "posix_memalign", "2B"},
    {P::HostAlloc, "calloc mxCalloc", "0E 1E"},
    {P::HostAlloc, "reallocarray", "1E 2E"},
    {P::HostCopy, "memcpy memmove memset", "2B"},
};

SizeParameter parseParameter(StringRef Text) {
  SizeParameter Result;
  Text.consumeInteger(10, Result.Index);
  Result.Counts = static_cast<Measure>(StringRef("BWER").find(Text.front()));
  Text.drop_front().getAsInteger(10, Result.UnitBytes);
  return Result;
}

StringMap<SizeApi> buildTable() {
  StringMap<SizeApi> Apis;
  for (const Row &R : Table) {
    SizeApi Api;
    Api.For = R.For;
    Api.IsGpuCall = R.For != P::HostAlloc && R.For != P::HostCopy;
    for (StringRef Parameter : split(R.Parameters, ' '))
      Api.Parameters.push_back(parseParameter(Parameter));
    auto Add = [&](StringRef Name) {
      Apis.try_emplace(Name, Api);
      if (Name.consume_front("cuda") || Name.consume_front("cu"))
        Apis.try_emplace(("hip" + Name).str(), Api);
    };
    for (StringRef Name : split(R.Names, ' ')) {
      if (Name.consume_back("+"))
        Add((Name + "Async").str());
      Add(Name);
    }
  }
  return Apis;
}

const StringMap<SizeApi> &table() {
  static const StringMap<SizeApi> Apis = buildTable();
  return Apis;
}

} // namespace

StringRef nameAsWritten(StringRef Name) {
  if (!Name.starts_with("cu"))
    return Name;
  if (!Name.consume_back("_ptds"))
    Name.consume_back("_ptsz");
  Name.consume_back("_v2");
  return Name;
}

const SizeApi *findSizeApi(StringRef Name) {
  auto Found = table().find(nameAsWritten(Name));
  return Found == table().end() ? nullptr : &Found->second;
}

Measure measureOfField(StringRef Field, Measure Width) {
  if (Field == "bytesize")
    return Measure::Bytes;
  if (Field.ends_with_insensitive("pitch") || Field.ends_with("InBytes"))
    return Measure::RowBytes;
  if (Field.equals_insensitive("width") || Field == "x")
    return Width;
  return Field == "xsize" ? Measure::Elements : Measure::Rows;
}

bool isGpuSizeApi(StringRef Name) {
  const SizeApi *Api = findSizeApi(Name);
  return Api && Api->IsGpuCall;
}

std::vector<std::string> gpuSizeApiNames() {
  std::vector<std::string> Names;
  for (const auto &Entry : table())
    if (Entry.second.IsGpuCall)
      Names.push_back(Entry.first().str());
  llvm::sort(Names);
  return Names;
}

} // namespace alloclint
