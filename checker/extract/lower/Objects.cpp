#include "extract/library/ModelOf.h"
#include "extract/lower/Lowering.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace alloclint {

/// Longer lists are data, and longer structures are not worth facts of their
/// own each time they are copied.
static constexpr unsigned MaxTrackedParts = 64;

Operand Lowering::variable(const VarDecl *V) {
  if (Validator && V->getDeclContext() == Function && V->hasLocalStorage())
    return validatorVariable(V);
  Operand Result = {nullptr, Known.variable(V), nullptr, V};
  Result.MayAlias = Result.At->Indirect;
  // A number parameter is a copy, which the function may change. Any other
  // parameter stands for the caller's object.
  const auto *Parameter = dyn_cast<ParmVarDecl>(V);
  const auto *Owner = dyn_cast<FunctionDecl>(V->getDeclContext());
  if (Parameter && Owner && !holdsNumber(V->getType()))
    Result.Holder =
        P.cellOf(Owner, static_cast<int>(Parameter->getFunctionScopeIndex()));
  else
    Result.Holder = P.cellOf(V);
  if (V->getType().isVolatileQualified())
    Result.At = nullptr;
  Inputs.noteVariable(V, Result.Holder);
  return Result;
}

Operand Lowering::name(const DeclRefExpr *E) {
  const ValueDecl *D = E->getDecl();
  if (const auto *F = dyn_cast<FunctionDecl>(D))
    return {callable(F)};
  if (const auto *Binding = dyn_cast<BindingDecl>(D)) {
    const auto *Whole =
        dyn_cast_or_null<DecompositionDecl>(Binding->getDecomposedDecl());
    const RecordDecl *Record = Whole ? recordOf(Whole->getType()) : nullptr;
    if (Whole && !tupleElements(Whole->getType()).empty())
      for (auto [Index, Each] : llvm::enumerate(Whole->bindings()))
        if (Each == Binding)
          return tupleElement(variable(Whole).Holder, Index, exprType(E));
    if (isPlainLibraryRecord(Record))
      for (auto [Each, Field] : llvm::zip(Whole->bindings(), Record->fields()))
        if (Each == Binding)
          return member(variable(Whole), Field);
    return Binding->getBinding() ? lower(Binding->getBinding()) : Operand();
  }
  if (isa<NonTypeTemplateParmDecl>(D) && holdsNumber(D->getType())) {
    // Through a cell, so that two mentions are known to be equal.
    Cell *Argument = P.cellOf(D);
    if (Argument->Operands.empty())
      Argument->Operands.push_back(constantOrUnknown(E));
    return {Argument};
  }
  const auto *V = dyn_cast<VarDecl>(D);
  if (const NumberModel *Model =
          V && V->isFileVarDecl() && !V->hasInit() && isNumber(V->getType())
              ? numberModel(V)
              : nullptr;
      Model && Model->Max) {
    Value *Bounded = unknown(E);
    describe(Bounded, *Model);
    return Operand::of(Bounded);
  }
  if (!V ||
      (V->hasGlobalStorage() && V->getType().isConstQualified() &&
       isNumber(V->getType()) && (inSystemHeader(V) || inModelledNamespace(V))))
    return Operand::of(constantOrUnknown(E));
  if (V->hasGlobalStorage() && !inSystemHeader(V))
    enqueue(V);
  Operand Result = variable(V);
  if (V->hasLocalStorage() && V->getDeclContext() != Function &&
      holdsNumber(V->getType())) {
    // Captured: the value comes from outside any one call of the lambda.
    Result.Number = load(Result, typeOf(E), E);
    Result.Number->Shared = true;
  }
  return Result;
}

Operand Lowering::memberAccess(const MemberExpr *E) {
  Operand Object = lower(E->getBase());
  if (const auto *Static = dyn_cast<VarDecl>(E->getMemberDecl())) {
    enqueue(Static);
    return variable(Static);
  }
  const auto *Field = dyn_cast<FieldDecl>(E->getMemberDecl());
  if (!Field)
    return Operand::of(constantOrUnknown(E));
  if (Field->getParent()->isUnion())
    for (const FieldDecl *Overlaid : Field->getParent()->fields())
      noteRawBytes(Overlaid->getType());
  return member(E->isArrow() ? pointee(Object) : Object, Field);
}

