// Limits as text:
//
//   solver (main.cu) works up to 419 a side (nx, ny, nz)
//     nx, ny, nz: command line, main.cu:7; 64 by default
//     1. 'lattice' (lattice.cu:6) must stay under 2^31 elements, 8 GiB: nx * ny
//     * nz * 29
//        3 findings in allocate and fill; --fix repairs it   [limit 3f9a1c]

#include "report/Limits.h"
#include "report/Measured.h"
#include "report/Outlook.h"
#include "report/TextParts.h"
#include "support/Printable.h"
#include "support/Words.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include <map>

namespace alloclint {

/// Those of a program's first few limits are listed, so the limits stay on the
/// first screen.
static constexpr size_t MostInputLines = 4;

/// Inputs of which there is the same to say share a line.
static void writeInputs(const ShownProgram &P, const Report &R,
                        llvm::raw_ostream &OS) {
  llvm::MapVector<std::string, std::vector<std::string>,
                  std::map<std::string, unsigned>>
      Names;
  for (const Input *In : inputsOf(P.Limits)) {
    std::string Facts = describeOrigin(In->Origin).str();
    if (!In->Where.File.empty())
      Facts += ", " + describePlace(In->Where, R.WorkingDirectory);
    if (In->IsGiven)
      Facts += "; assumed";
    else if (std::optional<uint64_t> Default = In->Default)
      Facts += "; " + std::to_string(*Default) +
               (In->Origin == InputOrigin::Constant ? " now" : " by default");
    if (Names.size() < MostInputLines || Names.contains(Facts))
      Names[Facts].push_back(printable(In->Name));
  }
  for (const auto &[Facts, Alike] : Names)
    OS << "  " << llvm::join(Alike, ", ") << ": " << Facts << '\n';
}

static void writeLimit(const ShownLimit &L, size_t Number, const Report &R,
                       llvm::raw_ostream &OS, Painter Paint) {
  const std::string Label = "  " + std::to_string(Number) + ". ";
  OS << Label
     << Paint(Style::Bold, describeLimit(*L.Subject, R.WorkingDirectory))
     << '\n';
  const std::optional<Measurement> &Measured = L.Subject->Measured;
  if (Measured)
    OS.indent(Label.size())
        << describeMeasurement(*Measured, R.WorkingDirectory) << '\n';
  OS.indent(Label.size());
  const auto Bytes = static_cast<double>(
                 Measured ? 0 : L.Subject->DeviceBytes.value_or(0)),
             Card = static_cast<double>(R.Settings.DeviceBytes);
  const bool IsPastCard = Card > 0 && Bytes > Card;
  if (IsPastCard ||
      (Bytes > 0 && formatBytes(Bytes) != formatBytes(L.Subject->Bytes)))
    OS << "the GPU then holds at least " << formatBytes(Bytes)
       << (IsPastCard ? ", more than its " + formatBytes(Card) : "") << "; ";
  if (!L.Findings.empty() && L.level() == Risk::Low)
    OS << "low risk; ";
  OS << describeFindings(L)
     << Paint(Style::Dim, "   [limit " + L.Subject->Id + "]") << '\n';
}

static void writeProgram(const ShownProgram &P, const Report &R,
                         llvm::raw_ostream &OS, Painter Paint) {
  // A library's limits stand under its entry points, in the order of their
  // first.
  llvm::MapVector<llvm::StringRef, std::vector<const ShownLimit *>> ByEntry;
  for (const ShownLimit &L : P.Limits)
    ByEntry[L.Subject->EntryPoint].push_back(&L);
  if (!describeMeasuredHeadline(P).empty() && !ByEntry.front().first.empty())
    OS << Paint(Style::Bold, describeHeadline(P, R.WorkingDirectory)) << '\n';
  for (const auto &[Entry, Limits] : ByEntry) {
    OS << Paint(Style::Bold, Entry.empty()
                                 ? describeHeadline(P, R.WorkingDirectory)
                                 : printable(Entry))
       << '\n';
    const Limit &First = *Limits.front()->Subject;
    if (First.IsProved && !First.IsTight)
      OS << "  Nothing overflows at " << describeSize(First)
         << ". Cannot tell past that, because of "
         << describeEntry(First.Next, R.WorkingDirectory) << ".\n";
    else if (!First.IsProved && !First.Measured &&
             !P.Subject->MainFile.empty() && !P.Subject->Cited.empty())
      OS << "  No size is proved to work, because of "
         << describeEntry(P.Subject->Cited.front(), R.WorkingDirectory)
         << ".\n";
    // A measured limit is in the terms of ALLOCLINT_INPUT.
    if (Entry.empty() && describeMeasuredHeadline(P).empty())
      writeInputs(P, R, OS);
    for (auto [Index, L] : llvm::enumerate(Limits))
      writeLimit(*L, Index + 1, R, OS, Paint);
  }
}

void writeAllLimits(const Report &R, llvm::raw_ostream &OS, Painter Paint) {
  for (const ShownProgram &P : listLimits(R, /*WithProved=*/true)) {
    writeProgram(P, R, OS, Paint);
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
