#include "extract/lower/Validators.h"
#include "extract/lower/Lowering.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace alloclint {

/// Validators call validators. This keeps the work for one call within a
/// constant.
static constexpr unsigned MaxValidatorsInCall = 16;

static std::optional<bool> truthOf(const Expr *E, const ASTContext &Context) {
  bool Truth = false;
  if (E->isValueDependent() || !E->EvaluateAsBooleanCondition(Truth, Context))
    return std::nullopt;
  return Truth;
}

/// Handles `valid(x)`, `status(x) == 0` and `status(x) != Success`, where
/// Success is zero.
std::optional<Outcomes> Validators::testValidator(const Expr *E) {
  const auto *Compared = dyn_cast<BinaryOperator>(E);
  if (Compared && !Compared->isEqualityOp())
    return std::nullopt;
  const auto *Plain = dyn_cast<CallExpr>(
      Compared ? Compared->getLHS()->IgnoreParenImpCasts() : E);
  if (!Plain || !L.Scanner.isValidator(Plain->getDirectCallee()) ||
      (Compared && truthOf(Compared->getRHS(), Context) != false))
    return std::nullopt;
  std::optional<CallShape> Call = CallShape::of(Plain);
  if (!Call || !Call->isFollowed())
    return std::nullopt;

  Facts::Mark Start = Known.mark();
  Outcomes Proven = L.Tests.eitherWay();
  L.Invocations.call(*Call, &Proven);
  Outcomes Result = {Known.since(Start, Proven.True),
                     Known.since(Start, Proven.False)};
  Known.rollBack(Start);
  if (Compared && Compared->getOpcode() == BO_EQ)
    std::swap(Result.True, Result.False);
  return Result;
}

/// What the parameter stands for in `check(&shape)` or `check(pointer)`.
/// Lowered is the argument as the caller has lowered it.
Operand Validators::addressIn(const Expr *Pointer, const Operand &Lowered) {
  Pointer = Pointer->IgnoreParenImpCasts();
  if (isa<DeclRefExpr, CXXThisExpr>(Pointer))
    return L.Exprs.lower(Pointer);
  Operand Object = addressOperand(Pointer) ? Lowered : Operand();
  Object.IsAddress = true;
  return Object;
}

Outcomes Validators::validate(const CallShape &Call, const Operand &Self,
                              ArrayRef<Operand> Arguments) {
  const FunctionDecl *F = Call.Callee;
  F->hasBody(F);
  if (!Current)
    ValidatorsLeft = MaxValidatorsInCall;
  if (!ValidatorsLeft || F == L.Function)
    return L.Tests.eitherWay();
  --ValidatorsLeft;

  SmallVector<Operand, 4> Given(Arguments);
  Reading This = {Given, Self, Known.mark()};
  This.Self.IsAddress |= Call.Self && !exprType(Call.Self)->isPointerType();
  for (auto [Argument, Written] : llvm::zip(Given, Call.Arguments)) {
    if (exprType(Written)->isPointerType())
      Argument = addressIn(Written, Argument);
    // For `fits(n)`, record that n holds the argument. While that fact stands,
    // a guard on the parameter is a guard on n.
    else if (Value *Read =
                 Argument.Number ? unwidened(Argument.Number) : nullptr;
             Read && !Known.get(Read->Accessed))
      Known.refine(Read->Accessed, Read);
  }

  llvm::SaveAndRestore InFunction(L.Function, F);
  llvm::SaveAndRestore InValidator(Current, &This);
  size_t Comparisons = P.Comparisons.size();
  L.Stmts.body(F->getBody());
  leaveValidator(nullptr);
  P.Comparisons.resize(Comparisons);
  Known.rollBack(This.Start);
  return {Known.merge(This.True), Known.merge(This.False)};
}

Operand Validators::validatorVariable(const VarDecl *V) {
  const auto *Parameter = dyn_cast<ParmVarDecl>(V);
  if (!Parameter)
    return {P.makeCell(V->getType()), Known.variable(V)};
  unsigned Index = Parameter->getFunctionScopeIndex();
  if (Index >= Current->Arguments.size())
    return {};
  const Operand &Given = Current->Arguments[Index];
  if (!Given.Number)
    return Given;
  // An earlier guard in the validator may have bounded the caller's variable.
  Value *Read = unwidened(Given.Number), *Now = Known.get(Read->Accessed);
  bool Same = Now && Now->Origin == Read->Origin;
  Value *Held = P.make(Op::Copy, Read->Type, nullptr, {Same ? Now : Read});
  Held->Accessed = Same ? Read->Accessed : nullptr;
  return Operand::of(convert(Held, numberType(V->getType(), Context), nullptr));
}

void Validators::leaveValidator(const Expr *Result) {
  Outcomes Ways = L.Tests.eitherWay();
  if (std::optional<bool> Truth =
          Result ? truthOf(Result, Context) : std::nullopt)
    (*Truth ? Ways.False : Ways.True).Dead = true;
  else if (Result)
    Ways = L.Tests.test(Result);
  Current->True.push_back(Known.since(Current->Start, Ways.True));
  Current->False.push_back(Known.since(Current->Start, Ways.False));
}

std::optional<Operand> Validators::skipInValidator(const CallShape &Call) {
  if (!Current || Call.isMinOrMax() || Call.role() == Role::Require ||
      (!Call.Library.empty() && Call.Model && Call.Model->Result &&
       Call.Model->Result->Means == Meaning::Length) ||
      (Call.isFollowed() && (L.Scanner.isValidator(Call.Callee) ||
                             L.Scanner.requiresFirstArgument(Call.Callee))))
    return std::nullopt;
  if (L.Scanner.scan(Call.Whole).ChangesShared)
    Known.forgetShared();
  Known.Dead |= L.Scanner.neverReturns(Call.Callee);
  return isNumber(exprType(Call.Whole))
             ? Operand::of(constantOrUnknown(Call.Whole))
             : Operand();
}

} // namespace alloclint
