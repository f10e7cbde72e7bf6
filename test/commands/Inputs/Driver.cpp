// Exposes the compile command library to lit tests:
//   commands-driver toolkit [CUDA-PATH [COMPILER]]
//   commands-driver find PATH
//   commands-driver load DATABASE
//   commands-driver export DATABASE DIR
//   commands-driver translate FILE COMPILER ARGUMENT...
//   commands-driver parse FILE [FLAG...]     runs clang -fsyntax-only
//   commands-driver flags FILE [FLAG...]     prints the flags for that

#include "driver/commands/ClangArguments.h"
#include "driver/commands/Database.h"
#include "driver/commands/Translate.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/raw_ostream.h"

using namespace alloclint;
using namespace llvm;

static const ExitOnError OrExit("error: ", 2);

static void print(const SourceCommand &Command) {
  constexpr std::array Names = {"C", "C++", "CUDA", "HIP"};
  outs() << Command.File << ": " << Names[static_cast<size_t>(Command.Lang)];
  for (const std::string &Flag : Command.Flags)
    outs() << " [" << Flag << "]";
  outs() << "\n";
}

static SourceCommand commandFor(const std::string &File,
                                ArrayRef<std::string> Flags,
                                std::vector<std::string> &Problems) {
  const TranslatedFlags Given = translateFlags(Flags, "");
  Problems = Given.Problems;
  return {File, "",
          Given.Lang.value_or(languageOf(File).value_or(Language::Cxx)),
          Given.Flags};
}

int main(int Argc, char **Argv) {
  std::vector<std::string> Words(Argv, Argv + Argc);
  Words.resize(std::max(Argc, 4));
  const ArrayRef<std::string> Rest =
      ArrayRef(Words).take_front(Argc).drop_front(std::min(Argc, 3));
  const std::string &Verb = Words[1];
  std::vector<std::string> Problems;
  int Status = 0;

  if (Verb == "toolkit") {
    if (std::optional<Toolkit> Cuda = OrExit(findToolkit(Words[2], Words[3])))
      outs() << Cuda->IncludeDir << " " << Cuda->Version << "\n";
    else
      outs() << "no toolkit\n";
  } else if (Verb == "find") {
    outs() << findDatabase(Words[2]).value_or("no database") << "\n";
  } else if (Verb == "load") {
    const Database Loaded = OrExit(loadDatabase(Words[2]));
    for_each(Loaded.Commands, print);
    Problems = Loaded.Problems;
  } else if (Verb == "export") {
    OrExit(exportDatabase(OrExit(loadDatabase(Words[2])).Commands,
                          OrExit(findResources(Argv[0])), OrExit(findToolkit()),
                          Words[3]));
  } else if (Verb == "translate") {
    if (auto Command = translateCommand(Rest, BuildDirectory("."), Words[2])) {
      print(*Command);
      Problems = Command->Problems;
    } else {
      outs() << "not compiled\n";
    }
  } else if (Verb == "parse") {
    const std::vector<std::string> Arguments =
        clangArguments(commandFor(Words[2], Rest, Problems),
                       OrExit(findResources(Argv[0])), OrExit(findToolkit()));
    Status = sys::ExecuteAndWait(ALLOCLINT_CLANG,
                                 SmallVector<StringRef>(ArrayRef(Arguments)));
  } else if (Verb == "flags") {
    for (const std::string &Flag :
         clangFlags(commandFor(Words[2], Rest, Problems),
                    OrExit(findResources(Argv[0])), OrExit(findToolkit())))
      outs() << Flag << "\n";
  } else {
    OrExit(createStringError("unknown verb '" + Verb + "'"));
  }
  for (const std::string &Problem : Problems)
    outs() << "problem: " << Problem << "\n";
  return Status;
}
