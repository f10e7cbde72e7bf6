#include "fix/survey/Surveyor.h"
#include "extract/Types.h"
#include "extract/library/Guesses.h"
#include "fix/survey/Calls.h"
#include "fix/survey/Carriers.h"
#include "fix/survey/Casts.h"
#include "fix/survey/Guards.h"
#include "fix/survey/Queries.h"
#include "fix/survey/Recorder.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace alloclint::fix {

static void noteIndirectLaunches(Recorder &R) {
  for (const CallSite &Site : R.Graph.Calls) {
    const auto *Call = dyn_cast_or_null<CallExpr>(Site.Whole);
    if (const ValueDecl *Pointer = isa_and_nonnull<CUDAKernelCallExpr>(Call)
                                       ? namedBy(Call->getCallee())
                                       : nullptr;
        Pointer && Pointer->getType()->getContainedAutoType())
      R.Kernels[Call].push_back(Site.Callee);
    if (!Call || !Site.Callee || !Site.Callee->hasAttr<CUDAGlobalAttr>() ||
        !nameOf(Call->getDirectCallee()).contains("Launch") ||
        Call->getDirectCallee()->hasAttr<CUDAGlobalAttr>())
      continue;
    R.IndirectLaunches[Site.Callee->getCanonicalDecl()].push_back(&Site);
    for (auto [Argument, P] :
         llvm::zip(Site.Arguments, Site.Callee->parameters())) {
      const Expr *Given = Argument ? Argument->IgnoreParenCasts() : nullptr;
      if (const auto *Address = dyn_cast_or_null<UnaryOperator>(Given))
        Given = Address->getSubExpr()->IgnoreParens();
      if (Given)
        R.Launched[Given] = P;
    }
  }
}

/// Notes the guard, if any, that keeps a read within its type.
static void noteLimit(Recorder &R, const Value *Read) {
  static constexpr unsigned MaxSteps = 16;
  if (!Read->Source || !Read->Variable || !R.Graph.isNarrow(Read) ||
      !isa<DeclRefExpr>(Read->Source->IgnoreParens()))
    return;
  const Value *V = Read;
  for (unsigned Steps = 0;
       Steps < MaxSteps && (V->Kind == Op::Copy || V->Kind == Op::Bound);
       ++Steps, V = V->Operands[0]) {
    const Expr *Limit =
        V->Kind == Op::Bound && !V->IsShare && limitsAbove(V->Compared)
            ? V->Operands[1]->Source
            : nullptr;
    Limit = Limit ? Limit->IgnoreParenImpCasts() : nullptr;
    if (Limit && (namedBy(Limit) || isa<IntegerLiteral>(Limit)) &&
        isNarrow(Limit->getType(), R.Context) &&
        numberType(Limit->getType(), R.Context).max() <= Read->Type.max()) {
      R.Limits[Read->Source->IgnoreParens()] = Limit;
      return;
    }
  }
}

/// The outermost product of the chain `a * b * c` that E begins.
static const Expr *endOfChain(const Expr *E, Recorder &R) {
  for (const Expr *Inner = E;;) {
    const auto *Outer =
        dyn_cast_or_null<BinaryOperator>(userOf(Inner, R.Syntax));
    if (!Outer || Outer->getOpcode() != BO_Mul ||
        !isNarrow(Outer->getType(), R.Context))
      return E;
    E = Inner = Outer;
  }
}

/// The `n` of `n += 2` or `++n`, or null.
static const Expr *updatedBy(const Expr *E) {
  if (const auto *Update = dyn_cast<CompoundAssignOperator>(E))
    return Update->getLHS();
  const auto *Step = dyn_cast<UnaryOperator>(E);
  return Step && Step->isIncrementDecrementOp() ? Step->getSubExpr() : nullptr;
}

static void startArithmetic(Recorder &R, const Expr *E, Start &Out) {
  if (const Expr *Updated = updatedBy(E)) {
    if (const ValueDecl *Target = holderOf(Updated))
      Out.Carrier =
          isa<UnaryOperator>(E) ? R.counter(Target) : R.carrier({Target});
    else
      Out.Obstacle = R.obstacle(
          E->getBeginLoc(),
          R.quoted(Updated) +
              " is a 32-bit element; give the elements a 64-bit type");
    return;
  }
  Out.Term = R.term(E);
  if (!isNarrow(E->getType(), R.Context) &&
      R.Result.Terms[Out.Term].Kind == Term::Call) {
    // Only the function object of this fold is narrow.
    Out.Flow = R.bareFlow(E);
    return;
  }
  const auto *Product = dyn_cast<BinaryOperator>(E);
  if (!Product || Product->getOpcode() != BO_Mul) {
    Out.Flow = R.flow(E, Origin::Hazard);
    return;
  }
  const Expr *Chain = endOfChain(E, R);
  size_t Known = R.Result.Flows.size();
  Out.Flow = R.flow(Chain, Origin::Hazard);
  if (Out.Flow >= Known)
    recordSizeofMove(R, Chain, Out.Flow);
}

