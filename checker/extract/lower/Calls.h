// Reads a call. Its arguments flow to the cells of the callee's parameters, and
// its result comes from the cell of what the callee returns. Both hand-overs
// carry the call's number, so that the solver can tell one call from another.

#ifndef ALLOCLINT_EXTRACT_LOWER_CALLS_H
#define ALLOCLINT_EXTRACT_LOWER_CALLS_H

#include "extract/lower/Builder.h"
#include "extract/lower/CallShape.h"
#include "extract/lower/Conditions.h"

namespace alloclint {

class Calls : Walker {
public:
  using Walker::Walker;

  /// If the callee is a validator, Proves is set to what each result means.
  Operand call(const CallShape &Call, Outcomes *Proves = nullptr);
  /// As call(), for one that has no special form. Alternatives are other
  /// functions that it may be a call of.
  Operand invoke(const CallShape &Call, Outcomes *Proves,
                 llvm::ArrayRef<const FunctionDecl *> Alternatives = {});
  /// Lowers what is handed to a pointer, reference or object of the given type.
  /// Retained says that the receiver may keep the address.
  Operand argument(const Expr *E, QualType Type, bool Retained);

private:
  Operand plainCopy(const CallShape &Call);
  /// False unless the call asks about the device, as cudaMemGetInfo does.
  bool deviceQuery(const CallShape &Call);
  /// Followed is the callee, or null if values do not flow into it.
  Operand callArgument(const CallShape &Call, const FunctionDecl *Followed,
                       unsigned Index, bool IsSize);
  /// The object at one end of a TypedCopy.
  Operand copiedObject(const Expr *E, bool IsSymbol);
  Operand userCall(const CallShape &Call, llvm::ArrayRef<Operand> Arguments);
  /// After `Shape s(4, 5)`, sets the facts that s.rows is 4 and s.columns is 5.
  void rememberMembers(const clang::CXXConstructorDecl *Constructor,
                       const Operand &Object,
                       llvm::ArrayRef<Operand> Arguments);
  /// What the callee stores through a pointer or reference parameter.
  Value *output(const FunctionDecl *F, unsigned Index, Step Passed);

  unsigned LastId = 0;
};

} // namespace alloclint

#endif
