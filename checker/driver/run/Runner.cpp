#include "driver/run/Runner.h"
#include "driver/run/Link.h"
#include "driver/run/Threads.h"
#include "support/Console.h"
#include "support/Paths.h"
#include "support/Usage.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace alloclint {

namespace {
struct CachedUnit {
  /// The headers of a layer are listed once, not with each unit.
  std::string LayerDependenciesKey;
  std::string Result;

  template <class Archive> void fields(Archive &A) {
    A(LayerDependenciesKey, Result);
  }
};
} // namespace

struct Runner::Job {
  enum Stage : uint8_t { Waiting, Running, Done };
  const Task *Work;
  ParseResult *Result;
  /// The result stays encoded until all are done, as each fork costs more for
  /// the memory that this process holds.
  std::string *Encoded;
  size_t Cost = 0;
  const LayerPlan::Planned *Top = nullptr;
  Stage State = Waiting;
  std::chrono::steady_clock::time_point Started;
};

std::string Runner::keyOf(const Unit &U) const {
  Encoder E;
  E(Paths.portable(U.Command.File), U.Command.Lang, U.UseToolkit, U.Overridden,
    U.Settings.key(), Options.Precompile);
  for (const std::string &Flag : U.Command.Flags)
    E(Paths.portable(Flag));
  for (const PathAlias &A : U.Aliases)
    E(Paths.portable(A.Spelled), Paths.portable(A.Actual));
  // Branches and projects that share a cache then keep an entry each.
  for (const SourceFile *File : U.Files)
    E(File->Contents);
  for (const SourceFile *File : U.AnalysedElsewhere)
    E(Paths.portable(File->Path));
  return "unit" + E.Bytes;
}

std::string Runner::lookUp(const Unit &U) {
  std::optional<CachedUnit> Entry = Store.get<CachedUnit>(keyOf(U));
  if (!Entry)
    return "";
  if (StringRef Key = Entry->LayerDependenciesKey; !Key.empty()) {
    auto [Known, IsNew] = LayerIsCurrent.try_emplace(Key);
    if (IsNew) {
      auto Dependencies = Store.get<std::vector<Dependency>>(Key);
      Known->second = Dependencies && Checker.holds(*Dependencies);
    }
    if (!Known->second)
      return "";
  }
  if (!Checker.holds(
          Paths.decode(Entry->Result, /*WithModule=*/false).Dependencies))
    return "";
  return std::move(Entry->Result);
}

Analysis Runner::link(ArrayRef<const ParseResult *> Units) {
  const UsageMeter Meter;
  auto [Whole, Linked] =
      linkUnits(Units, Paths.root(), Store, Options.Limits.Jobs);
  if (Options.Verbose)
    inform((Linked ? "linked " + Twine(Linked)
                   : "reused the link of " + Twine(Units.size())) +
           " units in " + Meter.describe());
  return std::move(Whole);
}

static std::string label(const Unit &U) {
  std::string Label = shown(U.main().Path);
  for (const std::string &Flag : U.InferredMacros)
    Label += " " + Flag;
  if (!U.EnvironmentFlags.empty())
    Label += " (environment)";
  return U.UseToolkit ? Label + " (toolkit)" : Label;
}

void Runner::describe(const Job &J) const {
  if (!Options.Verbose)
    return;
  auto Taken = std::chrono::duration_cast<std::chrono::milliseconds>(
      std::chrono::steady_clock::now() - J.Started);
  const ParseResult &R = *J.Result;
  const std::string Why =
      R.LayerConflict.empty() && J.Top && !J.Top->Manifest.Refusal.empty()
          ? "the project's headers cannot be shared: " + J.Top->Manifest.Refusal
          : R.LayerConflict;
  inform("parsed " + label(*J.Work->U) + " in " + Twine(Taken.count()) +
         " ms, unused functions skipped: " + Twine(R.LeftUnread) +
         ", precompiled layers: " + Twine(R.Layers) +
         (Why.empty() ? "" : ", because " + Why));
}

void Runner::start(Workers &Pool, Job &J) {
  const LayerPlan::Planned *Top = J.Top ? J.Top->usable() : nullptr;
  J.State = Job::Running;
  J.Started = std::chrono::steady_clock::now();
  auto Work = [&] {
    return Paths.encode(parse(*J.Work->U, Top, Tools, J.Work->Edited));
  };
  Pool.start(Work, [this, &J, Top](Expected<std::string> Bytes) {
    J.State = Job::Done;
    if (!Bytes) {
      const bool Crashed = Bytes.errorIsA<WorkerCrash>();
      J.Result->Failure = toString(Bytes.takeError());
      // In case it was the precompiled header that Clang tripped over.
      if (Top && Crashed) {
        J.Top = nullptr;
        J.State = Job::Waiting;
      }
      return;
    }
    *J.Result = Paths.decode(*Bytes, /*WithModule=*/false);
    describe(J);
    if (!J.Result->Failure.empty())
      return;
    if (J.Work->Edited.empty())
      Store.write(keyOf(*J.Work->U),
                  encode(CachedUnit{Top ? Top->DependenciesKey : "", *Bytes}));
    *J.Result = ParseResult();
    *J.Encoded = std::move(*Bytes);
    J.Encoded->shrink_to_fit();
  });
}

