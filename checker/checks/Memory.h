// How much memory a program's buffers take for given inputs.

#ifndef ALLOCLINT_CHECKS_MEMORY_H
#define ALLOCLINT_CHECKS_MEMORY_H

#include "solve/Solution.h"

namespace alloclint {

class Memory {
public:
  Memory(Solution &S, Summaries &Traced);

  /// A lower bound on the GPU memory in use while one of the buffers exists: it
  /// and those that are allocated in one go with it. 0 if none is on the GPU.
  Number onDeviceWith(llvm::ArrayRef<const Buffer *> Buffers,
                      Formula::Assignment At) const;
  /// The same for whichever buffers of the program take most.
  Number onDevice(Formula::Assignment At) const;
  /// A guess at the most memory, on the host too, that grows with all of these
  /// symbols. Each buffer is as large as At says, and at most MostTimes what
  /// Least does.
  Number growingWith(llvm::ArrayRef<unsigned> Symbols, Formula::Assignment At,
                     Formula::Assignment Least, Number MostTimes) const;
  /// Whether F is the size of a table: in a program with many buffers, few grow
  /// with any of its symbols.
  bool isTable(const Formula &F) const;
  /// Whether one buffer's size multiplies all of these.
  bool isShape(llvm::ArrayRef<const InputVariable *> Sides) const;
  /// About the size at which all inputs together fill this much, if they can.
  std::optional<Number> sizeThatFills(Number Capacity) const;
  /// The symbols of the sizes on the GPU.
  std::vector<unsigned> deviceInputs() const;

private:
  /// One call that allocates. A pitched one has a factor for each side.
  struct Block {
    llvm::SmallVector<const Formula *, 1> Factors;
    Number Unit = 1;
    llvm::SmallVector<unsigned, 4> Inputs = {};
    /// Into Groups, if it is on the GPU.
    unsigned Group = NoIndex;

    Number leastAt(Formula::Assignment At) const;
  };

  Number sumOf(unsigned Group, Formula::Assignment At) const;

  const Summaries &Traced;
  std::vector<Block> Blocks;
  /// How many of them grow with the symbol that most do.
  size_t MostAlike = 0;
  /// The blocks on the GPU that are allocated together.
  std::vector<std::vector<unsigned>> Groups;
  llvm::DenseMap<const Buffer *, unsigned> BlockOf;
  /// By symbol: the blocks, and the products in any size, that depend on it.
  llvm::DenseMap<unsigned, std::vector<unsigned>> BlocksWith;
  llvm::DenseMap<unsigned, std::vector<const Formula *>> ProductsWith;
};

} // namespace alloclint

#endif
