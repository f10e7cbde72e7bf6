#include "extract/module/Describe.h"
#include "extract/SourceText.h"
#include "extract/Types.h"
#include "extract/library/Accessors.h"
#include "extract/lower/CallShape.h"

using namespace clang;

namespace alloclint {

static Description::Loss faultOf(const Value *Hazard) {
  if (Hazard->Kind != Op::Convert || standsForOffset(Hazard->Source))
    return Description::Computed;
  const Value *Holder = Hazard->Parent;
  if (isa<ExplicitCastExpr>(Hazard->Source) || !Holder ||
      Holder->Kind != Op::Copy)
    return Description::Cast;
  return Holder->Via.Does == Step::Passed     ? Description::Passed
         : Holder->Via.Does == Step::Returned ? Description::Returned
                                              : Description::Stored;
}

static std::string typeNameOf(const Value *Hazard, const ASTContext &Context) {
  // In a template, the type is that of the first operand that leaves it open.
  const Value *Typed = Hazard;
  while (!Typed->Type.Bits && computesInPlace(Typed->Kind))
    Typed = Typed->Operands[Typed->Operands[0]->Type.Bits
                                ? Typed->Operands.size() - 1
                                : 0];
  QualType Type =
      Typed->Source->getType().getNonReferenceType().getUnqualifiedType();
  // Sugar such as uint32_t is the user's word; an instantiated T is not.
  if (Hazard->Type.Floating)
    Type = Context.FloatTy;
  else if (numberType(Type, Context).Bits != Hazard->Type.Bits)
    Type =
        Context.getIntTypeForBitwidth(Hazard->Type.Bits, Hazard->Type.Signed);
  else if (Hazard->Type.Bits &&
           (!Type->getAs<TypedefType>() || Hazard->Kind != Op::Convert))
    Type = Type.getCanonicalType();
  return Type.isNull() ? "a bit-field"
                       : Type.getAsString(Context.getPrintingPolicy());
}

/// See Description::Written.
static std::vector<unsigned> offsetsOf(SourceLocation Token,
                                       const SourceManager &Sources) {
  std::vector<unsigned> Offsets;
  while (Token.isValid()) {
    Token = writtenAt(Token, Sources);
    // What `##` has made is at an offset that differs from unit to unit.
    const SourceLocation Spelled = Sources.getSpellingLoc(Token);
    Offsets.insert(Offsets.begin(), Sources.isWrittenInScratchSpace(Spelled)
                                        ? 0
                                        : Sources.getFileOffset(Spelled));
    Token = Token.isFileID()
                ? SourceLocation()
                : Sources.getImmediateExpansionRange(Token).getBegin();
  }
  return Offsets;
}

static bool isOperator(const Value *V) {
  if (const auto *Unary = dyn_cast<UnaryOperator>(V->Source))
    return Unary->isIncrementDecrementOp() && V->IsStep;
  // `int += size_t` converts in its operator, and has no value to wrap.
  return isa<CompoundAssignOperator>(V->Source) ||
         (isa<BinaryOperator>(V->Source) && V->Kind != Op::Convert);
}

static std::optional<Description>
describe(const Value *V, CharSourceRange Range, Tables &Lists) {
  Description D;
  D.Where = Lists.Files.position(Range.getBegin());
  D.End = Lists.Files.position(Range.getEnd());
  if (!D.Where.isValid() || !V->Definition)
    return std::nullopt;
  D.Tokens = tokensOf(Range, Lists.Graph.Context);
  D.Function = displayName(V->Definition, true);
  return D;
}

std::optional<Description> describeHazard(const Value *V, HazardKind Kind,
                                          Tables &Lists) {
  const ASTContext &Context = Lists.Graph.Context;
  CharSourceRange Range = visibleRange(V->Source, Context);
  std::optional<Description> D = describe(V, Range, Lists);
  if (!D)
    return D;
  D->How = faultOf(V);
  const auto *Cast = dyn_cast<ExplicitCastExpr>(V->Source);
  D->Text = quote(Cast && Kind == HazardKind::Conversion
                      ? Cast->getSubExprAsWritten()->IgnoreParens()
                      : V->Source,
                  Context);
  D->TypeName = typeNameOf(V, Context);
  D->IsOperator = isOperator(V);
  D->Written = offsetsOf(V->Source->getExprLoc(), Context.getSourceManager());
  const auto *Target =
      V->Parent ? dyn_cast_or_null<ValueDecl>(V->Parent->Via.Target) : nullptr;
  D->HasOpenTarget =
      V->Kind == Op::Convert &&
      (V->Source->getType()->getAs<SubstTemplateTypeParmType>() ||
       (Target && Target->getType()->getAs<SubstTemplateTypeParmType>()));
  for (Check C : AllChecks)
    if (Lists.isSuppressed(Range.getBegin(), C))
      D->Suppressed |= bitOf(C);
  return D;
}

std::optional<Description> describeSubscript(const Value *V, Tables &Lists) {
  const ASTContext &Context = Lists.Graph.Context;
  const CharSourceRange Range = visibleRange(V->Source, Context);
  std::optional<Description> D = describe(V, Range, Lists);
  if (D) {
    D->Text = quote(V->Source, Context);
    if (Lists.isSuppressed(Range.getBegin(), Check::Index))
      D->Suppressed = bitOf(Check::Index);
    D->Written = offsetsOf(V->Source->getExprLoc(), Context.getSourceManager());
  }
  return D;
}

Description describeLaunch(const Launch &Made, Tables &Lists) {
  Description D;
  D.Where = D.End = Lists.Files.position(Made.Where);
  D.Written = offsetsOf(Made.Where, Lists.Graph.Context.getSourceManager());
  if (Made.Call)
    D.Tokens = D.Text = displayName(Lists.Graph.Calls[Made.Call - 1].Callee);
  if (Made.Definition)
    D.Function = displayName(Made.Definition, true);
  if (Lists.isSuppressed(Made.Where, Check::Launch))
    D.Suppressed = bitOf(Check::Launch);
  return D;
}

std::optional<Description> describeQuery(const Value *V, Tables &Lists) {
  std::optional<Description> D =
      describe(V, visibleRange(V->Source, Lists.Graph.Context), Lists);
  if (std::optional<CallShape> Query = CallShape::of(V->Source); Query && D)
    D->Text = nameAsWritten(Query->Name).str();
  return D;
}

} // namespace alloclint
