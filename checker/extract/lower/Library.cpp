#include "extract/lower/Lowering.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace alloclint {

Value *Lowering::numericFunction(const CallShape &Call,
                                 ArrayRef<Operand> Arguments) {
  SmallVector<Value *, 3> Numbers;
  for (const Operand &Argument : Arguments)
    Numbers.push_back(Argument.Number);
  if (Call.IsGlobal && Call.Name == "drand48")
    return known(Call.Whole, {0, 1});
  if (Call.Self || Numbers.empty() || llvm::is_contained(Numbers, nullptr))
    return nullptr;
  const Expr *E = Call.Whole;
  NumberType Type = typeOf(E);
  if (llvm::any_of(Numbers, [](const Value *V) { return !V->Type.Bits; }))
    Type = {};
  if (Call.isMinOrMax())
    return P.make(Call.Name.contains("min") ? Op::Min : Op::Max, Type, E,
                  Numbers);

  StringRef Name = Call.Name;
  if (Name == "clamp" && Numbers.size() == 3)
    return P.make(
        Op::Min, Type, E,
        {P.make(Op::Max, Type, E, {Numbers[0], Numbers[1]}), Numbers[2]});
  if (Name == "ceil_div" && Numbers.size() == 2)
    return P.make(Op::Round, Type, E, {P.make(Op::Div, Type, E, Numbers)});
  Name.consume_back("f");
  if (Name == "pow" && Numbers.size() == 2)
    return P.make(Op::Pow, Type, E, Numbers);
  if (llvm::is_contained({"log", "log2", "log10", "__builtin_clz", "__clz",
                          "__builtin_ctz", "__builtin_popcount"},
                         Name))
    return known(E, {0, 64});
  auto Kind = llvm::StringSwitch<std::optional<Op>>(Name)
                  .EndsWith("round", Op::Round)
                  .EndsWith("rint", Op::Round)
                  .Case("ceil", Op::Round)
                  .Case("floor", Op::Round)
                  .Case("trunc", Op::Round)
                  .EndsWith("abs", Op::Abs)
                  .Case("sqrt", Op::Sqrt)
                  .Case("cbrt", Op::Sqrt)
                  .Default(std::nullopt);
  if (Kind && Numbers.size() == 1)
    return P.make(*Kind, Type, E, Numbers);
  // In a template, the call is not yet resolved.
  if (Call.Library == "std" && Numbers.size() == 1 &&
      (Name == "move" || Name == "forward"))
    return Numbers[0];
  return nullptr;
}

/// dim3(x, y), make_cudaExtent(w, h, d) and the like.
Operand Lowering::structure(const CallShape &Call,
                            ArrayRef<Operand> Arguments) {
  QualType Type = Call.Constructs ? Call.SelfType : exprType(Call.Whole);
  Operand Object = temporary(Type);
  for (auto [Field, Argument, Written] :
       llvm::zip(recordOf(Type)->getDefinition()->fields(), Arguments,
                 Call.Arguments))
    if (Argument.Number)
      addLooseSize(Field,
                   storeNumber(Argument.Number, Written, member(Object, Field),
                               Field->getType(), {}));
    else if (Arguments.size() > 1)
      transfer(Argument, member(Object, Field), Field->getType(), {});
    else
      Object.Holder->Open = true;
  // In a template, clang has not yet added dim3's default arguments.
  if (nameOf(recordOf(Type)) == "dim3" && !Object.Holder->Open)
    for (const FieldDecl *Field : recordOf(Type)->getDefinition()->fields())
      if (Field->getFieldIndex() >= Arguments.size())
        write(member(Object, Field),
              P.constant(1, numberType(Field->getType(), Context)));
  return Object;
}

/// A tuple or a container, as its constructor or a make_ function fills it.
Operand Lowering::container(const CallShape &Call,
                            ArrayRef<Operand> Arguments) {
  QualType Type = Call.Constructs ? Call.SelfType : exprType(Call.Whole);
  auto Elements = tupleElements(Type);
  // Made from a list, a range or a pointer, it holds what that holds.
  if (Arguments[0].Holder && Elements.size() != Arguments.size())
    return {Arguments[0].Holder};
  Operand Result = {P.makeCell(Type)};
  Result.Holder->Open = true;
  for (auto [Index, Argument] : llvm::enumerate(Arguments)) {
    bool IsCount = Index == 0 && nameOf(recordOf(Type)).contains("vector");
    QualType Held =
        Index < Elements.size() ? Elements[Index] : containedType(Type);
    if (Argument.Number && !IsCount && holdsNumber(Held))
      storeNumber(Argument.Number, Call.Arguments[Index],
                  Elements.empty() ? Result
                                   : tupleElement(Result.Holder, Index, Held),
                  Held, {});
  }
  return Result;
}

