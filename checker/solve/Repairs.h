// Sorts values into repairs. A wider allocation whose kernels still index in
// `int` turns "out of memory" into wrong numbers. So all the values that size
// or index one buffer are one repair, and two buffers that share such a value
// are one too.

#ifndef ALLOCLINT_SOLVE_REPAIRS_H
#define ALLOCLINT_SOLVE_REPAIRS_H

#include "solve/Buffers.h"
#include "solve/Relevance.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include <map>

namespace alloclint {

class Repairs {
public:
  /// Members are all the values that will be asked about.
  Repairs(const Program &P, const Relevance &Matters, const Buffers &Objects,
          llvm::ArrayRef<const Quantity *> Members);

  /// See Standing::Repair.
  uint64_t nameOf(const Quantity *Member) const {
    return Names.find(Same.findLeader(Member->Id))->second.front();
  }
  uint64_t nameOf(const Buffer &B) const { return BufferNames.lookup(&B); }
  /// For a pointer whose buffer is not in sight.
  static uint64_t nameOf(const Use &Untraced);
  /// Whether its repair has a GPU's buffer, a launch or a kernel's subscript.
  bool isOnGpu(const Quantity *Member) const {
    return OnGpu.contains(Same.findLeader(Member->Id));
  }
  /// See Results::Repairs.
  std::vector<std::vector<uint64_t>> all() const;

private:
  void joinValues(const Program &P, const llvm::BitVector &OnTheWay,
                  llvm::ArrayRef<const Quantity *> Members);
  void attach(const Quantity *Size, const CallChain &Chain, unsigned To);
  void addNames(const Program &P, const Buffers &Objects,
                llvm::ArrayRef<const Use *> Untraced,
                llvm::ArrayRef<const Quantity *> Members);

  /// Over the values by ID, and then the buffers. Alone has no buffer joined
  /// yet.
  llvm::IntEqClasses Same, Alone;
  llvm::DenseMap<const Buffer *, unsigned> Indices;
  llvm::DenseMap<const Use *, llvm::SmallVector<const Buffer *, 1>> MadeBy;
  /// What is passed for one function's parameters, as leaders of Alone.
  struct Passed {
    llvm::SmallSetVector<unsigned, 2> ByAnyCall;
    llvm::DenseMap<const Invocation *, llvm::SmallVector<unsigned, 1>> ByCall;
  };
  /// By the leaders of Alone that hold 64-bit parameters.
  llvm::DenseMap<unsigned, llvm::MapVector<const Procedure *, Passed>>
      Arguments;
  /// The functions that have such parameters. Other calls steer no search.
  llvm::DenseSet<const Procedure *> Callees;
  llvm::DenseSet<unsigned> HaveMembers;
  /// What attach() has found for a size and its calls: one of the members, or
  /// NoIndex.
  std::map<std::pair<unsigned, CallChain>, unsigned> Attached;
  llvm::MapVector<unsigned, std::vector<uint64_t>> Names;
  llvm::DenseMap<const Buffer *, uint64_t> BufferNames;
  llvm::DenseSet<unsigned> OnGpu;
};

} // namespace alloclint

#endif
