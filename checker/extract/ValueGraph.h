// A translation unit as a graph of the numbers that it computes.
//
//   int n = w * h;              Known(w) ─┐
//   if (n > 64) return;         Known(h) ─┴ Mul ─ Copy(n) ─ Bound(≤ 64) ─ sink
//   cudaMalloc(&p, n);
//
// Where the order of statements tells which store a read sees, the read refers
// to that store. Otherwise it refers to a cell, which joins every store to one
// variable, member, parameter or return value. A pointer, reference, array or
// container shares the cell of what it holds. Ranges, hazards and the flow
// towards sizes are all read off this one graph.

#ifndef ALLOCLINT_EXTRACT_VALUEGRAPH_H
#define ALLOCLINT_EXTRACT_VALUEGRAPH_H

#include "extract/SharedHeaders.h"
#include "ir/Interval.h"
#include "ir/Operations.h"
#include "models/SizeApis.h"
#include "clang/AST/ASTContext.h"
#include "llvm/ADT/SetVector.h"
#include <deque>

namespace alloclint {

/// A variable, or a path of members and constant indices from one.
struct Place {
  const Place *Base = nullptr;
  const clang::VarDecl *Root = nullptr;
  /// Stands for all that may be the same memory as this: the same member of any
  /// object, or any array element. A store to `a->n` outdates `b->n`.
  const Place *Peers = nullptr;
  /// Reached through a pointer, a reference or `this`.
  bool Indirect = false;
  /// A reference, or what a pointer points to. It may be another name for a
  /// place that IsAddressed.
  bool IsAlias = false;
  /// A pointer or reference to this number is kept somewhere.
  mutable bool IsAddressed = false;
  /// The member of Base that it is, or null.
  const clang::FieldDecl *Field = nullptr;
  /// Not empty if this is no object but a product, whose fact is its limit.
  llvm::SmallVector<unsigned, 0> Factors = {};
  /// Set once this has been read from its cell. It is stamped by each store
  /// here, which outdates the limits on products of what was read.
  mutable const Place *Stores = nullptr;
};

/// The stamp of a change that can come at any time.
inline constexpr unsigned AnyTime = ~0U;

/// A point in the reading of a function.
struct Moment {
  /// The ID of the next value, and Facts::now().
  unsigned Id = 0, Clock = 0;
};

/// How a value moves on, for a note such as "passed to 'reserve' here".
struct Step {
  enum Action : uint8_t { None, Stored, Passed, Returned, Received };
  Action Does = None;
  const clang::NamedDecl *Target = nullptr;
  clang::SourceLocation Where;
  Crossing Crosses = Crossing::Local;
  /// Numbers the call, so that what enters through it can leave through it.
  unsigned Call = 0;
};

struct Value {
  Op Kind = Op::Known;
  /// For a Bound: how its first operand compares with its second.
  Relation Compared = Relation::Equal;
  Meaning Means = Meaning::Plain;
  /// For a built-in variable: 0 for x, 1 for y and 2 for z.
  uint8_t Axis = 0;
  /// For a Known value or an open cell: where its number comes from.
  InputOrigin Enters = InputOrigin::Unknown;
  /// For a Known value: `atoi` or the like made it from text.
  bool IsParsed = false;
  /// It outlives a call of its function: a global, a member or a capture.
  bool Shared = false;
  /// As in Traits.
  bool IsMemory = false, IsStep = false, Is24 = false;
  /// It is derived from a guard, and has no operator in the source: after
  /// `a + b <= n`, the Bound that says `a <= n - b`, and that difference.
  bool IsShare = false;
  /// Written under `if (0)`.
  bool Disabled = false;
  NumberType Type;
  unsigned Id = 0;
  llvm::SmallVector<Value *, 2> Operands;
  /// For a Known value: its range.
  Interval Given;
  Step Via;
  /// The expression that computes this, which has a type, and the
  /// function, global or member whose definition it is in.
  const clang::Expr *Source = nullptr;
  const clang::NamedDecl *Definition = nullptr;
  /// The function or lambda whose body computes this, or null.
  const clang::FunctionDecl *Function = nullptr;
  /// In `w * h + 1`, the sum is the parent of the product.
  Value *Parent = nullptr;
  /// What this is a copy of, through any number of stores, reads and guards.
  /// After `int m = n;`, reads of m and of n have one origin, so they are
  /// equal.
  Value *Origin = nullptr;
  /// `a.rows` and `b.rows` both have the cell of `rows` for their origin. This
  /// tells them apart: it is the place, `a.rows`, that was read from that cell.
  const Place *ReadFrom = nullptr;
  /// With ReadFrom: when that place may last have changed; see Facts::now().
  unsigned Version = 0;
  /// For a read or store: its place, which a guard on this value then bounds.
  const Place *Accessed = nullptr;
  /// For a read: the variable or member that it names.
  const clang::ValueDecl *Variable = nullptr;
  /// For a product: an upper limit that a guard has established. For a
  /// variable at the head of a counted loop: on the number of rounds.
  Value *Limit = nullptr;

