#include "driver/commands/HostFlags.h"
#include "driver/commands/Resources.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"
#include "llvm/TargetParser/X86TargetParser.h"

using namespace llvm;

namespace alloclint {

static bool isListed(StringRef Word, StringRef List) {
  return is_contained(split(List, ' '), Word);
}

/// Takes "NAME VALUE", "NAMEVALUE" or, for a long name, "NAME=VALUE" off Rest.
static std::optional<StringRef> consumeValue(ArrayRef<std::string> &Rest,
                                             StringRef Name) {
  StringRef Word = Rest.front();
  if (!Word.consume_front(Name))
    return std::nullopt;
  const bool Separate = Word.empty() && Rest.size() > 1;
  if (Separate)
    Word = Rest[1];
  else if (Name.starts_with("--") && !Word.consume_front("="))
    return std::nullopt;
  Rest = Rest.drop_front(Separate ? 2 : 1);
  return Word;
}

/// GCC's long options that can change a parse, and those whose value could be
/// taken for something else.
static constexpr std::pair<StringRef, StringRef> LongOptions[] = {
    {"--define-macro", "-D"},
    {"--undefine-macro", "-U"},
    {"--include-directory", "-I"},
    {"--include-directory-after", "-idirafter"},
    {"--include", "-include"},
    {"--imacros", "-imacros"},
    {"--language", "-x"},
    {"--preprocess", "-E"},
    {"--no-standard-includes", "-nostdinc"},
    {"--signed-char", "-fsigned-char"},
    {"--unsigned-char", "-funsigned-char"},
    {"--short-enums", "-fshort-enums"},
    {"--openmp", "-fopenmp"},
    {"--machine-32", "-m32"},
    {"--machine-64", "-m64"},
    {"--output", "-o"},
    {"--for-linker", "-Xlinker"},
    {"--for-assembler", "-Xassembler"}};

/// Adds Word to Plain; "--define-macro=A" becomes "-D", "A".
static void addShortSpelling(StringRef Word, std::vector<std::string> &Plain) {
  auto [Name, Value] = Word.split('=');
  if (Name == "--machine" && !Value.empty())
    return Plain.push_back(("-m" + Value).str());
  for (auto [Long, Short] : LongOptions)
    if (Name == Long) {
      Plain.push_back(Short.str());
      if (Name != Word)
        Plain.push_back(Value.str());
      return;
    }
  Plain.push_back(Word.str());
}

/// Replaces "-Wp,A,B", "-Xpreprocessor A" and "-Xclang A" by what they carry.
static std::vector<std::string> unwrap(ArrayRef<std::string> Arguments,
                                       UnknownFlags Unknown) {
  std::vector<std::string> Plain;
  for (StringRef Word : Arguments) {
    if (Word.consume_front("-Wp,"))
      for (StringRef Part : split(Word, ','))
        addShortSpelling(Part, Plain);
    else if (Word != "-Xpreprocessor" && Word != "-Xarch_host" &&
             (Word != "-Xclang" || Unknown == UnknownFlags::Keep))
      addShortSpelling(Word, Plain);
  }
  return Plain;
}

/// These define macros such as __AVX2__, on the processors that have them.
static bool selectsX86Feature(StringRef Flag) {
  static const bool HostIsX86 = Triple(sys::getDefaultTargetTriple()).isX86();
  if (!HostIsX86)
    return false;
  if (Flag.consume_front("-march="))
    return Flag == "native" ||
           X86::parseArchX86(Flag, /*Only64Bit=*/true) != X86::CK_None;
  return isListed(Flag, "-msse3 -mssse3 -msse4 -msse4.1 -msse4.2 -mavx -mavx2 "
                        "-mavx512f -mavx512bw -mavx512dq -mavx512vl -mfma "
                        "-mf16c -mbmi -mbmi2 -mpopcnt");
}

static bool changesMeaning(StringRef Flag) {
  return isListed(Flag, "-m32 -m64 -funsigned-char -fsigned-char -fshort-enums "
                        "-fshort-wchar -fchar8_t -fno-char8_t -fms-extensions "
                        "-fno-operator-names -nostdinc -nostdinc++") ||
         selectsX86Feature(Flag) ||
         any_of(split("-std= -stdlib= -ftemplate-depth= -fconstexpr-depth= "
                      "-fconstexpr-steps=",
                      ' '),
                [&](StringRef Prefix) { return Flag.starts_with(Prefix); });
}

/// The prelude defines these, each at the point where the headers expect it.
static bool isCompilerIdentity(StringRef Definition) {
  return Definition.starts_with("__ALLOCLINT_") ||
         isListed(Definition.split('=').first,
                  "__CUDACC__ __NVCC__ __CUDA_ARCH__");
}

static bool consumeMacro(ArrayRef<std::string> &Rest,
                         std::vector<std::string> &Flags) {
  for (StringRef Name : {"-D", "-U"})
    if (std::optional<StringRef> Macro = consumeValue(Rest, Name)) {
      if (!Macro->empty() && !isCompilerIdentity(*Macro))
        Flags.push_back((Name + *Macro).str());
      return true;
    }
  return false;
}

static bool consumeDirectory(ArrayRef<std::string> &Rest,
                             const BuildDirectory &Directory,
                             std::vector<std::string> &Flags) {
  for (StringRef Name : {"-I", "-isystem", "-iquote", "-idirafter", "-isysroot",
                         "--sysroot", "--gcc-toolchain"})
    if (std::optional<StringRef> Dir = consumeValue(Rest, Name)) {
      // An exported database names our headers, which are added afresh.
      if (!Dir->empty() && !mentionsBundledHeaders(*Dir))
        Flags.push_back((Name + (Name.starts_with("--") ? "=" : "") +
                         Directory.locate(*Dir))
                            .str());
      return true;
    }
  return false;
}

static bool consumeForcedInclude(ArrayRef<std::string> &Rest,
                                 const BuildDirectory &Directory,
                                 std::vector<std::string> &Flags) {
  for (StringRef Name : {"-include", "-imacros"})
    if (std::optional<StringRef> File = consumeValue(Rest, Name)) {
      // One that is not in Directory is looked up on the include path.
      std::string Path = Directory.locate(*File);
      if (!File->empty() && !mentionsBundledHeaders(Path))
        Flags.insert(Flags.end(),
                     {Name.str(), sys::fs::exists(Path) ? Path : File->str()});
      return true;
    }
  return false;
}

/// Their values could be mistaken for flags or for the source file.
static bool hasIgnoredValue(StringRef Flag) {
  return isListed(Flag, "-o -MF -MT -MQ -MJ -include-pch -Xlinker -Xassembler "
                        "-Xarch_device -Xcuda-ptxas -Xcuda-fatbinary -mllvm "
                        "-Xoffload-linker --param");
}

HostFlags readHostFlags(ArrayRef<std::string> Arguments,
                        const BuildDirectory &Directory, StringRef File,
                        UnknownFlags Unknown) {
  const std::vector<std::string> Plain = unwrap(Arguments, Unknown);
  HostFlags Result;
  std::vector<std::string> &Flags = Result.Flags;
  bool PastFile = false;
  for (ArrayRef<std::string> Rest = Plain; !Rest.empty();) {
    const StringRef Word = Rest.front();
    if (hasIgnoredValue(Word) || Word == "-Xclang") {
      if (Word == "-Xclang")
        append_range(Flags, Rest.take_front(2));
      Rest = Rest.drop_front(std::min<size_t>(2, Rest.size()));
    } else if (consumeMacro(Rest, Flags) ||
               consumeDirectory(Rest, Directory, Flags) ||
               consumeForcedInclude(Rest, Directory, Flags)) {
      continue;
    } else if (auto Name = consumeValue(Rest, "-x")) {
      if (!PastFile)
        Result.LanguageName = *Name == "none" ? "" : *Name;
    } else if (auto Standard = consumeValue(Rest, "--std")) {
      Flags.push_back(("-std=" + *Standard).str());
    } else if (auto Target =
                   consumeValue(Rest, Word == "-target" ? Word : "--target")) {
      Flags.push_back(("--target=" + *Target).str());
    } else {
      Rest = Rest.drop_front();
      // Without the flag, an OpenMP region is plain code to the analysis.
      if (Word == "-fopenmp" || Word.starts_with("-fopenmp="))
        Flags.emplace_back("-D_OPENMP=201511");
      else if (Word == "-E")
        Result.OnlyPreprocesses = true;
      else if (changesMeaning(Word) || Unknown == UnknownFlags::Keep)
        Flags.push_back(Word.str());
      else if (!Word.starts_with("-") && !File.empty())
        PastFile |= Directory.locate(Word) == File;
    }
  }
  return Result;
}

void fitStandard(std::vector<std::string> &Flags, Language Lang) {
  for (std::string &Flag : Flags) {
    StringRef Name = Flag;
    if (!Name.consume_front("-std="))
      continue;
    if (Name.contains("++") == (Lang == Language::C))
      Flag.clear();
    else if (isForGpu(Lang) && (Name.ends_with("98") || Name.ends_with("03")))
      Flag = "-std=gnu++11";
  }
  erase(Flags, "");
}

} // namespace alloclint
