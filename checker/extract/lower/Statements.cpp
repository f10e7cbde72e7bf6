#include "extract/lower/Statements.h"
#include "extract/lower/Lowering.h"
#include "support/Stack.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace alloclint {

/// Whether Init is the constructor that clang supplies for `int3 size;`.
static bool leavesUndefined(const Expr *Init) {
  const auto *Construct = dyn_cast<CXXConstructExpr>(Init);
  return Construct && Construct->getNumArgs() == 0 &&
         Construct->getConstructor()->isTrivial() &&
         !Construct->requiresZeroInitialization();
}

void Statements::declare(const VarDecl *V) {
  if (V->hasGlobalStorage())
    return L.Work.enqueue(V);
  if (L.Finder.holdsOnlyArguments(V))
    return;
  if (L.Scanner.cleanupChangesShared(V))
    awaitDestructor();
  Operand Declared = L.Names.variable(V);
  Declared.MayAlias = false;
  if (const Expr *Init = V->getInit(); Init && !leavesUndefined(Init))
    L.Storer.bind(Init, Declared, V->getType(),
                  {Step::Stored, V, V->getLocation()});
  else if (isNumber(V->getType()))
    Known.set(Declared.At,
              P.make(Op::Undefined, Declared.Holder->Type, nullptr));
  else
    Known.set(Declared.At, nullptr);
  // Clang drops an initialiser that it cannot parse, and marks the variable.
  Declared.Holder->Open |= V->isInvalidDecl();
}

static bool isZero(const Expr *E) {
  E = E->IgnoreParenImpCasts();
  if (const auto *Boolean = dyn_cast<CXXBoolLiteralExpr>(E))
    return !Boolean->getValue();
  const auto *Integer = dyn_cast<IntegerLiteral>(E);
  return Integer && Integer->getValue().isZero();
}

/// Whether S is `if (0)` as typed, which no other configuration can enter.
static bool isDisabled(const IfStmt *S) {
  const Expr *Condition = S->getCond();
  // In an instantiation, `if (Debug)` holds a literal too.
  return Condition && isZero(Condition) && Condition->getExprLoc().isFileID() &&
         !isa<SubstNonTypeTemplateParmExpr>(
             Condition->IgnoreImplicitAsWritten());
}

void Statements::ifStatement(const IfStmt *S) {
  statement(S->getInit());
  statement(S->getConditionVariableDeclStmt());
  Outcomes Tested =
      S->getCond() ? L.Tests.test(S->getCond()) : L.Tests.eitherWay();
  Facts::Mark Start = Known.mark();
  Known.apply(Tested.True);
  bool WasDisabled =
      std::exchange(P.InDisabledCode, P.InDisabledCode || isDisabled(S));
  statement(S->getThen());
  P.InDisabledCode &= WasDisabled;
  Facts::Path Then = Known.take(Start);
  Known.apply(Tested.False);
  statement(S->getElse());
  Known.apply(Known.merge({std::move(Then), Known.take(Start)}));
}

void Statements::loop(const LoopParts &Parts) {
  // At the head, a variable that the loop changes is its value on entry or its
  // value at the end of the body. The second is filled in below.
  Effects Changes = L.Scanner.scan(Parts.Whole);
  if (Changes.ChangesShared)
    Known.forgetShared();
  if (Changes.ChangesElements) {
    Known.forgetElements();
    Known.forgetAddressed();
  }
  if (Changes.ChangesDeviceMemory)
    Known.forgetDeviceMemory();
  SmallVector<std::pair<const VarDecl *, Value *>> Heads;
  for (const VarDecl *V : Changes.Changed) {
    const Place *At = Known.variable(V);
    Value *Head = Known.get(At);
    if (Head) {
      Head = P.make(Op::Select, Head->Type, nullptr, {Head});
      Head->ReadFrom = nullptr;
      Heads.emplace_back(V, Head->Origin = Head);
    }
    Known.store(At, Head);
  }

  Facts::Mark Start = Known.mark();
  Jumps.push_back({Start, true, Destructors});
  Value *Rounds = nullptr;
  auto Test = [&] {
    statement(Parts.ConditionVariable);
    if (!Parts.Condition && !isa<CXXForRangeStmt>(Parts.Whole))
      return;
    Outcomes Tested =
        Parts.Condition ? L.Tests.testLoop(Parts, Rounds) : L.Tests.eitherWay();
    Jumps.back().Breaks.push_back(Known.since(Start, Tested.False));
    Known.apply(Tested.True);
  };
  if (!Parts.TestsLast)
    Test();
  statement(Parts.Body);
  if (std::vector<Facts::Path> &Ends = Jumps.back().Continues; !Ends.empty()) {
    Ends.push_back(Known.take(Start));
    Known.apply(Known.merge(Ends));
  }
  statement(Parts.Increment);
  if (Parts.TestsLast)
    Test();
  if (!Known.Dead)
    for (auto [V, Head] : Heads) {
      Value *Last = Known.get(Known.variable(V));
      Head->Operands.push_back(Last ? Last : L.Names.variable(V).Holder);
      Head->Limit = Rounds;
    }
  Known.rollBack(Start);
  Known.apply(Known.merge(Jumps.back().Breaks));
  Jumps.pop_back();
}

