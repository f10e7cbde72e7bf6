#include "fix/survey/Guards.h"
#include "extract/SourceText.h"
#include "extract/Types.h"
#include "fix/survey/GuardText.h"
#include "fix/survey/Queries.h"
#include "guard/Prover.h"
#include "clang/AST/Attr.h"
#include "clang/AST/StmtCXX.h"
#include <set>

using namespace clang;
using namespace alloclint::guard;

namespace alloclint::fix {

static bool canHoldGuard(const FunctionDecl *F) {
  return F && !isDeviceFunction(F) && !F->isTemplated() && !inSystemHeader(F) &&
         !F->isConstexprSpecified();
}

/// Whether Part runs each time that Whole, its parent, does.
static bool alwaysRuns(const Stmt *Part, const Stmt *Whole) {
  if (const auto *Choice = dyn_cast<ConditionalOperator>(Whole))
    return Part == Choice->getCond();
  if (const auto *If = dyn_cast<IfStmt>(Whole))
    return Part == If->getCond();
  if (const auto *Both = dyn_cast<BinaryOperator>(Whole))
    return !Both->isLogicalOp() || Part == Both->getLHS();
  return !isa<LambdaExpr, SwitchCase, CXXCatchStmt>(Whole);
}

static bool hasJumps(const Stmt *S) {
  return S && (isa<BreakStmt, ContinueStmt, GotoStmt, ReturnStmt>(S) ||
               llvm::any_of(S->children(), hasJumps));
}

/// Without a ledger, nothing else asks for the guard of `y * w + x`.
static SurveyedHazard wholeSumOf(SurveyedHazard Hazard,
                                 const ValueGraph &Graph) {
  while (Hazard.At && Hazard.Kind == HazardKind::Product && Hazard.At->Parent &&
         Graph.isNarrow(Hazard.At->Parent) &&
         Hazard.At->Parent->Type.Bits == Hazard.At->Type.Bits &&
         llvm::is_contained({Op::Add, Op::Mul, Op::Convert},
                            Hazard.At->Parent->Kind))
    Hazard.At = Hazard.At->Parent;
  return Hazard;
}

namespace {

class GuardSurveyor {
public:
  GuardSurveyor(Recorder &R, StringRef Macro)
      : R(R), Graph(R.Graph), Macro(Macro), Guards(Graph) {}

  unsigned needOf(const SurveyedHazard &Hazard);
  unsigned needOf(const Route &Way, bool TakesOwn);
  void doubtUnlikeInstantiations();
  void findWhatGuardsCover();

private:
  /// A guard that could be added.
  struct Planned {
    Polynomial Subject;
    Number Most;
    const Stmt *Anchor;
    /// The ID after the last value that it covers.
    unsigned End;
    /// The steps that it was made for, where they are spelled.
    llvm::SetVector<SourceLocation> Steps = {};
  };

  bool isAnchor(const Stmt *S) const;
  SmallVector<const Stmt *> anchorsOf(const Route &Way) const;
  unsigned endOfBlock(const Stmt *Anchor) const;
  unsigned guardAt(const Stmt *Anchor, const Route &Way);
  unsigned ownGuard(const Route &Way);
  const Expr *switchOf(const Route &Way) const;
  void doubt(unsigned Guard, SourceLocation Where, const Twine &Why);

