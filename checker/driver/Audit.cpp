#include "driver/Audit.h"
#include "driver/FixVetoes.h"
#include "driver/coverage/Guesses.h"
#include "driver/sources/LibraryNames.h"
#include "report/Diff.h"
#include "support/Paths.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace alloclint {

/// Each round of fixes widens something, so they end; this is for a fault.
static constexpr unsigned MaxRounds = 24;

std::vector<ParseResult> Audit::parseAll(ArrayRef<Unit> Batch) {
  std::vector<Runner::Task> Tasks;
  for (const Unit &U : Batch) {
    Runner::Task &Next = Tasks.emplace_back(Runner::Task{&U});
    for (const SourceFile *File : U.Files)
      if (auto Text = Review.texts().find(File->Path);
          Text != Review.texts().end())
        Next.Edited.insert(*Text);
  }
  return Parser.run(Tasks);
}

static bool namesGpuLibrary(const FileTrace::Fault &Error) {
  return any_of(Error.Names, [](StringRef Name) {
    return vendorOfIdentifier(Name) == GpuVendor::Cuda ||
           startsWithAny(Name, {"__", "CU", "cusparse", "cusolver", "curand",
                                "npp", "nv", "thrust",
                                "cub::", "cuda::", "cooperative_groups"});
  });
}

/// In a CUDA file any name may be one of the toolkit's device functions. Beside
/// a missing header, an unknown name most likely follows from that, and only
/// "no member" or "no matching function" points at the bundled declarations.
static bool toolkitMayHelp(const Unit &U, const ParseResult &Result,
                           const Toolchain &Tools) {
  bool AllFound = Result.missingHeaders() == 0;
  auto IsCurable = [&](const FileTrace::Fault &Error) {
    if (AllFound)
      return U.Command.Lang == Language::Cuda || namesGpuLibrary(Error);
    return Error.Why == FileTrace::Fault::NoMatch && namesGpuLibrary(Error);
  };
  return any_of(Result.Files, [&](const FileTrace &File) {
    return any_of(File.Errors, IsCurable) ||
           any_of(File.MissingHeaders,
                  [&](auto &Header) { return Tools.toolkitHas(Header.Text); });
  });
}

void Audit::retry(
    MutableArrayRef<Unit> Batch, MutableArrayRef<ParseResult> Results,
    function_ref<std::optional<Unit>(const Unit &, const ParseResult &)>
        Other) {
  std::vector<size_t> Indices;
  std::vector<Unit> Again;
  for (auto [I, U, Result] : enumerate(Batch, Results))
    if (std::optional<Unit> Next = Other(U, Result)) {
      Indices.push_back(I);
      Again.push_back(std::move(*Next));
    }
  auto Shortfall = [](const ParseResult &R) {
    return std::tuple(!R.Failure.empty(),
                      -ptrdiff_t(R.Analysis.SizeCalls.size()),
                      R.ErrorKinds.size(), R.missingHeaders());
  };
  for (auto [I, U, Result] : zip_equal(Indices, Again, parseAll(Again)))
    if (Shortfall(Result) < Shortfall(Results[I])) {
      Results[I] = std::move(Result);
      Batch[I] = std::move(U);
    }
}

void Audit::analyse(std::vector<Unit> Batch) {
  std::vector<ParseResult> Results = parseAll(Batch);
  auto WithToolkit = [&](const Unit &U, const ParseResult &Result) {
    std::optional<Unit> Next;
    if (Tools.Cuda && !U.UseToolkit && U.Command.Lang != Language::Hip &&
        toolkitMayHelp(U, Result, Tools))
      Next.emplace(U).UseToolkit = true;
    return Next;
  };
  retry(Batch, Results, WithToolkit);
  // An installed library may be of another version than the code is for, or
  // lack headers of its own. The stand-ins may then do better.
  retry(Batch, Results, [&](const Unit &U, const ParseResult &Result) {
    std::optional<Unit> Next;
    if (!U.EnvironmentFlags.empty() &&
        (!Result.Failure.empty() || !Result.ErrorKinds.empty() ||
         Result.missingHeaders()))
      Next = Sources.withoutEnvironment(U);
    return Next;
  });
  for (auto [U, Result] : zip_equal(Batch, Results))
    Seen->add(Units.emplace_back(ParsedUnit{std::move(U), std::move(Result)}));
}