Operand Lowering::libraryMember(const CallShape &Call, const Operand &Self,
                                ArrayRef<Operand> Arguments) {
  const Expr *E = Call.Whole;
  StringRef Name = Call.Name;
  if (Name == "size" || Name == "length") {
    Value *Length = load({nullptr, Known.length(Self.At)}, typeOf(E), E);
    if (Value *Fixed = constantOrUnknown(E); Fixed->Given.isPoint())
      return Operand::of(Fixed);
    if (nameOf(recordOf(Call.SelfType)) == "array")
      Length->Given.Hi = sizeInBytes(Call.SelfType, Context);
    Length->Means = Meaning::Length;
    return Operand::of(Length);
  }
  QualType Held = containedType(Call.SelfType);
  if (Held.isNull())
    return {};
  if ((Name == "push_back" || Name == "emplace_back") &&
      Arguments.size() == 1) {
    Step Stored = {Step::Stored, Self.Variable, Call.NameLocation};
    if (Arguments[0].Number)
      storeNumber(Arguments[0].Number, Call.Arguments[0], {Self.Holder}, Held,
                  Stored);
    else
      transfer(Arguments[0], {Self.Holder}, Held, Stored);
    return {};
  }
  // Operators and accessors lead to the elements, which share one cell.
  if (Name.empty() ||
      llvm::is_contained({"at", "front", "back", "data", "get", "value", "load",
                          "begin", "end", "cbegin", "cend", "rbegin", "rend"},
                         Name)) {
    Operand Element = {Self.Holder};
    if (isa_and_nonnull<VarDecl>(Self.Variable))
      Element.Variable = Self.Variable;
    return Element;
  }
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.Callee);
  if (Self.Holder && (!Method || !Method->isConst()))
    Self.Holder->Open = true;
  return {};
}

/// Feeds a function object from the sequences and numbers beside it. Returns
/// the algorithm's result, if it folds the sequence into a number.
Value *Lowering::algorithm(const CallShape &Call, ArrayRef<Operand> Arguments) {
  const Expr *E = Call.Whole;
  SmallVector<Cell *, 2> Sequences;
  SmallVector<Value *, 2> Numbers;
  Value *Element = nullptr;
  QualType Multiplies;
  for (auto [Index, Argument] : llvm::enumerate(Arguments)) {
    const Expr *Written = Call.Arguments[Index];
    QualType Type = exprType(Written);
    if (Argument.Number) {
      Numbers.push_back(Argument.Number);
    } else if (nameOf(recordOf(Type)) == "multiplies") {
      Multiplies = typeArgument(Type);
    } else if (innermostType(Type)->isIntegerType()) {
      if (Argument.Holder)
        Sequences.push_back(Argument.Holder);
      if (!Element)
        Element = load({Argument.Holder},
                       numberType(innermostType(Type), Context), nullptr);
    } else if (Cell *Callback = recordOf(Type) || signatureOf(Type)
                                    ? callable(Written, Argument)
                                    : nullptr) {
      bool Invokes = Index <= 1;
      for (int Parameter = 0; Parameter < 2 && !Invokes; ++Parameter) {
        Cell *Part = callbackPart(Callback, Parameter);
        llvm::append_range(Part->Operands, Numbers);
        if (Element)
          connect(Element, Part);
      }
      // std::invoke, std::thread and std::async pass on what follows.
      for (auto [Offset, Later] :
           llvm::enumerate(Arguments.drop_front(Index + 1)))
        if (Invokes && Later.Number)
          connect(Later.Number,
                  callbackPart(Callback, static_cast<int>(Offset)));
      const auto *F = dyn_cast_or_null<FunctionDecl>(Callback->Declaration);
      Element = load({callbackPart(Callback, Cell::Result)},
                     F ? numberType(F->getReturnType(), Context) : NumberType(),
                     nullptr);
      if (!Sequences.empty() &&
          (Call.Name == "transform" || Call.Name.starts_with("generate")))
        connect(Element, Sequences.back());
      if (Call.Name == "invoke")
        return P.make(Op::Copy, typeOf(E), E, {Element});
    }
  }

  bool Folds = Call.Name == "accumulate" || Call.Name.ends_with("reduce") ||
               Call.Name == "inner_product";
  if (!Folds || !Element || !holdsNumber(exprType(E)))
    return nullptr;
  bool NarrowStep = !Multiplies.isNull() && isNarrow(Multiplies, Context);
  Numbers.insert(Numbers.begin(), Element);
  Value *Folded = P.make(
      Multiplies.isNull() ? Op::FoldSum : Op::FoldProduct,
      NarrowStep ? numberType(Multiplies, Context) : typeOf(E), E, Numbers);
  return convert(Folded, typeOf(E), E);
}

