#include "extract/lower/Calls.h"
#include "extract/library/Accessors.h"
#include "extract/library/ModelOf.h"
#include "extract/lower/HiddenArithmetic.h"
#include "extract/lower/Lowering.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace alloclint {

/// The object whose address E is, or null.
static const Expr *addressed(const Expr *E, const ASTContext &Context) {
  E = E->IgnoreParenCasts();
  if (isa<UnaryOperator>(E))
    return addressOperand(E);
  return exprType(E, Context)->isArrayType() ? E : nullptr;
}

Operand Calls::argument(const Expr *E, QualType Type, bool Retained) {
  const Expr *Object = Type->isPointerType() ? addressed(E, Context) : nullptr;
  Operand Result = L.Exprs.lower(Object ? Object : E);
  if (!Object && !Type->isReferenceType())
    return Type->isPointerType() ? Result.derived() : Result;
  if (Object)
    L.Memory.noteReinterpreted(exprType(Object), Type->getPointeeType());
  if (allowsWrites(Type)) {
    Result.Earlier = Known.get(Result.At);
    Operand Changed = Result;
    // No integer elsewhere shares its memory with an element that is a pointer.
    if (isa_and_nonnull<ArraySubscriptExpr>(Object) &&
        exprType(Object)->isPointerType())
      Changed.At = Result.Region;
    L.Memory.escape(Changed, Retained);
    if (Object && !Context.hasSameUnqualifiedType(
                      innermostType(Type), innermostType(exprType(Object))))
      L.Memory.openRecord(exprType(Object));
  } else if (Retained && isNumber(innermostType(Type))) {
    // The holder cannot change the number, but sees it change.
    Known.address(Result.nearestPlace());
  }
  return Result;
}

void Calls::rememberMembers(const CXXConstructorDecl *Constructor,
                            const Operand &Object,
                            ArrayRef<Operand> Arguments) {
  const auto *Definition =
      dyn_cast_or_null<CXXConstructorDecl>(Constructor->getDefinition());
  if (!Definition || L.Scanner.changesShared(Definition))
    return;
  for (const CXXCtorInitializer *Init : Definition->inits()) {
    const FieldDecl *Field = Init->getMember();
    if (!Field || !isNumber(Field->getType()))
      continue;
    const auto *Name = dyn_cast<DeclRefExpr>(Init->getInit()->IgnoreImpCasts());
    const auto *Parameter =
        Name ? dyn_cast<ParmVarDecl>(Name->getDecl()) : nullptr;
    Value *Held = nullptr;
    if (Parameter &&
        Context.hasSameUnqualifiedType(Parameter->getType(),
                                       Field->getType()) &&
        Parameter->getFunctionScopeIndex() < Arguments.size())
      Held = Arguments[Parameter->getFunctionScopeIndex()].Number;
    else if (const Expr *Written = Init->isInClassMemberInitializer()
                                       ? Field->getInClassInitializer()
                                       : Init->getInit();
             Written && isa<IntegerLiteral>(Written->IgnoreImpCasts()))
      Held = constantOrUnknown(Written);
    if (Held)
      Known.set(Known.field(Object.At, Field), Held);
  }
}

Value *Calls::output(const FunctionDecl *F, unsigned Index, Step Passed) {
  Cell *Output = P.cellOf(F, Cell::outputOf(static_cast<int>(Index)));
  // There may be no store at all, which does not make the value unknown.
  if (Output->Operands.empty())
    Output->Operands.push_back(P.make(Op::Undefined, Output->Type, nullptr));
  Value *Stored = P.make(Op::Copy, Output->Type, nullptr, {Output});
  Stored->Via = {Step::Received, F, Passed.Where, Crossing::OutOf, Passed.Call};
  return Stored;
}