std::vector<const SourceFile *> Audit::reportedFiles() const {
  SetVector<const SourceFile *> Files(Sources.wanted().begin(),
                                      Sources.wanted().end());
  DenseSet<const SourceFile *> Tried;
  for (const ParsedUnit &Parsed : Units)
    for (const SourceFile *File : Parsed.U.Files)
      if (Tried.insert(File).second && Layout.files().count(File->Path) &&
          (Seen->wasMain(*File) || !Seen->gaps(*File).empty()))
        Files.insert(File);
  return {Files.begin(), Files.end()};
}

bool Audit::isUnseen(const SourceFile &File) const {
  return Seen->visits(File.Path).empty() && !Seen->wasMain(File);
}

std::vector<Unit> Audit::otherConfigurations() {
  auto Reach = [&](const SourceFile &File, int Branch) {
    Variants.want(File, Branch, Seen->visits(File.Path));
  };
  for (const SourceFile *File : reportedFiles())
    for (const Coverage::Gap &G : Seen->gaps(*File))
      Reach(*File, G.Call->In);
  for (const ParsedUnit &Parsed : Units)
    Variants.wantWrappers(Parsed, *Seen);

  std::set<StringRef> UnseenNames;
  for (const SourceFile *File : Sources.wanted())
    if (isUnseen(*File))
      UnseenNames.insert(sys::path::filename(File->Path));
  for (const ParsedUnit &Parsed : Units)
    for (const SourceFile *File : Parsed.U.Files)
      for (const Outline::Include &Line : File->Text.Includes)
        if (UnseenNames.count(sys::path::filename(Line.Name)))
          Reach(*File, Line.In);
  return Variants.take();
}

std::vector<Unit> Audit::unseenFiles() {
  std::vector<Unit> Alone, Batch;
  DenseSet<const SourceFile *> Included, Includers;
  for (const SourceFile *File : Sources.wanted())
    if (isUnseen(*File)) {
      Alone.push_back(Sources.unitFor(*File));
      for (const SourceFile *Other : drop_begin(Alone.back().Files))
        Included.insert(Other);
    }
  auto IsIncluded = [&](const Unit &U) { return Included.contains(&U.main()); };
  // What the others include is tried later if it is still unseen. Files that
  // include each other have no first.
  if (!all_of(Alone, IsIncluded))
    erase_if(Alone, IsIncluded);
  for (Unit &U : Alone) {
    const Unit *Includer = nullptr;
    if (U.main().Refusal.empty() &&
        TriedThroughIncluder.insert(&U.main()).second)
      Includer = Sources.includerOf(U.main());
    if (!Includer || Seen->wasMain(Includer->main()))
      Batch.push_back(std::move(U));
    else if (Includers.insert(&Includer->main()).second)
      Batch.push_back(*Includer);
  }
  return Batch;
}

std::vector<Unit> Audit::otherIncluders(ArrayRef<Finding> Findings) const {
  std::map<std::pair<StringRef, StringRef>, const Edit *> Kinds;
  for (const Finding &F : Findings)
    for (const Edit &E : F.Edits)
      Kinds[{E.File, E.Interface}] = &E;
  std::vector<Unit> Batch;
  copy_if(Sources.passedOver(), std::back_inserter(Batch), [&](const Unit &U) {
    return !Seen->wasMain(U.main()) && any_of(Kinds, [&](const auto &Kind) {
      return dependsOn(U, *Kind.second);
    });
  });
  return Batch;
}

/// A header outside the paths is part of the files that include it. A source
/// outside them was parsed only for the sake of a header.
bool Audit::isInScope(const Finding &F) const {
  if (Layout.isExcluded(F.Where.File))
    return false;
  if (Layout.isUnderPaths(F.Where.File) || Layout.files().count(F.Where.File) ||
      any_of(F.Notes,
             [&](auto &N) { return Layout.isUnderPaths(N.Where.File); }))
    return true;
  return any_of(Seen->visits(F.Where.File), [&](const Coverage::Visit &V) {
    return Layout.files().count(V.By->U.main().Path);
  });
}

