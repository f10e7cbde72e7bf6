#include "driver/sources/GivenFlags.h"
#include "driver/sources/Condition.h"
#include "support/Console.h"
#include "support/Paths.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace alloclint {

const TranslatedFlags *GivenFlags::flagsFileFor(const std::string &Directory) {
  auto [Nearest, IsNewDirectory] = NearestFlagsFile.try_emplace(Directory);
  std::optional<std::string> &Path = Nearest->second;
  if (IsNewDirectory)
    Path = FlagsFile.empty() ? findFlagsFile(Directory) : FlagsFile;
  if (!Path)
    return nullptr;
  auto [Entry, IsNewFile] = FlagsFiles.try_emplace(*Path);
  if (IsNewFile) {
    Entry->second = loadFlagsFile(*Path);
    for (const std::string &Problem : Entry->second.Problems)
      warn(Problem);
  }
  return &Entry->second;
}

/// A file that the database leaves out most likely needs what its nearest
/// neighbour does.
std::vector<std::string>
GivenFlags::flagsOfNeighbour(const std::string &Path) const {
  const std::vector<SourceCommand> &Sorted = Listed.Commands;
  auto Nearest =
      partition_point(Sorted, [&](auto &C) { return C.File < Path; });
  auto Shared = [&](auto I) { return commonAncestor(Path, I->File).size(); };
  if (Nearest != Sorted.begin() &&
      (Nearest == Sorted.end() || Shared(Nearest - 1) >= Shared(Nearest)))
    --Nearest;
  std::vector<std::string> Flags;
  if (Nearest != Sorted.end())
    copy_if(Nearest->Flags, std::back_inserter(Flags), [](StringRef Flag) {
      return Flag.starts_with("-I") || Flag.starts_with("-isystem") ||
             Flag.starts_with("-iquote") || !macroOf(Flag).empty() ||
             Flag == WindowsTargetFlag;
    });
  return Flags;
}

static std::vector<std::string> without(ArrayRef<std::string> Flags,
                                        ArrayRef<std::string> Removed) {
  std::vector<ArrayRef<std::string>> Unwanted;
  while (!Removed.empty())
    Unwanted.push_back(takeFlag(Removed));
  std::vector<std::string> Kept;
  while (!Flags.empty())
    if (ArrayRef<std::string> Flag = takeFlag(Flags);
        !is_contained(Unwanted, Flag))
      append_range(Kept, Flag);
  return Kept;
}

GivenFlags::ForFile GivenFlags::forFile(const std::string &Path,
                                        const TidyConfig::Settings &Tidy) {
  const Language ByName = languageOf(Path).value_or(Language::Cuda);
  ForFile Result{{Path, parentPath(Path), ByName}};
  SourceCommand &Command = Result.Command;
  std::optional<Language> Named;
  if (const SourceCommand *Own = Listed.find(Path)) {
    Command = *Own;
    Named = Own->Lang;
    Result.FromDatabase = Own->Problems.empty();
  } else if (const TranslatedFlags *Fixed = flagsFileFor(Command.Directory)) {
    Command.Flags = Fixed->Flags;
    Command.OptionsFiles = Fixed->OptionsFiles;
    Command.Problems = Fixed->Problems;
    // People write -xc++ there for the sake of their headers.
    if (Fixed->Lang && (isForGpu(*Fixed->Lang) || !isForGpu(ByName)))
      Named = Fixed->Lang;
  } else {
    Command.Flags = flagsOfNeighbour(Path);
  }
  append_range(Command.Flags, FromCommandLine.Flags);
  if (FromCommandLine.Lang)
    Named = FromCommandLine.Lang;

  auto Translated = [&](ArrayRef<std::string> Flags) {
    TranslatedFlags T = Flags.empty()
                            ? TranslatedFlags()
                            : translateFlags(Flags, Command.Directory);
    append_range(Command.OptionsFiles, T.OptionsFiles);
    return T;
  };
  const TranslatedFlags Removed = Translated(Tidy.RemovedArgs),
                        After = Translated(Tidy.ExtraArgs);
  TranslatedFlags All = Translated(Tidy.ExtraArgsBefore);
  append_range(All.Flags, without(Command.Flags, Removed.Flags));
  append_range(All.Flags, After.Flags);
  Command.Flags = std::move(All.Flags);
  if (Named == Removed.Lang)
    Named.reset();
  if (!FromCommandLine.Lang && (After.Lang || All.Lang))
    Named = After.Lang ? After.Lang : All.Lang;
  Command.Lang = Named.value_or(ByName);
  Result.NamesLanguage = Named.has_value();
  FilesRead.insert(Command.OptionsFiles.begin(), Command.OptionsFiles.end());
  return Result;
}

} // namespace alloclint
