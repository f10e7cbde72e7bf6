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

std::optional<TypedCopy> typedCopy(const CallShape &Call,
                                   const ASTContext &Context) {
  StringRef Name = nameAsWritten(Call.Name);
  if (Call.Self || Call.Arguments.size() < 3)
    return std::nullopt;
  bool OnGpu = Name.consume_front("cuda") || Name.consume_front("hip");
  Name.consume_back("Async");
  TypedCopy Copy;
  Copy.ToSymbol = Name.consume_back("ToSymbol");
  Copy.FromSymbol = Name.consume_back("FromSymbol");
  if (Name != (OnGpu ? "Memcpy" : "memcpy"))
    return std::nullopt;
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
  StringRef Name = Call.Name;
  return Call.IsGlobal && (Name == "free" || Name.starts_with("cudaFree") ||
                           Name.starts_with("hipFree"));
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
