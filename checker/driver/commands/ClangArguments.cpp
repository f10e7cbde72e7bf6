#include "driver/commands/ClangArguments.h"
#include "driver/commands/HostFlags.h"
#include "driver/commands/SystemHeaders.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace alloclint {

using Arguments = std::vector<std::string>;

const char *clangName(Language Lang) {
  switch (Lang) {
  case Language::C:
    return "c";
  case Language::Cxx:
    return "c++";
  case Language::Cuda:
    return "cuda";
  case Language::Hip:
    return "hip";
  }
  llvm_unreachable("unknown language");
}

/// Clang rejects these by default, where nvcc and GCC accept them or once did.
static Arguments leniencyFlags(Language Lang) {
  if (Lang == Language::C)
    return {"-Wno-error=implicit-function-declaration",
            "-Wno-error=implicit-int",
            "-Wno-error=int-conversion",
            "-Wno-error=incompatible-pointer-types",
            "-Wno-error=incompatible-function-pointer-types",
            "-Wno-error=return-mismatch"};
  return {"-Wno-register",
          "-Wno-c++11-narrowing",
          "-Wno-dynamic-exception-spec",
          "-Wno-increment-bool",
          "-Wno-reserved-user-defined-literal",
          "-Wno-invalid-constexpr",
          "-Wno-enum-enum-conversion",
          "-Wno-missing-template-arg-list-after-template-kw",
          "-Wno-error=address-of-temporary",
          "-Wno-non-pod-varargs",
          "-Wno-error=return-mismatch"};
}

/// Clang's search for a toolkit is bypassed: it knows fewer layouts than ours,
/// and would make the result depend on the machine.
static Arguments offloadFlags(Language Lang, const std::string &Headers) {
  Arguments Flags = {"--cuda-host-only", "-nogpuinc", "-nogpulib"};
  if (Lang == Language::Cuda)
    append_range(Flags, Arguments{"--cuda-path=" + Headers, "-Xclang",
                                  "-target-sdk-version=12.0"});
  else
    append_range(Flags, Arguments{"--rocm-path=" + Headers});
  // The bundled declarations have some, which older Clangs reject by default.
  append_range(Flags, Arguments{"-Xclang", "-fcuda-allow-variadic-functions"});
  // Relocatable device code permits more, and nothing tells us when it is off.
  append_range(Flags, Arguments{"-Xclang", "-fgpu-rdc", "-include",
                                Headers + "prelude.h"});
  return Flags;
}

static Arguments includeDirectories(const Toolkit &Cuda) {
  Arguments Directories;
  // Naming a standard directory would move it ahead of the C++ library's.
  if (Cuda.IncludeDir != "/usr/include")
    Directories.push_back(Cuda.IncludeDir);
  if (sys::fs::is_directory(Cuda.IncludeDir + "/cccl"))
    Directories.push_back(Cuda.IncludeDir + "/cccl");
  return Directories;
}

static Arguments toolkitFlags(const Toolkit &Cuda, const std::string &Headers) {
  Arguments Flags = {"-D__ALLOCLINT_TOOLKIT__=" + std::to_string(Cuda.Version),
                     "-include", Headers + "toolkit/prepare.h",
                     "-isystem" + Headers + "toolkit"};
  for (const std::string &Dir : includeDirectories(Cuda))
    Flags.push_back("-isystem" + Dir);
  return Flags;
}

/// A project's own mention of a toolkit or of ROCm must not hide the
/// declarations chosen here, but may still supply other headers.
static std::string demoteVendorInclude(const std::string &Flag) {
  StringRef Dir = Flag;
  if ((Dir.consume_front("-I") || Dir.consume_front("-isystem")) &&
      !Dir.empty() &&
      (isToolkitIncludeDir(Dir) ||
       sys::fs::exists(Dir + "/hip/amd_detail/amd_hip_runtime.h")))
    return ("-idirafter" + Dir).str();
  return Flag;
}

