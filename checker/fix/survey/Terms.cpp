#include "fix/survey/Terms.h"
#include "extract/SourceText.h"
#include "extract/Types.h"
#include "fix/survey/Calls.h"
#include "fix/survey/Casts.h"
#include "fix/survey/Queries.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace alloclint::fix {

const Expr *withoutWrappers(const Expr *E, const ASTContext &Context) {
  while (true) {
    if (const auto *Cast = dyn_cast<ImplicitCastExpr>(E)) {
      if (!isNarrow(E->getType(), Context) ||
          !isNarrow(Cast->getSubExpr()->getType(), Context))
        return E;
    } else if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(E)) {
      E = Default->getExpr();
      continue;
    } else if (!isa<ParenExpr, FullExpr, MaterializeTemporaryExpr, InitListExpr,
                    ParenListExpr>(E) ||
               !llvm::hasSingleElement(E->children()) || !*E->child_begin()) {
      return E;
    }
    E = cast<Expr>(*E->child_begin());
  }
}

namespace {

class TermWriter {
public:
  TermWriter(Recorder &R, unsigned Index)
      : R(R), Context(R.Context), Index(Index) {}

  Term describe(const Expr *E);

private:
  void binary(const BinaryOperator *E);
  void product(const BinaryOperator *E);
  unsigned maskCast(const Expr *Mask);
  void conditional(const ConditionalOperator *E);
  void generic(const CallShape &Call, const GenericCall &Shape);
  void multiply(const CallShape &Call);
  void negation(const UnaryOperator *E);
  void allowCutBack(unsigned Part, const Expr *Operand);
  bool nameTemplateArgument(const CallShape &Call);
  void fold(const CallShape &Call);
  void parser(const CallShape &Call);
  void leaf(const Expr *E, const FunctionDecl *Callee);
  void follows(ArrayRef<const Expr *> Parts) {
    Result.Kind = Term::Follows;
    for (const Expr *Part : Parts)
      Result.Parts.push_back(R.term(Part));
  }

