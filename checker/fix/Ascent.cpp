#include "fix/Ascent.h"
#include "extract/SourceText.h"
#include "extract/Types.h"
#include "extract/lower/CallShape.h"
#include "clang/AST/Attr.h"

using namespace clang;

namespace alloclint {

const ValueDecl *namedBy(const Expr *E) {
  E = E->IgnoreParenImpCasts();
  const ValueDecl *D = nullptr;
  if (const auto *Name = dyn_cast<DeclRefExpr>(E))
    D = Name->getDecl();
  else if (const auto *Member = dyn_cast<MemberExpr>(E))
    D = Member->getMemberDecl();
  return isa_and_nonnull<VarDecl, FieldDecl>(D)
             ? cast<ValueDecl>(D->getCanonicalDecl())
             : nullptr;
}

std::optional<int64_t> constantOf(const Expr *E, const ASTContext &Context) {
  Expr::EvalResult Result;
  if (E->isValueDependent() || !E->EvaluateAsInt(Result, Context))
    return std::nullopt;
  return Result.Val.getInt().tryExtValue();
}

namespace {

/// A count divided by this much fits 32 bits up to 2^37 elements.
constexpr int64_t LeastReduction = 64;

class Climber {
public:
  Climber(const Expr *From, SyntaxIndex &Syntax, const ASTContext &Context)
      : Syntax(Syntax), Context(Context) {
    Result.Top = From;
  }

  Ascent run() {
    while (const Expr *Next = step())
      Result.Top = Next;
    return std::move(Result);
  }

private:
  // Each returns the next expression out whose type changes too, or null.
  const Expr *step();
  const Expr *conversion(const CastExpr *Cast);
  const Expr *unary(const UnaryOperator *E);
  const Expr *binary(const BinaryOperator *E);
  const Expr *assignment(const BinaryOperator *E);
  const Expr *comparison(const Expr *Other);
  const Expr *argument(const CallShape &Call);
  const Expr *store(QualType Type, const ValueDecl *Target);
  const Expr *absorb(QualType Type);
  const Expr *narrowedLater(const Expr *Wide);
  const Expr *block(const Twine &Why) {
    Result.Blocked = {Result.Top->getBeginLoc(), Why.str()};
    return nullptr;
  }
  std::string subject() const { return "'" + quote(Result.Top, Context) + "'"; }
  std::string typeName(QualType T) const {
    return "'" +
           T.getNonReferenceType().getUnqualifiedType().getAsString(
               Context.getPrintingPolicy()) +
           "'";
  }