Operand Lowering::libraryCall(const CallShape &Call, const Operand &Self,
                              ArrayRef<Operand> Arguments) {
  const Expr *E = Call.Whole;
  QualType Type = Call.Constructs ? Call.SelfType : exprType(E);
  if (Call.Constructs && holdsNumber(Type) && Arguments.size() == 1 &&
      Arguments[0].Number)
    return Operand::of(P.make(Op::Convert, numberType(Type, Context), E,
                              {Arguments[0].Number}));
  if (Value *Result = numericFunction(Call, Arguments))
    return Operand::of(Result);
  if ((Call.Constructs || Call.Name.starts_with("make_")) &&
      isPlainLibraryRecord(recordOf(Type)))
    return structure(Call, Arguments);
  if (Call.Constructs && signatureOf(Type) && !Arguments.empty())
    return {callable(Call.Arguments[0], Arguments[0])};

  if (Call.Library == "std" && Arguments.size() == 1 && Arguments[0].Holder) {
    const auto *Chosen =
        Call.Callee ? Call.Callee->getTemplateSpecializationArgs() : nullptr;
    if (Call.Name == "get" && Chosen &&
        Chosen->get(0).getKind() == TemplateArgument::Integral &&
        !tupleElements(exprType(Call.Arguments[0])).empty())
      return tupleElement(Arguments[0].Holder,
                          Chosen->get(0).getAsIntegral().getZExtValue(), Type);
    if (Call.Name == "min" || Call.Name == "max")
      return {Arguments[0].Holder};
  }
  if (Call.Name == "swap" && Arguments.size() == 2)
    transfer(Arguments[0], Arguments[1], Call.parameterType(0), {});

  bool Passes =
      llvm::is_contained({"begin", "end", "cbegin", "cend", "data", "move",
                          "forward", "raw_pointer_cast", "device_pointer_cast"},
                         Call.Name) ||
      (Call.Name.empty() && !Call.Library.empty() &&
       !containedType(Type).isNull());
  if (!Call.Self && Passes && !Arguments.empty())
    return {Arguments[0].Holder};
  for (auto [Index, Argument] : llvm::enumerate(Arguments))
    if (QualType Taken = Call.parameterType(Index);
        !Argument.Number && !Taken.isNull() && allowsWrites(Taken)) {
      if (!ignoresContents(Call))
        openRecord(Taken);
      if (Argument.Holder)
        Argument.Holder->Open = true;
    }

  Operand Result;
  if (Call.Self)
    Result = libraryMember(Call, Self, Arguments);
  else if (!Call.Library.empty())
    Result.Number = algorithm(Call, Arguments);
  if (Result.Holder || Result.Number || Type.isNull() || Type->isVoidType())
    return Result;
  if (holdsNumber(Type) && !Call.Constructs) {
    Value *V = Call.Callee && Call.Callee->isConstexpr() ? constantOrUnknown(E)
                                                         : unknown(E);
    if (Call.Name.ends_with("len") || Call.Name.contains("tell") ||
        Call.Name == "distance" || Call.Name == "size" || Call.Name.empty())
      V->Means = Meaning::Length;
    return Operand::of(V);
  }
  if ((Call.Constructs || Call.Name.starts_with("make_")) &&
      !Arguments.empty() &&
      (!containedType(Type).isNull() || !tupleElements(Type).empty()))
    return container(Call, Arguments);
  Result.Holder = P.makeCell(Type);
  Result.Holder->Open = true;
  return Result;
}

} // namespace alloclint
