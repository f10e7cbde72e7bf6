#include "extract/lower/Expressions.h"
#include "extract/lower/Lowering.h"
#include "support/Stack.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace alloclint {

std::optional<Op> operatorOf(BinaryOperatorKind Kind) {
  switch (Kind) {
  case BO_Add:
    return Op::Add;
  case BO_Sub:
    return Op::Sub;
  case BO_Mul:
    return Op::Mul;
  case BO_Div:
    return Op::Div;
  case BO_Rem:
    return Op::Rem;
  case BO_Shl:
    return Op::Shl;
  case BO_Shr:
    return Op::Shr;
  case BO_And:
    return Op::And;
  case BO_Or:
    return Op::Or;
  case BO_Xor:
    return Op::Xor;
  default:
    return std::nullopt;
  }
}

Value *Expressions::arithmetic(Op Kind, QualType Type, const Expr *E,
                               Value *Left, Value *Right) {
  // If an operand's type is not known, as after an error, nor is the result's.
  bool Trusted = Left->Type.Bits && Right->Type.Bits;
  Value *V = P.make(Kind, Trusted ? numberType(Type, Context) : NumberType(), E,
                    {Left, Right});
  if (Kind == Op::Mul)
    V->Limit = L.Limits.limitOf(V);
  return V;
}

Operand Expressions::cast(const CastExpr *E) {
  const Expr *Inner = E->getSubExpr();
  QualType To = exprType(E);
  if (holdsNumber(To) && holdsNumber(exprType(Inner)) &&
      (E->isPRValue() || To.isConstQualified())) {
    // Clang makes `(int)size` an implicit conversion inside a cast that does
    // nothing. They are one step here.
    if (const auto *Work = dyn_cast<ImplicitCastExpr>(Inner);
        Work && Work->isPartOfExplicitCast() &&
        isNumber(exprType(Work->getSubExpr())))
      Inner = Work->getSubExpr();
    Value *V = number(Inner);
    if (To->isBooleanType())
      return Operand::of(known(E, {0, 1}));
    // `(int)(w * h)` is recorded although it changes nothing, because it would
    // undo a fix that widens the product.
    if (isa<ExplicitCastExpr>(E))
      return Operand::of(P.make(Op::Convert, typeOf(E), E, {V}));
    // An enumeration is promoted to a type that holds all of its values.
    if (exprType(Inner)->isEnumeralType() && V->Type.Bits == 32 &&
        typeOf(E).Bits == 32 && typeOf(E).isInteger())
      return Operand::of(P.make(Op::Copy, typeOf(E), E, {V}));
    return Operand::of(V->Type.Bits ? convert(V, typeOf(E), E) : V);
  }
  Operand Object = lower(Inner);
  switch (E->getCastKind()) {
  case CK_ArrayToPointerDecay:
    if (allowsWrites(To))
      L.Memory.escape(Object, true);
    return {Object.Holder};
  case CK_BitCast:
  case CK_LValueBitCast:
    if (std::optional<CallShape> Call = CallShape::of(Inner->IgnoreParens());
        Call && ignoresContents(*Call) && !clears(*Call))
      return Object.derived();
    else if (E->isLValue())
      L.Memory.noteReinterpreted(exprType(Inner), To);
    else if (!Call || !ignoresContents(*Call))
      L.Memory.noteReinterpreted(exprType(Inner)->getPointeeType(),
                                 To->getPointeeType());
    if (allowsWrites(To) || E->isLValue())
      L.Memory.openRecord(exprType(Inner));
    L.Memory.openRecord(To);
    return Object.derived();
  case CK_LValueToRValueBitCast:
    L.Memory.noteReinterpreted(exprType(Inner), To);
    L.Memory.openRecord(To);
    return {};
  case CK_DerivedToBase:
  case CK_UncheckedDerivedToBase:
    if (const RecordDecl *Class = recordOf(innermostType(exprType(Inner)));
        !containerBase(Class).isNull() &&
        !containedType(To->isPointerType() ? To->getPointeeType() : To)
             .isNull())
      Object.Holder = L.Memory.containerIn(Class).Holder;
    return Object;
  case CK_ToVoid:
    return {};
  case CK_UserDefinedConversion:
  case CK_ConstructorConversion:
    return Object;
  default:
    return isNumber(To) && E->isPRValue() ? Operand::of(unknown(E)) : Object;
  }
}

