#include "report/Limits.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "support/Words.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringExtras.h"
#include <set>
#include <utility>

namespace alloclint {

using llvm::StringRef;

std::vector<ShownProgram> listLimits(const Report &R, bool WithProved) {
  llvm::StringMap<std::vector<const Finding *>> ByLimit;
  for (bool Fixed : {false, true})
    for (Risk Level : RisksDescending)
      for (const Finding &F : R.Findings)
        if (R.isFixed(F) == Fixed && F.Level == Level && !F.LimitId.empty())
          ByLimit[F.LimitId].push_back(&F);

  std::vector<ShownProgram> All;
  All.reserve(R.Programs.size());
  for (const ProgramSummary &P : R.Programs)
    All.push_back({&P, {}});
  for (const Limit &L : R.Limits) {
    ShownLimit Shown{&L, ByLimit.lookup(L.Id), {}};
    for (const Finding *F : Shown.Findings)
      Shown.Fixes.add(R, *F);
    if (!Shown.Findings.empty() || (WithProved && L.IsProved))
      All[L.Program].Limits.push_back(std::move(Shown));
  }

  std::vector<ShownProgram> Listed;
  for (Risk Level : RisksDescending)
    for (ShownProgram &P : All)
      if (llvm::any_of(P.Limits,
                       [&](const ShownLimit &L) { return L.level() == Level; }))
        Listed.push_back({P.Subject, std::exchange(P.Limits, {})});
  return Listed;
}

LimitIndex::LimitIndex(const Report &R) {
  for (const Limit &L : R.Limits)
    ById.try_emplace(L.Id, &L);
}

std::vector<const Input *> inputsOf(llvm::ArrayRef<ShownLimit> Limits) {
  std::vector<const Input *> Inputs;
  std::set<InputKey> Seen;
  for (const ShownLimit &L : Limits)
    for (const Input &In : L.Subject->Inputs)
      if (Seen.insert(keyOf(In)).second)
        Inputs.push_back(&In);
  return Inputs;
}

StringRef describeOrigin(InputOrigin Origin) {
  switch (Origin) {
  case InputOrigin::Argv:
    return "command line";
  case InputOrigin::Environment:
    return "environment";
  case InputOrigin::File:
    return "read from a file";
  case InputOrigin::Stdin:
    return "standard input";
  case InputOrigin::Parameter:
    return "parameter";
  case InputOrigin::Constant:
    return "constant";
  case InputOrigin::Hardware:
    return "hardware";
  case InputOrigin::Unknown:
    break;
  }
  return "origin unknown";
}

std::string describeProgram(const ProgramSummary &P, StringRef Directory) {
  return printable(
      P.Name + " (" +
      (P.MainFile.empty() ? "no main()" : relativePath(P.MainFile, Directory)) +
      ")");
}

/// " (nx, ny)" if the condition is in other terms, such as blockIdx.x.
static std::string namesBehind(const Limit &L) {
  llvm::SmallVector<StringRef> Words, Names;
  llvm::SplitString(L.Condition, Words, " ()");
  for (const Input &In : L.Inputs)
    Names.push_back(In.Name);
  if (Names.size() == 1 || llvm::all_of(Names, [&](StringRef Name) {
        return llvm::is_contained(Words, Name);
      }))
    return "";
  return " (" + llvm::join(Names, ", ") + ")";
}

static std::string sizeOf(const Limit &L) {
  const std::string Largest = std::to_string(L.LargestEqual.value_or(0));
  return L.Inputs.size() == 1 ? L.Inputs.front().Name + " = " + Largest
                              : Largest + " a side";
}

std::string describeSize(const Limit &L) {
  return printable(sizeOf(L) + namesBehind(L));
}

std::string describeHeadline(const ShownProgram &P, StringRef Directory) {
  const Limit &First = *P.Limits.front().Subject;
  return describeProgram(*P.Subject, Directory) +
         (First.IsProved ? " works up to " + describeSize(First) : "");
}

std::string describeLimit(const Limit &L, StringRef) {
  std::string Text = "breaks when " + L.Condition;
  if (L.LargestEqual.value_or(0) && !L.Inputs.empty())
    Text += (L.IsProved ? "; " + sizeOf(L) + " still works"
                        : ", which is above " + sizeOf(L)) +
            namesBehind(L);
  return printable(Text);
}

std::string describeFindings(const ShownLimit &L) {
  size_t All = L.Findings.size();
  if (!All)
    return "no finding";
  std::string Text = counted(All, "finding");
  auto Add = [&](size_t Count, const char *State) {
    if (Count == All)
      Text += (All == 1 ? ", " : ", all ") + std::string(State);
    else if (Count)
      Text += ", " + std::to_string(Count) + " " + State;
  };
  Add(L.Fixes.Fixed, "fixed");
  Add(L.Fixes.Fixable, "fixable");
  Add(L.Fixes.WholeProgram, L.Fixes.Fixable ? "more with --whole-program"
                                            : "fixable with --whole-program");
  Add(L.Fixes.Unsafe, "with an unsafe fix");
  if (L.Fixes.ByHand == All)
    return Text + (All == 1 ? ", not fixable" : ", none fixable");
  Add(L.Fixes.ByHand, "not fixable");
  return Text;
}

std::string describeReason(const Finding &F) {
  if (F.Reason.empty())
    return "";
  return "why " + riskName(F.Level).str() +
         (F.Level == Risk::Certain ? ": " : " risk: ") + printable(F.Reason);
}

} // namespace alloclint
