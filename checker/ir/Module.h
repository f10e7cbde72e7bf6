// All that is known about one translation unit once its AST is gone.
//
//   int n = w * h;              Cell(w) ─┐
//   if (n > 64) return;         Cell(h) ─┴ Mul ─ Copy(n) ─ Bound(≤ 64) ─ Sink
//   cudaMalloc(&p, n);
//
// The nodes are the integers of extract/ValueGraph.h, and what they are made
// from. A module only records: what is too large, how risky that is and how to
// fix it are all decided after linking. Every `unsigned` below is an index into
// one of the module's own lists, or NoIndex.

#ifndef ALLOCLINT_IR_MODULE_H
#define ALLOCLINT_IR_MODULE_H

#include "ir/Interval.h"
#include "ir/Options.h"
#include "ir/Pointers.h"
#include "ir/Routine.h"
#include "ir/Site.h"
#include "ir/Survey.h"
#include "models/SizeApis.h"
#include "support/Encoding.h"

namespace alloclint {

/// What a node is, apart from the nodes and tables that it refers to.
struct Traits {
  Op Kind = Op::Known;
  Relation Compared = Relation::Equal;
  Meaning Means = Meaning::Plain;
  /// For a built-in variable, or a store to a dim3: 0 for x, 1 for y and 2 for
  /// z. For a tensor's side or stride: its axis.
  uint8_t Axis = 0;
  InputOrigin Enters = InputOrigin::Unknown;
  Crossing Crosses = Crossing::Local;
  NumberType Type;
  /// It stands for an expression in the source, and is not just bookkeeping.
  bool Written = false;
  /// It outlives one call of one function.
  bool Shared = false;
  /// Code that the analysis cannot see may store here.
  bool Open = false;
  /// It is the cell of what a pointer, array or container holds, or a store
  /// there.
  bool IsMemory = false;
  /// For a cell: it may be read as zero, with no store of that in sight.
  bool MayBeZero = false;
  /// It is the sum of a `++` or `--`, or that expression's result.
  bool IsStep = false;
  /// For a product: it takes only 24 bits of each factor, as `__mul24` does.
  bool Is24 = false;
  /// See Value::IsShare.
  bool IsShare = false;
  /// A hazard here is not reported: it is under `if (0)`, in a library's
  /// header, in a template that has an instantiation, or makes an enumerator.
  bool Exempt = false;
  /// The first and the third of those, which never run.
  bool IsNeverRun = false;
  bool IsSizeof = false;

  /// `atoi` or the like made it from text.
  bool IsParsed = false;
  /// Its type is a parameter of a template that nothing instantiates.
  bool HasOpenType = false;
};

struct Node : Traits {
  /// A run of Module::Operands.
  unsigned FirstOperand = 0, OperandCount = 0;
  /// The enclosing expression; a node that equals this; a guard's upper limit.
  unsigned Parent = NoIndex, Origin = NoIndex, Limit = NoIndex;
  /// Into Module::Ranges. NoIndex means any value of the type.
  unsigned Given = NoIndex;
  unsigned Name = NoIndex, Step = NoIndex, Call = NoIndex, Function = NoIndex;
  /// `a.n` and `b.n` are read from one cell. This numbers the object, which
  /// tells them apart.
  unsigned Object = NoIndex;

  template <class Archive> void fields(Archive &A) {
    A(Kind, Compared, Means, Axis, Enters, Crosses, Type, Written, Shared, Open,
      IsMemory, MayBeZero, IsStep, Is24, IsShare, Exempt, IsNeverRun, IsSizeof,
      IsParsed, HasOpenType, FirstOperand, OperandCount, Parent, Origin, Limit,
      Given, Name, Step, Call, Function, Object);
  }
};

struct StoredRange {
  /// Each end is the sum of two doubles, which hold 64 bits exactly.
  double Lo = 0, LoRest = 0, Hi = 0, HiRest = 0;