Operand Calls::userCall(const CallShape &Call, ArrayRef<Operand> Arguments) {
  const FunctionDecl *F = Call.Callee;
  L.Work.enqueue(F);
  unsigned Id = ++LastId;
  P.Calls.push_back({Call.Whole, L.Function, F, Id, Call.Self, Call.Arguments});
  P.Calls.back().At = P.make(Op::Undefined, {}, nullptr)->Id;
  for (const Operand &Argument : Arguments)
    P.Calls.back().Objects.push_back(Argument.At);
  SmallVector<Value *, 4> Operands = {nullptr};
  for (auto [Index, Argument] : llvm::enumerate(Arguments)) {
    const Expr *Written = Call.Arguments[Index];
    const bool IsListed = Index < F->getMostRecentDecl()->getNumParams();
    if (!IsListed && !hasUnlistedParameters(F))
      break;
    Cell *Parameter = P.cellOf(F, static_cast<int>(Index));
    QualType Type = IsListed
                        ? F->getMostRecentDecl()->getParamDecl(Index)->getType()
                        : exprType(Written);
    if (!IsListed)
      Parameter->Type = numberType(innermostType(Type), Context);
    Step Passed = {Step::Passed, F,
                   isa<CXXDefaultArgExpr>(Written) ? Call.NameLocation
                                                   : Written->getBeginLoc(),
                   Crossing::Into, Id};
    if (Argument.Number) {
      Operands.push_back(L.Memory.storeNumber(Argument.Number, Written,
                                              {Parameter}, Type, Passed));
      P.Calls[Id - 1].Numbers.push_back(Operands.back());
      // Code that was skipped may still store through the reference.
      if (L.Scanner.onlyReads(F, Index))
        L.Memory.write(Argument,
                       P.make(Op::Select, Argument.Number->Type, nullptr,
                              {Argument.Number, output(F, Index, Passed)}));
      continue;
    }
    Operands.push_back(Parameter);
    L.Memory.transfer(Argument, {Parameter}, Type, Passed);
    if (!F->isDefined() && allowsWrites(Type))
      L.Memory.openRecord(Type, F);
    if (Argument.Earlier && L.Scanner.isPlainOutput(F, Index)) {
      Value *Stored = output(F, Index, Passed);
      Stored->Variable = Argument.Variable;
      Known.set(Argument.At, P.make(Op::Select, Stored->Type, nullptr,
                                    {Argument.Earlier, Stored}));
    }
  }

  if (Call.Constructs) {
    Operand Object = L.Memory.temporary(Call.SelfType);
    rememberMembers(llvm::cast<CXXConstructorDecl>(F), Object, Arguments);
    return Object;
  }
  QualType Type = F->getReturnType();
  if (Type->isVoidType())
    return {};
  Cell *Returned = P.cellOf(F, Cell::Result);
  Step Received = {Step::Received, F, Call.NameLocation, Crossing::OutOf, Id};
  if (!holdsNumber(Type)) {
    if (!F->isDefined())
      L.Memory.openRecord(Type, F);
    Operand Result = {P.makeCell(Type)};
    Result.MayAlias = Type->isReferenceType();
    L.Memory.transfer({Returned}, Result, Type, Received);
    return Result;
  }
  // C gives an undeclared function the result type int.
  bool Guessed = F->isInvalidDecl() || (F->isImplicit() && !F->isDefined());
  Operands[0] = P.make(Op::Copy, Returned->Type, nullptr, {Returned});
  Operands[0]->Via = Received;
  Value *Result = P.make(Op::Call, Guessed ? NumberType() : Returned->Type,
                         Call.Whole, Operands);
  if (F->isConstexpr())
    Result->Given = constantOrUnknown(Call.Whole)->Given;
  return Operand::of(Result);
}

/// Whether the call copies or assigns an object member by member.
static bool isPlainCopy(const CallShape &Call) {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.Callee);
  if (!Method || Call.Arguments.empty() ||
      (Method->isUserProvided() && Call.Library.empty()))
    return false;
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Method))
    return Constructor->isCopyOrMoveConstructor();
  return Method->getOverloadedOperator() == OO_Equal;
}