/// A plan at this level does not look past an interface. So what it says of
/// --whole-program comes from a second plan, made as that option would.
void Audit::askWholeProgram(Results &Found, FixRequest Request) {
  auto KeyOf = [](const Finding &F) {
    return std::tie(F.Where.File, F.Where.Offset, F.Kind, F.Statement);
  };
  auto IsObstacle = [](const Note &N) { return N.Kind == Note::Obstacle; };
  if (Settings.Fixes == FixLevel::WholeProgram || Settings.PlacesGuards ||
      Settings.PlacesProbes || all_of(Found.Findings, [](const Finding &F) {
        return F.fixable() || F.InLedger.IsHidden;
      }))
    return;
  Request.AsWholeProgram = true;
  Results Wider = Review.link(Request);
  FixPolicy(/*IsFixing=*/false, Policy.MakesUnsafe).choose(Wider);
  std::map<decltype(KeyOf(Found.Findings[0])), const Finding *> ByPlace;
  for (const Finding &F : Wider.Findings)
    ByPlace[KeyOf(F)] = &F;
  for (Finding &F : Found.Findings) {
    const auto There = ByPlace.find(KeyOf(F));
    if (F.fixable() || F.InLedger.IsHidden || There == ByPlace.end())
      continue;
    if (std::exchange(F.NeedsWholeProgram, There->second->fixable()) &&
        !F.NeedsWholeProgram) {
      erase_if(F.Notes, IsObstacle);
      copy_if(There->second->Notes, std::back_inserter(F.Notes), IsObstacle);
    }
  }
}

/// The findings, with the fixes that this run would make.
Results Audit::plan() {
  RepairSet Kept;
  auto IsKept = [&](const Finding &F) { return Kept.contains(F); };
  FixRequest Request;
  Request.Guards = Settings.PlacesGuards;
  Request.Plan.MakesUnsafe = Policy.MakesUnsafe;
  Request.Plan.Mentions = WideTypes;
  Request.MayShare = IsKept;
  Results Found = Review.link(Request);
  Policy.choose(Found);
  // Only now is it known which fixes can be joined, with no risk that one takes
  // the others down.
  if (Found.CanBeShorter) {
    for (const Finding &F : Found.Findings)
      if (F.fixable())
        Kept.insert(F);
    Found = Review.link(Request);
    Policy.chooseAgain(Found);
    Kept = {};
  }
  askWholeProgram(Found, Request);
  return Found;
}

Report Audit::findings(const Baseline *Accepted) {
  Report R;
  R.WorkingDirectory = realPath(".");
  R.Paths = Layout.paths();
  auto Link = [&] {
    Results Found = plan();
    R.Findings = std::move(Found.Findings);
    R.Limits = std::move(Found.Limits);
    R.Programs = std::move(Found.Programs);
    R.UnknownNames = std::move(Found.UnknownNames);
    R.FollowsRuns = Found.FollowsRuns;
  };
  Link();
  for (std::vector<Unit> Batch;
       !(Batch = otherIncluders(R.Findings)).empty();) {
    analyse(std::move(Batch));
    Link();
  }
  if (Accepted && Review.withholdAccepted(R, *Accepted))
    Link();
  while (Policy.IsFixing && Review.withholdWhatAddsErrors(R.Findings))
    Link();
  Policy.fold(R);
  erase_if(R.Entries, [&](const CitedEntry &Open) {
    Finding There;
    There.Where = Open.Where;
    return !isInScope(There);
  });
  erase_if(R.Findings, [&](const Finding &F) { return !isInScope(F); });
  dropSideEffects(R.Findings, Units, *Seen,
                  [&](ArrayRef<const ParseResult *> Some) {
                    return Parser.link(Some).results();
                  });

  noteConfigurations(R.Findings, *Seen);
  Guesses(Units).note(R.Findings);

  for (const auto &[File, Text] : Review.texts())
    R.Sources[File] = Text;
  loadSources(R);
  for (auto &Source : make_early_inc_range(R.Sources)) {
    Digest Now = digest(Source.second);
    if (any_of(Seen->visits(Source.first()), [&](const Coverage::Visit &V) {
          return V.Trace->Contents != Now;
        }))
      R.Sources.erase(Source.first());
  }
  return R;
}

