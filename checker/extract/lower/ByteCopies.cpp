#include "extract/lower/ByteCopies.h"
#include "extract/Types.h"
#include "extract/lower/Effects.h"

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

bool movesBytes(const CallShape &Call) {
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
  Copy.SourceType = objectType(Call.Arguments[1], Copy.FromSymbol, Context);
  bool Same = Context.hasSameUnqualifiedType(Copy.Type, Copy.SourceType);
  Copy.KeepsType = Same && (Copy.ToSymbol || recordOf(Copy.Type));
  return Copy.KeepsType || Copy.ToSymbol ? std::optional(Copy) : std::nullopt;
}

bool ignoresContents(const CallShape &Call) {
  if (const SizeApi *Api = Call.api())
    if (llvm::is_contained(
            {Purpose::DeviceAlloc, Purpose::OtherGpuAlloc, Purpose::HostAlloc},
            Api->For))
      return true;
  return Call.role() == Role::Ignore;
}

} // namespace alloclint
