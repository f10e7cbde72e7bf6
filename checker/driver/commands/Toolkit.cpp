#include "driver/commands/Toolkit.h"
#include "support/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"
#include "llvm/TargetParser/Host.h"
#include <vector>

using namespace llvm;

namespace alloclint {

static std::string environment(StringRef Name) {
  return sys::Process::GetEnv(Name).value_or("");
}

static bool hasRuntimeHeaders(StringRef Dir) {
  return sys::fs::exists(Dir + "/cuda_runtime_api.h") &&
         sys::fs::exists(Dir + "/driver_types.h") &&
         sys::fs::exists(Dir + "/builtin_types.h");
}

/// Gives 0 for headers that cannot parse CUDA, such as those of a runtime
/// package installed without the compiler's.
static unsigned readVersion(const std::string &IncludeDir) {
  if (!hasRuntimeHeaders(IncludeDir) ||
      !sys::fs::exists(IncludeDir + "/crt/host_config.h"))
    return 0;
  auto Header = MemoryBuffer::getFile(IncludeDir + "/cuda.h");
  if (!Header)
    return 0;
  StringRef Text = (*Header)->getBuffer().split("#define CUDA_VERSION").second;
  unsigned Version = 0;
  return Text.ltrim().consumeInteger(10, Version) ? 0 : Version;
}

static std::optional<Toolkit> toolkitAt(const std::string &Root) {
  if (Root.empty())
    return std::nullopt;
  // Conda has only the targets/ layout, where Arm servers are called "sbsa".
  const std::string Arch =
      StringRef(sys::getProcessTriple()).split('-').first.str();
  const std::string Target = Root + "/targets/" + Arch + "-linux/include";
  for (const std::string &Dir :
       {Root + "/include", Target, Root + "/targets/sbsa-linux/include", Root})
    if (unsigned Version = readVersion(Dir))
      return Toolkit{realPath(Dir), Version};
  return std::nullopt;
}

/// The nvcc that a wrapper script names by its absolute path, else Program.
/// The script is read and not run, since a database may name any program.
static std::string unwrapped(const std::string &Program) {
  auto Script = MemoryBuffer::getFile(Program, /*IsText=*/false,
                                      /*RequiresNullTerminator=*/false);
  SmallVector<StringRef, 2> Match;
  if (Script && (*Script)->getBuffer().starts_with("#!") &&
      Regex(R"re(^[^#]*[ ="'](/[^ "']*/nvcc)([ "']|$))re", Regex::Newline)
          .match((*Script)->getBuffer(), &Match))
    return Match[1].str();
  return Program;
}

static std::optional<Toolkit> toolkitOfCompiler(StringRef Compiler) {
  if (sys::path::stem(Compiler) != "nvcc")
    return std::nullopt;
  ErrorOr<std::string> Program = sys::findProgramByName(Compiler);
  if (!Program)
    return std::nullopt;
  // Debian's /usr/bin/nvcc has its headers in /usr/include wherever it leads.
  for (const std::string &Path : {realPath(unwrapped(*Program)), *Program})
    if (auto Found = toolkitAt(parentPath(parentPath(Path))))
      return Found;
  return std::nullopt;
}

static std::optional<Toolkit> newestVersionedToolkit() {
  std::optional<Toolkit> Newest;
  std::error_code Failure;
  for (sys::fs::directory_iterator It("/usr/local", Failure), End;
       !Failure && It != End; It.increment(Failure)) {
    if (!sys::path::filename(It->path()).starts_with("cuda-"))
      continue;
    auto Found = toolkitAt(It->path());
    if (Found && (!Newest || Found->Version > Newest->Version))
      Newest = Found;
  }
  return Newest;
}

static std::optional<Toolkit> search(StringRef Compiler) {
  if (auto Found = toolkitOfCompiler(Compiler))
    return Found;
  for (StringRef Variable : {"CUDA_PATH", "CUDA_HOME"})
    if (auto Found = toolkitAt(environment(Variable)))
      return Found;
  if (auto Found = toolkitOfCompiler("nvcc"))
    return Found;
  if (auto Found = toolkitAt(environment("CONDA_PREFIX")))
    return Found;
  for (const char *Root : {"/usr/local/cuda", "/opt/cuda", "/usr"})
    if (auto Found = toolkitAt(Root))
      return Found;
  return newestVersionedToolkit();
}

Expected<std::optional<Toolkit>> findToolkit(StringRef Requested,
                                             StringRef Compiler) {
  const std::string Root =
      Requested.empty() ? environment("ALLOCLINT_CUDA_PATH") : Requested.str();
  if (Root.empty())
    return search(Compiler);
  if (Root == "none")
    return std::nullopt;
  if (auto Found = toolkitAt(Root))
    return Found;
  return createStringError(
      Twine(Requested.empty() ? "ALLOCLINT_CUDA_PATH" : "--cuda-path") +
      ": no CUDA toolkit in '" + Root +
      "' (it needs include/cuda_runtime_api.h and include/crt); 'none' "
      "selects the bundled declarations");
}

bool isToolkitIncludeDir(StringRef Dir) {
  Dir = Dir.rtrim('/');
  Dir.consume_back("/cccl");
  return hasRuntimeHeaders(Dir);
}

} // namespace alloclint
