#include "extract/lower/Conditions.h"
#include "extract/lower/Lowering.h"
#include "support/Stack.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/Builtins.h"

using namespace clang;

namespace alloclint {

static constexpr unsigned MaxFlagSize = 128;

/// `a < b` is `b > a`.
static Relation mirrored(Relation R) {
  switch (R) {
  case Relation::Less:
    return Relation::Greater;
  case Relation::AtMost:
    return Relation::AtLeast;
  case Relation::AtLeast:
    return Relation::AtMost;
  case Relation::Greater:
    return Relation::Less;
  case Relation::Equal:
  case Relation::NotEqual:
    break;
  }
  return R;
}

static std::optional<Relation> relationOf(BinaryOperatorKind Kind) {
  switch (Kind) {
  case BO_LT:
    return Relation::Less;
  case BO_LE:
    return Relation::AtMost;
  case BO_EQ:
    return Relation::Equal;
  case BO_NE:
    return Relation::NotEqual;
  case BO_GE:
    return Relation::AtLeast;
  case BO_GT:
    return Relation::Greater;
  default:
    return std::nullopt;
  }
}

Outcomes Conditions::testComparison(const BinaryOperator *E,
                                    BinaryOperatorKind Tested) {
  Facts::Mark Start = Known.mark();
  Value *Left = L.Exprs.number(E->getLHS());
  unsigned Between = Known.now();
  Value *Right = L.Exprs.number(E->getRHS());
  // In `n < grow(&n)`, the comparison says nothing of what n holds afterwards.
  bool IsCurrent = !Known.isNewer(unwidened(Left)->Accessed, Between);
  Comparison Made = {Left, Right, E->getOperatorLoc()};
  Made.ContinuesLoop =
      LoopTests.contains(E) && BinaryOperator::isRelationalOp(Tested);
  if (Made.ContinuesLoop && (Tested == BO_GT || Tested == BO_GE))
    std::swap(Made.Left, Made.Right);
  P.Comparisons.push_back(Made);
  auto Given = [&](BinaryOperatorKind Kind) {
    Facts::Mark Compared = Known.mark();
    if (std::optional<Relation> How = relationOf(Kind)) {
      if (IsCurrent)
        L.Limits.assume(Left, *How, Right);
      L.Limits.assume(Right, mirrored(*How), Left);
      if (!LoopTests.contains(E))
        L.Checks.assume(E, Left, *How, Right);
    }
    Facts::Path Result = Known.since(Start);
    Known.rollBack(Compared);
    return Result;
  };
  Outcomes Result = {Given(Tested),
                     Given(BinaryOperator::negateComparisonOp(Tested))};
  Known.rollBack(Start);
  return Result;
}

Outcomes Conditions::testLogical(const BinaryOperator *E) {
  // a || b is !(!a && !b).
  auto Oriented = [&](Outcomes O) {
    if (E->getOpcode() == BO_LOr)
      std::swap(O.True, O.False);
    return O;
  };
  Facts::Mark Start = Known.mark();
  Outcomes Left = Oriented(test(E->getLHS()));
  Known.apply(Left.True);
  Outcomes Right = Oriented(test(E->getRHS()));
  Facts::Path LateFalse = Known.since(Start, Right.False);
  Known.apply(Right.True);
  Facts::Path True = Known.take(Start);
  return Oriented({std::move(True),
                   Known.merge({std::move(Left.False), std::move(LateFalse)})});
}

static const VarDecl *variableOf(const Expr *E) {
  const auto *Name = dyn_cast<DeclRefExpr>(E->IgnoreParenImpCasts());
  return Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
}

/// Whether the last part of a `for` adds one to Counter and does no more to it.
static bool countsUp(const Expr *Increment, const VarDecl *Counter,
                     EffectScanner &Scanner) {
  Increment = Increment->IgnoreParens();
  if (const auto *Unary = dyn_cast<UnaryOperator>(Increment))
    return Unary->isIncrementOp() && variableOf(Unary->getSubExpr()) == Counter;
  const auto *Binary = dyn_cast<BinaryOperator>(Increment);
  if (!Binary)
    return false;
  const Expr *Left = Binary->getLHS(), *Right = Binary->getRHS();
  if (Binary->isCommaOp()) {
    if (Scanner.scan(Right).Changed.contains(Counter))
      std::swap(Left, Right);
    return !Scanner.scan(Right).Changed.contains(Counter) &&
           withStack([&] { return countsUp(Left, Counter, Scanner); });
  }
  const auto *Amount = dyn_cast<IntegerLiteral>(Right->IgnoreParenImpCasts());
  return Binary->getOpcode() == BO_AddAssign && variableOf(Left) == Counter &&
         Amount && Amount->getValue().isOne();
}

/// In a counted loop, `i != n` means `i < n`, and Rounds is set to a limit.
Outcomes Conditions::testLoop(const LoopParts &Parts, Value *&Rounds) {
  for (SmallVector<const Expr *, 4> Work = {Parts.Condition}; !Work.empty();) {
    const Expr *Part = Work.pop_back_val()->IgnoreParenImpCasts();
    if (const auto *Both = dyn_cast<BinaryOperator>(Part);
        Both && Both->getOpcode() == BO_LAnd)
      Work.append({Both->getLHS(), Both->getRHS()});
    else
      LoopTests.insert(Part);
  }
  const auto *Test =
      dyn_cast<BinaryOperator>(Parts.Condition->IgnoreParenImpCasts());
  const VarDecl *Counter = Test ? variableOf(Test->getLHS()) : nullptr;
  if (!Counter ||
      !llvm::is_contained({BO_NE, BO_LT, BO_LE}, Test->getOpcode()) ||
      !Counter->hasLocalStorage() || !Counter->getType()->isIntegerType() ||
      !Parts.Increment || !countsUp(Parts.Increment, Counter, L.Scanner) ||
      L.Scanner.scan(Parts.Body).Changed.contains(Counter))
    return test(Parts.Condition);
  Value *Head = Known.get(Known.variable(Counter));
  Outcomes Tested =
      testComparison(Test, Test->getOpcode() == BO_LE ? BO_LE : BO_LT);
  if (Head && Head->Kind == Op::Select) {
    Value *Before =
        P.make(Op::Sub, {}, nullptr,
               {Head->Operands[0], P.constant(Test->getOpcode() == BO_LE)});
    Rounds = P.make(Op::Sub, {}, nullptr, {P.Comparisons.back().Right, Before});
  }
  return Tested;
}

/// The condition that a boolean variable was set to, if it still holds: the
/// variable and all that the condition reads never change.
const Expr *Conditions::conditionIn(const Expr *Flag) {
  const VarDecl *V = variableOf(Flag);
  if (!V || !V->isLocalVarDecl() || !V->getType()->isBooleanType() ||
      !V->getInit())
    return nullptr;
  unsigned Budget = MaxFlagSize;
  for (SmallVector<const Stmt *> Work = {Flag, V->getInit()}; !Work.empty();) {
    const Stmt *S = Work.pop_back_val();
    const VarDecl *Read =
        isa<DeclRefExpr>(S) ? variableOf(llvm::cast<Expr>(S)) : nullptr;
    const auto *Binary = dyn_cast<BinaryOperator>(S);
    bool Stays =
        Read ? (S == Flag || !Read->getType()->isBooleanType()) &&
                   (Read->getType().isConstQualified() ||
                    (Read->hasLocalStorage() && isNumber(Read->getType()) &&
                     !L.Definitions.effects().Changed.contains(Read)))
        : Binary
            ? Binary->isLogicalOp() || Binary->isComparisonOp()
            : isa<ParenExpr, ImplicitCastExpr, IntegerLiteral, DeclRefExpr>(S);
    if (!Stays || !--Budget)
      return nullptr;
    llvm::append_range(Work, S->children());
  }
  return V->getInit();
}

/// `canUse32BitIndexMath(tensor)` limits the tensor's number of elements.
Outcomes Conditions::testFits32(const Expr *Tensor) {
  Facts::Mark Start = Known.mark();
  const Place *Length = Known.length(L.Exprs.lower(Tensor).At);
  Outcomes Result;
  Result.False = Known.since(Start);
  L.Limits.assume(L.Memory.load({nullptr, Length},
                                numberType(Context.LongLongTy, Context),
                                nullptr),
                  Relation::AtMost, P.constant(INT32_MAX));
  Result.True = Known.take(Start);
  return Result;
}

Outcomes Conditions::test(const Expr *Condition) {
  Outcomes Result = dispatch(Condition);
  L.Checks.noteTest(Condition, Result.True, Result.False);
  return Result;
}

Outcomes Conditions::dispatch(const Expr *Condition) {
  const Expr *E = Condition->IgnoreParenImpCasts();
  if (const Expr *Earlier = conditionIn(E))
    return test(Earlier);
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(E))
    if (exprType(Cast)->isBooleanType())
      return test(Cast->getSubExpr());
  if (const auto *Call = dyn_cast<CallExpr>(E))
    if (Call->getBuiltinCallee() == Builtin::BI__builtin_expect)
      return test(Call->getArg(0));
  if (const auto *Unary = dyn_cast<UnaryOperator>(E);
      Unary && Unary->getOpcode() == UO_LNot) {
    Outcomes Inner = test(Unary->getSubExpr());
    return {std::move(Inner.False), std::move(Inner.True)};
  }
  if (std::optional<CallShape> Call = CallShape::of(E);
      Call && Call->role() == Role::Fits32 && !Call->Arguments.empty())
    return testFits32(Call->Arguments[0]);
  if (std::optional<Outcomes> Validated = L.Validation.testValidator(E))
    return std::move(*Validated);
  if (const auto *Binary = dyn_cast<BinaryOperator>(E)) {
    if (Binary->isLogicalOp())
      return withStack([&] { return testLogical(Binary); });
    if ((Binary->isRelationalOp() || Binary->isEqualityOp()) &&
        holdsNumber(exprType(Binary->getLHS())) &&
        holdsNumber(exprType(Binary->getRHS())))
      return testComparison(Binary, Binary->getOpcode());
  }
  Facts::Mark Start = Known.mark();
  bool IsCount = exprType(E)->isIntegerType() && !exprType(E)->isBooleanType();
  Value *Tested = IsCount ? L.Exprs.number(E) : L.Exprs.lower(E).Number;
  Outcomes Result;
  Facts::Mark Read = Known.mark();
  if (IsCount) {
    Value *Zero = P.constant(0, Tested->Type);
    P.Comparisons.push_back({Tested, Zero, E->getExprLoc()});
    L.Limits.assume(Tested, Relation::NotEqual, Zero);
  }
  Result.True = Known.since(Start);
  Known.rollBack(Read);
  if (IsCount)
    Known.setZero(Tested);
  Result.False = Known.take(Start);
  if (isa<IntegerLiteral, CXXBoolLiteralExpr>(E))
    (Tested->Given.Lo != 0 ? Result.False : Result.True).Dead = true;
  return Result;
}

} // namespace alloclint
