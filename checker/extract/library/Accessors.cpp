#include "extract/library/Accessors.h"
#include "extract/Types.h"
#include "extract/library/ModelOf.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace alloclint {

static constexpr NumberType Int64 = {64, true, false};

namespace {
struct NarrowAccessor {
  const RecordDecl *Class;
  QualType Element, Index;
};
} // namespace

/// An accessor's template arguments end in its element type, its rank, its
/// pointer traits and its index type.
static std::optional<NarrowAccessor> narrowAccessor(QualType T) {
  const auto *Class =
      dyn_cast_or_null<ClassTemplateSpecializationDecl>(recordOf(T));
  if (!Class || Class->getTemplateArgs().size() < 4)
    return std::nullopt;
  const FunctionModel *Model = memberModel(T, ConstructorName).Model;
  const unsigned Count = Class->getTemplateArgs().size();
  const QualType Index = typeArgument(T, Count - 1);
  if (!Model || Model->Does != Role::Access ||
      !isNarrow(Index, Class->getASTContext()))
    return std::nullopt;
  return NarrowAccessor{Class, typeArgument(T, Count - 4), Index};
}

void noteAccessor(const CallShape &Call, const Place *Tensor, ValueGraph &Graph,
                  Facts &Known) {
  if (Call.role() != Role::Access || !Call.Whole->isPRValue())
    return;
  const std::optional<NarrowAccessor> Made =
      narrowAccessor(Call.Whole->getType());
  if (!Made)
    return;
  Value *Count = Known.get(Known.length(Tensor));
  if (!Count) {
    Count = Graph.make(Op::Known, Int64, nullptr);
    Count->Means = Meaning::ElementCount;
  }
  Count = Graph.make(Op::Bound, Int64, nullptr, {Count, Graph.constant(0)});
  Count->Compared = Relation::AtLeast;
  Cell *Counts = Graph.cellOf(Made->Class);
  Counts->Type = Int64;
  Counts->Shared = true;
  Counts->Operands.push_back(Count);
}

std::optional<SizeUse> accessorOffsets(const CallShape &Call,
                                       const NamedDecl *Definition,
                                       const FunctionDecl *Function,
                                       ValueGraph &Graph) {
  // With one side, the subscript is the offset, and is in sight.
  const std::optional<NarrowAccessor> Used =
      Call.Callee && Call.Callee->getOverloadedOperator() == OO_Subscript &&
              Call.Whole->isPRValue()
          ? narrowAccessor(Call.SelfType)
          : std::nullopt;
  if (!Used)
    return std::nullopt;
  Cell *Counts = Graph.cellOf(Used->Class);
  if (Counts->Operands.empty())
    return std::nullopt;

  llvm::SaveAndRestore InDefinition(Graph.CurrentDefinition, Definition);
  llvm::SaveAndRestore InFunction(Graph.CurrentFunction, Function);
  const NumberType Type = numberType(Used->Index, Graph.Context);
  Value *Count = Graph.make(Op::Copy, Int64, nullptr, {Counts});
  Value *Offset =
      Graph.make(Op::Copy, Type, nullptr,
                 {Graph.make(Op::Convert, Type, Call.Whole, Count)});
  // The declaration has the type that a repair must change.
  const auto *Named =
      dyn_cast_or_null<ValueDecl>(Call.Self->getReferencedDeclOfCallee());
  if (Named)
    Offset->Via = {Step::Stored, Named, Named->getLocation()};
  SizeUse Use = {Offset,
                 Purpose::Subscript,
                 Measure::Elements,
                 sizeInBytes(Used->Element, Graph.Context),
                 Named ? nameOf(Named) : "the accessor",
                 Call.Whole->getExprLoc()};
  Use.WideApi = "PackedTensorAccessor64";
  Use.Element = Used->Element;
  return Use;
}

bool standsForOffset(const Expr *Source) {
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(Source);
  return Operator && Operator->getOperator() == OO_Subscript &&
         Operator->getType()->isRecordType();
}

} // namespace alloclint
