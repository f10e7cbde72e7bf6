#include "report/Limits.h"
#include "report/Measured.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "support/Words.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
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
    // The finding that runs have seen to break first speaks for the limit.
    const auto First = llvm::find_if(Shown.Findings, [&](const Finding *F) {
      return !R.isFixed(*F) && L.Measured && F->Measured &&
             F->Measured->breaks() &&
             F->Measured->order() == L.Measured->order();
    });
    if (First != Shown.Findings.end() && (*First)->Level == Shown.level())
      std::rotate(Shown.Findings.begin(), First, First + 1);
    if (!Shown.Findings.empty() || (WithProved && L.IsProved))
      All[L.Program].Limits.push_back(std::move(Shown));
  }

  llvm::erase_if(All, [](const ShownProgram &P) { return P.Limits.empty(); });
  for (ShownProgram &P : All) {
    const bool HasObstacles = llvm::any_of(P.Limits, [](const ShownLimit &L) {
      return L.Fixes.Unsafe || L.Fixes.ByHand;
    });
    for (ShownLimit &L : P.Limits)
      L.HasObstacles = HasObstacles;
  }
  // Among a repository's programs, the application is the one with most to say.
  auto Order = [](const ShownProgram &P) {
    int Level = 0, Findings = 0;
    for (const ShownLimit &L : P.Limits) {
      Level = std::max(Level, static_cast<int>(L.level()));
      Findings += static_cast<int>(L.Findings.size());
    }
    return std::tuple(!P.Subject->Measured.Runs, -Level, -Findings, P.Subject);
  };
  llvm::sort(All, [&](const ShownProgram &A, const ShownProgram &B) {
    return Order(A) < Order(B);
  });
  return All;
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
  return "supplied by the user";
}

std::string describeProgram(const ProgramSummary &P, StringRef Directory) {
  return printable(
      P.Name + " (" +
      (P.MainFile.empty() ? "no main()" : relativePath(P.MainFile, Directory)) +
      ")");
}

/// "a", "a and b", or "a, b and 3 more".
static std::string listed(llvm::ArrayRef<std::string> Names) {
  constexpr size_t MostShown = 3;
  if (Names.size() < 2)
    return llvm::join(Names, "");
  const size_t First = std::min(Names.size(), MostShown) - 1;
  return llvm::join(Names.take_front(First), ", ") + " and " +
         (Names.size() > MostShown
              ? std::to_string(Names.size() - First) + " more"
              : Names.back());
}

std::string describePlace(const Location &Where, StringRef Directory) {
  return printable(relativePath(Where.File, Directory)) + ":" +
         std::to_string(Where.Line);
}

std::string describeSize(const Limit &L) {
  const std::string Largest =
                        llvm::formatv("{0:N}", L.LargestEqual.value_or(0)),
                    Names = printable(llvm::join(
                        llvm::map_range(
                            llvm::make_filter_range(
                                L.Inputs, std::not_fn(&Input::IsGiven)),
                            std::mem_fn(&Input::Name)),
                        L.IsShape ? ", " : " = "));
  return L.IsShape ? Largest + " a side (" + Names + ")"
                   : Names + " = " + Largest;
}

std::string describeHeadline(const ShownProgram &P, StringRef Directory) {
  const Limit &First = *P.Limits.front().Subject;
  if (const std::string Measured = describeMeasuredHeadline(P);
      !Measured.empty())
    return describeProgram(*P.Subject, Directory) + " " + Measured;
  return describeProgram(*P.Subject, Directory) +
         (First.IsProved && First.IsTight
              ? " works up to " + describeSize(First)
              : "");
}

std::string describeLimit(const Limit &L, StringRef Directory) {
  std::vector<std::string> Names;
  Names.reserve(L.Buffers.size());
  for (const std::string &Name : L.Buffers)
    Names.push_back("'" + Name + "'");
  // Where only a part of the size is limited, that is so for the first buffer
  // alone.
  std::string Text = L.Subject.empty()
                         ? listed(llvm::ArrayRef(Names).take_front(
                               L.Unit.empty() ? 1 : Names.size()))
                         : L.Subject;
  if (!L.Where.File.empty())
    Text += " (" + describePlace(L.Where, Directory) + ")";
  if (L.Unit.empty() && !L.Size.empty())
    Text += ": " + L.Size;
  Text += " must stay under " +
          (L.Count > UINT16_MAX + 1 && llvm::isPowerOf2_64(L.Count)
               ? "2^" + std::to_string(llvm::Log2_64(L.Count))
               : llvm::formatv("{0:N}", L.Count).str());
  if (L.Unit.empty())
    return printable(Text);
  Text += " " + L.Unit + (L.Bytes > 0 ? ", " + formatBytes(L.Bytes) : "") +
          (L.Element.empty() ? "" : " of " + L.Element);
  return printable(Text + (L.Size.empty() ? "" : ": " + L.Size));
}

std::string describeFindings(const ShownLimit &L) {
  const size_t All = L.Findings.size();
  if (!All)
    return "no finding";
  llvm::SetVector<StringRef> Functions;
  for (const Finding *F : L.Findings)
    if (const StringRef Name =
            StringRef(F->Function).substr(F->Function.rfind(':') + 1);
        !Name.empty() && Name != "lambda")
      Functions.insert(Name);
  const std::string Text =
      counted(All, "finding") +
      (Functions.empty() ? ""
                         : " in " + printable(listed(std::vector<std::string>(
                                        Functions.begin(), Functions.end())))) +
      "; ";
  const FixCounts &Fixes = L.Fixes;
  if (L.isLifted())
    return Text + "fixed";
  if (Fixes.LeftAlone == Fixes.left())
    return Text + "--fix leaves it alone";
  if (Fixes.ByHand)
    return Text +
           (All == 1            ? "it needs"
            : Fixes.ByHand == 1 ? "1 needs"
                                : std::to_string(Fixes.ByHand) + " need") +
           " an edit by hand";
  if (Fixes.Unsafe)
    return Text + "only an unsafe fix is known";
  return Text + (!Fixes.WholeProgram ? "--fix repairs it"
                 : L.HasObstacles    ? "--fix --whole-program may repair it"
                                     : "--fix --whole-program repairs it");
}

std::string describeReason(const Finding &F) {
  if (F.Reason.empty())
    return "";
  return "why " + riskName(F.Level).str() +
         (F.Level == Risk::Certain ? ": " : " risk: ") + printable(F.Reason);
}

} // namespace alloclint