  /// The operands whose magnitude becomes part of this value's.
  llvm::ArrayRef<Value *> inputs() const {
    return llvm::ArrayRef(Operands).take_front(
        carriesFirstOnly(Kind) ? 1 : Operands.size());
  }
};

struct Cell : Value {
  static constexpr int Itself = -1, Result = -2;
  /// The index of the cell for what `void get(int *n) { *n = 4; }` stores
  /// through a parameter. The parameter's own cell also has what callers pass.
  /// Given that index, this returns the parameter's.
  static constexpr int outputOf(int Parameter) {
    return Result - 1 - Parameter;
  }

  /// A variable or field; or a function, whose parameter or result this is.
  const clang::NamedDecl *Declaration = nullptr;
  int Index = Itself;
  /// For a field of a library structure or a parameter of a callback: the cell
  /// of the whole, and the name of this part.
  Cell *Owner = nullptr;
  std::string Part;
  /// Owner is a function pointer, and this is what calls through it pass for
  /// one parameter.
  bool IsArgument = false;
  /// Something that the analysis cannot see may store here.
  bool Open = false;
};

struct SizeUse {
  Value *Size;
  Purpose For;
  Measure Counts;
  double UnitBytes;
  llvm::StringRef Api;
  clang::SourceLocation Where;
  /// The call or `new` that takes the size, or null.
  const clang::Expr *Call = nullptr;
  /// For a library's 32-bit count: the function that takes 64 bits, if any.
  std::string WideApi = {};
  /// A note on what was guessed for want of a header, if anything.
  std::string Guess = {};
  /// For a subscript: the type of the elements.
  clang::QualType Element = {};
};

/// A call or launch whose arguments flow into the callee.
struct CallSite {
  const clang::Expr *Whole;
  /// Caller is null outside any function.
  const clang::FunctionDecl *Caller, *Callee;
  /// As in Step::Call.
  unsigned Id;
  /// The object of a member call, or null.
  const clang::Expr *Self;
  /// By parameter. For `cudaLaunchKernel`, what its array points to.
  llvm::SmallVector<const clang::Expr *, 4> Arguments;
  /// The arguments that are numbers.
  llvm::SmallVector<Value *, 2> Numbers = {};
  /// The ID of a value that is made during the call.
  unsigned At = 0;
  /// By parameter: the place of an object that is passed, or null.
  llvm::SmallVector<const Place *, 4> Objects = {};
  /// For a launch that a guard may cover: a read of each integer member of
  /// those.
  std::vector<const Value *> Members = {};
};

/// A comparison with a large constant, such as `1LL * w * h <= INT_MAX`.
struct Guard {
  const Value *Subject;
  Number Most;
  const clang::Expr *Test;
  Moment Since;
  /// Has a fact wherever the guard is known to hold.
  const Place *Holds;
  /// The IDs of the values that are computed there, as half-open ranges.
  llvm::SmallVector<std::pair<unsigned, unsigned>, 1> Covers = {};
  /// Where it does not hold, the program stops.
  bool Refuses = false;
};

/// A use of a macro that stops the program unless its first argument holds.
struct CheckMacroUse {
  clang::SourceLocation Where;
  llvm::StringRef Name;
  bool HasMessage;
};

/// The configuration of `kernel<<<Grid, Block>>>(...)`, in any spelling.
struct Launch {
  /// The ID of its CallSite, or 0 if the kernel is not known.
  unsigned Call;
  const clang::Expr *Whole;
  /// As in Value.
  const clang::NamedDecl *Definition;
  const clang::FunctionDecl *Function;
  /// x, y and z. None is null.
  std::array<Value *, 3> Grid, Block;
  clang::SourceLocation Where;
};

/// Integers that are worked on out of sight, as in an `asm` statement.
struct HiddenWork {
  clang::SourceLocation Where;
  const clang::FunctionDecl *Function;
  /// A sentence for the ledger.
  std::string What;
  llvm::SmallVector<Value *, 2> Numbers = {};
  /// Some of them are in a sequence or an object, and are not among Numbers.
  bool TakesObjects = false;
};

/// A call that takes both a number and a buffer.
struct BufferUse {
  Value *Size;
  Cell *Buffer;
  /// The call hands the buffer back; otherwise it is given the buffer.
  bool Produces;
};

/// A pointer in From is copied to To.
struct Alias {
  Cell *From, *To;
  Crossing Crosses;
};

struct Comparison {
  Value *Left, *Right;
  clang::SourceLocation Where;
  /// It is the condition of a loop, or a part of one that `&&` joins, and the
  /// loop goes on while Left is less than Right, or at most Right.
  bool ContinuesLoop = false;
};

class ValueGraph {
public:
  explicit ValueGraph(clang::ASTContext &Context) : Context(Context) {}

