// How one translation unit uses its narrow declarations and expressions: all
// that a fix needs to know of it once the AST is gone.
//
//   int n = w * h;      The term `w * h` flows into the carrier n.
//   if (i < n) ...      n has two uses. One flow makes the counter i follow,
//   printf("%d", n);    and the other needs a patch to the format.
//
// The survey decides nothing. It lists the edits that each piece would need,
// and the planner picks among them when it knows which pieces become wide.
// Every `unsigned` below that is named after one of Survey's lists is an index
// into that list, or NoIndex.

#ifndef ALLOCLINT_IR_SURVEY_H
#define ALLOCLINT_IR_SURVEY_H

#include "ir/Operations.h"
#include "ir/Position.h"
#include "llvm/ADT/StringRef.h"
#include <vector>

namespace alloclint::fix {

/// In an edit's text, these stand for what depends on the type that is chosen.
inline constexpr const char *WideType = "\x01", *SizeType = "\x02";
/// "ll" or "z", and for the latter 'u' in place of a following 'd' or 'i'.
inline constexpr const char *FormatLength = "\x03";
/// The number 1 in that type, such as "1LL".
inline constexpr const char *WideOne = "\x04";

struct Span {
  unsigned File = NoIndex, Offset = 0, Length = 0;

  bool isValid() const { return File != NoIndex; }
  template <class Archive> void fields(Archive &A) { A(File, Offset, Length); }
};

/// Replaces a span.
struct Patch {
  Span Where;
  std::string Text;

  template <class Archive> void fields(Archive &A) { A(Where, Text); }
};

/// Puts text on both sides of a span.
struct Wrap {
  Span Where;
  std::string Before, After;

  template <class Archive> void fields(Archive &A) { A(Where, Before, After); }
};

struct Obstacle {
  Position Where;
  /// Names the thing in the way, and then the next step.
  std::string Why;
  /// FixLevel::WholeProgram lifts it.
  bool IsInterface = false;
  /// It only makes the fix unsafe.
  bool IsDoubt = false;

  template <class Archive> void fields(Archive &A) {
    A(Where, Why, IsInterface, IsDoubt);
  }
};

/// Decides between size_t and a signed type. Sums and products come out the
/// same in either; what divides or compares a negative value does not.
struct Signedness {
  bool Matters = false, MayBeNegative = false, Forced = false;
  /// `scanf` or an overload takes `long long`, which int64_t may not be.
  bool NeedsLongLong = false;
  /// Ranges do not prove that each value is at least zero. MayBeNegative goes
  /// only by the old types.
  bool IsNegative = false;

  bool isSigned() const {
    return Forced || NeedsLongLong ||
           (Matters && (MayBeNegative || IsNegative));
  }
  void add(const Signedness &Other) {
    Matters |= Other.Matters;
    MayBeNegative |= Other.MayBeNegative;
    IsNegative |= Other.IsNegative;
    Forced |= Other.Forced;
    NeedsLongLong |= Other.NeedsLongLong;
  }
  template <class Archive> void fields(Archive &A) {
    A(Matters, MayBeNegative, Forced, NeedsLongLong, IsNegative);
  }
};

/// How to widen one operand where it stands.
struct CastSite {
  /// Invalid if it cannot be done; Obstacle then says why.
  Wrap Text;
  unsigned Obstacle = NoIndex;
  /// A template or another configuration may have a double here.
  bool IsOpen = false;
  /// For a macro argument: the flows of its other expansions.
  std::vector<unsigned> Twins;
  /// For an operand of a product in a macro body: the carrier that casts it
  /// there, for every use of the macro.
  unsigned InBody = NoIndex;
  /// If the operand is a local variable, its carrier: retyping that may save
  /// several casts. If the operand is a cast itself, its term.
  unsigned Variable = NoIndex, Cast = NoIndex;

