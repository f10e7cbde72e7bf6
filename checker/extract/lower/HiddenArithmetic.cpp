#include "extract/lower/HiddenArithmetic.h"

#include "extract/Types.h"
#include "extract/library/ModelOf.h"

using namespace clang;

namespace alloclint {

static bool isOperatorThatComputes(const CallShape &Call) {
  const RecordDecl *Class = Call.Self ? recordOf(Call.SelfType) : nullptr;
  if (!Class || !Call.Callee || !inSystemHeader(Class))
    return false;
  const OverloadedOperatorKind Operator = Call.Callee->getOverloadedOperator();
  if (isKind(Class, ClassKind::Multiplies) || isKind(Class, ClassKind::Plus))
    return Operator == OO_Call;
  // An iterator's `+=` gives an iterator, and an atomic's a number.
  return isNumber(Call.Whole->getType()) &&
         llvm::is_contained({OO_PlusEqual, OO_MinusEqual, OO_StarEqual,
                             OO_PlusPlus, OO_MinusMinus},
                            Operator);
}

void noteHiddenArithmetic(ValueGraph &Graph, const CallShape &Call,
                          ArrayRef<Operand> Arguments) {
  auto HasNarrow = [&](const Expr *E) {
    return hasType(E) && isNarrow(innermostType(E->getType()), Graph.Context);
  };
  const bool Computes = Call.role() == Role::Scan ||
                        Call.role() == Role::Compute ||
                        isOperatorThatComputes(Call);
  if (Computes &&
      (HasNarrow(Call.Whole) || llvm::any_of(Call.Arguments, HasNarrow))) {
    const std::string Name =
        Call.Name.empty() ? "this operator" : "'" + Call.Name.str() + "'";
    Graph.Hidden.push_back({Call.Whole->getExprLoc(),
                            Graph.CurrentFunction,
                            Name + " computes in 32 bits, out of sight",
                            {},
                            /*TakesObjects=*/true});
  } else if (Call.Callee && Call.Callee->isVariadic() && Call.isFollowed() &&
             Call.Callee->isDefined() && !Call.Callee->hasAttr<FormatAttr>()) {
    HiddenWork &Passed = Graph.Hidden.emplace_back(
        HiddenWork{Call.Whole->getExprLoc(), Graph.CurrentFunction,
                   "a size is passed through '...'"});
    for (const Operand &Each : Arguments.drop_front(
             std::min<size_t>(Call.Callee->getNumParams(), Arguments.size())))
      if (Each.Number)
        Passed.Numbers.push_back(Each.Number);
  }
}

} // namespace alloclint
