#include "report/Outlook.h"

#include "report/Limits.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "support/Words.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace alloclint {

void doubtUnseenFiles(Report &R) {
  // What no main() is seen to need may still be part of the programs in the
  // nearest folder around it that has any.
  StringSet<> Linked, Homes;
  for (const ProgramSummary &P : R.Programs)
    if (!P.MainFile.empty()) {
      Linked.insert(P.Files.begin(), P.Files.end());
      for (StringRef Folder = sys::path::parent_path(P.MainFile);
           !Folder.empty(); Folder = sys::path::parent_path(Folder))
        Homes.insert(Folder);
    }
  std::vector<bool> IsDoubted(R.Programs.size());
  for (const FileCoverage &File : R.Files) {
    if (File.Status == FileCoverage::Complete &&
        File.SizeCallsAnalysed >= File.SizeCalls)
      continue;
    const CitedEntry Unseen = {{File.File, 0, 1, 1},
                               "this file was not fully analysed",
                               /*IsUnseen=*/true};
    R.Entries.push_back(Unseen);
    StringRef Home = sys::path::parent_path(File.File);
    while (!Home.empty() && !Homes.contains(Home))
      Home = sys::path::parent_path(Home);
    for (auto [Index, P] : enumerate(R.Programs))
      if (is_contained(P.Files, File.File) ||
          (!Linked.contains(File.File) && (P.MainFile.empty() || Home.empty() ||
                                           isWithin(P.MainFile, Home)))) {
        if (!IsDoubted[Index])
          P.Cited.insert(P.Cited.begin() +
                             static_cast<ptrdiff_t>(
                                 std::min<size_t>(P.Certain, P.Cited.size())),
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

std::string describeEntry(const CitedEntry &D, StringRef Directory) {
  return describePlace(D.Where, Directory) + ": " + printable(D.Message);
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
           (First->IsTight
                ? ", as " + describeLimit(*First, R.WorkingDirectory)
                : "; cannot tell past that, because of " +
                      describeEntry(First->Next, R.WorkingDirectory)) +
           ".";
  if (P.Cited.empty())
    return Name + Works +
           " with any input: no size, index or launch overflows.";
  return "Cannot tell how large " + Name + " can go, because of " +
         describeEntry(P.Cited.front(), R.WorkingDirectory) + ".";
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
