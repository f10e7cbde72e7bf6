// How large a program's inputs can be.
//
// An input is where a number enters a program. A limit is one condition on
// inputs, with every finding that breaks under it:
//
//   int n = atoi(argv[1]);                    input: n
//   cudaMalloc(&p, n * n * sizeof(float));    limit: n * n > 2147483647

#ifndef ALLOCLINT_IR_LIMIT_H
#define ALLOCLINT_IR_LIMIT_H

#include "ir/Finding.h"
#include "ir/Operations.h"

namespace alloclint {

/// As the JSON report spells it, such as "argv".
llvm::StringRef originName(InputOrigin Origin);

struct Input {
  /// Unique among the inputs of one limit, and accepted by --assume.
  std::string Name;
  InputOrigin Origin = InputOrigin::Unknown;
  /// Its file is empty if the place is not known.
  Location Where;
  std::optional<uint64_t> Default;

  template <class Archive> void fields(Archive &A) {
    A(Name, Origin, Where, Default);
  }
};

struct Limit {
  /// Stays the same when code is moved or reformatted.
  std::string Id;
  /// An index into Results::Programs.
  unsigned Program = 0;
  /// For a library: the entry point that leads to it, with its tensors and
  /// pointers, such as "rms_norm(out, input, weight)".
  std::string EntryPoint;
  /// Such as "nx * ny * nz * 29 > 2147483647".
  std::string Condition;
  std::vector<Input> Inputs;
  /// The condition for a machine: it holds if Postfix exceeds Most. A token is
  /// a number, "$N" for Inputs[N], or an operator on the last two results:
  /// + - * / min max, or // for a division that rounds down. Empty if unknown.
  std::vector<std::string> Postfix;
  uint64_t Most = 0;
  /// The largest value at which the condition is false when all of Inputs have
  /// it.
  std::optional<uint64_t> LargestEqual;
  /// The ledger proves that the whole program works at LargestEqual, and not at
  /// the next value. Only a program's first limit can have this.
  bool IsProved = false;
  /// For a proved limit: the step that is the first to break.
  Location Where;
  /// A lower bound on the GPU memory in use where it breaks.
  std::optional<uint64_t> DeviceBytes;

  template <class Archive> void fields(Archive &A) {
    A(Id, Program, EntryPoint, Condition, Inputs, Postfix, Most, LargestEqual,
      IsProved, Where, DeviceBytes);
  }
};

/// An entry of the ledger, as a verdict cites it.
struct Doubt {
  Location Where;
  std::string Message;
  /// Code is out of sight there. Otherwise a step may overflow.
  bool IsUnseen = false;
  /// Only interfaces are in the way of its fix.
  bool NeedsWholeProgram = false;

  template <class Archive> void fields(Archive &A) {
    A(Where, Message, IsUnseen, NeedsWholeProgram);
  }
};

/// One main() with what it links, or the code that no main() reaches.
struct ProgramSummary {
  std::string Name;
  /// The file with main(); empty for a library.
  std::string MainFile;
  /// An assumption names something in this program.
  bool IsAssumed = false;
  /// The inputs of its sizes and limits that no assumption gives a value.
  std::vector<Input> Unassumed;
  /// With assumptions: a lower bound on the GPU memory that it then needs.
  std::optional<uint64_t> DeviceBytes;
  /// How many entries must overflow with the assumptions, and how many are
  /// open or unseen, those included.
  unsigned Certain = 0, Unproved = 0;
  /// The first few of them. Without assumptions, those that keep the program
  /// from having a proved limit.
  std::vector<Doubt> Doubts;
  /// The main files of the modules that it links.
  std::vector<std::string> Files;
  /// The assumed names that it binds.
  std::vector<std::string> BoundNames;

  template <class Archive> void fields(Archive &A) {
    A(Name, MainFile, IsAssumed, Unassumed, DeviceBytes, Certain, Unproved,
      Doubts, Files, BoundNames);
  }
};

/// An assumption that binds nothing.
struct UnknownName {
  std::string Name;
  std::vector<std::string> Nearest;
  /// Variables have the name, but the program computes them. Nearest then has
  /// their qualified names.
  bool IsComputed = false;

  template <class Archive> void fields(Archive &A) {
    A(Name, Nearest, IsComputed);
  }
};

/// All that the analysis of some linked files produces.
struct Results {
  /// Ordered by file and offset, and then the same for the hidden entries.
  std::vector<Finding> Findings;
  /// By program, and within one the first to break comes first. Those with
  /// only low findings, which no run is known to reach, come last.
  std::vector<Limit> Limits;
  std::vector<ProgramSummary> Programs;
  std::vector<UnknownName> UnknownNames;
  /// Each lists buffers that can only grow together, by names that no fix
  /// changes.
  std::vector<std::vector<uint64_t>> Repairs;

  template <class Archive> void fields(Archive &A) {
    A(Findings, Limits, Programs, UnknownNames, Repairs);
  }
};

} // namespace alloclint

#endif
