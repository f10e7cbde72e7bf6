// What a call does whose body is not read: `std::min`, `v.push_back(n)`,
// `thrust::reduce`. The models give each function a role, and this gives each
// role its effect on the graph. The arguments have been lowered already.

#ifndef ALLOCLINT_EXTRACT_LOWER_LIBRARYCALLS_H
#define ALLOCLINT_EXTRACT_LOWER_LIBRARYCALLS_H

#include "extract/lower/ByteCopies.h"
#include "extract/lower/Callbacks.h"
#include "extract/lower/SizeRecorder.h"

namespace alloclint {

class LibraryCalls : Builder {
public:
  LibraryCalls(const Builder &Base, Objects &Memory, Callbacks &Functions,
               SizeRecorder &Recorder)
      : Builder(Base), Memory(Memory), Functions(Functions),
        Recorder(Recorder) {}

  Operand libraryCall(const CallShape &Call, const Operand &Self,
                      llvm::ArrayRef<Operand> Arguments);
  void copyObject(const CallShape &Call, const TypedCopy &Copy,
                  const Operand &To, const Operand &From);

private:
  Value *numericFunction(const CallShape &Call,
                         llvm::ArrayRef<Operand> Arguments);
  /// Null unless the call is like `atomicAdd`, on an integer.
  Value *atomic(const CallShape &Call, llvm::ArrayRef<Operand> Arguments);
  Operand libraryMember(const CallShape &Call, const Operand &Self,
                        llvm::ArrayRef<Operand> Arguments);
  Operand container(const CallShape &Call, llvm::ArrayRef<Operand> Arguments);
  Operand structure(const CallShape &Call, llvm::ArrayRef<Operand> Arguments);
  Value *algorithm(const CallShape &Call, llvm::ArrayRef<Operand> Arguments);

  Objects &Memory;
  Callbacks &Functions;
  SizeRecorder &Recorder;
};

} // namespace alloclint

#endif
