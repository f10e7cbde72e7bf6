#include "driver/pipeline/Extract.h"
#include "extract/module/Describe.h"
#include "extract/module/ModuleWriter.h"
#include "fix/survey/Surveyor.h"
#include "guard/Caps.h"
#include "measure/survey/Probes.h"
#include "solve/PossibleHazards.h"

using namespace clang;

namespace alloclint {

Module extractModule(ASTContext &Context, const Request &R) {
  ValueGraph Graph(Context);
  Graph.Shared = R.Shared;
  lowerTranslationUnit(Graph, R.Settings, R.GuessTypes);
  if (R.LeftUnread)
    *R.LeftUnread = Graph.LeftUnread.size();
  SyntaxIndex Syntax(Graph);
  FileTable Files(Context.getSourceManager());
  Module Result;
  Tables Lists(Graph, Result, Files, R.IsSuppressed);
  ModuleWriter Writer(Graph, Syntax, Lists);
  Writer.write(R.Settings, R.IsFragment);

  Result.Files = Files.Paths;
  PossibleHazards Found = findPossibleHazards(Result, R.IsFragment);
  std::vector<SurveyedHazard> Hazards;
  for (auto [Node, Kind, MayBeFinding, IsWide] : Found.Hazards)
    if (std::optional<Description> D =
            describeHazard(Writer.Values[Node], Kind, Lists)) {
      D->Node = Node;
      D->MayBeFinding = MayBeFinding;
      Result.Hazards.push_back(std::move(*D));
      Hazards.push_back({Kind, IsWide ? nullptr : Writer.Values[Node]});
    }
  guard::addCaps(Graph, Writer, Lists);
  llvm::DenseSet<const Decl *> SizeVariables;
  for (unsigned Node : Found.Useful)
    if (const Step &How = Writer.Values[Node]->Via;
        How.Does == Step::Stored && How.Target)
      SizeVariables.insert(How.Target->getCanonicalDecl());
  auto SurveyFor = [&](const Options &Settings) {
    return surveyUnit(
        Graph, Syntax, Writer.Values, Hazards,
        [&](const Decl *D) {
          return SizeVariables.contains(D->getCanonicalDecl());
        },
        Settings, Files);
  };
  Result.Repairs = SurveyFor(R.Settings);
  if (Options Wider = R.Settings;
      R.IsFragment && !Wider.PlacesGuards && !Wider.PlacesProbes &&
      std::exchange(Wider.Fixes, FixLevel::WholeProgram) !=
          FixLevel::WholeProgram)
    Result.WholeRepairs = SurveyFor(Wider);
  if (R.Settings.PlacesProbes)
    Result.Probes = surveyProbes(Graph, Syntax, Result, Writer.Values, Files);

  Result.Files = std::move(Files.Paths);
  if (R.FileIds)
    *R.FileIds = std::move(Files.Ids);
  return Result;
}

} // namespace alloclint
