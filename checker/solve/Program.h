// The modules of one executable or library, as one graph.
//
// Cells with the same key become one, so an argument in main.cu is an operand
// of the parameter in setup.cu. A launch passes its grid and block to the
// kernel like six more arguments, which bound `blockIdx.x` and its kin.

#ifndef ALLOCLINT_SOLVE_PROGRAM_H
#define ALLOCLINT_SOLVE_PROGRAM_H

#include "solve/Programs.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include <deque>

namespace alloclint {

struct Procedure;

/// A call or launch.
struct Invocation {
  /// Caller is null outside any function.
  Procedure *Caller = nullptr, *Callee = nullptr;
  const Module *Home = nullptr;
  unsigned Stretch = NoIndex;
  bool IsLaunch = false;
};

/// A function, with what all modules say of it.
struct Procedure {
  /// From a module that defines it, if one does.
  const FunctionEntry *Entry = nullptr;
  const Module *Home = nullptr;
  llvm::SmallVector<const Invocation *, 2> Callers, Callees;
  /// The users of a library may call it.
  bool IsEntry = false;
  /// Something may run it: main() at some depth, or a library's user.
  bool IsReachable = false;

  bool isDefined() const { return Entry->Defined; }
};

struct Quantity;

/// A variable that an input enters by, or anything that an assumption binds.
struct InputVariable {
  const Naming *Name = nullptr;
  const Module *Home = nullptr;
  InputOrigin Origin = InputOrigin::Unknown;
  /// It is known to come from the program's user.
  bool IsSupplied = false;
  const Assumption *Assumed = nullptr;
  /// The stores and cells that take its value. `n *= 2` is none of them.
  llvm::SmallVector<const Quantity *, 2> Holders;
  llvm::SmallVector<const Quantity *, 2> Reads;
  /// The narrowest type that its value passes through, such as `atoi`'s result.
  /// Null if it has no integer type.
  const Quantity *Reader = nullptr;
};

/// A node of the linked graph.
struct Quantity : Traits {
  unsigned Id = 0;
  llvm::SmallVector<const Quantity *, 2> Operands;
  /// The enclosing expression, and a guard's upper limit; either may be null.
  const Quantity *Parent = nullptr, *Limit = nullptr;
  /// Quantities with the same origin are equal.
  const Quantity *Origin = nullptr;
  Interval Given;

  const Module *Home = nullptr;
  /// What is read, stored or, for a cell or constant, declared. May be null.
  const Naming *Name = nullptr;
  const Handover *Step = nullptr;
  /// The call that this crosses, or is the result of.
  const Invocation *Call = nullptr;
  /// The function that computes it; for a parameter or result, whose it is.
  const Procedure *In = nullptr;
  /// For a parameter's cell: its position.
  unsigned Parameter = NoIndex;
  /// Set if it may not fit with some caller.
  const Description *Described = nullptr;
  /// What the user has said of it, which overrules the source.
  const Assumption *Assumed = nullptr;
  /// The input that it takes its value from, if it is one of its holders.
  const InputVariable *Holds = nullptr;
  /// For a step on the way from the text to an input's variable: that holder.
  const Quantity *ReadInto = nullptr;
  /// See Node::Object.
  unsigned Object = NoIndex;
  /// It is a side of the grid or block of a kernel that a library's users can
  /// launch.
  bool IsPublicSide = false;

  /// The operands whose magnitude becomes part of this one's.
  llvm::ArrayRef<const Quantity *> inputs() const {
    return llvm::ArrayRef(Operands).take_front(
        carriesFirstOnly(Kind) ? 1 : Operands.size());
  }
  bool isNarrow() const {
    return Type.isInteger() && Type.Bits < Home->SizeBits;
  }
  bool isWide() const { return Type.isInteger() && !isNarrow(); }
  /// Whether the source computes it from its operands right here.
  bool isOperation() const { return Written && computesInPlace(Kind); }
  bool isProduct() const { return Kind == Op::Mul || Kind == Op::Shl; }
  bool isStore() const { return Step && Step->Does == Handover::Stored; }
  llvm::StringRef name() const { return Name ? Name->plain() : ""; }
  unsigned candidate() const { return Described - Home->Candidates.data(); }
};

/// A sink in its place in the graph.
struct Use {
  const Sink *Data = nullptr;
  const Module *Home = nullptr;
  const Quantity *Size = nullptr;
  const Procedure *In = nullptr;

  const Sink *operator->() const { return Data; }
};

struct Test {
  const Quantity *Left, *Right;
  const ComparisonEntry *Data;
  const Module *Home;
};

class Program {
public:
  /// A module, and where its lists lie in the program's.
  struct Part {
    const Module *Data;
    /// See ProgramParts::Own.
    bool IsOwn;
    std::vector<Quantity *> Nodes;
    std::vector<Procedure *> Functions;
    size_t FirstCall, FirstUse;
  };

  Program(llvm::ArrayRef<const Module *> All, const ProgramParts &Chosen);
  Program(const Program &) = delete;

  unsigned positionOf(const Module *M) const { return PartIndices.lookup(M); }
  const Part &partOf(const Module *M) const { return Parts[positionOf(M)]; }
  /// Makes a sink of a quantity that no call takes as a size.
  void addUse(const Quantity *Size, Sink Data, const Module *Home);

  const bool IsLibrary, IsFragment;
  std::vector<Part> Parts;
  /// Indexed by Quantity::Id. Within a module, operands mostly come first.
  std::deque<Quantity> Quantities;
  std::deque<Procedure> Procedures;
  std::deque<Invocation> Calls;
  std::deque<Use> Uses;
  /// Those that are evidence, and all of them.
  std::vector<Test> Tests, AllTests;
  std::deque<InputVariable> Inputs;
  /// An assumption names something here.
  bool IsAssumed = false;

private:
  friend class Linker;

  llvm::DenseMap<const Module *, unsigned> PartIndices;
  std::deque<Sink> AddedSinks;
};

} // namespace alloclint

#endif
