#include "checks/Checks.h"
#include "checks/Messages.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"
#include <set>

using namespace llvm;

namespace alloclint {

static constexpr size_t MaxNearestNames = 5;

void Fault::finish(StringRef Remedy) {
  if (TakesRemedy && Shown.Level != Risk::Certain)
    Shown.Message +=
        "; " + (Remedy.empty() ? "keep it in 64 bits" : Remedy.str());
  Shown.Message += riskSuffix(Shown.Level);
}

/// A program is called after its main file, or its folder if that is main.cu.
static void name(ProgramSummary &Summary, const Module &First, bool IsLibrary) {
  StringRef File = First.Files[0];
  StringRef Stem = sys::path::stem(File), Folder = sys::path::parent_path(File);
  if (is_contained({"src", "source"}, sys::path::filename(Folder)))
    Folder = sys::path::parent_path(Folder);
  Summary.Name =
      (IsLibrary || Stem == "main" ? sys::path::filename(Folder) : Stem).str();
  Summary.MainFile = IsLibrary ? "" : File.str();
}

namespace {

class Merger {
public:
  explicit Merger(ArrayRef<const Module *> Modules);

  void add(const ProgramParts &Parts, ProgramReport Report);
  Checked finish();

private:
  unsigned indexOf(ProgramSummary New);
  void choose(std::vector<Sighting> &Seen);
  std::string limitFor(DraftLimit New);