  Recorder &R;
  const ASTContext &Context;
  unsigned Index;
  Term Result;
};

void TermWriter::allowCutBack(unsigned Part, const Expr *Operand) {
  const QualType Type =
      Operand->getType().getCanonicalType().getUnqualifiedType();
  if (isNarrow(Type, Context) &&
      !isa<IntegerLiteral>(Operand->IgnoreParenImpCasts()))
    R.Result.Terms[Part].CutBack =
        castTo(R, Operand, Type.getAsString(Context.getPrintingPolicy()));
}

void TermWriter::negation(const UnaryOperator *E) {
  follows(E->getSubExpr());
  Result.Sign.MayBeNegative = true;
  if (!Result.IsUnsigned && !R.Hazards.contains(E))
    return;
  Result.Kind = Term::Sum;
  Result.Casts = {recordCast(R, E->getSubExpr())};
  allowCutBack(Result.Parts[0], E->getSubExpr());
}

/// Turns `__mul24(a, b)` into `(a * b)`.
void TermWriter::multiply(const CallShape &Call) {
  Result.CanGrow = true;
  Result.WideSign.Forced = true;
  const Expr *Left = Call.Arguments[0], *Right = Call.Arguments[1];
  const CharSourceRange Whole =
                            fileRange(Call.Whole->getSourceRange(), Context),
                        First = fileRange(Left->getSourceRange(), Context),
                        Second = fileRange(Right->getSourceRange(), Context);
  if (Call.NameLocation.isMacroID() || Whole.isInvalid() || First.isInvalid() ||
      Second.isInvalid()) {
    Result.Obstacle =
        R.obstacle(Call.NameLocation,
                   "'" + Call.Name +
                       "' is called in a macro; write a 64-bit product there");
    return;
  }
  auto Between = [&](SourceLocation From, SourceLocation To) {
    return R.span(CharSourceRange::getCharRange(From, To));
  };
  const bool OpensLeft = !bindsTightly(Left->IgnoreImplicit()),
             OpensRight = !bindsTightly(Right->IgnoreImplicit());
  Result.Patches = {
      {Between(Whole.getBegin(), First.getBegin()), OpensLeft ? "((" : "("},
      {Between(First.getEnd(), Second.getBegin()),
       std::string(OpensLeft ? ") * " : " * ") + (OpensRight ? "(" : "")},
      {Between(Second.getEnd(), Whole.getEnd()), OpensRight ? "))" : ")"}};
  Result.Casts = {recordCast(R, Left)};
}

void TermWriter::product(const BinaryOperator *E) {
  Result.Kind = Term::Product;
  const Expr *Left = E->getLHS(), *Right = E->getRHS();
  bool IsOpen = R.Syntax.hasOpenType(E);
  Result.WideSign.Forced |= IsOpen;
  // Asking a long chain for its value at each link would take quadratic time.
  Result.CanGrow = !E->isValueDependent() &&
                   !(constantOf(Right, Context) && constantOf(E, Context));
  Result.Casts = {recordCast(R, Left, E)};
  if (E->getOpcode() != BO_Mul)
    return;
  Result.Casts.push_back(recordCast(R, Right, E));
  // `3 * static_cast<size_t>(n)` reads better than a cast literal.
  const Expr *First = Left->IgnoreImplicit();
  bool LeftIsOpen = R.Result.Casts[Result.Casts[0]].IsOpen;
  if (!R.Result.Casts[Result.Casts[1]].IsOpen &&
      !isa<IntegerLiteral>(Right->IgnoreImplicit()) &&
      !isa<ExplicitCastExpr>(Right->IgnoreParenImpCasts()) &&
      (isa<IntegerLiteral>(First) ||
       (isa<BinaryOperator>(First) && First->getExprLoc().isFileID()) ||
       (LeftIsOpen && !IsOpen)))
    std::swap(Result.Casts[0], Result.Casts[1]);
}

/// ~255u has no upper bits, so it would clear those of the widened side.
unsigned TermWriter::maskCast(const Expr *Mask) {
  const Expr *Bare = Mask->IgnoreParenImpCasts();
  if (!isNarrowUnsigned(Bare->getType(), Context))
    return NoIndex;
  auto IsComplement = [](const Expr *E) {
    return E && isNegation(E->IgnoreParenImpCasts());
  };
  const auto *Held = dyn_cast_or_null<VarDecl>(namedBy(Bare));
  if (IsComplement(Bare))
    return recordCast(R, cast<UnaryOperator>(Bare)->getSubExpr());
  if (constantOf(Bare, Context).value_or(0) <= INT32_MAX &&
      !(Held && IsComplement(Held->getAnyInitializer())))
    return NoIndex;
  CastSite Refused;
  Refused.Obstacle = R.obstacle(
      Mask->getBeginLoc(), "the 32-bit mask " + R.quoted(Mask) +
                               " would cut the result back; widen it first");
  R.Result.Casts.push_back(Refused);
  return R.Result.Casts.size() - 1;
}

void TermWriter::binary(const BinaryOperator *E) {
  if (E->isAssignmentOp()) {
    if (const ValueDecl *Target = holderOf(E->getLHS()))
      R.link(Index, {Target});
    return;
  }
  if (E->isLogicalOp() || E->isComparisonOp())
    return;
  if (E->isCommaOp())
    return follows(E->getRHS());
  if (E->isShiftOp())
    follows(E->getLHS());
  else
    follows({E->getLHS(), E->getRHS()});

  BinaryOperatorKind Kind = E->getOpcode();
  Result.Sign.MayBeNegative = Kind == BO_Sub;
  Result.WideSign.Matters = Kind == BO_Div || Kind == BO_Rem || Kind == BO_Shr;
  if (!isNarrow(E->getType(), Context))
    return;
  Result.IsCostly = Result.IsOnGpu && (Kind == BO_Div || Kind == BO_Rem) &&
                    !constantOf(E->getRHS(), Context);
  if (Result.IsUnsigned || Kind == BO_Shl || Result.IsCostly)
    for (auto [Part, Operand] :
         llvm::zip(Result.Parts, std::array{E->getLHS(), E->getRHS()}))
      allowCutBack(Part, Operand);
  if (Kind == BO_Mul || Kind == BO_Shl) {
    product(E);
  } else if (R.Hazards.contains(E) ? Kind != BO_And
                                   : E->isAdditiveOp() && Result.IsUnsigned) {
    Result.Kind = Term::Sum;
    Result.Casts = {recordCast(R, E->getLHS())};
  } else if (Kind == BO_And) {
    Result.Kind = Term::Mask;
    for (const Expr *Side : {E->getLHS(), E->getRHS()}) {
      int64_t Bits = constantOf(Side, Context).value_or(-1);
      Result.IsSmallMask |= Bits >= 0 && Bits < SmallMaskLimit;
      Result.Casts.push_back(maskCast(Side));
    }
  }
}

void TermWriter::conditional(const ConditionalOperator *E) {
  follows({E->getTrueExpr(), E->getFalseExpr()});
  // A maximum written out by hand compares the products that it picks from.
  const auto *Test =
      dyn_cast<BinaryOperator>(E->getCond()->IgnoreParenImpCasts());
  if (!Test || !Test->isRelationalOp() || E->getQuestionLoc().isMacroID())
    return;
  auto Tokens = [&](const Expr *Part) {
    return tokensOf(visibleRange(Part->IgnoreParenImpCasts(), Context),
                    Context);
  };
  for (const Expr *Part : {E->getTrueExpr(), E->getFalseExpr()}) {
    unsigned Copy = NoIndex;
    for (const Expr *Side : {Test->getLHS(), Test->getRHS()})
      if (Tokens(Side) == Tokens(Part))
        Copy = R.term(Side);
    Result.Compared.push_back(Copy);
  }
}

bool hasWideOverload(const FunctionDecl *F, const ASTContext &Context) {
  // nvcc declares these for every arithmetic type.
  if (inSystemHeader(F) &&
      (llvm::is_contained({"min", "max", "abs"}, nameOf(F)) ||
       nameOf(F).starts_with("__shfl")))
    return true;
  return llvm::any_of(
      F->getDeclContext()->getRedeclContext()->lookup(F->getDeclName()),
      [&](const NamedDecl *D) {
        const FunctionDecl *Other = D->getAsFunction();
        return Other && Other->getNumParams() == F->getNumParams() &&
               llvm::all_of(Other->parameters(), [&](const ParmVarDecl *P) {
                 return Context.hasSameUnqualifiedType(
                     P->getType().getNonReferenceType(), Context.LongLongTy);
               });
      });
}

/// Turns `max(a, b)` or `max<int>(a, b)` into `max<long long>(a, b)`.
bool TermWriter::nameTemplateArgument(const CallShape &Call) {
  const auto *Name = cast<DeclRefExpr>(
      cast<CallExpr>(Call.Whole)->getCallee()->IgnoreParenImpCasts());
  if (R.Syntax.hasOpenType(Call.Whole) || Name->getNumTemplateArgs() > 1)
    return false;
  if (Name->getNumTemplateArgs() == 1) {
    Result.Patches = {
        {R.span(
             fileRange(Name->getTemplateArgs()[0].getSourceRange(), Context)),
         WideType}};
  } else if (CharSourceRange Word = fileRange(Name->getLocation(), Context);
             Word.isValid()) {
    Result.Patches = {
        {R.span(Word.getEnd()), std::string("<") + WideType + ">"}};
  }
  if (!Result.Patches.empty() && !Result.Patches[0].Where.isValid())
    Result.Patches.clear();
  return !Result.Patches.empty();
}

void TermWriter::generic(const CallShape &Call, const GenericCall &Shape) {
  Result.Kind = Term::Generic;
  for (unsigned Each : Shape.Arguments)
    Result.Parts.push_back(R.term(Call.Arguments[Each]));
  if (Shape.Multiplies)
    return multiply(Call);
  Result.WideSign.Matters = true;
  const auto *E = dyn_cast<CallExpr>(Call.Whole);
  const auto *Name =
      E ? dyn_cast<DeclRefExpr>(E->getCallee()->IgnoreParenImpCasts())
        : nullptr;
  const FunctionDecl *F = Name ? Call.Callee : nullptr;
  bool IsTemplate = F && F->getPrimaryTemplate();
  bool IsExplicit = Name && Name->hasExplicitTemplateArgs();
  bool WantsName = IsExplicit || (IsTemplate && Shape.Arguments.size() > 1 &&
                                  (Call.Library == "std" || Shape.IsTemplate));
  if (WantsName && nameTemplateArgument(Call))
    return;
  if (!IsExplicit && (!F || IsTemplate || hasWideOverload(F, Context))) {
    // size_t may be ambiguous between the overloads, and so may int64_t between
    // a user's.
    Result.WideSign.Forced = true;
    Result.WideSign.NeedsLongLong = F && !IsTemplate && !inSystemHeader(F);
    for (unsigned Each : Shape.Arguments)
      Result.Casts.push_back(recordCast(R, Call.Arguments[Each]));
    return;
  }
  Result.Obstacle = R.obstacle(
      Call.NameLocation, "'" + Call.Name +
                             "' cannot be given 64-bit arguments here; add an "
                             "overload for 'long long', or use 'std::" +
                             (Call.Name.contains("min") ? "min'" : "max'"));
}

/// std::accumulate computes in the type of its initial value, and of its
/// function object.
void TermWriter::fold(const CallShape &Call) {
  Result.Kind = Term::Call;
  Result.WideSign.MayBeNegative = true;
  bool HasStart = false;
  for (const Expr *Argument : Call.Arguments) {
    QualType Type = Argument->getType();
    HasStart |= isNumber(Type);
    if (isNarrow(Type, Context))
      Result.Casts.push_back(recordCast(R, Argument));
    const RecordDecl *Functor = recordOf(Type);
    if (nameOf(Functor) != "multiplies" && nameOf(Functor) != "plus")
      continue;
    if (!isNarrow(typeArgument(Type), Context))
      continue;
    CharSourceRange Range = fileRange(Argument->getSourceRange(), Context);
    StringRef Text = Range.isValid() ? textOf(Range, Context) : "";
    size_t Open = Text.find('<'), Close = Text.rfind('>');
    if (Close == StringRef::npos || Open >= Close)
      Result.Obstacle =
          R.obstacle(Argument->getBeginLoc(),
                     R.quoted(Argument) + " takes 32 bits; widen it by hand");
    else
      Result.Patches.push_back(
          {R.span(Range.getBegin().getLocWithOffset(static_cast<int>(Open) + 1),
                  Close - Open - 1),
           WideType});
  }
  if (!HasStart)
    Result.Obstacle = R.obstacle(
        Call.NameLocation, "'" + Call.Name +
                               "' computes in the type of the elements; give "
                               "it a 64-bit initial value");
}

void TermWriter::parser(const CallShape &Call) {
  Result.Kind = Term::Call;
  Result.WideSign.Forced = true;
  Span Name = R.span(fileRange(Call.NameLocation, Context));
  std::string Why = ("'" + Call.Name + "' reads only 32 bits").str();
  if (!Name.isValid())
    Result.Obstacle =
        R.obstacle(Call.NameLocation, Why + ", in a macro body; call '" +
                                          wideParser(Call) + "' there");
  else if (!R.HasProgram)
    Result.Obstacle = R.interface(Call.NameLocation, Why);
  else
    Result.Patches = {{Name, wideParser(Call).str()}};
}

void TermWriter::leaf(const Expr *E, const FunctionDecl *Callee) {
  Result.Sign.MayBeNegative =
      !isNarrowUnsigned(E->getType(), Context) && !isa<IntegerLiteral>(E);
  const ValueDecl *Named = Callee ? Callee : holderOf(E);
  if (!Named && !isNarrowingCast(E, Context))
    return;
  const Holder Held = Named ? Holder{Named} : Holder{E};
  R.link(Index, Held);
  // The rule may ask for it, should it stand for a negative number.
  if (const auto *Local = dyn_cast_or_null<VarDecl>(Named);
      Result.IsUnsigned &&
      (!Named || (Local && Local->isLocalVarDecl() && !isTable(Local))))
    R.carrier(Held);
  if (const Expr *Limit = R.Limits.lookup(E))
    Result.Limit = R.term(Limit);
}

Term TermWriter::describe(const Expr *E) {
  SourceLocation Own = E->getExprLoc();
  Result.Where = R.Files.position(R.Sources.getFileLoc(Own));
  Result.IsUnsigned = isNarrowUnsigned(E->getType(), Context) &&
                      numberType(E->getType(), Context).Bits == 32;
  Result.IsOnGpu = isOnGpu(E, R.Syntax);
  if (Own.isMacroID())
    Result.Spelled = R.Sources.getFileOffset(R.Sources.getSpellingLoc(Own));

  const Value *Hazard = R.Hazards.lookup(E);
  const auto *Unary = dyn_cast<UnaryOperator>(E);
  std::optional<CallShape> Call = CallShape::of(E);
  std::optional<GenericCall> Generic = Call ? asGeneric(*Call) : std::nullopt;
  if (isa<ImplicitCastExpr>(E)) {
    Result.Kind = isNarrow(E->getType(), Context) ? Term::Cut : Term::Leaf;
  } else if (Call && !wideParser(*Call).empty()) {
    parser(*Call);
    Result.Sign.MayBeNegative = true;
  } else if (Call && Hazard &&
             (Hazard->Kind == Op::FoldSum || Hazard->Kind == Op::FoldProduct)) {
    fold(*Call);
  } else if (!isNarrow(E->getType(), Context) && !E->isTypeDependent()) {
    return Result;
  } else if (const auto *Binary = dyn_cast<BinaryOperator>(E)) {
    binary(Binary);
  } else if (const auto *Choice = dyn_cast<ConditionalOperator>(E)) {
    conditional(Choice);
  } else if (isNegation(E)) {
    negation(Unary);
  } else if (Unary && Unary->getOpcode() != UO_Deref &&
             Unary->getOpcode() != UO_LNot) {
    follows(Unary->getSubExpr());
  } else if (Call && Generic && (!Generic->IsTemplate || R.HasProgram)) {
    generic(*Call, *Generic);
  } else {
    leaf(E, Call ? Call->Callee : nullptr);
  }

  return std::move(Result);
}

} // namespace

Term describeTerm(Recorder &R, const Expr *E, unsigned Index) {
  return TermWriter(R, Index).describe(E);
}

} // namespace alloclint::fix