  template <class Archive> void fields(Archive &A) {
    A(Text, Obstacle, IsOpen, Twins, InBody, Variable, Cast);
  }
};

/// What exact ranges leave possible for a term, one bit each. fix/Rule.h says
/// what a fix makes of them.
enum TermFact : uint8_t {
  /// Its mathematical value is below zero.
  GoesNegative = 1,
  /// It wraps even in a small run, as a hash does.
  Wraps = 2,
  /// The conversion to the narrow type that receives it does.
  ConversionWraps = 4,
  /// It has its top bit set even in a small run, as UINT_MAX does.
  UsesTopBit = 8,
  /// It is like an unsigned `a / b`, and an operand may be below zero.
  ObservesNegative = 16,
  /// It is an unsigned product that may pass 2^32, and is on the way to no
  /// size, offset or test.
  MayBeHash = 32,
  /// It is a product that does not fit its type.
  TooLarge = 64,
};

/// One step of a narrow expression, without its parentheses.
struct Term {
  enum Shape : uint8_t {
    /// Wide if its Carrier is, and otherwise never.
    Leaf,
    /// A wide value that is implicitly narrowed.
    Cut,
    /// Wide if any of its Parts is: `-a`, `a / b`, `c ? a : b`.
    Follows,
    /// Can outgrow its Parts. Casts has the operands in the order to try.
    Product,
    Sum,
    /// `a & b`. Casts has for each part what it needs if only the other is
    /// wide.
    Mask,
    /// A call such as `min(a, b)` or `__mul24(a, b)`, whose Parts must have one
    /// type. It needs the
    /// Patches, and the Casts of the parts that are still narrow.
    Generic,
    /// `atoi(text)` or `std::accumulate(...)`: wide with all Patches and Casts.
    Call,
  };
  Shape Kind = Leaf;
  /// A product that is not a constant, or a mask that keeps few bits.
  bool CanGrow = false, IsSmallMask = false;
  /// It is computed modulo 2^32.
  bool IsUnsigned = false;
  /// It is computed on the GPU; and there it is a `/` or `%` by a variable,
  /// which takes several times as long in 64 bits.
  bool IsOnGpu = false, IsCostly = false;
  /// For a read behind `i < n`: the term of n. While that is narrow, so is what
  /// is read here, even from a wide variable.
  unsigned Limit = NoIndex;

  /// The TermFact bits of a term that has no Nodes.
  uint8_t Facts = 0;
  /// In the module: its own value, and its conversions to narrow types.
  std::vector<unsigned> Nodes, Conversions;
  /// The term that it is a part of.
  unsigned Above = NoIndex;
  /// The cast that gives the term above its old operand back.
  Wrap CutBack;
  /// What holds in any case, and what holds once it is wide.
  Signedness Sign, WideSign;
  /// Where it is seen, and its offset in the macro that spells it. Together
  /// they identify it in all units and instantiations.
  Position Where;
  unsigned Spelled = 0;
  unsigned Carrier = NoIndex;
  /// Why a Generic or a Call cannot be wide.
  unsigned Obstacle = NoIndex;
  std::vector<unsigned> Parts, Casts;
  /// For `a * b > c ? a * b : c`: for each part, its copy in the condition.
  std::vector<unsigned> Compared;
  std::vector<Patch> Patches;

  template <class Archive> void fields(Archive &A) {
    A(Kind, CanGrow, IsSmallMask, IsUnsigned, IsOnGpu, IsCostly, Limit, Facts,
      Nodes, Conversions, Above, CutBack, Sign, WideSign, Where, Spelled,
      Carrier, Obstacle, Parts, Casts, Compared, Patches);
  }
};

/// If one expression were wide: how far out that would reach, and what the code
/// that receives the result would need.
struct Flow {
  /// Where the expression is, and its own term.
  Span From;
  unsigned Start = NoIndex;
  /// The outermost term whose type changes.
  unsigned Top = NoIndex;
  Signedness Sign;
  /// The obstacle if a step on the way would change its meaning.
  unsigned Blocked = NoIndex;

