// Reads the files that runs leave. docs/measure.md describes the format, and
// runtime/alloclint_probes.h writes it.

#ifndef ALLOCLINT_MEASURE_RUNFILE_H
#define ALLOCLINT_MEASURE_RUNFILE_H

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"
#include <map>

namespace alloclint {

struct RunFile {
  struct Values {
    int64_t Least = INT64_MAX, Greatest = INT64_MIN;
  };

  std::string Path, Program;
  /// From ALLOCLINT_INPUT.
  std::map<std::string, double> Inputs;
  /// It ended by itself, and has what its kernels recorded.
  bool IsFinished = false;
  /// The peaks on one GPU: of the buffers that probes saw, and of all in use.
  int64_t BufferBytes = 0, GpuBytes = 0;
  /// By fingerprint.
  llvm::StringMap<Values> Sites;
};

/// Every *.run file of a folder. Fails if there is none, or one is damaged.
llvm::Expected<std::vector<RunFile>> readRuns(llvm::StringRef Folder);

} // namespace alloclint

#endif
