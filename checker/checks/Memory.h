// How much memory a program's buffers take for given inputs.

#ifndef ALLOCLINT_CHECKS_MEMORY_H
#define ALLOCLINT_CHECKS_MEMORY_H

#include "solve/Solution.h"

namespace alloclint {

class Memory {
public:
  Memory(Solution &S, Inputs &Traced);

  /// A lower bound on the GPU memory in use while one of the buffers exists: it
  /// and those that are allocated in one go with it. 0 if none is on the GPU.
  Number onDeviceWith(llvm::ArrayRef<const Buffer *> Buffers,
                      Formula::Assignment At) const;
  /// The same for whichever buffers of the program take most.
  Number onDevice(Formula::Assignment At) const;

  /// The bytes of the largest single buffer, managed or on the host too.
  Number largestBuffer(Formula::Assignment At) const;
  /// The largest product that goes into the size of any buffer, on the host
  /// too, and that has all of these inputs.
  Number largestWith(llvm::ArrayRef<unsigned> Inputs,
                     Formula::Assignment At) const;

  /// The inputs of a buffer's size; for a pitched one, of all its sides.
  llvm::ArrayRef<unsigned> inputsOf(const Buffer *B) const;
  /// The inputs of the sizes on the GPU.
  std::vector<unsigned> deviceInputs() const;

private:
  /// One call that allocates. A pitched one has a factor for each side.
  struct Block {
    llvm::SmallVector<const Formula *, 1> Factors;
    Number Unit = 1;
    llvm::SmallVector<unsigned, 4> Inputs = {};

    Number leastAt(Formula::Assignment At) const;
  };

  Number sumOf(unsigned Group, Formula::Assignment At) const;

  std::vector<Block> Blocks;
  /// The blocks on the GPU that are allocated together.
  std::vector<std::vector<unsigned>> Groups;
  llvm::DenseMap<const Buffer *, unsigned> BlockOf, GroupOf;
  /// By input, each different product in a size that depends on it.
  llvm::DenseMap<unsigned, std::vector<const Formula *>> ByInput;
};

} // namespace alloclint

#endif
