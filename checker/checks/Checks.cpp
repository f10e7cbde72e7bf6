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

void PlacedFinding::finish(StringRef Remedy) {
  Shown.Statement = Shown.Message;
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
  void choose(std::vector<ProgramFinding> &Seen);
  void addFindings(bool Hidden, DenseMap<SourcePlace, unsigned> &Indices);
  void addLimits();

  ArrayRef<const Module *> Modules;
  Checked Result;
  DenseMap<Digest, StringRef> Paths;
  /// By path, offset and ProgramFinding::EntryKey.
  std::map<std::tuple<StringRef, unsigned, uint64_t>,
           std::vector<ProgramFinding>>
      ByPlace;
  /// By program. It has one only if each of its configurations has.
  std::map<unsigned, std::optional<DraftLimit>> FirstLimits;
  DenseSet<SourcePlace> Live;
  /// The main files of the modules that a main() links.
  StringSet<> InPrograms;
  DenseSet<uint64_t> Instantiated;
  std::set<std::pair<std::string, unsigned>> AllFree;
  /// Two configurations of one main file are one program to the user.
  std::map<std::pair<std::string, std::string>, unsigned> ProgramIndices;
  /// Each with the index of its finding.
  std::vector<std::pair<DraftLimit *, size_t>> Drafts;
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
    std::tie(Old.Certain, Old.Unproved, Old.Cited) =
        std::tie(New.Certain, New.Unproved, New.Cited);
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
  if (!Parts.IsLibrary)
    InPrograms.insert(Report.Summary.Files.begin(), Report.Summary.Files.end());
  name(Report.Summary, *Modules[Parts.Modules[0]], Parts.IsLibrary);
  unsigned Program = indexOf(std::move(Report.Summary));

  for (Site &Each : Report.Sites)
    Result.Rest.Sites.emplace_back(std::move(Each)).Program = Program;
  move(Report.Buffers, std::back_inserter(Result.Rest.Buffers));
  Live.insert(Report.Live.begin(), Report.Live.end());
  if (auto [Known, IsNew] = FirstLimits.try_emplace(Program, Report.First);
      !IsNew && Known->second &&
      (!Report.First ||
       Report.First->Shown.LargestEqual < Known->second->Shown.LargestEqual))
    Known->second = Report.First;
  for (ProgramFinding &Each : Report.Findings) {
    Each.Breaks.Shown.Program = Program;
    for (PlacedFinding::View &View :
         concat<PlacedFinding::View>(Each.Seen.Views, Each.Seen.Sides))
      View.Module = Parts.Modules[View.Module];
    ByPlace[{Paths.lookup(Each.Where.first), Each.Where.second, Each.EntryKey}]
        .push_back(std::move(Each));
  }
  for (Finding &F : Report.AllFree)
    if (AllFree.emplace(F.Where.File, F.Where.Offset).second)
      Result.Rest.Findings.push_back(std::move(F));
}

/// Puts the finding that matters most first, and drops those that do not
/// count.
void Merger::choose(std::vector<ProgramFinding> &Seen) {
  // A header's function is dead in most of the units that include it, and a
  // template is open in most. The units that use it know better.
  erase_if(Seen, [&](const ProgramFinding &S) {
    return (S.IsDead && Live.contains(S.Where)) ||
           Instantiated.contains(S.Template);
  });
  auto Order = [](const ProgramFinding &S) {
    const Finding &F = S.Seen.Shown;
    return std::tuple(
        !S.Seen.IsReported, !F.InLedger.IsHidden, !S.IsChecked,
        isSizeCheck(F.Kind) ? F.Kind : Check::Index, -static_cast<int>(F.Level),
        S.Breaks.Shown.LargestEqual.value_or(UINT64_MAX), S.Breaks.Load,
        S.Breaks.Shown.Program,
        S.Seen.Views.empty()
            ? std::pair(0U, 0U)
            : std::pair(S.Seen.Views[0].Module, S.Seen.Views[0].Steps[0]));
  };
  sort(Seen, [&](const ProgramFinding &A, const ProgramFinding &B) {
    return Order(A) < Order(B);
  });
  if (Seen.empty())
    return;
  Standing &Whole = Seen[0].Seen.Shown.InLedger;
  for (const ProgramFinding &Other : drop_begin(Seen)) {
    const Standing &Own = Other.Seen.Shown.InLedger;
    if (Own.Repair && Whole.Repair && Own.Repair != Whole.Repair)
      Result.Rest.Repairs.push_back({Whole.Repair, Own.Repair});
    Whole.add(Own);
    for (auto List : {&Finding::Sites, &Finding::Steps})
      for (uint64_t Key : Other.Seen.Shown.*List)
        if (!is_contained(Seen[0].Seen.Shown.*List, Key))
          (Seen[0].Seen.Shown.*List).push_back(Key);
  }
  erase_if(Seen, [Takes = Seen[0].Seen.TakesRemedy](const ProgramFinding &S) {
    return S.Seen.TakesRemedy != Takes;
  });
}

