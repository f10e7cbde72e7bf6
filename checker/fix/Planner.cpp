#include "fix/OldPlanner.h"
#include "extract/SourceText.h"
#include "extract/Types.h"
#include "fix/Widen.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/MapVector.h"

using namespace clang;

namespace alloclint {
namespace {

constexpr size_t MaxObstacles = 12;

struct Tree {
  Ascent Path;
  /// It holds a hazard, rather than just a use of a carrier.
  bool Exact = false;
};

/// What one site adds to the plan.
struct Closure {
  llvm::MapVector<const Expr *, Tree> Trees;
  /// Each with the carrier that flows into it, if any.
  llvm::MapVector<Carrier, Carrier> Carriers;
  /// Carriers that an earlier site has widened.
  SmallVector<Carrier, 2> Joins;
  Signedness Sign;
  /// The carrier that the site's own value goes to.
  Carrier First;
};

class Planner {
public:
  Planner(const ValueGraph &P, SyntaxIndex &Syntax, ArrayRef<Site> Sites,
          FeedsSize IsSize)
      : Context(P.Context), Syntax(Syntax), Sites(Sites), IsSize(IsSize),
        Types(P, Syntax), Groups(Sites.size()) {
    Result.Sites.resize(Sites.size());
    for (const Site &S : Sites)
      for (const Value *Hazard : S.Hazards)
        Hazards.insert(Hazard->Source);
  }

  Repairs run();

private:
  void addCarrier(Closure &Plan, Carrier C, Carrier From);
  void addTree(Closure &Plan, const Expr *From, Carrier Origin, Draft &Fix);
  void close(Closure &Plan, Draft &Fix);
  bool attempt(unsigned Index);
  void commit(unsigned Index, Closure Plan);
  void emit(ArrayRef<unsigned> Members, bool Local);

  const ASTContext &Context;
  SyntaxIndex &Syntax;
  ArrayRef<Site> Sites;
  FeedsSize IsSize;
  Retyper Types;
  llvm::DenseSet<const Expr *> Hazards;

