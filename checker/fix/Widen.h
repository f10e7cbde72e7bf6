// The second fix: widen an operand before the first narrow step.

#ifndef ALLOCLINT_FIX_WIDEN_H
#define ALLOCLINT_FIX_WIDEN_H

#include "fix/Retype.h"

namespace alloclint {

struct CallShape;

/// Rewrites one narrow expression, from the top that an Ascent found.
class Widener {
public:
  Widener(SyntaxIndex &Syntax, const clang::ASTContext &Context,
          const llvm::DenseSet<const clang::Expr *> &Hazards, IsWide Widened,
          Draft &Fix)
      : Syntax(Syntax), Context(Context), Hazards(Hazards), Widened(Widened),
        Fix(Fix) {}

  /// Adapts the expression to the carriers that are widened and, if it is to be
  /// Exact, widens its products. Returns the sizeof that it moved, if any.
  const clang::Expr *rewrite(const Ascent &Tree, bool Exact);

private:
  // Each returns whether the expression is wide afterwards.
  bool visit(const clang::Expr *E);
  bool binary(const clang::BinaryOperator *E);
  bool product(const clang::BinaryOperator *E);
  bool conditional(const clang::ConditionalOperator *E);
  bool minOrMax(const CallShape &Call);
  bool fold(const CallShape &Call);
  /// Casts the operand; if it cannot, says why in Refusal.
  bool cast(const clang::Expr *Operand, bool StartsProduct = false);
  void castOrBlock(const clang::Expr *Operand);
  void adaptMask(const clang::Expr *Mask);
  bool twinsAllow(const clang::Expr *Operand);
  bool isPlainChain(const clang::BinaryOperator *Product);

  SyntaxIndex &Syntax;
  const clang::ASTContext &Context;
  const llvm::DenseSet<const clang::Expr *> &Hazards;
  IsWide Widened;
  Draft &Fix;
  const clang::Expr *Top = nullptr;
  bool WidenProducts = false;
  Obstacle Refusal;
};

} // namespace alloclint

#endif
