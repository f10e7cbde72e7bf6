#include "extract/lower/Stores.h"
#include "extract/lower/Lowering.h"

using namespace clang;

namespace alloclint {

Operand Stores::assignment(const BinaryOperator *E) {
  const Expr *Left = E->getLHS(), *Right = E->getRHS();
  QualType Type = exprType(Left);
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(Left->IgnoreParens()))
    if (const auto *Array =
            dyn_cast<DeclRefExpr>(Element->getBase()->IgnoreParenImpCasts());
        Array && L.Finder.holdsOnlyArguments(Array->getDecl()))
      return {};
  // The right side is evaluated first, and may change what the left names.
  Value *New = holdsNumber(Type) ? L.Exprs.number(Right) : nullptr;
  Operand Target = L.Exprs.lower(Left);
  Step Stored = {Step::Stored, Target.Variable, Left->getExprLoc()};
  if (!New) {
    if (E->isCompoundAssignmentOp()) {
      L.Exprs.lower(Right);
      Known.store(Target.At, nullptr);
    } else {
      bind(Right, Target, Type, Stored);
    }
    return Target;
  }
  if (const auto *Compound = dyn_cast<CompoundAssignOperator>(E)) {
    Op Kind =
        operatorOf(BinaryOperator::getOpForCompoundAssignment(E->getOpcode()))
            .value_or(Op::Add);
    New = L.Exprs.arithmetic(Kind, Compound->getComputationResultType(), E,
                             L.Memory.load(Target, typeOf(Left), Left), New);
    Right = E;
  }
  New = L.Memory.storeNumber(New, Right, Target, Type, Stored);
  if (const auto *Field = dyn_cast_or_null<FieldDecl>(Target.Variable))
    L.Recorder.addLooseSize(Field, New);
  Target.Number = P.make(Op::Copy, New->Type, nullptr, {New});
  Target.Number->Source = E;
  Target.Number->Accessed = Target.At;
  return Target;
}

Operand Stores::initializerList(const InitListExpr *E) {
  QualType Type = exprType(E);
  if (E->getNumInits() == 1 &&
      (holdsNumber(Type) || Type->isPointerType() ||
       (Type->isVoidType() && !holdsNumber(exprType(E->getInit(0)))) ||
       (E->isSemanticForm() && E->isTransparent())))
    return L.Exprs.lower(E->getInit(0));
  return aggregate(Type, const_cast<InitListExpr *>(E)->inits(),
                   E->getInitializedFieldInUnion());
}

Operand Stores::parenthesizedList(const CXXParenListInitExpr *E) {
  return aggregate(exprType(E),
                   const_cast<CXXParenListInitExpr *>(E)->getInitExprs(),
                   E->getInitializedFieldInUnion());
}

Operand Stores::aggregate(QualType Type, ArrayRef<Expr *> Rest,
                          const FieldDecl *UnionField) {
  // A list that clang could not match with a parameter has no type.
  bool IsLoose = Type->isVoidType();
  Operand Object = L.Memory.temporary(IsLoose ? Context.LongLongTy : Type);
  auto Initialize = [&](const Operand &Part, QualType PartType) -> Value * {
    const Expr *Init = Rest.front();
    Rest = Rest.drop_front();
    if (!Init || isa<ImplicitValueInitExpr>(Init))
      return nullptr;
    return bind(Init, Part, PartType,
                {Part.Variable ? Step::Stored : Step::None, Part.Variable,
                 Init->getBeginLoc()});
  };

  if (const ArrayType *Array = Type->getAsArrayTypeUnsafe()) {
    bool IsData = Rest.size() > MaxTrackedParts;
    Object.Holder->Open |= IsData;
    for (int64_t Index = 0; !Rest.empty(); ++Index)
      if (IsData && Rest.front() &&
          isa<IntegerLiteral, FloatingLiteral, UnaryOperator>(
              Rest.front()->IgnoreImpCasts()))
        Rest = Rest.drop_front();
      else
        Initialize({Object.Holder,
                    IsData ? nullptr : Known.element(Object.At, Index, false)},
                   Array->getElementType());
  } else if (IsLoose) {
    Object.Holder->Open = true;
    while (!Rest.empty() && Rest.front() && holdsNumber(exprType(Rest.front())))
      Initialize({Object.Holder}, exprType(Rest.front()));
  } else if (!containedType(Type).isNull() && Rest.size() == 1) {
    return L.Exprs.lower(Rest.front()); // std::array
  } else if (const RecordDecl *Record = Type->getAsRecordDecl()) {
    if (const auto *Class = dyn_cast<CXXRecordDecl>(Record))
      for (const CXXBaseSpecifier &Base : Class->bases())
        if (!Rest.empty())
          Initialize(containedType(Base.getType()).isNull()
                         ? Operand()
                         : L.Memory.containerIn(Class),
                     Base.getType());
    for (const FieldDecl *Field : Record->fields())
      if (!Rest.empty() && !Field->isUnnamedBitField() &&
          (!Record->isUnion() || Field == UnionField))
        L.Recorder.addLooseSize(
            Field,
            Initialize(L.Memory.member(Object, Field), Field->getType()));
  }
  for (const Expr *Other : Rest)
    if (Other)
      L.Exprs.lower(Other);
  return Object;
}

