// How large a program's inputs can be.
//
// An input is something that a user of the program supplies. A limit is about a
// buffer or a launch, and has every finding that breaks with it:
//
//   int n = atoi(argv[1]);                    input: n
//   cudaMalloc(&p, n * n * sizeof(float));    limit: 'p' stays under 2^31
//   elements

#ifndef ALLOCLINT_IR_LIMIT_H
#define ALLOCLINT_IR_LIMIT_H

#include "ir/Finding.h"
#include "ir/Operations.h"
#include "ir/Site.h"
#include "llvm/ADT/StringSet.h"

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
  /// An assumption fixes it, so a limit's largest value is for the other
  /// inputs.
  bool IsGiven = false;

  template <class Archive> void fields(Archive &A) {
    A(Name, Origin, Where, Default, IsGiven);
  }
};

/// An entry of the ledger, as a verdict cites it.
struct CitedEntry {
  Location Where;
  std::string Message;
  /// Code is out of sight there. Otherwise a step may overflow.
  bool IsUnseen = false;

  template <class Archive> void fields(Archive &A) {
    A(Where, Message, IsUnseen);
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
  /// The access paths of its buffers. If it has none, Subject says what it is
  /// about, such as "the y side of the grid". Where is the first one's place.
  std::vector<std::string> Buffers;
  std::string Subject;
  Location Where;
  /// What it must stay under, in a Unit such as "elements". With no Unit, it is
  /// Size that must, which is only a part of the whole.
  uint64_t Count = 0;
  std::string Unit;
  /// The same in bytes, or 0; and the type of a tensor's elements, if known.
  double Bytes = 0;
  std::string Element;
  /// Such as "nx * ny * nz * 29". May be empty.
  std::string Size;
  /// For the step that breaks first, such as "nx * ny * nz * 29 > 2147483647".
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
  /// For a proved limit: its inputs are the sides of one shape.
  bool IsShape = false;
  /// The ledger proves that the whole program works at LargestEqual. Only a
  /// program's first limit can have this.
  bool IsProved = false;
  /// For a proved limit: the entry that is open at the next value, and whether
  /// it must fail there.
  CitedEntry Next;
  bool IsTight = false;
  /// A lower bound on the GPU memory in use where it breaks.
  std::optional<uint64_t> DeviceBytes;
  /// That of its finding which breaks first, if runs have ranked the limit.
  std::optional<Measurement> Measured;

  template <class Archive> void fields(Archive &A) {
    A(Id, Program, EntryPoint, Buffers, Subject, Where, Count, Unit, Bytes,
      Element, Size, Condition, Inputs, Postfix, Most, LargestEqual, IsShape,
      IsProved, Next, IsTight, DeviceBytes, Measured);
  }
};

/// Six digits that are made from Seed and are not yet in Taken.
std::string newLimitId(std::string Seed, llvm::StringSet<> &Taken);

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
  std::vector<CitedEntry> Cited;
  /// The main files of the modules that it links.
  std::vector<std::string> Files;
  /// The assumed names that it binds.
  std::vector<std::string> BoundNames;
  MeasuredProgram Measured;

  template <class Archive> void fields(Archive &A) {
    A(Name, MainFile, IsAssumed, Unassumed, DeviceBytes, Certain, Unproved,
      Cited, Files, BoundNames, Measured);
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
  /// For measuring: each site once for each program and instantiation.
  std::vector<Site> Sites;
  std::vector<BufferSteps> Buffers;
  /// Runs have ranked the findings, and choose the repairs.
  bool FollowsRuns = false;
  /// Fewer edits would do if some fixes were made together.
  bool CanBeShorter = false;

  template <class Archive> void fields(Archive &A) {
    A(Findings, Limits, Programs, UnknownNames, Repairs, Sites, Buffers,
      FollowsRuns, CanBeShorter);
  }
};

} // namespace alloclint

#endif
