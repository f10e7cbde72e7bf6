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
  void addFaults(bool Hidden, DenseMap<SourcePlace, unsigned> &Indices);
  void addFirstLimits();
  std::string limitFor(DraftLimit New);

  ArrayRef<const Module *> Modules;
  Checked Result;
  DenseMap<Digest, StringRef> Paths;
  /// By path, offset and Sighting::EntryKey.
  std::map<std::tuple<StringRef, unsigned, uint64_t>, std::vector<Sighting>>
      ByPlace;
  /// By program. It has one only if each of its configurations has.
  std::map<unsigned, std::optional<DraftLimit>> FirstLimits;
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
  Result.TermFacts.resize(Modules.size());
  Result.IsInProgram.resize(Modules.size(), true);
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
  if (IsNew) {
    Programs.push_back(std::move(New));
    return Entry->second;
  }
  ProgramSummary &Old = Programs[Entry->second];
  if (New.IsAssumed && New.DeviceBytes >= Old.DeviceBytes)
    std::swap(Old, New);
  // What is open in any configuration is open.
  if (std::pair(New.Certain, New.Unproved) >
      std::pair(Old.Certain, Old.Unproved))
    std::tie(Old.Certain, Old.Unproved, Old.Doubts) =
        std::tie(New.Certain, New.Unproved, New.Doubts);
  append_range(Old.Files, New.Files);
  append_range(Old.BoundNames, New.BoundNames);
  return Entry->second;
}

void Merger::add(const ProgramParts &Parts, ProgramReport Report) {
  for (auto [Index, Facts] : zip_equal(Parts.Modules, Report.TermFacts)) {
    Result.ProgramsOf[Index].push_back(Solved);
    Result.IsInProgram[Index] = Result.IsInProgram[Index] && !Parts.IsLibrary;
    Result.TermFacts[Index].resize(Facts.size());
    for (auto [All, Own] : zip_equal(Result.TermFacts[Index], Facts))
      All |= Own;
  }
  append_range(Result.Rest.Repairs, Report.Repairs);
  ++Solved;
  name(Report.Summary, *Modules[Parts.Modules[0]], Parts.IsLibrary);
  unsigned Program = indexOf(std::move(Report.Summary));

  Live.insert(Report.Live.begin(), Report.Live.end());
  if (auto [Known, IsNew] = FirstLimits.try_emplace(Program, Report.First);
      !IsNew && Known->second &&
      (!Report.First ||
       Report.First->Shown.LargestEqual < Known->second->Shown.LargestEqual))
    Known->second = Report.First;
  for (Sighting &Each : Report.Sightings) {
    Each.Breaks.Shown.Program = Program;
    for (Fault::View &View : Each.Seen.Views)
      View.Module = Parts.Modules[View.Module];
    ByPlace[{Paths.lookup(Each.Where.first), Each.Where.second, Each.EntryKey}]
        .push_back(std::move(Each));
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
    return std::tuple(
        !S.Seen.IsReported, !F.InLedger.IsHidden, !S.IsChecked,
        isSizeCheck(F.Kind) ? F.Kind : Check::Index, -static_cast<int>(F.Level),
        S.Breaks.Shown.LargestEqual.value_or(UINT64_MAX),
        S.Breaks.Shown.Program,
        S.Seen.Views.empty()
            ? std::pair(0U, 0U)
            : std::pair(S.Seen.Views[0].Module, S.Seen.Views[0].Hazards[0]));
  };
  sort(Seen, [&](const Sighting &A, const Sighting &B) {
    return Order(A) < Order(B);
  });
  if (Seen.empty())
    return;
  Standing &Whole = Seen[0].Seen.Shown.InLedger;
  for (const Sighting &Other : drop_begin(Seen)) {
    const Standing &Own = Other.Seen.Shown.InLedger;
    if (Own.Repair && Whole.Repair && Own.Repair != Whole.Repair)
      Result.Rest.Repairs.push_back({Whole.Repair, Own.Repair});
    Whole.add(Own);
  }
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
  New.Shown.Id = Old.Shown.Id;
  if (New.Shown.LargestEqual == Old.Shown.LargestEqual)
    New.Shown.DeviceBytes = Old.Shown.DeviceBytes =
        std::max(New.Shown.DeviceBytes, Old.Shown.DeviceBytes);
  if (New.Shown.IsProved || New.order() < Old.order())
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

void Merger::addFaults(bool Hidden, DenseMap<SourcePlace, unsigned> &Indices) {
  for (std::vector<Sighting> &Seen : make_second_range(ByPlace)) {
    if (Seen.empty() || Seen[0].Seen.Shown.InLedger.IsHidden != Hidden)
      continue;
    Sighting &First = Seen[0];
    // An index that is neither shown nor open stands in no fix's way.
    if (!Hidden && !isSizeCheck(First.Seen.Shown.Kind) &&
        !First.Seen.IsReported && !First.Seen.IsSuppressed)
      continue;
    if (!First.EntryKey)
      Indices[First.Where] = Result.Faults.size();
    Fault &Whole = Result.Faults.emplace_back(First.Seen);
    for (const Sighting &Other : drop_begin(Seen))
      for (const Fault::View &View : Other.Seen.Views)
        addView(Whole, View);
    // A helper in a common header limits none of the programs that ignore it.
    if (Whole.IsReported && First.IsDead)
      First.Breaks.Shown.Program = indexOf({"code that nothing calls"});
    if (Whole.IsReported && !First.Breaks.Key.empty())
      Whole.Shown.LimitId = limitFor(std::move(First.Breaks));
  }
}

void Merger::addFirstLimits() {
  for (auto &[Program, First] : FirstLimits)
    if (First) {
      First->Shown.Program = Program;
      limitFor(std::move(*First));
    }
}

Checked Merger::finish() {
  DenseMap<SourcePlace, unsigned> Indices;
  for (std::vector<Sighting> &Seen : make_second_range(ByPlace))
    choose(Seen);
  addFaults(/*Hidden=*/false, Indices);
  addFaults(/*Hidden=*/true, Indices);
  addFirstLimits();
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
    return std::tuple(L.Shown.Program, !L.Shown.IsProved, L.IsRemote,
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
findUnknownNames(ArrayRef<const Module *> Modules,
                 ArrayRef<ProgramSummary> Programs) {
  std::set<StringRef> Wanted;
  for (const Module *M : Modules)
    for (const Assumption &A : M->Settings.Assumptions)
      Wanted.insert(A.Name);
  for (const ProgramSummary &P : Programs)
    for (StringRef Name : P.BoundNames)
      Wanted.erase(Name);
  std::vector<UnknownName> Unknown;
  for (StringRef Name : Wanted) {
    std::set<std::string> Computed;
    for (const Module *M : Modules)
      for (const Naming &N : M->Names)
        if (N.answersTo(Name) && Computed.size() < MaxNearestNames)
          Computed.insert(N.Qualified);
    if (!Computed.empty()) {
      Unknown.push_back({Name.str(), {Computed.begin(), Computed.end()}, true});
      continue;
    }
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
  Result.Rest.UnknownNames = findUnknownNames(Modules, Result.Rest.Programs);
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
