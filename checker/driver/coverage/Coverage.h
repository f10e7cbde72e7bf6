// Compares what the parses analysed with what a scan of the text found, so that
// the report can say what was missed.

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
  /// Code that no parse analysed.
  struct Gap {
    enum Content : uint8_t { SizeCall, WrapperCall, DeviceCode };
    const Outline::Call *Call;
    Content Kind;
  };
  /// One parse that read a file.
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
  /// Whether it leads to a size call, itself or through other wrappers.
  bool isWrapper(const Outline::Definition &D) const;

  FileCoverage summarize(const SourceFile &File) const;

private:
  void addDefinitions(const SourceFile &File);
  void addWrapper(NameId Name, unsigned Depth);
  bool isAnalysed(const SourceFile &File, const Outline::Call &Call) const;
  bool isInUnusedMacro(const SourceFile &File, const Outline::Call &Call) const;
  void count(const SourceFile &File, FileCoverage &C) const;
  bool isSkipped(const SourceFile &File, unsigned Offset) const;

  const Toolchain &Tools;
  llvm::StringMap<std::vector<Visit>> Visits;
  /// By path, the offsets of the size calls and kernels that were analysed.
  llvm::StringMap<llvm::DenseSet<unsigned>> Analysed, AnalysedKernels;
  llvm::DenseMap<const SourceFile *, const ParsedUnit *> Mains;
  llvm::DenseSet<const SourceFile *> Scanned;
  /// For each wrapper, how many functions lie between it and the size call.
  llvm::DenseMap<NameId, unsigned> Wrappers;
  /// By callee, the definitions that are wrappers if it is one.
  llvm::DenseMap<NameId, std::vector<const Outline::Definition *>> Forwarders;
};

} // namespace alloclint

#endif