Operand Calls::plainCopy(const CallShape &Call) {
  if (Call.Constructs)
    return L.Exprs.lower(Call.Arguments[0]);
  Operand Target = L.Exprs.lower(Call.Self);
  // `std::tie(a, b) = pair` stores through references.
  if (isKind(Call.SelfType, ClassKind::Tuple))
    Known.forgetAddressed();
  QualType Held = containedType(Call.SelfType);
  bool Wraps = holdsNumber(Held) && isNumber(exprType(Call.Arguments[0]));
  L.Storer.bind(Call.Arguments[0], Wraps ? Operand{Target.Holder} : Target,
                Wraps ? Held : Call.SelfType,
                {Step::Stored, Target.Variable, Call.Self->getExprLoc()});
  return Target;
}

/// The function that E names, with or without `&`, or null.
static const FunctionDecl *functionIn(const Expr *E) {
  const Expr *Object = addressOperand(E->IgnoreParenCasts());
  const auto *Name =
      dyn_cast<DeclRefExpr>((Object ? Object : E)->IgnoreParenImpCasts());
  return Name && !isa<ExplicitCastExpr>(E->IgnoreParenImpCasts())
             ? dyn_cast<FunctionDecl>(Name->getDecl())
             : nullptr;
}

Operand Calls::callArgument(const CallShape &Call, const FunctionDecl *Followed,
                            unsigned Index, bool IsSize) {
  const Expr *Written = Call.Arguments[Index];
  QualType Type = Call.parameterType(Index);
  if (Index == 0 && (Call.role() == Role::Require ||
                     (Followed && L.Scanner.requiresFirstArgument(Followed) &&
                      Written->isKnownToHaveBooleanValue()))) {
    Known.apply(L.Tests.test(Written).True);
    return Operand::of(known(Written, {0, 1}));
  }
  if (Followed && L.Scanner.onlyReads(Followed, Index)) {
    Operand Object = L.Exprs.lower(Written);
    Object.Number = L.Memory.load(Object, typeOf(Written), Written);
    return Object;
  }
  if (IsSize && !holdsNumber(Type)) {
    const Expr *Object = addressed(Written, Context);
    Operand Lowered = L.Exprs.lower(Object ? Object : Written);
    return !Object && Type->isPointerType() ? L.Memory.pointee(Lowered)
                                            : Lowered;
  }
  if (holdsNumber(Type) ||
      ((Call.builds() || Call.role() == Role::Emplace) &&
       isNumber(exprType(Written)) && !Call.Library.empty())) {
    Value *V = L.Exprs.number(Written);
    // A function that clang could not resolve may take it by reference.
    const auto *Named = dyn_cast_or_null<VarDecl>(V->Variable);
    if (Call.isUnresolved() && Written->isLValue() && Named &&
        !Named->getType().isConstQualified())
      L.Memory.escape(L.Names.variable(Named), false);
    return Operand::of(V);
  }
  if (const FunctionDecl *Work = functionIn(Written);
      Work && Followed && L.Scanner.onlyCalls(Followed, Index))
    return {L.Functions.callable(Work, /*Escapes=*/false)};

  if (Call.role() == Role::Ignore && functionIn(Written))
    return {};
  // Without its cast to `void *`, a pointer exposes no class as bytes.
  if (Type->isPointerType() && (ignoresContents(Call) || clears(Call))) {
    const Expr *Bare = Written->IgnoreParenCasts();
    QualType Given = exprType(Bare);
    if (Given->isPointerType() && recordOf(innermostType(Given))) {
      if (!ignoresContents(Call))
        L.Memory.openRecord(Given);
      Written = Bare;
      Type = Given;
    }
  }

  // Few functions but constructors keep a reference parameter.
  bool Retained = Call.Constructs && Followed;
  // So do `int &pick(int &a)`, and std::ref and std::tie.
  if (Type->isLValueReferenceType() && Type->getPointeeType()->isIntegerType())
    Retained |= Followed ? Followed->hasBody() &&
                               !L.Scanner.isPlainOutput(Followed, Index)
                         : isKind(exprType(Call.Whole), ClassKind::View) ||
                               isKind(exprType(Call.Whole), ClassKind::Tuple);
  if (Type->isPointerType())
    Retained = Followed ? !L.Scanner.isPlainOutput(Followed, Index)
                        : !Call.Callee && !Call.api();
  Operand Lowered = argument(Written, Type, Retained);
  // `cudaFree(data)` changes no number, whatever `data` points to.
  const bool IsUnread = ignoresContents(Call) && !Type.isNull() &&
                        Type->isPointerType() &&
                        innermostType(Type)->isVoidType();
  if (!Lowered.At && !IsUnread &&
      L.Scanner.storesThrough(Call.Callee, Written)) {
    Known.set(Lowered.Region, nullptr);
    if (Followed && Followed->hasBody())
      Known.forgetElements();
    Known.forgetAddressed();
  }
  if (signatureOf(Type))
    Lowered.Holder = L.Functions.callable(Written, Lowered);
  return Lowered;
}

