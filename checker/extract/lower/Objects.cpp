#include "extract/lower/Objects.h"
#include "extract/library/ModelOf.h"

using namespace clang;

namespace alloclint {

Operand Objects::variable(const VarDecl *V) {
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
  if (!F)
    return nullptr;
  // A pointer to sides, such as DLTensor's `shape`, is like an array of them.
  if (const QualType Target = F->getType()->getPointeeType();
      F->getType()->isPointerType() && isNumber(Target) &&
      !Target->isAnyCharacterType())
    return numberModel(F);
  if (!isNumber(QualType(F->getType()->getBaseElementTypeUnsafe(), 0)))
    return nullptr;
  if (const NumberModel *Model = numberModel(F))
    return Model;
  return isDocumentValue(F->getParent()) ? &FromFile : nullptr;
}

Operand Objects::containerIn(const RecordDecl *Class) {
  Cell *&Elements = ContainerBases[Class->getDefinition()];
  if (!Elements) {
    Elements = P.makeCell(containerBase(Class));
    Elements->Open = Elements->Shared = true;
  }
  return {Elements};
}

/// The `x` of a library's `union { T x, r, s; };`, or else F itself.
static const FieldDecl *firstNameOf(const FieldDecl *F) {
  const RecordDecl *Names = F->getParent();
  if (!Names->isUnion() || !isNumber(F->getType()) ||
      !isPlainLibraryRecord(Names))
    return F;
  const FieldDecl *First = *Names->field_begin();
  return First->getType() == F->getType() ? First : F;
}

Operand Objects::member(const Operand &Object, const FieldDecl *F) {
  F = firstNameOf(F);
  Operand Result = {nullptr, Known.field(Object.At, F), nullptr, F,
                    Object.Region};
  if (F->getType().isVolatileQualified())
    Result.At = nullptr;
  if (isPlainLibraryRecord(F->getParent())) {
    if (Object.Holder)
      Result.Holder = P.partOf(Object.Holder, nameOf(F), F->getType());
  } else if (const NumberModel *Model = inputModel(F)) {
    // A lone number gets no cell: load() makes each read a new input.
    if (!isNumber(F->getType())) {
      Result.Holder = P.makeCell(F->getType());
      Result.Holder->Operands.push_back(
          P.make(Op::Known, Result.Holder->Type, nullptr));
      describe(Result.Holder->Operands.back(), *Model);
    }
  } else if (!inSystemHeader(F) || inSystemHeader(P.CurrentDefinition)) {
    Result.Holder = P.cellOf(F);
    Work.enqueue(F);
  }
  return Result;
}

Operand Objects::tupleElement(Cell *Tuple, size_t Index, QualType Type) {
  return {Tuple ? P.partOf(Tuple, std::to_string(Index), Type) : nullptr};
}

Operand Objects::pointee(const Operand &Pointer) {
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

Operand Objects::temporary(QualType Type) {
  return {P.makeCell(Type), Known.temporary()};
}

Value *Objects::load(const Operand &From, NumberType Type, const Expr *E) {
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
  // `enum Side : int` can hold any int, and so can any enumeration of C.
  if (const EnumDecl *Values =
          Enumeration ? Enumeration->getDecl()->getDefinition() : nullptr;
      Values && !Values->isFixed() && Context.getLangOpts().CPlusPlus &&
      !Values->enumerators().empty() && !Values->getNumNegativeBits())
    Type = {static_cast<uint8_t>(Values->getNumPositiveBits()), false, false};
  Value *Held = Known.get(From.At);
  if (!Held)
    Held = From.Holder;
  // The source is set afterwards. Otherwise make() would take the read for the
  // Parent of the earlier store, as if they were one expression.
  Value *Read = Held && Held->Kind != Op::Undefined
                    ? P.make(Op::Copy, Type, nullptr, {Held})
                    : P.make(Op::Known, Type, nullptr);
  if (const NumberModel *Model = Held ? nullptr : inputModel(Field))
    describe(Read, *Model);
  if (Held && Held == From.Holder && From.At) {
    Read->ReadFrom = From.At;
    Known.noteRead(Read);
  }
  Read->Source = E && hasType(E) ? E : nullptr;
  Read->Accessed = From.At;
  Read->Variable = From.Variable;
  return Read;
}

void Objects::write(const Operand &To, Value *V) {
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
  else if (V &&
           (To.At ? To.At->IsAlias : !isa_and_nonnull<FieldDecl>(To.Variable)))
    Known.forgetAddressed();
  if (To.At)
    return Known.store(To.At, V);
  Known.set(To.Region, nullptr);
  if (const auto *Field = dyn_cast_or_null<FieldDecl>(To.Variable))
    Known.forgetField(Field);
  else if (To.Region)
    Known.forgetElements();
}

void Objects::escape(const Operand &Object, bool Retained) {
  if (Object.Holder)
    Object.Holder->Open = true;
  if (Object.At == Known.self())
    return Known.forgetShared();
  // `&*p` and `&p->n` hand out no address that p did not hold already, so facts
  // about other variables stand.
  Operand Changed = Object;
  Changed.MayAlias = false;
  write(Changed, nullptr);
  const Place *At = Object.nearestPlace();
  if (Retained && At && At->Root)
    Known.expose(At->Root);
  if (Retained && Object.Holder && Object.Holder->Type.isInteger())
    Known.address(At);
}

void Objects::openRecord(QualType Type, const FunctionDecl *Writer) {
  const RecordDecl *Record = recordOf(innermostType(Type));
  Record = Record ? Record->getDefinition() : nullptr;
  if (!Record || inSystemHeader(Record) ||
      !P.OpenRecords[Record].insert(Writer))
    return;
  for (const FieldDecl *Field : Record->fields())
    openRecord(Field->getType(), Writer);
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Record))
    for (const CXXBaseSpecifier &Base : Class->bases())
      openRecord(Base.getType(), Writer);
}

