#include "extract/lower/LibraryCalls.h"
#include "extract/library/Tensors.h"
#include "extract/lower/Effects.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace alloclint {

Value *LibraryCalls::numericFunction(const CallShape &Call,
                                     ArrayRef<Operand> Arguments) {
  SmallVector<Value *, 3> Numbers;
  for (const Operand &Argument : Arguments)
    Numbers.push_back(Argument.Number);
  if (Call.Self || Numbers.empty() || llvm::is_contained(Numbers, nullptr))
    return nullptr;
  const Expr *E = Call.Whole;
  NumberType Type = typeOf(E);
  if (llvm::any_of(Numbers, [](const Value *V) { return !V->Type.Bits; }))
    Type = {};
  auto Apply = [&](Op Kind, size_t Count) {
    return Numbers.size() == Count ? P.make(Kind, Type, E, Numbers) : nullptr;
  };
  switch (Call.role()) {
  case Role::Min:
    return Apply(Op::Min, 2);
  case Role::Max:
    return Apply(Op::Max, 2);
  case Role::Pow:
    return Apply(Op::Pow, 2);
  case Role::Round:
    return Apply(Op::Round, 1);
  case Role::Abs:
    return Apply(Op::Abs, 1);
  case Role::Sqrt:
    return Apply(Op::Sqrt, 1);
  case Role::Clamp:
    if (Numbers.size() != 3)
      return nullptr;
    return P.make(
        Op::Min, Type, E,
        {P.make(Op::Max, Type, E, {Numbers[0], Numbers[1]}), Numbers[2]});
  case Role::CeilDiv:
    if (Numbers.size() != 2)
      return nullptr;
    return P.make(
        Op::Round, Type, E,
        {P.make(Op::Div, numberType(Context.DoubleTy, Context), E, Numbers)});
  case Role::Multiply24: {
    Value *Product = Apply(Op::Mul, 2);
    if (Product)
      Product->Is24 = true;
    return Product;
  }
  case Role::Shuffle: {
    if (Numbers.size() < 2)
      return nullptr;
    // It has the argument's range, but is another thread's number.
    Value *Other =
        P.make(Op::Copy, Type, E, {Numbers[Call.Name.ends_with("_sync")]});
    Other->Origin = Other;
    return Other;
  }
  case Role::Pass:
    // In a template, std::move is not yet resolved.
    return Numbers.size() == 1 && holdsNumber(exprType(E)) ? Numbers[0]
                                                           : nullptr;
  default:
    return nullptr;
  }
}

Value *LibraryCalls::atomic(const CallShape &Call,
                            ArrayRef<Operand> Arguments) {
  const Role Does = Call.role();
  const NumberType Type = typeOf(Call.Whole);
  if (!llvm::is_contained(
          {Role::AtomicAdd, Role::AtomicSubtract, Role::AtomicStore}, Does) ||
      !Type.isInteger() || Arguments.size() < 2 || !Arguments.back().Number)
    return nullptr;
  // Any number of other threads store there too.
  Cell *Target = Arguments[0].Holder ? Arguments[0].Holder
                                     : P.makeCell(exprType(Call.Arguments[0]));
  Target->Open = true;
  Value *Old = Memory.load({Target}, Type, Call.Whole),
        *New = Arguments.back().Number;
  if (Does != Role::AtomicStore) {
    New = P.make(Does == Role::AtomicAdd ? Op::Add : Op::Sub, Type, nullptr,
                 {Old, New});
    New->Source = Call.Whole;
    New->IsStep = Old->IsStep = true;
  }
  Memory.connect(New, Target);
  return Old;
}

/// dim3(x, y), make_cudaExtent(w, h, d) and the like.
Operand LibraryCalls::structure(const CallShape &Call,
                                ArrayRef<Operand> Arguments) {
  QualType Type = Call.Constructs ? Call.SelfType : exprType(Call.Whole);
  Operand Object = Memory.temporary(Type);
  const auto Fields = recordOf(Type)->getDefinition()->fields();
  const bool IsDim3 = nameOf(recordOf(Type)) == "dim3";
  // The arguments of `vec4(xyz, w)` and `vec3(n)` are not one for each field.
  if (!IsDim3 && !Arguments.empty() &&
      Arguments.size() < llvm::range_size(Fields)) {
    Object.Holder->Open = true;
    return Object;
  }
  for (auto [Outer, Argument, Written] :
       llvm::zip(Fields, Arguments, Call.Arguments)) {
    const FieldDecl *Field = Outer;
    Operand Member = Memory.member(Object, Field);
    // GLM gives a field several names: `union { T x, r, s; };`.
    if (const RecordDecl *Names = recordOf(Field->getType());
        Field->isAnonymousStructOrUnion() && !Names->field_empty()) {
      Field = *Names->field_begin();
      Member = Memory.member(Member, Field);
    }
    if (Argument.Number)
      Recorder.addLooseSize(Field,
                            Memory.storeNumber(Argument.Number, Written, Member,
                                               Field->getType(), {}));
    else if (Arguments.size() > 1)
      Memory.transfer(Argument, Member, Field->getType(), {});
    else
      Object.Holder->Open = true;
  }
  // In a template, clang has not yet added dim3's default arguments.
  if (IsDim3 && !Object.Holder->Open)
    for (const FieldDecl *Field : Fields)
      if (Field->getFieldIndex() >= Arguments.size())
        Memory.write(Memory.member(Object, Field),
                     P.constant(1, numberType(Field->getType(), Context)));
  return Object;
}

