#include "analysis/Stack.h"
#include "analysis/lower/Lowering.h"
#include "clang/Basic/Builtins.h"

using namespace clang;

namespace alloclint {

static constexpr size_t MaxGuardedFactors = 8;
static constexpr unsigned MaxFlagSize = 128;

static Relation mirrored(Relation R) {
  return static_cast<Relation>(static_cast<int>(Relation::Greater) -
                               static_cast<int>(R));
}

static std::optional<Relation> relationOf(BinaryOperatorKind Kind) {
  switch (Kind) {
  case BO_LT:
    return Relation::Less;
  case BO_LE:
    return Relation::AtMost;
  case BO_EQ:
    return Relation::Equal;
  case BO_GE:
    return Relation::AtLeast;
  case BO_GT:
    return Relation::Greater;
  default:
    return std::nullopt;
  }
}

/// Lists a product's factors, leftmost first.
static void factorsOf(const Value *V, Facts &Known,
                      std::vector<unsigned> &Factors, unsigned Depth = 0) {
  const Value *Origin = V->Origin;
  if (Origin->Kind != Op::Mul || Depth == MaxGuardedFactors ||
      Factors.size() > MaxGuardedFactors) {
    // A literal is a new value each time it is written, and is at least 1.
    if (Origin->Kind != Op::Known || !Origin->Given.isPoint())
      Factors.push_back(Known.factor(V));
    return;
  }
  for (const Value *Operand : Origin->Operands)
    factorsOf(Operand, Known, Factors, Depth + 1);
}

/// Whether V is one of a few constants, none of them above Most.
static bool isConstantUpTo(const Value *V, Number Most, unsigned Depth = 0) {
  V = V->Origin;
  if (V->Kind != Op::Select)
    return V->Kind == Op::Known && V->Given.isPoint() && V->Given.Hi <= Most;
  // A loop's head has an operand still to come.
  return V->Operands.size() > 1 && Depth < MaxGuardedFactors &&
         llvm::all_of(
             V->Operands,
             [&](const Value *Operand) {
               return isConstantUpTo(Operand, Most, Depth + 1);
             });
}

/// Whether V was computed without any step that could itself have wrapped.
static bool isExact(const Value *V, const Program &P, unsigned Depth = 0) {
  V = V->Origin;
  if (V->Kind != Op::Mul)
    return true;
  bool Fits =
      !P.isNarrow(V) || (V->Limit && isConstantUpTo(V->Limit, V->Type.max()));
  return Fits && Depth < MaxGuardedFactors &&
         llvm::all_of(
             V->Operands,
             [&](const Value *Operand) {
               return isExact(Operand, P, Depth + 1);
             });
}

void Lowering::limitProduct(std::vector<unsigned> Factors, Value *Limit) {
  for (; Factors.size() >= 2; Factors.pop_back())
    Known.set(Known.product(Factors, true), Limit);
}

Value *Lowering::limitOf(const Value *Product) {
  if (Product->Operands[0]->Origin->Given.isPoint() ||
      Product->Operands[1]->Origin->Given.isPoint())
    return nullptr;
  for (const Value *Operand : Product->Operands)
    if (Operand->Origin->Kind == Op::Mul && !Operand->Origin->Limit)
      return nullptr;
  std::vector<unsigned> Factors;
  factorsOf(Product, Known, Factors);
  return Known.get(Known.product(std::move(Factors), false));
}

void Lowering::assume(Value *Subject, Relation How, Value *Limit) {
  Subject = unwidened(Subject);
  if (Subject->Accessed) {
    Value *Bounded =
        P.make(Op::Bound, Subject->Type, nullptr, {Subject, Limit});
    Bounded->Compared = How;
    Known.refine(Subject->Accessed, Bounded);
  }
  if (How > Relation::Equal || !isExact(Subject, P))
    return;

  if (Subject->Type.isInteger() &&
      isConstantUpTo(Limit, How == Relation::Less ? 1 : 0))
    Known.setZero(Subject);

  // Overflow checks: (size_t)a * b <= LIMIT, and a <= LIMIT / b.
  std::vector<unsigned> Factors;
  factorsOf(Subject, Known, Factors);
  Value *Whole = Limit;
  for (; Whole->Origin->Kind == Op::Div && Factors.size() < MaxGuardedFactors;
       Whole = Whole->Origin->Operands[0])
    factorsOf(Whole->Origin->Operands[1], Known, Factors);
  limitProduct(std::move(Factors), Whole);

  if (!llvm::is_contained({Op::Add, Op::Mul, Op::Max, Op::Abs}, Subject->Kind))
    return;
  for (unsigned Side = 0; Side < Subject->Operands.size(); ++Side) {
    Value *Share = Limit;
    if (Subject->Kind == Op::Mul)
      Share = P.make(Op::Div, Limit->Type, nullptr,
                     {Limit, Subject->Operands[1 - Side]});
    withStack(
        [&] { assume(Subject->Operands[Side], Relation::AtMost, Share); });
  }
}

Lowering::Outcomes Lowering::testComparison(const BinaryOperator *E,
                                            BinaryOperatorKind Tested) {
  Facts::Mark Start = Known.mark();
  Value *Left = number(E->getLHS()), *Right = number(E->getRHS());
  P.Comparisons.push_back({Left, Right, E->getOperatorLoc()});
  auto Given = [&](BinaryOperatorKind Kind) {
    Facts::Mark Compared = Known.mark();
    if (std::optional<Relation> How = relationOf(Kind)) {
      assume(Left, *How, Right);
      assume(Right, mirrored(*How), Left);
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

Lowering::Outcomes Lowering::testLogical(const BinaryOperator *E) {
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
Lowering::Outcomes Lowering::testLoop(const LoopParts &Parts, Value *&Rounds) {
  const auto *Test =
      dyn_cast<BinaryOperator>(Parts.Condition->IgnoreParenImpCasts());
  const VarDecl *Counter = Test ? variableOf(Test->getLHS()) : nullptr;
  if (!Counter ||
      !llvm::is_contained({BO_NE, BO_LT, BO_LE}, Test->getOpcode()) ||
      !Counter->hasLocalStorage() || !Counter->getType()->isIntegerType() ||
      !Parts.Increment || !countsUp(Parts.Increment, Counter, Scanner) ||
      Scanner.scan(Parts.Body).Changed.contains(Counter))
    return test(Parts.Condition);
  Value *Head = Known.get(Known.variable(Counter));
  Outcomes Tested =
      testComparison(Test, Test->getOpcode() == BO_LE ? BO_LE : BO_LT);
  if (Head && Head->Kind == Op::Select) {
    Value *Before = P.make(Op::Known, {}, nullptr);
    Before->Given = Interval::point(Test->getOpcode() == BO_LE);
    Before = P.make(Op::Sub, {}, nullptr, {Head->Operands[0], Before});
    Rounds = P.make(Op::Sub, {}, nullptr, {P.Comparisons.back().Right, Before});
  }
  return Tested;
}

/// The condition that a boolean variable was set to, if it still holds: the
/// variable and all that the condition reads never change.
const Expr *Lowering::conditionIn(const Expr *Flag) {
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
                     !unitEffects().Changed.contains(Read)))
        : Binary
            ? Binary->isLogicalOp() || Binary->isComparisonOp()
            : isa<ParenExpr, ImplicitCastExpr, IntegerLiteral, DeclRefExpr>(S);
    if (!Stays || !--Budget)
      return nullptr;
    llvm::append_range(Work, S->children());
  }
  return V->getInit();
}

Lowering::Outcomes Lowering::test(const Expr *Condition) {
  const Expr *E = Condition->IgnoreParenImpCasts();
  if (const Expr *Earlier = conditionIn(E))
    return test(Earlier);
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(E))
    if (Cast->getType()->isBooleanType())
      return test(Cast->getSubExpr());
  if (const auto *Call = dyn_cast<CallExpr>(E))
    if (Call->getBuiltinCallee() == Builtin::BI__builtin_expect)
      return test(Call->getArg(0));
  if (const auto *Unary = dyn_cast<UnaryOperator>(E);
      Unary && Unary->getOpcode() == UO_LNot) {
    Outcomes Inner = test(Unary->getSubExpr());
    return {std::move(Inner.False), std::move(Inner.True)};
  }
  if (std::optional<Outcomes> Validated = testValidator(E))
    return std::move(*Validated);
  if (const auto *Binary = dyn_cast<BinaryOperator>(E)) {
    if (Binary->isLogicalOp())
      return withStack([&] { return testLogical(Binary); });
    if ((Binary->isRelationalOp() || Binary->isEqualityOp()) &&
        holdsNumber(Binary->getLHS()->getType()) &&
        holdsNumber(Binary->getRHS()->getType()))
      return testComparison(Binary, Binary->getOpcode());
  }
  Facts::Mark Start = Known.mark();
  bool IsCount =
      E->getType()->isIntegerType() && !E->getType()->isBooleanType();
  Value *Tested = IsCount ? number(E) : lower(E).Number;
  Outcomes Result;
  Result.True = Known.since(Start);
  if (IsCount)
    Known.setZero(Tested);
  Result.False = Known.take(Start);
  if (isa<IntegerLiteral, CXXBoolLiteralExpr>(E))
    (Tested->Given.Lo != 0 ? Result.False : Result.True).Dead = true;
  return Result;
}

} // namespace alloclint