static Start startOf(Recorder &R, const SurveyedHazard &C) {
  if (!C.At)
    return {C.Kind};
  Start Out = {C.Kind, C.At->Type.Signed};
  const Expr *E = C.At->Source;
  const auto *In = dyn_cast_or_null<FunctionDecl>(C.At->Definition);
  if (const Expr *Guess =
          In && hasGuessedTypes(*In) ? templateGuessIn(E) : nullptr)
    Out.Obstacle = R.obstacle(
        Guess->getBeginLoc(),
        R.quoted(Guess) + " is only guessed to be '" +
            Guess->getType()
                .getCanonicalType()
                .getUnqualifiedType()
                .getAsString() +
            "', since no instantiation of this template could be read");
  else if (C.Kind == HazardKind::Counter && C.At->Variable)
    Out.Carrier = R.counter(C.At->Variable);
  else if (C.Kind == HazardKind::Parse && C.At->Variable)
    Out.Carrier = R.carrier({C.At->Variable});
  else if (!E || C.Kind == HazardKind::GridSide)
    return Out;
  else if (isNarrowingCast(E, R.Context))
    Out.Carrier = R.carrier({E});
  else
    startArithmetic(R, E, Out);
  return Out;
}

static void addFloatingOperands(Recorder &R) {
  for (const Value *V : R.Graph.Values) {
    if (V->Kind != Op::Mul || !V->Type.Floating || !V->Definition)
      continue;
    const auto *F = dyn_cast<FunctionDecl>(V->Definition);
    if (R.Sources.isInMainFile(V->Definition->getLocation()) ||
        inSystemHeader(V->Definition) || (F && F->isTemplateInstantiation()))
      continue;
    for (const Value *Operand : V->Operands)
      if (Operand->Source && Operand->Origin->Type.Floating)
        if (Position At = R.Files.position(Operand->Source->getBeginLoc());
            At.isValid())
          R.Result.FloatingOperands.push_back({At.File, At.Offset});
  }
}

/// Notes the classes that another language sees through F's signature.
static void noteExportedRecords(Recorder &R, const FunctionDecl *F) {
  SmallVector<QualType> Work = {F->getReturnType()};
  for (const ParmVarDecl *P : F->parameters())
    Work.push_back(P->getType());
  llvm::DenseSet<const RecordDecl *> Seen;
  while (!Work.empty()) {
    const RecordDecl *Class = recordOf(innermostType(Work.pop_back_val()));
    if (!Class || inSystemHeader(Class) || !Seen.insert(Class).second)
      continue;
    // A class with methods is a handle, whose layout the caller never sees.
    if (const auto *Cxx = dyn_cast<CXXRecordDecl>(Class);
        Cxx && !Cxx->isCLike())
      continue;
    R.ExportedRecords[Class->getCanonicalDecl()].push_back(nameOf(F).str());
    for (const FieldDecl *Field : Class->fields())
      Work.push_back(Field->getType());
  }
}

static void noteMeasured(Recorder &R, QualType Type, SourceLocation Where) {
  for (SmallVector<QualType> Work = {Type}; !Work.empty();)
    if (const RecordDecl *Class =
            recordOf(R.Context.getBaseElementType(Work.pop_back_val()));
        Class && !inSystemHeader(Class) &&
        R.Measured.try_emplace(Class->getCanonicalDecl(), Where).second)
      for (const FieldDecl *Field : Class->fields())
        Work.push_back(Field->getType());
}

/// Notes the classes whose size or members S makes use of as a whole.
static void noteClasses(Recorder &R, const Stmt *S) {
  if (const auto *List = dyn_cast<InitListExpr>(S))
    for (auto [Field, Given] : membersOf(List))
      if (Given && !isa<ImplicitValueInitExpr>(Given))
        R.Listed[Field->getCanonicalDecl()].push_back(Given);
  if (const auto *Offset = dyn_cast<OffsetOfExpr>(S))
    return noteMeasured(R, Offset->getTypeSourceInfo()->getType(),
                        Offset->getBeginLoc());
  const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(S);
  if (!Size ||
      !recordOf(R.Context.getBaseElementType(Size->getTypeOfArgument())) ||
      endsInSize(Size, R.Syntax, R.Context))
    return;
  const Expr *Outer = Size;
  while (isa_and_nonnull<BinaryOperator>(userOf(Outer, R.Syntax)))
    Outer = cast<Expr>(R.Syntax.parent(Outer));
  const auto *Store = dyn_cast<BinaryOperator>(Outer);
  const ValueDecl *Holder = Store && Store->isAssignmentOp()
                                ? namedBy(Store->getLHS())
                                : R.Syntax.owner(Outer);
  if (!Holder || !R.IsSize(Holder))
    noteMeasured(R, Size->getTypeOfArgument(), Size->getBeginLoc());
}

/// Whether D is a variable that has one view, and that no other unit can widen.
static bool isPlainLocal(const Decl *D) {
  const auto *V = dyn_cast<VarDecl>(D);
  const auto *F = V && V->isLocalVarDecl() && !V->hasExternalStorage()
                      ? dyn_cast<FunctionDecl>(V->getDeclContext())
                      : nullptr;
  return F && !F->isTemplated() && !F->isTemplateInstantiation() &&
         V->getLocation().isFileID();
}

