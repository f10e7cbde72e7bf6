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
  /// Such as "nx * ny * nz * 29 > 2147483647".
  std::string Condition;
  std::vector<Input> Inputs;
  /// The condition for a machine: it holds if Postfix exceeds Most. A token is
  /// a number, "$N" for Inputs[N], or an operator on the last two results:
  /// + - * / min max, or // for a division that rounds down. Empty if unknown.
  std::vector<std::string> Postfix;
  uint64_t Most = 0;
  /// The largest value that works when all of Inputs have it.
  std::optional<uint64_t> LargestEqual;
  /// A lower bound on the GPU memory in use where it breaks.
  std::optional<uint64_t> DeviceBytes;

  template <class Archive> void fields(Archive &A) {
    A(Id, Program, Condition, Inputs, Postfix, Most, LargestEqual, DeviceBytes);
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

  template <class Archive> void fields(Archive &A) {
    A(Name, MainFile, IsAssumed, Unassumed, DeviceBytes);
  }
};

/// An assumption whose name matches nothing.
struct UnknownName {
  std::string Name;
  std::vector<std::string> Nearest;

  template <class Archive> void fields(Archive &A) { A(Name, Nearest); }
};

/// All that the analysis of some linked files produces.
struct Results {
  /// Ordered by file and offset.
  std::vector<Finding> Findings;
  /// By program, and within one the first to break comes first. Those with
  /// only low findings, which no run is known to reach, come last.
  std::vector<Limit> Limits;
  std::vector<ProgramSummary> Programs;
  std::vector<UnknownName> UnknownNames;

  template <class Archive> void fields(Archive &A) {
    A(Findings, Limits, Programs, UnknownNames);
  }
};

} // namespace alloclint

#endif