void addView(PlacedFinding &Whole, const PlacedFinding::View &New) {
  auto *Same = find_if(Whole.Views, [&](const PlacedFinding::View &Old) {
    return Old.Module == New.Module && any_of(Old.Steps, [&](unsigned Step) {
             return is_contained(New.Steps, Step);
           });
  });
  if (Same == Whole.Views.end())
    return Whole.Views.push_back(New);
  append_range(Same->Steps, New.Steps);
  sort(Same->Steps);
  Same->Steps.erase(unique(Same->Steps), Same->Steps.end());
}

void Merger::addFindings(bool Hidden,
                         DenseMap<SourcePlace, unsigned> &Indices) {
  for (std::vector<ProgramFinding> &Seen : make_second_range(ByPlace)) {
    if (Seen.empty() || Seen[0].Seen.Shown.InLedger.IsHidden != Hidden)
      continue;
    ProgramFinding &First = Seen[0];
    // An index that is neither shown nor open stands in no fix's way.
    if (!Hidden && !isSizeCheck(First.Seen.Shown.Kind) &&
        !First.Seen.IsReported && !First.Seen.IsSuppressed)
      continue;
    if (!First.EntryKey)
      Indices[First.Where] = Result.Findings.size();
    PlacedFinding &Whole = Result.Findings.emplace_back(First.Seen);
    for (const ProgramFinding &Other : drop_begin(Seen)) {
      for (const PlacedFinding::View &View : Other.Seen.Views)
        addView(Whole, View);
      append_range(Whole.Sides, Other.Seen.Sides);
    }
    // A helper in a common header limits none of the programs that ignore it.
    // Nor does a program's file become a library in another configuration.
    auto Limits = [&](const ProgramFinding &Each) {
      return Each.Breaks.Shown.Count && !Each.IsDead &&
             !InPrograms.contains(Each.Breaks.EntryFile);
    };
    auto Limiting = find_if(Seen, [&](const ProgramFinding &Each) {
      return Limits(Each) && Each.Breaks.EntryFile.empty();
    });
    Limiting = Limiting == Seen.end() ? find_if(Seen, Limits) : Limiting;
    if (Whole.IsReported && Limiting != Seen.end())
      Drafts.emplace_back(&Limiting->Breaks, Result.Findings.size() - 1);
  }
}

void Merger::addLimits() {
  std::vector<DraftLimit *> All(make_first_range(Drafts).begin(),
                                make_first_range(Drafts).end());
  for (auto &[Program, First] : FirstLimits)
    if (First) {
      First->Shown.Program = Program;
      All.push_back(&*First);
    }
  Result.Rest.Limits = mergeLimits(All, Result.Rest.Programs);
  for (auto [Draft, Index] : Drafts)
    Result.Findings[Index].Shown.LimitId = Draft->Shown.Id;
}

Checked Merger::finish() {
  DenseMap<SourcePlace, unsigned> Indices;
  for (std::vector<ProgramFinding> &Seen : make_second_range(ByPlace))
    choose(Seen);
  addFindings(/*Hidden=*/false, Indices);
  addFindings(/*Hidden=*/true, Indices);
  addLimits();
  for (const std::vector<ProgramFinding> &Seen : make_second_range(ByPlace)) {
    auto Own = Seen.empty() ? Indices.end() : Indices.find(Seen[0].Where);
    SmallDenseSet<unsigned> Added;
    for (const ProgramFinding &Each : Seen)
      for (auto [Sized, IsCertain] : Each.Buffers)
        if (auto Found = Indices.find(Sized);
            Own != Indices.end() && Found != Indices.end() && Found != Own &&
            Added.insert(Found->second).second)
          Result.Findings[Own->second].Buffers.push_back(
              {Found->second, IsCertain});
  }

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
