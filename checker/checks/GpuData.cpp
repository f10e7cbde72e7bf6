#include "checks/GpuData.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace alloclint {

static constexpr Number ModestFactor = 1024;
static constexpr size_t MaxLike = 96;
/// A memcpy that may touch more buffers than this says nothing of any of them.
static constexpr size_t MaxEnds = 8;

bool isOnHost(const Buffer *B) {
  const Purpose For = (*B->Allocation)->For;
  return For == Purpose::HostAlloc || For == Purpose::PlainHostAlloc;
}

bool growsAlike(const Formula &A, const Formula &B) {
  auto Large = [](unsigned) { return Interval::point(0x1p20L); };
  const Number Ratio = B.at(Large).Hi / std::max<Number>(A.at(Large).Hi, 1);
  return Ratio >= 1 / ModestFactor && Ratio <= ModestFactor;
}

const Formula &GpuData::sizeOf(const Buffer &B) {
  return *S.Traced.formulaOf(B.Allocation->Size, B.Calls);
}

ArrayRef<const Buffer *> GpuData::buffersLike(const Formula &F) {
  if (F.Inputs.empty())
    return {};
  if (BuffersByInputs.empty())
    for (const Buffer &B : S.buffers().All)
      BuffersByInputs[sizeOf(B).Inputs].push_back(&B);
  return ArrayRef(BuffersByInputs[F.Inputs]).take_front(MaxLike);
}

bool GpuData::isCopied(const Buffer &B) {
  if (!Copied) {
    Copied.emplace();
    for (const Use &U : S.P.Uses)
      if (U->For == Purpose::GpuCopy)
        for (const Touch &T : S.buffers().touchedBy(U))
          Copied->insert(T.Of);
  }
  return Copied->contains(&B);
}

bool GpuData::isDirect(const Buffer &B) {
  if (!isOnHost(&B) || isCopied(B))
    return true;
  const Formula &Size = sizeOf(B);
  return any_of(buffersLike(Size), [&](const Buffer *Other) {
    return !isOnHost(Other) && growsAlike(Size, sizeOf(*Other));
  });
}

bool GpuData::includes(const Buffer &B) {
  if (!Staged) {
    Staged.emplace();
    for (const Use &U : S.P.Uses)
      if (ArrayRef<Touch> Ends = S.buffers().touchedBy(U);
          U->For == Purpose::HostCopy && Ends.size() <= MaxEnds &&
          any_of(Ends, [&](const Touch &T) { return isDirect(*T.Of); }))
        for (const Touch &T : Ends)
          Staged->insert(T.Of);
  }
  return Staged->contains(&B) || isDirect(B);
}

} // namespace alloclint
