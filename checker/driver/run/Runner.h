// Gets the result of each unit: from the cache, or else from a worker.

#ifndef ALLOCLINT_DRIVER_RUN_RUNNER_H
#define ALLOCLINT_DRIVER_RUN_RUNNER_H

#include "driver/parse/Parse.h"
#include "driver/pipeline/Analysis.h"
#include "driver/run/LayerPlan.h"

namespace alloclint {

struct RunOptions {
  WorkerLimits Limits;
  bool Precompile = true;
  /// Says for each unit where its result came from.
  bool Verbose = false;
};

class Runner {
public:
  struct Task {
    const Unit *U;
    /// If there is edited text, the cache is not used.
    Replacements Edited;
  };

  Runner(const Toolchain &Tools, Cache &Store, std::string Root,
         RunOptions Options)
      : Tools(Tools), Store(Store), Paths(std::move(Root)), Options(Options),
        Layers(Tools, Store, Checker) {}

  /// The results are in the order of the tasks.
  std::vector<ParseResult> run(llvm::ArrayRef<Task> Tasks);

  /// Links and checks the units, which must outlive the result.
  Analysis link(llvm::ArrayRef<const ParseResult *> Units);

private:
  struct Job;

  std::vector<ParseResult> runOnce(llvm::ArrayRef<Task> Tasks);
  bool mayHaveLostCode(const Unit &U, const ParseResult &Result);
  std::string keyOf(const Unit &U) const;
  /// The encoded result, or nothing.
  std::string lookUp(const Unit &U);
  void start(Workers &Pool, Job &J);
  void describe(const Job &J) const;

  const Toolchain &Tools;
  Cache &Store;
  Relocator Paths;
  RunOptions Options;
  DependencyChecker Checker;
  LayerPlan Layers;
  /// Whether the headers of each layer that cached units used are unchanged.
  llvm::StringMap<bool> LayerIsCurrent;
  /// By Unit::HeaderGroup: for each header that one of the group has read in
  /// full, the fewest errors met in it.
  std::map<Digest, llvm::StringMap<unsigned>> HeaderErrors;
};

} // namespace alloclint

#endif