/// A tuple or a container, as its constructor or a make_ function fills it.
Operand LibraryCalls::container(const CallShape &Call,
                                ArrayRef<Operand> Arguments) {
  QualType Type = Call.Constructs ? Call.SelfType : exprType(Call.Whole);
  auto Elements = tupleElements(Type);
  // Made from a list, a range or a pointer, it holds what that holds.
  if (Arguments[0].Holder && Elements.size() != Arguments.size() &&
      (isNumber(innermostType(exprType(Call.Arguments[0]))) ||
       !isNumber(innermostType(Type)) ||
       exprType(Call.Arguments[0])->isVoidType()))
    return {Arguments[0].Holder};
  Operand Result = {P.makeCell(Type)};
  Result.Holder->Open = true;
  for (auto [Index, Argument] : llvm::enumerate(Arguments)) {
    bool IsCount = Index == 0 && Call.Model && Call.Model->Sizes &&
                   Call.Model->Sizes->For != Purpose::LibraryCount;
    QualType Held =
        Index < Elements.size() ? Elements[Index] : containedType(Type);
    if (Argument.Number && !IsCount && holdsNumber(Held))
      Memory.storeNumber(Argument.Number, Call.Arguments[Index],
                         Elements.empty()
                             ? Result
                             : Memory.tupleElement(Result.Holder, Index, Held),
                         Held, {});
  }
  return Result;
}

Operand LibraryCalls::libraryMember(const CallShape &Call, const Operand &Self,
                                    ArrayRef<Operand> Arguments) {
  const Expr *E = Call.Whole;
  if (Value *Answer = tensorMember(Call, Self.At, P, Known))
    return Operand::of(Answer);
  if (Call.Model && Call.Model->Result && Arguments.empty() &&
      Call.Model->Result->Means == Meaning::Length) {
    Value *Length = Memory.load({nullptr, Known.length(Self.At)}, typeOf(E), E);
    if (Value *Fixed = constantOrUnknown(E); Fixed->Given.isPoint())
      return Operand::of(Fixed);
    if (isKind(Call.SelfType, ClassKind::Array))
      Length->Given.Hi = sizeInBytes(Call.SelfType, Context);
    Length->Means = Meaning::Length;
    Length->Enters = Call.Model->Result->From;
    return Operand::of(Length);
  }
  QualType Held = containedType(Call.SelfType);
  if (Held.isNull())
    Held = containedType(containerBase(recordOf(Call.SelfType)));
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.Callee);
  const bool MayChange = Self.Holder && (!Method || !Method->isConst());
  if (Held.isNull()) {
    // Such as `sides *= 2`.
    if (MayChange && isPlainLibraryRecord(recordOf(Call.SelfType)) &&
        !isa_and_nonnull<CXXConversionDecl>(Method))
      Self.Holder->Open = true;
    return {};
  }
  if ((Call.role() == Role::Append || Call.role() == Role::Emplace) &&
      Arguments.size() == 1) {
    Step Stored = {Step::Stored, Self.Variable, Call.NameLocation};
    if (Arguments[0].Number)
      Memory.storeNumber(Arguments[0].Number, Call.Arguments[0], {Self.Holder},
                         Held, Stored);
    else
      Memory.transfer(Arguments[0], {Self.Holder}, Held, Stored);
    return {};
  }
  // Operators and accessors lead to the elements, which share one cell.
  if (Call.Name.empty() || Call.role() == Role::Access) {
    Operand Element = {Self.Holder};
    if (isa_and_nonnull<VarDecl>(Self.Variable))
      Element.Variable = Self.Variable;
    return Element;
  }
  if (MayChange)
    Self.Holder->Open = true;
  return {};
}