  static StoredRange of(Interval Range) {
    auto Lo = static_cast<double>(Range.Lo), Hi = static_cast<double>(Range.Hi);
    return {Lo, static_cast<double>(Range.Lo - Lo), Hi,
            static_cast<double>(Range.Hi - Hi)};
  }
  Interval get() const { return {Number{Lo} + LoRest, Number{Hi} + HiRest}; }
  template <class Archive> void fields(Archive &A) {
    A(Lo, LoRest, Hi, HiRest);
  }
};

/// A variable, parameter, member, constant or macro.
struct Naming {
  /// Such as "setup::nx".
  std::string Qualified;
  Position Where;
  /// It is one number, and not a pointer or a container that shares its cell.
  bool IsNumber = true;

  llvm::StringRef plain() const {
    return llvm::StringRef(Qualified).substr(Qualified.rfind(':') + 1);
  }
  /// Whether --assume means this by Name.
  bool answersTo(llvm::StringRef Name) const {
    return endsName(Name, Qualified);
  }
  template <class Archive> void fields(Archive &A) {
    A(Qualified, Where, IsNumber);
  }
};

/// A store, call or return that a note can describe.
struct Handover {
  enum Action : uint8_t { Stored, Passed, Returned, Received };

  Action Does = Stored;
  /// A NOLINT comment here covers cuda-alloc-all-free-memory.
  bool AllowsAllFree = false;
  Position Where;
  /// The variable or function; may be empty.
  std::string Target;

  template <class Archive> void fields(Archive &A) {
    A(Does, AllowsAllFree, Where, Target);
  }
};

struct FunctionEntry {
  /// Functions with the same key are one.
  uint64_t Key = 0;
  std::string Name;
  /// The file that declares it first.
  unsigned DeclaredIn = NoIndex;
  bool Defined = false, IsMain = false;
  /// Other units can call it.
  bool IsPublic = false;
  /// Other units get it by linking this one: it is public and not inline.
  bool IsExported = false;
  /// It may run although no call names it: a callback or a destructor.
  bool RunsUnseen = false;
  bool IsKernel = false, OnDevice = false;
  /// It is declared in a library's header.
  bool IsForeign = false;
  /// It is a template that its unit never instantiates, read with guessed
  /// types.
  bool HasGuessedTypes = false;
  Instruction Body;

  template <class Archive> void fields(Archive &A) {
    A(Key, Name, DeclaredIn, Defined, IsMain, IsPublic, IsExported, RunsUnseen,
      IsKernel, OnDevice, IsForeign, HasGuessedTypes, Body);
  }
};

struct GlobalEntry {
  uint64_t Key = 0;
  unsigned DeclaredIn = NoIndex;
  bool Defined = false;

  template <class Archive> void fields(Archive &A) {
    A(Key, DeclaredIn, Defined);
  }
};

/// A cell that belongs to a function, or that other units can name.
struct CellSymbol {
  unsigned Node = 0;
  /// Cells with the same key are one. 0 keeps this one to itself.
  uint64_t Key = 0;
  unsigned Function = NoIndex;
  /// For a parameter of that function, its position.
  unsigned Parameter = NoIndex;
  /// This unit has the function's body or the variable's definition. Without
  /// one anywhere, nothing is known of the cell.
  bool Defined = true;
  /// The users of a library can store here.
  bool IsPublic = false;
  bool IsGlobal = false;
  /// Another unit may use what this one stores here.
  bool Leaves = false;
  /// Functions without a body here that are given the object to write to.
  std::vector<unsigned> Writers;

  template <class Archive> void fields(Archive &A) {
    A(Node, Key, Function, Parameter, Defined, IsPublic, IsGlobal, Leaves,
      Writers);
  }
};

struct CallEntry {
  unsigned Caller = NoIndex, Callee = NoIndex;
  /// As in Sink::Stretch.
  unsigned Stretch = NoIndex;

  template <class Archive> void fields(Archive &A) {
    A(Caller, Callee, Stretch);
  }
};

/// A number that is used as a size, a subscript or a side of a grid.
struct Sink {
  unsigned Node = 0;
  Purpose For = Purpose::DeviceAlloc;
  Measure Counts = Measure::Bytes;
  /// 0 where not known.
  double UnitBytes = 0;
  /// The function that takes it, or the pointer that it indexes.
  std::string Api;
  Position Where;
  bool AllowsAllFree = false;
  /// For a library's 32-bit count: the function that takes 64 bits, if any.
  std::string WideApi = {};
  /// What was guessed for want of a header, if anything.
  std::string Guess = {};
  unsigned Function = NoIndex;
  /// Calls in one stretch all run if one does, with nothing freed in between.
  unsigned Stretch = NoIndex;
  /// See Finding::Edition.
  uint8_t Edition = 0;
  /// For a subscript: the type of the elements.
  std::string Element = {};
  /// For a subscript: an index into Module::Subscripts.
  unsigned Shown = NoIndex;