  Recorder &R;
  const ValueGraph &Graph;
  StringRef Macro;
  Prover Guards;
  /// These go by the survey's needs and guards.
  std::vector<Route> Routes;
  std::vector<Planned> Plans;
  std::map<std::tuple<const Stmt *, Polynomial, Number, const Expr *>, unsigned>
      Known;
  std::map<const Stmt *, GuardWriter> Writers;
};

/// Whether S is a statement of its own in a file, so that one can go before it.
bool GuardSurveyor::isAnchor(const Stmt *S) const {
  const Stmt *Around = R.Syntax.parent(S);
  const auto *For = dyn_cast_or_null<ForStmt>(Around);
  return Around && Graph.Statements.contains(S) && !isa<CompoundStmt>(S) &&
         !(For && S != For->getBody()) &&
         fileRange(S->getSourceRange(), R.Context).isValid() &&
         // A macro such as `do { ... } while (0)` is one statement.
         fileRange(Around->getSourceRange(), R.Context).getAsRange() !=
             fileRange(S->getSourceRange(), R.Context).getAsRange();
}

/// The innermost first. There are more than one if the step is in loops that
/// run all their rounds.
SmallVector<const Stmt *> GuardSurveyor::anchorsOf(const Route &Way) const {
  SmallVector<const Stmt *> Found;
  const Value *Step = Way.Wanted.Step;
  const Stmt *S = Way.Through.empty() ? Step->Source : Way.Through[0]->Whole;
  bool IsLaunch = !Way.Through.empty();
  for (const Launch &Each : Graph.Launches)
    if (!IsLaunch && llvm::is_contained(Each.Grid, Step)) {
      S = Each.Whole;
      IsLaunch = true;
    }
  for (const Stmt *Around = nullptr; S; S = Around) {
    if (isAnchor(S) && (Found.empty() || isa<ForStmt>(S))) {
      if (!Found.empty() && (IsLaunch || hasJumps(S)))
        break;
      Found.push_back(S);
    }
    Around = R.Syntax.parent(S);
    if (Around && (Found.empty() ? !alwaysRuns(S, Around)
                                 : !isa<CompoundStmt, ForStmt>(Around)))
      break;
  }
  return Found;
}

unsigned GuardSurveyor::endOfBlock(const Stmt *Anchor) const {
  const Stmt *Block = R.Syntax.parent(Anchor);
  // A later case is reached without the guard.
  const bool GoesOn =
      isa<CompoundStmt>(Block) && Graph.Statements.contains(Block) &&
      llvm::none_of(Block->children(), llvm::IsaPred<SwitchCase, LabelStmt>);
  return Graph.Statements.lookup(GoesOn ? Block : Anchor).second;
}

/// A test in the kernel that only its parameters decide, and that the step is
/// behind. Null if there is none.
const Expr *GuardSurveyor::switchOf(const Route &Way) const {
  if (Way.Through.empty())
    return nullptr;
  const Stmt *S =
      Way.Through.size() > 1 ? Way.Through[1]->Whole : Way.Wanted.Step->Source;
  for (const Stmt *Around = nullptr; S && (Around = R.Syntax.parent(S));
       S = Around) {
    const auto *If = dyn_cast<IfStmt>(Around);
    const auto *Choice = dyn_cast<ConditionalOperator>(Around);
    const Expr *Test = If       ? If->getCond()
                       : Choice ? Choice->getCond()
                                : nullptr;
    if (!Test || Test == S)
      continue;
    bool HasParameter = false, Varies = false;
    for (SmallVector<const Stmt *> Work = {Test}; !Work.empty();) {
      const Stmt *Part = Work.pop_back_val();
      const auto *Name = dyn_cast<DeclRefExpr>(Part);
      HasParameter |= Name && isa<ParmVarDecl>(Name->getDecl());
      Varies |= isa<CallExpr, ArraySubscriptExpr>(Part) ||
                (Name && !isa<ParmVarDecl>(Name->getDecl()) &&
                 !constantOf(Name, R.Context));
      llvm::copy_if(Part->children(), std::back_inserter(Work),
                    [](const Stmt *Each) { return Each; });
    }
    if (HasParameter && !Varies)
      return Test;
  }
  return nullptr;
}

void GuardSurveyor::doubt(unsigned Guard, SourceLocation Where,
                          const Twine &Why) {
  R.Result.Guards[Guard].Doubt =
      R.obstacle(Where, Why + ", so the guard may refuse a size that works");
  R.Result.Obstacles.back().IsDoubt = true;
}

unsigned GuardSurveyor::guardAt(const Stmt *Anchor, const Route &Way) {
  const Extent Own =
      Extents(Graph, Guards.Unknowns, Graph.Statements.lookup(Anchor).first)
          .of(Way.Wanted.Step, Way.Through);
  if (Own.Most.empty() || Own.Most[0].asConstant())
    return NoIndex;
  const Expr *Switch = switchOf(Way);
  const auto [Entry, IsNew] = Known.try_emplace(
      {Anchor, Own.Most[0], Way.Wanted.Most, Switch}, NoIndex);
  if (std::optional<GuardSite> Site =
          IsNew ? Writers.try_emplace(Anchor, R, Guards.Unknowns, Anchor, Macro)
                      .first->second.write(Own.Most[0], Way.Wanted.Most)
                : std::nullopt) {
    Entry->second = Plans.size();
    Plans.push_back({Own.Most[0], Way.Wanted.Most, Anchor, endOfBlock(Anchor)});
    R.Result.Guards.push_back(std::move(*Site));
    if (Switch)
      doubt(Entry->second, Switch->getBeginLoc(),
            "the step depends on " + R.quoted(Switch));
  }
  if (const Expr *Written = Way.Wanted.Step->Source;
      Written && Entry->second != NoIndex)
    Plans[Entry->second].Steps.insert(
        R.Sources.getSpellingLoc(Written->getExprLoc()));
  return Entry->second;
}

unsigned GuardSurveyor::ownGuard(const Route &Way) {
  const SmallVector<const Stmt *> Anchors = anchorsOf(Way);
  // A loop that the step does not vary in may have no round at all.
  unsigned Best = NoIndex;
  for (const Stmt *Anchor : Anchors) {
    const unsigned Next = guardAt(Anchor, Way);
    if (Next != NoIndex &&
        (Best == NoIndex || !(Plans[Next].Subject == Plans[Best].Subject)))
      Best = Next;
  }
  return Best;
}

/// TakesOwn is false in the callers of a function that can hold the guard.
unsigned GuardSurveyor::needOf(const Route &Way, bool TakesOwn) {
  Need New;
  Premises Unused;
  New.IsMet = Guards.isGuarded(Way, Unused);
  const bool IsHost = canHoldGuard(Way.function()) &&
                      canHoldGuard(dyn_cast_or_null<FunctionDecl>(
                          Graph.Values[Way.at()]->Definition));
  if (!New.IsMet && IsHost && TakesOwn)
    New.Own = ownGuard(Way);
  if (!New.IsMet)
    for (const Route &Outer : Guards.callersOf(Way))
      New.Callers.push_back(needOf(Outer, TakesOwn && !IsHost));
  const Expr *Where =
      Way.Through.empty() ? Way.Wanted.Step->Source : Way.Through[0]->Whole;
  if (!New.IsMet && New.Own == NoIndex && TakesOwn &&
      (IsHost || New.Callers.empty()))
    New.Obstacle = R.obstacle(
        Where ? Where->getBeginLoc() : SourceLocation(),
        IsHost ? "nothing that the host can name before this statement tells "
                 "how large the value gets; widen it instead"
               : "the launches that run this code are out of sight, so no "
                 "guard can go before them; widen it instead");
  New.IsUnused = !IsHost && !New.IsMet && !Guards.isCalled(Way.function());
  Routes.push_back(Way);
  R.Result.Needs.push_back(std::move(New));
  return Routes.size() - 1;
}

unsigned GuardSurveyor::needOf(const SurveyedHazard &Hazard) {
  const Value *Step = Hazard.At;
  // A smaller type is a choice of its author's, and no limit of the program.
  if (!Step || Step->Type.Bits != 32)
    return NoIndex;
  if (Hazard.Kind == HazardKind::GridSide) {
    Need Sides;
    for (auto [Index, Each] : llvm::enumerate(Graph.Launches))
      for (const unsigned Axis : {1, 2})
        if (Each.Grid[Axis]->Origin == Step->Origin)
          Sides.Callers.push_back(R.Result.SideNeeds[3 * Index + Axis]);
    Routes.push_back({{Step, mostBlocks(1)}});
    R.Result.Needs.push_back(std::move(Sides));
    return Routes.size() - 1;
  }
  // What overflows in a counter is its next step.
  if (Hazard.Kind == HazardKind::Counter && Step->Origin->Kind == Op::Select)
    Step = Step->Origin->Operands.back()->Origin;
  return needOf({{Step, Step->Type.max()}}, /*TakesOwn=*/true);
}

/// A template has one text, which must suit all that it is instantiated with.
void GuardSurveyor::doubtUnlikeInstantiations() {
  using Texts = std::map<const Stmt *, std::set<std::string>>;
  std::map<std::pair<SourceLocation, SourceLocation>, Texts> ByPlace;
  for (auto [Plan, Site] : llvm::zip_equal(Plans, R.Result.Guards))
    for (const SourceLocation Step : Plan.Steps)
      ByPlace[{R.Sources.getFileLoc(Plan.Anchor->getBeginLoc()), Step}]
             [Plan.Anchor]
                 .insert(Site.Text.Text);
  for (auto [Index, Plan] : llvm::enumerate(Plans))
    for (const SourceLocation Step : Plan.Steps)
      if (const Texts &Each =
              ByPlace[{R.Sources.getFileLoc(Plan.Anchor->getBeginLoc()), Step}];
          !llvm::all_equal(llvm::to_vector(llvm::make_second_range(Each))))
        doubt(Index, Plan.Anchor->getBeginLoc(),
              "each instantiation has a limit of its own here");
}

void GuardSurveyor::findWhatGuardsCover() {
  llvm::DenseMap<const NamedDecl *,
                 llvm::MapVector<const Stmt *, SmallVector<unsigned>>>
      ByAnchor;
  for (auto [Index, Plan] : llvm::enumerate(Plans))
    ByAnchor[R.Syntax.definitionOf(Plan.Anchor)][Plan.Anchor].push_back(Index);
  for (auto [Way, Own] : llvm::zip_equal(Routes, R.Result.Needs))
    for (const auto &[Anchor, Indices] :
         ByAnchor[Graph.Values[Way.at()]->Definition]) {
      const Moment Start = Graph.Statements.lookup(Anchor).first;
      if (Own.IsMet || Way.at() < Start.Id || Way.at() >= Plans[Indices[0]].End)
        continue;
      const Extent Seen = Extents(Graph, Guards.Unknowns, Start)
                              .of(Way.Wanted.Step, Way.Through);
      for (const unsigned Index : Indices)
        if (llvm::any_of(Seen.Most, [&, Most = Way.Wanted.Most](
                                        const Polynomial &Bound) {
              return Guards.Unknowns.implies(Plans[Index].Subject,
                                             Plans[Index].Most, Bound, Most);
            }))
          Own.Guards.push_back(Index);
    }
}

} // namespace

void surveyGuards(Recorder &R, ArrayRef<SurveyedHazard> Hazards,
                  const Options &Settings) {
  GuardSurveyor Surveyor(R, Settings.GuardMacro);
  for (const Launch &Each : R.Graph.Launches)
    for (auto [Axis, Side] : llvm::enumerate(Each.Grid))
      R.Result.SideNeeds.push_back(
          Surveyor.needOf({{Side, mostBlocks(Axis)}}, /*TakesOwn=*/true));
  for (auto [Hazard, First] : llvm::zip_equal(Hazards, R.Result.Starts))
    First.Need = Surveyor.needOf(
        Settings.KeepsLedger ? Hazard : wholeSumOf(Hazard, R.Graph));
  Surveyor.doubtUnlikeInstantiations();
  Surveyor.findWhatGuardsCover();
}

} // namespace alloclint::fix