/// Whether R is the value of a JSON node or the like: a union of an integer, a
/// floating-point number and a pointer or string.
static bool isDocumentValue(const RecordDecl *R) {
  bool Integer = false, Floating = false, Other = false;
  if (R->isUnion())
    for (const FieldDecl *Field : R->fields()) {
      QualType Type = Field->getType();
      Integer |= Type->isIntegerType();
      Floating |= Type->isRealFloatingType();
      Other |= Type->isPointerType() || Type->isRecordType();
    }
  return Integer && Floating && Other;
}

/// For a member whose number comes from outside, whatever the code stores
/// there.
static const NumberModel *inputModel(const FieldDecl *F) {
  static constexpr NumberModel FromFile = {std::nullopt, std::nullopt,
                                           Meaning::Plain, InputOrigin::File};
  if (!F || !isNumber(QualType(F->getType()->getBaseElementTypeUnsafe(), 0)))
    return nullptr;
  if (const NumberModel *Model = numberModel(F))
    return Model;
  return isDocumentValue(F->getParent()) ? &FromFile : nullptr;
}

Operand Lowering::containerIn(const RecordDecl *Class) {
  Cell *&Elements = ContainerBases[Class->getDefinition()];
  if (!Elements) {
    Elements = P.makeCell(containerBase(Class));
    Elements->Open = Elements->Shared = true;
  }
  return {Elements};
}

Operand Lowering::member(const Operand &Object, const FieldDecl *F) {
  Operand Result = {nullptr, Known.field(Object.At, F), nullptr, F,
                    Object.Region};
  if (F->getType().isVolatileQualified())
    Result.At = nullptr;
  if (isPlainLibraryRecord(F->getParent())) {
    if (Object.Holder)
      Result.Holder = P.partOf(Object.Holder, nameOf(F), F->getType());
  } else if (const NumberModel *Model = inputModel(F)) {
    // A lone number gets no cell: load() makes each read a new input.
    if (F->getType()->isArrayType()) {
      Result.Holder = P.makeCell(F->getType());
      Result.Holder->Operands.push_back(
          P.make(Op::Known, Result.Holder->Type, nullptr));
      describe(Result.Holder->Operands.back(), *Model);
    }
  } else if (!inSystemHeader(F) || inSystemHeader(P.CurrentUnit)) {
    Result.Holder = P.cellOf(F);
    enqueue(F);
  }
  return Result;
}

Operand Lowering::tupleElement(Cell *Tuple, size_t Index, QualType Type) {
  return {Tuple ? P.partOf(Tuple, std::to_string(Index), Type) : nullptr};
}

Operand Lowering::pointee(const Operand &Pointer) {
  if (Pointer.At == Known.self() || Pointer.IsAddress) {
    Operand Object = Pointer;
    Object.IsAddress = false;
    return Object;
  }
  Operand Result = {
      Pointer.Holder, Known.element(Pointer.At, 0, true), nullptr,
      isa_and_nonnull<VarDecl>(Pointer.Variable) ? Pointer.Variable : nullptr};
  Result.MayAlias = true;
  return Result;
}

Operand Lowering::subscript(const ArraySubscriptExpr *E) {
  // Indexing an array does not let its address escape.
  const Expr *Base = E->getBase()->IgnoreParenImpCasts();
  bool IsArray = exprType(Base)->isArrayType();
  Operand Array = lower(IsArray ? Base : E->getBase());
  const Value *Index = number(E->getIdx())->Origin;
  Operand Result = {Array.Holder};
  Result.Region = Array.nearestPlace();
  if (isa_and_nonnull<VarDecl>(Array.Variable))
    Result.Variable = Array.Variable;
  if (Index->Kind == Op::Known && Index->Given.isPoint() &&
      Index->Given.Lo >= 0 && Index->Given.Lo < MaxTrackedParts)
    Result.At = Known.element(Array.At, static_cast<int64_t>(Index->Given.Lo),
                              !IsArray);
  return Result;
}

Operand Lowering::temporary(QualType Type) {
  return {P.makeCell(Type), Known.temporary()};
}