/// Feeds a function object from the sequences and numbers beside it. Returns
/// the number that a fold gives, or that an iterator being built yields.
Value *LibraryCalls::algorithm(const CallShape &Call,
                               ArrayRef<Operand> Arguments) {
  const Expr *E = Call.Whole;
  SmallVector<Cell *, 2> Sequences;
  SmallVector<Value *, 2> Numbers;
  Value *Element = nullptr;
  QualType Multiplies;
  bool HasCallback = false;
  for (auto [Index, Argument] : llvm::enumerate(Arguments)) {
    const Expr *Written = Call.Arguments[Index];
    QualType Type = exprType(Written);
    if (Argument.Number) {
      Numbers.push_back(Argument.Number);
    } else if (isKind(Type, ClassKind::Multiplies)) {
      Multiplies = typeArgument(Type);
    } else if (innermostType(Type)->isIntegerType()) {
      if (Argument.Holder)
        Sequences.push_back(Argument.Holder);
      if (!Element)
        Element =
            Memory.load({Argument.Holder},
                        numberType(innermostType(Type), Context), nullptr);
    } else if (Cell *Callback = recordOf(Type) || signatureOf(Type)
                                    ? Functions.callable(Written, Argument)
                                    : nullptr) {
      bool Invokes = Index <= 1 && !Element && Call.role() != Role::ParallelFor;
      for (int Parameter = 0; Parameter < 2 && !Invokes; ++Parameter) {
        Cell *Part = Memory.callbackPart(Callback, Parameter);
        llvm::append_range(Part->Operands, Numbers);
        if (Element)
          Memory.connect(Element, Part);
      }
      // std::invoke, std::thread and std::async pass on what follows.
      for (auto [Offset, Later] :
           llvm::enumerate(Arguments.drop_front(Index + 1)))
        if (Invokes && Later.Number)
          Memory.connect(Later.Number, Memory.callbackPart(
                                           Callback, static_cast<int>(Offset)));
        else if (Invokes && Later.Holder && Later.Holder->Type.isInteger())
          Memory.connect(Later.Holder, Memory.callbackPart(
                                           Callback, static_cast<int>(Offset)));
      const auto *F = dyn_cast_or_null<FunctionDecl>(Callback->Declaration);
      Element = Memory.load(
          {Memory.callbackPart(Callback, Cell::Result)},
          F ? numberType(F->getReturnType(), Context) : NumberType(), nullptr);
      HasCallback = true;
      if (Call.role() == Role::Invoke)
        return P.make(Op::Copy, typeOf(E), E, {Element});
    }
  }

  if ((Call.role() == Role::Transform || Call.role() == Role::Scan) &&
      Element && !Sequences.empty() && (HasCallback || Sequences.size() > 1))
    Memory.connect(Element, Sequences.back());
  if (Call.builds())
    return Element;
  if (Call.role() != Role::Fold || !Element || !holdsNumber(exprType(E)))
    return nullptr;
  bool NarrowStep = !Multiplies.isNull() && isNarrow(Multiplies, Context);
  Numbers.insert(Numbers.begin(), Element);
  Value *Folded = P.make(
      Multiplies.isNull() ? Op::FoldSum : Op::FoldProduct,
      NarrowStep ? numberType(Multiplies, Context) : typeOf(E), E, Numbers);
  return convert(Folded, typeOf(E), E);
}

/// Whether a T is a function, a lambda or another object with an operator().
static bool isCallable(QualType T) {
  const auto *Class = dyn_cast_or_null<CXXRecordDecl>(recordOf(T));
  return signatureOf(T) ||
         (Class && Class->hasDefinition() &&
          !Class->getDefinition()
               ->lookup(
                   Class->getASTContext().DeclarationNames.getCXXOperatorName(
                       OO_Call))
               .empty());
}

