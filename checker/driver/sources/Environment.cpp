#include "driver/sources/Environment.h"
#include "driver/sources/LibraryNames.h"
#include "support/Files.h"
#include "support/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace alloclint {

using Paths = std::vector<std::string>;

static std::string textOf(const Twine &File) {
  auto Buffer = readRegularFile(File);
  return Buffer ? (*Buffer)->getBuffer().str() : "";
}

/// The folders in each of Parents, sorted.
static Paths foldersIn(ArrayRef<std::string> Parents) {
  Paths Found;
  for (const std::string &Parent : Parents) {
    const size_t Before = Found.size();
    std::error_code Error;
    for (sys::fs::directory_iterator I(Parent, Error), End; I != End && !Error;
         I.increment(Error))
      if (I->type() != sys::fs::file_type::regular_file &&
          sys::fs::is_directory(I->path()))
        Found.push_back(I->path());
    sort(drop_begin(Found, Before));
  }
  return Found;
}

/// A value in pyvenv.cfg, or empty.
static StringRef valueIn(StringRef Config, StringRef Key) {
  for (StringRef Line : split(Config, '\n'))
    if (auto [Name, Value] = Line.split('='); Name.trim() == Key)
      return Value.trim();
  return "";
}

/// Where the environment at Prefix may have headers.
static Paths candidatesOf(const std::string &Prefix) {
  // A virtual environment leaves Python's own headers with the Python that made
  // it, and may share that one's packages.
  const std::string Config = textOf(Prefix + "/pyvenv.cfg");
  const StringRef Home = valueIn(Config, "home").rtrim('/');
  const SmallString<128> Base(Home.empty() ? Prefix : parentPath(Home));
  Paths Sites, OfPython;
  for (const std::string &Library : foldersIn(Prefix + "/lib")) {
    const StringRef Python = sys::path::filename(Library);
    if (!Python.starts_with("python"))
      continue;
    Sites.push_back(Library + "/site-packages");
    if (valueIn(Config, "include-system-site-packages") == "true") {
      Sites.push_back((Base + "/lib/" + Python + "/site-packages").str());
      Sites.push_back((Base + "/local/lib/" + Python + "/dist-packages").str());
    }
    OfPython.push_back((Base + "/include/" + Python).str());
  }
  // As in torch/include, and in numpy/_core/include or nvidia/nccl/include.
  const Paths Packages = foldersIn(Sites), Parts = foldersIn(Packages);
  Paths All;
  for (const std::string &Folder : concat<const std::string>(Packages, Parts))
    All.push_back(Folder + "/include");
  All.push_back(Prefix + "/include");
  append_range(All, OfPython);
  return All;
}

Paths findEnvironment(const Tree &Layout) {
  Paths Folders;
  auto Add = [&](const std::string &Folder) {
    if (!sys::fs::is_directory(Folder))
      return false;
    const std::string Real = realPath(Folder);
    const auto Next = Layout.files().lower_bound(Real + "/");
    if ((Next != Layout.files().end() && isWithin(*Next, Real)) ||
        is_contained(Folders, Real))
      return false;
    Folders.push_back(Real);
    return true;
  };
  for (StringRef Variable : {"VIRTUAL_ENV", "CONDA_PREFIX"})
    if (auto Prefix = sys::Process::GetEnv(Variable);
        Prefix && !Prefix->empty())
      for (const std::string &Folder : candidatesOf(realPath(*Prefix)))
        if (Add(Folder))
          for (const char *Inner :
               {"/torch/csrc/api/include", "/cccl", "/eigen3", "/opencv4"})
            Add(Folder + Inner);
  return Folders;
}

/// What the installed PyTorch needs besides its folders.
static Paths pytorchFlags(const Toolchain &Tools, bool HasStandard) {
  Paths Flags;
  auto Folder = find_if(Tools.Environment, [](const std::string &Each) {
    return sys::fs::exists(Each + "/ATen/ATen.h");
  });
  if (Folder == Tools.Environment.end())
    return Flags;
  // Clang's default is C++17, which newer versions refuse.
  if (!HasStandard && StringRef(textOf(*Folder + "/ATen/ATen.h"))
                          .contains("__cplusplus < 202002"))
    Flags.emplace_back("-std=gnu++20");
  // A build for the CPU has all of its CUDA headers but this one.
  if (!sys::fs::exists(*Folder + "/c10/cuda/impl/cuda_cmake_macros.h"))
    Flags.emplace_back("-DC10_CUDA_NO_CMAKE_CONFIGURE_FILE");
  return Flags;
}

Paths environmentFlags(const Unit &U, const Toolchain &Tools) {
  // Clang would search a folder that is named twice only in its later place.
  std::set<std::string> Named;
  bool HasStandard = false;
  for (StringRef Flag : U.Command.Flags)
    if (Flag.consume_front("-I") || Flag.consume_front("-isystem") ||
        Flag.consume_front("-idirafter"))
      Named.insert(realPath(Flag));
    else
      HasStandard |= Flag.starts_with("-std=");
  Paths Flags;
  for (const std::string &Folder : Tools.Environment)
    if (!Named.count(Folder))
      Flags.push_back("-idirafter" + Folder);
  if (any_of(U.LibraryHeaders, [](StringRef Name) {
        return startsWithAny(Name, {"torch/", "ATen/", "c10/"});
      }))
    append_range(Flags, pytorchFlags(Tools, HasStandard));
  return Flags;
}

} // namespace alloclint
