#include "driver/coverage/Configurations.h"
#include "driver/sources/Condition.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace alloclint {

static bool conflict(ArrayRef<std::string> A, ArrayRef<std::string> B) {
  return any_of(A, [&](StringRef One) {
    return any_of(B, [&](StringRef Other) {
      return One != Other && macroOf(One) == macroOf(Other);
    });
  });
}

void Configurations::want(const SourceFile &File, int Branch,
                          ArrayRef<Coverage::Visit> Visits) {
  if (!WantedNow.insert({&File, Branch}).second)
    return;
  unsigned Attempt = ++Attempts[{&File, Branch}];
  if (Attempt > 2)
    return;
  for (const Coverage::Visit &V : Visits) {
    const Unit &Base = V.By->U;
    std::vector<std::string> Added =
        missingFlags(Base, V.Trace->flagsToReach(File.Text, Branch));
    if (!Inference.canInfer(Base, File, Added))
      continue;
    return plan(Base, std::move(Added), File.Text.flagsFor(Branch),
                /*MayShare=*/Attempt == 1);
  }
}

void Configurations::plan(const Unit &Base, std::vector<std::string> Added,
                          std::vector<std::string> Required, bool MayShare) {
  const bool IsShared = MayShare && !Macros::changesLanguage(Base, Added);
  auto Partner = find_if(Plan, [&](const Planned &P) {
    return IsShared && P.IsShared && P.Base == &Base &&
           !conflict(P.Required, Required);
  });
  Planned &P = Partner != Plan.end()
                   ? *Partner
                   : Plan.emplace_back(Planned{&Base, IsShared});
  append_range(P.Added, Added);
  append_range(P.Required, Required);
}

/// The flags with which the unit would compile a branch of File, if necessary
/// by first reaching the #include of File.
static std::vector<std::string>
flagsToReach(const ParsedUnit &Parsed, const SourceFile &File, int Branch) {
  if (const FileTrace *Trace = Parsed.Result.trace(File.Path))
    return Trace->flagsToReach(File.Text, Branch);
  // Files lists an includer before what it includes, so this ends.
  for (const SourceFile *Includer : Parsed.U.Files) {
    if (Includer == &File)
      break;
    for (const Outline::Include &Line : Includer->Text.Includes)
      if (sys::path::filename(Line.Name) == sys::path::filename(File.Path)) {
        std::vector<std::string> Flags =
            flagsToReach(Parsed, *Includer, Line.In);
        append_range(Flags, File.Text.flagsFor(Branch));
        return Flags;
      }
  }
  return {};
}

void Configurations::wantWrappers(const ParsedUnit &Parsed,
                                  const Coverage &Seen) {
  const Unit &U = Parsed.U;
  if (U.IsVariant || U.FromDatabase || !WrappersWanted.insert(&Parsed).second)
    return;
  struct Definitions {
    bool HasCompiled = false, HasCompiledWrapper = false;
    std::vector<std::pair<const SourceFile *, int>> HiddenWrappers;
  };
  std::map<NameId, Definitions> ByName;
  for (const SourceFile *File : U.Files) {
    const FileTrace *Trace = Parsed.Result.trace(File->Path);
    for (const Outline::Definition &D : File->Text.Definitions) {
      if (!U.main().Text.mentions(D.Name))
        continue;
      Definitions &Known = ByName[D.Name];
      if (Trace && !Trace->skipping(D.Offset)) {
        Known.HasCompiled = true;
        Known.HasCompiledWrapper |= Seen.isWrapper(D);
      } else if (Seen.isWrapper(D)) {
        Known.HiddenWrappers.emplace_back(File, D.In);
      }
    }
  }
  for (const Definitions &Known : make_second_range(ByName))
    if (Known.HasCompiled && !Known.HasCompiledWrapper)
      for (auto [File, Branch] : Known.HiddenWrappers) {
        std::vector<std::string> Required = flagsToReach(Parsed, *File, Branch);
        std::vector<std::string> Added = missingFlags(U, Required);
        if (Inference.canInfer(U, *File, Added)) {
          plan(U, std::move(Added), std::move(Required), /*MayShare=*/true);
          break;
        }
      }
}

