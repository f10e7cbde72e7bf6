// What `--instrument` and `--runs` speak of.
//
//   site   one step as the source spells it, one side of a launch, or a
//          subscript that is loaded from memory. All the instantiations of a
//          template share a site; each use of a macro has its own.
//   probe  the text that goes around a site in the instrumented copy
//   run    what the probes recorded in one process

#ifndef ALLOCLINT_IR_SITE_H
#define ALLOCLINT_IR_SITE_H

#include "ir/Finding.h"
#include "ir/Position.h"
#include "llvm/ADT/STLExtras.h"

namespace alloclint {

/// Which of the sites at one place is meant: a step, one of a launch's, or the
/// value of a subscript. The numbers are part of the fingerprints of runs.
enum class SitePart : uint8_t {
  Whole,
  GridX,
  GridY,
  GridZ,
  BlockZ,
  Threads,
  Subscript
};

/// Equal for one site in all modules, while the text stays as it is.
using SiteKey = uint64_t;

/// What one program's ledger knows of a site.
struct Site {
  SiteKey Key = 0;
  /// An index into Results::Programs.
  unsigned Program = 0;
  Location Where;
  /// Such as "'w * h'" or "the y side of the grid".
  std::string Subject;
  /// The values that fit.
  int64_t Least = 0, Most = 0;
  /// An unsigned operand may stand for a negative number, as `i - 1` does.
  bool MayBeNegative = false;
  /// It computes in 64 bits.
  bool IsWide = false;
  /// It may lose bits on purpose and at any size, as a hash does. A run that
  /// passes Most then shows no fault.
  bool MayWrap = false;
  /// Its greatest value, in the form of Limit::Postfix; empty if unknown.
  std::vector<std::string> Postfix;
  /// The qualified names of that formula's variables, or empty strings.
  std::vector<std::string> Variables;

  /// For the same site in another instantiation or program.
  void add(const Site &Other) {
    if (std::pair(!Other.IsWide, Other.Most) > std::pair(!IsWide, Most))
      std::tie(Least, Most, IsWide) =
          std::tie(Other.Least, Other.Most, Other.IsWide);
    MayBeNegative |= Other.MayBeNegative;
    MayWrap &= Other.MayWrap;
  }
  template <class Archive> void fields(Archive &A) {
    A(Key, Program, Where, Subject, Least, Most, MayBeNegative, IsWide, MayWrap,
      Postfix, Variables);
  }
};

/// The open steps of one buffer; see Finding::Steps.
struct BufferSteps {
  /// As in Results::Repairs.
  uint64_t Name = 0;
  /// Those of its allocation, and of its copies and subscripts.
  std::vector<uint64_t> Sizing, Touching;
  /// Its size also grows with something that passes through none of Sizing.
  bool HasWidePart = false;

  template <class Archive> void fields(Archive &A) {
    A(Name, Sizing, Touching, HasWidePart);
  }
};

/// One use of a macro.
struct MacroUse {
  /// Its name, which is in a file or in the body of the macro around it.
  Position Name;
  /// The first token of its body.
  Position Body;

  template <class Archive> void fields(Archive &A) { A(Name, Body); }
};

/// A stretch of text to wrap, and how.
struct Probe {
  enum Form : uint8_t {
    // For the possible hazard Of. All but Value replace its operator.
    Add,
    Sub,
    Mul,
    Shl,
    AddTo,
    SubTo,
    MulTo,
    ShlTo,
    PreInc,
    PreDec,
    PostInc,
    PostDec,
    Value,
    // For the subscript Of.
    Subscript,
    // For the launch Of: one side, given by Part, or a `dim3`.
    Side,
    Grid,
    Block,
    // These tell the runtime of the GPU and its memory, and have no site.
    Attach,
    Detach,
    Allocate,
    Into,
    Bytes,
    Freed,
    /// Before a kernel's name: keeps its registers to what a full block can
    /// have.
    FullBlock,
    /// `<<<{x, y}, ...` is no expression until it has a type.
    Braces,
    /// The `#x` of a macro, which must keep giving Text though x gets a probe.
    Quote
  };

  Form Is = Value;
  unsigned Of = NoIndex;
  SitePart Part = SitePart::Whole;
  /// The uses that lead to the text, outermost first. If there are any, it is
  /// in the body of the last.
  std::vector<MacroUse> Macros;
  unsigned File = NoIndex, Begin = 0, End = 0;
  unsigned Operator = 0, OperatorEnd = 0;
  /// What goes before the left or only operand, and before the right one.
  std::string Text, RightText;
  /// For a Quote: where the outermost use ends.
  unsigned UseEnd = 0;
  /// Why there can be no probe, or empty.
  std::string Obstacle;

  template <class Archive> void fields(Archive &A) {
    A(Is, Of, Part, Macros, File, Begin, End, Operator, OperatorEnd, Text,
      RightText, UseEnd, Obstacle);
  }
};

/// Whether probes count the bytes that this function allocates.
inline bool isCountedAllocator(llvm::StringRef Name) {
  return (Name.consume_front("cuda") || Name.consume_front("hip")) &&
         llvm::is_contained({"Malloc", "MallocManaged", "MallocAsync",
                             "MallocFromPoolAsync", "MallocPitch"},
                            Name);
}

} // namespace alloclint

#endif