Report Audit::run(const Baseline *Accepted) {
  for (std::vector<Unit> Batch = Sources.selected();;) {
    analyse(std::move(Batch));
    Batch = otherConfigurations();
    if (Batch.empty())
      Batch = unseenFiles();
    if (Batch.empty())
      break;
  }

  Report R = findings(Accepted);
  for (const SourceFile *File : reportedFiles())
    R.Files.push_back(Seen->summarize(*File));
  for (const auto &[Path, Reason] : Layout.unreadable())
    R.Files.push_back({Path, FileCoverage::Failed, 0, 0, {Reason}});
  sort(R.Files, [](auto &A, auto &B) { return A.File < B.File; });

  return R;
}

Instrumented Audit::instrument(const std::string &Root) {
  Results Found = Review.link({});
  erase_if(Found.Findings, [&](const Finding &F) { return !isInScope(F); });
  std::vector<const Module *> Modules;
  for (const ParsedUnit &Parsed : Units)
    if (Parsed.Result.Failure.empty())
      Modules.push_back(&Parsed.Result.Analysis);
  return alloclint::instrument(Modules, Found, Root);
}

void Audit::reviseCoverage() {
  Seen = std::make_unique<Coverage>(Tools);
  for (const ParsedUnit &Parsed : Units)
    Seen->add(Parsed);
}

/// Makes the edits in memory, and reports on the new text.
Report Audit::reportAfter(ArrayRef<Finding> Fixed, const Baseline *Accepted) {
  Review.adopt(Fixed);
  reviseCoverage();
  Report Left = findings(Accepted);
  if (Accepted)
    Accepted->apply(Left);
  return Left;
}

std::optional<Report> Audit::fixInRounds(const Report &First, FixRounds &Rounds,
                                         const Baseline *Accepted) {
  auto CanBeFixed = [](const Report &Round) {
    EditsByFile Files = editsByFile(Round.Findings);
    return !Files.empty() && all_of(Files, [&](const auto &File) {
      return Round.Sources.contains(File.first);
    });
  };
  std::optional<Report> Left;
  for (unsigned Count = 0;
       Count < MaxRounds && CanBeFixed(Left ? *Left : First); ++Count) {
    Rounds.add(Left ? *Left : First);
    Left = reportAfter((Left ? *Left : First).Findings, Accepted);
  }
  return Left;
}

/// If what runs show to break is not repaired, it may be without the steps that
/// they show to hold. Returns whether that is now to be tried.
bool Audit::triesLeastRepair(const Report &Last, bool FellShort) {
  if (!Measured || !Measured->Chosen.CanBeLess ||
      (!FellShort && none_of(Last.Findings,
                             [](const Finding &F) {
                               return F.InLedger.StartsRepair &&
                                      F.InLedger.Blocks;
                             })) ||
      std::exchange(Measured->Chosen.IsLeast, true))
    return false;
  Policy = FixPolicy(Policy.IsFixing, Policy.MakesUnsafe);
  return true;
}

std::optional<Report> Audit::fixToTheEnd(Report &R, const Baseline *Accepted) {
  const std::deque<ParsedUnit> Original = Units;
  while (true) {
    FixRounds Rounds;
    std::optional<Report> Left = fixInRounds(R, Rounds, Accepted);
    const bool FellShort = Left && Policy.giveUpUnfinished([&](Finding &F) {
      Rounds.moveToOriginal(F);
    });
    if (!triesLeastRepair(Left ? *Left : R, FellShort) && !FellShort) {
      Finding Formatting;
      Formatting.Edits = Rounds.format(Layout.root());
      if (!Formatting.Edits.empty())
        Left = reportAfter(Formatting, Accepted);
      Rounds.mergeInto(R);
      return Left;
    }
    Review.startOver();
    Units = Original;
    reviseCoverage();
    Report Again = findings(Accepted);
    Again.Files = std::move(R.Files);
    Again.Settings = std::move(R.Settings);
    R = std::move(Again);
    if (Accepted)
      Accepted->apply(R);
  }
}

} // namespace alloclint