Operand Expressions::unary(const UnaryOperator *E) {
  const Expr *Inner = E->getSubExpr();
  if (E->getOpcode() == UO_Extension)
    return lower(Inner);
  if (E->getOpcode() == UO_Deref)
    return L.Memory.pointee(lower(Inner));
  if (E->getOpcode() == UO_AddrOf) {
    Operand Object = lower(Inner);
    if (!exprType(Inner).isConstQualified())
      L.Memory.escape(Object, true);
    return {Object.Holder};
  }
  if (E->isIncrementDecrementOp()) {
    Operand Target = lower(Inner);
    if (!holdsNumber(exprType(Inner))) {
      Known.store(Target.At, nullptr);
      return {Target.Holder};
    }
    NumberType Type = typeOf(Inner);
    Value *Old = L.Memory.load(Target, Type, nullptr);
    Value *New = P.make(E->isIncrementOp() ? Op::Add : Op::Sub, Type, nullptr,
                        {Old, P.constant(1, Type)});
    New->Source = E;

    L.Memory.write(Target, New);
    Target.Number = P.make(Op::Copy, Type, E, {E->isPrefix() ? New : Old});
    Target.Number->Variable = Old->Variable;
    New->IsStep = Target.Number->IsStep = true;
    return Target;
  }
  if (E->getOpcode() == UO_LNot || !holdsNumber(exprType(Inner))) {
    lower(Inner);
    return Operand::of(E->getOpcode() == UO_LNot ? known(E, {0, 1})
                                                 : unknown(E));
  }
  Value *V = number(Inner);
  if (E->getOpcode() != UO_Minus && E->getOpcode() != UO_Not)
    return Operand::of(V);
  return Operand::of(
      P.make(E->getOpcode() == UO_Minus ? Op::Neg : Op::Not, V->Type, E, {V}));
}

Operand Expressions::binary(const BinaryOperator *E) {
  if (E->isAssignmentOp())
    return L.Storer.assignment(E);
  if (E->isLogicalOp()) {
    Outcomes Tested = L.Tests.test(E);
    Known.apply(Known.merge({std::move(Tested.True), std::move(Tested.False)}));
    return Operand::of(known(E, {0, 1}));
  }
  const Expr *Left = E->getLHS(), *Right = E->getRHS();
  if (E->isPtrMemOp()) {
    // `shape.*side` may be any member of the object.
    Operand Object = lower(Left);
    lower(Right);
    if (E->getOpcode() == BO_PtrMemD && !exprType(E).isConstQualified())
      L.Memory.escape(Object, true);
    Operand Member;
    Member.MayAlias = true;
    return Member;
  }
  if (E->isCommaOp()) {
    lower(Left);
    return lower(Right);
  }
  if (holdsNumber(exprType(Left)) && holdsNumber(exprType(Right))) {
    Value *First = number(Left), *Second = number(Right);
    if (std::optional<Op> Kind = operatorOf(E->getOpcode()))
      return Operand::of(arithmetic(*Kind, exprType(E), E, First, Second));
    P.Comparisons.push_back({First, Second, E->getOperatorLoc()});
    return Operand::of(known(E, {0, 1}));
  }
  Operand First = lower(Left), Second = lower(Right);
  // In a template, `stream >> n` is not yet a call.
  if (E->isTypeDependent() && E->getOpcode() == BO_Shr) {
    L.Memory.escape(Second, false);
    L.Inputs.noteExtraction(First.Holder, Second.Holder, exprType(Right));
  }
  if (exprType(E)->isPointerType())
    return (exprType(Left)->isPointerType() ? First : Second).derived();
  if (E->isComparisonOp())
    return Operand::of(known(E, {0, 1}));
  Value *Distance = unknown(E);
  Distance->Means = Meaning::Length;
  return Operand::of(Distance);
}

/// Min or Max for `a < b ? a : b` and its kin, whatever a and b are.
static Op choiceOf(const AbstractConditionalOperator *E,
                   const ASTContext &Context) {
  const auto *Test =
      dyn_cast<BinaryOperator>(E->getCond()->IgnoreParenImpCasts());
  if (!Test || !Test->isRelationalOp() ||
      Test->HasSideEffects(Context, /*IncludePossibleEffects=*/false))
    return Op::Select;
  auto Shape = [&](const Expr *Part) {
    llvm::FoldingSetNodeID Id;
    Part->IgnoreParenImpCasts()->Profile(Id, Context, /*Canonical=*/true);
    return Id;
  };
  auto Compared = std::pair(Shape(Test->getLHS()), Shape(Test->getRHS()));
  auto Arms = std::pair(Shape(E->getTrueExpr()), Shape(E->getFalseExpr()));
  bool Less = Test->getOpcode() == BO_LT || Test->getOpcode() == BO_LE;
  if (Compared == Arms)
    return Less ? Op::Min : Op::Max;
  if (Compared == std::pair(Arms.second, Arms.first))
    return Less ? Op::Max : Op::Min;
  return Op::Select;
}