std::vector<ParseResult> Runner::runOnce(ArrayRef<Task> Tasks) {
  std::vector<ParseResult> Results(Tasks.size());
  std::vector<std::string> Encoded(Tasks.size());
  std::list<Job> Jobs;
  for (auto [Work, Result, Bytes] : zip_equal(Tasks, Results, Encoded)) {
    const Unit &U = *Work.U;
    if (!U.main().Refusal.empty()) {
      Result.Failure = U.main().Refusal;
    } else if (std::string Cached = Work.Edited.empty() ? lookUp(U) : "";
               !Cached.empty()) {
      Bytes = std::move(Cached);
      if (Options.Verbose)
        inform("cached " + label(U));
    } else {
      Jobs.push_back({&Work, &Result, &Bytes});
      for (const SourceFile *File : U.Files)
        Jobs.back().Cost += File->Size;
    }
  }
  if (Options.Precompile && !Jobs.empty()) {
    Layers.plan(to_vector(map_range(Tasks, [](const Task &T) { return T.U; })));
    auto Tops = Layers.request(
        to_vector(map_range(Jobs, [](const Job &J) { return J.Work->U; })));
    for (auto [J, Top] : zip_equal(Jobs, Tops))
      J.Top = Top;
  }
  // Long ones first, so that no worker is left with one at the end.
  Jobs.sort([](const Job &A, const Job &B) { return A.Cost > B.Cost; });

  Workers Pool(Options.Limits);
  while (!Jobs.empty()) {
    Layers.advance(Pool);
    for (auto J = Jobs.begin(); J != Jobs.end() && !Pool.full(); ++J)
      if (J->State == Job::Waiting &&
          (!J->Top || J->Top->State == LayerPlan::Planned::Done))
        start(Pool, *J);
    auto Active =
        find_if(Jobs, [](auto &J) { return J.State == Job::Running; });
    showProgress(Tasks.size() - Jobs.size(), Tasks.size(),
                 Active == Jobs.end() ? "precompiling headers"
                                      : shown(Active->Work->U->main().Path));
    Pool.waitForOne();
    Jobs.remove_if([](const Job &J) { return J.State == Job::Done; });
  }
  clearProgress();
  forEachOnThreads(to_vector(seq(Tasks.size())), Options.Limits.Jobs,
                   [&](size_t I) {
                     if (!Encoded[I].empty())
                       Results[I] = Paths.decode(std::exchange(Encoded[I], {}),
                                                 /*WithModule=*/true);
                   });
  return Results;
}

/// Leaving a header's unused functions is right only if another unit did read
/// them, and did not lose to an error what this one could parse.
bool Runner::mayHaveLostCode(const Unit &U, const ParseResult &Result) {
  const StringMap<unsigned> &Errors = HeaderErrors[U.HeaderGroup];
  return Result.LeftUnread &&
         any_of(U.AnalysedElsewhere, [&](const SourceFile *Header) {
           const FileTrace *Own = Result.trace(Header->Path);
           auto Full = Errors.find(Header->Path);
           return Own &&
                  (Full == Errors.end() || (Full->second && !Own->ErrorCount));
         });
}

std::vector<ParseResult> Runner::run(ArrayRef<Task> Tasks) {
  std::vector<ParseResult> Results = runOnce(Tasks);
  for (auto [Work, Result] : zip_equal(Tasks, Results)) {
    DenseSet<StringRef> Skipped;
    for (const SourceFile *Header : Work.U->AnalysedElsewhere)
      Skipped.insert(Header->Path);
    StringMap<unsigned> &Errors = HeaderErrors[Work.U->HeaderGroup];
    for (const FileTrace &File : Result.Files)
      if (!Skipped.contains(File.Path)) {
        unsigned &Fewest =
            Errors.try_emplace(File.Path, File.ErrorCount).first->second;
        Fewest = std::min(Fewest, File.ErrorCount);
      }
  }
  std::deque<Unit> InFull;
  std::vector<Task> Again;
  std::vector<ParseResult *> Places;
  for (auto [Work, Result] : zip_equal(Tasks, Results))
    if (mayHaveLostCode(*Work.U, Result)) {
      InFull.emplace_back(*Work.U).AnalysedElsewhere.clear();
      Again.push_back({&InFull.back(), Work.Edited});
      Places.push_back(&Result);
    }
  for (auto [Place, Result] : zip_equal(Places, runOnce(Again)))
    *Place = std::move(Result);
  for (auto [Work, Result] : zip_equal(Tasks, Results)) {
    Result.Analysis.Settings.Assumptions = Work.U->Settings.Assumptions;
    Result.Analysis.Settings.DeviceBytes = Work.U->Settings.DeviceBytes;
    Result.Analysis.Settings.ListsSites = Work.U->Settings.listsSites();
  }
  return Results;
}

} // namespace alloclint