Value *Objects::storeNumber(Value *V, const Expr *From, const Operand &To,
                            QualType Type, Step How) {
  NumberType Held = numberType(Type, Context);
  if (To.Variable && To.Variable->isInvalidDecl())
    Held = {};
  // A compound assignment, and a call in a template, convert without a cast.
  Value *Stored = P.make(Op::Copy, Held, From, {convert(V, Held, From)});
  Stored->Via = How;
  Stored->IsMemory = To.Holder ? To.Holder->IsMemory : How.Does == Step::Stored;
  write(To, Stored);
  return Stored;
}

void Objects::connect(Value *From, Cell *To, Step How) {
  if (How.Does != Step::None || How.Crosses != Crossing::Local) {
    From = P.make(Op::Copy, From->Type, nullptr, {From});
    From->Via = How;
  }
  To->Operands.push_back(From);
}

/// How is the step by which a pointer was copied, as in `get(&n)`. This is the
/// step back, by which a store through the copy reaches n.
static Step backwards(Step How) {
  if (How.Crosses == Crossing::Into)
    return {Step::Received, How.Target, How.Where, Crossing::OutOf, How.Call};
  return {Step::None, nullptr, How.Where,
          How.Crosses == Crossing::OutOf ? Crossing::Into : Crossing::Local,
          How.Call};
}

void Objects::transfer(const Operand &From, const Operand &To, QualType Type,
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

  // After `float **rows = new float *[n]`, `rows` and `rows[i]` share a cell,
  // but n is not the size of the buffers in `rows[i]`.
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

Cell *Objects::callbackPart(Cell *Callback, int Index) {
  Cell *Part = P.partOf(Callback, "(" + std::to_string(Index), {});
  Part->Shared = true;
  Part->IsArgument = Index >= 0;
  Part->Open = !Part->IsArgument;
  return Part;
}

void Objects::noteRawBytes(QualType Type) {
  const RecordDecl *Record =
      Type.isNull() ? nullptr
                    : recordOf(QualType(Type->getBaseElementTypeUnsafe(), 0));
  Record = Record ? Record->getDefinition() : nullptr;
  if (!Record || !P.RawRecords.insert(Record).second)
    return;
  for (const FieldDecl *Field : Record->fields())
    if (!Field->getType()->isReferenceType())
      noteRawBytes(Field->getType());
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Record))
    for (const CXXBaseSpecifier &Base : Class->bases())
      noteRawBytes(Base.getType());
}

void Objects::noteReinterpreted(QualType One, QualType Other) {
  if (One.isNull() || Other.isNull() || One->isDependentType() ||
      Other->isDependentType())
    return;
  One = Context.getBaseElementType(One);
  Other = Context.getBaseElementType(Other);
  const CXXRecordDecl *A = One->getAsCXXRecordDecl();
  const CXXRecordDecl *B = Other->getAsCXXRecordDecl();
  if (Context.hasSameUnqualifiedType(One, Other) ||
      (A && B && A->hasDefinition() && B->hasDefinition() &&
       (A->isDerivedFrom(B) || B->isDerivedFrom(A))))
    return;
  noteRawBytes(One);
  noteRawBytes(Other);
}

} // namespace alloclint
