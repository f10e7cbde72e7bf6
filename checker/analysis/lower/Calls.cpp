#include "analysis/lower/Lowering.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace alloclint {

/// The object whose address E is, or null.
static const Expr *addressed(const Expr *E) {
  E = E->IgnoreParenCasts();
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    return Unary->getOpcode() == UO_AddrOf ? Unary->getSubExpr() : nullptr;
  return !E->getType().isNull() && E->getType()->isArrayType() ? E : nullptr;
}

Operand Lowering::argument(const Expr *E, QualType Type, bool Retained) {
  const Expr *Object = Type->isPointerType() ? addressed(E) : nullptr;
  Operand Result = lower(Object ? Object : E);
  if (!Object && !Type->isReferenceType())
    return Type->isPointerType() ? Operand{Result.Holder} : Result;
  if (allowsWrites(Type)) {
    Result.Earlier = Known.get(Result.At);
    escape(Result, Retained);
    if (Object && !Context.hasSameUnqualifiedType(
                      innermostType(Type), innermostType(Object->getType())))
      openRecord(Object->getType());
  }
  return Result;
}

void Lowering::addSize(const Operand &Size, QualType Type, SizeUse Use) {
  QualType Inner = innermostType(Type);
  const RecordDecl *Record = recordOf(Inner);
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
  bool IsExtent = Record.ends_with("Extent");
  if (IsExtent || Record.ends_with("Pos") || Record.ends_with("PitchedPtr"))
    P.Sizes.push_back({V,
                       IsExtent ? Purpose::LooseExtent : Purpose::LoosePosition,
                       measureOfField(nameOf(F), Measure::Elements), 0, Record,
                       V->Source->getBeginLoc()});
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
      if (Alias && nameOf(Alias->getDecl()).contains("deviceptr") &&
          Argument.Number->Variable)
        Buffers.emplace_back(P.cellOf(Argument.Number->Variable), false);
    } else if (Argument.Holder) {
      QualType Target = Type->getPointeeType();
      bool Receives = allowsWrites(Type) && !Target.isNull() &&
                      (Target->isPointerType() || Type->isReferenceType() ||
                       (Call.api() && Index == 0 &&
                        Call.api()->For <= Purpose::OtherGpuAlloc));
      if (Receives || Written->getType()->isPointerType() ||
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

Operand Lowering::userCall(const CallShape &Call, ArrayRef<Operand> Arguments) {
  const FunctionDecl *F = Call.Callee;
  enqueue(F);
  unsigned Id = ++Calls;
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
      continue;
    }
    Operands.push_back(Parameter);
    transfer(Argument, {Parameter}, Type, Passed);
    if (!F->isDefined() && allowsWrites(Type))
      openRecord(Type);
    if (Argument.Earlier && Scanner.isPlainOutput(F, Index)) {
      Cell *Output = P.cellOf(F, Cell::outputOf(static_cast<int>(Index)));
      Value *Stored = P.make(Op::Copy, Output->Type, nullptr, {Output});
      Stored->Via = {Step::Received, F, Passed.Where, Crossing::OutOf, Id};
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

Cell *Lowering::callbackPart(Cell *Callback, int Index) {
  Cell *Part = P.partOf(Callback, "(" + std::to_string(Index), {});
  Part->Shared = Part->Open = true;
  return Part;
}

Cell *Lowering::callable(const FunctionDecl *F) {
  Cell *Callback = P.cellOf(F);
  if (!Callbacks.insert(F->getCanonicalDecl()).second)
    return Callback;
  if (const SizeApi *Api = isGlobalName(F) ? findSizeApi(nameOf(F)) : nullptr)
    for (const SizeParameter &Size : Api->Parameters)
      P.Sizes.push_back({callbackPart(Callback, static_cast<int>(Size.Index)),
                         Api->For, Size.Counts,
                         static_cast<double>(Size.UnitBytes),
                         nameAsWritten(nameOf(F)), SourceLocation()});
  if (isLibraryFunction(F))
    return Callback;
  enqueue(F);
  for (int Index = 0; Index < static_cast<int>(F->getNumParams()); ++Index) {
    P.cellOf(F, Index)->Open = true;
    if (holdsNumber(F->getParamDecl(Index)->getType()))
      connect(callbackPart(Callback, Index), P.cellOf(F, Index));
  }
  if (holdsNumber(F->getReturnType()))
    connect(P.cellOf(F, Cell::Result), callbackPart(Callback, Cell::Result));
  return Callback;
}

Cell *Lowering::callable(const Expr *E, const Operand &Lowered) {
  const auto *Class = dyn_cast_or_null<CXXRecordDecl>(recordOf(E->getType()));
  if (!Class || !Class->hasDefinition() || inModelledNamespace(Class))
    return Class && !signatureOf(E->getType()) ? nullptr : Lowered.Holder;
  for (const NamedDecl *D : Class->getDefinition()->lookup(
           Context.DeclarationNames.getCXXOperatorName(OO_Call))) {
    if (const auto *Generic = dyn_cast<FunctionTemplateDecl>(D))
      for (const FunctionDecl *Instance : Generic->specializations())
        if (Instance->hasBody())
          return callable(Instance);
    if (const FunctionDecl *F = D->getAsFunction())
      return callable(F);
  }
  return nullptr;
}

Operand Lowering::indirectCall(const CallShape &Call,
                               ArrayRef<Operand> Arguments) {
  Operand Target = lower(Call.Target);
  Cell *Callback = callable(Call.Target, Target);
  if (!Callback)
    return {};
  for (auto [Index, Argument] : llvm::enumerate(Arguments))
    if (const Expr *Written = Call.Arguments[Index]; Argument.Number)
      storeNumber(Argument.Number, Written,
                  {callbackPart(Callback, static_cast<int>(Index))},
                  Call.parameterType(Index),
                  {Step::Passed, Target.Variable, Written->getBeginLoc()});
  if (!holdsNumber(Call.Whole->getType()))
    return {};
  return Operand::of(load({callbackPart(Callback, Cell::Result)},
                          typeOf(Call.Whole), Call.Whole));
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

Operand Lowering::call(const CallShape &Call) {
  if (isPlainCopy(Call)) {
    if (Call.Constructs)
      return lower(Call.Arguments[0]);
    Operand Target = lower(Call.Self);
    QualType Held = containedType(Call.SelfType);
    bool Wraps = holdsNumber(Held) && isNumber(Call.Arguments[0]->getType());
    bind(Call.Arguments[0], Wraps ? Operand{Target.Holder} : Target,
         Wraps ? Held : Call.SelfType,
         {Step::Stored, Target.Variable, Call.Self->getExprLoc()});
    return Target;
  }
  if (memoryQuery(Call))
    return {};
  if (const auto *Launch = dyn_cast<CUDAKernelCallExpr>(Call.Whole);
      Launch && Launch->getConfig())
    for (auto [Index, Setting] :
         llvm::enumerate(Launch->getConfig()->arguments())) {
      if (Index == 2 && holdsNumber(Setting->getType()))
        P.Sizes.push_back({number(Setting), Purpose::SharedMemory,
                           Measure::Bytes, 1, "<<<...>>>",
                           Setting->getBeginLoc()});
      else
        lower(Setting);
    }

  const SizeApi *Api = Call.api();
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.Callee);
  bool Converts = isa_and_nonnull<CXXConversionDecl>(Method) &&
                  Method->getParent()->isLambda();
  bool Followed = Call.Callee && !Api && !Call.isMinOrMax() && !Converts &&
                  !isLibraryFunction(Call.Callee) &&
                  !isPlainLibraryRecord(recordOf(Call.SelfType)) &&
                  !(Call.Name.starts_with("make_") && Call.IsGlobal &&
                    isPlainLibraryRecord(recordOf(Call.Whole->getType())));
  bool Unresolved = !Call.Callee && !Call.Target && !Api &&
                    Call.Library.empty() && !Call.isMinOrMax();
  auto Sizes = sizeArguments(Call, Settings, Context);
  if (Api && Api->IsGpuCall)
    P.SizeCalls.push_back(Call.NameLocation);

  Operand Self = Call.Self ? lower(Call.Self) : Operand();
  SmallVector<Operand, 4> Arguments;
  for (auto [Index, Written] : llvm::enumerate(Call.Arguments)) {
    QualType Type = Call.parameterType(Index);
    const auto *Size = llvm::find_if(
        Sizes, [I = Index](const SizeArgument &S) { return S.Index == I; });
    Operand Lowered;
    if (Type.isNull()) {
      lower(Written);
    } else if (Index == 0 && Followed &&
               Scanner.requiresFirstArgument(Call.Callee) &&
               Written->isKnownToHaveBooleanValue()) {
      Known.apply(test(Written).True);
      Lowered = Operand::of(known(Written, {0, 1}));
    } else if (Size != Sizes.end() && !holdsNumber(Type)) {
      const Expr *Object = addressed(Written);
      Lowered = lower(Object ? Object : Written);
      if (!Object && Type->isPointerType())
        Lowered = pointee(Lowered);
    } else if (holdsNumber(Type) ||
               ((Call.Constructs || Call.Name.starts_with("make_")) &&
                isNumber(Written->getType()) && !Call.Library.empty())) {
      Lowered = Operand::of(number(Written));
      // A function that clang could not resolve may take it by reference.
      const ValueDecl *Named = Lowered.Number->Variable;
      if (Unresolved && Written->isLValue() &&
          isa_and_nonnull<VarDecl>(Named) &&
          !Named->getType().isConstQualified())
        escape(variable(llvm::cast<VarDecl>(Named)), false);
    } else {
      // Few functions but constructors keep a reference parameter.
      bool Retained =
          Type->isPointerType()
              ? !Api && (Followed ? !Scanner.isPlainOutput(Call.Callee, Index)
                                  : !Call.Callee)
              : Call.Constructs && Followed;
      Lowered = argument(Written, Type, Retained);
      if (signatureOf(Type))
        Lowered.Holder = callable(Written, Lowered);
    }
    if (Size != Sizes.end() && !Type.isNull())
      addSize(Lowered, Written->getType(),
              {nullptr, Size->For, Size->Counts, Size->UnitBytes,
               nameAsWritten(Call.Name), Call.NameLocation});
    Arguments.push_back(Lowered);
  }

  if (Method && Call.Self && !Method->isConst() && !Method->isStatic() &&
      !Call.Self->getType()->isPointerType()) {
    Operand Object = Self;
    Object.Holder = nullptr;
    escape(Object, Followed);
  }
  if (Followed && Method && !Method->isConst() && !Method->isDefined())
    P.OpenRecords.insert(Method->getParent());
  if (!Api && (Unresolved || Call.Target ||
               (Call.Callee && Scanner.changesShared(Call.Callee))))
    Known.forgetShared();

  Operand Result;
  if (Converts)
    Result.Holder = callable(Call.Self->IgnoreImpCasts(), Self);
  else if (Call.Target)
    Result = indirectCall(Call, Arguments);
  else if (Followed)
    Result = userCall(Call, Arguments);
  else
    Result = libraryCall(Call, Self, Arguments);
  if (Followed || Call.Target || !Sizes.empty())
    addBuffers(Call, Arguments, Self, Result);
  Known.Dead |= Scanner.neverReturns(Call.Callee);
  return Result;
}

} // namespace alloclint
