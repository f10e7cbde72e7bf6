// Which host buffers hold a GPU's data.
//
// A program often reads its input in a plain C file, which names no GPU API:
//
//   io.c      float *cells = malloc(w * h * sizeof(float));
//   grid.cu   cudaMemcpy(device, cells, ...);
//
// The program works at a larger size only if that buffer grows too. The other
// allocations of such a file, such as a parser's, are not alloclint's business.

#ifndef ALLOCLINT_CHECKS_GPUDATA_H
#define ALLOCLINT_CHECKS_GPUDATA_H

#include "solve/Solution.h"

namespace alloclint {

bool isOnHost(const Buffer *B);
/// Whether B is A times a modest constant, once their inputs are large.
bool growsAlike(const Formula &A, const Formula &B);

/// Each answer is worked out when first needed.
class GpuData {
public:
  explicit GpuData(Solution &S) : S(S) {}

  /// Whether B is an end of a copy to or from a GPU.
  bool isCopied(const Buffer &B);
  /// Whether B is a GPU's buffer, is copied to or from one, or grows as one
  /// does. A memcpy to or from such a buffer makes its other end count too.
  bool includes(const Buffer &B);

  const Formula &sizeOf(const Buffer &B);
  /// Some of the buffers whose sizes have the same inputs as F, if it has any.
  llvm::ArrayRef<const Buffer *> buffersLike(const Formula &F);

private:
  using BufferSet = llvm::DenseSet<const Buffer *>;

  bool isDirect(const Buffer &B);

  Solution &S;
  std::optional<BufferSet> Copied, Staged;
  std::map<llvm::SmallVector<unsigned, 4>, std::vector<const Buffer *>>
      BuffersByInputs;
};

} // namespace alloclint

#endif