Operand Expressions::conditional(const AbstractConditionalOperator *E,
                                 bool AsNumber) {
  if (const auto *Elvis = dyn_cast<BinaryConditionalOperator>(E)) {
    Operand Common = lower(Elvis->getCommon());
    Opaques[Elvis->getOpaqueValue()] = Common;
  }
  // The lesser of two arms that the test has narrowed down is not the minimum.
  const Op Choice = AsNumber ? choiceOf(E, Context) : Op::Select;
  Outcomes Tested;
  if (Choice == Op::Select)
    Tested = L.Tests.test(E->getCond());
  else
    lower(E->getCond());
  Facts::Mark Start = Known.mark();
  SmallVector<Value *, 2> Numbers;
  Operand Result = AsNumber ? Operand() : Operand{P.makeCell(exprType(E))};
  auto Arm = [&](const Facts::Path &Entry, const Expr *Chosen) {
    Known.apply(Entry);
    if (exprType(Chosen)->isVoidType()) {
      lower(Chosen);
    } else if (AsNumber) {
      Numbers.push_back(number(Chosen));
    } else {
      bool Refers = E->isLValue() && isNumber(exprType(E));
      L.Storer.bind(Chosen, Result,
                    Refers ? Context.getLValueReferenceType(exprType(E))
                           : exprType(E),
                    {});
    }
    return Known.take(Start);
  };
  Facts::Path True = Arm(Tested.True, E->getTrueExpr());
  Facts::Path False = Arm(Tested.False, E->getFalseExpr());
  Known.apply(Known.merge({std::move(True), std::move(False)}));
  if (!AsNumber)
    return Result;
  bool Trusted =
      llvm::all_of(Numbers, [](const Value *V) { return V->Type.Bits; });
  return Operand::of(P.make(Numbers.size() == 2 ? Choice : Op::Select,
                            Trusted ? typeOf(E) : NumberType(), E, Numbers));
}

Operand Expressions::newExpression(const CXXNewExpr *E) {
  for (const Expr *Placement : E->placement_arguments())
    lower(Placement);
  Operand Result = {P.makeCell(exprType(E))};
  if (const Expr *Count = E->getArraySize().value_or(nullptr)) {
    Value *V = number(Count);
    P.Sizes.push_back({V, Purpose::HostAlloc, Measure::Elements,
                       sizeInBytes(E->getAllocatedType(), Context), "new[]",
                       E->getBeginLoc(), E});
    P.Buffers.push_back({V, Result.Holder, true});
  }
  if (const Expr *Init = E->getInitializer())
    L.Storer.bind(Init, Result,
                  E->isArray() ? exprType(Init) : E->getAllocatedType(), {});
  return Result;
}

/// The expression that E merely wraps, or null.
static const Expr *wrapped(const Expr *E, const ASTContext &Context) {
  if (const Expr *Bare = E->IgnoreParens(); Bare != E)
    return Bare;
  if (const Expr *Bare = withoutForwarding(E);
      Bare != E && isNumber(exprType(E, Context)))
    return Bare;
  if (const auto *Full = dyn_cast<FullExpr>(E))
    return Full->getSubExpr();
  if (const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(E))
    return Temporary->getSubExpr();
  if (const auto *Argument = dyn_cast<SubstNonTypeTemplateParmExpr>(E))
    return Argument->getReplacement();
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(E))
    return Default->getExpr();
  if (const auto *List = dyn_cast<CXXStdInitializerListExpr>(E))
    return List->getSubExpr();
  if (const auto *Literal = dyn_cast<CompoundLiteralExpr>(E))
    return Literal->getInitializer();
  if (const auto *List = dyn_cast<ParenListExpr>(E))
    return List->getNumExprs() == 1 ? List->getExpr(0) : nullptr;
  return nullptr;
}