Operand Lowering::initializerList(const InitListExpr *E) {
  QualType Type = exprType(E);
  if (E->getNumInits() == 1 &&
      (holdsNumber(Type) || Type->isPointerType() ||
       (Type->isVoidType() && !holdsNumber(exprType(E->getInit(0)))) ||
       (E->isSemanticForm() && E->isTransparent())))
    return lower(E->getInit(0));
  // A list that clang could not match with a parameter has no type.
  bool IsLoose = Type->isVoidType();
  Operand Object = temporary(IsLoose ? Context.LongLongTy : Type);
  ArrayRef<Expr *> Rest = const_cast<InitListExpr *>(E)->inits();
  auto Initialize = [&](const Operand &Part, QualType PartType) -> Value * {
    const Expr *Init = Rest.front();
    Rest = Rest.drop_front();
    if (!Init || isa<ImplicitValueInitExpr>(Init))
      return nullptr;
    return bind(Init, Part, PartType,
                {Part.Variable ? Step::Stored : Step::None, Part.Variable,
                 Init->getBeginLoc()});
  };

  if (const ArrayType *Array = Type->getAsArrayTypeUnsafe()) {
    bool IsData = Rest.size() > MaxTrackedParts;
    Object.Holder->Open |= IsData;
    for (int64_t Index = 0; !Rest.empty(); ++Index)
      if (IsData && Rest.front() &&
          isa<IntegerLiteral, FloatingLiteral, UnaryOperator>(
              Rest.front()->IgnoreImpCasts()))
        Rest = Rest.drop_front();
      else
        Initialize({Object.Holder,
                    IsData ? nullptr : Known.element(Object.At, Index, false)},
                   Array->getElementType());
  } else if (IsLoose) {
    Object.Holder->Open = true;
    while (!Rest.empty() && Rest.front() && holdsNumber(exprType(Rest.front())))
      Initialize({Object.Holder}, exprType(Rest.front()));
  } else if (!containedType(Type).isNull() && Rest.size() == 1) {
    return lower(Rest.front()); // std::array
  } else if (const RecordDecl *Record = Type->getAsRecordDecl()) {
    if (const auto *Class = dyn_cast<CXXRecordDecl>(Record))
      for (const CXXBaseSpecifier &Base : Class->bases())
        if (!Rest.empty())
          Initialize(containedType(Base.getType()).isNull()
                         ? Operand()
                         : containerIn(Class),
                     Base.getType());
    for (const FieldDecl *Field : Record->fields())
      if (!Rest.empty() && !Field->isUnnamedBitField() &&
          (!Record->isUnion() || Field == E->getInitializedFieldInUnion()))
        addLooseSize(Field,
                     Initialize(member(Object, Field), Field->getType()));
  }
  for (const Expr *Other : Rest)
    if (Other)
      lower(Other);
  return Object;
}

Value *Lowering::load(const Operand &From, NumberType Type, const Expr *E) {
  if (From.Variable && From.Variable->isInvalidDecl())
    Type = {};
  // A bit-field or an enumeration holds less than its type.
  const auto *Field = dyn_cast_or_null<FieldDecl>(From.Variable);
  const auto *Enumeration =
      E && Type.Bits ? exprType(E)->getAs<EnumType>() : nullptr;
  if (Field && Field->isBitField() && Type.Bits &&
      !Field->getBitWidth()->isValueDependent())
    Type.Bits = std::clamp<uint64_t>(
        Field->getBitWidth()->EvaluateKnownConstInt(Context).getZExtValue(), 1,
        Type.Bits);
  if (const EnumDecl *Values =
          Enumeration ? Enumeration->getDecl()->getDefinition() : nullptr;
      Values && !Values->enumerators().empty() && !Values->getNumNegativeBits())
    Type = {static_cast<uint8_t>(Values->getNumPositiveBits()), false, false};
  Value *Held = Known.get(From.At);
  if (!Held)
    Held = From.Holder;
  // Made without its source, so that the store does not become its child.
  Value *Read = Held && Held->Kind != Op::Undefined
                    ? P.make(Op::Copy, Type, nullptr, {Held})
                    : P.make(Op::Known, Type, nullptr);
  if (const NumberModel *Model = Held ? nullptr : inputModel(Field))
    describe(Read, *Model);
  if (Held && Held == From.Holder)
    Read->ReadFrom = From.At;
  Read->Source = E && hasType(E) ? E : nullptr;
  Read->Accessed = From.At;
  Read->Variable = From.Variable;
  return Read;
}