static void addIfNarrow(Recorder &R, const Decl *D) {
  const auto *Held = dyn_cast_or_null<ValueDecl>(D);
  if (!isa_and_nonnull<VarDecl, FieldDecl, FunctionDecl>(Held) ||
      inSystemHeader(D) || (D->isImplicit() && !isa<FunctionDecl>(D)))
    return;
  if (!R.WholeProgram && isPlainLocal(D))
    return;
  if (const auto *F = dyn_cast<FunctionDecl>(D)) {
    if (F->getBuiltinID() || F->isDefaulted())
      return;
    for (const ParmVarDecl *P : F->parameters())
      addIfNarrow(R, P);
  }
  QualType Type = carriedType(Held);
  if (isNarrow(Type, R.Context) && !Type->isBooleanType())
    R.carrier({Held});
}

/// A call without a prototype passes an int to whatever the definition takes.
static void addUnprototyped(Recorder &R, const CallExpr *Call) {
  const FunctionDecl *F = Call->getDirectCallee();
  if (!F || F->hasPrototype() || F->isDefined())
    return;
  for (unsigned Index = 0; Index < Call->getNumArgs(); ++Index) {
    Carrier &Unknown = R.Unprototyped.emplace_back();
    Unknown.IsDefined = false;
    Unknown.Symbols = {("c:@F@" + nameOf(F) + "#" + Twine(Index)).str()};
    Unknown.Obstacles = {R.obstacle(
        Call->getBeginLoc(),
        quoted(F) + " is called here without a prototype; declare it first")};
  }
}

static void addNamedBy(Recorder &R, const Stmt *S) {
  const Decl *Named = nullptr;
  if (const auto *Name = dyn_cast<DeclRefExpr>(S))
    Named = Name->getDecl();
  else if (const auto *Member = dyn_cast<MemberExpr>(S))
    Named = Member->getMemberDecl();
  else if (const auto *Construct = dyn_cast<CXXConstructExpr>(S))
    Named = Construct->getConstructor();
  else if (const auto *Call = dyn_cast<CallExpr>(S))
    addUnprototyped(R, Call);
  addIfNarrow(R, Named);
  if (const auto *F = dyn_cast_or_null<FunctionDecl>(Named);
      F && F->isExternC() && !inSystemHeader(F) &&
      (!F->isDefined() || F->hasAttr<CUDAGlobalAttr>()))
    R.Result.Imports.push_back(nameOf(F).str());

  // All expansions of a macro's cast or product change together.
  const auto *E = dyn_cast<Expr>(S);
  if (E && R.WholeProgram && isNarrowingCast(E, R.Context) &&
      E->getBeginLoc().isMacroID())
    R.carrier({E});
  if (const auto *Product = dyn_cast<BinaryOperator>(S);
      Product &&
      (Product->getOpcode() == BO_Mul || Product->getOpcode() == BO_Shl))
    for (const Expr *Operand : {Product->getLHS(), Product->getRHS()})
      if (SourceLocation Place = placeInBody(Operand, Product, R.Sources);
          Place.isValid() && R.mayChange(Place))
        R.carrier({Operand, Product});
}

static void addAllCarriers(Recorder &R) {
  for (const NamedDecl *D : R.Graph.Definitions)
    if (const auto *F = dyn_cast<FunctionDecl>(D); F && hasCName(F))
      noteExportedRecords(R, F);
  for (const NamedDecl *D : R.Graph.Declarations)
    if (!R.Graph.LeftUnread.contains(D))
      addIfNarrow(R, D);
  for (const NamedDecl *D : R.Graph.Definitions)
    addIfNarrow(R, D);
  for (const Stmt *S : R.Syntax.statements())
    addNamedBy(R, S);
  llvm::sort(R.Result.Imports);
  R.Result.Imports.erase(llvm::unique(R.Result.Imports),
                         R.Result.Imports.end());
}

} // namespace alloclint::fix

alloclint::Survey
alloclint::surveyUnit(const ValueGraph &Graph, SyntaxIndex &Syntax,
                      ArrayRef<const Value *> Nodes,
                      ArrayRef<SurveyedHazard> Hazards, FeedsSize IsSize,
                      const Options &Settings, FileTable &Files) {
  using namespace fix;
  Recorder R(Graph, Syntax, IsSize, Settings.Fixes, Files);
  for (const SurveyedHazard &C : Hazards)
    if (C.At && C.Kind != HazardKind::GridSide && C.Kind != HazardKind::Counter)
      R.Hazards.try_emplace(C.At->Source, C.At);
  noteIndirectLaunches(R);
  for (const Value *V : Nodes)
    noteLimit(R, V);
  for (const Stmt *S : Syntax.statements())
    noteClasses(R, S);
  for (const SurveyedHazard &C : Hazards) {
    Start First = startOf(R, C);
    R.Result.Starts.push_back(First);
  }
  if (Settings.PlacesGuards)
    surveyGuards(R, Hazards, Settings);
  if (R.HasProgram)
    addAllCarriers(R);
  addFloatingOperands(R);
  return R.finish(Nodes);
}