/// Whether the flags ask for 64-bit Windows without bringing its headers.
static bool emulatesWindows(ArrayRef<std::string> Flags) {
  const Triple Target(Triple::normalize(targetOf(Flags)));
  return Target.isOSWindows() && !Target.isWindowsCygwinEnvironment() &&
         Target.isArch64Bit() && none_of(Flags, [](StringRef Flag) {
           return Flag.starts_with("-nostdinc") ||
                  Flag.starts_with("--sysroot") ||
                  Flag.starts_with("-isysroot");
         });
}

/// Clang's driver finds this machine's headers, and its parser then gets the
/// type sizes and macros of Windows. MinGW's dialect is the one that GCC's C++
/// library parses in; Clang's own headers must not look for MinGW's.
static Arguments windowsFlags(const std::string &Headers) {
  const Triple Host(sys::getDefaultTargetTriple());
  return {"-Xclang",
          "-triple",
          "-Xclang",
          Host.getArchName().str() + "-w64-windows-gnu",
          "-U__MINGW32__",
          "-U__MINGW64__",
          "-D_GNU_SOURCE",
          "-include",
          Headers + "common/windows_target.h"};
}

Arguments clangFlags(const SourceCommand &Command, const Resources &Res,
                     const std::optional<Toolkit> &Cuda) {
  const std::string Headers = Res.DataDir + "/headers/";
  const bool AsWindows = emulatesWindows(Command.Flags);
  // On Windows, a toolkit's headers expect Microsoft's C library.
  const bool UseToolkit = Cuda && Command.Lang != Language::Hip && !AsWindows;

  Arguments Flags = {"-x", clangName(Command.Lang), "-ferror-limit=0",
                     "-fdeclspec", "-Wno-unknown-warning-option"};
  if (!Res.ClangResourceDir.empty())
    Flags.push_back("-resource-dir=" + Res.ClangResourceDir);
  append_range(Flags, systemHeaderFlags(Command, Res));
  append_range(Flags, leniencyFlags(Command.Lang));
  if (AsWindows)
    append_range(Flags, windowsFlags(Headers));
  if (UseToolkit)
    append_range(Flags, toolkitFlags(*Cuda, Headers));
  if (UseToolkit && Command.Lang == Language::Cuda)
    append_range(Flags, Arguments{"-iquote" + Headers + "toolkit/quoted",
                                  "-D__ALLOCLINT_TOOLKIT_CUDA_H__=\"" +
                                      Cuda->IncludeDir + "/cuda.h\""});
  // A toolkit installed in parts may lack a library that we declare.
  Flags.push_back((UseToolkit ? "-idirafter" : "-isystem") + Headers + "cuda");
  Flags.push_back("-isystem" + Headers + "rocm");
  if (isForGpu(Command.Lang))
    append_range(Flags, offloadFlags(Command.Lang, Headers));
  for (const std::string &Flag : Command.Flags)
    if (!AsWindows || !StringRef(Flag).starts_with("--target="))
      Flags.push_back(demoteVendorInclude(Flag));
  if (AsWindows && Cuda)
    for (const std::string &Dir : includeDirectories(*Cuda))
      Flags.push_back("-idirafter" + Dir);
  Flags.push_back("-idirafter" + Headers + "fallback");
  // The user's flags are the same for the C and the C++ files of a tree.
  fitStandard(Flags, Command.Lang);
  return Flags;
}

Arguments clangArguments(const SourceCommand &Command, const Resources &Res,
                         const std::optional<Toolkit> &Cuda) {
  Arguments All = {Command.Lang == Language::C ? "clang" : "clang++"};
  append_range(All, clangFlags(Command, Res, Cuda));
  append_range(All, Arguments{"-fsyntax-only", Command.File});
  return All;
}

Arguments lastResortIncludeFlags(const Resources &Res,
                                 const std::optional<Toolkit> &Cuda) {
  Arguments Flags = Cuda ? includeDirectories(*Cuda) : Arguments();
  Flags.push_back(Res.DataDir + "/headers/cuda");
  Flags.push_back(Res.DataDir + "/headers/rocm");
  for (std::string &Dir : Flags)
    Dir.insert(0, "-idirafter");
  return Flags;
}

} // namespace alloclint