  /// The result is small again, like `(n + 255) / 256`, or is meant to be cut,
  /// so its receiver stays as it is.
  bool Fits = false;
  /// The same, unless the expression is a size that overflows.
  bool FitsUnlessSize = false;
  /// If it fits: the cast back to its old type, where one is needed.
  Wrap CutBack;

  /// Otherwise: the carriers that must be wide too, such as the receiver.
  std::vector<unsigned> Into;
  /// The variables that count up to the result, and so must reach it.
  std::vector<unsigned> Followers;
  std::vector<Patch> Patches;
  /// The obstacle if the receiver cannot take 64 bits.
  unsigned Refused = NoIndex;
  /// The flow of wide arithmetic that takes in Top and is narrowed again.
  unsigned Later = NoIndex;

  /// What Top needs if a signed type is chosen, where the receiver is unsigned.
  Wrap IfSigned;
  /// What Top needs for `%lld` if int64_t is chosen, which may be a `long`.
  Wrap IfInt64;
  /// The other side, if Top ends in an unsigned comparison. IfSigned is then
  /// needed only if one side may be negative.
  unsigned ComparedWith = NoIndex;
  /// The TermFact bits with which the receiver makes something else of a wide
  /// Top, as `%u` does of a negative one.
  uint8_t Observes = 0;
  /// The term whose conversion narrows Top, if the receiver could stay as it
  /// is.
  unsigned Narrowing = NoIndex;
  /// The term of `a /= b`, if Top is its b.
  unsigned Update = NoIndex;
  /// A step on the way needs an edit of its own, as std::max does.
  bool NeedsEdits = false;
  bool IntoUnsigned = false;
  /// It is in a template as written. An instantiation knows better.
  bool InPattern = false;

  /// For `a * b * sizeof(T)`: the sizeof, the terms before it, and the edits
  /// that move it.
  std::string Sizeof;
  std::vector<unsigned> Factors;
  std::vector<Patch> SizeofPatches;

  template <class Archive> void fields(Archive &A) {
    A(From, Start, Top, Sign, Blocked, Fits, FitsUnlessSize, CutBack, Into,
      Followers, Patches, Refused, Later, IfSigned, IfInt64, ComparedWith,
      Observes, Narrowing, Update, NeedsEdits, IntoUnsigned, InPattern, Sizeof,
      Factors, SizeofPatches);
  }
};

/// One place where a carrier's type is written.
struct Declarator {
  Patch Type;
  /// In `int a, b, c;`: which of them it is, and the commas on its two sides,
  /// with the text that makes each start a wide or a narrow declaration.
  unsigned Ordinal = 0;
  Patch CommaBefore, CommaAfter;

  template <class Archive> void fields(Archive &A) {
    A(Type, Ordinal, CommaBefore, CommaAfter);
  }
};

/// What would cut a wide value back: a variable, member, parameter, result or
/// cast. An operand in a macro body is one too, as all expansions share it.
struct Carrier {
  enum Role : uint8_t { Variable, Result, Cast, MacroOperand };
  Role Kind = Variable;
  std::string Name;
  Position Where;
  /// Its names for other units, and those of the methods that it overrides.
  std::vector<std::string> Symbols;
  /// The name that other files use it by, if they can.
  std::string Interface;
  bool IsDefined = true;
  /// The `extern "C"` functions whose signatures depend on it.
  std::vector<std::string> ExportedBy;
  Signedness Sign;
  std::vector<Declarator> Declarators;
  std::vector<unsigned> Obstacles;
  /// The obstacles for mentions that were not parsed here, and the places of
  /// those that were: another configuration may have seen what this one missed.
  std::vector<unsigned> Unseen;
  std::vector<Span> Seen;
  /// Flows: of its reads, of the parsers that must be wide along with it, of
  /// the stores that may rely on its old width, and of all stores, whose
  /// products must be exact if it is a counter.
  std::vector<unsigned> Uses, Parsers, Stores, Steps;
  /// Carriers that must have the same type, like `n` and `p` in `p = &n`.
  std::vector<unsigned> Ties;

