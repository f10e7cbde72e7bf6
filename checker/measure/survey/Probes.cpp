#include "measure/survey/Probes.h"
#include "extract/SourceText.h"
#include "extract/Types.h"
#include "extract/lower/LaunchShape.h"
#include "measure/survey/Obstacles.h"
#include "measure/survey/Stretches.h"
#include "clang/AST/Attr.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace alloclint {

static constexpr llvm::StringLiteral NoStretch =
    "a macro of a library spells it, or one that spells only a part of it";

static std::optional<Probe::Form> formOf(const Expr *E) {
  static constexpr std::pair<BinaryOperatorKind, Probe::Form> Binaries[] = {
      {BO_Add, Probe::Add},         {BO_Sub, Probe::Sub},
      {BO_Mul, Probe::Mul},         {BO_Shl, Probe::Shl},
      {BO_AddAssign, Probe::AddTo}, {BO_SubAssign, Probe::SubTo},
      {BO_MulAssign, Probe::MulTo}, {BO_ShlAssign, Probe::ShlTo}};
  if (const auto *Unary = dyn_cast<UnaryOperator>(E);
      Unary && Unary->isIncrementDecrementOp())
    return Unary->isPrefix()
               ? (Unary->isIncrementOp() ? Probe::PreInc : Probe::PreDec)
               : (Unary->isIncrementOp() ? Probe::PostInc : Probe::PostDec);
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    for (auto [Kind, Form] : Binaries)
      if (Binary->getOpcode() == Kind)
        return Form;
  return std::nullopt;
}

/// A function would see a bit-field's declared type, or a class. After `+` it
/// sees the number that the operator did.
static std::string promotionOf(const Expr *Operand) {
  const Expr *Written = Operand->IgnoreUnlessSpelledInSource();
  return hasType(Operand) && Operand->getType()->isArithmeticType() &&
                 (Written->refersToBitField() ||
                  (hasType(Written) && Written->getType()->isRecordType()))
             ? "+"
             : "";
}

/// Whether a library would run T's call operator on the GPU, as Thrust does.
static bool isDeviceFunctor(QualType T, unsigned Depth = 0) {
  const auto *Class = dyn_cast_or_null<CXXRecordDecl>(recordOf(T));
  if (!Class || !Class->hasDefinition())
    return false;
  for (const NamedDecl *D : Class->lookup(
           Class->getASTContext().DeclarationNames.getCXXOperatorName(OO_Call)))
    if (const FunctionDecl *Call = D->getAsFunction();
        Call && Call->hasAttr<CUDADeviceAttr>() && !inSystemHeader(Call))
      return true;
  // It may be inside an iterator.
  const QualType Inner = typeArgument(T);
  return Depth < 2 && !Inner.isNull() && isDeviceFunctor(Inner, Depth + 1);
}

/// The value of a block's side, or a full block's if it is no constant.
static Number threadsIn(const Value *V) {
  V = V->Origin;
  if (V->Kind == Op::Convert)
    return threadsIn(V->Operands[0]);
  return V->Kind == Op::Known && V->Given.isPoint() ? V->Given.Hi : 1024;
}

namespace {

class ProbeSurvey {
public:
  ProbeSurvey(const ValueGraph &Graph, SyntaxIndex &Syntax, FileTable &Files);

  /// Whole is the form for a value that is no operator's.
  void addStep(const Value *V, const Description &D, unsigned Index,
               Probe::Form Whole);
  void addLaunch(const Launch &Made, unsigned Index);
  void addHooks();
  void addKernels(const ValueGraph &Graph);

  std::vector<Probe> Probes;

private:
  bool isTorn(const Expr *E) const;
  Probe &wrap(Probe::Form Is, const Expr *E);
  void addCall(const CallShape &Call);
  void addQuote(SourceLocation Token);

