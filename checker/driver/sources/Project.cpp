#include "driver/sources/Project.h"
#include "driver/commands/SourceCommand.h"
#include "driver/commands/Translate.h"
#include "driver/sources/Condition.h"
#include "driver/sources/LibraryNames.h"
#include "driver/sources/Selection.h"
#include "support/Paths.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace path = llvm::sys::path;

namespace alloclint {

Project::Project(Tree &Layout, SourceFiles &Sources, TidyConfig &Config,
                 const Toolchain &Tools, const GivenFlags &Given)
    : Layout(Layout), Sources(Sources), Config(Config), Tools(Tools),
      Given(Given), Includes(Layout, Sources, Tools),
      Switches(Layout, Sources) {
  const std::set<StringRef> Named(Layout.paths().begin(), Layout.paths().end());
  std::vector<Unit> Candidates;
  DenseSet<const SourceFile *> Included;
  for (const std::string &Path : Layout.files()) {
    const SourceFile &File = Sources.get(Path);
    // What cannot be read at all might be a GPU file.
    if (isGpuFile(File) || !File.HasOutline || Named.count(Path))
      Wanted.push_back(&File);
    if (isHeader(Path) || !File.HasOutline)
      continue;
    Candidates.push_back(unitFor(File));
    for (const SourceFile *Other : drop_begin(Candidates.back().Files))
      Included.insert(Other);
  }
  // A program that its tests include is still compiled by itself.
  erase_if(Candidates, [&](const Unit &U) {
    const SourceFile &File = U.main();
    return !U.FromDatabase && !File.Text.hasMain() &&
           (Included.contains(&File) || (File.Text.Includes.empty() &&
                                         isGpuFile(File) && includerOf(File)));
  });
  BitVector Matters = selectUnits(Candidates);
  for (auto [I, U] : enumerate(Candidates))
    (Matters[I] || Named.count(U.main().Path) ? Selected : PassedOver)
        .push_back(std::move(U));
}

/// A file that the database leaves out most likely needs what its nearest
/// neighbour does.
SourceCommand Project::borrowedCommand(const SourceFile &File) const {
  SourceCommand Command{File.Path, path::parent_path(File.Path).str(),
                        languageOf(File.Path).value_or(Language::Cuda)};
  const std::vector<SourceCommand> &Sorted = Given.Listed.Commands;
  auto Nearest =
      partition_point(Sorted, [&](auto &C) { return C.File < File.Path; });
  auto Shared = [&](auto I) {
    return commonAncestor(File.Path, I->File).size();
  };
  if (Nearest != Sorted.begin() &&
      (Nearest == Sorted.end() || Shared(Nearest - 1) >= Shared(Nearest)))
    --Nearest;
  if (Nearest != Sorted.end())
    copy_if(Nearest->Flags, std::back_inserter(Command.Flags),
            [](StringRef Flag) {
              return Flag.starts_with("-I") || Flag.starts_with("-isystem") ||
                     Flag.starts_with("-iquote") || !macroOf(Flag).empty();
            });
  return Command;
}

/// Builds pass "-x cu" or run hipcc for files of any extension.
static Language inferLanguage(const Unit &U) {
  auto Files = make_pointee_range(U.Files);
  bool HasKernels =
      U.Command.Lang == Language::C
          ? U.main().Text.HasKernelSyntax
          : any_of(Files, [](auto &F) { return F.Text.HasKernelSyntax; });
  if (U.Command.Lang == Language::Hip ||
      (U.Command.Lang != Language::Cuda && !HasKernels))
    return U.Command.Lang;
  // A file that serves both vendors includes HIP under some condition.
  bool AlwaysHip = any_of(Files, [](const SourceFile &F) {
    return any_of(F.Text.Includes, [&](const Outline::Include &Line) {
      return vendorOfHeader(Line.Name) == GpuVendor::Hip &&
             all_of(F.Text.flagsFor(Line.In), turnsOff);
    });
  });
  bool NamesCuda = any_of(U.LibraryHeaders, [](StringRef Name) {
    return vendorOfHeader(Name) == GpuVendor::Cuda && Name.starts_with("cu");
  });
  return (AlwaysHip || U.main().Text.UsesHip) && !NamesCuda &&
                 (AlwaysHip || U.main().Text.Branches.empty())
             ? Language::Hip
             : Language::Cuda;
}

bool Project::lacksHeader(const Unit &U) {
  return any_of(U.Files, [&](const SourceFile *File) {
    return any_of(File->Text.Includes, [&](const Outline::Include &Line) {
      if (!U.LibraryHeaders.count(Line.Name))
        return false;
      auto [Entry, IsNew] = Installed.try_emplace(Line.Name);
      if (IsNew)
        Entry->second = Tools.finds(Line.Name);
      return !Entry->second &&
             all_of(File->Text.flagsFor(Line.In), [&](const std::string &Flag) {
               return turnsOff(Flag) || is_contained(U.Command.Flags, Flag);
             });
    });
  });
}

Unit Project::unitFor(const SourceFile &File) {
  Unit U;
  const SourceCommand *Listed = Given.Listed.find(File.Path);
  U.FromDatabase = Listed;
  U.Command = Listed ? *Listed : borrowedCommand(File);

  const TidyConfig::Settings &Tidy = Config.forFile(File.Path);
  U.Settings = Tidy.Checks;
  std::optional<Language> Lang;
  auto Translated = [&](ArrayRef<std::string> Flags) {
    std::vector<std::string> Ignored;
    return Flags.empty()
               ? Ignored
               : translateFlags(Flags, U.Command.Directory, Lang, Ignored);
  };
  std::vector<std::string> Flags = Translated(Tidy.ExtraArgsBefore);
  append_range(Flags, U.Command.Flags);
  append_range(Flags, Given.Flags);
  append_range(Flags, Translated(Tidy.ExtraArgs));
  U.Command.Flags = std::move(Flags);

  Includes.follow(U);
  if (Given.Lang || Lang)
    U.Command.Lang = Given.Lang ? *Given.Lang : *Lang;
  else if (!Listed)
    U.Command.Lang = inferLanguage(U);
  if (!Listed)
    Switches.defineGpuSwitches(U);
  if (lacksHeader(U)) {
    Macros::defineDecorations(U);
    // Nearly any library's header brings these with it.
    if (U.Command.Lang == Language::Cxx)
      for (const char *Header : {"cstdint", "cstdio", "cstdlib", "cstring"})
        append_range(U.Command.Flags,
                     ArrayRef<std::string>{"-include", Header});
  }

  U.UseToolkit =
      Tools.Cuda && U.Command.Lang != Language::Hip &&
      (Tools.AlwaysToolkit || any_of(U.LibraryHeaders, [&](StringRef Name) {
         auto [Entry, IsNew] = OnlyInToolkit.try_emplace(Name);
         if (IsNew)
           Entry->second = Tools.Cuda->IncludeDir != "/usr/include" &&
                           Tools.toolkitHas(Name) && !Tools.bundles(Name);
         return Entry->second;
       }));
  return U;
}

const std::vector<Unit> &Project::neighboursIn(const std::string &Directory) {
  auto [Entry, IsNew] = Neighbours.try_emplace(Directory);
  if (!IsNew || !isWithin(Directory, Layout.root()) ||
      Layout.isUnderPaths(Directory))
    return Entry->second;
  std::set<std::string> Paths;
  std::error_code Error;
  for (sys::fs::directory_iterator I(Directory, Error), End; I != End && !Error;
       I.increment(Error))
    if (languageOf(I->path()) && !isHeader(I->path()) &&
        !Layout.isUnderPaths(I->path()))
      Paths.insert(realPath(I->path()));
  for (const std::string &Path : Paths)
    if (const SourceFile &Source = Sources.get(Path); Source.Refusal.empty())
      Entry->second.push_back(unitFor(Source));
  return Entry->second;
}

const Unit *Project::includerOf(const SourceFile &File) {
  StringRef Own = path::parent_path(File.Path), Above = path::parent_path(Own);
  for (const std::string &Directory :
       {Own.str(), Above.str(), Above.str() + "/src"})
    for (const Unit &U : neighboursIn(Directory))
      if (is_contained(drop_begin(U.Files), &File))
        return &U;
  return nullptr;
}

} // namespace alloclint