Operand LibraryCalls::libraryCall(const CallShape &Call, const Operand &Self,
                                  ArrayRef<Operand> Arguments) {
  const Expr *E = Call.Whole;
  QualType Type = Call.Constructs ? Call.SelfType : exprType(E);
  if (Call.Constructs && holdsNumber(Type) && Arguments.size() == 1 &&
      Arguments[0].Number)
    return Operand::of(P.make(Op::Convert, numberType(Type, Context), E,
                              {Arguments[0].Number}));
  if (Value *Old = atomic(Call, Arguments))
    return Operand::of(Old);
  if (Value *Result = numericFunction(Call, Arguments))
    return Operand::of(Result);
  if (Call.builds() && isPlainLibraryRecord(recordOf(Type)))
    return structure(Call, Arguments);
  if (Call.Constructs && signatureOf(Type) && !Arguments.empty())
    return {Functions.callable(Call.Arguments[0], Arguments[0])};

  if (Call.Constructs)
    if (QualType Base = containerBase(recordOf(Type));
        !Base.isNull() && !Arguments.empty()) {
      // The class has inherited its container's constructors.
      CallShape OfBase = Call;
      OfBase.SelfType = Base;
      Memory.transfer(container(OfBase, Arguments),
                      Memory.containerIn(recordOf(Type)), Base, {});
      return Memory.temporary(Type);
    }
  if (Call.builds() && isKind(Type, ClassKind::View) &&
      isNumber(containedType(Type)) &&
      llvm::any_of(Call.Arguments, [&](const Expr *Argument) {
        return isCallable(exprType(Argument));
      })) {
    Cell *Yielded = P.makeCell(Type);
    Yielded->Open = true;
    if (Value *Element = algorithm(Call, Arguments))
      Memory.connect(Element, Yielded);
    return {Yielded};
  }

  Role Does = Call.role();
  if (Arguments.size() == 1 && Arguments[0].Holder && !Call.Self) {
    const auto *Chosen =
        Call.Callee ? Call.Callee->getTemplateSpecializationArgs() : nullptr;
    if (Does == Role::Get && Chosen && Chosen->size() &&
        Chosen->get(0).getKind() == TemplateArgument::Integral &&
        !tupleElements(exprType(Call.Arguments[0])).empty())
      return Memory.tupleElement(Arguments[0].Holder,
                                 Chosen->get(0).getAsIntegral().getZExtValue(),
                                 Type);
    // `min({a, b, c})`, and `get` from an array or a variant.
    if (Does == Role::Min || Does == Role::Max ||
        (Does == Role::Get &&
         !containedType(exprType(Call.Arguments[0])).isNull()))
      return {Arguments[0].Holder};
  }
  if (Does == Role::Swap && Arguments.size() == 2)
    Memory.transfer(Arguments[0], Arguments[1], Call.parameterType(0), {});

  // An operator that gives an iterator, such as `first + n`, passes too.
  bool Passes =
      Does == Role::Pass || (Call.Name.empty() && !Call.Library.empty() &&
                             !containedType(Type).isNull());
  if (!Call.Self && Passes && !Arguments.empty())
    return {Arguments[0].Holder};
  for (auto [Index, Argument] : llvm::enumerate(Arguments))
    if (QualType Taken = Call.parameterType(Index);
        !Argument.Number && !Taken.isNull() && allowsWrites(Taken)) {
      if (!ignoresContents(Call))
        Memory.openRecord(Taken);
      if (Argument.Holder)
        Argument.Holder->Open = true;
    }

  Operand Result;
  if (Call.Self)
    Result = libraryMember(Call, Self, Arguments);
  else if (!Call.Library.empty() && !Call.builds())
    Result.Number = algorithm(Call, Arguments);
  else if (!Call.Library.empty())
    algorithm(Call, Arguments); // std::thread's constructor
  if (Result.Holder || Result.Number || Type.isNull() || Type->isVoidType())
    return Result;
  if (holdsNumber(Type) && !Call.Constructs) {
    Value *V = Call.Callee && Call.Callee->isConstexpr() ? constantOrUnknown(E)
                                                         : unknown(E);
    if (Call.Name.empty() && !Call.Model)
      V->Means = Meaning::Length; // The distance of two iterators.
    if (Call.Model && Call.Model->Result && !V->Given.isPoint())
      describe(V, *Call.Model->Result);
    return Operand::of(V);
  }
  if (Call.builds() && !Arguments.empty() &&
      (!containedType(Type).isNull() || !tupleElements(Type).empty()))
    return container(Call, Arguments);
  Result.Holder = P.makeCell(Type);
  Result.Holder->Open = true;
  return Result;
}

void LibraryCalls::copyObject(const CallShape &Call, const TypedCopy &Copy,
                              const Operand &To, const Operand &From) {
  Step Stored = {Step::Stored, To.Variable, Call.NameLocation};
  if (!Copy.KeepsType) {
    Memory.escape(To, false);
    Memory.openRecord(Copy.Type);
    Memory.noteRawBytes(Copy.Type);
    Memory.noteRawBytes(Copy.SourceType);
    return;
  }
  bool IsOneNumber = isNumber(Copy.Type) &&
                     addressOperand(Call.Arguments[1]->IgnoreParenCasts()) &&
                     !isa<ArraySubscriptExpr>(
                         addressOperand(Call.Arguments[1]->IgnoreParenCasts()));
  if (IsOneNumber) {
    Memory.storeNumber(
        Memory.load(From, numberType(Copy.Type, Context), nullptr), nullptr,
        {To.Holder}, Copy.Type, Stored);
  } else {
    // The count may cover several objects, so nothing is known of any one.
    Memory.transfer({From.Holder}, {To.Holder}, Copy.Type, Stored);
  }
  Operand Overwritten = To;
  Overwritten.MayAlias = false;
  Memory.write(Overwritten, nullptr);
}

} // namespace alloclint