  const ASTContext &Context;
  const SourceManager &Sources;
  SyntaxIndex &Syntax;
  Stretches Text;
  /// After `#define TWICE(x) x * 2`, `TWICE(a + b)` is `a + b * 2`. A probe on
  /// the argument would change that, so its `+` is listed here.
  llvm::DenseSet<SourceLocation> Torn;
};

ProbeSurvey::ProbeSurvey(const ValueGraph &Graph, SyntaxIndex &Syntax,
                         FileTable &Files)
    : Context(Graph.Context), Sources(Context.getSourceManager()),
      Syntax(Syntax), Text(Context, Files) {
  for (const Stmt *S : Syntax.statements())
    if (const auto *E =
            isa<BinaryOperator, UnaryOperator>(S) ? cast<Expr>(S) : nullptr;
        E && Sources.isMacroArgExpansion(E->getExprLoc()))
      if (Probe Tried;
          !Text.around(E->getExprLoc(), E->getSourceRange(), Tried))
        Torn.insert(writtenAt(E->getExprLoc(), Sources));
}

bool ProbeSurvey::isTorn(const Expr *E) const {
  return Torn.contains(writtenAt(E->IgnoreImplicit()->getExprLoc(), Sources));
}

Probe &ProbeSurvey::wrap(Probe::Form Is, const Expr *E) {
  Probe &New = Probes.emplace_back();
  New.Is = Is;
  // A macro may also assign to a variable that it is given. The other forms
  // wrap a whole argument of a call, which is read and no more.
  const bool MayBeArgument =
      Is > Probe::Subscript || E->IgnoreImpCasts()->isPRValue();
  if (isTorn(E) || !Text.anywhere(E->getSourceRange(), MayBeArgument, New))
    New.Obstacle = NoStretch;
  return New;
}

void ProbeSurvey::addStep(const Value *V, const Description &D, unsigned Index,
                          Probe::Form Whole) {
  const Expr *E = V->Source;
  StringRef Obstacle = whyNoCall(E, Syntax, Context);
  auto Refuse = [&](StringRef Why) {
    Obstacle = Obstacle.empty() ? Why : Obstacle;
  };
  if (const std::optional<Probe::Form> Form =
          D.IsOperator ? formOf(E) : std::nullopt) {
    Probe &New = Probes.emplace_back();
    New.Is = *Form;
    const auto *Binary = dyn_cast<BinaryOperator>(E);
    const Expr *Left =
        Binary ? Binary->getLHS() : cast<UnaryOperator>(E)->getSubExpr();
    if (*Form >= Probe::AddTo)
      Refuse(whyNoAddress(Left, Context));
    else
      New.Text = promotionOf(Left);
    New.RightText = Binary ? promotionOf(Binary->getRHS()) : "";
    if (isTorn(E) || !Text.around(E->getExprLoc(), E->getSourceRange(), New))
      Refuse(NoStretch);
  } else {
    // A conversion loses what its operand had.
    const auto *Cast =
        V->Kind == Op::Convert ? dyn_cast<ExplicitCastExpr>(E) : nullptr;
    const Expr *Inner = Cast ? Cast->getSubExprAsWritten() : E;
    if (const auto *List = dyn_cast<InitListExpr>(Inner);
        List && List->getNumInits() == 1)
      Inner = List->getInit(0);
    const auto *Above = dyn_cast_or_null<ImplicitCastExpr>(Syntax.parent(E));
    if (Inner->getType()->isRecordType())
      Refuse("a library computes it, out of sight");
    if (V->Is24)
      Refuse("its factors have 24 bits, which no probe checks");
    if (isa<InitListExpr, ParenListExpr, CXXDefaultArgExpr, CXXDefaultInitExpr,
            OpaqueValueExpr>(Inner->IgnoreImplicit()) ||
        (V->Kind != Op::Convert && !E->isPRValue() &&
         !(Above && Above->getCastKind() == CK_LValueToRValue)))
      Refuse("it has no value of its own in the source");
    Probe &New = wrap(Whole, Inner);
    New.Text = promotionOf(Inner);
    Refuse(New.Obstacle);
  }
  Probes.back().Of = Index;
  Probes.back().Obstacle = Obstacle.str();
}

void ProbeSurvey::addLaunch(const Launch &Made, unsigned Index) {
  const std::optional<CallShape> Call = CallShape::of(Made.Whole);
  const std::optional<LaunchShape> Shape =
      Call ? LaunchFinder().shapeOf(*Call) : std::nullopt;
  if (!Call || !Shape)
    return;
  auto Wrap = [&](Probe::Form Is, const Expr *E, SitePart Part) {
    Probe &New = wrap(Is, E);
    New.Of = Index;
    New.Part = Part;
    if (*Sources.getCharacterData(Sources.getSpellingLoc(E->getBeginLoc())) ==
        '{')
      wrap(Probe::Braces, E);
  };
  if (Shape->Grid.size() == 1)
    Wrap(Probe::Grid, Shape->Grid[0], SitePart::Whole);
  if (Shape->Block.size() == 1)
    Wrap(Probe::Block, Shape->Block[0], SitePart::Whole);
  if (Shape->Grid.size() == 3)
    for (auto [Side, Part] :
         llvm::zip(Shape->Grid, std::array{SitePart::GridX, SitePart::GridY,
                                           SitePart::GridZ}))
      Wrap(Probe::Side, Side, Part);
  // The driver's own launches run modules that have no table.
  if (Shape->Configuration)
    wrap(Probe::Attach, Shape->Configuration);
  else if (Shape->Grid.size() == 1)
    wrap(Probe::Attach, Shape->Grid[0]);
}

void ProbeSurvey::addCall(const CallShape &Call) {
  StringRef Name = Call.Name;
  const ArrayRef<const Expr *> Given = Call.Arguments;
  if (!Call.IsGlobal ||
      !(Name.consume_front("cuda") || Name.consume_front("hip"))) {
    if (!Call.isFollowed() && !Call.Constructs && !Call.Self &&
        !isLaunch(Call) && llvm::any_of(Given, [](const Expr *Each) {
          return isDeviceFunctor(Each->getType());
        }))
      wrap(Probe::Attach, Call.Whole);
    return;
  }
  const size_t First = Probes.size();
  if (Name == "DeviceReset" || Name == "ThreadExit")
    wrap(Probe::Detach, Call.Whole);
  if ((Name == "Free" || Name == "FreeAsync") && !Given.empty())
    wrap(Probe::Freed, Given[0]);
  const size_t Sizes = Name == "MallocPitch" ? 2 : 1;
  if (isCountedAllocator(Call.Name) && Given.size() >= 2 * Sizes) {
    wrap(Probe::Allocate, Call.Whole);
    wrap(Probe::Into, Given[0]);
    for (const Expr *Size : Given.slice(Sizes, Sizes))
      wrap(Probe::Bytes, Size);
  }
  // An allocation is recorded whole or not at all.
  if (llvm::any_of(llvm::drop_begin(Probes, First),
                   [](const Probe &Each) { return !Each.Obstacle.empty(); }))
    Probes.resize(First);
}

void ProbeSurvey::addQuote(SourceLocation Token) {
  const SourceLocation Made = writtenAt(Token, Sources),
                       Spelled = Sources.getSpellingLoc(Made);
  if (Made.isFileID() || !Sources.isWrittenInScratchSpace(Spelled))
    return;
  const SourceRange Hash =
      Sources.getImmediateExpansionRange(Made).getAsRange();
  Probe New;
  New.Is = Probe::Quote;
  New.Text = Lexer::getSourceText(CharSourceRange::getTokenRange(Spelled),
                                  Sources, Context.getLangOpts());
  New.UseEnd = Sources.getFileOffset(Sources.getExpansionRange(Token).getEnd());
  // A quoted version number has no probe, and may differ in the user's build.
  if (*Sources.getCharacterData(Sources.getSpellingLoc(Hash.getBegin())) ==
          '#' &&
      New.Text.find_first_of("+-*<(") != std::string::npos &&
      Text.around(Hash.getBegin(), Hash, New) && !New.Macros.empty())
    Probes.push_back(std::move(New));
}

void ProbeSurvey::addKernels(const ValueGraph &Graph) {
  // A block of up to this many threads can give each all the registers it may
  // have.
  constexpr Number SmallBlock = 256;
  // By the place of the body, which the instantiations of a template share.
  llvm::DenseMap<SourceLocation, Number> Threads;
  for (const Launch &Each : Graph.Launches)
    if (const Stmt *Body = Each.Call
                               ? Graph.Calls[Each.Call - 1].Callee->getBody()
                               : nullptr) {
      Number &Most = Threads[Body->getBeginLoc()];
      Most =
          std::max(Most, threadsIn(Each.Block[0]) * threadsIn(Each.Block[1]) *
                             threadsIn(Each.Block[2]));
    }
  for (const NamedDecl *D : Graph.Definitions) {
    const auto *F = dyn_cast<FunctionDecl>(D);
    if (!F || !F->hasAttr<CUDAGlobalAttr>() || !F->getBody() ||
        F->getTemplateInstantiationPattern(/*ForDefinition=*/false))
      continue;
    // A bound of its own may be behind an `#if` that was not taken.
    const StringRef Head =
        textOf(CharSourceRange::getCharRange(
                   Sources.getExpansionLoc(F->getBeginLoc()),
                   Sources.getExpansionLoc(F->getLocation())),
               Context);
    const Number Most = Threads.lookup(F->getBody()->getBeginLoc());
    if ((Most > 0 && Most <= SmallBlock) ||
        F->hasAttr<CUDALaunchBoundsAttr>() ||
        Head.contains_insensitive("bounds") || Head.contains("maxnreg") ||
        Head.contains("__block_size__"))
      continue;
    const SourceLocation Name = F->getQualifierLoc()
                                    ? F->getQualifierLoc().getBeginLoc()
                                    : F->getLocation();
    Probe New;
    New.Is = Probe::FullBlock;
    if (Text.anywhere({Name, Name}, /*MayBeArgument=*/false, New))
      Probes.push_back(std::move(New));
  }
}

void ProbeSurvey::addHooks() {
  for (const Stmt *S : Syntax.statements()) {
    if (const auto *Literal = dyn_cast<StringLiteral>(S))
      for (unsigned Index = 0; Index < Literal->getNumConcatenated(); ++Index)
        addQuote(Literal->getStrTokenLoc(Index));
    if (const std::optional<CallShape> Call =
            isa<CallExpr>(S) ? CallShape::of(cast<Expr>(S)) : std::nullopt)
      addCall(*Call);
  }
}

} // namespace

std::vector<Probe> surveyProbes(const ValueGraph &Graph, SyntaxIndex &Syntax,
                                const Module &M, ArrayRef<const Value *> Values,
                                FileTable &Files) {
  ProbeSurvey Survey(Graph, Syntax, Files);
  for (auto [Index, D] : llvm::enumerate(M.Hazards))
    Survey.addStep(Values[D.Node], D, Index, Probe::Value);
  for (auto [Index, D] : llvm::enumerate(M.Subscripts))
    Survey.addStep(Values[D.Node], D, Index, Probe::Subscript);
  for (auto [Index, Made] : llvm::enumerate(Graph.Launches))
    Survey.addLaunch(Made, Index);
  Survey.addHooks();
  Survey.addKernels(Graph);
  return std::move(Survey.Probes);
}

} // namespace alloclint
