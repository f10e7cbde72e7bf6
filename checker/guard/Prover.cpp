#include "guard/Prover.h"

using namespace clang;

namespace alloclint::guard {

/// How many ways may lead from one function to a step, and through how many
/// calls.
static constexpr size_t MaxRoutes = 64, MaxCalls = 6;

Prover::Prover(const ValueGraph &Graph) : Graph(Graph) {
  // A template as written never runs.
  for (const CallSite &Site : Graph.Calls)
    if (!Site.Caller || !Site.Caller->isTemplated())
      Callers[Site.Callee->getCanonicalDecl()].push_back(&Site);
  for (const Guard &Each : Graph.Guards)
    if (!Each.Covers.empty())
      Guards[Each.Subject->Definition].push_back(&Each);
}

SmallVector<Route, 2> Prover::callersOf(const Route &R) const {
  const FunctionDecl *F = R.function();
  const SmallVector<const CallSite *, 2> Sites =
      Callers.lookup(F ? F->getCanonicalDecl() : nullptr);
  size_t Routes = Sites.size();
  for (const CallSite *Inner : R.Through)
    Routes *= Callers.find(Inner->Callee->getCanonicalDecl())->second.size();
  SmallVector<Route, 2> Found;
  if (Routes <= MaxRoutes && R.Through.size() < MaxCalls)
    for (const CallSite *Site : Sites) {
      Calls &Through = Found.emplace_back(R).Through;
      Through.insert(Through.begin(), Site);
    }
  return Found;
}

bool Prover::isGuarded(const Route &R, Premises &Given) {
  const Value *Step = R.Wanted.Step;
  for (const Guard *G : Guards.lookup(Graph.Values[R.at()]->Definition)) {
    if (llvm::none_of(G->Covers, [&](std::pair<unsigned, unsigned> Ids) {
          return Ids.first <= R.at() && R.at() < Ids.second;
        }))
      continue;
    // What atoi() has cut short says nothing of the text.
    if (Step->IsParsed && Graph.isNarrow(G->Subject->Origin))
      continue;
    Extents OfGuard(Graph, Unknowns, G->Since),
        OfStep(Graph, Unknowns, G->Since);
    const Extent Guarded = OfGuard.of(G->Subject);
    if (!Guarded.IsExact)
      continue;
    auto Follows = [&](const Polynomial &Bound) {
      return Unknowns.implies(Guarded.Most[0], G->Most, Bound, R.Wanted.Most);
    };
    const Extent Own = OfStep.of(Step, R.Through);
    if (llvm::none_of(Own.Most, Follows))
      continue;
    Given.HoldsBelow &= llvm::any_of(Own.Least, [&](const Polynomial &Bound) {
      return Follows(Bound * -1);
    });
    Given.NotNegative.set_union(OfGuard.NotNegative);
    Given.NotNegative.set_union(OfStep.NotNegative);
    // After `int rows = x.size(0)`, the guard and the step see the same `rows`.
    for (const Value *Each : OfGuard.Steps)
      if (Each->Kind != Op::Convert || !OfStep.Steps.contains(Each))
        Given.Fitting.insert(Each);
    return true;
  }
  return false;
}

bool Prover::proves(const Route &R, Premises &Given) {
  if (isGuarded(R, Given))
    return true;
  const SmallVector<Route, 2> Outer = callersOf(R);
  if (Outer.empty())
    return false;
  Given.Callees.insert(R.function());
  return llvm::all_of(Outer,
                      [&](const Route &Each) { return proves(Each, Given); });
}

} // namespace alloclint::guard
