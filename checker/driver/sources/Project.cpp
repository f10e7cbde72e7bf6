#include "driver/sources/Project.h"
#include "driver/commands/SourceCommand.h"
#include "driver/sources/Condition.h"
#include "driver/sources/Environment.h"
#include "driver/sources/LibraryNames.h"
#include "driver/sources/Selection.h"
#include "ir/Survey.h"
#include "support/Paths.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace path = llvm::sys::path;

namespace alloclint {

Project::Project(Tree &Layout, SourceFiles &Sources, TidyConfig &Config,
                 const Toolchain &Tools, GivenFlags &Given)
    : Layout(Layout), Sources(Sources), Config(Config), Tools(Tools),
      Given(Given), Includes(Layout, Sources, Tools),
      Switches(Layout, Sources, Tools) {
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
  wantTemplates();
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

std::vector<unsigned> Project::wideTypes() const {
  std::vector<unsigned> Counts(std::size(fix::Spellings));
  for (const std::string &File : Layout.files())
    if (Layout.vendoredFolderOf(File).empty())
      for (auto [Total, Own] : zip(Counts, Sources.get(File).Text.WideTypes))
        Total += Own;
  return Counts;
}

void Project::shareHeaders() {
  std::map<Digest, DenseSet<const SourceFile *>> Taken;
  for (Unit &U : Selected) {
    if (!U.main().Refusal.empty())
      continue;
    Encoder Configuration;
    Configuration(U.Command.Lang, U.LacksHeader, U.Settings.key());
    for (const std::string &Flag : U.Command.Flags)
      if (!startsWithAny(Flag, {"-I", "-iquote"}))
        Configuration(Flag);
    U.HeaderGroup = digest(Configuration.Bytes);
    DenseSet<const SourceFile *> &Headers = Taken[U.HeaderGroup];
    copy_if(drop_begin(U.Files), std::back_inserter(U.AnalysedElsewhere),
            [&](const SourceFile *File) { return Headers.contains(File); });
    for (const SourceFile *File : drop_begin(U.RequiredFiles))
      if (isHeader(File->Path))
        Headers.insert(File);
  }
}

/// A template cannot be parsed. It gets a line in the report if that loses
/// something: a size call, a kernel, or a call of one of the project's
/// wrappers.
void Project::wantTemplates() {
  if (Layout.templates().empty())
    return;
  DenseSet<NameId> Wrappers;
  for (const std::string &Path :
       concat<const std::string>(Layout.files(), Layout.templates()))
    for (const Outline::Definition &D : Sources.get(Path).Text.Definitions)
      if (D.IsWrapper)
        Wrappers.insert(D.Name);
  for (const std::string &Path : Layout.templates()) {
    const SourceFile &File = Sources.get(Path);
    if (!File.Text.SizeCalls.empty() || File.Text.HasKernelSyntax ||
        is_contained(Layout.paths(), Path) ||
        any_of(File.Text.Names, [&](NameId N) { return Wrappers.contains(N); }))
      Wanted.push_back(&File);
  }
}

/// Whether the unit's kernels could only be errors in C or C++. A command says
/// -xc++ for such a file when it was written to please an editor.
static bool needsGpuLanguage(const Unit &U) {
  const Outline &Text = U.main().Text;
  const bool EmulatesKernels = definesInSource(U, "__global__") ||
                               any_of(U.Command.Flags, [](StringRef Flag) {
                                 return macroOf(Flag) == "__global__";
                               });
  return !EmulatesKernels &&
         (Text.AlwaysHasKernelSyntax ||
          (Text.HasKernelSyntax &&
           isForGpu(languageOf(U.main().Path).value_or(Language::Cxx))));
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

bool Project::onlyEnvironmentHas(StringRef Header) {
  auto [Entry, IsNew] = OnlyInEnvironment.try_emplace(Header);
  if (IsNew)
    Entry->second = Tools.onlyEnvironmentHas(Header);
  return Entry->second;
}

bool Project::lacksHeader(const Unit &U) {
  return any_of(U.Files, [&](const SourceFile *File) {
    return any_of(File->Text.Includes, [&](const Outline::Include &Line) {
      if (!U.LibraryHeaders.count(Line.Name) ||
          (!U.EnvironmentFlags.empty() && onlyEnvironmentHas(Line.Name)))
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

void Project::allowForMissingHeaders(Unit &U) {
  if (U.LacksHeader || !lacksHeader(U))
    return;
  U.LacksHeader = true;
  Macros::defineDecorations(U);
  // Nearly any library's header brings these with it.
  if (U.Command.Lang == Language::Cxx)
    for (const char *Header : {"cstdint", "cstdio", "cstdlib", "cstring"})
      append_range(U.Command.Flags, ArrayRef<std::string>{"-include", Header});
}

Unit Project::withoutEnvironment(Unit U) {
  for (const std::string &Flag : std::exchange(U.EnvironmentFlags, {}))
    erase(U.Command.Flags, Flag);
  allowForMissingHeaders(U);
  return U;
}

Unit Project::unitFor(const SourceFile &File) {
  Unit U;
  const TidyConfig::Settings &Tidy = Config.forFile(File.Path);
  GivenFlags::ForFile Start = Given.forFile(File.Path, Tidy);
  U.Settings = Tidy.Checks;
  U.Command = std::move(Start.Command);
  U.FromDatabase = Start.FromDatabase;

  Includes.follow(U);
  if (!Start.NamesLanguage ||
      (!isForGpu(U.Command.Lang) && needsGpuLanguage(U)))
    U.Command.Lang = inferLanguage(U);
  if (!U.FromDatabase) {
    Switches.defineGpuSwitches(U);
    if (targetOf(U.Command.Flags).empty() &&
        any_of(U.RequiredHeaders, isWindowsHeader))
      U.Command.Flags.push_back(WindowsTargetFlag.str());
  }
  if (any_of(U.LibraryHeaders,
             [&](StringRef Name) { return onlyEnvironmentHas(Name); })) {
    U.EnvironmentFlags = environmentFlags(U, Tools);
    append_range(U.Command.Flags, U.EnvironmentFlags);
  }
  allowForMissingHeaders(U);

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
