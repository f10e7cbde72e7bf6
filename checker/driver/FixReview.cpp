#include "driver/FixReview.h"
#include "driver/FixVetoes.h"
#include "driver/apply/Edits.h"
#include "driver/coverage/Guesses.h"
#include "support/Files.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace alloclint {

/// One unit, parsed with the edits of some fix groups.
struct FixReview::Trial {
  const ParsedUnit *Parsed;
  std::vector<ArrayRef<Edit>> Groups;
  /// Set if the edits made the unit worse.
  std::string Fault;

  std::vector<Edit> edits() const {
    std::vector<Edit> All;
    for (ArrayRef<Edit> Group : Groups)
      append_range(All, Group);
    return All;
  }
};

static std::string keyOf(ArrayRef<Edit> Edits) {
  std::vector<std::string> Parts;
  for (const Edit &Each : Edits)
    Parts.push_back(encode(Each.File, Each.Offset, Each.Length, Each.Text));
  // Groups are joined after their trial, which changes the order.
  sort(Parts);
  return join(Parts, "");
}

Results FixReview::link(FixRequest Request) {
  FixVetoes Vetoes(Layout, Units, Wanted);
  std::vector<const ParseResult *> Parses;
  for (const ParsedUnit &Parsed : Units)
    if (Parsed.Result.Failure.empty())
      Parses.push_back(&Parsed.Result);
  bool HasGrown = std::exchange(Linked, Units.size()) != Units.size();
  const bool IsKnown = Checked && !HasGrown;
  Analysis &Current =
      Checked && IsKnown ? *Checked : Checked.emplace(Parser.link(Parses));
  if (Measured && !IsKnown)
    Current.follow(*Measured);
  if (!IsKnown)
    Wanted.select(Current.checked(), /*IsOriginal=*/Texts.empty());
  const Guesses Guessed(Units);
  auto Veto = [&](const Finding &F,
                  ArrayRef<Edit> Edits) -> std::optional<std::string> {
    if (std::optional<std::string> Why = Guessed.veto(F, Edits))
      return Why;
    for (const Edit &E : Edits)
      if (const std::string &Why = Vetoes.whyNot(E); !Why.empty())
        return Why;
    auto Found = Withheld.find(keyOf(Edits));
    return Found == Withheld.end() ? std::nullopt
                                   : std::optional(Found->second);
  };
  Request.IsCommand = true;
  Request.Plan.Veto = Veto;
  Results Found = Current.results(Request);
  erase_if(Found.Findings, [&](const Finding &F) { return !Wanted.keeps(F); });
  return Found;
}

bool FixReview::withholdAccepted(const Report &R, const Baseline &Accepted) {
  Report Filtered = R;
  erase_if(Filtered.Findings,
           [](const Finding &F) { return F.InLedger.IsHidden; });
  Accepted.apply(Filtered);
  const size_t WithheldBefore = Withheld.size();
  std::set<unsigned> Needed;
  for (const Finding &F : Filtered.Findings)
    if (F.FixGroup)
      Needed.insert(*F.FixGroup);
  for (const Finding &F : R.Findings)
    if (F.FixGroup && !F.Edits.empty() && !F.InLedger.IsHidden &&
        !Needed.count(*F.FixGroup))
      Withheld.emplace(
          keyOf(F.Edits),
          "the baseline accepts this finding; take it out of the baseline");
  return Withheld.size() > WithheldBefore;
}

/// Leaves out a file that has changed since; writing the fixes reports that.
Replacements FixReview::edited(const ParseResult &Original,
                               ArrayRef<Edit> Edits) const {
  Replacements New;
  for (const FileTrace &File : Original.Files)
    if (auto Found = Texts.find(File.Path); Found != Texts.end())
      New.insert(*Found);
  for (const auto &[File, Own] : editsByFile(Edits)) {
    const FileTrace *Trace = Original.trace(File);
    if (Trace && !New.count(File))
      if (auto Buffer = readRegularFile(File);
          Buffer && digest((*Buffer)->getBuffer()) == Trace->Contents)
        New[File] = (*Buffer)->getBuffer();
    if (auto Found = New.find(File); Found != New.end())
      if (auto Text = expectedToOptional(applyEdits(Found->second, Own)))
        Found->second = std::move(*Text);
  }
  return New;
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
    std::vector<Edit> Edits = T.edits();
    if (Edits.empty() || Passed.count({T.Parsed, keyOf(Edits)}))
      continue;
    if (Replacements New = edited(T.Parsed->Result, Edits); !New.empty()) {
      Tasks.push_back({&T.Parsed->U, std::move(New)});
      Running.emplace_back(&T, keyOf(Edits));
    }
  }
  for (auto [Entry, Result] : zip_equal(Running, Parser.run(Tasks))) {
    auto &[T, Key] = Entry;
    T->Fault = faultOf(T->Parsed->Result, Result);
    if (T->Fault.empty())
      Passed.emplace(T->Parsed, Key);
    Latest[T->Parsed] = {Key, std::move(Result)};
  }
}

/// One for each unit, in their order.
std::vector<FixReview::Trial>
FixReview::trialsOf(ArrayRef<Finding> Findings) const {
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
  return Trials;
}

void FixReview::adopt(ArrayRef<Finding> Findings) {
  std::vector<Trial> Trials = trialsOf(Findings);
  for (const Trial &T : Trials)
    if (std::string Key = keyOf(T.edits()); Latest[T.Parsed].first != Key)
      Passed.erase({T.Parsed, Key});
  runTrials(Trials);
  Checked.reset();
  Replacements New;
  for (auto [Parsed, T] : zip_equal(Units, Trials)) {
    std::vector<Edit> Edits = T.edits();
    if (Edits.empty() || Latest[&Parsed].first != keyOf(Edits))
      continue;
    New.merge(edited(Parsed.Result, Edits));
    Parsed.Result = std::move(Latest[&Parsed].second);
  }
  New.merge(Texts);
  Texts = std::move(New);
  Latest.clear();
  Passed.clear();
  Withheld.clear();
}

void FixReview::startOver() {
  Checked.reset();
  Texts.clear();
  Latest.clear();
  Passed.clear();
  Withheld.clear();
}

bool FixReview::withholdWhatAddsErrors(ArrayRef<Finding> Findings) {
  std::vector<Trial> Trials = trialsOf(Findings);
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