void Statements::rangeLoop(const CXXForRangeStmt *S) {
  statement(S->getInit());
  const VarDecl *Each = S->getLoopVariable();
  Operand Range =
      S->getRangeInit() ? L.Exprs.lower(S->getRangeInit()) : Operand();
  if (const RecordDecl *Class =
          S->getRangeInit() ? recordOf(exprType(S->getRangeInit())) : nullptr;
      !containerBase(Class).isNull())
    Range = L.Memory.containerIn(Class);
  Operand Element = {Range.Holder}, Declared = {L.Names.variable(Each).Holder};
  Step Stored = {Step::Stored, Each, Each->getLocation()};
  if (holdsNumber(Each->getType())) {
    NumberType Held = Range.Holder ? Range.Holder->Type : NumberType();
    L.Memory.storeNumber(L.Memory.load(Element, Held, nullptr), nullptr,
                         Declared, Each->getType(), Stored);
  } else {
    if (allowsWrites(Each->getType()))
      L.Memory.escape(Range, false);
    L.Memory.transfer(Element, Declared, Each->getType(), Stored);
  }
  Known.set(Known.variable(Each), nullptr);
  loop({S, S->getBody()});
}

void Statements::switchStatement(const SwitchStmt *S) {
  statement(S->getInit());
  statement(S->getConditionVariableDeclStmt());
  Value *Subject = L.Exprs.number(S->getCond());
  P.Comparisons.push_back(
      {Subject, P.constant(0, Subject->Type), S->getSwitchLoc()});
  Facts::Mark Start = Known.mark();
  Jumps.push_back({Start, false, Destructors});
  bool HasDefault = false;
  auto Enter = [&](const Stmt *Part) {
    while (const auto *Label = dyn_cast<SwitchCase>(Part)) {
      Facts::Path FallsThrough = Known.take(Start);
      const auto *Case = dyn_cast<CaseStmt>(Label);
      HasDefault |= !Case;
      if (Case && !Case->getRHS())
        L.Limits.assume(Subject, Relation::Equal,
                        constantOrUnknown(Case->getLHS()));
      Known.apply(Known.merge({std::move(FallsThrough), Known.take(Start)}));
      Part = Label->getSubStmt();
    }
    statement(Part);
  };
  Known.Dead = true;
  if (const auto *Body = dyn_cast<CompoundStmt>(S->getBody()))
    llvm::for_each(Body->body(), Enter);
  else
    Enter(S->getBody());

  std::vector<Facts::Path> Ends = std::move(Jumps.back().Breaks);
  Jumps.pop_back();
  Ends.push_back(Known.take(Start));
  if (!HasDefault)
    Ends.push_back({{}, Known.Dead});
  Known.apply(Known.merge(Ends));
}

void Statements::tryStatement(const CXXTryStmt *S) {
  Facts::Mark Start = Known.mark();
  statement(S->getTryBlock());
  std::vector<Facts::Path> Ends = {Known.take(Start)};
  Effects Changes = L.Scanner.scan(S->getTryBlock());
  for (unsigned Index = 0; Index < S->getNumHandlers(); ++Index) {
    Known.forgetShared();
    for (const VarDecl *V : Changes.Changed)
      Known.set(Known.variable(V), nullptr);
    statement(S->getHandler(Index)->getHandlerBlock());
    Ends.push_back(Known.take(Start));
  }
  Known.apply(Known.merge(Ends));
}

