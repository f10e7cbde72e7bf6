// A validator, such as `bool fits(int w, int h)` or `void check(Shape)`, is
// read again at each call with the caller's objects for its parameters, so that
// its guards bound them. That reading adds facts only: no flow, and no size.

#ifndef ALLOCLINT_EXTRACT_LOWER_VALIDATORS_H
#define ALLOCLINT_EXTRACT_LOWER_VALIDATORS_H

#include "extract/lower/Builder.h"
#include "extract/lower/CallShape.h"
#include "extract/lower/Conditions.h"

namespace alloclint {

class Validators : Walker {
public:
  using Walker::Walker;

  /// Nothing unless E is the call of a validator, or compares one with zero.
  std::optional<Outcomes> testValidator(const Expr *E);
  /// What each result of the call proves. A void validator has only True.
  Outcomes validate(const CallShape &Call, const Operand &Self,
                    llvm::ArrayRef<Operand> Arguments);

  /// Whether a validator is being read for one call. The rest applies only
  /// then.
  bool isActive() const { return Current; }
  const Operand &self() const { return Current->Self; }
  /// A parameter or local variable of the validator.
  Operand validatorVariable(const clang::VarDecl *V);
  /// For `return Result;`. Result may be null.
  void leaveValidator(const Expr *Result);
  /// The result of a call that says nothing of any number; nothing for others.
  std::optional<Operand> skipInValidator(const CallShape &Call);

private:
  struct Reading {
    llvm::ArrayRef<Operand> Arguments;
    Operand Self;
    Facts::Mark Start;
    /// The ways out, by whether the result is other than zero.
    std::vector<Facts::Path> True, False;
  };

  Operand addressIn(const Expr *Pointer, const Operand &Lowered);

  Reading *Current = nullptr;
  unsigned ValidatorsLeft = 0;
};

} // namespace alloclint

#endif
