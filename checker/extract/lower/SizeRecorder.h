// Records which values are sizes, and which buffers they belong to.

#ifndef ALLOCLINT_EXTRACT_LOWER_SIZERECORDER_H
#define ALLOCLINT_EXTRACT_LOWER_SIZERECORDER_H

#include "extract/lower/CallShape.h"
#include "extract/lower/Objects.h"

namespace alloclint {

class SizeRecorder : Builder {
public:
  SizeRecorder(const Builder &Base, Objects &Memory)
      : Builder(Base), Memory(Memory) {}

  /// Size is a number, an array of them, or a structure such as cudaExtent.
  void addSize(const Operand &Size, QualType Type, SizeUse Use);
  /// V is stored in F. That makes it a size if F is a member of an extent or a
  /// position, even where the call that takes those is out of sight.
  void addLooseSize(const clang::FieldDecl *F, Value *V);
  /// Pairs each number that the call takes with each buffer that it takes or
  /// hands back.
  void addBuffers(const CallShape &Call, llvm::ArrayRef<Operand> Arguments,
                  const Operand &Self, const Operand &Result);

private:
  Objects &Memory;
};

} // namespace alloclint

#endif