void Statements::jump(bool Continues) {
  for (JumpScope &Scope : llvm::reverse(Jumps))
    if (Scope.IsLoop || !Continues) {
      if (Destructors > Scope.Destructors)
        Known.forgetShared();
      (Continues ? Scope.Continues : Scope.Breaks)
          .push_back(Known.briefSince(Scope.Start));
      break;
    }
  Known.Dead = true;
}

void Statements::dispatch(const Stmt *S) {
  if (const auto *E = dyn_cast<Expr>(S)) {
    L.Exprs.lower(E);
  } else if (const auto *Declarations = dyn_cast<DeclStmt>(S)) {
    for (const Decl *D : Declarations->decls())
      if (const auto *V = dyn_cast<VarDecl>(D))
        declare(V);
      else if (isa<RecordDecl>(D))
        L.Work.collect(D);
  } else if (const auto *If = dyn_cast<IfStmt>(S)) {
    ifStatement(If);
  } else if (const auto *For = dyn_cast<ForStmt>(S)) {
    statement(For->getInit());
    loop({S, For->getBody(), For->getCond(), For->getInc(),
          For->getConditionVariableDeclStmt()});
  } else if (const auto *While = dyn_cast<WhileStmt>(S)) {
    loop({S, While->getBody(), While->getCond(), nullptr,
          While->getConditionVariableDeclStmt()});
  } else if (const auto *Do = dyn_cast<DoStmt>(S)) {
    // A macro's `do { } while (0)` runs once, so its stores cannot reach its
    // start. The condition stands in for the loop, as it changes nothing.
    loop({isZero(Do->getCond()) ? Do->getCond() : S, Do->getBody(),
          Do->getCond(), nullptr, nullptr, true});
  } else if (const auto *Range = dyn_cast<CXXForRangeStmt>(S)) {
    rangeLoop(Range);
  } else if (const auto *Switch = dyn_cast<SwitchStmt>(S)) {
    switchStatement(Switch);
  } else if (const auto *Try = dyn_cast<CXXTryStmt>(S)) {
    tryStatement(Try);
  } else if (const auto *Return = dyn_cast<ReturnStmt>(S)) {
    if (L.Validation.isActive())
      L.Validation.leaveValidator(Return->getRetValue());
    else if (Return->getRetValue() && L.Function)
      L.Storer.bind(Return->getRetValue(), {P.cellOf(L.Function, Cell::Result)},
                    L.Function->getReturnType(),
                    {Step::Returned, L.Function, Return->getReturnLoc()});
    Known.Dead = true;
  } else if (isa<BreakStmt, ContinueStmt>(S)) {
    jump(isa<ContinueStmt>(S));
  } else if (isa<GotoStmt, IndirectGotoStmt>(S)) {
    Known.Dead = true;
  } else if (const auto *Code = dyn_cast<AsmStmt>(S)) {
    HiddenWork Made = {Code->getAsmLoc(), P.CurrentFunction,
                       "a size goes into inline assembly"};
    for (const Expr *Given : Code->inputs())
      if (exprType(Given)->isIntegerType())
        Made.Numbers.push_back(L.Exprs.number(Given));
    P.Hidden.push_back(std::move(Made));
    for (const Expr *Output : Code->outputs())
      L.Memory.escape(L.Exprs.lower(Output), false);
  } else if (const auto *Captured = dyn_cast<CapturedStmt>(S)) {
    statement(Captured->getCapturedStmt());
  } else {
    if (isa<LabelStmt, SwitchCase>(S)) {
      Known.forgetAll();
      Known.Dead = P.InDisabledCode = false;
    }
    for (const Stmt *Child : S->children())
      statement(Child);
  }
}

void Statements::statement(const Stmt *S) {
  if (!S)
    return;
  unsigned Outer = Destructors;
  withStack([&] { L.Checks.statement(S, [&] { dispatch(S); }); });
  // A declaration's objects live on until the statement around it ends.
  if (Destructors > Outer && !isa<DeclStmt>(S)) {
    Known.forgetShared();
    Destructors = Outer;
  }
}

void Statements::body(const Stmt *S) {
  llvm::SaveAndRestore<std::vector<JumpScope>> NoLoops(Jumps, {});
  statement(S);
}

} // namespace alloclint
