#include "driver/FixReview.h"
#include "driver/apply/Edits.h"
#include "driver/apply/Fixes.h"
#include "driver/commands/SourceCommand.h"
#include "driver/coverage/Guesses.h"
#include "support/Console.h"
#include "support/Files.h"
#include "support/Paths.h"
#include "support/Usage.h"

using namespace llvm;

namespace alloclint {

/// One unit, parsed with the edits of some fix groups.
struct FixReview::Trial {
  const ParsedUnit *Parsed;
  std::vector<ArrayRef<Edit>> Groups;
  /// Set if the edits made the unit worse.
  std::string Fault;
};

static std::string keyOf(ArrayRef<Edit> Edits) {
  Encoder E;
  for (const Edit &Each : Edits)
    E(Each.File, Each.Offset, Each.Length, Each.Text);
  return E.Bytes;
}

std::optional<std::string>
FixReview::whyOffLimits(const std::string &File) const {
  std::string Name = "'" + shown(File) + "'";
  if (!Layout.isUnderPaths(File))
    return Name + " is outside the given paths";
  if (Layout.isExcluded(File))
    return Name + " is excluded";
  if (isSourceOrHeader(File) && !Layout.files().count(File))
    return Name + " is build output or in a hidden directory";
  if (std::optional<std::string> Reason = whyNotWritable(File))
    return Name + " cannot be rewritten: " + *Reason;
  for (const ParsedUnit &Parsed : Units)
    if (!Parsed.Result.Failure.empty() &&
        any_of(Parsed.U.Files, [&](auto *F) { return F->Path == File; }))
      return Name + " is also part of '" + shown(Parsed.U.main().Path) +
             "', which could not be analysed";
  return std::nullopt;
}

std::optional<std::string> FixReview::veto(ArrayRef<Edit> Edits) {
  for (const Edit &E : Edits) {
    auto [Entry, IsNew] = FileVetoes.try_emplace(E.File);
    if (IsNew)
      Entry->second = whyOffLimits(E.File);
    if (Entry->second)
      return Entry->second;
  }
  auto Found = Withheld.find(keyOf(Edits));
  return Found == Withheld.end() ? std::nullopt : std::optional(Found->second);
}

Results FixReview::link() {
  FileVetoes.clear();
  std::vector<const Module *> Modules;
  for (const ParsedUnit &Parsed : Units)
    if (Parsed.Result.Failure.empty())
      Modules.push_back(&Parsed.Result.Analysis);
  const UsageMeter Meter;
  bool HasGrown = std::exchange(Linked, Units.size()) != Units.size();
  const Analysis &Current =
      Checked && !HasGrown ? *Checked : Checked.emplace(std::move(Modules));
  if (HasGrown && Parser.isVerbose())
    inform("linked " + Twine(Linked) + " units in " + Meter.describe());
  const Guesses Guessed(Units);
  return Current.results([&](const Finding &F, ArrayRef<Edit> Edits) {
    std::optional<std::string> Why = Guessed.veto(F, Edits);
    return Why ? Why : veto(Edits);
  });
}

bool FixReview::withholdAccepted(const Report &R, const Baseline &Accepted) {
  Report Filtered = R;
  Accepted.apply(Filtered);
  std::set<unsigned> Wanted;
  for (const Finding &F : Filtered.Findings)
    if (F.FixGroup)
      Wanted.insert(*F.FixGroup);
  for (const Finding &F : R.Findings)
    if (F.FixGroup && !F.Edits.empty() && !Wanted.count(*F.FixGroup))
      Withheld.emplace(keyOf(F.Edits), "the baseline accepts this finding");
  return !Wanted.empty();
}

/// Leaves out a file that has changed since; writing the fixes reports that.
static Replacements edited(const ParseResult &Original, ArrayRef<Edit> Edits) {
  Replacements Texts;
  for (const auto &[File, Own] : editsByFile(Edits)) {
    const FileTrace *Trace = Original.trace(File);
    ErrorOr<std::unique_ptr<MemoryBuffer>> Buffer = readRegularFile(File);
    if (!Trace || !Buffer || digest((*Buffer)->getBuffer()) != Trace->Contents)
      continue;
    if (auto Text = expectedToOptional(applyEdits((*Buffer)->getBuffer(), Own)))
      Texts[File] = std::move(*Text);
  }
  return Texts;
}

static std::string faultOf(const ParseResult &Before,
                           const ParseResult &After) {
  if (!After.Failure.empty())
    return "the edited file could not be parsed: " + After.Failure;
  if (std::includes(Before.ErrorKinds.begin(), Before.ErrorKinds.end(),
                    After.ErrorKinds.begin(), After.ErrorKinds.end()))
    return "";
  for (const FileTrace &File : After.Files)
    for (const FileTrace::Fault &Error : File.Errors) {
      const FileTrace *Old = Before.trace(File.Path);
      if (!Old ||
          none_of(Old->Errors, [&](auto &E) { return E.Text == Error.Text; }))
        return "the edit would add an error at " + shown(File.Path) + ":" +
               std::to_string(Error.Line) + ": " + Error.Text;
    }
  return "the edit would add an error to " + shown(After.Files.front().Path);
}

void FixReview::runTrials(MutableArrayRef<Trial> Trials) {
  std::vector<Runner::Task> Tasks;
  std::vector<std::pair<Trial *, std::string>> Running;
  for (Trial &T : Trials) {
    std::vector<Edit> Edits;
    for (ArrayRef<Edit> Group : T.Groups)
      append_range(Edits, Group);
    if (Passed.count({T.Parsed, keyOf(Edits)}))
      continue;
    if (Replacements Texts = edited(T.Parsed->Result, Edits); !Texts.empty()) {
      Tasks.push_back({&T.Parsed->U, std::move(Texts)});
      Running.emplace_back(&T, keyOf(Edits));
    }
  }
  for (auto [Entry, Result] : zip_equal(Running, Parser.run(Tasks))) {
    auto &[T, Key] = Entry;
    T->Fault = faultOf(T->Parsed->Result, Result);
    if (T->Fault.empty())
      Passed.emplace(T->Parsed, Key);
  }
}

bool FixReview::withholdWhatAddsErrors(ArrayRef<Finding> Findings) {
  StringMap<std::set<const Finding *>> ByFile;
  for (const Finding &F : Findings)
    for (const Edit &E : F.Edits)
      ByFile[E.File].insert(&F);
  std::vector<Trial> Trials;
  for (const ParsedUnit &Parsed : Units) {
    std::set<const Finding *> Touching;
    for (const FileTrace &File : Parsed.Result.Files)
      if (auto Found = ByFile.find(File.Path); Found != ByFile.end())
        Touching.insert(Found->second.begin(), Found->second.end());
    Trials.push_back({&Parsed});
    for (const Finding *F : Touching)
      Trials.back().Groups.emplace_back(F->Edits);
  }
  runTrials(Trials);

  // Halves the groups of each trial that failed until the culprits are alone.
  // If both halves pass, it is the combination that fails, and all of it goes.
  const size_t WithheldBefore = Withheld.size();
  while (!Trials.empty()) {
    erase_if(Trials, [](const Trial &T) { return T.Fault.empty(); });
    std::vector<Trial> Halves;
    for (const Trial &T : Trials) {
      ArrayRef<ArrayRef<Edit>> Groups = T.Groups;
      size_t Half = Groups.size() / 2;
      Halves.push_back({T.Parsed, Groups.take_front(Half)});
      Halves.push_back(
          {T.Parsed, Groups.take_back(Half ? Groups.size() - Half : 0)});
    }
    runTrials(Halves);
    for (auto [I, T] : enumerate(Trials))
      if (Halves[2 * I].Fault.empty() && Halves[2 * I + 1].Fault.empty())
        for (ArrayRef<Edit> Group : T.Groups)
          Withheld.emplace(keyOf(Group), T.Fault);
    Trials = std::move(Halves);
  }
  return Withheld.size() > WithheldBefore;
}

} // namespace alloclint
