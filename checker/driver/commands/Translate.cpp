#include "driver/commands/Translate.h"
#include "driver/commands/CompilerCall.h"
#include "driver/commands/MsvcOptions.h"
#include "driver/commands/NvccOptions.h"
#include "support/Files.h"
#include "support/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace alloclint {

static bool isMsvc(StringRef Program) {
  const std::string Name = programName(Program);
  return Name == "cl" || StringRef(Name).starts_with("clang-cl");
}

namespace {

enum class Dialect {
  Gcc,
  Nvcc,
  /// GCC's, except for the options that only nvcc has.
  Mixed,
  Msvc,
};

/// Rewrites a command's arguments in GCC's spelling, with options files read.
class Expander {
public:
  Expander(const BuildDirectory &Directory, bool ForWindows)
      : ForWindows(ForWindows), Directory(Directory),
        Rules(Directory.isOnWindows() ? Quoting::Windows : Quoting::Posix) {}

  std::vector<std::string> run(ArrayRef<std::string> Arguments,
                               Dialect Spelling) {
    expand(Arguments, Spelling);
    // nvcc's and cl's language applies to every file, wherever it stands.
    if (!LanguageFlag.empty())
      Result.insert(Result.begin(), LanguageFlag);
    return std::move(Result);
  }

  /// Also becomes true when -ccbin names cl.exe.
  bool ForWindows;
  std::vector<std::string> OptionsFiles, Problems;

private:
  void expand(ArrayRef<std::string> Rest, Dialect Spelling) {
    while (!Rest.empty()) {
      StringRef Word = Rest.front();
      if (Word.consume_front("@")) {
        Rest = Rest.drop_front();
        expandFile(Word, Spelling);
      } else if (Spelling == Dialect::Msvc) {
        add(consumeMsvcOption(Rest));
      } else if (auto Effect = isNvccSpelling(Word, Spelling)
                                   ? consumeNvccOption(Rest, Rules)
                                   : std::nullopt) {
        apply(*Effect, Spelling);
      } else {
        // What follows -Xclang is not for us to interpret.
        const size_t Count = Word == "-Xclang" && Rest.size() > 1 ? 2 : 1;
        append_range(Result, Rest.take_front(Count));
        Rest = Rest.drop_front(Count);
      }
    }
  }

  static bool isNvccSpelling(StringRef Word, Dialect Spelling) {
    if (Spelling != Dialect::Mixed)
      return Spelling == Dialect::Nvcc;
    // GCC does not split the values of -D and -I at commas.
    return !Word.starts_with("-D") && !Word.starts_with("-I") &&
           !Word.starts_with("-Werror=") && Word != "-w" && Word != "-v";
  }

  void add(ArrayRef<std::string> Flags) {
    if (Flags.size() == 1 && StringRef(Flags.front()).starts_with("-x"))
      LanguageFlag = Flags.front();
    else
      append_range(Result, Flags);
  }

  void apply(const NvccEffect &Effect, Dialect Spelling) {
    ForWindows |= isMsvc(Effect.HostCompiler);
    add(Effect.HostFlags);
    // The host compiler's language is not the file's.
    const std::string Language = LanguageFlag;
    expand(Effect.ForHostCompiler, ForWindows ? Dialect::Msvc : Dialect::Gcc);
    LanguageFlag = Language;
    for (const std::string &File : Effect.OptionsFiles)
      expandFile(File, Spelling);
  }

  void expandFile(StringRef Name, Dialect Spelling) {
    const std::string Path = realPath(Directory.locate(Name));
    if (is_contained(OpenFiles, Path)) {
      Problems.push_back("options file '" + Path + "' includes itself");
      return;
    }
    ErrorOr<std::string> Text = readTextFile(Path);
    if (!Text) {
      Problems.push_back("cannot read options file '" + Path +
                         "': " + Text.getError().message());
      return;
    }
    OptionsFiles.push_back(Path);
    OpenFiles.push_back(Path);
    expand(splitWords(*Text, Rules), Spelling);
    OpenFiles.pop_back();
  }

  const BuildDirectory &Directory;
  Quoting Rules;
  std::vector<std::string> OpenFiles;
  std::vector<std::string> Result;
  std::string LanguageFlag;
};

} // namespace

