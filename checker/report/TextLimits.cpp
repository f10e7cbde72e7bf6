// Limits as text:
//
//   solver (src/main.cu)
//     nx, ny, nz: command line, src/main.cu:12; 64 by default
//     1. breaks when nx * ny * nz * 29 > 2147483647; 419 a side still works
//        the GPU then holds at least 8 GiB; 3 findings, all fixable
//        high risk at src/grid.cu:8:42

#include "report/Limits.h"
#include "report/Outlook.h"
#include "report/TextParts.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "support/Words.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <map>

namespace alloclint {

static std::string placeOf(const Location &Where, const Report &R) {
  return printable(relativePath(Where.File, R.WorkingDirectory)) + ":" +
         std::to_string(Where.Line);
}

/// Inputs of which there is the same to say share a line.
static void writeInputs(const ShownProgram &P, const Report &R,
                        llvm::raw_ostream &OS) {
  llvm::MapVector<std::string, std::vector<std::string>,
                  std::map<std::string, unsigned>>
      Names;
  for (const Input *In : inputsOf(P.Limits)) {
    std::string Facts = describeOrigin(In->Origin).str();
    if (!In->Where.File.empty())
      Facts += ", " + placeOf(In->Where, R);
    if (std::optional<uint64_t> Default = In->Default)
      Facts += "; " + std::to_string(*Default) +
               (In->Origin == InputOrigin::Constant ? " now" : " by default");
    Names[Facts].push_back(printable(In->Name));
  }
  for (const auto &[Facts, Alike] : Names)
    OS << "  " << llvm::join(Alike, ", ") << ": " << Facts << '\n';
}

static void writeLimit(const ShownLimit &L, size_t Number, const Report &R,
                       llvm::raw_ostream &OS, Painter Paint) {
  std::string Label = "  " + std::to_string(Number) + ". ";
  OS << Label
     << Paint(Style::Bold, describeLimit(*L.Subject, R.WorkingDirectory))
     << '\n';
  OS.indent(Label.size());
  if (uint64_t Bytes = L.Subject->DeviceBytes.value_or(0)) {
    OS << "the GPU then holds at least "
       << formatBytes(static_cast<double>(Bytes));
    if (uint64_t Card = R.Settings.DeviceBytes; Card && Bytes > Card)
      OS << ", more than its " << formatBytes(static_cast<double>(Card));
    OS << "; ";
  }
  OS << describeFindings(L) << '\n';

  const Location &Where =
      L.Findings.empty() ? L.Subject->Where : L.Findings.front()->Where;
  OS.indent(Label.size()) << Paint(styleOf(L.level()),
                                   riskName(L.level()).str() +
                                       (L.level() == Risk::Certain ? ""
                                                                   : " risk"))
                          << " at " << placeOf(Where, R) << ':' << Where.Column
                          << '\n';
}

static void writeProgram(const ShownProgram &P, const Report &R,
                         llvm::raw_ostream &OS, Painter Paint) {
  OS << Paint(Style::Bold, describeProgram(*P.Subject, R.WorkingDirectory))
     << '\n';
  writeInputs(P, R, OS);
  for (auto [Index, L] : llvm::enumerate(P.Limits))
    writeLimit(L, Index + 1, R, OS, Paint);
}

void writeAllLimits(const Report &R, llvm::raw_ostream &OS, Painter Paint) {
  for (const ShownProgram &P : listLimits(R, /*WithProved=*/true)) {
    writeProgram(P, R, OS, Paint);
    if (!P.Limits.front().Subject->IsProved && !P.Subject->MainFile.empty() &&
        !P.Subject->Doubts.empty())
      OS << "  No size is proved to work, because of "
         << describeDoubt(P.Subject->Doubts.front(), R.WorkingDirectory)
         << ".\n";
    OS << '\n';
  }
  LimitIndex Limits(R);
  if (size_t Others = llvm::count_if(
          R.Findings, [&](const Finding &F) { return !Limits.find(F); }))
    OS << counted(Others, "finding has", "findings have")
       << " no limit; run without --limits to see "
       << (Others == 1 ? "it" : "them") << ".\n\n";
}

void writeFirstLimits(const Report &R, llvm::raw_ostream &OS, Painter Paint) {
  constexpr size_t MostShown = 3;
  std::vector<ShownProgram> Programs = listLimits(R);
  size_t Total = 0;
  for (ShownProgram &P : Programs) {
    llvm::erase_if(P.Limits, [](const ShownLimit &L) { return L.isLifted(); });
    Total += P.Limits.size();
  }
  if (!Total)
    return;

  // Every program's first limit comes before any program's second.
  std::vector<size_t> Taken(Programs.size());
  size_t Shown = std::min(Total, MostShown);
  for (size_t Turn = 0, Left = Shown; Left; ++Turn)
    if (size_t I = Turn % Programs.size();
        Taken[I] < Programs[I].Limits.size()) {
      ++Taken[I];
      --Left;
    }

  OS << '\n'
     << (R.FixedGroups ? "What still breaks" : "What breaks first") << ":\n";
  for (auto [P, Count] : llvm::zip_equal(Programs, Taken))
    if (Count) {
      P.Limits.resize(Count);
      writeProgram(P, R, OS, Paint);
    }
  if (Shown < Total)
    OS << "... and " << counted(Total - Shown, "more limit")
       << "; --limits lists them all.\n";
}

} // namespace alloclint
