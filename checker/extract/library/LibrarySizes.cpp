#include "extract/library/LibrarySizes.h"
#include "extract/Types.h"
#include "extract/library/ModelOf.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace alloclint {

bool isCount(const CallShape &Call, unsigned Index) {
  if (Index >= Call.Arguments.size())
    return false;
  QualType Type = Call.parameterType(Index);
  // An enumerator becomes an int on its way into `...`.
  if (Call.Callee && Index >= Call.Callee->getNumParams())
    Type = Call.Arguments[Index]->IgnoreImpCasts()->getType();
  else if (!Type.isNull() && Type->isDependentType())
    Type = Call.Arguments[Index]->getType();
  if (Type.isNull() || allowsWrites(Type))
    return false;
  Type = Type.getNonReferenceType();
  return Type->isIntegerType() && !Type->isBooleanType() &&
         !Type->isEnumeralType();
}

static QualType firstTemplateType(const FunctionDecl *F) {
  const auto *Arguments = F ? F->getTemplateSpecializationArgs() : nullptr;
  if (Arguments && Arguments->size() &&
      Arguments->get(0).getKind() == TemplateArgument::Type)
    return Arguments->get(0).getAsType();
  return {};
}

/// Null where the call does not show it.
static QualType elementType(ElementFrom From, const CallShape &Call) {
  switch (From) {
  case ElementFrom::Class: {
    QualType Class = memberModel(Call.SelfType,
                                 Call.Constructs ? ConstructorName : Call.Name)
                         .Class;
    return Class.isNull() ? Class : typeArgument(Class);
  }
  case ElementFrom::Function:
    return firstTemplateType(Call.Callee);
  case ElementFrom::Array: {
    QualType Array = firstTemplateType(Call.Callee);
    return !Array.isNull() && Array->isIncompleteArrayType()
               ? Array->getAsArrayTypeUnsafe()->getElementType()
               : QualType();
  }
  case ElementFrom::Result:
    return typeArgument(Call.Whole->getType());
  case ElementFrom::Nowhere:
  case ElementFrom::OtherSize:
    break;
  }
  return {};
}

void pairUnits(MutableArrayRef<SizeArgument> Pair, const CallShape &Call,
               const ASTContext &Context) {
  for (unsigned Side = 0; Side < 2 && Pair.size() == 2; ++Side) {
    const Expr *Other = Call.Arguments[Pair[1 - Side].Index];
    Expr::EvalResult Bytes;
    if (!Other->isValueDependent() && Other->EvaluateAsInt(Bytes, Context))
      Pair[Side].UnitBytes = Bytes.Val.getInt().roundToDouble();
  }
}

static bool isShape(const CallShape &Call, unsigned Index) {
  return isa<InitListExpr>(Call.Arguments[Index]) ||
         isKind(recordOf(Call.parameterType(Index)), ClassKind::Shape);
}

/// Such as `optional<int64_t>`.
static bool wrapsInteger(QualType T) {
  return isKind(T, ClassKind::Container) && isNumber(containedType(T));
}

/// The indices of the arguments that Wanted points at.
static SmallVector<unsigned, 4> picked(const SizeParameter &Wanted,
                                       const CallShape &Call) {
  if (Wanted.Picks == Pick::Result || Wanted.Index >= Call.Arguments.size())
    return {};
  if (Wanted.Picks == Pick::At) {
    // A class's overloads have other things in the place of a count. A function
    // of C has none, and may take an array or a structure of sizes.
    bool Fits = Wanted.Form == SizeForm::Shape
                    ? isShape(Call, Wanted.Index) ||
                          wrapsInteger(Call.parameterType(Wanted.Index))
                    : Call.IsGlobal || isCount(Call, Wanted.Index);
    return SmallVector<unsigned, 4>(Fits ? 1 : 0, Wanted.Index);
  }
  SmallVector<unsigned, 4> Counts;
  for (unsigned Index = Wanted.Index; Index < Call.Arguments.size(); ++Index)
    if (!isa<CXXDefaultArgExpr>(Call.Arguments[Index]) &&
        (isCount(Call, Index) ||
         (Call.role() == Role::ParallelFor && isShape(Call, Index))))
      Counts.push_back(Index);
  if (Counts.size() > 1 && Wanted.Picks != Pick::All)
    return {Wanted.Picks == Pick::First ? Counts.front() : Counts.back()};
  return Counts;
}

static const SizeApi *sizeApiOf(const CallShape &Call,
                                const ASTContext &Context) {
  const FunctionModel *Model = functionModel(Call, Context);
  return Model && Model->Sizes ? &*Model->Sizes : nullptr;
}

SmallVector<SizeArgument, 2> modelledSizes(const CallShape &Call,
                                           const ASTContext &Context) {
  const SizeApi *Api = sizeApiOf(Call, Context);
  if (!Api || (Api->Arguments && Api->Arguments != Call.Arguments.size()))
    return {};
  // `GpuMat(size, type)` is not `GpuMat(rows, columns, type)`.
  if (const SizeParameter &First = Api->Parameters.front();
      First.Picks == Pick::At && First.Form == SizeForm::Side &&
      !isCount(Call, First.Index))
    return {};
  QualType Element = elementType(Api->Element, Call);
  if (Api->Element == ElementFrom::Array && Element.isNull())
    return {};
  double ElementBytes = !Element.isNull() && Element->isVoidType()
                            ? 1
                            : sizeInBytes(Element, Context);

  SmallVector<SizeArgument, 2> Result;
  for (const SizeParameter &Wanted : Api->Parameters)
    for (unsigned Index : picked(Wanted, Call))
      if (llvm::none_of(
              Result, [&](const SizeArgument &S) { return S.Index == Index; }))
        Result.push_back(
            {Index, Api->For, Wanted.Counts,
             Wanted.Counts == Measure::Elements && !Wanted.UnitBytes
                 ? ElementBytes
                 : Wanted.UnitBytes});
  llvm::sort(Result, [](const SizeArgument &A, const SizeArgument &B) {
    return A.Index < B.Index;
  });
  if (Api->Element == ElementFrom::OtherSize)
    pairUnits(Result, Call, Context);
  return Result;
}

} // namespace alloclint