  SyntaxIndex &Syntax;
  const ASTContext &Context;
  Ascent Result;
};

const Expr *Climber::absorb(QualType Type) {
  NumberType To = numberType(Type, Context);
  Result.Sign.Matters |= !To.isInteger();
  Result.Sign.Forced |= To.isInteger() && To.Signed;
  return nullptr;
}

const Expr *Climber::store(QualType Type, const ValueDecl *Target) {
  if (allowsWrites(Type))
    return block(subject() + " is bound to a reference to " + typeName(Type));
  if (!isNarrow(Type, Context) && !Type->getContainedAutoType()) {
    if (Type->isDependentType() || isGuessed(Type))
      return block(subject() + " goes to a type that is not known here");
    return absorb(Type);
  }
  if (!Target)
    return block(subject() + " would be cut back to " + typeName(Type) +
                 " when it is stored");
  Result.Into = cast<ValueDecl>(Target->getCanonicalDecl());
  return nullptr;
}

const Expr *Climber::narrowedLater(const Expr *Wide) {
  while (const auto *Above = dyn_cast_or_null<Expr>(Syntax.parent(Wide))) {
    if (isa<CastExpr>(Above) && isNarrow(Above->getType(), Context))
      return Above->getType()->isBooleanType() ? nullptr : Wide;
    const auto *Step = dyn_cast<BinaryOperator>(Above);
    bool Keeps =
        Step ? Step->isAdditiveOp() || Step->getOpcode() == BO_Mul ||
                   (Step->getOpcode() == BO_Div && Step->getLHS() == Wide &&
                    constantOf(Step->getRHS(), Context).value_or(0) <
                        LeastReduction)
             : isa<ParenExpr, CastExpr>(Above);
    if (!Keeps || !Above->getType()->isIntegerType())
      break;
    Wide = Above;
  }
  return nullptr;
}

const Expr *Climber::conversion(const CastExpr *Cast) {
  QualType To = Cast->getType();
  if (To->isVoidType() || To->isBooleanType())
    return nullptr;
  if (isa<ImplicitCastExpr>(Cast) &&
      (isNarrow(To, Context) || Cast->getCastKind() == CK_LValueToRValue))
    return Cast;
  if (isNarrow(To, Context) && Cast->isPRValue()) {
    Result.Into = static_cast<const Expr *>(Cast);
    return nullptr;
  }
  if (!isNumber(To) || Cast->isGLValue())
    return block(subject() + " is converted to " + typeName(To));
  if (To->isIntegerType())
    Result.NarrowedLater = narrowedLater(Cast);
  const Stmt *Above = Syntax.parent(Cast);
  const auto *Construct = dyn_cast_or_null<CXXConstructExpr>(Above);
  Result.InBraces = isa<ImplicitCastExpr>(Cast) &&
                    Context.getLangOpts().CPlusPlus &&
                    To->isUnsignedIntegerType() &&
                    (isa_and_nonnull<InitListExpr>(Above) ||
                     (Construct && Construct->isListInitialization()));
  return absorb(To);
}

const Expr *Climber::unary(const UnaryOperator *E) {
  switch (E->getOpcode()) {
  case UO_LNot:
    return nullptr;
  case UO_AddrOf:
    return block("the address of " + subject() + " is taken");
  case UO_Minus:
  case UO_Not:
    if (E->getType()->isUnsignedIntegerType())
      return block(subject() + " is negated in 32 bits");
    [[fallthrough]];
  default:
    Result.Sign.MayBeNegative |= !E->isIncrementOp();
    return E;
  }
}

const Expr *Climber::comparison(const Expr *Other) {
  Result.Sign.Matters = true;
  // A 32-bit counter would never get there.
  const ValueDecl *Counter = namedBy(Other);
  if (!Counter || !isNarrow(Counter->getType(), Context) || Result.Reduced)
    return nullptr;
  for (const Expr *Use : Syntax.uses(Counter)) {
    const Stmt *Above = Syntax.parent(Use);
    const auto *Step = dyn_cast_or_null<UnaryOperator>(Above);
    const auto *Update = dyn_cast_or_null<BinaryOperator>(Above);
    bool InHead = Update && isa_and_nonnull<ForStmt>(Syntax.parent(Update)) &&
                  cast<ForStmt>(Syntax.parent(Update))->getInc() == Update;
    if ((Step && Step->isIncrementOp()) || InHead ||
        (Update && Update->isCompoundAssignmentOp()))
      return block(subject() + " limits the " + typeName(Counter->getType()) +
                   " counter '" + displayName(Counter) + "'");
  }
  return nullptr;
}

const Expr *Climber::assignment(const BinaryOperator *E) {
  BinaryOperatorKind Kind = E->getOpcode();
  Result.Sign.Matters |=
      Kind == BO_DivAssign || Kind == BO_RemAssign || Kind == BO_ShrAssign;
  Result.Sign.MayBeNegative |= Kind == BO_SubAssign;
  if (E->getLHS() == Result.Top) {
    if (Kind == BO_AndAssign &&
        E->getRHS()->getType()->isUnsignedIntegerType() &&
        isNarrow(E->getRHS()->getType(), Context))
      return block(subject() + " is masked in 32 bits");
    return E;
  }
  if (Kind == BO_ShlAssign || Kind == BO_ShrAssign)
    return nullptr;
  if (E->getType()->isPointerType())
    return absorb(E->getType());
  Result.Reduced &= Kind == BO_Assign;
  return store(E->getLHS()->getType(), namedBy(E->getLHS()));
}

const Expr *Climber::binary(const BinaryOperator *E) {
  if (E->isAssignmentOp())
    return assignment(E);
  bool OnLeft = E->getLHS() == Result.Top;
  const Expr *Other = OnLeft ? E->getRHS() : E->getLHS();
  if (E->isCommaOp())
    return OnLeft ? nullptr : E;
  if (E->isLogicalOp() || (E->isShiftOp() && !OnLeft && !E->isTypeDependent()))
    return nullptr;
  if (E->isComparisonOp())
    return comparison(Other);
  if (E->getType()->isPointerType() || (E->isShiftOp() && !OnLeft))
    return absorb(E->getType());

  BinaryOperatorKind Kind = E->getOpcode();
  Result.Sign.Matters |= Kind == BO_Div || Kind == BO_Rem || Kind == BO_Shr;
  Result.Sign.Forced |= E->isTypeDependent();
  Result.Sign.MayBeNegative |= Kind == BO_Sub;
  Result.NeedsEdits |= Kind == BO_And;
  if (Kind == BO_Mul || Kind == BO_Shl) {
    Result.Reduced = false;
  } else if (OnLeft && !E->isAdditiveOp()) {
    std::optional<int64_t> By = constantOf(Other, Context);
    Result.Reduced |= Kind == BO_Rem ||
                      (By && Kind == BO_Div && *By >= LeastReduction) ||
                      (By && Kind == BO_Shr && *By >= 6) ||
                      (By && Kind == BO_And && *By >= 0 && *By < INT32_MAX);
  }
  return E;
}

const Expr *Climber::argument(const CallShape &Call) {
  const auto *Found = llvm::find(Call.Arguments, Result.Top);
  if (Found == Call.Arguments.end())
    return block(subject() + " is used in a way that depends on its type");
  unsigned Index = Found - Call.Arguments.begin();
  if (Call.isMinOrMax()) {
    Result.Sign.Matters = Result.NeedsEdits = true;
    return Call.Whole;
  }
  const FunctionDecl *F = Call.Callee;
  std::string Callee = "'" +
                       (F                   ? displayName(F)
                        : Call.Name.empty() ? "the callee"
                                            : Call.Name.str()) +
                       "'";
  QualType Type = Call.parameterType(Index);
  // A tuple's constructor forwards each argument to its element.
  if (auto Elements = tupleElements(Call.Whole->getType());
      Call.Constructs && Index < Elements.size())
    return store(Elements[Index], nullptr);
  bool Prints = Call.Library == "std" &&
                (Call.Name == "to_string" ||
                 (F && F->getOverloadedOperator() == OO_LessLess));
  if (Prints || (Call.Constructs && Call.SelfType->isRealFloatingType()))
    return absorb(Context.DoubleTy);
  if (!F && !Call.Target) {
    // In a template, or after an error: known only by name.
    if (llvm::any_of(sizeArguments(Call, {}, Context),
                     [&](const SizeArgument &S) { return S.Index == Index; }))
      return nullptr;
    return block("the parameter that " + Callee + " has for " + subject() +
                 " is not known");
  }
  if (F && Index >= F->getNumParams())
    return block(subject() + " is passed to " + Callee +
                 ", whose format expects 32 bits");
  if (allowsWrites(Type))
    return block(subject() + " is passed to " + Callee + " by reference");
  if (!isNarrow(Type, Context))
    return store(Type, nullptr);

  const FunctionDecl *Pattern =
      F ? F->getTemplateInstantiationPattern(false) : nullptr;
  if (Pattern && F->getPrimaryTemplate() &&
      (Index >= Pattern->getNumParams() ||
       Pattern->getParamDecl(Index)->getType()->isDependentType()))
    return block("a wider " + subject() + " would change which " + Callee +
                 " is instantiated");
  const auto *Construct = dyn_cast<CXXConstructExpr>(Call.Whole);
  if (Result.Reduced && Call.Constructs && Call.Name == "dim3" &&
      !(Construct && Construct->isListInitialization()))
    return nullptr;
  if (!F || isLibraryFunction(F) || F->hasAttr<CUDAGlobalAttr>())
    return block(subject() + " would be cut back to " + typeName(Type) +
                 " for " +
                 (F && F->hasAttr<CUDAGlobalAttr>() ? "kernel " : "") + Callee);
  const FunctionDecl *Definition = F->getDefinition();
  return store(Type, (Definition ? Definition : F)->getParamDecl(Index));
}

const Expr *Climber::step() {
  const Expr *Here = Result.Top;
  const Stmt *Above = Syntax.parent(Here);
  if (const ValueDecl *Owner = Syntax.owner(Here))
    return store(Owner->getType(), Owner);
  if (isa_and_nonnull<ReturnStmt>(Above)) {
    const auto *F = cast_or_null<FunctionDecl>(Syntax.owner(Above));
    return F ? store(F->getReturnType(), F) : nullptr;
  }
  const auto *E = dyn_cast_or_null<Expr>(Above);
  if (!E) {
    bool EndsBlock = isa_and_nonnull<CompoundStmt>(Above) &&
                     isa_and_nonnull<StmtExpr>(Syntax.parent(Above));
    if (EndsBlock || isa_and_nonnull<SwitchStmt, AsmStmt>(Above) ||
        isa_and_nonnull<DeclStmt>(Above))
      return block(subject() + " is used in a way that depends on its type");
    return nullptr;
  }

  if (isa<ParenExpr, FullExpr, MaterializeTemporaryExpr, CXXDefaultArgExpr>(
          E) ||
      (isa<ParenListExpr>(E) && cast<ParenListExpr>(E)->getNumExprs() == 1 &&
       !Syntax.owner(E)))
    return E;
  if (const auto *Cast = dyn_cast<CastExpr>(E))
    return conversion(Cast);
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    return unary(Unary);
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    return binary(Binary);
  if (const auto *Choice = dyn_cast<ConditionalOperator>(E))
    return Choice->getCond() == Here ? nullptr : E;
  if (isa<ArraySubscriptExpr>(E))
    return absorb(Context.VoidPtrTy);
  if (isa<LambdaExpr>(E) ||
      (isa<CXXNewExpr>(E) && cast<CXXNewExpr>(E)->getArraySize() == Here))
    return nullptr;
  if (isa<InitListExpr>(E) && isNarrow(E->getType(), Context)) {
    Result.Sign.Forced = true;
    return E;
  }
  if (const auto *List = dyn_cast<ParenListExpr>(E); List && Syntax.owner(E)) {
    SmallVector<const Expr *, 4> Arguments(
        const_cast<ParenListExpr *>(List)->exprs());
    return argument(CallShape::dependentConstruction(
        E, Syntax.owner(E)->getType(), Arguments));
  }
  if (std::optional<CallShape> Call = CallShape::of(E))
    return argument(*Call);
  return block(subject() +
               (isa<InitListExpr>(E)
                    ? " initialises a 32-bit member or element"
                    : " is used in a way that depends on its type"));
}

} // namespace

Ascent ascend(const Expr *From, SyntaxIndex &Syntax,
              const ASTContext &Context) {
  return Climber(From, Syntax, Context).run();
}

} // namespace alloclint
