#include "extract/ValueGraph.h"
#include "extract/Types.h"

using namespace clang;

namespace alloclint {

void ValueGraph::adopt(Value &V) {
  V.Id = Values.size();
  V.Origin = &V;
  V.Definition = CurrentDefinition;
  V.Function = CurrentFunction;
  V.Disabled = InDisabledCode;
  Values.push_back(&V);
}

Value *ValueGraph::make(Op Kind, NumberType Type, const Expr *Source,
                        ArrayRef<Value *> Operands) {
  Value &V = ValueStore.emplace_back();
  adopt(V);
  V.Kind = Kind;
  V.Type = Type;
  V.Source = Source && hasType(Source) ? Source : nullptr;
  V.Given = Type.unknown();
  V.Operands.assign(Operands.begin(), Operands.end());
  if (Source && Kind != Op::Call)
    for (Value *Operand : V.inputs())
      if (!Operand->Parent && Operand->Source)
        Operand->Parent = &V;
  bool KeepsValue = Kind == Op::Convert && Type.Bits >= Operands[0]->Type.Bits;
  bool AllSame = Kind == Op::Select && !Operands.empty() &&
                 llvm::all_of(Operands, [&](const Value *O) {
                   return O->Origin == Operands[0]->Origin &&
                          O->ReadFrom == Operands[0]->ReadFrom;
                 });
  if (Kind == Op::Copy || Kind == Op::Bound || KeepsValue || AllSame) {
    V.Origin = Operands[0]->Origin;
    V.ReadFrom = Operands[0]->ReadFrom;
    V.Version = Operands[0]->Version;
  }
  return &V;
}

Value *ValueGraph::constant(Number N, NumberType Type) {
  Value *V = make(Op::Known, Type, nullptr);
  V->Given = Interval::point(N);
  return V;
}

Cell *ValueGraph::makeCell(QualType Type) {
  Cell &C = CellStore.emplace_back();
  adopt(C);
  C.Kind = Op::Cell;
  if (!Type.isNull()) {
    C.Type = numberType(innermostType(Type), Context);
    C.IsMemory = !isNumber(Type.getNonReferenceType()) &&
                 !Type.getNonReferenceType()->isTemplateTypeParmType();
    // Any number of other pointers may reach the same object.
    C.Open = Type->isPointerType() || allowsWrites(Type) ||
             Type.isVolatileQualified();
  }
  return &C;
}

Cell *ValueGraph::cellOf(const NamedDecl *D, int Index) {
  D = cast<NamedDecl>(D->getCanonicalDecl());
  if (Cell *Existing = Cells.lookup({D, Index}))
    return Existing;
  QualType Type;
  const auto *Function = dyn_cast<FunctionDecl>(D);
  if (Function && Index == Cell::Result) {
    Type = Function->getMostRecentDecl()->getReturnType();
  } else if (Function && Index != Cell::Itself) {
    // In C, the first declaration may have no prototype.
    Function = Function->getMostRecentDecl();
    unsigned Position = Index >= 0 ? Index : Cell::outputOf(Index);
    if (Position < Function->getNumParams())
      Type = Function->getParamDecl(Position)->getType();
    if (Index < 0 && !Type.isNull())
      Type = Type->getPointeeType();
  } else if (const auto *Variable = dyn_cast<ValueDecl>(D)) {
    Type = Variable->getType();
  }
  Cell *C = makeCell(Type);
  C->Declaration = D;
  C->Index = Index;
  const auto *Variable = dyn_cast<VarDecl>(D);
  C->Shared = isa<FieldDecl>(D) || (Variable && Variable->hasGlobalStorage());
  // A member `const int &n` follows an object that is not known here.
  C->Open |= isa<FieldDecl>(D) && Type->isReferenceType();
  if (D->isInvalidDecl()) {
    C->Type = {};
    C->Open = true;
  }
  return Cells[{D, Index}] = C;
}

Cell *ValueGraph::partOf(Cell *Owner, StringRef Name, QualType Type) {
  for (Cell *Existing : Parts[Owner])
    if (Existing->Part == Name)
      return Existing;
  Cell *C = makeCell(Type);
  C->Owner = Owner;
  C->Part = Name.str();
  C->Shared = Owner->Shared;
  Parts[Owner].push_back(C);
  return C;
}

} // namespace alloclint
