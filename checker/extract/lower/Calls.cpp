#include "extract/library/ModelOf.h"
#include "extract/lower/Lowering.h"

using namespace clang;

namespace alloclint {

/// The object whose address E is, or null.
static const Expr *addressed(const Expr *E, const ASTContext &Context) {
  E = E->IgnoreParenCasts();
  if (isa<UnaryOperator>(E))
    return addressOperand(E);
  return exprType(E, Context)->isArrayType() ? E : nullptr;
}

Operand Lowering::argument(const Expr *E, QualType Type, bool Retained) {
  const Expr *Object = Type->isPointerType() ? addressed(E, Context) : nullptr;
  Operand Result = lower(Object ? Object : E);
  if (!Object && !Type->isReferenceType())
    return Type->isPointerType() ? Result.derived() : Result;
  if (Object)
    noteReinterpreted(exprType(Object), Type->getPointeeType());
  if (allowsWrites(Type)) {
    Result.Earlier = Known.get(Result.At);
    Operand Changed = Result;
    // No integer elsewhere shares its memory with an element that is a pointer.
    if (isa_and_nonnull<ArraySubscriptExpr>(Object) &&
        exprType(Object)->isPointerType())
      Changed.At = Result.Region;
    escape(Changed, Retained);
    if (Object && !Context.hasSameUnqualifiedType(
                      innermostType(Type), innermostType(exprType(Object))))
      openRecord(exprType(Object));
  }
  return Result;
}

void Lowering::addSize(const Operand &Size, QualType Type, SizeUse Use) {
  QualType Inner = innermostType(Type);
  const RecordDecl *Record = recordOf(Inner);
  // A braced shape whose parameter is not known, as in `empty({rows,
  // columns})`.
  if (Type->isVoidType() && (Size.Holder || Size.Number))
    Inner = Context.LongLongTy;
  if (Size.Number || Inner->isIntegerType()) {
    Use.Size = Size.Number
                   ? Size.Number
                   : load({Size.Holder}, numberType(Inner, Context), {});
    P.Sizes.push_back(Use);
  } else if (isPlainLibraryRecord(Record)) {
    for (const FieldDecl *Field : Record->getDefinition()->fields()) {
      QualType Part = Field->getType();
      Operand Member = member(Size, Field);
      SizeUse OfField = Use;
      if (Context.hasSameUnqualifiedType(Part, Context.getSizeType())) {
        Member.Number = load(Member, numberType(Part, Context), nullptr);
        OfField.Counts = measureOfField(nameOf(Field), Use.Counts);
      } else if (!Part->isRecordType()) {
        continue;
      }
      addSize(Member, Part, OfField);
    }
  }
}

void Lowering::addLooseSize(const FieldDecl *F, Value *V) {
  StringRef Record = nameOf(F->getParent());
  if (!V || !V->Source || !isPlainLibraryRecord(F->getParent()))
    return;
  if (std::optional<Purpose> For = classModel(F->getParent())->Loose)
    P.Sizes.push_back({V, *For, measureOfField(nameOf(F), Measure::Elements), 0,
                       Record, V->Source->getBeginLoc()});
}

void Lowering::addBuffers(const CallShape &Call, ArrayRef<Operand> Arguments,
                          const Operand &Self, const Operand &Result) {
  SmallVector<std::pair<Cell *, bool>, 4> Buffers;
  if (Result.Holder)
    Buffers.emplace_back(Result.Holder, true);
  if (Self.Holder && !Call.Library.empty())
    Buffers.emplace_back(Self.Holder, true);
  for (auto [Index, Argument] : llvm::enumerate(Arguments)) {
    QualType Type = Call.parameterType(Index);
    const Expr *Written = Call.Arguments[Index]->IgnoreParenCasts();
    if (Argument.Number) {
      // The driver API's device pointers are integers.
      const auto *Alias = Type->getAs<TypedefType>();
      if (Alias && isKind(Alias->getDecl(), ClassKind::Address) &&
          Argument.Number->Variable)
        Buffers.emplace_back(P.cellOf(Argument.Number->Variable), false);
    } else if (Argument.Holder) {
      QualType Target = Type->getPointeeType();
      bool Receives = allowsWrites(Type) && !Target.isNull() &&
                      (Target->isPointerType() || Type->isReferenceType() ||
                       (Call.api() && Index == 0 && ignoresContents(Call)));
      if (Receives || exprType(Written)->isPointerType() ||
          Type->isPointerType())
        Buffers.emplace_back(Argument.Holder, Receives);
    }
  }
  for (const Operand &Argument : Arguments)
    if (Argument.Number && Argument.Number->Kind != Op::Known)
      for (auto [Buffer, Produces] : Buffers)
        P.Buffers.push_back({Argument.Number, Buffer, Produces});
}

void Lowering::rememberMembers(const CXXConstructorDecl *Constructor,
                               const Operand &Object,
                               ArrayRef<Operand> Arguments) {
  const auto *Definition =
      dyn_cast_or_null<CXXConstructorDecl>(Constructor->getDefinition());
  if (!Definition || Scanner.changesShared(Definition))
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

Value *Lowering::output(const FunctionDecl *F, unsigned Index, Step Passed) {
  Cell *Output = P.cellOf(F, Cell::outputOf(static_cast<int>(Index)));
  // There may be no store at all, which does not make the value unknown.
  if (Output->Operands.empty())
    Output->Operands.push_back(P.make(Op::Undefined, Output->Type, nullptr));
  Value *Stored = P.make(Op::Copy, Output->Type, nullptr, {Output});
  Stored->Via = {Step::Received, F, Passed.Where, Crossing::OutOf, Passed.Call};
  return Stored;
}

Operand Lowering::userCall(const CallShape &Call, ArrayRef<Operand> Arguments) {
  const FunctionDecl *F = Call.Callee;
  enqueue(F);
  unsigned Id = ++Calls;
  P.Calls.push_back({Call.Whole, Function, F, Id, Call.Self, Call.Arguments});
  SmallVector<Value *, 4> Operands = {nullptr};
  for (auto [Index, Argument] : llvm::enumerate(Arguments)) {
    const Expr *Written = Call.Arguments[Index];
    if (Index >= F->getMostRecentDecl()->getNumParams())
      break;
    Cell *Parameter = P.cellOf(F, static_cast<int>(Index));
    QualType Type = F->getMostRecentDecl()->getParamDecl(Index)->getType();
    Step Passed = {Step::Passed, F,
                   isa<CXXDefaultArgExpr>(Written) ? Call.NameLocation
                                                   : Written->getBeginLoc(),
                   Crossing::Into, Id};
    if (Argument.Number) {
      Operands.push_back(
          storeNumber(Argument.Number, Written, {Parameter}, Type, Passed));
      // Code that was skipped may still store through the reference.
      if (Scanner.onlyReads(F, Index))
        write(Argument, P.make(Op::Select, Argument.Number->Type, nullptr,
                               {Argument.Number, output(F, Index, Passed)}));
      continue;
    }
    Operands.push_back(Parameter);
    transfer(Argument, {Parameter}, Type, Passed);
    if (!F->isDefined() && allowsWrites(Type))
      openRecord(Type);
    if (Argument.Earlier && Scanner.isPlainOutput(F, Index)) {
      Value *Stored = output(F, Index, Passed);
      Known.set(Argument.At, P.make(Op::Select, Stored->Type, nullptr,
                                    {Argument.Earlier, Stored}));
    }
  }

  if (Call.Constructs) {
    Operand Object = temporary(Call.SelfType);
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
      openRecord(Type);
    Operand Result = {P.makeCell(Type)};
    Result.MayAlias = Type->isReferenceType();
    transfer({Returned}, Result, Type, Received);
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

Operand Lowering::plainCopy(const CallShape &Call) {
  if (Call.Constructs)
    return lower(Call.Arguments[0]);
  Operand Target = lower(Call.Self);
  QualType Held = containedType(Call.SelfType);
  bool Wraps = holdsNumber(Held) && isNumber(exprType(Call.Arguments[0]));
  bind(Call.Arguments[0], Wraps ? Operand{Target.Holder} : Target,
       Wraps ? Held : Call.SelfType,
       {Step::Stored, Target.Variable, Call.Self->getExprLoc()});
  return Target;
}

const FunctionDecl *functionIn(const Expr *E) {
  const Expr *Object = addressOperand(E->IgnoreParenCasts());
  const auto *Name =
      dyn_cast<DeclRefExpr>((Object ? Object : E)->IgnoreParenImpCasts());
  return Name && !isa<ExplicitCastExpr>(E->IgnoreParenImpCasts())
             ? dyn_cast<FunctionDecl>(Name->getDecl())
             : nullptr;
}

Operand Lowering::callArgument(const CallShape &Call,
                               const FunctionDecl *Followed, unsigned Index,
                               bool IsSize) {
  const Expr *Written = Call.Arguments[Index];
  QualType Type = Call.parameterType(Index);
  if (Index == 0 && (Call.role() == Role::Require ||
                     (Followed && Scanner.requiresFirstArgument(Followed) &&
                      Written->isKnownToHaveBooleanValue()))) {
    Known.apply(test(Written).True);
    return Operand::of(known(Written, {0, 1}));
  }
  if (Followed && Scanner.onlyReads(Followed, Index)) {
    Operand Object = lower(Written);
    Object.Number = load(Object, typeOf(Written), Written);
    return Object;
  }
  if (IsSize && !holdsNumber(Type)) {
    const Expr *Object = addressed(Written, Context);
    Operand Lowered = lower(Object ? Object : Written);
    return !Object && Type->isPointerType() ? pointee(Lowered) : Lowered;
  }
  if (holdsNumber(Type) ||
      (Call.builds() && isNumber(exprType(Written)) && !Call.Library.empty())) {
    Value *V = number(Written);
    // A function that clang could not resolve may take it by reference.
    const auto *Named = dyn_cast_or_null<VarDecl>(V->Variable);
    if (Call.isUnresolved() && Written->isLValue() && Named &&
        !Named->getType().isConstQualified())
      escape(variable(Named), false);
    return Operand::of(V);
  }
  if (const FunctionDecl *Work = functionIn(Written);
      Work && Followed && Scanner.onlyCalls(Followed, Index))
    return {callable(Work, /*Escapes=*/false)};

  if (Call.role() == Role::Ignore && functionIn(Written))
    return {};
  // Without its cast to `void *`, a pointer exposes no class as bytes.
  if (Type->isPointerType() && (ignoresContents(Call) || clears(Call))) {
    const Expr *Bare = Written->IgnoreParenCasts();
    QualType Given = exprType(Bare);
    if (Given->isPointerType() && recordOf(innermostType(Given))) {
      if (!ignoresContents(Call))
        openRecord(Given);
      Written = Bare;
      Type = Given;
    }
  }

  // Few functions but constructors keep a reference parameter.
  bool Retained = Call.Constructs && Followed;
  if (Type->isPointerType())
    Retained = Followed ? !Scanner.isPlainOutput(Followed, Index)
                        : !Call.Callee && !Call.api();
  Operand Lowered = argument(Written, Type, Retained);
  if (!Lowered.At && Scanner.storesThrough(Call.Callee, Written))
    Known.set(Lowered.Region, nullptr);
  if (signatureOf(Type))
    Lowered.Holder = callable(Written, Lowered);
  return Lowered;
}

Operand Lowering::call(const CallShape &Call, Outcomes *Proves) {
  if (isPlainCopy(Call) && (Call.Constructs || !Validator))
    return plainCopy(Call);
  if (std::optional<Operand> Skipped = skipInValidator(Call))
    return *Skipped;
  if (deviceQuery(Call))
    return {};
  if (std::optional<Operand> Builtin = builtinCall(Call))
    return *Builtin;
  if (std::optional<LaunchShape> Shape = Launcher.shapeOf(Call)) {
    launch(Call, *Shape);
    return {};
  }
  return invoke(Call, Proves);
}

Operand Lowering::invoke(const CallShape &Call, Outcomes *Proves,
                         ArrayRef<const FunctionDecl *> Alternatives) {
  const SizeApi *Api = Call.api();
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.Callee);
  bool Followed = Call.isFollowed();
  std::optional<TypedCopy> Copy = typedCopy(Call, Context);
  SmallVector<SizeArgument, 2> Sizes;
  if (!Validator)
    Sizes = sizeArguments(Call, Settings, Context);
  if (Api && Api->IsGpuCall)
    P.SizeCalls.push_back(Call.NameLocation);

  Operand Self = Call.Self ? lower(Call.Self) : Operand();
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
      addSize(Arguments.back(), exprType(Written),
              {nullptr, Size->For, Size->Counts, Size->UnitBytes,
               nameAsWritten(Call.Name), Call.NameLocation, Call.Whole});
  }

  if (Method && Call.Self && !Method->isConst() && !Method->isStatic() &&
      !exprType(Call.Self)->isPointerType()) {
    Operand Object = Self;
    Object.Holder = nullptr;
    escape(Object, Followed);
  }
  if (Followed && Method && !Method->isConst() && !Method->isDefined())
    P.OpenRecords.insert(Method->getParent());
  if (!Api && (Call.isUnresolved() || Call.Target ||
               (Call.Callee && Scanner.changesShared(Call.Callee))))
    Known.forgetShared();
  if (Call.Callee && Scanner.changesDeviceMemory(Call.Callee))
    Known.forgetDeviceMemory();

  for (const FunctionDecl *Other : Alternatives) {
    CallShape Instead = Call;
    Instead.Callee = Other;
    userCall(Instead, Arguments);
  }
  Operand Result;
  if (Copy)
    copyObject(Call, *Copy, Arguments[0], Arguments[1]);
  else if (Call.convertsLambda())
    Result.Holder = callable(Call.Self->IgnoreImpCasts(), Self);
  else if (Call.Target)
    Result = indirectCall(Call, Arguments);
  else if (!Followed)
    Result = libraryCall(Call, Self, Arguments);
  else if (!Validator)
    Result = userCall(Call, Arguments);
  if (!Copy && !Call.Target && (!Followed || !Call.Callee->isDefined()))
    Inputs.noteCall(Call, Self, Arguments, Result);
  if (!Validator && (Followed || Call.Target || !Sizes.empty()))
    addBuffers(Call, Arguments, Self, Result);
  Known.Dead |= Scanner.neverReturns(Call.Callee);

  if (Proves)
    *Proves = validate(Call, Self, Arguments);
  else if (Followed && Call.Callee->getReturnType()->isVoidType() &&
           Scanner.isValidator(Call.Callee))
    Known.apply(validate(Call, Self, Arguments).True);
  return Result;
}

} // namespace alloclint
