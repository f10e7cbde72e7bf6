#include "fix/survey/Ascent.h"
#include "extract/SourceText.h"
#include "extract/Types.h"
#include "extract/library/Accessors.h"
#include "fix/survey/Calls.h"
#include "fix/survey/Casts.h"
#include "fix/survey/Climber.h"
#include "fix/survey/Queries.h"

using namespace clang;

namespace alloclint::fix {

/// A count divided by this much fits 32 bits up to 2^37 elements.
static constexpr int64_t LeastReduction = 64;

const Expr *Climber::block(const Twine &Why) {
  Result.Blocked = R.obstacle(Top->getBeginLoc(), Why);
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
                    constantOf(Step->getRHS(), Context)
                            .value_or(LeastReduction) < LeastReduction)
             : isa<ParenExpr, CastExpr>(Above);
    if (!Keeps || !numberType(Above->getType(), Context).isInteger())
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
  if (isNarrow(To, Context) && Cast->isPRValue())
    return cast(Cast);
  // It converts the value once more, or calls a constructor that takes it.
  if (To->isDependentType() && isa<ExplicitCastExpr>(Cast) && IsUse)
    return nullptr;
  if (!isNumber(To) || Cast->isGLValue())
    return refuse(subject() + " is converted to " + typeName(To, Context) +
                  "; change that conversion by hand");
  if (To->isIntegerType() && IsUse && Magnitude == Size::Whole)
    Later = narrowedLater(Cast);
  const Stmt *Above = Syntax.parent(Cast);
  const auto *Construct = dyn_cast_or_null<CXXConstructExpr>(Above);
  // Braces do not convert a signed value to size_t.
  if (isa<ImplicitCastExpr>(Cast) && Context.getLangOpts().CPlusPlus &&
      To->isUnsignedIntegerType() &&
      (isa_and_nonnull<InitListExpr>(Above) ||
       (Construct && Construct->isListInitialization())))
    keepUnsigned();
  // A negative size or offset is a fault at any width.
  if (isNarrowUnsigned(Top->getType(), Context) &&
      !endsInSize(Cast, Syntax, Context))
    Result.Observes = GoesNegative;
  const auto *Call = dyn_cast_or_null<CallExpr>(Above);
  const bool IsShown = (Call && Call->getDirectCallee() &&
                        Call->getDirectCallee()->isVariadic()) ||
                       isa_and_nonnull<CXXOperatorCallExpr>(Above);
  Result.Sign.Matters |= IsShown;
  return absorb(To);
}

const Expr *Climber::unary(const UnaryOperator *E) {
  if (E->getOpcode() == UO_LNot)
    return nullptr;
  if (E->getOpcode() == UO_AddrOf)
    return address(E);
  Result.Sign.MayBeNegative |= !E->isIncrementOp();
  return E;
}

void Climber::noteSize(const BinaryOperator *E, const Expr *Other) {
  BinaryOperatorKind Kind = E->getOpcode();
  if (Kind == BO_Mul || Kind == BO_Shl) {
    Magnitude = Size::Whole;
    return;
  }
  if (E->isAdditiveOp() || (E->getLHS() != Top && Kind != BO_And))
    return;
  std::optional<int64_t> By = constantOf(Other, Context);
  if (Kind == BO_Rem || (By && Kind == BO_And && *By >= 0 && *By < INT32_MAX))
    Magnitude = Size::Bounded;
  else if (Magnitude == Size::Bounded)
    return;
  else if (By && ((Kind == BO_Div && *By >= LeastReduction) ||
                  (Kind == BO_Shr && *By >= 6)))
    Magnitude = Size::Reduced;
  else if (!By && Magnitude == Size::Whole &&
           (Kind == BO_Div || Kind == BO_Shr))
    Magnitude = Size::Quotient;
  Divided |= Kind == BO_Div || Kind == BO_Shr;
}

/// Top is the left side of `n += ...` or the like.
const Expr *Climber::update(const BinaryOperator *E) {
  QualType Given = E->getRHS()->getType();
  if (E->getOpcode() == BO_AndAssign && isNarrowUnsigned(Given, Context))
    return block(subject() + " is masked in 32 bits; make the mask 64 bits "
                             "wide first");
  Result.Sign.Forced |= isFloating(Given);
  return E;
}

const Expr *Climber::binary(const BinaryOperator *E) {
  BinaryOperatorKind Kind = E->getOpcode();
  bool OnLeft = E->getLHS() == Top;
  const Expr *Other = OnLeft ? E->getRHS() : E->getLHS();
  if (E->isAssignmentOp()) {
    Result.Sign.Matters |=
        Kind == BO_DivAssign || Kind == BO_RemAssign || Kind == BO_ShrAssign;
    Result.Sign.MayBeNegative |= Kind == BO_SubAssign;
    return OnLeft ? update(E) : assignment(E);
  }
  if (E->isCommaOp())
    return OnLeft ? nullptr : E;
  if (E->isLogicalOp() || (E->isShiftOp() && !OnLeft && !E->isTypeDependent()))
    return nullptr;
  if (E->isComparisonOp())
    return comparison(E, Other);
  if (E->getType()->isPointerType() || (E->isShiftOp() && !OnLeft) ||
      (!Other->getType().isNull() && Other->getType()->isPointerType()))
    return absorb(Context.VoidPtrTy);

  Result.Sign.Matters |= Kind == BO_Div || Kind == BO_Rem || Kind == BO_Shr;
  Result.Sign.Forced |= E->isTypeDependent();
  Result.Sign.MayBeNegative |= Kind == BO_Sub;

  Result.NeedsEdits |= Kind == BO_And;
  noteSize(E, Other);
  return E;
}