  template <class Archive> void fields(Archive &A) {
    A(Node, For, Counts, UnitBytes, Api, Where, AllowsAllFree, WideApi, Guess,
      Function, Stretch, Edition, Element, Shown);
  }
};

struct ComparisonEntry {
  unsigned Left = 0, Right = 0;
  Position Where;
  /// A loop goes on while Left is less than Right, or at most Right.
  bool ContinuesLoop = false;
  /// It ends a long loop, or may involve the device's memory or another 64-bit
  /// value. Only these can raise a finding's risk.
  bool IsEvidence = false;

  template <class Archive> void fields(Archive &A) {
    A(Left, Right, Where, ContinuesLoop, IsEvidence);
  }
};

/// What a finding needs to say of a node that may not fit.
struct Description {
  enum Loss : uint8_t { Computed, Stored, Passed, Returned, Cast };

  unsigned Node = 0;
  Loss How = Computed;
  Position Where, End;
  /// For messages, and in a form that survives reformatting.
  std::string Text, Tokens;
  std::string Function, TypeName;
  /// One bit for each check that a NOLINT comment silences.
  uint8_t Suppressed = 0;
  /// A check may report it. Otherwise only the ledger speaks of it.
  bool MayBeFinding = false;
  /// It is the result of an operator, rather than a value that is converted.
  bool IsOperator = false;
  /// It converts to a template's parameter, which may be wide elsewhere.
  bool HasOpenTarget = false;
  /// The offsets of the macro uses that lead to its operator, and then of that.
  /// They tell apart the steps of a macro, which all have one Where.
  std::vector<unsigned> Written;

  template <class Archive> void fields(Archive &A) {
    A(Node, How, Where, End, Text, Tokens, Function, TypeName, Suppressed,
      MayBeFinding, IsOperator, HasOpenTarget, Written);
  }
};

struct LaunchEntry {
  /// Call is NoIndex if the kernel is not known.
  unsigned Call = NoIndex, Function = NoIndex;
  /// The nodes of the grid's x, y and z, and then of the block's.
  std::vector<unsigned> Sides;
  /// Its text is the kernel's name.
  Description Shown;

  template <class Archive> void fields(Archive &A) {
    A(Call, Function, Sides, Shown);
  }
};

/// A place where values go to code that this unit does not show.
struct BlindSpot {
  Position Where;
  /// Linking may reveal the callee. Without one, What says where they go.
  unsigned Function = NoIndex, Callee = NoIndex;
  /// The nodes of the integers that go there.
  std::vector<unsigned> Numbers;
  /// A pointer or an object goes there too, which may hold any number.
  bool TakesObjects = false;
  std::string What = {};

  template <class Archive> void fields(Archive &A) {
    A(Where, Function, Callee, Numbers, TakesObjects, What);
  }
};

/// That guards keep a node at or below Most; see guard/Prover.h.
struct Cap {
  unsigned Node = 0;
  double Most = 0;
  /// They keep it at or above -Most too.
  bool HoldsBelow = false;
  /// It holds if these nodes are not negative, if those steps fit, and if these
  /// functions have no callers but the ones in this unit.
  std::vector<unsigned> NotNegative = {}, Fitting = {}, Callees = {};

  template <class Archive> void fields(Archive &A) {
    A(Node, Most, HoldsBelow, NotNegative, Fitting, Callees);
  }
};

/// A guard that stops the program unless a node is within Allowed.
struct Refusal {
  unsigned Node = 0;
  StoredRange Allowed;
  /// Its text is the node's.
  Remark Shown;

  template <class Archive> void fields(Archive &A) { A(Node, Allowed, Shown); }
};

inline uint8_t bitOf(Check C) { return 1U << static_cast<unsigned>(C); }

/// The memory of the largest GPU on sale, 288 GiB.
inline constexpr Number LargestGpu = 288 * 0x1p30L;

/// The options of the unit that matter after linking.
struct ModuleSettings {
  /// One bit for each check.
  uint8_t Enabled = 0;
  std::vector<Risk> MinimumRisk;
  std::vector<Assumption> Assumptions;
  uint64_t DeviceBytes = 0;
  FixLevel Fixes = FixLevel::Plain;
  bool KeepsLedger = false;
  /// The sites are wanted, to probe them or to look them up in runs.
  bool ListsSites = false;