  /// By site, for those that have a fix.
  std::map<unsigned, Closure> Plans;
  llvm::IntEqClasses Groups;
  /// For each carrier, expression and declaration: a site whose fix has it.
  llvm::DenseMap<const void *, unsigned> Owners;
  llvm::DenseSet<Carrier> Wide;
  llvm::DenseMap<Carrier, std::vector<Obstacle>> Stuck;
  Repairs Result;
};

void Planner::addCarrier(Closure &Plan, Carrier C, Carrier From) {
  if (!From && !Plan.First)
    Plan.First = C;
  if (Wide.contains(C))
    Plan.Joins.push_back(C);
  else
    Plan.Carriers.insert({C, From});
}

void Planner::addTree(Closure &Plan, const Expr *From, Carrier Origin,
                      Draft &Fix) {
  Ascent Path = ascend(From, Syntax, Context);
  const auto *Target = dyn_cast_if_present<const ValueDecl *>(Path.Into);
  const auto *Cast = dyn_cast_if_present<const Expr *>(Path.Into);
  bool Incidental = Origin && Path.Into && !Hazards.contains(Cast) &&
                    !(Target && (IsSize(Target) || !isa<VarDecl>(Target) ||
                                 isa<ParmVarDecl>(Target)));
  if (Incidental) {
    NumberType Type =
        numberType(Target ? Target->getType() : Cast->getType(), Context);
    // Such as a grid size, which fits; or a hash, which is meant to wrap.
    bool Wraps =
        Type.Bits < 32 || (!Type.Signed && !namedBy(Path.Top) && !Cast);
    if (Path.Reduced && !isa<InitListExpr>(Path.Top) &&
        !(Target && Target->getType()->getContainedAutoType()))
      Path.Into = nullptr;
    else if (Wraps)
      Path.Blocked = {Path.Top->getBeginLoc(),
                      "'" + quote(Path.Top, Context) +
                          "' may be meant to be cut short here"};
  }
  if (Path.Blocked)
    return Fix.Obstacles.push_back(*Path.Blocked);
  if (Path.Into)
    addCarrier(Plan, Path.Into, Origin);
  Tree &Entry = Plan.Trees.insert({Path.Top, {Path}}).first->second;
  Entry.Path.Sign.add(Path.Sign);
  Entry.Exact |= !Origin;
  if (Origin && Path.NarrowedLater && !Path.Reduced)
    addTree(Plan, Path.NarrowedLater, Origin, Fix);
}

void Planner::close(Closure &Plan, Draft &Fix) {
  for (size_t Next = 0; Next < Plan.Carriers.size() && Fix.Obstacles.empty();
       ++Next) {
    Carrier C = (Plan.Carriers.begin() + static_cast<ptrdiff_t>(Next))->first;
    if (auto Known = Stuck.find(C); Known != Stuck.end())
      Fix.Obstacles = Known->second;
    else
      for (const Expr *Use : Types.uses(C, Fix))
        addTree(Plan, Use, C, Fix);
    if (Fix.Obstacles.size() > MaxObstacles)
      Fix.Obstacles.resize(MaxObstacles);
    // All that flows into it is stuck too, so no later site walks this way.
    for (; C && !Fix.Obstacles.empty(); C = Plan.Carriers.lookup(C))
      Stuck[C] = Fix.Obstacles;
  }
}

bool Planner::attempt(unsigned Index) {
  Closure Plan;
  Draft Fix(Context);
  for (const Value *Hazard : outermostHazards(Sites[Index]))
    Plan.Sign.MayBeNegative |=
        Hazard->Kind == Op::Convert && Hazard->Type.Signed;
  for (const Value *Hazard : llvm::reverse(Sites[Index].Hazards)) {
    const Expr *E = Hazard->Source;
    // One ascent serves a whole chain of products.
    if (Hazard->Kind != Op::Convert && Hazard->Parent &&
        Hazard->Parent->Kind == Op::Mul &&
        Hazards.contains(Hazard->Parent->Source) &&
        !isa<CompoundAssignOperator>(Hazard->Parent->Source))
      continue;
    const auto *Update = dyn_cast<CompoundAssignOperator>(E);
    const ValueDecl *Updated = Update ? namedBy(Update->getLHS()) : nullptr;
    if (Updated)
      addCarrier(Plan, Updated, nullptr);
    else if (Update)
      Fix.block(E->getBeginLoc(), "the result is stored in 32 bits");
    else if (isa<ExplicitCastExpr>(E) && isNarrow(E->getType(), Context))
      addCarrier(Plan, E, nullptr);
    else if (!isNarrow(E->getType(), Context) &&
             Hazard->Kind == Op::FoldProduct)
      Plan.Trees.insert({E, {{E}, true}});
    else
      addTree(Plan, E, nullptr, Fix);
  }
  close(Plan, Fix);
  Plan.Sign.add(Fix.Sign);

  auto Widened = [&](Carrier C) {
    return Wide.contains(C) || Plan.Carriers.contains(C);
  };
  if (Fix.Obstacles.empty()) {
    for (const auto &Entry : Plan.Carriers)
      Types.rewrite(Entry.first, Widened, Fix);
    for (const auto &Entry : Plan.Trees)
      Widener(Syntax, Context, Hazards, Widened, Fix)
          .rewrite(Entry.second.Path, Entry.second.Exact);
  }
  Result.Sites[Index] = {NoIndex, "keep it in 64 bits", Fix.Obstacles};
  if (Fix.Obstacles.empty())
    commit(Index, std::move(Plan));
  return Fix.Obstacles.empty();
}

void Planner::commit(unsigned Index, Closure Plan) {
  auto Claim = [&](const void *Part) {
    if (Part)
      Groups.join(Index, Owners.try_emplace(Part, Index).first->second);
  };
  for (const auto &Entry : Plan.Trees)
    Claim(Entry.first);
  for (Carrier C : Plan.Joins)
    Claim(C.getOpaqueValue());
  for (const auto &Entry : Plan.Carriers) {
    Wide.insert(Entry.first);
    Claim(Entry.first.getOpaqueValue());
    if (const auto *V =
            dyn_cast_or_null<VarDecl>(dyn_cast<const ValueDecl *>(Entry.first)))
      Claim(Syntax.declaration(V));
  }
  Plans[Index] = std::move(Plan);
}

/// Writes one group's fix, now that all its carriers are known.
void Planner::emit(ArrayRef<unsigned> Members, bool Local) {
  llvm::MapVector<const Expr *, Tree> Trees;
  Signedness Sign;
  for (unsigned Member : Members) {
    Sign.add(Plans[Member].Sign);
    for (const auto &[Top, Each] : Plans[Member].Trees) {
      Tree &Entry = Trees.insert({Top, Each}).first->second;
      Entry.Exact |= Each.Exact;
      Entry.Path.Sign.add(Each.Path.Sign);
    }
  }
  auto Widened = [&](Carrier C) { return Wide.contains(C); };
  llvm::DenseMap<const Expr *, const Expr *> Moved;
  auto Write = [&] {
    Draft Fix(Context);
    Fix.Sign = Sign;
    for (unsigned Member : Members)
      for (const auto &Entry : Plans[Member].Carriers)
        Types.rewrite(Entry.first, Widened, Fix);
    for (const auto &[Top, Each] : Trees)
      Moved[Top] = Widener(Syntax, Context, Hazards, Widened, Fix)
                       .rewrite(Each.Path, Each.Exact);
    return Fix;
  };
  // An edit inside braces depends on the type, which the first pass settles.
  if (llvm::any_of(Trees,
                   [](auto &Entry) { return Entry.second.Path.InBraces; }))
    Sign = Write().Sign;
  Draft Fix = Write();

  std::string Type = Fix.wideType();
  bool Works = Fix.Obstacles.empty() && Fix.size() > 0;
  if (Fix.Obstacles.empty() && !Works)
    Fix.block(SourceLocation(), "no edit here would widen it");
  for (unsigned Member : Members) {
    Repairs::OfSite &Out = Result.Sites[Member];
    if (Sites[Member].IsLocal != Local)
      continue;
    Out.Obstacles = Fix.Obstacles;
    if (!Works)
      continue;
    const Closure &Plan = Plans[Member];
    const auto *Declared = dyn_cast_if_present<const ValueDecl *>(Plan.First);
    for (const auto &Entry : Plan.Carriers)
      if (!Declared)
        Declared = dyn_cast<const ValueDecl *>(Entry.first);
    const Expr *Sizeof =
        Plan.Trees.empty() ? nullptr : Moved.lookup(Plan.Trees.front().first);
    Out.Fix = Result.Fixes.size();
    if (Declared && isa<FunctionDecl>(Declared))
      Out.Remedy = "return '" + Type + "'";
    else if (Declared)
      Out.Remedy = "declare '" + displayName(Declared) + "' as '" + Type + "'";
    else if (Sizeof && !Plan.First)
      Out.Remedy = "multiply by '" + quote(Sizeof, Context) + "' first";
    else
      Out.Remedy = "compute it in '" + Type + "'";
  }
  if (Works)
    Result.Fixes.push_back(Fix.finish());
}

Repairs Planner::run() {
  // Sites that may turn out to be no findings come second, so that they add
  // nothing to the fixes of those that are.
  for (bool Local : {true, false}) {
    SmallVector<unsigned> Failed;
    for (auto [Index, S] : llvm::enumerate(Sites))
      if (S.IsLocal == Local && !attempt(Index))
        Failed.push_back(Index);
    // A carrier that was widened since may have cured a product in a macro.
    if (!Wide.empty())
      for (unsigned Index : Failed)
        attempt(Index);

    llvm::MapVector<unsigned, SmallVector<unsigned, 1>> Members;
    for (const auto &Entry : Plans)
      Members[Groups.findLeader(Entry.first)].push_back(Entry.first);
    for (const auto &Entry : Members)
      if (llvm::any_of(Entry.second, [&](unsigned Member) {
            return Sites[Member].IsLocal == Local;
          }))
        emit(Entry.second, Local);
  }
  return std::move(Result);
}

} // namespace

Repairs planRepairs(const ValueGraph &P, SyntaxIndex &Syntax,
                    ArrayRef<Site> Sites, FeedsSize IsSize) {
  return Planner(P, Syntax, Sites, IsSize).run();
}

} // namespace alloclint
