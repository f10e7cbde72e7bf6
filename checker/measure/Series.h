// Sorts runs into those that differ only in their size.
//
//   w=100,h=50   w=200,h=100   w=400,h=200      one series, along w
//   w=100,h=50   w=100,h=80                     another, along h

#ifndef ALLOCLINT_MEASURE_SERIES_H
#define ALLOCLINT_MEASURE_SERIES_H

#include "ir/Site.h"
#include "measure/Growth.h"
#include "measure/RunFile.h"
#include "llvm/ADT/DenseMap.h"

namespace alloclint {

/// A run, once its sites have been found in the tree.
struct MatchedRun {
  const RunFile *File = nullptr;
  /// An index into Results::Programs.
  unsigned Program = 0;
  /// Tells apart the executables of one name, such as a.out. Empty for a
  /// library.
  llvm::StringRef MainFile;
  llvm::DenseMap<SiteKey, RunFile::Values> Sites;
  /// It neither died nor overflowed, so what it lacks was not there.
  bool IsWhole = false;
  /// Its program has GPU buffers that no probe counts, such as tensors.
  bool HasUncountedBuffers = false;
};

class Series {
public:
  /// Each run is in one series at least.
  static std::vector<Series> of(llvm::ArrayRef<MatchedRun> Runs);

  /// Nothing if no run reached the site. GpuBytes is the GPU's memory.
  std::optional<Measurement> measure(const Site &Known, double GpuBytes) const;

  unsigned program() const { return Runs.front()->Program; }
  /// The size at which the GPU is full, if the memory grows.
  std::optional<RunSize> fullAt(double GpuBytes) const;
  /// Why it shows no growth at all, or empty. HasOthers: its program has more
  /// than one run.
  std::string doubt(bool HasOthers = false) const;

private:
  Series(std::vector<const MatchedRun *> Runs, const MatchedRun &Smallest);

  double bytesOf(const MatchedRun &Run) const;
  double sizeOf(const MatchedRun &Run) const;
  RunSize at(double Size) const;
  std::vector<Sample>
  samples(llvm::function_ref<std::optional<double>(const MatchedRun &)> Value)
      const;
  Growth fit(const Site &Known, llvm::ArrayRef<Sample> Samples,
             bool &IsTrusted) const;

  /// The largest comes first.
  std::vector<const MatchedRun *> Runs;
  /// The input that grew the most, which is the size; empty for the memory.
  std::string Axis;
  /// Each input as a function of the size.
  std::map<std::string, Growth> Inputs;
  /// The probes saw too few of the buffers, so the GPU's own reading is used.
  bool UsesReading = false;
  /// The largest run reached no more than the smallest, so the input is no
  /// size.
  bool IsStill = false;
  /// Null if the runs do not show it.
  Growth Memory;
};

} // namespace alloclint

#endif
