// A validator, such as `bool fits(int w, int h)` or `void check(Shape)`, is
// read again at each call with the caller's objects for its parameters, so that
// its guards bound them. That reading adds facts only: no flow, and no size.

#include "extract/lower/Lowering.h"
#include "support/Stack.h"
#include "clang/AST/Attr.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace alloclint {

/// These keep the work for one call within a constant.
static constexpr unsigned MaxValidatorNodes = 256, MaxValidatorsInCall = 16;

/// Whether S could change or keep anything, or takes more than one reading.
static bool hasNoPlaceInValidator(const Stmt *S) {
  return targetOf(S) || addressOperand(S) ||
         isa<ForStmt, WhileStmt, CXXForRangeStmt, LabelStmt, CXXTryStmt,
             AsmStmt, LambdaExpr, CXXNewExpr, InitListExpr, RecoveryExpr>(S);
}

bool EffectScanner::isValidator(const FunctionDecl *F) {
  if (!F || !F->hasBody(F) || !F->getBody())
    return false;
  // A recursive call finds the cautious default here.
  auto [Entry, IsNew] = Validators.try_emplace(F);
  if (!IsNew)
    return Entry->second;
  const auto *Method = dyn_cast<CXXMethodDecl>(F);
  QualType Result = F->getReturnType();
  if (F->isDependentContext() || F->isInvalidDecl() || isLibraryFunction(F) ||
      F->hasAttr<CUDAGlobalAttr>() ||
      !(Result->isVoidType() || Result->isIntegralOrEnumerationType()) ||
      (Method && (Method->isVirtual() || Method->getParent()->isLambda() ||
                  isa<CXXConstructorDecl, CXXDestructorDecl>(Method))))
    return false;

  bool Compares = false;
  SmallVector<const FunctionDecl *> Callees;
  unsigned Budget = MaxValidatorNodes;
  for (SmallVector<const Stmt *> Work = {F->getBody()}; !Work.empty();)
    if (const Stmt *S = Work.pop_back_val()) {
      if (!--Budget || hasNoPlaceInValidator(S))
        return false;
      if (const auto *Binary = dyn_cast<BinaryOperator>(S))
        Compares |= Binary->isRelationalOp();
      else if (const auto *Call = dyn_cast<CallExpr>(S))
        Callees.push_back(Call->getDirectCallee());
      llvm::append_range(Work, S->children());
    }
  // It may build a message, and print it.
  auto IsStream = [](const VarDecl *V) {
    return !isa<ParmVarDecl>(V) && V->getType()->isRecordType() &&
           inModelledNamespace(recordOf(V->getType()));
  };
  bool Is = llvm::all_of(scan(F->getBody()).Changed, IsStream) &&
            (Compares || llvm::any_of(Callees, [&](const FunctionDecl *Next) {
               return withStack([&] { return isValidator(Next); });
             }));
  return Validators[F] = Is;
}

static std::optional<bool> truthOf(const Expr *E, const ASTContext &Context) {
  bool Truth = false;
  if (E->isValueDependent() || !E->EvaluateAsBooleanCondition(Truth, Context))
    return std::nullopt;
  return Truth;
}

/// Takes `valid(x)`, and `status(x) == 0` and `!= 0` for a zero of any name.
std::optional<Lowering::Outcomes> Lowering::testValidator(const Expr *E) {
  const auto *Compared = dyn_cast<BinaryOperator>(E);
  if (Compared && !Compared->isEqualityOp())
    return std::nullopt;
  const auto *Plain = dyn_cast<CallExpr>(
      Compared ? Compared->getLHS()->IgnoreParenImpCasts() : E);
  if (!Plain || !Scanner.isValidator(Plain->getDirectCallee()) ||
      (Compared && truthOf(Compared->getRHS(), Context) != false))
    return std::nullopt;
  std::optional<CallShape> Call = CallShape::of(Plain);
  if (!Call || !Call->isFollowed())
    return std::nullopt;

  Facts::Mark Start = Known.mark();
  Outcomes Proven = eitherWay();
  call(*Call, &Proven);
  Outcomes Result = {Known.since(Start, Proven.True),
                     Known.since(Start, Proven.False)};
  Known.rollBack(Start);
  if (Compared && Compared->getOpcode() == BO_EQ)
    std::swap(Result.True, Result.False);
  return Result;
}

