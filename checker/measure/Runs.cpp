#include "measure/Runs.h"
#include "measure/Fingerprints.h"
#include "measure/Series.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace alloclint {

/// A checkout may be anywhere, and any folder of it may have been copied. So
/// each run takes the folder from which most of its fingerprints are found.
void Runs::findRoots(const Index &Sites) {
  for (auto [Number, File] : enumerate(Files)) {
    std::map<StringRef, size_t> Votes;
    for (StringRef Fingerprint : File.Sites.keys())
      for (StringRef Root : make_first_range(Sites.lookup(Fingerprint)))
        ++Votes[Root];
    const auto Best = max_element(Votes, less_second());
    const size_t Known = Best == Votes.end() ? 0 : Best->second,
                 All = File.Sites.size();
    // Two programs may well share `atoi(argv[1])` in the main() of main.cu.
    if (Known && (IsPart || 2 * Known >= All))
      Roots[Number] = Best->first;
    else if (All)
      Problems.push_back("the run '" + shown(File.Path) +
                         "' is of other code: " + utostr(Known) + " of its " +
                         utostr(All) +
                         " sites are under these paths; if the code has "
                         "changed, instrument it and run it again");
  }
  if (Roots.empty() && Problems.empty() && !Files.empty())
    Problems.emplace_back("no run reached a probe");
}

/// The program that has most of the run's sites. Of several that share them,
/// the one with the run's name, or else with a main().
static unsigned programOf(const MatchedRun &Run, const Results &Found) {
  std::vector<DenseSet<SiteKey>> Shared(Found.Programs.size());
  for (const Site &Each : Found.Sites)
    if (Run.Sites.contains(Each.Key))
      Shared[Each.Program].insert(Each.Key);
  auto Order = [&](unsigned Index) {
    const ProgramSummary &P = Found.Programs[Index];
    return std::tuple(Shared[Index].size(), P.Name == Run.File->Program,
                      !P.MainFile.empty());
  };
  unsigned Best = 0;
  for (unsigned Index = 1; Index < Shared.size(); ++Index)
    Best = Order(Index) > Order(Best) ? Index : Best;
  return Best;
}

/// A library counts as having them, since its caller is out of sight.
static bool hasUncountedBuffers(const ProgramSummary &P,
                                ArrayRef<const Module *> Modules) {
  auto IsUncounted = [](const Sink &Each) {
    return Each.For == Purpose::DeviceAlloc && !isCountedAllocator(Each.Api);
  };
  return P.MainFile.empty() || any_of(Modules, [&](const Module *M) {
           return any_of(M->Sinks, IsUncounted) &&
                  is_contained(P.Files, M->Files[0]);
         });
}

/// One verdict from several series. Any is better than none.
static bool isWorse(const Measurement &A, const Measurement &B) {
  auto SaysNothing = [](const Measurement &M) {
    return M.Shows == Measurement::Unclear && !M.Grows;
  };
  return std::pair(SaysNothing(A), A.order()) <
         std::pair(SaysNothing(B), B.order());
}

DenseMap<SiteKey, Measurement> Runs::measure(ArrayRef<const Module *> Modules,
                                             Results &Found) {
  const SiteNames Names(Modules);
  Index Sites;
  for (const SiteNames::Name &Each : Names.All)
    for (StringRef Root = sys::path::parent_path(Each.File); !Root.empty();
         Root = sys::path::parent_path(Root))
      Sites[Each.fingerprint(Root)].emplace_back(Root, Each.Key);
  if (!std::exchange(HasDecided, true))
    findRoots(Sites);

  DenseMap<SiteKey, Site> Merged;
  DenseMap<std::pair<SiteKey, unsigned>, const Site *> InProgram;
  for (const Site &Each : Found.Sites) {
    Merged.try_emplace(Each.Key, Each).first->second.add(Each);
    InProgram.try_emplace({Each.Key, Each.Program}, &Each);
  }
  std::vector<MatchedRun> Matched;
  for (const auto &[Number, Root] : Roots) {
    MatchedRun &Run = Matched.emplace_back();
    Run.File = &Files[Number];
    Run.IsWhole = Run.File->IsFinished;
    for (const auto &Record : Run.File->Sites)
      for (auto [From, Key] : Sites.lookup(Record.first()))
        if (const auto Known = Merged.find(Key);
            From == Root && Known != Merged.end()) {
          Run.Sites[Key] = Record.second;
          Run.IsWhole &= Known->second.MayWrap ||
                         Record.second.Greatest <= Known->second.Most;
        }
    Run.Program = programOf(Run, Found);
    Run.MainFile = Found.Programs[Run.Program].MainFile;
    Run.HasUncountedBuffers =
        hasUncountedBuffers(Found.Programs[Run.Program], Modules);
    MeasuredProgram &Own = Found.Programs[Run.Program].Measured;
    ++Own.Runs;
    Own.Unfinished += !Run.File->IsFinished;
  }

  DenseMap<SiteKey, Measurement> Result;
  for (const Series &Each : Series::of(Matched)) {
    const auto GpuBytes = static_cast<double>(Modules[0]->Settings.gpuBytes());
    MeasuredProgram &Own = Found.Programs[Each.program()].Measured;
    Own.GpuBytes = static_cast<uint64_t>(GpuBytes);
    if (!Own.HasGrowth) {
      Own.Doubt = Each.doubt(Own.Runs > 1);
      Own.HasGrowth = Own.Doubt.empty();
      Own.Full = Each.fullAt(GpuBytes);
    }
    for (auto &[Key, Known] : Merged) {
      // The formula is in terms of one program's inputs.
      if (const Site *There = InProgram.lookup({Key, Each.program()}))
        std::tie(Known.Postfix, Known.Variables) =
            std::tie(There->Postfix, There->Variables);
      std::optional<Measurement> New = Each.measure(Known, GpuBytes);
      if (!New)
        continue;
      Own.Breaks |= New->breaks();
      Measurement &Old = Result.try_emplace(Key, *New).first->second;
      if (isWorse(*New, Old))
        std::swap(*New, Old);
      Old.add(*New);
    }
  }
  return Result;
}

} // namespace alloclint