/// `const int &seen = n` holds n's value now, and each later one.
Value *Stores::bindReference(const Expr *From, const Operand &To, QualType Type,
                             Step How) {
  const Expr *Bare = From->IgnoreParenImpCasts();
  Operand Source = L.Exprs.lower(Bare);
  Value *Now =
      Source.Number ? Source.Number : L.Memory.load(Source, typeOf(Bare), Bare);
  Known.address(Source.nearestPlace());
  if (To.Holder && Source.Holder)
    L.Memory.connect(Source.Holder, To.Holder);
  else if (To.Holder && !Source.Number)
    To.Holder->Open = true;
  Value *Stored = P.make(Op::Copy, numberType(Type, Context), From, {Now});
  Stored->Via = How;
  if (To.Holder)
    L.Memory.connect(Stored, To.Holder);
  Known.set(To.At, Stored);
  return Stored;
}

Value *Stores::bind(const Expr *From, const Operand &To, QualType Type,
                    Step How) {
  if (const auto *List = dyn_cast<InitListExpr>(From);
      List && List->getNumInits() == 1 && holdsNumber(Type) &&
      exprType(List)->isVoidType())
    From = List->getInit(0);
  if (const auto *List = dyn_cast<ParenListExpr>(From);
      List && List->getNumExprs() == 1 && holdsNumber(Type))
    From = List->getExpr(0);
  if (const auto *V = dyn_cast_or_null<VarDecl>(To.Variable);
      holdsNumber(Type) && Type->isReferenceType() && From->isLValue() &&
      To.Variable && (!V || refersToChangingNumber(V)))
    return bindReference(From, To, Type, How);
  if (holdsNumber(Type))
    return L.Memory.storeNumber(L.Exprs.number(From), From, To, Type, How);
  SmallVector<const Expr *, 4> Arguments;
  if (const auto *List = dyn_cast<ParenListExpr>(From))
    llvm::append_range(Arguments, const_cast<ParenListExpr *>(List)->exprs());
  // In a template, clang has not yet made a dim3 of a number or a braced list.
  if (nameOf(recordOf(Type)) == "dim3" && !recordOf(exprType(From))) {
    if (const auto *Braces = dyn_cast<InitListExpr>(From))
      Arguments.assign(Braces->getInits(),
                       Braces->getInits() + Braces->getNumInits());
    else if (Arguments.empty() && holdsNumber(exprType(From)))
      Arguments.push_back(From);
  }
  Operand Source = Arguments.empty() || !llvm::all_of(Arguments, hasType)
                       ? L.Invocations.argument(From, Type, true)
                       : L.Invocations.call(CallShape::dependentConstruction(
                             From, Type, Arguments));
  if (signatureOf(Type))
    Source.Holder = L.Functions.callable(From, Source);
  if (Type->isRecordType() || !To.MayAlias)
    L.Memory.write(To, nullptr);
  else
    Known.store(To.At, nullptr);
  // `shapes[i] = other` may overwrite any object of that class.
  if (!To.MayAlias &&
      (To.At ? To.At->Base && To.At->Root : To.Region != nullptr))
    Known.forgetFields(Type);
  L.Memory.transfer(Source, To, Type, How);
  return nullptr;
}

} // namespace alloclint
