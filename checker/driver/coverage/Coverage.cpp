#include "driver/coverage/Coverage.h"
#include "driver/coverage/Problems.h"

using namespace llvm;

namespace alloclint {

Coverage::Coverage(const Toolchain &Tools) : Tools(Tools) {
  for (StringRef Name :
       {"device_vector", "device_uvector", "device_buffer", "device_malloc"})
    Wrappers.insert(nameId(Name));
}

void Coverage::add(const ParsedUnit &Parsed) {
  Mains.try_emplace(&Parsed.U.main(), &Parsed);
  for (const SourceFile *File : Parsed.U.Files)
    for (const Outline::Definition &D : File->Text.Definitions)
      if (D.IsWrapper)
        Wrappers.insert(D.Name);
  if (!Parsed.Result.Failure.empty())
    return;
  for (const FileTrace &Trace : Parsed.Result.Files) {
    Visits[Trace.Path].push_back({&Parsed, &Trace});
    for (unsigned Offset : Trace.RenamedCalls)
      Analysed[Trace.Path].insert(Offset);
  }
  const Summary &S = Parsed.Result.Analysis;
  for (const Position &Call : S.SizeCalls)
    Analysed[S.Files[Call.File]].insert(Call.Offset);
}

ArrayRef<Coverage::Visit> Coverage::visits(StringRef File) const {
  auto Found = Visits.find(File);
  if (Found == Visits.end())
    return {};
  return Found->second;
}

bool Coverage::isAnalysed(const SourceFile &File,
                          const Outline::Call &Call) const {
  auto Found = Analysed.find(File.Path);
  return Found != Analysed.end() && Found->second.contains(Call.Offset);
}

bool Coverage::counts(const SourceFile &File, const Outline::Call &Call) const {
  auto UsesMacro = [&](const SourceFile *F) {
    return F->Text.mentions(Call.Macro);
  };
  return !Call.Macro || isAnalysed(File, Call) || UsesMacro(&File) ||
         any_of(visits(File.Path), [&](const Visit &V) {
           return any_of(V.By->U.Files, UsesMacro);
         });
}

bool Coverage::isSkipped(const SourceFile &File, unsigned Offset) const {
  ArrayRef<Visit> All = visits(File.Path);
  return !All.empty() &&
         all_of(All, [&](const Visit &V) { return V.Trace->skipping(Offset); });
}

std::vector<Coverage::Gap> Coverage::gaps(const SourceFile &File) const {
  std::vector<Gap> Gaps;
  for (const Outline::Call &Call : File.Text.SizeCalls)
    if (!isAnalysed(File, Call) && counts(File, Call))
      Gaps.push_back({&Call, true});
  for (const Outline::Call &Call : File.Text.ConditionalCalls)
    if (Wrappers.contains(Call.Callee) && isSkipped(File, Call.Offset))
      Gaps.push_back({&Call, false});
  return Gaps;
}

FileCoverage Coverage::summarize(const SourceFile &File) const {
  FileCoverage C;
  C.File = File.Path;
  for (const Outline::Call &Call : File.Text.SizeCalls) {
    C.SizeCalls += counts(File, Call);
    C.SizeCallsAnalysed += isAnalysed(File, Call);
  }
  const ParsedUnit *Own = Mains.lookup(&File);
  ArrayRef<Visit> All = visits(File.Path);
  std::string Failure = Own ? Own->Result.Failure : "";
  if (!File.Refusal.empty() || All.empty()) {
    C.Status = FileCoverage::Failed;
    C.Problems = {File.Refusal.empty() ? Failure : File.Refusal};
    return C;
  }

  // A header is as good as the best of the parses that included it.
  const Visit &Best = *min_element(All, [](const Visit &A, const Visit &B) {
    return A.Trace->ErrorCount < B.Trace->ErrorCount;
  });
  if (!Failure.empty())
    C.Problems.push_back(Failure);
  else
    C.Problems =
        describeFaults(Own ? ArrayRef(Own->Result.Files) : *Best.Trace, Tools);

  std::vector<const Outline::Call *> Lost;
  std::map<int, unsigned> SizeCallsByBranch;
  for (const Gap &G : gaps(File)) {
    if (G.Call->In == Outline::Unconditional ||
        !isSkipped(File, G.Call->Offset))
      Lost.push_back(G.Call);
    else
      SizeCallsByBranch[G.Call->In] += G.IsSizeCall;
  }
  for (auto [Branch, Calls] : SizeCallsByBranch)
    C.Problems.push_back(
        describeSkipped(Best.By->U, File, *Best.Trace, Branch, Calls));
  if (!Lost.empty())
    C.Problems.push_back(
        describeLost(Lost, !Best.By->Result.ErrorKinds.empty()));
  if (!C.Problems.empty())
    C.Status = FileCoverage::Partial;
  return C;
}

} // namespace alloclint
