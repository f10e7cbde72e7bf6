#include "driver/coverage/Configurations.h"
#include "analysis/Link.h"
#include "driver/sources/Condition.h"
#include "llvm/ADT/StringExtras.h"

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
    std::vector<std::string> Required = File.Text.flagsFor(Branch);
    bool IsShared = Attempt == 1 && !Macros::changesLanguage(Base, Added);
    auto Partner = find_if(Plan, [&](const Planned &P) {
      return IsShared && P.IsShared && P.Base == &Base &&
             !conflict(P.Required, Required);
    });
    Planned &P = Partner != Plan.end()
                     ? *Partner
                     : Plan.emplace_back(Planned{&Base, IsShared});
    append_range(P.Added, Added);
    append_range(P.Required, Required);
    return;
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

void dropSideEffects(std::vector<Finding> &Findings,
                     const std::deque<ParsedUnit> &Units,
                     const Coverage &Seen) {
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

  std::vector<const Summary *> AsWritten;
  for (const ParsedUnit &Parsed : Units)
    if (!overrides(Parsed) && Parsed.Result.Failure.empty())
      AsWritten.push_back(&Parsed.Result.Analysis);
  std::map<std::pair<std::string, unsigned>, Finding> Real;
  for (const Finding &F : link(AsWritten))
    Real.emplace(std::pair(F.Where.File, F.Where.Offset), F);

  std::vector<Finding> Kept;
  std::map<unsigned, std::vector<Edit>> Orphaned;
  for (Finding &F : Findings) {
    auto Same = Real.find({F.Where.File, F.Where.Offset});
    if (IsSuspect(F) && Same == Real.end()) {
      if (F.FixGroup && !F.Edits.empty())
        Orphaned[*F.FixGroup] = std::move(F.Edits);
      continue;
    }
    if (Same != Real.end() && Same->second.Level != F.Level) {
      F.Level = Same->second.Level;
      F.Message = Same->second.Message;
      F.BreaksAt = Same->second.BreaksAt;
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
        !First->By->U.InferredMacros.empty())
      F.Notes.push_back(
          {Note::Advice, F.Where,
           "this code is compiled only in another configuration, such as '" +
               join(First->By->U.InferredMacros, " ") + "'"});
  }
}

} // namespace alloclint
