#include "guard/Caps.h"
#include "extract/SourceText.h"
#include "guard/Prover.h"

using namespace clang;

namespace alloclint::guard {

/// Nothing if a premise is about a value that the module lacks.
static std::optional<Cap> capOf(Claim Wanted, const Premises &Given,
                                const ModuleWriter &Writer, Tables &Lists) {
  const auto Most = static_cast<double>(Wanted.Most);
  Cap New = {Writer.nodeOf(Wanted.Step), Most, Given.HoldsBelow};
  for (const Value *V : Given.NotNegative)
    New.NotNegative.push_back(Writer.nodeOf(V));
  for (const Value *V : Given.Fitting)
    New.Fitting.push_back(Writer.nodeOf(V));
  for (const FunctionDecl *F : Given.Callees)
    New.Callees.push_back(Lists.function(F));
  if (llvm::is_contained(
          llvm::concat<unsigned>(New.NotNegative, New.Fitting, New.Callees),
          NoIndex))
    return std::nullopt;
  return New;
}

void addCaps(const ValueGraph &Graph, const ModuleWriter &Writer,
             Tables &Lists) {
  if (Graph.Guards.empty())
    return;
  Module &Out = Lists.Out;
  std::vector<Claim> Claims;
  for (const Description &Hazard : Out.Hazards)
    if (const Value *V = Writer.Values[Hazard.Node];
        Graph.isNarrow(V) && (computesInPlace(V->Kind) || V->IsParsed))
      Claims.push_back({V, V->Type.max()});
  for (const Launch &Each : Graph.Launches)
    for (auto [Axis, Side] : llvm::enumerate(Each.Grid))
      if (!Side->Origin->Given.isPoint())
        Claims.push_back({Side, mostBlocks(Axis)});

  Prover Guards(Graph);
  for (const Claim &Wanted : Claims)
    if (Premises Given; Guards.proves({Wanted}, Given))
      if (std::optional<Cap> New = capOf(Wanted, Given, Writer, Lists))
        Out.Caps.push_back(std::move(*New));

  for (const Guard &G : Graph.Guards)
    if (G.Refuses && G.Subject->Source && Writer.nodeOf(G.Subject) != NoIndex)
      Out.Refusals.push_back({Writer.nodeOf(G.Subject),
                              StoredRange::of({0, G.Most}),
                              {Lists.Files.position(G.Test->getBeginLoc()),
                               quote(G.Subject->Source, Graph.Context)}});
}

} // namespace alloclint::guard
