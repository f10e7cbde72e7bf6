// Finds the function bodies that an earlier module of the program has too.
//
// A header's inline function or template is in every module that uses it. If
// each copy were linked, the one `cudaMalloc` of a container class would make a
// hundred buffers of each object. So a body that is the same, node for node,
// takes the quantities and calls of its first copy.

#ifndef ALLOCLINT_SOLVE_TWINS_H
#define ALLOCLINT_SOLVE_TWINS_H

#include "solve/Program.h"

namespace alloclint {

class Twins {
public:
  /// Fills Part.Twins, and Part.Nodes and Part.Calls for those bodies.
  /// Part.Functions and the cells that other modules name must be set. Part
  /// must stay where it is.
  void match(Program::Part &Part);

private:
  /// Indices into a module's lists.
  struct Body {
    const Program::Part *In = nullptr;
    std::vector<unsigned> Nodes, Calls;
    /// Stands for its sinks, launches and blind spots, its moves of pointers,
    /// and the places of its described nodes.
    uint64_t Rest = 0;
  };

  static bool adopt(const Body &First, const Body &Own, Program::Part &Part);

  /// Macros can give one function several bodies.
  llvm::DenseMap<const Procedure *, llvm::SmallVector<Body, 1>> Bodies;
};

} // namespace alloclint

#endif