  /// By default, the memory of the largest GPU on sale.
  Number gpuBytes() const {
    return DeviceBytes ? static_cast<Number>(DeviceBytes) : LargestGpu;
  }
  bool isEnabled(Check C) const { return Enabled & bitOf(C); }
  bool shows(Check C, Risk Level) const {
    return isEnabled(C) && Level >= MinimumRisk[static_cast<size_t>(C)];
  }
  template <class Archive> void fields(Archive &A) {
    A(Enabled, MinimumRisk, Assumptions, DeviceBytes, Fixes, KeepsLedger,
      ListsSites);
  }
};

struct Module {
  /// Absolute paths with links resolved, the main file first. Nothing else in a
  /// module holds a path, so rewriting these moves it to another checkout.
  std::vector<std::string> Files;
  /// Where the name of each analysed call to a CUDA or HIP size API is spelled:
  /// for a call in a macro body, in that body. Sorted, without repeats.
  std::vector<Position> SizeCalls;
  /// Likewise, the opening brace of each kernel whose body was read.
  std::vector<Position> Kernels;
  ModuleSettings Settings;
  bool UsesGpu = false, HasMain = false;
  /// It is HIP, whose launches have under 2^32 threads along each side.
  bool IsHip = false;
  /// The width of size_t on the target.
  uint8_t SizeBits = 64;

  std::vector<Node> Nodes;
  std::vector<unsigned> Operands;
  std::vector<StoredRange> Ranges;
  std::vector<Naming> Names;
  std::vector<Handover> Steps;

  std::vector<FunctionEntry> Functions;
  std::vector<GlobalEntry> Globals;
  std::vector<CellSymbol> Symbols;
  std::vector<CallEntry> Calls;
  std::vector<LaunchEntry> Launches;
  std::vector<Sink> Sinks;
  std::vector<ComparisonEntry> Comparisons;
  std::vector<BlindSpot> BlindSpots;
  std::vector<Cap> Caps;
  std::vector<Refusal> Refusals;
  Pointers Buffers;
  /// The names that skipped or unparsed code mentions, and so may call or set.
  std::vector<std::string> LostNames;
  /// The keys of the templates that have an instantiation here.
  std::vector<uint64_t> Instantiated;

  /// The nodes that would not fit with some caller. The survey numbers its
  /// possible hazards in the same way.
  std::vector<Description> Hazards;
  /// The calls that report free memory.
  std::vector<Description> MemoryQueries;
  /// Which of them are loaded from memory shows only after linking.
  std::vector<Description> Subscripts;
  Survey Repairs;
  /// The same for --whole-program, so that the command can say what that would
  /// fix. Empty if Repairs is at that level, or nobody will ask.
  Survey WholeRepairs;
  /// Only for --instrument.
  std::vector<Probe> Probes;

  SiteKey keyOf(const Description &D, SitePart Part = SitePart::Whole) const {
    // The two largest keys are DenseMap's own.
    return digest(encode(Files[D.Where.isValid() ? D.Where.File : 0],
                         D.Where.Offset, D.End.Offset, D.IsOperator, D.Written,
                         Part)) >>
           1;
  }

  /// Nothing if the position is in no file.
  std::optional<Location> locate(const Position &At) const {
    if (!At.isValid())
      return std::nullopt;
    return Location{Files[At.File], At.Offset, At.Line, At.Column};
  }

  template <class Archive> void fields(Archive &A) {
    A(Files, SizeCalls, Kernels, Settings, UsesGpu, HasMain, IsHip, SizeBits,
      Nodes, Operands, Ranges, Names, Steps, Functions, Globals, Symbols, Calls,
      Launches, Sinks, Comparisons, BlindSpots, Caps, Refusals, Buffers,
      LostNames, Instantiated, Hazards, MemoryQueries, Subscripts, Repairs,
      WholeRepairs, Probes);
  }
};

} // namespace alloclint

#endif