  /// The new value becomes the Parent of each operand that has none yet.
  Value *make(Op Kind, NumberType Type, const clang::Expr *Source,
              llvm::ArrayRef<Value *> Operands = {});
  /// A number that is written nowhere in the source.
  Value *constant(Number N, NumberType Type = {});
  Cell *makeCell(clang::QualType Type);
  /// The cell of a variable or field, or of a function's parameter or result.
  Cell *cellOf(const clang::NamedDecl *D, int Index = Cell::Itself);
  Cell *partOf(Cell *Owner, llvm::StringRef Name, clang::QualType Type);

  bool isNarrow(const Value *V) const {
    return V->Type.isInteger() && V->Type.Bits < SizeBits;
  }

  clang::ASTContext &Context;
  const unsigned SizeBits = Context.getTypeSize(Context.getSizeType());
  /// The definition that new values belong to.
  const clang::NamedDecl *CurrentDefinition = nullptr;
  const clang::FunctionDecl *CurrentFunction = nullptr;
  bool InDisabledCode = false;

  /// Indexed by Value::Id.
  std::vector<Value *> Values;
  std::vector<SizeUse> Sizes;
  std::vector<BufferUse> Buffers;
  std::vector<Alias> Aliases;
  std::vector<Comparison> Comparisons;
  std::vector<CallSite> Calls;
  std::vector<Launch> Launches;
  std::vector<HiddenWork> Hidden;
  std::deque<Place> Places;
  std::vector<Guard> Guards;
  /// Only if guards are to be placed: the project's checks, and for each
  /// statement its start and the ID after its last value.
  std::vector<CheckMacroUse> CheckMacros;
  llvm::DenseMap<const clang::Stmt *, std::pair<Moment, unsigned>> Statements;
  std::vector<clang::SourceLocation> SizeCalls;
  /// The functions, globals and members whose code has been read.
  llvm::SetVector<const clang::NamedDecl *> Definitions;
  /// The user's declarations outside functions, whether they hold code or not.
  std::vector<const clang::NamedDecl *> Declarations;
  /// Set before lowering.
  SharedHeaders Shared;
  /// The functions that are left to another unit; see lower/Unused.h.
  llvm::DenseSet<const clang::NamedDecl *> LeftUnread;
  /// Template patterns that have an instantiation among the definitions.
  llvm::DenseSet<const clang::Decl *> Instantiated;
  /// Classes whose objects unseen code may fill in, each with the functions
  /// without a body that do. Null stands for any other code.
  llvm::DenseMap<const clang::RecordDecl *,
                 llvm::SmallSetVector<const clang::FunctionDecl *, 2>>
      OpenRecords;
  /// Classes whose bytes are read or written as another type, or go to or from
  /// a file, so that their layout must not change.
  llvm::DenseSet<const clang::RecordDecl *> RawRecords;
  bool HasMain = false, UsesGpu = false;

private:
  void adopt(Value &V);

  std::deque<Value> ValueStore;
  std::deque<Cell> CellStore;
  llvm::DenseMap<std::pair<const clang::Decl *, int>, Cell *> Cells;
  llvm::DenseMap<const Cell *, llvm::SmallVector<Cell *, 4>> Parts;
};

inline const Cell *asCell(const Value *V) {
  return V->Kind == Op::Cell ? static_cast<const Cell *>(V) : nullptr;
}

} // namespace alloclint

#endif
