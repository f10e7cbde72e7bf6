#include "extract/lower/SizeRecorder.h"
#include "extract/library/ModelOf.h"
#include "extract/lower/ByteCopies.h"

using namespace clang;

namespace alloclint {

void SizeRecorder::addSize(const Operand &Size, QualType Type, SizeUse Use) {
  QualType Inner = innermostType(Type);
  const RecordDecl *Record = recordOf(Inner);
  // A braced shape whose parameter is not known, as in `empty({rows,
  // columns})`.
  if (Type->isVoidType() && (Size.Holder || Size.Number))
    Inner = Context.LongLongTy;
  if (Size.Number || Inner->isIntegerType()) {
    Use.Size = Size.Number
                   ? Size.Number
                   : Memory.load({Size.Holder}, numberType(Inner, Context), {});
    P.Sizes.push_back(Use);
  } else if (isPlainLibraryRecord(Record)) {
    for (const FieldDecl *Field : Record->getDefinition()->fields()) {
      QualType Part = Field->getType();
      Operand Member = Memory.member(Size, Field);
      SizeUse OfField = Use;
      if (Part->isIntegerType() &&
          modelsFor(Context).descriptorField(nameOf(Field))) {
        Member.Number = Memory.load(Member, numberType(Part, Context), nullptr);
        OfField.Counts = measureOfField(nameOf(Field), Use.Counts);
      } else if (!Part->isRecordType()) {
        continue;
      }
      addSize(Member, Part, OfField);
    }
  }
}

void SizeRecorder::addLooseSize(const FieldDecl *F, Value *V) {
  StringRef Record = nameOf(F->getParent());
  if (!V || !V->Source || !isPlainLibraryRecord(F->getParent()))
    return;
  if (std::optional<Purpose> For = classModel(F->getParent())->Loose)
    P.Sizes.push_back({V, *For, measureOfField(nameOf(F), Measure::Elements), 0,
                       Record, V->Source->getBeginLoc()});
}

void SizeRecorder::addBuffers(const CallShape &Call,
                              ArrayRef<Operand> Arguments, const Operand &Self,
                              const Operand &Result) {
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

} // namespace alloclint
