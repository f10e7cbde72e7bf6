// Replaces a file so that a reader sees its old contents or its new ones.

#ifndef ALLOCLINT_SUPPORT_ATOMICFILE_H
#define ALLOCLINT_SUPPORT_ATOMICFILE_H

#include "llvm/Support/Error.h"
#include <array>
#include <csignal>

namespace alloclint {

/// For reports and baselines. Follows a symbolic link, keeps the mode of a file
/// that exists, and writes straight to a device or a pipe. The error names
/// Path.
llvm::Error writeAtomically(llvm::StringRef Path, llvm::StringRef Contents);

/// New contents, complete and on disk beside the file that they will replace.
/// They have its mode and, as far as is allowed, its owner and attributes.
class StagedFile {
public:
  explicit StagedFile(std::string Target) : Target(std::move(Target)) {}
  StagedFile(const StagedFile &) = delete;
  StagedFile &operator=(const StagedFile &) = delete;
  /// Removes the contents unless they were committed.
  ~StagedFile();

  std::error_code write(llvm::StringRef Contents);
  std::error_code commit();

private:
  std::string Target, Temporary;
};

/// Holds back the signals that end a program, in every thread, and delivers the
/// one that came when it is destroyed. Declare it before any StagedFile.
class DeferredSignals {
public:
  DeferredSignals();
  DeferredSignals(const DeferredSignals &) = delete;
  DeferredSignals &operator=(const DeferredSignals &) = delete;
  ~DeferredSignals();

  bool pending() const;

private:
  static constexpr std::array<int, 5> Signals = {SIGINT, SIGTERM, SIGHUP,
                                                 SIGQUIT, SIGXFSZ};
  std::array<struct sigaction, Signals.size()> Previous{};
};

} // namespace alloclint

#endif
