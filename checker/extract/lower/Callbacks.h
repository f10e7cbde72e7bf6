// Functions that are used as values. A function pointer or std::function has a
// cell, with a part for each parameter and one for the result:
//
//   auto allocate = reserve;    allocate's part 0 flows to reserve's parameter
//   0 allocate(w * h);            w * h flows to allocate's part 0

#ifndef ALLOCLINT_EXTRACT_LOWER_CALLBACKS_H
#define ALLOCLINT_EXTRACT_LOWER_CALLBACKS_H

#include "extract/lower/CallShape.h"
#include "extract/lower/Objects.h"

namespace alloclint {

class Callbacks : Builder {
public:
  Callbacks(const Builder &Base, Objects &Memory, WorkList &Work)
      : Builder(Base), Memory(Memory), Work(Work) {}

  /// The cell of F as a value. Escapes is false where each call that this leads
  /// to is visible.
  Cell *callable(const FunctionDecl *F, bool Escapes = true);
  /// The same for E, which may also be a lambda or a function object; or null.
  Cell *callable(const Expr *E, const Operand &Lowered);
  Operand indirectCall(const CallShape &Call, const Operand &Target,
                       llvm::ArrayRef<Operand> Arguments);
  bool isUsedAsValue(const FunctionDecl *F) const {
    return Used.contains(F->getCanonicalDecl());
  }

private:
  Objects &Memory;
  WorkList &Work;
  llvm::DenseSet<const FunctionDecl *> Used;
};

} // namespace alloclint

#endif
