// The modules of one executable or library, as one graph.
//
// Cells with the same key become one, so an argument in main.cu is an operand
// of the parameter in setup.cu. A launch passes its grid and block to the
// kernel like six more arguments, which bound `blockIdx.x` and its kin.

#ifndef ALLOCLINT_SOLVE_PROGRAM_H
#define ALLOCLINT_SOLVE_PROGRAM_H

#include "solve/Programs.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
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
  /// Skipped or unparsed code names it.
  bool IsInLostCode = false;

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
  /// It is a constant that sizes a buffer, in a program that has no other size.
  bool IsSizeConstant = false;
  /// The values that the assumptions leave it, if one binds it.
  std::optional<Interval> Assumed;
  /// The stores and cells that take its value. `n *= 2` is none of them.
  llvm::SmallVector<const Quantity *, 2> Holders;
  llvm::SmallVector<const Quantity *, 2> Reads;
  /// The narrowest type that its value passes through, such as `atoi`'s result.
  /// Null if it has no integer type.
  const Quantity *Reader = nullptr;
};

/// A variable, member or macro, whichever modules name it.
struct Declared {
  /// It outlives a call, as a member or a global does.
  bool Shared = false;
  /// It is given a number from out of sight.
  bool IsUnknown = false;
};

/// An assumption such as `rows*cols<=1e9`. None of its factors is zero.
struct AssumedProduct {
  llvm::SmallVector<const InputVariable *, 3> Factors;
  Interval Range;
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
  /// What guards leave of it. If callers that are out of sight may lack them,
  /// only LikelyCap is narrowed.
  Interval Cap = {-Huge, Huge}, LikelyCap = Cap;

  const Module *Home = nullptr;
  /// What is read, stored or, for a cell or constant, declared. May be null.
  const Naming *Name = nullptr;
  /// The same for all quantities of that name, unless they are floating-point.
  const Declared *Variable = nullptr;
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
  const Interval *Assumed = nullptr;
  /// The input that it takes its value from, if it is one of its holders.
  const InputVariable *Holds = nullptr;
  /// For a step on the way from the text to an input's variable: that holder.
  const Quantity *ReadInto = nullptr;
  /// See Node::Object.
  unsigned Object = NoIndex;
  /// It is a side of the grid or block of a kernel that a library's users can
  /// launch.
  bool IsPublicSide = false;
  /// It gives a macro or a variable its constant value, which a user may edit.
  bool SetsConstant = false;
  /// It is the member in which a container class keeps its length. Each object
  /// has its own, and this cell joins them all.
  bool IsContainerLength = false;

  /// Whether its number is known to come from a user of the program.
  bool comesFromUser() const {
    return IsParsed ||
           !llvm::is_contained({InputOrigin::Unknown, InputOrigin::Hardware,
                                InputOrigin::Constant},
                               Enters);
  }
  /// Whether it is a side, a stride or the element count of a tensor.
  bool isTensorShape() const {
    return Kind == Op::Known && Enters == InputOrigin::Parameter &&
           Means != Meaning::Plain;
  }
  /// Whether something may run it.
  bool runs() const { return !In || In->IsReachable; }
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
    std::vector<Invocation *> Calls;
    /// Null for a twin's.
    std::vector<const Use *> Uses;
    /// By function; see Twins.h.
    llvm::BitVector Twins;

    bool isTwin(unsigned Function) const {
      return Function != NoIndex && Twins[Function];
    }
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
  /// For a described quantity: the position of each module that has it, and its
  /// index among that module's possible hazards.
  llvm::DenseMap<const Quantity *,
                 llvm::SmallVector<std::pair<unsigned, unsigned>, 1>>
      Copies;
  std::deque<Declared> Variables;
  std::vector<AssumedProduct> Products;
  /// The names of the assumptions that bind something here.
  std::vector<std::string> BoundNames;

  bool isAssumed() const { return !BoundNames.empty(); }

private:
  friend class Linker;

  llvm::DenseMap<const Module *, unsigned> PartIndices;
  std::deque<Sink> AddedSinks;
};

} // namespace alloclint

#endif
