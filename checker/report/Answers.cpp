#include "report/Answers.h"
#include "report/Limits.h"
#include "report/Outlook.h"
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

/// What --fix and the checks say of one program, beside its ledger.
struct Tally {
  /// The checks keep the calls of a function apart, so they can be certain
  /// where the ledger's ranges are not.
  size_t Certain = 0;
  bool IsFixed = false;
  /// How large the inputs that have no value yet can be, or null.
  const Limit *Solved = nullptr;
};

} // namespace

/// A finding that the baseline accepts overflows all the same, so it counts.
static std::vector<Tally> tallyByProgram(const Report &R) {
  std::vector<Tally> Tallies(R.Programs.size());
  LimitIndex Limits(R);
  for (const Finding &F : llvm::concat<const Finding>(R.Findings, R.Accepted))
    if (const Limit *L = Limits.find(F)) {
      Tallies[L->Program].IsFixed |= R.isFixed(F);
      Tallies[L->Program].Certain += !R.isFixed(F) && F.Level == Risk::Certain;
    }
  for (const Limit &L : R.Limits)
    if (L.IsProved)
      Tallies[L.Program].Solved = &L;
  return Tallies;
}

/// Why there is no proof that P works.
static std::string whyUnknown(const ProgramSummary &P) {
  constexpr size_t MostNames = 12;
  llvm::SetVector<StringRef> Names;
  for (const Input &In : P.Unassumed)
    Names.insert(In.Name);
  if (Names.empty())
    return counted(P.Unproved, "step is", "steps are") + " not proved to fit";
  std::string Text =
      llvm::join(Names.getArrayRef().take_front(MostNames), ", ");
  if (Names.size() > MostNames)
    Text += " and " + std::to_string(Names.size() - MostNames) + " more";
  return printable(Text) +
         (Names.size() == 1 ? " still needs" : " still need") + " a value";
}

static Answer judge(const ProgramSummary &P, const Tally &T, uint64_t Card,
                    StringRef Directory) {
  Answer A{&P};
  uint64_t Needed = P.DeviceBytes.value_or(0);
  bool IsTooLarge = Card && Needed > Card;
  const size_t Certain = T.Certain ? T.Certain : P.Certain;
  A.Headline = describeProgram(P, Directory);
  if (Certain) {
    A.Outcome = Answer::Overflows;
    A.Headline += " does not work with these inputs: " +
                  counted(Certain, "overflow is", "overflows are") +
                  " certain.";
  } else if (IsTooLarge) {
    A.Outcome = Answer::DoesNotFit;
    A.Headline += " does not fit the GPU with these inputs.";
  } else if (P.Unproved) {
    A.Headline =
        "Cannot tell whether " + A.Headline + " works: " + whyUnknown(P) + ".";
  } else {
    A.Outcome = Answer::Works;
    A.Headline += T.IsFixed ? " now works" : " works";
    A.Headline += " with these inputs: no size, index or launch overflows.";
  }

  if (A.Outcome == Answer::Unknown && T.Solved)
    A.Details.push_back("With these inputs it works up to " +
                        describeSize(*T.Solved) +
                        (T.Solved->IsTight ? "." : ", and may go further."));
  // A certain finding has said more than its entry could.
  else if (!T.Certain && A.Outcome != Answer::DoesNotFit)
    for (const CitedEntry &Each : llvm::ArrayRef(P.Cited).take_front(
             P.Certain ? P.Certain : P.Cited.size()))
      A.Details.push_back(describeEntry(Each, Directory));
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

  std::vector<Tally> Tallies = tallyByProgram(R);
  std::vector<Answer> Answers;
  for (auto [P, Own] : llvm::zip_equal(R.Programs, Tallies))
    if (P.IsAssumed)
      Answers.push_back(judge(P, Own, R.Settings.DeviceBytes, Directory));
  return Answers;
}

} // namespace alloclint
