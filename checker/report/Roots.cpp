#include "report/Roots.h"
#include "support/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace alloclint {

using llvm::StringRef;
using llvm::sys::path::parent_path;

std::string auditedDirectory(const Report &R) {
  if (R.Paths.empty())
    return R.WorkingDirectory;
  StringRef Common = R.Paths.front();
  if (!llvm::sys::fs::is_directory(Common))
    Common = parent_path(Common);
  for (const std::string &Path : R.Paths)
    while (!Common.empty() && !isWithin(Path, Common))
      Common = parent_path(Common);
  return Common.str();
}

std::string projectRoot(const Report &R) {
  std::string Audited = auditedDirectory(R);
  return isWithin(Audited, R.WorkingDirectory) ? R.WorkingDirectory : Audited;
}

std::string repositoryRoot(const Report &R) {
  std::string Project = projectRoot(R);
  for (StringRef Dir = Project; !Dir.empty(); Dir = parent_path(Dir))
    if (llvm::sys::fs::exists(Dir + "/.git"))
      return Dir.str();
  return Project;
}

} // namespace alloclint
