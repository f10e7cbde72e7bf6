// Follows #if, #elif and #else, and records each branch that may be compiled.

#ifndef ALLOCLINT_DRIVER_SOURCES_OUTLINE_CONDITIONALS_H
#define ALLOCLINT_DRIVER_SOURCES_OUTLINE_CONDITIONALS_H

#include "driver/sources/outline/Declarations.h"
#include "llvm/ADT/DenseSet.h"

namespace alloclint::outlining {

class Conditionals {
public:
  Conditionals(Tokens &Words, Outline &Result) : Words(Words), Result(Result) {}

  /// Reads the directive from its name up to End. Each branch starts from the
  /// Scope of its #if, since each may open the same brace.
  void read(size_t First, size_t End, Scope &At);

  int branch() const { return Branch; }
  /// Whether no flag could get the code here compiled, as under "#if 0".
  bool isDead() const { return Dead; }
  /// Whether the code here is under a test of __CUDA_ARCH__.
  bool isOnDevice() const { return DeviceBranches.contains(Branch); }

private:
  /// One #if with its #elif and #else.
  struct Conditional {
    int Outer;
    bool OuterDead;
    Scope Entry;
    std::string Opening;
    unsigned OpeningLine;
    /// What keeps every earlier branch out.
    std::vector<std::string> NoneEarlier;
    bool AlwaysTaken = false;
  };

  Tokens &Words;
  Outline &Result;
  std::vector<Conditional> Open;
  int Branch = Outline::Unconditional;
  bool Dead = false;
  llvm::DenseSet<int> DeviceBranches;
};

} // namespace alloclint::outlining

#endif
