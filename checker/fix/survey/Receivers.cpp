#include "extract/SourceText.h"
#include "extract/Types.h"
#include "fix/survey/Calls.h"
#include "fix/survey/Casts.h"
#include "fix/survey/Climber.h"
#include "fix/survey/Forwarding.h"
#include "fix/survey/Queries.h"

using namespace clang;

namespace alloclint::fix {

const Expr *Climber::refuse(const Twine &Why, bool IsInterface) {
  Result.Refused = IsInterface ? R.interface(Top->getBeginLoc(), Why)
                               : R.obstacle(Top->getBeginLoc(), Why);
  NeedsCut = true;
  fitIfSmall(/*FeedsSize=*/false, /*FeedsGrid=*/false);
  return nullptr;
}

void Climber::fitIfSmall(bool FeedsSize, bool FeedsGrid) {
  bool Fits = FeedsGrid   ? Divided || Magnitude != Size::Whole
              : FeedsSize ? Magnitude == Size::Bounded
                          : Magnitude != Size::Whole;
  (IsUse ? Result.Fits : Result.FitsUnlessSize) = Fits;
}

const Expr *Climber::absorb(QualType Type) {
  NumberType To = numberType(Type, Context);
  Result.Sign.Matters |= !To.isInteger();
  Result.Sign.Forced |= To.isInteger() && To.Signed;
  return nullptr;
}

const Expr *Climber::observe(QualType Type) {
  if (isNarrowUnsigned(Top->getType(), Context))
    Result.Observes |= GoesNegative;
  return absorb(Type);
}

void Climber::keepUnsigned() {
  Result.IfSigned = castTo(R, Top, SizeType);
  if (!Result.IfSigned.Where.isValid())
    block("a macro body needs " + subject() +
          " to be unsigned; cast it to 'size_t' there");
}

const Expr *Climber::grid(bool InBraces) {
  NeedsCut = InBraces;
  Result.Fits = IsUse || Divided || Magnitude != Size::Whole;
  if (!Result.Fits)
    Result.Refused = R.obstacle(
        Top->getBeginLoc(),
        subject() + " is a side of a grid, which has at most 2147483647 "
                    "blocks; give each block more work");
  return nullptr;
}

const Expr *Climber::cast(const Expr *Cast) {
  if (IsUse && numberType(Cast->getType(), Context).Bits < 32 &&
      !R.Hazards.contains(Cast))
    return nullptr;
  const Expr *Outer = Cast;
  userOf(Outer, Syntax);
  const ValueDecl *Owner = Syntax.owner(Outer);
  fitIfSmall(/*FeedsSize=*/false,
             isGridSide(Cast, Syntax) ||
                 (Owner && llvm::any_of(Syntax.uses(Owner), [&](const Expr *E) {
                    return isGridSide(E, Syntax);
                  })));
  Result.Narrowing = R.term(Cast);
  if (!Result.Fits)
    Result.Into = {R.carrier({Cast})};
  return nullptr;
}

const Expr *Climber::store(QualType Type, const ValueDecl *Target) {
  if (allowsWrites(Type))
    return refuse(subject() + " is bound to a reference to " +
                  typeName(Type, Context) + "; widen the reference by hand");
  bool IsDeduced = Type->getContainedAutoType();
  if (!isNarrow(Type, Context) && !IsDeduced) {
    if (Type->isDependentType() || isGuessed(Type))
      return refuse(subject() + " goes to " + typeName(Type, Context) +
                    ", which is not known here; widen it by hand");
    return observe(Type);
  }
  if (!Target) {
    Result.Fits = IsUse;
    Result.Refused = R.obstacle(
        Top->getBeginLoc(), subject() + " is stored in an element of type " +
                                typeName(Type, Context) +
                                "; give the elements a 64-bit type");
    return nullptr;
  }
  bool FeedsGrid = llvm::any_of(Syntax.uses(Target), [&](const Expr *E) {
    return isGridSide(E, Syntax);
  });
  bool FeedsSize = !isa<FunctionDecl>(Target) && R.IsSize(Target);
  NumberType Held = numberType(Type, Context);
  // A byte of test data keeps its low bits.
  if (IsUse && !FeedsSize && !IsDeduced && Held.Bits < 32) {
    Result.Fits = true;
    return nullptr;
  }
  fitIfSmall(FeedsSize, FeedsGrid);
  NeedsCut |= IsDeduced || isa<InitListExpr>(Top);
  if (const auto *Update =
          dyn_cast_or_null<CompoundAssignOperator>(Syntax.parent(Top));
      !NeedsCut)
    Result.Narrowing = R.term(Update ? Update : Top);
  Result.IntoUnsigned = !Held.Signed;
  if (!Result.Fits || NeedsCut)
    Result.Into = {R.carrier({Target})};
  if (isa<InitListExpr>(Top))
    Result.Fits = Result.FitsUnlessSize = false;
  return nullptr;
}

const Expr *Climber::assignment(const BinaryOperator *E) {
  if (E->isShiftAssignOp())
    return nullptr;
  if (E->getType()->isPointerType())
    return absorb(E->getType());
  if (isGridSide(Top, Syntax))
    return grid(/*InBraces=*/false);
  // `u /= n` is asked about as a whole, whichever side becomes wide.
  if (E->getOpcode() == BO_DivAssign || E->getOpcode() == BO_RemAssign)
    Result.Update = R.term(E);
  if (E->getOpcode() != BO_Assign && Magnitude != Size::Bounded)
    Magnitude = Size::Whole;
  QualType Type = E->getLHS()->getType();
  // `data[i] = i` is test data. A table is widened only for what overflows.
  return store(Type.isNull() ? Context.DependentTy : Type,
               IsUse ? namedBy(E->getLHS()) : holderOf(E->getLHS()));
}

const Expr *Climber::element(const InitListExpr *List) {
  if (isNarrow(List->getType(), Context)) {
    Result.Sign.Forced = true;
    return List;
  }
  NeedsCut = Context.getLangOpts().CPlusPlus;
  if (isGridSide(Top, Syntax))
    return grid(NeedsCut);
  for (auto [Field, Given] : membersOf(List))
    if (Given == Top)
      return store(Field->getType(), Field);
  if (const ValueDecl *Table = Syntax.owner(List); isTable(Table))
    return store(carriedType(Table), Table);
  return refuse(subject() + " initialises a 32-bit element of " +
                typeName(List->getType(), Context) +
                "; give the elements a 64-bit type");
}

/// A 32-bit counter or thread number would never get as far as Top.
void Climber::addFollowers(const Expr *Other) {
  for (SmallVector<const Expr *> Work = {Other}; !Work.empty();) {
    const Expr *E = Work.pop_back_val()->IgnoreParenImpCasts();
    const auto *Binary = dyn_cast<BinaryOperator>(E);
    const auto *Unary = dyn_cast<UnaryOperator>(E);
    const ValueDecl *Named = namedBy(E);
    if (Binary && (Binary->isAdditiveOp() || Binary->getOpcode() == BO_Mul))
      Work.append({Binary->getRHS(), Binary->getLHS()});
    else if (Unary && Unary->isIncrementOp())
      Work.push_back(Unary->getSubExpr());
    else if (Named && isNarrow(carriedType(Named), Context) &&
             isPosition(Named, Syntax))
      Result.Followers.push_back(R.counter(Named));
  }
}

/// Whether a line with `#pragma omp` comes right before the loop of Condition.
static bool isOpenMpLoop(const Expr *Condition, Recorder &R) {
  const auto *Loop = dyn_cast_or_null<ForStmt>(R.Syntax.parent(Condition));
  if (!Loop)
    return false;
  auto [File, Offset] = R.Sources.getDecomposedExpansionLoc(Loop->getForLoc());
  StringRef Before = R.Sources.getBufferData(File).take_front(Offset);
  return Before.substr(Before.find_last_of(";{}") + 1).contains("pragma omp");
}

const Expr *Climber::comparison(const BinaryOperator *E, const Expr *Other) {
  Result.Sign.Matters = true;
  const ValueDecl *Variable = namedBy(Top);
  bool IsPosition = Variable && isPosition(Variable, Syntax);
  // In `i < n`, a wide i says nothing of n.
  bool IsLower = (E->getLHS() == Top) ==
                 (E->getOpcode() == BO_LT || E->getOpcode() == BO_LE);
  if (Magnitude != Size::Reduced && Magnitude != Size::Bounded &&
      !(IsPosition && IsLower && E->isRelationalOp()))
    addFollowers(Other);
  // OpenMP before 3.0 takes only signed counters.
  Result.Sign.Forced |= isOpenMpLoop(E, R);
  if (!isNarrowUnsigned(Top->getType(), Context))
    return nullptr;
  // The comparison is unsigned, so a negative side counts as a large one.
  Result.ComparedWith = R.term(Other);
  if (!IsPosition || !isOpenMpLoop(E, R))
    Result.IfSigned = castTo(R, Top, SizeType);
  return nullptr;
}

/// Whether one of F's own parameters is text, which may describe the others.
static bool mayTakeFormat(const FunctionDecl *F) {
  return llvm::any_of(F->parameters(), [](const ParmVarDecl *P) {
    return P->getType()->isPointerType() &&
           P->getType()->getPointeeType()->isAnyCharacterType();
  });
}

/// Whether a library's template counts in whatever type this argument has, as
/// `fill_n` does, and nothing else takes on that type.
static bool takesAnyCount(const CallShape &Call, unsigned Index,
                          const ASTContext &Context) {
  if (!Call.Callee || !Call.Callee->getPrimaryTemplate() || !Call.Model ||
      !Call.Model->Sizes || Call.Model->Sizes->For != Purpose::LibraryCount ||
      Call.role() == Role::Make ||
      (!Call.Constructs && hasExplicitTemplateArguments(Call)) ||
      !isSizeArgument(Call, Index, Context))
    return false;
  const ArrayRef<ParmVarDecl *> Parameters =
      Call.Callee->getPrimaryTemplate()->getTemplatedDecl()->parameters();
  const ParmVarDecl *Own =
      Parameters[std::min<size_t>(Index, Parameters.size() - 1)];
  auto Bare = [](const ParmVarDecl *P) {
    return P->getType()
        .getNonPackExpansionType()
        .getNonReferenceType()
        ->getAs<TemplateTypeParmType>();
  };
  return Bare(Own) && llvm::none_of(Parameters, [&](const ParmVarDecl *P) {
           return P != Own && Bare(P) == Bare(Own);
         });
}

const Expr *Climber::variadic(const CallShape &Call, unsigned Index,
                              bool Scans) {
  std::string Callee = quoted(Call.Callee);
  if (!mayTakeFormat(Call.Callee))
    return refuse(subject() + " is passed to the '...' of " + Callee +
                  (inSystemHeader(Call.Callee)
                       ? ", so its parameter is not known; give this file the "
                         "library's own header, or widen it by hand"
                       : ", which reads 32 bits; widen both by hand"));
  Patch Length = widenFormat(R, Call, Index, Scans);
  if (!Length.Where.isValid())
    return refuse(subject() + " is passed to " + Callee +
                  ", whose format expects 32 bits and cannot be edited; change "
                  "the format by hand");
  if (!Scans) {
    observe(Context.DoubleTy);
    // `%d` shows an unsigned as signed, and `%u` an int as unsigned.
    const bool ShowsSign =
        Length.Text.back() == 'd' || Length.Text.back() == 'i';
    if (ShowsSign != isNarrowSigned(Top->getType(), Context))
      Result.Observes = GoesNegative | UsesTopBit;
  }
  if (!R.HasProgram)
    return refuse(subject() + " is passed to " + Callee +
                      ", whose format expects 32 bits",
                  /*IsInterface=*/true);
  // A kernel's printf has no %zu, and only `long long` has a length everywhere.
  Result.Sign.Forced |=
      isNarrowSigned(Top->getType(), Context) || isOnGpu(Top, Syntax);
  if (!Scans)
    Result.IfInt64 = castTo(R, Top, "long long");
  Result.Sign.NeedsLongLong |=
      !Result.IfInt64.Where.isValid() &&
      (Scans ? isNarrowSigned(Top->getType(), Context) : Result.Sign.Forced);
  Result.Patches = {Length};
  NeedsCut = true;
  fitIfSmall(/*FeedsSize=*/true, /*FeedsGrid=*/false);
  return nullptr;
}

const Expr *Climber::address(const Expr *Pointer) {
  if (const ParmVarDecl *Launched = R.Launched.lookup(Top->IgnoreParens())) {
    Result.Into = {R.carrier({Launched})};
    return nullptr;
  }
  const auto *User = dyn_cast_or_null<Expr>(userOf(Pointer, Syntax));
  std::optional<CallShape> Call = User ? CallShape::of(User) : std::nullopt;
  if (Call && Call->Callee && llvm::is_contained(Call->Arguments, Pointer)) {
    unsigned Index =
        llvm::find(Call->Arguments, Pointer) - Call->Arguments.begin();
    if (Index >= Call->Callee->getNumParams()) {
      if (Call->Name.ends_with("scanf"))
        return variadic(*Call, Index, /*Scans=*/true);
    } else if (const ParmVarDecl *P = Call->Callee->getParamDecl(Index);
               isPointerParameter(P) && !isLibraryFunction(Call->Callee)) {
      Result.Into = {R.carrier({P})};
      return nullptr;
    }
  }
  return block("the address of " + subject() + " is taken" +
               (Call && Call->Callee ? " for " + quoted(Call->Callee) : "") +
               "; give that use a variable of its own");
}

const Expr *Climber::narrowParameter(const CallShape &Call, unsigned Index) {
  const FunctionDecl *F = Call.Callee;
  std::string Type = typeName(Call.parameterType(Index), Context);
  if (const auto Held = R.Kernels.find(Call.Whole);
      !F && Held != R.Kernels.end())
    F = Held->second.front();
  if (!F)
    return refuse(subject() + " would be cut back to " + Type + " for " +
                  R.quoted(Call.Target) + "; widen that function type by hand");
  if (takesAnyCount(Call, Index, Context))
    return absorb(Context.LongLongTy);
  if (isDeducedFrom(F, Index) && takesAnyIndex(Call, Index, Syntax))
    return R.HasProgram
               ? absorb(Context.LongLongTy)
               : refuse("a wider " + subject() + " would change which " +
                            quoted(F) + " is instantiated",
                        /*IsInterface=*/true);
  if (isDeducedFrom(F, Index))
    return refuse("a wider " + subject() + " would change which " + quoted(F) +
                  " is instantiated; widen it by hand, and check that "
                  "instantiation");
  const auto *Construct = dyn_cast<CXXConstructExpr>(Call.Whole);
  bool InBraces = Construct && Construct->isListInitialization();
  if (isGridSide(Top, Syntax))
    return grid(InBraces);
  // `srand(n)` is as good with the low bits.
  if (isLibraryFunction(F) && nameOf(F->getParamDecl(Index)).contains("seed")) {
    Result.Fits = true;
    return nullptr;
  }
  if (isLibraryFunction(F))
    return refuse(subject() + " would be cut back to " + Type + " for " +
                  quoted(F) + "; " + libraryRemedy(R, Call));
  NeedsCut = InBraces || hasRival(F, Index);
  const ParmVarDecl *Parameter = F->getParamDecl(Index);
  return store(carriedType(Parameter).getUnqualifiedType(),
               representative(Parameter));
}

const Expr *Climber::argument(const CallShape &Call) {
  const auto *Found = llvm::find(Call.Arguments, Top);
  if (Found == Call.Arguments.end())
    return refuse(subject() + " is used by " + R.quoted(Call.Whole) +
                  ", which depends on its type; change that use first");
  if (std::optional<CallShape> Inner =
          R.HasProgram ? forwardedCall(Call, Syntax) : std::nullopt;
      Inner && llvm::is_contained(Inner->Arguments, Top))
    return argument(*Inner);
  unsigned Index = Found - Call.Arguments.begin();
  const FunctionDecl *F = Call.Callee;
  if (std::optional<GenericCall> Generic = asGeneric(Call);
      Generic && llvm::is_contained(Generic->Arguments, Index)) {
    if (Generic->IsTemplate && !R.HasProgram)
      return refuse("a wider " + subject() + " would change which " +
                        quoted(F) + " is instantiated",
                    /*IsInterface=*/true);
    Result.Sign.Matters = Result.NeedsEdits = true;
    if (Generic->Divides && Index == 0 && Magnitude == Size::Whole)
      Magnitude = Size::Quotient;
    if (Call.isMinOrMax() && Call.Name.contains("min") &&
        constantOf(Call.Arguments[1 - Index], Context) && IsUse)
      Magnitude = Size::Bounded;
    return Call.Whole;
  }
  QualType Type = Call.parameterType(Index);
  // A tuple's constructor forwards each argument to its element.
  if (auto Elements = tupleElements(Call.Whole->getType());
      Call.Constructs && Index < Elements.size())
    return store(Elements[Index], nullptr);
  if (F && ignoresArguments(F) && !hasRival(F, Index))
    return nullptr;
  if (isStreamed(Call) || takesAnyNumber(Call))
    return observe(Context.DoubleTy);
  if (isGridSide(Top, Syntax) && !F)
    return grid(/*InBraces=*/false);
  std::string Callee = F                   ? quoted(F)
                       : Call.Name.empty() ? "the callee"
                                           : "'" + Call.Name.str() + "'";
  if (Type.isNull() || (!F && !Call.Target)) {
    // In a template, or after an error: known only by name.
    if (isSizeArgument(Call, Index, Context))
      return nullptr;
    return refuse("the parameter that " + Callee + " has for " + subject() +
                  " is not known; give this file the header that declares it, "
                  "or widen it by hand");
  }
  // Where a stand-in declares `...`, the model tells the parameter's width.
  if (const SizeApi *Api = Call.api(); Api && Api->Bits && F &&
                                       Index >= F->getNumParams() &&
                                       isSizeArgument(Call, Index, Context)) {
    if (Api->Bits == 64 || llvm::is_contained(Api->WideParameters, Index))
      return nullptr;
    return refuse(subject() + " would be cut back to 'int' for " + Callee +
                  "; " + libraryRemedy(R, Call));
  }
  if (F && hasUnlistedParameters(F))
    return refuse(subject() + " is passed to " + Callee +
                  ", which has no prototype here; give it one");
  if (F && Index >= F->getNumParams())
    return variadic(Call, Index, /*Scans=*/false);
  if (allowsWrites(Type) && isNarrow(Type, Context) && F &&
      !isLibraryFunction(F) && !isDeducedFrom(F, Index)) {
    Result.Into = {R.carrier({F->getParamDecl(Index)})};
    return nullptr;
  }
  if (allowsWrites(Type))
    return refuse(subject() + " is passed to " + Callee +
                  " by reference; pass a variable of its own");
  return isNarrow(Type, Context) ? narrowParameter(Call, Index)
                                 : store(Type, nullptr);
}

} // namespace alloclint::fix
