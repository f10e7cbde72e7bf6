#include "fix/survey/Storage.h"
#include "extract/SourceText.h"
#include "extract/Types.h"
#include "extract/lower/ByteCopies.h"
#include "extract/lower/Effects.h"
#include "fix/survey/Declarators.h"
#include "fix/survey/Queries.h"

using namespace clang;

namespace alloclint::fix {

/// The variable whose memory a pointer argument or a symbol stands for.
static const ValueDecl *endOf(const Expr *Argument) {
  const Expr *Bare = Argument->IgnoreParenCasts(),
             *Object = addressOperand(Bare);
  return isa<DeclRefExpr, MemberExpr>((Object ? Object : Bare)->IgnoreParens())
             ? namedBy(Object ? Object : Bare)
             : nullptr;
}

static bool isZero(const Expr *E, const ASTContext &Context) {
  return isa<CXXDefaultArgExpr>(E) || constantOf(E, Context) == 0;
}

namespace {

/// Collects the edits for one call. Each method returns whether it could.
class StorageWriter {
public:
  StorageWriter(Recorder &R, const ValueDecl *D) : R(R), Ends({D}) {}

  bool call(const CallShape &Call);
  bool memory(const Expr *Given);
  bool isEnd(const ValueDecl *D) const { return llvm::is_contained(Ends, D); }
  bool addTo(Carrier &Out) {
    for (const Patch &Each : Types)
      Out.Declarators.push_back({Each});
    for (const ValueDecl *Other : llvm::drop_begin(Ends))
      Out.Ties.push_back(R.carrier({Other}));
    return true;
  }

private:
  bool hasOwnType(QualType T) const {
    return R.Context.hasSameUnqualifiedType(T, carriedType(Ends[0]));
  }
  bool retype(TypeLoc Written);
  bool size(ArrayRef<const Expr *> Factors);

  Recorder &R;
  SmallVector<const ValueDecl *, 2> Ends;
  std::vector<Patch> Types;
};

bool StorageWriter::retype(TypeLoc Written) {
  Types.push_back(
      {R.span(fileRange(tokensOfType(Written, R.Context), R.Context)),
       WideType});
  return hasOwnType(Written.getType()) && Types.back().Where.isValid();
}

/// The product must have just one `sizeof`, which is that of an element.
bool StorageWriter::size(ArrayRef<const Expr *> Factors) {
  unsigned Sizes = 0;
  for (SmallVector<const Expr *> Work(Factors); !Work.empty();) {
    const Expr *Factor = Work.pop_back_val()->IgnoreParenCasts();
    if (const auto *Product = dyn_cast<BinaryOperator>(Factor);
        Product && Product->getOpcode() == BO_Mul)
      Work.append({Product->getLHS(), Product->getRHS()});
    const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(Factor);
    if (Size && !(Size->isArgumentType()
                      ? retype(Size->getArgumentTypeInfo()->getTypeLoc())
                      : isEnd(holderOf(Size->getArgumentExpr()))))
      return false;
    Sizes += Size != nullptr;
  }
  return Sizes == 1;
}

bool StorageWriter::call(const CallShape &Call) {
  ArrayRef<const Expr *> Given = Call.Arguments;
  if (!movesBytes(Call)) {
    SmallVector<const Expr *, 2> Sizes;
    for (const SizeArgument &Each : sizeArguments(Call, {}, R.Context))
      Sizes.push_back(Given[Each.Index]);
    return isTable(Ends[0]) && ignoresContents(Call) &&
           (Sizes.empty() || size(Sizes));
  }
  if (clears(Call))
    return endOf(Given[0]) == Ends[0] && isZero(Given[1], R.Context) &&
           size(Given[2]);
  const ValueDecl *To = endOf(Given[0]), *From = endOf(Given[1]),
                  *Other = To == Ends[0] ? From : To;
  // A symbol's offset counts bytes.
  if (!isEnd(To) == !isEnd(From) || !Other || !hasOwnType(carriedType(Other)) ||
      (Call.Name.contains("Symbol") && Given.size() > 3 &&
       !isZero(Given[3], R.Context)))
    return false;
  Ends.push_back(Other);
  return size(Given[2]);
}

bool StorageWriter::memory(const Expr *Given) {
  Given = Given->IgnoreParenImpCasts();
  if (isa<CXXNullPtrLiteralExpr, GNUNullExpr>(Given->IgnoreParenCasts()) ||
      isZero(Given->IgnoreParenCasts(), R.Context))
    return true;
  if (const auto *New = dyn_cast<CXXNewExpr>(Given))
    return !New->getNumPlacementArgs() &&
           retype(New->getAllocatedTypeSourceInfo()->getTypeLoc());
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(Given)) {
    const auto Pointer =
        Cast->getTypeInfoAsWritten()->getTypeLoc().getAs<PointerTypeLoc>();
    if (!Pointer || !retype(Pointer.getPointeeLoc()))
      return false;
  }
  const std::optional<CallShape> Call =
      CallShape::of(Given->IgnoreParenCasts());
  return Call && Call->api() && ignoresContents(*Call) && call(*Call);
}

} // namespace

bool addStorage(Recorder &R, const Expr *Given, const ValueDecl *Table,
                Carrier &Out) {
  StorageWriter Writer(R, Table);
  return Writer.memory(Given) && Writer.addTo(Out);
}

bool addStorageUse(Recorder &R, const Expr *Use, const ValueDecl *D,
                   Carrier &Out) {
  bool IsMeasured = false;
  const Expr *Argument = Use;
  const Stmt *Above = R.Syntax.parent(Use);
  for (; isa_and_nonnull<CastExpr, ParenExpr, UnaryOperator,
                         UnaryExprOrTypeTraitExpr, BinaryOperator,
                         ArraySubscriptExpr>(Above);
       Above = R.Syntax.parent(Argument = cast<Expr>(Above)))
    IsMeasured |= isa<UnaryExprOrTypeTraitExpr>(Above);
  if (isa_and_nonnull<CXXDeleteExpr>(Above))
    return isTable(D) && endOf(Argument) == D;
  const std::optional<CallShape> Call = isa_and_nonnull<CallExpr>(Above)
                                            ? CallShape::of(cast<Expr>(Above))
                                            : std::nullopt;
  // A count is no end of the call, whatever it is called.
  if (!Call ||
      (!IsMeasured && (endOf(Argument) != D || (isNumber(Argument->getType()) &&
                                                Argument->isPRValue()))))
    return false;
  StorageWriter Writer(R, D);
  return Writer.call(*Call) && Writer.addTo(Out);
}

} // namespace alloclint::fix