std::vector<Unit> Configurations::take() {
  std::vector<Unit> Batch;
  for (Planned &P : std::exchange(Plan, {})) {
    Unit U = *P.Base;
    U.IsVariant = true;
    sortUnique(P.Added);
    Macros::reconfigure(U, P.Added);
    if (Tried.insert(encode(U.Command.File, U.Command.Lang, U.Command.Flags))
            .second)
      Batch.push_back(std::move(U));
  }
  WantedNow.clear();
  return Batch;
}

static bool compiles(const Coverage::Visit &V, const Location &Where) {
  return !V.Trace->skipping(Where.Offset);
}

static bool overrides(const ParsedUnit &Parsed) {
  return !Parsed.U.Overridden.empty();
}

void dropSideEffects(
    std::vector<Finding> &Findings, const std::deque<ParsedUnit> &Units,
    const Coverage &Seen,
    function_ref<Results(ArrayRef<const ParseResult *>)> Link) {
  auto CompiledAsWritten = [&](const Location &Where) {
    return any_of(Seen.visits(Where.File), [&](const Coverage::Visit &V) {
      return !overrides(*V.By) && compiles(V, Where);
    });
  };
  auto IsSuspect = [&](const Finding &F) {
    return any_of(Seen.visits(F.Where.File),
                  [](const Coverage::Visit &V) { return overrides(*V.By); }) &&
           CompiledAsWritten(F.Where) &&
           any_of(F.Notes, [&](const Note &N) {
             return N.Kind == Note::Size && CompiledAsWritten(N.Where);
           }) == any_of(F.Notes, [](const Note &N) {
             return N.Kind == Note::Size;
           });
  };
  if (none_of(Findings, IsSuspect))
    return;

  std::vector<const ParseResult *> AsWritten;
  for (const ParsedUnit &Parsed : Units)
    if (!overrides(Parsed) && Parsed.Result.Failure.empty())
      AsWritten.push_back(&Parsed.Result);
  std::map<std::pair<std::string, unsigned>, Finding> Real;
  for (const Finding &F : Link(AsWritten).Findings)
    Real.emplace(std::pair(F.Where.File, F.Where.Offset), F);

  std::vector<Finding> Kept;
  std::map<unsigned, std::vector<Edit>> Orphaned;
  for (Finding &F : Findings) {
    auto Same = Real.find({F.Where.File, F.Where.Offset});
    // What runs show is of the user's own configuration.
    const bool IsMeasured =
        F.Measured && F.Measured->Shows != Measurement::Unclear;
    if (!IsMeasured && IsSuspect(F) && Same == Real.end()) {
      if (F.FixGroup && !F.Edits.empty())
        Orphaned[*F.FixGroup] = std::move(F.Edits);
      continue;
    }
    if (!IsMeasured && Same != Real.end() && Same->second.Level != F.Level) {
      F.Level = Same->second.Level;
      F.Message = Same->second.Message;
      F.BreaksAt = Same->second.BreaksAt;
      F.Reason = Same->second.Reason;
    }
    // The first finding of a group holds its edits.
    if (F.FixGroup && F.Edits.empty())
      F.Edits = std::exchange(Orphaned[*F.FixGroup], {});
    Kept.push_back(std::move(F));
  }
  Findings = std::move(Kept);
}

void noteConfigurations(MutableArrayRef<Finding> Findings,
                        const Coverage &Seen) {
  for (Finding &F : Findings) {
    ArrayRef<Coverage::Visit> Visits = Seen.visits(F.Where.File);
    const auto *First =
        find_if(Visits, [&](auto &V) { return compiles(V, F.Where); });
    if (First != Visits.end() && First->By->U.IsVariant &&
        !all_of(First->By->U.InferredMacros, deviceSideOf))
      F.Notes.push_back(
          {Note::Advice, F.Where,
           "this code is compiled only in another configuration, such as '" +
               join(First->By->U.InferredMacros, " ") + "'"});
  }
}

} // namespace alloclint
