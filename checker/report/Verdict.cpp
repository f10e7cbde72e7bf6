#include "report/Verdict.h"
#include "report/Limits.h"
#include "support/Printable.h"
#include "support/Words.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

namespace alloclint {

using llvm::StringRef;

StringRef outcomeName(Verdict::Kind Outcome) {
  static constexpr llvm::StringLiteral Names[] = {"works", "overflows",
                                                  "does-not-fit", "unknown"};
  return Names[Outcome];
}

namespace {
/// The findings of one program.
struct Tally {
  size_t Certain = 0, Possible = 0, Fixed = 0;
  /// Left, and without a limit that would tell whose they are.
  size_t Unplaced = 0;
};
} // namespace

/// A finding that the baseline accepts overflows all the same, so it counts.
static std::vector<Tally> tallyByProgram(const Report &R) {
  llvm::StringMap<std::vector<unsigned>> Owners;
  for (const Limit &L : R.Limits)
    Owners[L.Id].push_back(L.Program);
  std::vector<Tally> Tallies(R.Programs.size());
  size_t Unplaced = 0;
  for (const Finding &F : llvm::concat<const Finding>(R.Findings, R.Accepted)) {
    std::vector<unsigned> Programs = Owners.lookup(F.LimitId);
    if (R.Programs.size() == 1)
      Programs = {0};
    Unplaced += Programs.empty() && !R.isFixed(F);
    for (unsigned Program : Programs) {
      Tally &T = Tallies[Program];
      if (R.isFixed(F))
        ++T.Fixed;
      else
        ++(F.Level == Risk::Certain ? T.Certain : T.Possible);
    }
  }
  for (Tally &T : Tallies)
    T.Unplaced = Unplaced;
  return Tallies;
}

/// Why the absence of a certain finding does not prove that P works.
static std::vector<std::string> doubtsAbout(const ProgramSummary &P,
                                            const Tally &T) {
  constexpr size_t MostNames = 12;
  std::vector<std::string> Doubts;
  llvm::SetVector<StringRef> Names;
  for (const Input &In : P.Unassumed)
    Names.insert(In.Name);
  if (!Names.empty()) {
    std::string Text =
        llvm::join(Names.getArrayRef().take_front(MostNames), ", ");
    if (Names.size() > MostNames)
      Text += " and " + std::to_string(Names.size() - MostNames) + " more";
    Doubts.push_back(printable(Text) +
                     (Names.size() == 1 ? " still needs" : " still need") +
                     " a value");
  }
  if (T.Possible)
    Doubts.push_back(counted(T.Possible, "finding is", "findings are") +
                     " left");
  if (T.Unplaced)
    Doubts.push_back(counted(T.Unplaced, "finding") +
                     " with no limit may belong to it");
  return Doubts;
}

static Verdict judge(const ProgramSummary &P, const Tally &T, uint64_t Card,
                     bool AllAnalysed, StringRef Directory) {
  Verdict V{&P};
  uint64_t Needed = P.DeviceBytes.value_or(0);
  bool IsTooLarge = Card && Needed > Card;
  std::string Doubts = llvm::join(doubtsAbout(P, T), "; ");
  V.Headline = describeProgram(P, Directory);
  if (T.Certain) {
    V.Outcome = Verdict::Overflows;
    V.Headline += " does not work with these inputs: " +
                  counted(T.Certain, "overflow is", "overflows are") +
                  " certain.";
  } else if (IsTooLarge) {
    V.Outcome = Verdict::DoesNotFit;
    V.Headline += " does not fit the GPU with these inputs.";
  } else if (!Doubts.empty()) {
    V.Headline += " may or may not work: " + Doubts + ".";
  } else if (!AllAnalysed) {
    V.Headline +=
        " has no overflow with these inputs in the code that was analysed.";
  } else {
    V.Outcome = Verdict::Works;
    V.Headline += T.Fixed ? " now works" : " works";
    V.Headline += " with these inputs: no size, index or launch overflows.";
  }

  if (Needed)
    V.Details.push_back("With these inputs the GPU holds at least " +
                        formatBytes(static_cast<double>(Needed)) + ".");
  // A lower bound can show that a program does not fit, never that it does.
  if (Needed && Card)
    V.Details.push_back(
        (IsTooLarge ? "That is more than its " : "That much fits in its ") +
        formatBytes(static_cast<double>(Card)) + ".");
  return V;
}

std::vector<Verdict> listVerdicts(const Report &R, StringRef Directory) {
  bool AllAnalysed = Totals(R).complete();
  std::vector<Tally> Tallies = tallyByProgram(R);
  std::vector<Verdict> Verdicts;
  for (auto [P, Own] : llvm::zip_equal(R.Programs, Tallies))
    if (P.IsAssumed)
      Verdicts.push_back(
          judge(P, Own, R.Settings.DeviceBytes, AllAnalysed, Directory));
  return Verdicts;
}

} // namespace alloclint