/// A temporary that has a destructor, or the operand of `delete`.
Operand Expressions::destroyed(const Expr *E) {
  const auto *Delete = dyn_cast<CXXDeleteExpr>(E);
  Operand Object =
      lower(Delete ? Delete->getArgument()
                   : llvm::cast<CXXBindTemporaryExpr>(E)->getSubExpr());
  if (L.Scanner.destructorChangesShared(Delete ? Delete->getDestroyedType()
                                               : exprType(E))) {
    Known.forgetShared();
    L.Stmts.awaitDestructor();
  }
  return Delete ? Operand() : Object;
}

Operand Expressions::dispatch(const Expr *E) {
  if (const auto *Cast = dyn_cast<CastExpr>(E))
    return cast(Cast);
  if (std::optional<Operand> Builtin = L.Builtins.builtinVariable(E))
    return *Builtin;
  if (const auto *Name = dyn_cast<DeclRefExpr>(E))
    return L.Names.name(Name);
  if (const auto *Literal = dyn_cast<IntegerLiteral>(E))
    return Operand::of(
        known(E, Interval::point(toNumber(llvm::APSInt(Literal->getValue())))));
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    return binary(Binary);
  if (const auto *Member = dyn_cast<MemberExpr>(E))
    return L.Names.memberAccess(Member);
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    return unary(Unary);
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(E))
    return L.Names.subscript(Subscript);
  if (isa<CXXBindTemporaryExpr, CXXDeleteExpr>(E))
    return destroyed(E);
  if (const Expr *Inner = wrapped(E, Context))
    return lower(Inner);
  if (std::optional<CallShape> Call = CallShape::of(E))
    return L.Invocations.call(*Call);
  if (const auto *Choice = dyn_cast<AbstractConditionalOperator>(E))
    return conditional(Choice, holdsNumber(exprType(E)) && !E->isLValue());
  if (const auto *List = dyn_cast<InitListExpr>(E))
    return L.Storer.initializerList(List);
  if (const auto *List = dyn_cast<CXXParenListInitExpr>(E))
    return L.Storer.parenthesizedList(List);
  if (isa<CXXThisExpr>(E))
    return L.Validation.isActive() ? L.Validation.self()
                                   : Operand{nullptr, Known.self()};
  if (const auto *New = dyn_cast<CXXNewExpr>(E))
    return newExpression(New);
  if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(E))
    return Opaques.lookup(Opaque);
  if (const auto *Lambda = dyn_cast<LambdaExpr>(E)) {
    L.Definitions.lowerLambda(Lambda);
    return {};
  }
  if (const auto *Block = dyn_cast<StmtExpr>(E)) {
    const Stmt *Last = Block->getSubStmt()->body_back();
    for (const Stmt *S : Block->getSubStmt()->body())
      if (S != Last || !isa<Expr>(S))
        L.Stmts.statement(S);
    return isa_and_nonnull<Expr>(Last) ? lower(llvm::cast<Expr>(Last))
                                       : Operand();
  }
  if (isa<UnaryExprOrTypeTraitExpr, FloatingLiteral, CharacterLiteral,
          CXXBoolLiteralExpr, OffsetOfExpr, SizeOfPackExpr, CXXDefaultInitExpr,
          CXXScalarValueInitExpr>(E))
    return Operand::of(constantOrUnknown(E));
  if (isa<PseudoObjectExpr, CXXNoexceptExpr, CXXTypeidExpr>(E))
    return {};

  for (const Stmt *Child : E->children())
    if (const auto *Part = dyn_cast_or_null<Expr>(Child)) {
      Operand Object = lower(Part);
      if (Part->isLValue() && !exprType(Part).isConstQualified() &&
          E->containsErrors())
        L.Memory.escape(Object, false);
    }
  // Such as GNU's `{.shape = other, .shape.rows = n}`.
  if (isa<DesignatedInitUpdateExpr>(E))
    L.Memory.openRecord(exprType(E));
  Known.Dead |= isa<CXXThrowExpr>(E);
  return {};
}

Operand Expressions::lower(const Expr *E) {
  return withStack([&] { return dispatch(E); });
}

Value *Expressions::number(const Expr *E) {
  const auto *Choice = dyn_cast<AbstractConditionalOperator>(E->IgnoreParens());
  Operand Result =
      Choice ? withStack([&] { return conditional(Choice, true); }) : lower(E);
  return Result.Number ? Result.Number : L.Memory.load(Result, typeOf(E), E);
}

} // namespace alloclint
