// The state of one ascent. Ascent.cpp has the operators on the way up, and
// Receivers.cpp the stores, comparisons and calls where it ends.

#ifndef ALLOCLINT_FIX_SURVEY_CLIMBER_H
#define ALLOCLINT_FIX_SURVEY_CLIMBER_H

#include "extract/lower/CallShape.h"
#include "fix/survey/Recorder.h"

namespace alloclint::fix {

class Climber {
public:
  Climber(Recorder &R, const clang::Expr *From, Origin Why)
      : R(R), Context(R.Context), Syntax(R.Syntax), From(From), Top(From),
        IsUse(Why == Origin::Use) {}

  Flow run();

private:
  using Expr = clang::Expr;
  /// How large the value is beside the one that the ascent started from.
  enum class Size : uint8_t {
    Whole,
    /// Divided by a run-time value, such as a block's size.
    Quotient,
    /// Divided by a constant, so far that 32 bits hold it up to 2^37 elements.
    Reduced,
    /// A remainder, a few bits, or at most a constant.
    Bounded
  };

  // Each returns the next expression out whose type changes too, or null.
  const Expr *step();
  const Expr *conversion(const clang::CastExpr *Cast);
  const Expr *unary(const clang::UnaryOperator *E);
  const Expr *binary(const clang::BinaryOperator *E);

  const Expr *update(const clang::BinaryOperator *E);
  const Expr *assignment(const clang::BinaryOperator *E);
  const Expr *comparison(const clang::BinaryOperator *E, const Expr *Other);
  const Expr *element(const clang::InitListExpr *List);
  const Expr *address(const Expr *Pointer);
  const Expr *argument(const CallShape &Call);
  const Expr *narrowParameter(const CallShape &Call, unsigned Index);
  const Expr *variadic(const CallShape &Call, unsigned Index, bool Scans);
  const Expr *store(clang::QualType Type, const clang::ValueDecl *Target);
  const Expr *cast(const Expr *Cast);
  const Expr *grid(bool InBraces);
  const Expr *absorb(clang::QualType Type);
  /// As absorb(), by a receiver that takes an unsigned as the number it holds.
  const Expr *observe(clang::QualType Type);
  /// A step on the way would change its meaning.
  const Expr *block(const llvm::Twine &Why);
  /// The receiver needs 32 bits, and a cast gives it those if the value fits.
  const Expr *refuse(const llvm::Twine &Why, bool IsInterface = false);

  void noteSize(const clang::BinaryOperator *E, const Expr *Other);
  void addFollowers(const Expr *Other);
  void keepUnsigned();

  /// Lets the receiver stay narrow if the value has become small.
  void fitIfSmall(bool FeedsSize, bool FeedsGrid);
  const Expr *narrowedLater(const Expr *Wide);
  std::string subject() const { return R.quoted(Top); }

  Recorder &R;
  const clang::ASTContext &Context;
  SyntaxIndex &Syntax;
  const Expr *const From, *Top;
  const bool IsUse;
  Flow Result;
  Size Magnitude = Size::Whole;
  /// It is divided on the way.
  bool Divided = false;
  /// The receiver would not convert a wide value by itself.
  bool NeedsCut = false;
  const Expr *Later = nullptr;
};

} // namespace alloclint::fix

#endif
