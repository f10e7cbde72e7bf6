#include "extract/lower/Inputs.h"
#include "extract/Types.h"
#include "extract/library/ModelOf.h"

using namespace clang;

namespace alloclint {

static bool isArgumentVector(QualType T) {
  QualType Word = T->getPointeeType();
  return !Word.isNull() && Word->isPointerType() &&
         Word->getPointeeType()->isAnyCharacterType();
}

static bool isText(QualType T) {
  T = innermostType(T);
  return T->isAnyCharacterType() || nameOf(recordOf(T)).starts_with("basic_");
}

void InputTracer::noteVariable(const VarDecl *V, Cell *Holder) {
  if (Holder->Enters != InputOrigin::Unknown)
    return;
  StringRef Name = nameOf(V);
  if (isa<ParmVarDecl>(V)) {
    const auto *F = dyn_cast<FunctionDecl>(V->getDeclContext());
    if (!isArgumentVector(V->getType()))
      return;
    // Any other `char **` may as well be the lines of a file.
    if (!Name.contains_insensitive("arg") && !(F && F->isMain())) {
      Defaults.emplace_back(Holder, InputOrigin::Argv);
      return;
    }
    Holder->Enters = InputOrigin::Argv;
  } else {
    const NumberModel *Model = V->isFileVarDecl() ? numberModel(V) : nullptr;
    if (!Model || Model->From == InputOrigin::Unknown)
      return;
    Holder->Enters = Model->From;
    Holder->Open = true;
  }
  Seeds.push_back(Holder);
}

void InputTracer::noteCopy(Value *From, Value *To) {
  if (From && To && From != To)
    Copies[From].push_back(To);
}

void InputTracer::derive(Value *Target, Value *Source, InputOrigin Default) {
  if (!Target)
    return;
  noteCopy(Source, Target);
  if (Default == InputOrigin::Unknown)
    return;
  if (Source) {
    Defaults.emplace_back(Target, Default);
  } else if (Target->Enters == InputOrigin::Unknown) {
    Target->Enters = Default;
    Seeds.push_back(Target);
  }
}

void InputTracer::fill(Cell *Target, QualType Type, Value *Source,
                       InputOrigin Default, unsigned Depth) {
  static constexpr unsigned MaxNesting = 4;
  derive(Target, Source, Default);
  if (Target)
    Target->Open = true;
  const RecordDecl *Record = recordOf(innermostType(Type));
  Record = Record ? Record->getDefinition() : nullptr;
  bool HasParts = isPlainLibraryRecord(Record);
  if (!Record || Depth == MaxNesting ||
      (HasParts ? !Target : inSystemHeader(Record)))
    return;
  for (const FieldDecl *F : Record->fields())
    if (!F->getType()->isPointerType())
      fill(HasParts ? P.partOf(Target, nameOf(F), F->getType()) : P.cellOf(F),
           F->getType(), Source, Default, Depth + 1);
}

void InputTracer::noteExtraction(Cell *Stream, Cell *Target, QualType Type) {
  fill(Target, Type, Stream, InputOrigin::File);
}

void InputTracer::noteCall(const CallShape &Call, const Operand &Self,
                           ArrayRef<Operand> Arguments, const Operand &Result) {
  Value *Made = Result.Number ? Result.Number : Result.Holder;
  // Without a body, the number that a call returns is in the callee's cell.
  if (Made && Made->Kind == Op::Call)
    Made = P.cellOf(Call.Callee, Cell::Result);
  auto WrittenType = [&](size_t Index) {
    return exprType(Call.Arguments[Index]->IgnoreParenCasts(), P.Context);
  };
  if (Call.Callee &&
      Call.Callee->getOverloadedOperator() == OO_GreaterGreater &&
      !Arguments.empty() && !Arguments.back().Number) {
    Cell *Stream = Call.Self ? Self.Holder : Arguments.front().Holder;
    noteCopy(Stream, Made);
    return noteExtraction(Stream, Arguments.back().Holder,
                          WrittenType(Arguments.size() - 1));
  }

  if (const FunctionModel *Model = Call.Model) {
    Cell *Source = Self.Holder;
    QualType SourceType = Call.SelfType;
    if (!Call.Self && Model->Source < Arguments.size()) {
      Source = Arguments[Model->Source].Holder;
      SourceType = WrittenType(Model->Source);
    }
    if (Model->Does == Role::Parse) {
      noteCopy(Source, Made);
      if (Made && Made->Kind == Op::Known)
        Made->IsParsed = Made->Type.isInteger() && Made->Type.Bits == 32;
      return;
    }
    if (Model->Does == Role::Receive && Source)
      return Broadcasts.push_back(Source);
    // A stream that nothing is known of is most likely a file.
    InputOrigin Default =
        !SourceType.isNull() && innermostType(SourceType)->isAnyCharacterType()
            ? InputOrigin::Unknown
            : InputOrigin::File;
    for (const OutputModel &Output : Model->Outputs)
      for (size_t Index = Output.Index;
           Index < Arguments.size() &&
           (Index == Output.Index || Output.Picks == Pick::All);
           ++Index) {
        bool IsStated = Output.Number.From != InputOrigin::Unknown;
        if (!Arguments[Index].Number && allowsWrites(Call.parameterType(Index)))
          fill(Arguments[Index].Holder, WrittenType(Index),
               IsStated ? nullptr : Source,
               IsStated ? Output.Number.From : Default);
      }
    if (Model->Does == Role::Read)
      return derive(Result.Holder, Source, Default);
    if (Model->Result && Model->Result->From != InputOrigin::Unknown)
      return derive(Made, nullptr, Model->Result->From);
  }
  if (const ClassModel *Class =
          Call.Constructs ? classModel(recordOf(Call.SelfType)) : nullptr;
      Class && Class->From != InputOrigin::Unknown)
    return derive(Made, nullptr, Class->From);

  // Any other function may make text from text, as strtok and substr do, or a
  // number from the command line.
  noteCopy(Self.Holder, Result.Holder);
  for (auto [Index, Argument] : llvm::enumerate(Arguments)) {
    if (!Argument.Holder || !isText(WrittenType(Index)))
      continue;
    if (!Result.Number || isArgumentVector(WrittenType(Index)))
      noteCopy(Argument.Holder, Made);
    if (Call.Self && Call.Name != "open" && isText(Call.SelfType))
      noteCopy(Argument.Holder, Self.Holder);
    else if (allowsWrites(Call.parameterType(0)) && isText(WrittenType(0)))
      noteCopy(Argument.Holder, Arguments[0].Holder);
  }
}

void InputTracer::spread(std::vector<Value *> Work) {
  for (size_t Next = 0; Next < Work.size(); ++Next)
    if (auto Found = Copies.find(Work[Next]); Found != Copies.end())
      for (Value *Copy : Found->second)
        if (Copy->Enters == InputOrigin::Unknown) {
          Copy->Enters = Work[Next]->Enters;
          Work.push_back(Copy);
        }
}

/// The origin of a number that is stored in C, or else File.
static InputOrigin originOfStores(const Cell *C) {
  static constexpr unsigned MaxSteps = 64;
  SmallVector<const Value *> Work = {C};
  for (size_t Next = 0; Next < Work.size() && Next < MaxSteps; ++Next) {
    if (Work[Next]->Enters != InputOrigin::Unknown)
      return Work[Next]->Enters;
    llvm::append_range(Work, Work[Next]->inputs().take_front(MaxSteps));
  }
  return InputOrigin::File;
}

void InputTracer::finish() {
  spread(std::move(Seeds));
  auto Settle = [&](Value *V, InputOrigin Origin) {
    if (V->Enters != InputOrigin::Unknown)
      return;
    V->Enters = Origin;
    spread({V});
  };
  for (auto [V, Origin] : Defaults)
    Settle(V, Origin);
  for (Cell *Received : Broadcasts)
    Settle(Received, originOfStores(Received));
}

} // namespace alloclint
