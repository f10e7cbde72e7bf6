// The completion scripts for bash and zsh.

#include "driver/usage/Usage.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace alloclint {

namespace {
/// What a shell can offer as the value of an option.
struct Choices {
  explicit Choices(StringRef Value) {
    for (StringRef Choice : split(Value, '|')) {
      Files |= Choice == "FILE" || Choice == "GLOB";
      Directories |= Choice == "DIR";
      if (Choice.lower() == Choice)
        Words += (Words.empty() ? "" : " ") + Choice.str();
    }
  }

  std::string Words;
  bool Files = false, Directories = false;
};
} // namespace

static SmallVector<std::string, 2> spellings(const OptionUsage &O) {
  SmallVector<std::string, 2> All = {O.spelling()};
  if (O.Letter && O.Name)
    All.push_back(std::string("-") + O.Letter);
  return All;
}

void printBashCompletion(ArrayRef<OptionUsage> Options, raw_ostream &OS) {
  OS << R"sh(# shellcheck shell=bash
# Completion for alloclint, from: alloclint --completion=bash

_alloclint() {
  local word=$2 option=$3 before offer=(-f)
  # Bash splits --format=html into three words.
  if [[ $word == = ]]; then
    word=
  elif [[ $option == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  [[ $word == -* ]] && offer=(-W ')sh";
  ListSeparator Space(" ");
  for (const OptionUsage &O : Options)
    OS << Space << O.spelling();
  OS << "')\n  case $option in\n";
  for (const OptionUsage &O : Options) {
    if (!O.Value)
      continue;
    Choices Offer(O.Value);
    OS << "    " << join(spellings(O), " | ") << ") offer=(-W '" << Offer.Words
       << "'" << (Offer.Files ? " -f" : "") << (Offer.Directories ? " -d" : "")
       << ") ;;\n";
  }
  OS << R"sh(  esac
  # What follows -- is the compiler's.
  for before in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ $before == -- ]] && offer=(-f)
  done
  mapfile -t COMPREPLY < <(compgen "${offer[@]}" -- "$word")
}

complete -o filenames -F _alloclint alloclint
)sh";
}

/// For a description of _arguments, between single quotes.
static std::string zshText(StringRef Text) {
  std::string Escaped;
  for (char C : Text) {
    if (StringRef("[]:\\").contains(C))
      Escaped += '\\';
    Escaped += C == '\'' ? "'\\''" : std::string(1, C);
  }
  return Escaped;
}

static std::string zshAction(const Choices &Offer) {
  if (!Offer.Files && !Offer.Directories)
    return Offer.Words.empty() ? " " : "(" + Offer.Words + ")";
  std::string Paths = Offer.Files ? "_files" : "_files -/";
  return Offer.Words.empty() ? Paths
                             : "{compadd " + Offer.Words + "; " + Paths + "}";
}

void printZshCompletion(ArrayRef<OptionUsage> Options, raw_ostream &OS) {
  OS << "#compdef alloclint\n"
        "# Completion for alloclint, from: alloclint --completion=zsh\n\n"
        "_arguments -s -S \\\n";
  for (const OptionUsage &O : Options)
    for (StringRef Spelling : spellings(O)) {
      // Any option may be given again. '=' and '+' let the value be attached.
      OS << "  '*" << Spelling;
      if (O.Value)
        OS << (Spelling.starts_with("--") ? '=' : '+');
      OS << '[' << zshText(O.Help) << ']';
      if (O.Value)
        OS << ':' << zshText(O.Value) << ':' << zshAction(Choices(O.Value));
      OS << "' \\\n";
    }
  OS << "  '*:path:_files'\n";
}

} // namespace alloclint
