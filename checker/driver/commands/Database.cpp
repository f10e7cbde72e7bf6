#include "driver/commands/Database.h"
#include "driver/commands/ClangArguments.h"
#include "driver/commands/CompilerCall.h"
#include "driver/commands/Resources.h"
#include "support/AtomicFile.h"
#include "support/Files.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"
#include <map>

using namespace llvm;

namespace alloclint {

static constexpr StringLiteral FileName = "/compile_commands.json";

const SourceCommand *Database::find(StringRef File) const {
  auto It = partition_point(
      Commands, [&](const SourceCommand &C) { return C.File < File; });
  if (It != Commands.end() && It->File == File)
    return &*It;
  const StringRef Name = sys::path::filename(File);
  for (const SourceCommand &C : Commands)
    if (StringRef(C.File).ends_with(Name) && sys::fs::equivalent(C.File, File))
      return &C;
  return nullptr;
}

static bool isBuildDirectoryName(StringRef Name) {
  return Name.ltrim("._").starts_with_insensitive("build") ||
         Name.starts_with("cmake-build") || Name.ends_with("-build") ||
         Name == "out" || Name.equals_insensitive("debug") ||
         Name.equals_insensitive("release");
}

static std::vector<std::string> subdirectories(const std::string &Dir) {
  std::vector<std::string> Found;
  std::error_code Failure;
  for (sys::fs::directory_iterator It(Dir, Failure), End; !Failure && It != End;
       It.increment(Failure))
    if (It->type() != sys::fs::file_type::regular_file)
      Found.push_back(It->path());
  sort(Found);
  return Found;
}

/// Presets build in build/NAME or out/build/NAME, hence the depth.
static std::optional<std::string> databaseBelow(const std::string &Dir,
                                                unsigned Depth) {
  if (std::string Path = (Dir + FileName).str(); sys::fs::exists(Path))
    return Path;
  if (Depth == 3)
    return std::nullopt;
  for (const std::string &Child : subdirectories(Dir))
    if (Depth > 0 || isBuildDirectoryName(sys::path::filename(Child)))
      if (auto Found = databaseBelow(Child, Depth + 1))
        return Found;
  return std::nullopt;
}

std::optional<std::string> findDatabase(StringRef Path) {
  std::string Dir = absolutePath(Path);
  if (!sys::fs::is_directory(Dir))
    Dir = parentPath(Dir);
  for (; Dir.size() > 1; Dir = parentPath(Dir)) {
    if (auto Found = databaseBelow(Dir, 0))
      return Found;
    if (sys::fs::exists(Dir + "/.git"))
      break;
  }
  return std::nullopt;
}

/// LLVM's parser recurses without a limit. A database has three levels.
static bool isNestedTooDeeply(StringRef Json) {
  int Depth = 0;
  bool InString = false;
  for (size_t I = 0; I < Json.size() && Depth <= 100; ++I) {
    const char C = Json[I];
    if (C == '\\')
      ++I;
    else if (C == '"')
      InString = !InString;
    else if (!InString)
      Depth += (C == '[' || C == '{') - (C == ']' || C == '}');
  }
  return Depth > 100;
}

static Expected<json::Value> readJson(const std::string &Path) {
  ErrorOr<std::string> Contents = readTextFile(Path);
  if (!Contents)
    return errorCodeToError(Contents.getError());
  const StringRef Text = *Contents;
  if (Text.trim().empty())
    return createStringError("the file is empty");
  if (isNestedTooDeeply(Text))
    return createStringError("it is nested too deeply");
  Expected<json::Value> Parsed = json::parse(Text);
  if (!Parsed)
    return createStringError("invalid JSON " + toString(Parsed.takeError()));
  return Parsed;
}

namespace {
struct Entry {
  std::string Directory;
  std::string File;
  std::vector<std::string> Arguments;
};
} // namespace

static bool fromJSON(const json::Value &Value, Entry &E, json::Path Where) {
  json::ObjectMapper Fields(Value, Where);
  if (!Fields || !Fields.map("directory", E.Directory) ||
      !Fields.map("file", E.File))
    return false;
  if (Value.getAsObject()->get("arguments"))
    return Fields.map("arguments", E.Arguments);
  std::string Command;
  if (!Fields.map("command", Command))
    return false;
  E.Arguments = splitWords(
      Command, isWindowsPath(E.Directory) ? Quoting::Windows : Quoting::Posix);
  return true;
}

static Expected<std::vector<Entry>> readEntries(const std::string &Path) {
  Expected<json::Value> Json = readJson(Path);
  if (!Json)
    return Json.takeError();
  const json::Array *Values = Json->getAsArray();
  if (!Values)
    return createStringError("it must hold an array of commands");
  std::vector<Entry> Entries(Values->size());
  json::Path::Root Root("entries");
  for (unsigned I = 0; I < Entries.size(); ++I)
    if (!fromJSON((*Values)[I], Entries[I], json::Path(Root).index(I)))
      return Root.getError();
  return Entries;
}

Expected<Database> loadDatabase(StringRef Path) {
  const std::string File =
      sys::fs::is_directory(Path) ? (Path + FileName).str() : Path.str();
  Expected<std::vector<Entry>> Entries = readEntries(File);
  if (!Entries)
    return createStringError("cannot read compilation database '" + File +
                             "': " + toString(Entries.takeError()));

  std::map<std::string, SourceCommand> ByFile;
  std::vector<std::string> Problems;
  const std::string Base = parentPath(absolutePath(File));
  std::vector<std::string> WindowsFiles;
  for (const Entry &E : *Entries)
    if (isWindowsPath(E.Directory))
      WindowsFiles.push_back(joinWindowsPath(E.Directory, E.File));
  const std::optional<WindowsAnchor> Anchor =
      findWindowsAnchor(WindowsFiles, Base);
  if (!Anchor && !WindowsFiles.empty())
    Problems.push_back("'" + shown(File) +
                       "' was written on Windows, and its " +
                       "files, such as '" + WindowsFiles.front() +
                       "', are not in its directory or above it");
  for (const Entry &E : *Entries) {
    const bool OnWindows = isWindowsPath(E.Directory);
    // bear also records the commands that nvcc runs on its temporary files.
    if (sys::path::filename(E.File).starts_with("tmpxft_") ||
        (OnWindows && !Anchor))
      continue;
    const std::optional<SourceCommand> Command = translateCommand(
        E.Arguments,
        OnWindows && Anchor ? BuildDirectory(E.Directory, *Anchor)
                            : BuildDirectory(absolutePath(E.Directory, Base)),
        E.File);
    if (!Command)
      continue;
    SourceCommand &Kept =
        ByFile.try_emplace(Command->File, *Command).first->second;
    if (isForGpu(Command->Lang) && !isForGpu(Kept.Lang))
      Kept = *Command;
  }

  Database Result;
  Result.Path = File;
  for (SourceCommand &Command : make_second_range(ByFile)) {
    append_range(Problems, Command.Problems);
    Result.Commands.push_back(std::move(Command));
  }
  sort(Problems);
  Result.Problems.assign(Problems.begin(), unique(Problems));
  return Result;
}

/// Every command that we write names our headers.
static bool isReplaceable(const std::string &Path) {
  if (!sys::fs::exists(Path))
    return true;
  auto Buffer = MemoryBuffer::getFile(Path);
  return Buffer && ((*Buffer)->getBuffer().trim() == "[]" ||
                    mentionsBundledHeaders((*Buffer)->getBuffer()));
}

static Expected<json::Value> exportedEntry(const SourceCommand &Command,
                                           const Resources &Res,
                                           const std::optional<Toolkit> &Cuda) {
  // clang-tidy has its own resource directory, and aborts in a directory that
  // does not exist.
  std::vector<std::string> Arguments =
      clangArguments(Command, Resources{"", Res.DataDir}, Cuda);
  Arguments.insert(Arguments.end() - 1, "-w");
  const std::string Directory = sys::fs::is_directory(Command.Directory)
                                    ? Command.Directory
                                    : parentPath(Command.File);
  if (!json::isUTF8(Directory) ||
      !all_of(Arguments, [](StringRef Word) { return json::isUTF8(Word); }))
    return createStringError("the command for '" + Command.File +
                             "' is not UTF-8, which JSON requires");
  return json::Object{{"directory", Directory},
                      {"file", Command.File},
                      {"arguments", Arguments}};
}

Error exportDatabase(ArrayRef<SourceCommand> Commands, const Resources &Res,
                     const std::optional<Toolkit> &Cuda, StringRef Dir) {
  const std::string Path = (Dir + FileName).str();
  if (!isReplaceable(Path))
    return createStringError("'" + Path +
                             "' was not written by alloclint and is left as "
                             "it is; export to another directory");
  json::Array Entries;
  for (const SourceCommand &Command : Commands) {
    if (!sys::fs::exists(Command.File))
      continue;
    Expected<json::Value> Exported = exportedEntry(Command, Res, Cuda);
    if (!Exported)
      return Exported.takeError();
    Entries.push_back(std::move(*Exported));
  }
  if (std::error_code Failure = sys::fs::create_directories(Dir))
    return createFileError(Dir, Failure);
  std::string Text;
  raw_string_ostream Out(Text);
  json::OStream(Out, /*IndentSize=*/2).value(std::move(Entries));
  return writeAtomically(Path, Text + "\n");
}

std::optional<std::string> findFlagsFile(StringRef Directory) {
  for (; Directory.size() > 1; Directory = sys::path::parent_path(Directory)) {
    if (std::string Path = (Directory + "/" + FlagsFileName).str();
        sys::fs::exists(Path))
      return Path;
    if (sys::fs::exists(Directory + "/.git"))
      break;
  }
  return std::nullopt;
}

TranslatedFlags loadFlagsFile(const std::string &Path) {
  ErrorOr<std::string> Text = readTextFile(Path);
  if (!Text)
    return {
        {},
        {},
        {},
        {"cannot read '" + shown(Path) + "': " + Text.getError().message()}};
  std::vector<std::string> Flags;
  for (StringRef Line : split(*Text, '\n'))
    if (!Line.trim().empty())
      Flags.push_back(Line.trim().str());
  TranslatedFlags Result =
      translateFlags(Flags, parentPath(absolutePath(Path)), UnknownFlags::Drop);
  Result.OptionsFiles.push_back(Path);
  return Result;
}

} // namespace alloclint
