// What the analysis produces: plain owned data that outlives its AST.
//
// Terms used throughout:
//   narrow   an integer type with fewer bits than size_t has on the target
//   sink     an argument or field that a size API takes as a size
//   hazard   the narrow products, shifts or conversions of one expression whose
//            range may not fit
//   carrier  a narrow variable, member, parameter or return type that holds a
//            size on its way to a sink
//   finding  a hazard from which a sink can be reached
//   entry    a step that matters, and that exact ranges do not prove to fit.
//            The ledger lists them all, whether they are findings or not.
//   repair   all that has to change for a buffer to grow

#ifndef ALLOCLINT_IR_FINDING_H
#define ALLOCLINT_IR_FINDING_H

#include "ir/Measurement.h"
#include "llvm/ADT/StringRef.h"
#include <array>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace alloclint {

/// In order of precedence: the first enabled check that applies reports a
/// hazard.
enum class Check : uint8_t { Alloc, Copy, Host, AllFreeMemory, Index, Launch };

inline constexpr std::array<Check, 6> AllChecks = {
    Check::Alloc,         Check::Copy,  Check::Host,
    Check::AllFreeMemory, Check::Index, Check::Launch};

inline bool isSizeCheck(Check C) {
  return C == Check::Alloc || C == Check::Copy || C == Check::Host;
}

/// The public name, such as "cuda-alloc-size-overflow".
llvm::StringRef checkName(Check C);

/// Ordered, so that `Level >= Risk::Medium` means what it says.
enum class Risk : uint8_t { Low, Medium, High, Certain };

llvm::StringRef riskName(Risk R);
std::optional<Risk> parseRisk(llvm::StringRef Name);

struct Location {
  /// Absolute, with symbolic links resolved.
  std::string File;
  unsigned Offset = 0;
  /// Both start at 1. Columns count bytes.
  unsigned Line = 0, Column = 0;
  /// It is a place in the file as --fix has rewritten it.
  bool IsAfterFix = false;

  template <class Archive> void fields(Archive &A) {
    A(File, Offset, Line, Column, IsAfterFix);
  }
};

struct Note {
  enum Role : uint8_t {
    /// A store, call or return on the way from the arithmetic to a size.
    Step,
    /// The size itself. It ends the path that the steps before it describe.
    Size,
    /// Why there is no fix, or why the fix is unsafe.
    Obstacle,
    /// Anything else, such as a remedy.
    Advice,
    /// Advice that points to the finding which holds this one's edits.
    SharedFix
  };
  Role Kind = Advice;
  Location Where;
  std::string Message;

  template <class Archive> void fields(Archive &A) { A(Kind, Where, Message); }
};

/// The note at a `/` or `%` that a fix makes slower.
inline constexpr llvm::StringLiteral WideDivisionNote =
    "the fix makes this division 64-bit, which is slower on a GPU; a guard "
    "would keep it in 32 bits";

/// Replaces Length bytes at Offset. Text is in the file's own encoding.
struct Edit {
  std::string File;
  unsigned Offset = 0, Length = 0;
  std::string Text;
  /// The function, member or global whose type it changes for other files.
  std::string Interface = {};

  template <class Archive> void fields(Archive &A) {
    A(File, Offset, Length, Text, Interface);
  }
};

/// What the ledger says of a finding, or of an entry that is none.
struct Standing {
  /// Names one of the buffers of its repair; see Results::Repairs.
  uint64_t Repair = 0;
  /// It is an entry that no report shows as a finding.
  bool IsHidden = false;
  /// Code is out of sight there.
  bool IsUnseen = false;
  /// While it has no fix, --fix cannot say "0 left".
  bool IsLeft = false;
  /// While it has no fix, its buffer must not grow.
  bool Blocks = false;
  /// It is reason enough to make its repair, even if it is hidden.
  bool StartsRepair = false;
  /// It breaks only long after the GPU is full, like all else in its program.
  bool IsRemote = false;

  /// For another entry of the same place, or that place in another program.
  void add(const Standing &Other) {
    IsRemote = IsLeft && Other.IsLeft ? IsRemote && Other.IsRemote
                                      : IsRemote || Other.IsRemote;
    Repair = Repair ? Repair : Other.Repair;
    IsUnseen |= Other.IsUnseen;
    IsLeft |= Other.IsLeft;
    Blocks |= Other.Blocks;
    StartsRepair |= Other.StartsRepair;
  }
  template <class Archive> void fields(Archive &A) {
    A(Repair, IsHidden, IsUnseen, IsLeft, Blocks, StartsRepair, IsRemote);
  }
};

enum class Safety : uint8_t { NoFix, Safe, Unsafe };

struct Finding {
  Check Kind = Check::Alloc;
  Risk Level = Risk::Low;
  /// The arithmetic or store that loses the bits. End is exclusive.
  Location Where, End;
  /// Ends with the risk, and may quote source text in any encoding.
  std::string Message;
  /// The same without the remedy and the risk.
  std::string Statement;
  /// The size at which the code breaks, such as "8 GiB".
  std::string BreaksAt;
  /// The same in bytes, for sorting; 0 where only a count is known.
  double BreaksAtBytes = 0;
  /// Why it has its risk, such as "'nx' comes from the command line".
  std::string Reason;
  /// The ID of its Limit.
  std::string LimitId;
  /// The enclosing function, and the expression's tokens without spacing or
  /// comments. Neither changes when code is moved or reformatted.
  std::string Function, Expression;
  /// 0 if the first release knew one of the calls that take this size; else the
  /// first edition of the models that knew one. Copies of a finding are
  /// numbered by edition, so a new model changes no fingerprint that users have
  /// stored.
  uint8_t Edition = 0;
  std::vector<Note> Notes;
  /// Findings that share an edit have the same group. The first of them holds
  /// every edit. Edits are sorted, and only a safe and an unsafe one overlap.
  std::optional<unsigned> FixGroup;
  std::vector<Edit> Edits;
  /// For the editor: the edits of a guard, as a second fix.
  std::vector<Edit> GuardEdits;
  /// It has no fix here, and has one with --whole-program.
  bool NeedsWholeProgram = false;

  /// The command drops an unsafe fix that it may not make, and keeps this.
  Safety FixSafety = Safety::NoFix;
  Standing InLedger;

  /// Listed only for measuring: the keys of its sites (see Site.h), and of the
  /// steps by which it belongs to a buffer.
  std::vector<uint64_t> Sites, Steps;
  /// Nothing if no run reached it.
  std::optional<Measurement> Measured;
  /// It is part of no repair that the runs or --only call for, so --fix does
  /// not touch it.
  bool IsLeftAlone = false;

  bool fixable() const { return FixGroup.has_value(); }

  template <class Archive> void fields(Archive &A) {
    A(Kind, Level, Where, End, Message, Statement, BreaksAt, BreaksAtBytes,
      Reason, LimitId, Function, Expression, Edition, Notes, FixGroup, Edits,
      GuardEdits, NeedsWholeProgram, FixSafety, InLedger, Sites, Steps,
      Measured, IsLeftAlone);
  }
};

/// The order of Results::Findings.
inline bool isListedBefore(const Finding &A, const Finding &B) {
  auto Key = [](const Finding &F) {
    return std::tie(F.InLedger.IsHidden, F.Where.File, F.Where.Offset, F.Kind,
                    F.Message);
  };
  return Key(A) < Key(B);
}

} // namespace alloclint

#endif
