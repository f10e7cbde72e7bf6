#include "clangd/EditorCommands.h"
#include "clangd/ForeignFlags.h"
#include "clangd/InferredCommand.h"
#include "driver/commands/ClangArguments.h"
#include "driver/commands/SystemHeaders.h"
#include "driver/commands/Translate.h"
#include "driver/sources/Outline.h"
#include "support/Files.h"
#include "clang/Tooling/CompilationDatabase.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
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

void setEditorResources(Resources Res) { resources() = std::move(Res); }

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
  if (!needsTranslation(Command.CommandLine, Command.Filename))
    return;
  const std::optional<SourceCommand> Source = translateCommand(
      Command.CommandLine, BuildDirectory(Command.Directory), Command.Filename);
  if (!Source)
    return;
  for (const std::string &Problem : Source->Problems)
    logProblem(Problem);
  Arguments &Line = Command.CommandLine;
  Line = {Source->Lang == Language::C ? "clang" : "clang++", "-x",
          clangName(Source->Lang)};
  append_range(Line, Source->Flags);
  if (std::optional<Toolkit> Cuda = toolkitFor("", Source->Compiler))
    Line.push_back((CudaPathFlag + Cuda->IncludeDir).str());
  Line.push_back(Source->File);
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
      return needsTranslation(Command.CommandLine, Command.Filename);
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

static bool mayHaveKernels(StringRef File) {
  auto Buffer = readRegularFile(File);
  return Buffer && outline((*Buffer)->getBuffer()).HasKernelSyntax;
}

/// The GPU language that the value of "-x", or else the file's name, stands
/// for.
static std::optional<Language> gpuLanguage(StringRef Named, StringRef File) {
  if (Named == "cuda" || Named == "cu")
    return Language::Cuda;
  if (Named == "hip")
    return Language::Hip;
  // "-xc++" on a .cu file with kernels was written to please stock clangd.
  std::optional<Language> ByName = languageOf(File);
  return ByName && isForGpu(*ByName) && (Named.empty() || mayHaveKernels(File))
             ? ByName
             : std::nullopt;
}

void addGpuFlags(CompileCommand &Command, bool IsListed) {
  Arguments &Line = Command.CommandLine;
  if (Line.size() < 3 || Line[Line.size() - 2] != "--")
    return;
  SourceCommand Source{Line.back(), Command.Directory};
  Source.Flags.assign(Line.begin() + 1, Line.end() - 2);
  dropForeignFlags(Source.Flags);
  auto Finish = [&](const Arguments &Flags) {
    Line.resize(1);
    append_range(Line, Flags);
    append_range(Line, Arguments{"--", Source.File});
  };
  // Whoever wrote these has arranged the headers already.
  if (is_contained(Source.Flags, "-nogpuinc") ||
      is_contained(Source.Flags, "-nocudainc"))
    return Finish(Source.Flags);

  const std::optional<Toolkit> Cuda =
      toolkitFor(takeValue(Source.Flags, CudaPathFlag), "");
  const std::string Named = takeValue(Source.Flags, "-x");
  // clangd adds the resource directory itself.
  const Resources Res{"", resources().DataDir};
  const bool IsInferred = !IsListed && inferCommand(Source, resources());
  // clangd's own guess, such as "objective-c++-header", says nothing.
  const bool IsGuess =
      !Command.Heuristic.empty() && Named != "cuda" && Named != "hip";
  const std::optional<Language> Lang =
      gpuLanguage(IsGuess ? "" : Named, Source.File);
  if (Lang &&
      (!IsInferred || !isForGpu(Source.Lang) || !(Named.empty() || IsGuess)))
    Source.Lang = *Lang;
  if (Lang || IsInferred)
    return Finish(clangFlags(Source, Res, Cuda));
  if (!Named.empty())
    append_range(Source.Flags, Arguments{"-x", Named});
  Source.Lang = languageOf(Source.File).value_or(Language::Cxx);
  append_range(Source.Flags, systemHeaderFlags(Source, Res));
  append_range(Source.Flags, lastResortIncludeFlags(Res, Cuda));
  Finish(Source.Flags);
}

} // namespace alloclint
