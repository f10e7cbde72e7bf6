#include "driver/coverage/Coverage.h"
#include "driver/coverage/Problems.h"

using namespace llvm;

namespace alloclint {

/// Wrappers are matched by name, so a longer chain would soon take in every
/// init() and run(). Macros do not add to the depth.
static constexpr unsigned MaxWrapperDepth = 2;

Coverage::Coverage(const Toolchain &Tools) : Tools(Tools) {
  for (StringRef Name :
       {"device_vector", "device_uvector", "device_buffer", "device_malloc"})
    Wrappers[nameId(Name)] = MaxWrapperDepth;
}

void Coverage::addWrapper(NameId Name, unsigned Depth) {
  for (SmallVector<std::pair<NameId, unsigned>> Pending = {{Name, Depth}};
       !Pending.empty();) {
    std::tie(Name, Depth) = Pending.pop_back_val();
    if (Depth > MaxWrapperDepth)
      continue;
    auto [Entry, IsNew] = Wrappers.try_emplace(Name, Depth);
    if (!IsNew && Entry->second <= Depth)
      continue;
    Entry->second = Depth;
    for (const Outline::Definition *D : Forwarders[Name])
      Pending.emplace_back(D->Name, Depth + !D->IsMacro);
  }
}

void Coverage::addDefinitions(const SourceFile &File) {
  if (!Scanned.insert(&File).second)
    return;
  for (const Outline::Definition &D : File.Text.Definitions) {
    if (D.IsWrapper)
      addWrapper(D.Name, 0);
    else if (D.MayForwardSize)
      for (NameId Callee : D.Callees) {
        Forwarders[Callee].push_back(&D);
        if (auto Found = Wrappers.find(Callee); Found != Wrappers.end())
          addWrapper(D.Name, Found->second + !D.IsMacro);
      }
  }
}

bool Coverage::isWrapper(const Outline::Definition &D) const {
  return D.IsWrapper || (D.MayForwardSize && Wrappers.contains(D.Name) &&
                         any_of(D.Callees, [&](NameId Callee) {
                           return Callee != D.Name && Wrappers.contains(Callee);
                         }));
}

void Coverage::add(const ParsedUnit &Parsed) {
  Mains.try_emplace(&Parsed.U.main(), &Parsed);
  for (const SourceFile *File : Parsed.U.Files)
    addDefinitions(*File);
  if (!Parsed.Result.Failure.empty())
    return;
  for (const FileTrace &Trace : Parsed.Result.Files) {
    Visits[Trace.Path].push_back({&Parsed, &Trace});
    for (unsigned Offset : Trace.RenamedCalls)
      Analysed[Trace.Path].insert(Offset);
  }
  const Module &S = Parsed.Result.Analysis;
  for (const Position &Call : S.SizeCalls)
    Analysed[S.Files[Call.File]].insert(Call.Offset);
  for (const Position &Body : S.Kernels)
    AnalysedKernels[S.Files[Body.File]].insert(Body.Offset);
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

bool Coverage::isInUnusedMacro(const SourceFile &File,
                               const Outline::Call &Call) const {
  auto UsesMacro = [&](const SourceFile *F) {
    return F->Text.mentions(Call.Macro);
  };
  return Call.Macro && !UsesMacro(&File) &&
         none_of(visits(File.Path), [&](const Visit &V) {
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
    if (!isAnalysed(File, Call) && !isInUnusedMacro(File, Call))
      Gaps.push_back({&Call, Gap::SizeCall});
  for (const Outline::Call &Call : File.Text.ConditionalCalls)
    if (Wrappers.contains(Call.Callee) && isSkipped(File, Call.Offset))
      Gaps.push_back({&Call, Gap::WrapperCall});
  for (const Outline::Call &Code : File.Text.DeviceCode)
    if (isSkipped(File, Code.Offset))
      Gaps.push_back({&Code, Gap::DeviceCode});
  return Gaps;
}

void Coverage::count(const SourceFile &File, FileCoverage &C) const {
  for (const Outline::Call &Call : File.Text.SizeCalls) {
    const bool IsAnalysed = isAnalysed(File, Call);
    C.SizeCalls += IsAnalysed || !isInUnusedMacro(File, Call);
    C.SizeCallsAnalysed += IsAnalysed;
  }
  // Only a parse knows of the kernels whose __global__ comes from a macro.
  const DenseSet<unsigned> Read = AnalysedKernels.lookup(File.Path);
  C.Kernels = C.KernelsAnalysed = Read.size();
  for (const Outline::Call &Kernel : File.Text.Kernels)
    C.Kernels +=
        !Read.contains(Kernel.Offset) && !isInUnusedMacro(File, Kernel);
}

FileCoverage Coverage::summarize(const SourceFile &File) const {
  FileCoverage C;
  C.File = File.Path;
  count(File, C);
  const ParsedUnit *Own = Mains.lookup(&File);
  ArrayRef<Visit> All = visits(File.Path);
  std::string Failure = Own ? Own->Result.Failure : "";
  if (!File.Refusal.empty() || All.empty()) {
    // A template is no fault of the user's, so it must not fail the run.
    C.Status = isSourceTemplate(File.Path) ? FileCoverage::Partial
                                           : FileCoverage::Failed;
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
        describeFaults(Own ? Own->U : Best.By->U,
                       Own ? ArrayRef(Own->Result.Files) : *Best.Trace, Tools);
  if (Own)
    C.Problems.insert(C.Problems.begin(), Own->U.Command.Problems.begin(),
                      Own->U.Command.Problems.end());

  std::vector<const Outline::Call *> Lost;
  std::map<int, SkippedCode> ByBranch;
  for (const Gap &G : gaps(File)) {
    if (G.Call->In == Outline::Unconditional ||
        !isSkipped(File, G.Call->Offset))
      Lost.push_back(G.Call);
    else if (G.Kind == Gap::SizeCall)
      ++ByBranch[G.Call->In].SizeCalls;
    else
      ByBranch[G.Call->In].CallsWrappers |= G.Kind == Gap::WrapperCall;
  }
  for (auto [Branch, Code] : ByBranch)
    C.Problems.push_back(
        describeSkipped(Best.By->U, File, *Best.Trace, Branch, Code));
  if (!Lost.empty())
    C.Problems.push_back(
        describeLost(Lost, !Best.By->Result.ErrorKinds.empty()));
  if (!C.Problems.empty())
    C.Status = FileCoverage::Partial;
  return C;
}

} // namespace alloclint