  template <class Archive> void fields(Archive &A) {
    A(Kind, Name, Where, Symbols, Interface, IsDefined, ExportedBy, Sign,
      Declarators, Obstacles, Unseen, Seen, Uses, Parsers, Stores, Steps, Ties);
  }
};

/// Where the repair of one possible hazard starts.
struct Start {
  HazardKind Kind = HazardKind::Product;
  bool IsSigned = false;
  unsigned Term = NoIndex, Flow = NoIndex, Carrier = NoIndex;
  unsigned Obstacle = NoIndex, Need = NoIndex;

  template <class Archive> void fields(Archive &A) {
    A(Kind, IsSigned, Term, Flow, Carrier, Obstacle, Need);
  }
};

/// A check that could go on the host.
struct GuardSite {
  /// The check; and the braces and includes that it needs, which it may share.
  Patch Text;
  Wrap Braces;
  std::vector<Patch> Includes;
  /// Such as "w * h".
  std::string Subject;
  /// Why it may refuse a size that works.
  unsigned Doubt = NoIndex;

  template <class Archive> void fields(Archive &A) {
    A(Text, Braces, Includes, Subject, Doubt);
  }
};

/// What keeps one step from overflowing, as seen from one function: any of the
/// Guards, or else something for each of the Callers.
struct Need {
  /// A guard in the source does; or nothing in this unit calls the function.
  bool IsMet = false, IsUnused = false;
  /// The guard that was made for it, which stops just the runs that overflow.
  unsigned Own = NoIndex;
  std::vector<unsigned> Guards, Callers;
  /// Why it has no guard of its own.
  unsigned Obstacle = NoIndex;

  template <class Archive> void fields(Archive &A) {
    A(IsMet, IsUnused, Own, Guards, Callers, Obstacle);
  }
};

/// The names of 64-bit types. Of two that are used equally often, the earlier
/// one is chosen.
struct Spelling {
  const char *Name;
  bool IsSigned;
};
inline constexpr Spelling Spellings[] = {
    {"long long", true}, {"int64_t", true},      {"std::int64_t", true},
    {"size_t", false},   {"std::size_t", false}, {"unsigned long long", false}};

/// How often a text has each of Spellings.
std::vector<unsigned> countSpellings(llvm::StringRef Text);

/// How one file spells 64-bit types. Both lists go by Spellings.
struct Dialect {
  unsigned File = NoIndex;
  /// The offset from which each is declared, or NoIndex.
  std::vector<unsigned> DeclaredFrom;
  std::vector<unsigned> Mentions;
  bool UsesPyTorch = false;

  template <class Archive> void fields(Archive &A) {
    A(File, DeclaredFrom, Mentions, UsesPyTorch);
  }
};

struct Survey {
  /// One for each possible hazard.
  std::vector<Start> Starts;
  std::vector<Term> Terms;
  std::vector<CastSite> Casts;
  std::vector<Flow> Flows;
  std::vector<Carrier> Carriers;
  std::vector<Obstacle> Obstacles;
  /// Only if guards are to be placed. SideNeeds has the need of each side of
  /// each grid.
  std::vector<GuardSite> Guards;
  std::vector<Need> Needs;
  std::vector<unsigned> SideNeeds;
  /// For each file that an edit may touch.
  std::vector<Dialect> Dialects;
  /// Operands in headers that are floating-point here. Another unit may see
  /// integers there, and its cast would truncate them.
  std::vector<Span> FloatingOperands;
  /// The functions with C linkage that this unit calls but does not define, and
  /// the kernels that it launches. Their users are in sight.
  std::vector<std::string> Imports;

  template <class Archive> void fields(Archive &A) {
    A(Starts, Terms, Casts, Flows, Carriers, Obstacles, Guards, Needs,
      SideNeeds, Dialects, FloatingOperands, Imports);
  }
};

} // namespace alloclint::fix

namespace alloclint {
using fix::Survey;
} // namespace alloclint

#endif
