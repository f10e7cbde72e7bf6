#include "driver/sources/Macros.h"
#include "driver/sources/Condition.h"
#include "driver/sources/LibraryNames.h"
#include "support/Files.h"
#include "support/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace path = llvm::sys::path;

namespace alloclint {

static SmallVector<std::string> wordsOf(StringRef Macro) {
  SmallVector<StringRef> Parts;
  Macro.split(Parts, '_', -1, /*KeepEmpty=*/false);
  return to_vector(map_range(Parts, [](StringRef P) { return P.upper(); }));
}

static bool isHipWord(StringRef Word) {
  return Word == "HIP" || Word == "ROCM";
}

/// GPU, USE_GPU, FOO_HIP or CUDA_ENABLED, but not NO_CUDA or TIME_GPU.
static bool isGpuSwitch(StringRef Macro) {
  SmallVector<std::string> Words = wordsOf(Macro);
  auto Drop = [&](std::initializer_list<StringRef> Endings) {
    bool Matches = !Words.empty() && is_contained(Endings, Words.back());
    if (Matches)
      Words.pop_back();
    return Matches;
  };
  bool HasSuffix = Drop({"ENABLED", "ENABLE", "SUPPORT", "FOUND", "AVAILABLE",
                         "ON", "BUILD", "MODE"});
  bool NamesVendor = Drop({"CUDA", "HIP", "ROCM", "USECUDA"});
  if (Macro.starts_with("__") || !(NamesVendor || Drop({"GPU", "USEGPU"})))
    return false;
  if (any_of(Words, [](StringRef Word) {
        return is_contained({"NO", "NOT", "NON", "WITHOUT", "DISABLE", "SKIP",
                             "FAKE", "EMULATE", "MULTI", "DEBUG"},
                            Word);
      }))
    return false;
  return NamesVendor || HasSuffix || Words.empty() ||
         Drop({"USE", "USING", "WITH", "HAVE", "HAS", "ENABLE", "GOOGLE"});
}

static bool isNamedAfterGpu(StringRef Macro) {
  return any_of(wordsOf(Macro), [](StringRef Word) {
    return Word.contains("GPU") || Word.contains("CUDA") || isHipWord(Word) ||
           is_contained({"CUDNN", "CUBLAS", "CUFFT", "CUSPARSE", "CURAND",
                         "CUSOLVER", "NCCL", "THRUST", "NVCC", "NVIDIA"},
                        Word);
  });
}

bool definesInSource(const Unit &U, StringRef Macro) {
  NameId Name = nameId(Macro);
  return any_of(U.Files, [&](const SourceFile *File) {
    return any_of(File->Text.Definitions, [&](const Outline::Definition &D) {
      return D.Name == Name && D.IsMacro && !D.IsDefault;
    });
  });
}

static bool namesMacro(ArrayRef<std::string> Flags, StringRef Macro) {
  return any_of(Flags, [&](StringRef Flag) { return macroOf(Flag) == Macro; });
}

static void define(Unit &U, const std::string &Flag) {
  U.InferredMacros.push_back(Flag);
  U.Command.Flags.push_back(Flag);
}

Macros::Macros(const Tree &Layout, SourceFiles &Sources, const Toolchain &Tools)
    : Tools(Tools), Root(Layout.root()) {
  for (const std::string &Path : Layout.files())
    for (const Outline::Definition &D : Sources.get(Path).Text.Definitions)
      if (D.IsMacro && !D.IsDefault)
        SetBySources.insert(D.Name);
}

/// KOKKOS_ENABLE_CUDA says how the installed Kokkos was built. Its headers
/// break if we claim otherwise, even where the project's own code tests the
/// macro.
bool Macros::belongsToLibrary(const Unit &U, StringRef Macro) const {
  auto Tests = [&](const SourceFile *File) {
    return any_of(File->Text.Branches, [&](const Outline::Branch &B) {
      return namesMacro(B.Flags, Macro);
    });
  };
  // Headers on the system's path have no outline, so their names must tell.
  const StringRef Library = Macro.split('_').first;
  auto IsItsHeader = [&](StringRef Header) {
    return Header.take_while(isAlnum).equals_insensitive(Library) &&
           !isStandardHeader(Header) && Tools.isInstalled(Header);
  };
  return any_of(U.Installed, Tests) ||
         (!isNamedAfterGpu(Library) && any_of(U.LibraryHeaders, IsItsHeader));
}

void Macros::defineGpuSwitches(Unit &U) {
  std::set<StringRef> Cuda, Hip;
  for (const SourceFile *File : U.Files)
    for (const Outline::Branch &B : File->Text.Branches)
      for (StringRef Flag : B.Flags)
        if (StringRef Macro = macroOf(Flag);
            !turnsOff(Flag) && isGpuSwitch(Macro))
          (any_of(wordsOf(Macro), isHipWord) ? Hip : Cuda).insert(Macro);
  // The two vendors exclude each other; a switch that says only GPU suits both.
  auto SaysCuda = [](StringRef Macro) {
    return Macro.contains_insensitive("CUDA");
  };
  bool ForHip = U.Command.Lang == Language::Hip ||
                (U.Command.Lang != Language::Cuda && !Hip.empty() &&
                 none_of(Cuda, SaysCuda));
  for (StringRef Macro : concat<const StringRef>(Cuda, Hip))
    if ((ForHip ? !SaysCuda(Macro) : !Hip.count(Macro)) &&
        !namesMacro(U.Command.Flags, Macro) && !definesInSource(U, Macro) &&
        !belongsToLibrary(U, Macro) &&
        (!SetBySources.contains(nameId(Macro)) ||
         isSetByBuild(Macro, U.main().Path)))
      define(U, "-D" + Macro.str());
}

/// These list definitions in many ways, so any word in them may be a macro.
static bool isProjectDescription(StringRef Path) {
  const std::string Name = path::filename(Path).lower();
  return is_contained(
             {"cmakelists.txt", "meson.build", "setup.py", "configure.ac"},
             Name) ||
         is_contained({".cmake", ".vcxproj", ".vcproj", ".bazel", ".pro"},
                      path::extension(Name)) ||
         StringRef(Name).ends_with(".h.in");
}

bool isBuildFile(StringRef Path) {
  const std::string Lower = path::filename(Path).lower();
  const StringRef Name = Lower;
  return isProjectDescription(Path) || Name.contains("makefile") ||
         Name.starts_with("make.") ||
         is_contained({".mk", ".mak", ".sh"}, path::extension(Name));
}

/// In Makefiles and scripts, only what follows -D counts.
static void readBuildFile(StringRef File, StringSet<> &Macros) {
  if (!isBuildFile(File))
    return;
  const bool AnyWord = isProjectDescription(File);
  ErrorOr<std::unique_ptr<MemoryBuffer>> Buffer = readRegularFile(File);
  auto InWord = [](char C) { return isAlnum(C) || C == '_' || C == '-'; };
  for (StringRef Rest = Buffer ? (*Buffer)->getBuffer() : ""; !Rest.empty();) {
    Rest = Rest.drop_until(InWord);
    StringRef Word = Rest.take_while(InWord);
    Rest = Rest.drop_front(Word.size());
    if (Word.consume_front("-D") || AnyWord)
      Macros.insert(Word);
  }
}

bool Macros::isSetByBuild(StringRef Macro, StringRef File) {
  for (StringRef Dir = path::parent_path(File); isWithin(Dir, Root);
       Dir = path::parent_path(Dir)) {
    auto [Entry, IsNew] = BuildMacros.try_emplace(Dir);
    for (StringRef Below : {"", "/cmake"}) {
      std::error_code Error;
      if (IsNew)
        for (sys::fs::directory_iterator I(Dir + Below, Error), End;
             I != End && !Error; I.increment(Error))
          readBuildFile(I->path(), Entry->second);
    }
    if (Entry->second.contains(Macro))
      return true;
  }
  return false;
}

namespace {
/// What the unit's files say of a macro.
struct InSource {
  unsigned Definitions = 0, Switches = 0, CommentedOut = 0;

