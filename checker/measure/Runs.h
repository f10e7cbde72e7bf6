// Finds the sites of some runs in a tree, and says what the runs show of each.

#ifndef ALLOCLINT_MEASURE_RUNS_H
#define ALLOCLINT_MEASURE_RUNS_H

#include "ir/Limit.h"
#include "ir/Module.h"
#include "measure/ChooseRepairs.h"
#include "measure/RunFile.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

namespace alloclint {

class Runs {
public:
  /// If IsPart, the modules are a single file of the code that was run.
  Runs(std::vector<RunFile> Files, bool IsPart)
      : Files(std::move(Files)), IsPart(IsPart) {}

  /// The sites of Found that were reached. Also says in Found.Programs which
  /// were run. The first call decides which runs are of this code; later calls
  /// are for the text with fixes, in which fewer sites are left.
  llvm::DenseMap<SiteKey, Measurement>
  measure(llvm::ArrayRef<const Module *> Modules, Results &Found);

  /// After measure(): whether any run is of this code, and why others are not.
  bool areOfUse() const { return !Roots.empty(); }
  const std::vector<std::string> &problems() const { return Problems; }
  bool isPart() const { return IsPart; }

  RepairChoice Chosen;

private:
  /// The sites that have a fingerprint, each with the folder that it is from.
  using Index = llvm::StringMap<
      llvm::SmallVector<std::pair<llvm::StringRef, SiteKey>, 1>>;

  void findRoots(const Index &Sites);

  std::vector<RunFile> Files;
  bool IsPart, HasDecided = false;
  /// For each run of this code: the folder that its copy was made from.
  std::map<size_t, std::string> Roots;
  std::vector<std::string> Problems;
};

} // namespace alloclint

#endif