void Lowering::write(const Operand &To, Value *V) {
  if (To.Holder && V) {
    To.Holder->Operands.push_back(V);
    if (To.Holder->Index >= 0 && To.MayAlias)
      P.cellOf(To.Holder->Declaration, Cell::outputOf(To.Holder->Index))
          ->Operands.push_back(V);
  }
  if (V && V->Type.Floating && !To.At)
    return;
  if (To.MayAlias && (!V || !V->Type.Floating))
    Known.forgetShared();
  if (To.At)
    return Known.store(To.At, V);
  Known.set(To.Region, nullptr);
  if (const auto *Field = dyn_cast_or_null<FieldDecl>(To.Variable))
    Known.forgetField(Field);
  else if (To.Region)
    Known.forgetElements();
}

void Lowering::escape(const Operand &Object, bool Retained) {
  if (Object.Holder)
    Object.Holder->Open = true;
  if (Object.At == Known.self())
    return Known.forgetShared();
  // The address of *p lets no variable escape that had not already.
  Operand Changed = Object;
  Changed.MayAlias = false;
  write(Changed, nullptr);
  const Place *At = Object.nearestPlace();
  if (Retained && At && At->Root)
    Known.expose(At->Root);
}

void Lowering::openRecord(QualType Type) {
  const RecordDecl *Record = recordOf(innermostType(Type));
  Record = Record ? Record->getDefinition() : nullptr;
  if (!Record || inSystemHeader(Record) || !P.OpenRecords.insert(Record).second)
    return;
  for (const FieldDecl *Field : Record->fields())
    openRecord(Field->getType());
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Record))
    for (const CXXBaseSpecifier &Base : Class->bases())
      openRecord(Base.getType());
}

Value *Lowering::storeNumber(Value *V, const Expr *From, const Operand &To,
                             QualType Type, Step How) {
  NumberType Held = numberType(Type, Context);
  if (To.Variable && To.Variable->isInvalidDecl())
    Held = {};
  // A compound assignment, and a call in a template, convert without a cast.
  Value *Stored = P.make(Op::Copy, Held, From, {convert(V, Held, From)});
  Stored->Via = How;
  write(To, Stored);
  return Stored;
}

Value *Lowering::bind(const Expr *From, const Operand &To, QualType Type,
                      Step How) {
  if (const auto *List = dyn_cast<InitListExpr>(From);
      List && List->getNumInits() == 1 && holdsNumber(Type) &&
      exprType(List)->isVoidType())
    From = List->getInit(0);
  if (const auto *List = dyn_cast<ParenListExpr>(From);
      List && List->getNumExprs() == 1 && holdsNumber(Type))
    From = List->getExpr(0);
  if (holdsNumber(Type))
    return storeNumber(number(From), From, To, Type, How);
  SmallVector<const Expr *, 4> Arguments;
  if (const auto *List = dyn_cast<ParenListExpr>(From))
    llvm::append_range(Arguments, const_cast<ParenListExpr *>(List)->exprs());
  // In a template, clang has not yet made a dim3 of a number or a braced list.
  if (nameOf(recordOf(Type)) == "dim3" && !recordOf(exprType(From))) {
    if (const auto *Braces = dyn_cast<InitListExpr>(From))
      Arguments.assign(Braces->getInits(),
                       Braces->getInits() + Braces->getNumInits());
    else if (Arguments.empty() && holdsNumber(exprType(From)))
      Arguments.push_back(From);
  }
  Operand Source =
      Arguments.empty() || !llvm::all_of(Arguments, hasType)
          ? argument(From, Type, true)
          : call(CallShape::dependentConstruction(From, Type, Arguments));
  if (signatureOf(Type))
    Source.Holder = callable(From, Source);
  if (Type->isRecordType() || !To.MayAlias)
    write(To, nullptr);
  else
    Known.store(To.At, nullptr);
  transfer(Source, To, Type, How);
  return nullptr;
}

