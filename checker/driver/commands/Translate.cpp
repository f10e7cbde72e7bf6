#include "driver/commands/Translate.h"
#include "driver/commands/HostFlags.h"
#include "driver/commands/NvccOptions.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace alloclint {
namespace {

enum class Dialect {
  Gcc,
  Nvcc,
  /// GCC's, except for the options that only nvcc has.
  Mixed,
};

/// Rewrites a command's arguments in GCC's spelling, with options files read.
class Expander {
public:
  Expander(Dialect Spelling, StringRef Directory,
           std::vector<std::string> &Problems)
      : Spelling(Spelling), Directory(Directory), Problems(Problems) {}

  std::vector<std::string> run(ArrayRef<std::string> Arguments) && {
    expand(Arguments);
    // nvcc's -x applies to every file, wherever it stands.
    if (!LanguageFlag.empty())
      Result.insert(Result.begin(), LanguageFlag);
    return std::move(Result);
  }

private:
  void expand(ArrayRef<std::string> Rest) {
    while (!Rest.empty()) {
      StringRef Word = Rest.front();
      std::optional<NvccEffect> Effect;
      if (isNvccSpelling(Rest))
        Effect = consumeNvccOption(Rest);
      if (Effect) {
        apply(*Effect);
        continue;
      }
      // What follows -Xclang is not for us to interpret.
      const size_t Count = Word == "-Xclang" && Rest.size() > 1 ? 2 : 1;
      if (Word.consume_front("@"))
        expandFile(Word);
      else
        append_range(Result, Rest.take_front(Count));
      Rest = Rest.drop_front(Count);
    }
  }

  bool isNvccSpelling(ArrayRef<std::string> Rest) const {
    if (Spelling != Dialect::Mixed)
      return Spelling == Dialect::Nvcc;
    const StringRef Word = Rest.front();
    // Only nvcc's -Werror is followed by a value.
    if (Word == "-Werror")
      return Rest.size() > 1 && !StringRef(Rest[1]).starts_with("-");
    // GCC does not split the values of -D and -I at commas.
    return !Word.starts_with("-D") && !Word.starts_with("-I") &&
           !Word.starts_with("-Werror=") && Word != "-w" && Word != "-v";
  }

  void apply(const NvccEffect &Effect) {
    if (Effect.HostFlags.size() == 1 &&
        StringRef(Effect.HostFlags.front()).starts_with("-x"))
      LanguageFlag = Effect.HostFlags.front();
    else
      append_range(Result, Effect.HostFlags);
    for (const std::string &File : Effect.OptionsFiles)
      expandFile(File);
  }

  void expandFile(StringRef Name) {
    const std::string Path = realPath(absolutePath(Name, Directory));
    if (is_contained(OpenFiles, Path)) {
      Problems.push_back("options file '" + Path + "' includes itself");
      return;
    }
    auto Text = MemoryBuffer::getFile(Path);
    if (!Text) {
      Problems.push_back("cannot read options file '" + Path +
                         "': " + Text.getError().message());
      return;
    }
    OpenFiles.push_back(Path);
    expand(splitWords((*Text)->getBuffer()));
    OpenFiles.pop_back();
  }

  Dialect Spelling;
  StringRef Directory;
  std::vector<std::string> &Problems;
  std::vector<std::string> OpenFiles;
  std::vector<std::string> Result;
  std::string LanguageFlag;
};

} // namespace

static bool isNvcc(StringRef Program) {
  return sys::path::filename(Program).starts_with("nvcc");
}

static bool isHipcc(StringRef Program) {
  return sys::path::filename(Program).starts_with("hipcc");
}

static bool isLauncher(StringRef Word) {
  return Word.contains('=') ||
         is_contained({"ccache", "sccache", "buildcache", "distcc", "icecc",
                       "env", "time", "nice"},
                      sys::path::stem(Word));
}

/// The compiler and its arguments, without launchers or chained commands.
static ArrayRef<std::string> compilerCall(ArrayRef<std::string> Arguments) {
  if (Arguments.size() > 3 && Arguments[0] == "cd" && Arguments[2] == "&&")
    Arguments = Arguments.drop_front(3);
  if (Arguments.size() > 3 && Arguments[1] == "-E" && Arguments[2] == "env")
    Arguments = Arguments.drop_front(3);
  Arguments = Arguments.take_until(
      [](StringRef Word) { return Word == "&&" || Word == ";"; });
  // This finds a GPU compiler behind launchers that we do not know.
  for (size_t I = 0; I < Arguments.size(); ++I) {
    const StringRef Word = Arguments[I];
    if (Word.starts_with("-") || languageOf(Word))
      break;
    if (!Word.contains('=') && (isNvcc(Word) || isHipcc(Word)))
      return Arguments.drop_front(I);
  }
  return Arguments.drop_while(isLauncher);
}

bool runsGpuCompiler(ArrayRef<std::string> Arguments) {
  const ArrayRef<std::string> Call = compilerCall(Arguments);
  return !Call.empty() && (isNvcc(Call.front()) || isHipcc(Call.front()));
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
  const StringRef Name = sys::path::filename(Compiler);
  if (Lang == Language::C)
    return Name.contains("++") ? Language::Cxx : Language::C;
  if (Lang && isHipcc(Compiler))
    return Language::Hip;
  // Kokkos's wrapper compiles C++ files as CUDA.
  if (Lang && Name == "nvcc_wrapper")
    return Language::Cuda;
  return Lang;
}

std::optional<SourceCommand>
translateCommand(ArrayRef<std::string> Arguments, StringRef Directory,
                 StringRef File, std::vector<std::string> &Problems) {
  const ArrayRef<std::string> Call = compilerCall(Arguments);
  if (Call.empty())
    return std::nullopt;
  SourceCommand Command;
  Command.Directory = absolutePath(Directory);
  Command.File = absolutePath(File, Command.Directory);
  Command.Compiler = Call.front();

  const Dialect Spelling = isNvcc(Call.front()) ? Dialect::Nvcc : Dialect::Gcc;
  HostFlags Host = readHostFlags(
      Expander(Spelling, Command.Directory, Problems).run(Call.drop_front()),
      Command.Directory, Command.File, UnknownFlags::Drop);
  const std::optional<Language> Lang =
      Host.LanguageName.empty() ? impliedLanguage(Command.Compiler, File)
                                : languageNamed(Host.LanguageName);
  if (!Lang || Host.OnlyPreprocesses)
    return std::nullopt;
  Command.Lang = *Lang;
  Command.Flags = std::move(Host.Flags);
  fitStandard(Command.Flags, Command.Lang);
  return Command;
}

std::vector<std::string> translateFlags(ArrayRef<std::string> Flags,
                                        StringRef Directory,
                                        std::optional<Language> &Lang,
                                        std::vector<std::string> &Problems) {
  HostFlags Host =
      readHostFlags(Expander(Dialect::Mixed, Directory, Problems).run(Flags),
                    Directory, "", UnknownFlags::Keep);
  if (std::optional<Language> Named = languageNamed(Host.LanguageName))
    Lang = Named;
  else if (!Host.LanguageName.empty())
    Problems.push_back("-x " + Host.LanguageName +
                       ": the language must be c, c++, cuda or hip");
  return std::move(Host.Flags);
}

} // namespace alloclint
