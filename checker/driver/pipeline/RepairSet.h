// Some repairs, by the names of their buffers. A fix changes none of those, so
// a set stays valid from one round to the next.

#ifndef ALLOCLINT_DRIVER_PIPELINE_REPAIRSET_H
#define ALLOCLINT_DRIVER_PIPELINE_REPAIRSET_H

#include "ir/Limit.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"

namespace alloclint {

class RepairSet {
public:
  /// A launch's limit is part of no repair.
  void insert(const Finding &F) {
    if (F.InLedger.Repair)
      Names.insert(F.InLedger.Repair);
  }
  bool contains(const Finding &F) const {
    return Names.contains(F.InLedger.Repair);
  }

  /// Takes in the buffers that can only grow together with its own.
  void complete(const Results &Found) {
    for (size_t Before = 0;
         std::exchange(Before, Names.size()) != Names.size();)
      for (const std::vector<uint64_t> &Together : Found.Repairs)
        if (llvm::any_of(Together,
                         [&](uint64_t Name) { return Names.contains(Name); }))
          Names.insert(Together.begin(), Together.end());
  }

private:
  llvm::DenseSet<uint64_t> Names;
};

} // namespace alloclint

#endif