  InSource(const Unit &U, StringRef Macro) {
    NameId Name = nameId(Macro);
    for (const SourceFile *File : U.Files) {
      for (const Outline::Definition &D : File->Text.Definitions)
        Definitions += D.Name == Name && D.IsMacro;
      for (const Outline::Switch &S : File->Text.Switches)
        (S.Offset ? Switches : CommentedOut) += S.Name == Name;
    }
  }
};
} // namespace

void Macros::defineDecorations(Unit &U) {
  std::set<StringRef> Names;
  for (const SourceFile *File : U.Files)
    Names.insert(File->Text.Decorations.begin(), File->Text.Decorations.end());
  for (StringRef Name : Names)
    if (!namesMacro(U.Command.Flags, Name) && !InSource(U, Name).Definitions)
      U.Command.Flags.push_back("-D" + Name.str() + "=");
}

/// Several parts of a condition may test one macro, as "defined(X) && X >= 3"
/// does. The last value serves them best, or else the last flag.
static const std::string &decidingFlag(ArrayRef<std::string> Flags,
                                       StringRef Macro) {
  return *max_element(reverse(Flags), [&](StringRef A, StringRef B) {
    return std::pair(macroOf(A) == Macro, A.contains('=')) <
           std::pair(macroOf(B) == Macro, B.contains('='));
  });
}

std::vector<std::string> missingFlags(const Unit &U,
                                      ArrayRef<std::string> Needed) {
  std::vector<std::string> Missing;
  for (const std::string &Flag : Needed) {
    StringRef Macro = macroOf(Flag);
    if (&Flag != &decidingFlag(Needed, Macro))
      continue;
    bool IsBuiltIn =
        languageImpliedBy(Flag) == U.Command.Lang ||
        is_contained({"-D__cplusplus", "-D__linux__", "-D__GNUC__"}, Flag);
    bool IsUnset = !namesMacro(U.Command.Flags, Macro) &&
                   InSource(U, Macro).Definitions == 0 &&
                   !is_contained(Needed, "-D" + Macro.str());
    if (!IsBuiltIn && !(turnsOff(Flag) && IsUnset) &&
        !is_contained(U.Command.Flags, Flag) && !is_contained(Missing, Flag))
      Missing.push_back(Flag);
  }
  return Missing;
}

bool Macros::canInfer(const Unit &U, const SourceFile &File,
                      ArrayRef<std::string> Flags) {
  return !Flags.empty() && all_of(Flags, [&](StringRef Flag) {
    StringRef Macro = macroOf(Flag);
    if (std::optional<Language> Lang = deviceSideOf(Flag))
      return !U.FromDatabase || Lang == U.Command.Lang;
    if (U.FromDatabase || belongsToLibrary(U, Macro))
      return false;
    if (languageImpliedBy(Flag) || namesMacro(U.InferredMacros, Macro))
      return true;
    // What the user defined stands, and so does the platform.
    if (namesMacro(U.Command.Flags, Macro) || Macro.starts_with("__") ||
        Macro.contains("WIN32") || Macro.contains("WIN64") ||
        Macro.ends_with("VERSION"))
      return false;
    InSource Found(U, Macro);
    if (Found.Definitions)
      return Found.Switches == Found.Definitions;
    return Found.CommentedOut || isNamedAfterGpu(Macro) ||
           isSetByBuild(Macro, U.main().Path) || isSetByBuild(Macro, File.Path);
  });
}

/// A build that turns HIP on compiles its .cu files with hipcc.
static bool portsToHip(const Unit &U, StringRef Flag) {
  return U.Command.Lang == Language::Cuda && !turnsOff(Flag) &&
         isGpuSwitch(macroOf(Flag)) &&
         any_of(wordsOf(macroOf(Flag)), isHipWord);
}

bool Macros::changesLanguage(const Unit &U, ArrayRef<std::string> Flags) {
  return any_of(Flags, [&](StringRef Flag) {
    return languageImpliedBy(Flag) || portsToHip(U, Flag) ||
           deviceSideOf(Flag).value_or(U.Command.Lang) != U.Command.Lang;
  });
}

void Macros::reconfigure(Unit &U, ArrayRef<std::string> Flags) {
  for (const std::string &Flag : Flags) {
    if (std::optional<Language> Lang = languageImpliedBy(Flag)) {
      U.Command.Lang = *Lang;
      continue;
    }
    StringRef Macro = macroOf(Flag);
    if (portsToHip(U, Flag))
      U.Command.Lang = Language::Hip;
    U.Command.Lang = deviceSideOf(Flag).value_or(U.Command.Lang);
    auto IsSame = [&](StringRef Old) { return macroOf(Old) == Macro; };
    erase_if(U.Command.Flags, IsSame);
    erase_if(U.InferredMacros, IsSame);
    // A plain 1 would be older than any GPU, and set off #error lines.
    define(U, Flag == "-D__CUDA_ARCH__" ? Flag + "=800" : Flag);
    if (InSource(U, Macro).Definitions &&
        !is_contained(U.Overridden, nameId(Macro)))
      U.Overridden.push_back(nameId(Macro));
  }
}

} // namespace alloclint
