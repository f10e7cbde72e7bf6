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

std::string checkoutOf(StringRef Directory) {
  for (StringRef Dir = Directory; !Dir.empty(); Dir = parent_path(Dir))
    if (llvm::sys::fs::exists(Dir + "/.git"))
      return Dir.str();
  return Directory.str();
}

std::string repositoryRoot(const Report &R) {
  return checkoutOf(projectRoot(R));
}

} // namespace alloclint
