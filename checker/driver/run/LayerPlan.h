// Decides which headers are precompiled for which units, and gets them built.

#ifndef ALLOCLINT_DRIVER_RUN_LAYERPLAN_H
#define ALLOCLINT_DRIVER_RUN_LAYERPLAN_H

#include "driver/cache/Cache.h"
#include "driver/parse/Layer.h"
#include "driver/run/Workers.h"
#include <deque>

namespace alloclint {

class LayerPlan {
public:
  struct Planned : Layer {
    enum Stage : uint8_t { Unneeded, Needed, Building, Done };
    Stage State = Unneeded;
    Planned *Previous = nullptr;
    /// The cache key of the libraries' part of Manifest.Dependencies, for the
    /// units built on it.
    std::string DependenciesKey;
    std::unique_ptr<llvm::MemoryBuffer> Storage;

    /// This layer, or the highest below it that could be built. May be null.
    const Planned *usable() const;
  };

  LayerPlan(const Toolchain &Tools, Cache &Store, DependencyChecker &Checker)
      : Tools(Tools), Store(Store), Checker(Checker) {}

  /// Give it cached units too, so that editing a file keeps the plan the same.
  /// Units whose flags have been planned for before add nothing.
  void plan(llvm::ArrayRef<const Unit *> Units);

  /// The layer that each unit should wait for, or null. Those are now needed.
  std::vector<const Planned *> request(llvm::ArrayRef<const Unit *> Units);

  /// Takes needed layers from the cache, or starts to build them while there
  /// are free workers.
  void advance(Workers &Pool);

private:
  using Stack = std::deque<Planned>;
  Planned *libraryLayerFor(const Unit &U);
  void planLibraryLayers(llvm::ArrayRef<const Unit *> Units);
  void planProjectLayers(llvm::ArrayRef<const Unit *> Units);
  bool adopt(Planned &L, std::unique_ptr<llvm::MemoryBuffer> Bytes);

  const Toolchain &Tools;
  Cache &Store;
  DependencyChecker &Checker;
  /// A project layer is a stack by itself, whose Previous is in another.
  std::map<std::string, Stack> Stacks;
};

} // namespace alloclint

#endif
