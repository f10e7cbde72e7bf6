// The .clang-tidy files that apply to each source.

#ifndef ALLOCLINT_DRIVER_SOURCES_TIDYCONFIG_H
#define ALLOCLINT_DRIVER_SOURCES_TIDYCONFIG_H

#include "ir/Options.h"
#include "llvm/ADT/StringMap.h"
#include <memory>
#include <set>

namespace clang::tidy {
class FileOptionsProvider;
} // namespace clang::tidy

namespace alloclint {

class TidyConfig {
public:
  struct Settings {
    Options Checks;
    /// Compiler flags, as the file spells them.
    std::vector<std::string> ExtraArgsBefore, ExtraArgs, RemovedArgs;
  };

  /// Given has what the command line sets, which overrules the files.
  explicit TidyConfig(Options Given = {});
  ~TidyConfig();

  /// Like clang-tidy, warns of a file or value that is broken and goes on.
  const Settings &forFile(llvm::StringRef File);
  bool foundProblems() const { return !Problems.empty(); }

  /// Warns, once, of a value that turns out to be of no use.
  void report(const std::string &Problem);

private:
  Options FromCommandLine;
  std::unique_ptr<clang::tidy::FileOptionsProvider> Provider;
  llvm::StringMap<Settings> ByDirectory;
  std::set<std::string> Problems;
};

/// Which of our checks a "Checks" value enables, as a clang-tidy glob list.
/// Most files start with "-*" and have never heard of these checks, so only a
/// glob that names them can turn them off.
std::string globsForOurChecks(llvm::StringRef Checks);

} // namespace alloclint

#endif
