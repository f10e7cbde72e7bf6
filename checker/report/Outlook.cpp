#include "report/Outlook.h"

#include "report/Limits.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "support/Words.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace alloclint {

void doubtUnseenFiles(Report &R) {
  // What no main() is seen to need may still be part of any program.
  StringSet<> Linked;
  for (const ProgramSummary &P : R.Programs)
    if (!P.MainFile.empty())
      Linked.insert(P.Files.begin(), P.Files.end());
  std::vector<bool> IsDoubted(R.Programs.size());
  for (const FileCoverage &File : R.Files) {
    if (File.Status == FileCoverage::Complete &&
        File.SizeCallsAnalysed >= File.SizeCalls)
      continue;
    const Doubt Unseen = {{File.File, 0, 1, 1},
                          "this file was not fully analysed",
                          /*IsUnseen=*/true};
    R.Entries.push_back(Unseen);
    for (auto [Index, P] : enumerate(R.Programs))
      if (!Linked.contains(File.File) || is_contained(P.Files, File.File)) {
        if (!IsDoubted[Index])
          P.Doubts.insert(P.Doubts.begin() +
                              static_cast<ptrdiff_t>(
                                  std::min<size_t>(P.Certain, P.Doubts.size())),
                          Unseen);
        ++P.Unproved;
        IsDoubted[Index] = true;
      }
  }
  for (Limit &L : R.Limits)
    L.IsProved &= !IsDoubted[L.Program];
}

size_t countHiddenLeft(const Report &R) {
  return R.Entries.size() + count_if(R.Accepted, [](const Finding &F) {
           return F.InLedger.IsLeft;
         });
}

bool hasEntriesLeft(const Report &R) {
  return countHiddenLeft(R) || any_of(R.Findings, [&](const Finding &F) {
           return F.InLedger.IsLeft && !R.isFixed(F);
         });
}

static std::string placeOf(const Location &Where, StringRef Directory) {
  return relativePath(Where.File, Directory) + ":" + std::to_string(Where.Line);
}

std::string describeDoubt(const Doubt &D, StringRef Directory) {
  return printable(placeOf(D.Where, Directory) + ": " + D.Message);
}

static std::string outlookOf(const Report &R, size_t Index, bool HasChanged) {
  const ProgramSummary &P = R.Programs[Index];
  const std::string Name = describeProgram(P, R.WorkingDirectory),
                    Works = HasChanged ? " now works" : " works";
  if (const auto First = find_if(
          R.Limits,
          [&](const Limit &L) { return L.Program == Index && L.IsProved; });
      First != R.Limits.end())
    return Name + Works + " up to " + describeSize(*First) +
           printable("; it may break when " + First->Condition + ", at " +
                     placeOf(First->Where, R.WorkingDirectory) + ".");
  if (P.Doubts.empty())
    return Name + Works +
           " with any input: no size, index or launch overflows.";
  return "Cannot tell how large " + Name + " can go, because of " +
         describeDoubt(P.Doubts.front(), R.WorkingDirectory) + ".";
}

std::vector<std::string> describeOutlook(const Report &R) {
  constexpr size_t MostShown = 5;
  StringSet<> Fixed;
  for (const Finding &F : R.Findings)
    if (R.isFixed(F))
      Fixed.insert(F.Where.File);
  // Those that were changed come first. An assumption has a verdict to answer
  // it.
  std::vector<std::string> Lines;
  size_t Others = 0;
  for (bool Changed : {true, false})
    for (auto [Index, P] : enumerate(R.Programs)) {
      if (P.IsAssumed || P.Files.empty() ||
          any_of(P.Files, [&](StringRef File) {
            return Fixed.contains(File);
          }) != Changed)
        continue;
      if (Lines.size() < MostShown)
        Lines.push_back(outlookOf(R, Index, Changed));
      else
        ++Others;
    }
  if (Others)
    Lines.push_back("... and " + counted(Others, "more program") +
                    "; --limits says how large each can go.");
  return Lines;
}

} // namespace alloclint