Operand Calls::call(const CallShape &Call, Outcomes *Proves) {
  if (isPlainCopy(Call) && (Call.Constructs || !L.Validation.isActive()))
    return plainCopy(Call);
  if (std::optional<Operand> Skipped = L.Validation.skipInValidator(Call))
    return *Skipped;
  if (deviceQuery(Call))
    return {};
  if (std::optional<Operand> Builtin = L.Builtins.builtinCall(Call))
    return *Builtin;
  if (std::optional<LaunchShape> Shape = L.Finder.shapeOf(Call)) {
    L.Kernels.launch(Call, *Shape);
    return {};
  }
  return invoke(Call, Proves);
}

Operand Calls::invoke(const CallShape &Call, Outcomes *Proves,
                      ArrayRef<const FunctionDecl *> Alternatives) {
  const SizeApi *Api = Call.api();
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.Callee);
  bool Followed = Call.isFollowed();
  std::optional<TypedCopy> Copy = typedCopy(Call, Context);
  SmallVector<SizeArgument, 2> Sizes;
  if (!L.Validation.isActive())
    Sizes = sizeArguments(Call, L.Settings, Context);
  if (Api && Api->IsGpuCall)
    P.SizeCalls.push_back(Call.NameLocation);

  if (Call.Self && Call.Arguments.empty() && !Call.convertsLambda())
    L.Definitions.CalledAtOnce =
        dyn_cast<LambdaExpr>(Call.Self->IgnoreUnlessSpelledInSource());
  Operand Self = Call.Self ? L.Exprs.lower(Call.Self) : Operand();
  SmallVector<Operand, 4> Arguments;
  for (auto [Index, Written] : llvm::enumerate(Call.Arguments)) {
    if (Copy && Index < 2) {
      Arguments.push_back(copiedObject(Written, Index == 0 ? Copy->ToSymbol
                                                           : Copy->FromSymbol));
      continue;
    }
    const auto *Size = llvm::find_if(
        Sizes, [I = Index](const SizeArgument &S) { return S.Index == I; });
    Arguments.push_back(callArgument(Call, Followed ? Call.Callee : nullptr,
                                     Index, Size != Sizes.end()));
    if (Size != Sizes.end())
      L.Recorder.addSize(Arguments.back(), exprType(Written),
                         {nullptr, Size->For, Size->Counts, Size->UnitBytes,
                          nameAsWritten(Call.Name), Call.NameLocation,
                          Call.Whole});
  }

  if (Method && Call.Self && !Method->isConst() && !Method->isStatic() &&
      !exprType(Call.Self)->isPointerType()) {
    Operand Object = Self;
    Object.Holder = nullptr;
    L.Memory.escape(Object, Followed);
  }
  if (Followed && Method && !Method->isConst() && !Method->isStatic() &&
      !Method->isDefined())
    L.Memory.openRecord(Method->getFunctionObjectParameterType(), Method);
  if (!Api && (Call.isUnresolved() || Call.Target ||
               (Call.Callee && L.Scanner.changesShared(Call.Callee))))
    Known.forgetShared();
  if (!Followed && llvm::any_of(Call.Arguments, [&](const Expr *Argument) {
        return L.Scanner.callbackChangesShared(Argument);
      }))
    Known.forgetShared();
  if (Call.Callee && L.Scanner.changesOuterElements(Call.Callee)) {
    Known.forgetElements();
    Known.forgetAddressed();
  }
  if (Call.Callee && L.Scanner.changesDeviceMemory(Call.Callee))
    Known.forgetDeviceMemory();

  for (const FunctionDecl *Other : Alternatives) {
    CallShape Instead = Call;
    Instead.Callee = Other;
    userCall(Instead, Arguments);
  }
  noteHiddenArithmetic(P, Call, Arguments);
  noteAccessor(Call, Self.At, P, Known);
  Operand Result;
  if (Copy)
    L.Library.copyObject(Call, *Copy, Arguments[0], Arguments[1]);
  else if (Call.convertsLambda())
    Result.Holder = L.Functions.callable(Call.Self->IgnoreImpCasts(), Self);
  else if (Call.Target)
    Result =
        L.Functions.indirectCall(Call, L.Exprs.lower(Call.Target), Arguments);
  else if (!Followed)
    Result = L.Library.libraryCall(Call, Self, Arguments);
  else if (!L.Validation.isActive())
    Result = userCall(Call, Arguments);
  if (!Copy && !Call.Target && (!Followed || !Call.Callee->isDefined()))
    L.Inputs.noteCall(Call, Self, Arguments, Result);
  if (!L.Validation.isActive() && (Followed || Call.Target || !Sizes.empty()))
    L.Recorder.addBuffers(Call, Arguments, Self, Result);
  Known.Dead |= L.Scanner.neverReturns(Call.Callee);

  if (Proves)
    *Proves = L.Validation.validate(Call, Self, Arguments);
  else if (Followed && Call.Callee->getReturnType()->isVoidType() &&
           L.Scanner.isValidator(Call.Callee))
    Known.apply(L.Validation.validate(Call, Self, Arguments).True);
  return Result;
}

