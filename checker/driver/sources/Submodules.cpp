#include "driver/sources/Submodules.h"
#include "support/Files.h"
#include "support/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace path = llvm::sys::path;

namespace alloclint {

/// An update that failed leaves only .git behind.
static bool isEmpty(const std::string &Folder) {
  std::error_code Error;
  for (sys::fs::directory_iterator I(Folder, Error), End; I != End && !Error;
       I.increment(Error))
    if (path::filename(I->path()) != ".git")
      return false;
  return !Error || Error == std::errc::no_such_file_or_directory;
}

static std::vector<Submodule> listedIn(StringRef Top) {
  auto File = readRegularFile(Top + "/.gitmodules");
  if (!File)
    return {};
  std::vector<Submodule> All;
  for (StringRef Line : split((*File)->getBuffer(), '\n')) {
    auto [Key, Value] = Line.split('=');
    Key = Key.trim();
    Value = Value.trim().trim('"').rtrim('/');
    if (Key.starts_with("["))
      All.push_back({Top.str(), "", ""});
    else if (!All.empty() && Key.equals_insensitive("path"))
      All.back().Path = Value;
    else if (!All.empty() && Key.equals_insensitive("url"))
      All.back().Repository =
          path::filename(Value.drop_back(Value.ends_with(".git") ? 4 : 0));
  }
  return All;
}

std::vector<Submodule> emptySubmodules(StringRef File) {
  std::vector<Submodule> Empty;
  for (StringRef Top = path::parent_path(File); path::has_relative_path(Top);
       Top = path::parent_path(Top)) {
    // Git ignores a path that reads as an option.
    for (Submodule &Each : listedIn(Top))
      if (!Each.Path.empty() && Each.Path[0] != '-' && isEmpty(Each.folder()))
        Empty.push_back(std::move(Each));
    if (sys::fs::is_directory(Top + "/.git"))
      break;
  }
  return Empty;
}

/// Makes "tvm-ffi" and "TVM_FFI" alike.
static std::string lettersOf(StringRef Name) {
  std::string Letters;
  for (char C : Name)
    if (isAlnum(C))
      Letters += toLower(C);
  return Letters;
}

/// Whether a folder or file of headers is named after a project.
static bool isNamedAfter(StringRef Part, StringRef Project) {
  static constexpr std::pair<StringLiteral, StringLiteral> OtherNames[] = {
      {"cute", "cutlass"},
      {"ck", "composablekernel"},
      {"cktile", "composablekernel"},
      {"gtest", "googletest"},
      {"gmock", "googletest"},
      {"absl", "abseil"},
      {"cub", "cccl"},
      {"thrust", "cccl"}};
  constexpr size_t MinLength = 3, MinSuffixLength = 6;
  const std::string Letters = lettersOf(Part), Whole = lettersOf(Project);
  const StringRef Own = Letters, Name = Whole;
  // As in "CLI" of "CLI11", "tvm" of "tvm-ffi", and "stb_image" of "stb".
  auto Leads = [](StringRef Short, StringRef Long) {
    return Short.size() >= MinLength && Long.consume_front_insensitive(Short) &&
           (Long.empty() || !isAlpha(Long.front()));
  };
  return (!Own.empty() && Own == Name) || Leads(Part, Project) ||
         Leads(Project, Part) ||
         (Own.size() >= MinSuffixLength && Name.ends_with(Own)) ||
         any_of(OtherNames, [&](const auto &Pair) {
           return Own == Pair.first && Name.starts_with(Pair.second);
         });
}

bool Submodule::mayHold(StringRef Header, StringRef Includer) const {
  if (isWithin(normalized(path::parent_path(Includer) + "/" + Header),
               folder()))
    return true;
  return any_of(split(Header, '/'), [&](StringRef Part) {
    return isNamedAfter(path::stem(Part), path::filename(Path)) ||
           isNamedAfter(path::stem(Part), Repository);
  });
}

bool Submodule::isSearchedBy(const Unit &U) const {
  return any_of(U.Command.Flags, [&](StringRef Flag) {
    return (Flag.consume_front("-I") || Flag.consume_front("-isystem")) &&
           isWithin(normalized(Flag), folder());
  });
}

std::string Submodule::howToFill() const {
  std::string Word;
  for (char C : Path) {
    if (isASCII(C) && !isAlnum(C) && !StringRef("/._-+").contains(C))
      Word += '\\';
    Word += C;
  }
  return "run 'git submodule update --init " + Word + "'" +
         (Top == realPath(".") ? "" : " in '" + shown(Top) + "'");
}

} // namespace alloclint
