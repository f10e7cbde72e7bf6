#include "analysis/Summarize.h"
#include "analysis/Slice.h"
#include "analysis/SummaryWriter.h"
#include "extract/lower/Lower.h"

using namespace clang;

namespace alloclint {

Summary analyze(ASTContext &Context, const Request &R) {
  ValueGraph P(Context);
  lowerTranslationUnit(P, R.Settings);
  SyntaxIndex Syntax(P);
  Ranges Proven(P, Syntax, Ranges::Any), AsCalled(P, Syntax, Ranges::Visible);
  addCapacitySizes(P, Proven);
  SummaryWriter Writer(P, R);

  SmallVector<const Value *> Sinks, Exits, Sources;
  for (const SizeUse &Use : P.Sizes)
    if (P.UsesGpu || R.WholeProgram || Use.For < Purpose::HostCopy)
      Sinks.push_back(Use.Size);
  for (const Value *V : P.Values) {
    Linkage Linked = R.WholeProgram ? linkageOf(V, P) : Linkage();
    if (Linked.Sends)
      Exits.push_back(V);
    if (Linked.Receives)
      Sources.push_back(V);
  }
  llvm::BitVector Local(P.Values.size());
  markSources(Sinks, Proven, Local);
  llvm::BitVector Useful = Local;
  markSources(Exits, Proven, Useful);

  std::vector<const Value *> Candidates, FreeMemory;
  llvm::DenseSet<const Decl *> SizeVariables;
  for (unsigned Id : Useful.set_bits()) {
    const Value *V = P.Values[Id];
    (V->Means == Meaning::FreeMemory ? FreeMemory : Candidates).push_back(V);
    if (Local[Id] && V->Via.Does == Step::Stored && V->Via.Target)
      SizeVariables.insert(V->Via.Target->getCanonicalDecl());
    if (Local[Id] && V->Variable)
      SizeVariables.insert(V->Variable->getCanonicalDecl());
  }
  std::vector<Site> Sites = findSites(P, Proven, AsCalled, Candidates);
  llvm::erase_if(
      Sites, [&](const Site &S) { return S.FitsAsCalled && !R.WholeProgram; });
  for (Site &S : Sites) {
    S.IsLocal = Local[S.Primary->Id] && !S.FitsAsCalled;
    Sources.push_back(S.Primary);
  }
  llvm::append_range(Sources, FreeMemory);
  if (Sources.empty() && !R.WholeProgram)
    return Writer.finish();

  llvm::BitVector Kept = markTargets(Sources, P, Useful);
  Kept &= Useful;
  Writer.addFlow(Kept, Proven);
  for (const Value *V : Exits)
    if (!P.HasMain && !V->Operands.empty())
      Writer.node(V);
  Writer.addSites(Sites, Syntax, [&](const Decl *D) {
    return SizeVariables.contains(D->getCanonicalDecl());
  });
  for (const Value *V : FreeMemory)
    Writer.addFreeMemory(V);
  return Writer.finish();
}

} // namespace alloclint