/// What the model says of the number that the call stores through an argument.
static const NumberModel *reportedThrough(const CallShape &Call, size_t Index) {
  const FunctionModel &Model = *Call.Model;
  const auto *Output = llvm::find_if(Model.Outputs, [&](const OutputModel &O) {
    return O.Picks == Pick::All ? Index >= O.Index : Index == O.Index;
  });
  if (Output == Model.Outputs.end())
    return nullptr;
  if (Model.Does == Role::Attribute && Model.Source < Call.Arguments.size())
    if (const auto *Which = dyn_cast<DeclRefExpr>(
            Call.Arguments[Model.Source]->IgnoreParenImpCasts()))
      if (const NumberModel *Attribute = numberModel(Which->getDecl()))
        return Attribute;
  return &Output->Number;
}

bool Calls::deviceQuery(const CallShape &Call) {
  if (!Call.Model || Call.Self || Call.Model->Sizes ||
      llvm::none_of(Call.Model->Outputs, [](const OutputModel &Output) {
        return Output.Number.From == InputOrigin::Hardware || Output.Number.Max;
      }))
    return false;
  for (auto [Index, Written] : llvm::enumerate(Call.Arguments)) {
    // Asking about a kernel does not call it.
    if (functionIn(Written))
      continue;
    const Expr *Direct = addressOperand(Written->IgnoreParenCasts());
    Operand Target = L.Exprs.lower(Direct ? Direct : Written);
    const NumberModel *Model = reportedThrough(Call, Index);
    if (!Model)
      continue;
    bool IsPointer = !Direct && exprType(Written)->isPointerType();
    Value *Reported = P.make(
        Op::Known,
        numberType(innermostType(exprType(Direct ? Direct : Written)), Context),
        Call.Whole);
    describe(Reported, *Model);
    L.Memory.write(IsPointer ? L.Memory.pointee(Target) : Target, Reported);
  }
  return true;
}

Operand Calls::copiedObject(const Expr *E, bool IsSymbol) {
  E = E->IgnoreParenCasts();
  if (const Expr *Object = addressOperand(E))
    return L.Exprs.lower(Object);
  return IsSymbol || exprType(E)->isArrayType()
             ? L.Exprs.lower(E)
             : L.Memory.pointee(L.Exprs.lower(E));
}

} // namespace alloclint
