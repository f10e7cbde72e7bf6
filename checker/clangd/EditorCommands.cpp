#include "clangd/EditorCommands.h"
#include "driver/commands/ClangArguments.h"
#include "driver/commands/SystemHeaders.h"
#include "driver/commands/Translate.h"
#include "support/Paths.h"
#include "clang/Tooling/CompilationDatabase.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"
#include <map>
#include <mutex>

using namespace llvm;
using clang::tooling::CompilationDatabase;
using clang::tooling::CompileCommand;

namespace alloclint {

using Arguments = std::vector<std::string>;

static constexpr StringLiteral CudaPathFlag = "--cuda-path=";

static Resources &resources() {
  static Resources Res;
  return Res;
}

void setEditorResources(Resources Res) {
  // clangd adds the resource directory itself.
  resources().DataDir = std::move(Res.DataDir);
}

/// Editors show standard error as the server's log.
static void logProblem(const Twine &Message) {
  errs() << ("alloclint: " + Message + "\n").str();
}

/// Remembered, because clangd asks for a command on every keystroke.
static std::optional<Toolkit> toolkitFor(const std::string &Requested,
                                         const std::string &Compiler) {
  static std::mutex Lock;
  static std::map<std::pair<std::string, std::string>, std::optional<Toolkit>>
      Known;
  const std::lock_guard<std::mutex> Guard(Lock);
  auto [Entry, IsNew] = Known.try_emplace({Requested, Compiler});
  if (IsNew)
    if (Error Failure =
            findToolkit(Requested, Compiler).moveInto(Entry->second))
      logProblem(toString(std::move(Failure)));
  return Entry->second;
}

void respellForClang(CompileCommand &Command) {
  if (!runsGpuCompiler(Command.CommandLine))
    return;
  std::vector<std::string> Problems;
  const std::optional<SourceCommand> Source = translateCommand(
      Command.CommandLine, Command.Directory, Command.Filename, Problems);
  for (const std::string &Problem : Problems)
    logProblem(Problem);
  if (!Source)
    return;
  Arguments &Line = Command.CommandLine;
  Line = {Source->Lang == Language::C ? "clang" : "clang++", "-x",
          clangName(Source->Lang)};
  append_range(Line, Source->Flags);
  if (std::optional<Toolkit> Cuda = toolkitFor("", Source->Compiler))
    Line.push_back((CudaPathFlag + Cuda->IncludeDir).str());
  Line.push_back(Command.Filename);
}

namespace {
class RespelledDatabase : public CompilationDatabase {
public:
  explicit RespelledDatabase(std::unique_ptr<CompilationDatabase> Base)
      : Base(std::move(Base)) {}

  std::vector<CompileCommand>
  getCompileCommands(StringRef File) const override {
    std::vector<CompileCommand> Commands = Base->getCompileCommands(File);
    // clangd takes the first, and bear may list nvcc's own steps before nvcc.
    auto ForGpu = find_if(Commands, [](const CompileCommand &Command) {
      return runsGpuCompiler(Command.CommandLine);
    });
    if (ForGpu != Commands.end()) {
      std::iter_swap(Commands.begin(), ForGpu);
      respellForClang(Commands.front());
    }
    return Commands;
  }

  std::vector<std::string> getAllFiles() const override {
    return Base->getAllFiles();
  }

private:
  std::unique_ptr<CompilationDatabase> Base;
};
} // namespace

std::unique_ptr<CompilationDatabase>
respellForClang(std::unique_ptr<CompilationDatabase> Base) {
  return std::make_unique<RespelledDatabase>(std::move(Base));
}

/// Removes the flags that start with Name, and gives the last one's value,
/// which may be the next word.
static std::string takeValue(Arguments &Flags, StringRef Name) {
  std::string Value;
  for (auto It = Flags.begin(); It != Flags.end();) {
    StringRef Word = *It;
    if (!Word.consume_front(Name)) {
      ++It;
      continue;
    }
    const bool Separate = Word.empty() && It + 1 != Flags.end();
    Value = Separate ? It[1] : Word.str();
    It = Flags.erase(It, It + (Separate ? 2 : 1));
  }
  return Value;
}

/// For a .h or .cpp file that has no command of its own.
static std::optional<Language> gpuLanguageInText(StringRef File) {
  auto Buffer = MemoryBuffer::getFile(File, /*IsText=*/false,
                                      /*RequiresNullTerminator=*/false,
                                      /*IsVolatile=*/true);
  if (!Buffer)
    return std::nullopt;
  const StringRef Text = (*Buffer)->getBuffer();
  if (!Text.contains("__global__") && !Text.contains("__device__"))
    return std::nullopt;
  return Text.contains("hip/hip_") ? Language::Hip : Language::Cuda;
}

static std::optional<Language> gpuLanguage(StringRef Named, StringRef File,
                                           bool IsGuessed) {
  if (Named == "cuda" || Named == "cu")
    return Language::Cuda;
  if (Named == "hip")
    return Language::Hip;
  if (!Named.empty() && !IsGuessed)
    return std::nullopt;
  if (std::optional<Language> Lang = languageOf(File); Lang && isForGpu(*Lang))
    return Lang;
  return IsGuessed ? gpuLanguageInText(File) : std::nullopt;
}

/// Where a project without a database most likely keeps its headers.
static Arguments likelyIncludeFlags(StringRef File) {
  constexpr unsigned Levels = 4;
  Arguments Flags;
  std::string Dir = parentPath(File);
  for (unsigned Level = 0; Level < Levels && Dir.size() > 1; ++Level) {
    for (const char *Name : {"", "/include", "/inc", "/common", "/Common"})
      if (sys::fs::is_directory(Dir + Name))
        Flags.push_back("-idirafter" + Dir + Name);
    if (sys::fs::exists(Dir + "/.git"))
      break;
    Dir = parentPath(Dir);
  }
  return Flags;
}

void addGpuFlags(CompileCommand &Command) {
  Arguments &Line = Command.CommandLine;
  if (Line.size() < 3 || Line[Line.size() - 2] != "--")
    return;
  const std::string File = Line.back();
  SourceCommand Source;
  Source.Flags.assign(Line.begin() + 1, Line.end() - 2);
  // Whoever wrote these has arranged the headers already.
  if (is_contained(Source.Flags, "-nogpuinc") ||
      is_contained(Source.Flags, "-nocudainc"))
    return;

  const std::optional<Toolkit> Cuda =
      toolkitFor(takeValue(Source.Flags, CudaPathFlag), "");
  const std::optional<Language> Lang = gpuLanguage(
      takeValue(Source.Flags, "-x"), File, !Command.Heuristic.empty());
  if (!Lang) {
    Source.Lang = languageOf(File).value_or(Language::Cxx);
    Arguments Last = systemHeaderFlags(Source, resources());
    append_range(Last, lastResortIncludeFlags(resources(), Cuda));
    Line.insert(Line.end() - 2, Last.begin(), Last.end());
    return;
  }

  Source.Lang = *Lang;
  if (Command.Heuristic == "clangd fallback")
    append_range(Source.Flags, likelyIncludeFlags(File));
  Line.resize(1);
  append_range(Line, clangFlags(Source, resources(), Cuda));
  append_range(Line, Arguments{"--", File});
}

} // namespace alloclint