const Expr *Climber::step() {
  if (standsForOffset(Top))
    return refuse(subject() + " multiplies by a stride inside the library; "
                              "give the accessor a 64-bit index type");
  const Stmt *Above = Syntax.parent(Top);
  if (const ValueDecl *Owner = Syntax.owner(Top))
    return store(Owner->getType(), Owner);
  if (isa_and_nonnull<ReturnStmt>(Above)) {
    const auto *F = cast_or_null<FunctionDecl>(Syntax.owner(Above));
    return F ? store(F->getReturnType(), F) : nullptr;
  }
  auto NeedsItsType = [&](StringRef User) {
    return refuse(subject() + " is used by " + User +
                  ", which depends on its type; change that use first");
  };
  const auto *E = dyn_cast_or_null<Expr>(Above);
  if (!E) {
    if (isa_and_nonnull<CompoundStmt>(Above) &&
        isa_and_nonnull<StmtExpr>(Syntax.parent(Above)))
      return NeedsItsType("a statement expression");
    if (isa_and_nonnull<SwitchStmt>(Above))
      return NeedsItsType("a 'switch'");
    if (isa_and_nonnull<AsmStmt>(Above))
      return NeedsItsType("inline assembly");
    return isa_and_nonnull<DeclStmt>(Above) ? NeedsItsType("a declaration")
                                            : nullptr;
  }

  if (isa<ParenExpr, FullExpr, MaterializeTemporaryExpr, CXXDefaultArgExpr>(E))
    return E;
  if (const auto *List = dyn_cast<ParenListExpr>(E)) {
    const ValueDecl *Owner = Syntax.owner(E);
    if (List->getNumExprs() == 1 && (!Owner || isNumber(Owner->getType())))
      return E;
    SmallVector<const Expr *, 4> Arguments(
        const_cast<ParenListExpr *>(List)->exprs());
    return Owner ? argument(CallShape::dependentConstruction(
                       E, Owner->getType(), Arguments))
                 : NeedsItsType("a constructor that is not known here");
  }
  if (const auto *Cast = dyn_cast<CastExpr>(E))
    return conversion(Cast);
  if (isNarrowingCast(E, Context))
    return cast(E);
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    return unary(Unary);
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    return binary(Binary);
  if (const auto *Choice = dyn_cast<ConditionalOperator>(E))
    return Choice->getCond() == Top ? nullptr : E;
  if (isa<ArraySubscriptExpr>(E))
    return absorb(Context.VoidPtrTy);
  if (isa<LambdaExpr>(E) ||
      (isa<CXXNewExpr>(E) && llvm::cast<CXXNewExpr>(E)->getArraySize() == Top))
    return nullptr;
  if (const auto *List = dyn_cast<InitListExpr>(E))
    return element(List);
  if (std::optional<CallShape> Call = CallShape::of(E))
    return argument(*Call);
  return NeedsItsType(R.quoted(E));
}

Flow Climber::run() {
  while (const Expr *Next = step())
    Top = Next;
  Result.From = R.span(R.Sources.getFileLoc(From->getExprLoc()));
  Result.Top = R.term(Top);
  Result.Start = R.term(From);
  const NamedDecl *Unit = Syntax.definitionOf(From);
  Result.InPattern = Unit && Unit->isTemplated();
  if (Later)
    Result.Later = R.flow(Later, Origin::Use);
  if (NeedsCut && (Result.Fits || Result.FitsUnlessSize ||
                   (Result.Top == Result.Start && R.Limits.contains(From)))) {
    QualType Old = Top->getType();
    if (isNarrow(Old, Context) && Top->isPRValue())
      Result.CutBack =
          castTo(R, Top,
                 Old.getCanonicalType().getUnqualifiedType().getAsString(
                     Context.getPrintingPolicy()));
    if (!Result.CutBack.Where.isValid()) {
      R.Result.Terms[Result.Start].Limit = NoIndex;
      Result.Fits = Result.FitsUnlessSize = false;
      if (Result.Refused == NoIndex && Result.Into.empty() &&
          Result.Patches.empty())
        block(subject() + " must be cut back to 32 bits inside a macro; add "
                          "the cast there");
    }
  }
  return std::move(Result);
}

Flow ascend(Recorder &R, const Expr *From, Origin Why) {
  return Climber(R, From, Why).run();
}

} // namespace alloclint::fix
