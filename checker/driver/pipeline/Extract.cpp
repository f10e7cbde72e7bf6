#include "driver/pipeline/Extract.h"
#include "extract/lower/Lower.h"
#include "extract/module/Describe.h"
#include "extract/module/ModuleWriter.h"
#include "fix/survey/Surveyor.h"
#include "solve/Solution.h"

using namespace clang;

namespace alloclint {

Module extractModule(ASTContext &Context, const Request &R) {
  ValueGraph Graph(Context);
  lowerTranslationUnit(Graph, R.Settings);
  SyntaxIndex Syntax(Graph);
  FileTable Files(Context.getSourceManager());
  Module Result;
  Tables Lists(Graph, Result, Files, R.IsSuppressed);
  ModuleWriter Writer(Graph, Syntax, Lists);
  Writer.write(R.Settings, R.IsFragment);

  // Text and edits are costly to record, so only what might be reported has
  // any.
  Suspects Found = findSuspects(Result, R.IsFragment);
  std::vector<Candidate> Candidates;
  for (auto [Node, Kind] : Found.Hazards)
    if (std::optional<Description> D =
            describeHazard(Writer.Values[Node], Kind, Lists)) {
      D->Node = Node;
      Result.Candidates.push_back(std::move(*D));
      Candidates.push_back({Kind, Writer.Values[Node]});
    }
  llvm::DenseSet<const Decl *> SizeVariables;
  for (unsigned Node : Found.Useful)
    if (const Step &How = Writer.Values[Node]->Via;
        How.Does == Step::Stored && How.Target)
      SizeVariables.insert(How.Target->getCanonicalDecl());
  Result.Repairs = surveyUnit(
      Graph, Syntax, Candidates,
      [&](const Decl *D) {
        return SizeVariables.contains(D->getCanonicalDecl());
      },
      R.Settings.Fixes, Files);

  Result.Files = std::move(Files.Paths);
  if (R.FileIds)
    *R.FileIds = std::move(Files.Ids);
  return Result;
}

} // namespace alloclint