/// What a pointer that was handed over as Lowered stands for in a validator.
Operand Lowering::addressIn(const Expr *Pointer, const Operand &Lowered) {
  Pointer = Pointer->IgnoreParenImpCasts();
  if (isa<DeclRefExpr, CXXThisExpr>(Pointer))
    return lower(Pointer);
  Operand Object = addressOperand(Pointer) ? Lowered : Operand();
  Object.IsAddress = true;
  return Object;
}

Lowering::Outcomes Lowering::validate(const CallShape &Call,
                                      const Operand &Self,
                                      ArrayRef<Operand> Arguments) {
  const FunctionDecl *F = Call.Callee;
  F->hasBody(F);
  if (!Validator)
    ValidatorsLeft = MaxValidatorsInCall;
  if (!ValidatorsLeft || F == Function)
    return eitherWay();
  --ValidatorsLeft;

  SmallVector<Operand, 4> Given(Arguments);
  Validation This = {Given, Self, Known.mark()};
  This.Self.IsAddress |= Call.Self && !exprType(Call.Self)->isPointerType();
  for (auto [Argument, Written] : llvm::zip(Given, Call.Arguments)) {
    if (exprType(Written)->isPointerType())
      Argument = addressIn(Written, Argument);
    // While this fact stands, the caller's object still holds the argument.
    else if (Value *Read =
                 Argument.Number ? unwidened(Argument.Number) : nullptr;
             Read && !Known.get(Read->Accessed))
      Known.refine(Read->Accessed, Read);
  }

  llvm::SaveAndRestore InFunction(Function, F);
  llvm::SaveAndRestore InValidator(Validator, &This);
  llvm::SaveAndRestore<std::vector<JumpScope>> NoLoops(Jumps, {});
  size_t Comparisons = P.Comparisons.size();
  statement(F->getBody());
  leaveValidator(nullptr);
  P.Comparisons.resize(Comparisons);
  Known.rollBack(This.Start);
  return {Known.merge(This.True), Known.merge(This.False)};
}

Operand Lowering::validatorVariable(const VarDecl *V) {
  const auto *Parameter = dyn_cast<ParmVarDecl>(V);
  if (!Parameter)
    return {P.makeCell(V->getType()), Known.variable(V)};
  unsigned Index = Parameter->getFunctionScopeIndex();
  if (Index >= Validator->Arguments.size())
    return {};
  const Operand &Given = Validator->Arguments[Index];
  if (!Given.Number)
    return Given;
  // Earlier guards have since narrowed what the caller's object holds.
  Value *Read = unwidened(Given.Number), *Now = Known.get(Read->Accessed);
  bool Same = Now && Now->Origin == Read->Origin;
  Value *Held = P.make(Op::Copy, Read->Type, nullptr, {Same ? Now : Read});
  Held->Accessed = Same ? Read->Accessed : nullptr;
  return Operand::of(convert(Held, numberType(V->getType(), Context), nullptr));
}

void Lowering::leaveValidator(const Expr *Result) {
  Outcomes Ways = eitherWay();
  if (std::optional<bool> Truth =
          Result ? truthOf(Result, Context) : std::nullopt)
    (*Truth ? Ways.False : Ways.True).Dead = true;
  else if (Result)
    Ways = test(Result);
  Validator->True.push_back(Known.since(Validator->Start, Ways.True));
  Validator->False.push_back(Known.since(Validator->Start, Ways.False));
}

/// In a validator, the result of a call that says nothing of any number.
std::optional<Operand> Lowering::skipInValidator(const CallShape &Call) {
  if (!Validator || Call.isMinOrMax() || Call.role() == Role::Require ||
      (!Call.Library.empty() && Call.Model && Call.Model->Result &&
       Call.Model->Result->Means == Meaning::Length) ||
      (Call.isFollowed() && (Scanner.isValidator(Call.Callee) ||
                             Scanner.requiresFirstArgument(Call.Callee))))
    return std::nullopt;
  if (Scanner.scan(Call.Whole).ChangesShared)
    Known.forgetShared();
  Known.Dead |= Scanner.neverReturns(Call.Callee);
  return isNumber(exprType(Call.Whole))
             ? Operand::of(constantOrUnknown(Call.Whole))
             : Operand();
}

} // namespace alloclint