void Lowering::connect(Value *From, Cell *To, Step How) {
  if (How.Does != Step::None || How.Crosses != Crossing::Local) {
    From = P.make(Op::Copy, From->Type, nullptr, {From});
    From->Via = How;
  }
  To->Operands.push_back(From);
}

/// The hand-over by which a write through a pointer reaches the original.
static Step backwards(Step How) {
  if (How.Crosses == Crossing::Into)
    return {Step::Received, How.Target, How.Where, Crossing::OutOf, How.Call};
  return {Step::None, nullptr, How.Where,
          How.Crosses == Crossing::OutOf ? Crossing::Into : Crossing::Local,
          How.Call};
}

void Lowering::transfer(const Operand &From, const Operand &To, QualType Type,
                        Step How) {
  if (Type.isNull())
    return;
  QualType Inner = innermostType(Type), Object = Type.getNonReferenceType();
  const RecordDecl *Record = recordOf(Inner);
  bool ByValue = Type->isRecordType() && Record == recordOf(Type);
  if (ByValue && !isPlainLibraryRecord(Record) && From.At && To.At)
    for (const FieldDecl *Field : Record->fields()) {
      if (Field->getFieldIndex() == MaxTrackedParts)
        break;
      if (isNumber(Field->getType()))
        if (Value *V = Known.get(Known.field(From.At, Field)))
          Known.set(Known.field(To.At, Field), V);
    }
  if (Type->isConstantArrayType() && From.At && To.At)
    for (int64_t Index = 0; Index < MaxTrackedParts; ++Index) {
      Value *V = Known.get(Known.element(From.At, Index, false));
      if (!V)
        break;
      Known.set(Known.element(To.At, Index, false), V);
    }
  if (!To.Holder)
    return;
  if (!From.Holder) {
    To.Holder->Open = true;
    return;
  }

  Inputs.noteCopy(From.Holder, To.Holder);

  // A table of pointers shares its cell with the buffers that it points to,
  // but its own size says nothing of theirs.
  bool IsNewTable = !From.Holder->Declaration && Type->isPointerType() &&
                    Type->getPointeeType()->isPointerType();
  if (!IsNewTable &&
      (Object->isPointerType() || !containedType(Object).isNull() ||
       Object->isArrayType())) {
    P.Aliases.push_back({From.Holder, To.Holder, How.Crosses});
    if (allowsWrites(Type) && !Type->getPointeeType().isNull() &&
        Type->getPointeeType() != Inner)
      P.Aliases.push_back({To.Holder, From.Holder, backwards(How).Crosses});
  }
  if (const FunctionProtoType *Signature = signatureOf(Type)) {
    for (int Index = 0; Index < static_cast<int>(Signature->getNumParams());
         ++Index)
      if (holdsNumber(Signature->getParamType(Index)))
        connect(callbackPart(To.Holder, Index),
                callbackPart(From.Holder, Index));
    if (holdsNumber(Signature->getReturnType()))
      connect(callbackPart(From.Holder, Cell::Result),
              callbackPart(To.Holder, Cell::Result));
  } else if (auto Elements = tupleElements(Inner); !Elements.empty()) {
    for (auto [Index, Part] : llvm::enumerate(Elements))
      transfer(tupleElement(From.Holder, Index, Part),
               tupleElement(To.Holder, Index, Part), Part, How);
  } else if (isPlainLibraryRecord(Record)) {
    for (const FieldDecl *Field : Record->getDefinition()->fields()) {
      QualType Part = Field->getType();
      Operand Source = member(ByValue ? From : Operand{From.Holder}, Field);
      Operand Target = member(ByValue ? To : Operand{To.Holder}, Field);
      if (ByValue && isNumber(Part))
        storeNumber(load(Source, Target.Holder->Type, nullptr), nullptr, Target,
                    Part, How);
      else
        transfer(Source, Target,
                 allowsWrites(Type) ? Context.getLValueReferenceType(Part)
                                    : Part,
                 How);
    }
  } else if (Inner->isIntegerType() && !Inner->isAnyCharacterType()) {
    connect(From.Holder, To.Holder, How);
    if (allowsWrites(Type)) {
      connect(To.Holder, From.Holder, backwards(How));
      Inputs.noteCopy(To.Holder, From.Holder);
    }
  } else {
    To.Holder->Open = true;
  }
}

} // namespace alloclint