  ArrayRef<const Module *> Modules;
  Checked Result;
  DenseMap<Digest, StringRef> Paths;
  /// By path and offset.
  std::map<std::pair<StringRef, unsigned>, std::vector<Sighting>> ByPlace;
  DenseSet<SourcePlace> Live;
  DenseSet<uint64_t> Instantiated;
  std::set<std::pair<std::string, unsigned>> AllFree;
  /// Two configurations of one main file are one program to the user.
  std::map<std::pair<std::string, std::string>, unsigned> ProgramIndices;
  std::map<std::pair<unsigned, std::string>, size_t> LimitIndices;
  std::vector<DraftLimit> Limits;
  StringSet<> LimitIds;
  unsigned Solved = 0;
};

Merger::Merger(ArrayRef<const Module *> Modules) : Modules(Modules) {
  Result.ProgramsOf.resize(Modules.size());
  for (const Module *M : Modules) {
    Instantiated.insert(M->Instantiated.begin(), M->Instantiated.end());
    for (StringRef Path : M->Files)
      Paths[digest(Path)] = Path;
  }
}

unsigned Merger::indexOf(ProgramSummary New) {
  std::vector<ProgramSummary> &Programs = Result.Rest.Programs;
  auto [Entry, IsNew] =
      ProgramIndices.try_emplace({New.Name, New.MainFile}, Programs.size());
  if (IsNew)
    Programs.push_back(std::move(New));
  else if (New.IsAssumed &&
           New.DeviceBytes >= Programs[Entry->second].DeviceBytes)
    Programs[Entry->second] = std::move(New);
  return Entry->second;
}

void Merger::add(const ProgramParts &Parts, ProgramReport Report) {
  for (unsigned Index : Parts.Modules)
    Result.ProgramsOf[Index].push_back(Solved);
  ++Solved;
  name(Report.Summary, *Modules[Parts.Modules[0]], Parts.IsLibrary);
  unsigned Program = indexOf(std::move(Report.Summary));

  Live.insert(Report.Live.begin(), Report.Live.end());
  for (Sighting &Each : Report.Sightings) {
    Each.Breaks.Shown.Program = Program;
    unsigned &Home = Each.Seen.Views[0].Module;
    Home = Parts.Modules[Home];
    ByPlace[{Paths.lookup(Each.Where.first), Each.Where.second}].push_back(
        std::move(Each));
  }
  for (Finding &F : Report.AllFree)
    if (AllFree.emplace(F.Where.File, F.Where.Offset).second)
      Result.Rest.Findings.push_back(std::move(F));
}

/// Puts the sighting that matters most first, and drops those that do not
/// count.
void Merger::choose(std::vector<Sighting> &Seen) {
  // A header's function is dead in most of the units that include it, and a
  // template is open in most. The units that use it know better.
  erase_if(Seen, [&](const Sighting &S) {
    return (S.IsDead && Live.contains(S.Where)) ||
           Instantiated.contains(S.Template);
  });
  auto Order = [](const Sighting &S) {
    const Finding &F = S.Seen.Shown;
    return std::tuple(!S.IsChecked, isSizeCheck(F.Kind) ? F.Kind : Check::Index,
                      -static_cast<int>(F.Level),
                      S.Breaks.Shown.LargestEqual.value_or(UINT64_MAX),
                      S.Breaks.Shown.Program, S.Seen.Views[0].Module,
                      S.Seen.Views[0].Hazards[0]);
  };
  sort(Seen, [&](const Sighting &A, const Sighting &B) {
    return Order(A) < Order(B);
  });
  if (!Seen.empty())
    erase_if(Seen, [Takes = Seen[0].Seen.TakesRemedy](const Sighting &S) {
      return S.Seen.TakesRemedy != Takes;
    });
}

/// Of those that break together, the limit shows the one that does so first.
std::string Merger::limitFor(DraftLimit New) {
  auto [Entry, IsNew] =
      LimitIndices.try_emplace({New.Shown.Program, New.Key}, Limits.size());
  if (IsNew) {
    std::string Seed =
        Result.Rest.Programs[New.Shown.Program].Name + " " + New.Key;
    do
      New.Shown.Id = utohexstr(xxh3_64bits(Seed += ' '), /*LowerCase=*/true, 16)
                         .substr(0, 12);
    while (!LimitIds.insert(New.Shown.Id).second);
    return Limits.emplace_back(std::move(New)).Shown.Id;
  }
  DraftLimit &Old = Limits[Entry->second];
  auto Order = [](const DraftLimit &L) {
    return std::tuple(L.IsRemote, !L.IsExact,
                      L.Shown.LargestEqual.value_or(UINT64_MAX),
                      L.Shown.Inputs.size(), L.Shown.Condition.size());
  };
  New.Shown.Id = Old.Shown.Id;
  if (New.Shown.LargestEqual == Old.Shown.LargestEqual)
    New.Shown.DeviceBytes = Old.Shown.DeviceBytes =
        std::max(New.Shown.DeviceBytes, Old.Shown.DeviceBytes);
  if (Order(New) < Order(Old))
    Old = std::move(New);
  return Old.Shown.Id;
}

void addView(Fault &Whole, const Fault::View &New) {
  auto *Same = find_if(Whole.Views, [&](const Fault::View &Old) {
    return Old.Module == New.Module &&
           any_of(Old.Hazards, [&](unsigned Hazard) {
             return is_contained(New.Hazards, Hazard);
           });
  });
  if (Same == Whole.Views.end())
    return Whole.Views.push_back(New);
  append_range(Same->Hazards, New.Hazards);
  sort(Same->Hazards);
  Same->Hazards.erase(unique(Same->Hazards), Same->Hazards.end());
}

Checked Merger::finish() {
  DenseMap<SourcePlace, unsigned> Indices;
  for (std::vector<Sighting> &Seen : make_second_range(ByPlace)) {
    choose(Seen);
    // An index that is not shown stands in no fix's way.
    if (Seen.empty() ||
        (!isSizeCheck(Seen[0].Seen.Shown.Kind) && !Seen[0].Seen.IsReported &&
         !Seen[0].Seen.IsSuppressed))
      continue;
    Indices[Seen[0].Where] = Result.Faults.size();
    Fault &Whole = Result.Faults.emplace_back(std::move(Seen[0].Seen));
    for (const Sighting &Other : drop_begin(Seen))
      addView(Whole, Other.Seen.Views[0]);
    // A helper in a common header limits none of the programs that ignore it.
    if (Whole.IsReported && Seen[0].IsDead)
      Seen[0].Breaks.Shown.Program = indexOf({"code that nothing calls"});
    if (Whole.IsReported)
      Whole.Shown.LimitId = limitFor(std::move(Seen[0].Breaks));
  }
  for (const std::vector<Sighting> &Seen : make_second_range(ByPlace)) {
    auto Own = Seen.empty() ? Indices.end() : Indices.find(Seen[0].Where);
    SmallDenseSet<unsigned> Added;
    for (const Sighting &Each : Seen)
      for (auto [Sized, IsCertain] : Each.Buffers)
        if (auto Found = Indices.find(Sized);
            Own != Indices.end() && Found != Indices.end() && Found != Own &&
            Added.insert(Found->second).second)
          Result.Faults[Own->second].Buffers.push_back(
              {Found->second, IsCertain});
  }
  auto Order = [](const DraftLimit &L) {
    return std::tuple(L.Shown.Program, L.IsRemote,
                      L.Shown.LargestEqual.value_or(UINT64_MAX),
                      StringRef(L.Key));
  };
  sort(Limits, [&](const DraftLimit &A, const DraftLimit &B) {
    return Order(A) < Order(B);
  });
  for (DraftLimit &Each : Limits)
    Result.Rest.Limits.push_back(std::move(Each.Shown));
  return std::move(Result);
}

} // namespace

static std::vector<UnknownName>
findUnknownNames(ArrayRef<const Module *> Modules) {
  std::set<StringRef> Wanted;
  for (const Module *M : Modules)
    for (const Assumption &A : M->Settings.Assumptions)
      Wanted.insert(A.Name);
  std::vector<UnknownName> Unknown;
  for (StringRef Name : Wanted) {
    if (any_of(Modules, [&](const Module *M) {
          return any_of(M->Names,
                        [&](const Naming &N) { return N.answersTo(Name); });
        }))
      continue;
    std::set<std::pair<unsigned, StringRef>> Near;
    for (const Module *M : Modules)
      for (const Naming &N : M->Names) {
        StringRef Other =
            Name.contains(':') ? StringRef(N.Qualified) : N.plain();
        Near.emplace(Other.edit_distance_insensitive(Name), Other);
      }
    UnknownName &Entry = Unknown.emplace_back(UnknownName{Name.str(), {}});
    for (auto [Distance, Other] : Near)
      if (Entry.Nearest.size() < MaxNearestNames &&
          Distance <= Near.begin()->first + 1)
        Entry.Nearest.push_back(Other.str());
  }
  return Unknown;
}

Checked mergeReports(ArrayRef<const Module *> Modules,
                     ArrayRef<ProgramParts> Programs,
                     std::vector<ProgramReport> Reports) {
  Merger All(Modules);
  for (auto [Parts, Report] : zip_equal(Programs, Reports))
    All.add(Parts, std::move(Report));
  Checked Result = All.finish();
  Result.Rest.UnknownNames = findUnknownNames(Modules);
  return Result;
}

Checked runChecks(ArrayRef<const Module *> Modules) {
  const std::vector<ProgramParts> Programs = findPrograms(Modules);
  std::vector<ProgramReport> Reports;
  Reports.reserve(Programs.size());
  for (const ProgramParts &Parts : Programs)
    Reports.push_back(checkProgram(Modules, Parts));
  return mergeReports(Modules, Programs, std::move(Reports));
}

} // namespace alloclint