static Dialect dialectOf(ArrayRef<std::string> Call) {
  if (isMsvc(Call.front()) || is_contained(Call, "--driver-mode=cl"))
    return Dialect::Msvc;
  if (programName(Call.front()) == "nvcc_wrapper")
    return Dialect::Mixed;
  return isNvcc(Call.front()) ? Dialect::Nvcc : Dialect::Gcc;
}

bool needsTranslation(ArrayRef<std::string> Arguments, StringRef File) {
  const std::vector<std::string> Call = findCompilerCall(Arguments, File).Words;
  return !Call.empty() && (isNvcc(Call.front()) || isHipcc(Call.front()) ||
                           !is_contained(Arguments, Call.front()));
}

static std::optional<Language> languageNamed(StringRef Name) {
  Name.consume_back("-header");
  return StringSwitch<std::optional<Language>>(Name)
      .Case("c", Language::C)
      .Case("c++", Language::Cxx)
      .Case("cu", Language::Cuda)
      .Case("cuda", Language::Cuda)
      .Case("hip", Language::Hip)
      .Default(std::nullopt);
}

/// The language of File where no -x is given.
static std::optional<Language> impliedLanguage(StringRef Compiler,
                                               StringRef File) {
  const std::optional<Language> Lang = languageOf(File);
  const std::string Name = programName(Compiler);
  if (Lang == Language::C)
    return StringRef(Name).contains("++") ? Language::Cxx : Language::C;
  if (Lang && isHipcc(Compiler))
    return Language::Hip;
  // Kokkos's wrapper compiles C++ files as CUDA.
  if (Lang && Name == "nvcc_wrapper")
    return Language::Cuda;
  return Lang;
}

std::optional<SourceCommand> translateCommand(ArrayRef<std::string> Arguments,
                                              const BuildDirectory &Start,
                                              StringRef File) {
  const CompilerCall Call = findCompilerCall(Arguments, File);
  const BuildDirectory Directory = Start.enter(Call.Directory);
  SourceCommand Command;
  Command.Directory = Directory.locate(".");
  Command.File = Start.locate(File);
  std::optional<Language> Lang = languageOf(File);

  if (!Call.Words.empty()) {
    Command.Compiler = Call.Words.front();
    const Dialect Spelling = dialectOf(Call.Words);
    Expander Expansion(
        Directory,
        Directory.isOnWindows() || Spelling == Dialect::Msvc ||
            isWindowsPath(Command.Compiler) ||
            StringRef(Command.Compiler).ends_with_insensitive(".exe"));
    HostFlags Host = readHostFlags(
        Expansion.run(ArrayRef(Call.Words).drop_front(), Spelling), Directory,
        Command.File, UnknownFlags::Drop);
    if (Host.OnlyPreprocesses)
      return std::nullopt;
    Lang = Host.LanguageName.empty() ? impliedLanguage(Command.Compiler, File)
                                     : languageNamed(Host.LanguageName);
    Command.Flags = std::move(Host.Flags);
    if (Expansion.ForWindows && targetOf(Command.Flags).empty() &&
        !is_contained(Command.Flags, "-m32"))
      Command.Flags.push_back(WindowsTargetFlag.str());
    Command.OptionsFiles = std::move(Expansion.OptionsFiles);
    Command.Problems = std::move(Expansion.Problems);
  }
  if (!Lang)
    return std::nullopt;
  if (!Call.Doubt.empty())
    Command.Problems.push_back("cannot read the command for '" +
                               shown(Command.File) + "': " + Call.Doubt);
  Command.Lang = *Lang;
  fitStandard(Command.Flags, Command.Lang);
  return Command;
}

TranslatedFlags translateFlags(ArrayRef<std::string> Flags, StringRef Directory,
                               UnknownFlags Unknown) {
  const BuildDirectory Here(Directory);
  Expander Expansion(Here, /*ForWindows=*/false);
  HostFlags Host =
      readHostFlags(Expansion.run(Flags, Dialect::Mixed), Here, "", Unknown);
  TranslatedFlags Result{
      std::move(Host.Flags), languageNamed(Host.LanguageName),
      std::move(Expansion.OptionsFiles), std::move(Expansion.Problems)};
  if (!Result.Lang && !Host.LanguageName.empty())
    Result.Problems.push_back("-x " + Host.LanguageName +
                              ": the language must be c, c++, cuda or hip");
  return Result;
}

} // namespace alloclint
