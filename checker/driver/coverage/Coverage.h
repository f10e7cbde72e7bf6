// Holds what the parses saw against what the files' text says is there.

#ifndef ALLOCLINT_DRIVER_COVERAGE_COVERAGE_H
#define ALLOCLINT_DRIVER_COVERAGE_COVERAGE_H

#include "driver/parse/ParseResult.h"
#include "driver/sources/Toolchain.h"
#include "driver/sources/Unit.h"
#include "report/Report.h"
#include "llvm/ADT/DenseSet.h"

namespace alloclint {

struct ParsedUnit {
  Unit U;
  ParseResult Result;
};

class Coverage {
public:
  /// A call that no parse analysed.
  struct Gap {
    const Outline::Call *Call;
    /// Otherwise it calls a wrapper, or makes a container.
    bool IsSizeCall;
  };
  struct Visit {
    const ParsedUnit *By;
    const FileTrace *Trace;
  };

  explicit Coverage(const Toolchain &Tools);

  /// The unit must stay where it is. The first one added for a file is the
  /// configuration that the file's status speaks of.
  void add(const ParsedUnit &Parsed);

  llvm::ArrayRef<Visit> visits(llvm::StringRef File) const;
  /// Whether a parse of this file by itself was tried.
  bool wasMain(const SourceFile &File) const { return Mains.contains(&File); }
  std::vector<Gap> gaps(const SourceFile &File) const;

  FileCoverage summarize(const SourceFile &File) const;

private:
  bool isAnalysed(const SourceFile &File, const Outline::Call &Call) const;
  bool counts(const SourceFile &File, const Outline::Call &Call) const;
  bool isSkipped(const SourceFile &File, unsigned Offset) const;

  const Toolchain &Tools;
  llvm::StringMap<std::vector<Visit>> Visits;
  llvm::StringMap<llvm::DenseSet<unsigned>> Analysed;
  llvm::DenseMap<const SourceFile *, const ParsedUnit *> Mains;
  llvm::DenseSet<NameId> Wrappers;
};

} // namespace alloclint

#endif
