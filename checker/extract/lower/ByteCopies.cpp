// Functions that take objects through `void *`, yet do not look at them as
// bytes. After `cudaMemcpyToSymbol(limits, &host, sizeof host)`, a kernel reads
// from `limits` what was stored in `host`, and nothing else.

#include "extract/lower/Lowering.h"

using namespace clang;

namespace alloclint {

/// What E points to, or is an array of, before any cast.
static QualType objectType(const Expr *E, bool IsSymbol,
                           const ASTContext &Context) {
  E = E->IgnoreParenCasts();
  QualType Type = exprType(E, Context);
  if (Type->isPointerType() && (!IsSymbol || addressOperand(E)))
    Type = Type->getPointeeType();
  return QualType(Type->getBaseElementTypeUnsafe(), 0);
}

Operand Lowering::copiedObject(const Expr *E, bool IsSymbol) {
  E = E->IgnoreParenCasts();
  if (const Expr *Object = addressOperand(E))
    return lower(Object);
  return IsSymbol || exprType(E)->isArrayType() ? lower(E) : pointee(lower(E));
}

/// Whether the call has the form of `memcpy(to, from, bytes)` or of `memset`.
static bool movesBytes(const CallShape &Call) {
  const SizeApi *Api = Call.api();
  return Api && Call.Arguments.size() >= 3 &&
         (Api->For == Purpose::GpuCopy || Api->For == Purpose::HostCopy) &&
         Api->Parameters[0].Index == 2 &&
         Api->Parameters[0].Counts == Measure::Bytes;
}

bool clears(const CallShape &Call) {
  return (movesBytes(Call) && isNumber(Call.parameterType(1))) ||
         (Call.api() && Call.api()->Element == ElementFrom::OtherSize);
}

std::optional<TypedCopy> typedCopy(const CallShape &Call,
                                   const ASTContext &Context) {
  // The driver API's device pointers are integers, and so is memset's value.
  if (!movesBytes(Call) || isNumber(Call.parameterType(0)) ||
      isNumber(Call.parameterType(1)))
    return std::nullopt;
  // A symbol is passed by name, and is constant as far as the host can tell.
  TypedCopy Copy;
  Copy.ToSymbol = !allowsWrites(Call.parameterType(0));
  Copy.FromSymbol = Call.parameterType(1)->isReferenceType();
  Copy.Type = objectType(Call.Arguments[0], Copy.ToSymbol, Context);
  bool Same = Context.hasSameUnqualifiedType(
      Copy.Type, objectType(Call.Arguments[1], Copy.FromSymbol, Context));
  Copy.KeepsType = Same && (Copy.ToSymbol || recordOf(Copy.Type));
  return Copy.KeepsType || Copy.ToSymbol ? std::optional(Copy) : std::nullopt;
}

void Lowering::copyObject(const CallShape &Call, const TypedCopy &Copy,
                          const Operand &To, const Operand &From) {
  Step Stored = {Step::Stored, To.Variable, Call.NameLocation};
  if (!Copy.KeepsType) {
    escape(To, false);
    openRecord(Copy.Type);
    noteRawBytes(Copy.Type);
    noteRawBytes(objectType(Call.Arguments[1], false, Context));
    return;
  }
  bool IsOneNumber = isNumber(Copy.Type) &&
                     addressOperand(Call.Arguments[1]->IgnoreParenCasts()) &&
                     !isa<ArraySubscriptExpr>(
                         addressOperand(Call.Arguments[1]->IgnoreParenCasts()));
  if (IsOneNumber) {
    storeNumber(load(From, numberType(Copy.Type, Context), nullptr), nullptr,
                {To.Holder}, Copy.Type, Stored);
  } else {
    // The count may cover several objects, so nothing is known of any one.
    transfer({From.Holder}, {To.Holder}, Copy.Type, Stored);
  }
  Operand Overwritten = To;
  Overwritten.MayAlias = false;
  write(Overwritten, nullptr);
}

bool ignoresContents(const CallShape &Call) {
  if (const SizeApi *Api = Call.api())
    if (llvm::is_contained(
            {Purpose::DeviceAlloc, Purpose::OtherGpuAlloc, Purpose::HostAlloc},
            Api->For))
      return true;
  return Call.role() == Role::Ignore;
}

void Lowering::noteRawBytes(QualType Type) {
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

void Lowering::noteReinterpreted(QualType One, QualType Other) {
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
