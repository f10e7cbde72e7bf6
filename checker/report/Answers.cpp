#include "report/Answers.h"
#include "report/Limits.h"
#include "support/Printable.h"
#include "support/Words.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

namespace alloclint {

using llvm::StringRef;

StringRef outcomeName(Answer::Kind Outcome) {
  static constexpr llvm::StringLiteral Names[] = {"works", "overflows",
                                                  "does-not-fit", "unknown"};
  return Names[Outcome];
}

namespace {
/// The findings of one program.
struct Tally {
  size_t Certain = 0, Possible = 0, Fixed = 0;
  /// Left, and neither known to be this program's nor known not to be.
  size_t Unplaced = 0;
};
} // namespace

/// A finding that the baseline accepts overflows all the same, so it counts.
/// One in a file that several programs link has the limit of only one of them,
/// so for the others it is unplaced, unless it lies in that one's main file.
static std::vector<Tally> tallyByProgram(const Report &R) {
  std::vector<Tally> Tallies(R.Programs.size());
  LimitIndex Limits(R);
  for (const Finding &F : llvm::concat<const Finding>(R.Findings, R.Accepted)) {
    const Limit *L = Limits.find(F);
    bool MayBeShared = !L || F.Where.File != R.Programs[L->Program].MainFile;
    for (auto [Program, T] : llvm::enumerate(Tallies)) {
      bool IsOwn = L ? L->Program == Program : Tallies.size() == 1;
      if (R.isFixed(F))
        T.Fixed += IsOwn;
      else if (IsOwn)
        ++(F.Level == Risk::Certain ? T.Certain : T.Possible);
      else
        T.Unplaced += MayBeShared;
    }
  }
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
    Doubts.push_back(counted(T.Unplaced, "finding is", "findings are") +
                     " in code that it may share (audit it alone to tell)");
  return Doubts;
}

static Answer judge(const ProgramSummary &P, const Tally &T, uint64_t Card,
                    bool AllAnalysed, StringRef Directory) {
  Answer A{&P};
  uint64_t Needed = P.DeviceBytes.value_or(0);
  bool IsTooLarge = Card && Needed > Card;
  std::string Doubts = llvm::join(doubtsAbout(P, T), "; ");
  A.Headline = describeProgram(P, Directory);
  if (T.Certain) {
    A.Outcome = Answer::Overflows;
    A.Headline += " does not work with these inputs: " +
                  counted(T.Certain, "overflow is", "overflows are") +
                  " certain.";
  } else if (IsTooLarge) {
    A.Outcome = Answer::DoesNotFit;
    A.Headline += " does not fit the GPU with these inputs.";
  } else if (!Doubts.empty()) {
    A.Headline += " may or may not work: " + Doubts + ".";
  } else if (!AllAnalysed) {
    A.Headline +=
        " has no overflow with these inputs in the code that was analysed.";
  } else {
    A.Outcome = Answer::Works;
    A.Headline += T.Fixed ? " now works" : " works";
    A.Headline += " with these inputs: no size, index or launch overflows.";
  }

  if (Needed)
    A.Details.push_back("With these inputs the GPU holds at least " +
                        formatBytes(static_cast<double>(Needed)) + ".");
  // A lower bound can show that a program does not fit, never that it does.
  if (Needed && Card)
    A.Details.push_back(
        (IsTooLarge ? "That is more than its " : "That much fits in its ") +
        formatBytes(static_cast<double>(Card)) + ".");
  return A;
}

std::vector<Answer> listAnswers(const Report &R, StringRef Directory) {
  bool AllAnalysed = Totals(R).complete();
  std::vector<Tally> Tallies = tallyByProgram(R);
  std::vector<Answer> Answers;
  for (auto [P, Own] : llvm::zip_equal(R.Programs, Tallies))
    if (P.IsAssumed)
      Answers.push_back(
          judge(P, Own, R.Settings.DeviceBytes, AllAnalysed, Directory));
  return Answers;
}

} // namespace alloclint
