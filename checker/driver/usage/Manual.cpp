// --help and the manual page, which share their text.

#include "driver/usage/Usage.h"
#include "report/Formats.h"
#include "report/Totals.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include <utility>

using namespace llvm;

namespace alloclint {

static constexpr StringLiteral Synopsis =
    "[options] PATH... [-- COMPILER-FLAGS]";

static constexpr StringLiteral Description =
    "Tells how large the input of a CUDA or HIP program can be before a size, "
    "index or launch overflows 32 bits, checks the size that you want, and "
    "fixes the code. It needs no build, CUDA toolkit or GPU.";

static constexpr StringLiteral Configuration =
    "Check options in .clang-tidy and NOLINT comments apply as in clang-tidy.";

using Entry = std::pair<StringLiteral, StringLiteral>;

static constexpr Entry Statuses[] = {
    {"0", "no finding at or above --fail-on is left"},
    {"1", "findings"},
    {"2", "wrong usage, an assumed name that matches nothing, no source found, "
          "or a file that could not be analysed at all"}};

static constexpr Entry Examples[] = {
    {"alloclint --limits .", "how large can I go?"},
    {"alloclint --assume n=50000 .", "will this size work?"},
    {"alloclint --diff --whole-program .", "see the whole repair"},
    {"alloclint --fix --whole-program .", "make it"},
    {"alloclint src -- -DUSE_FAST_PATH", "add compiler flags"},
    {"alloclint . -- --target=x86_64-win32",
     "judge 'long' as 32 bits, as on Windows"},
    {"alloclint --format=html -o out.html .", "write a page for a browser"}};

/// "-o, --output=FILE"
static std::string usageOf(const OptionUsage &O) {
  std::string Usage;
  if (O.Letter && O.Name)
    Usage += std::string("-") + O.Letter + ", ";
  Usage += O.spelling();
  if (O.Value)
    Usage += (O.Name ? "=" : " ") + std::string(O.Value);
  return Usage;
}

/// Writes Label, and then Text wrapped between Column and the right margin.
static void writeRow(std::string Label, size_t Column, StringRef Text,
                     raw_ostream &OS) {
  constexpr size_t Width = 80;
  if (!Label.empty() && Label.size() + 2 > Column)
    OS << std::exchange(Label, "") << '\n';
  while (!Text.empty()) {
    size_t Room = Width - Column;
    StringRef Line =
        Text.take_front(Text.size() > Room ? Text.rfind(' ', Room + 1) : Room);
    OS << left_justify(Label, Column) << Line << '\n';
    Text = Text.drop_front(Line.size()).ltrim();
    Label.clear();
  }
}

void printHelp(ArrayRef<OptionUsage> Options, raw_ostream &OS) {
  constexpr size_t OptionColumn = 24, StatusColumn = 5, ExampleColumn = 41;
  OS << "usage: alloclint " << Synopsis << "\n\n";
  writeRow("", 0, Description, OS);
  for (const OptionUsage &O : Options) {
    if (StringRef Heading = O.Heading; !Heading.empty())
      OS << '\n' << Heading << (Heading.ends_with("?") ? "\n" : ":\n");
    writeRow("  " + usageOf(O), OptionColumn, O.Help, OS);
  }
  OS << "\nExit status:\n";
  for (auto [Status, Meaning] : Statuses)
    writeRow("  " + Status.str(), StatusColumn, Meaning, OS);
  OS << "\nExamples:\n";
  for (auto [Command, Purpose] : Examples)
    writeRow("  " + Command.str(), ExampleColumn, Purpose, OS);
  OS << '\n';
  writeRow("", 0, Configuration, OS);
}

/// Keeps roff from turning hyphens and quotes into typographic ones, which a
/// shell would not accept when pasted.
static std::string roff(StringRef Text) {
  std::string Escaped = Text.starts_with(".") ? "\\&" : "";
  for (char C : Text)
    switch (C) {
    case '-':
      Escaped += "\\-";
      break;
    case '\'':
      Escaped += "\\(aq";
      break;
    case '~':
      Escaped += "\\(ti";
      break;
    case '\\':
      Escaped += "\\e";
      break;
    default:
      Escaped += C;
    }
  return Escaped;
}

void printManPage(ArrayRef<OptionUsage> Options, raw_ostream &OS) {
  auto Item = [&](StringRef Term, StringRef Text) {
    OS << ".TP\n\\fB" << roff(Term) << "\\fR\n" << roff(Text) << '\n';
  };
  OS << ".TH ALLOCLINT 1 \"\" \"alloclint " << toolVersion() << "\"\n"
     << ".nh\n.ad l\n.SH NAME\n"
     << "alloclint \\- find and fix 32\\-bit overflows in GPU programs\n"
     << ".SH SYNOPSIS\n.B alloclint\n"
     << roff(Synopsis) << "\n.SH DESCRIPTION\n"
     << roff(Description) << "\n.PP\n"
     << roff(Configuration) << "\n.SH OPTIONS\n";
  for (const OptionUsage &O : Options) {
    if (O.Heading)
      OS << ".SS \"" << roff(O.Heading) << "\"\n";
    Item(usageOf(O), O.Help);
  }
  OS << ".SH CHECKS\n";
  for (Check C : AllChecks)
    Item(checkName(C), helpFor(C).Description);
  OS << ".SH RISKS\n";
  for (Risk Level : RisksDescending)
    Item(riskName(Level), helpFor(Level));
  OS << ".SH \"EXIT STATUS\"\n";
  for (auto [Status, Meaning] : Statuses)
    Item(Status, Meaning);
  OS << ".SH EXAMPLES\n";
  for (auto [Command, Purpose] : Examples)
    Item(Command, Purpose);
  OS << ".SH \"SEE ALSO\"\n.BR clang\\-tidy (1)\n.PP\n"
        "The full manual is installed in share/doc/alloclint.\n";
}

} // namespace alloclint
