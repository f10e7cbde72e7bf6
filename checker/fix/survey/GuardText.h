// Writes a guard as its file would have it.
//
//   TORCH_CHECK(static_cast<int64_t>(w) * h <= INT_MAX, "w * h is too large");
//
// Where the file has no such macro, the guard is an `if` that prints and exits.

#ifndef ALLOCLINT_FIX_SURVEY_GUARDTEXT_H
#define ALLOCLINT_FIX_SURVEY_GUARDTEXT_H

#include "fix/survey/Recorder.h"
#include "guard/Extents.h"

namespace alloclint::fix {

/// The guards that could go before one statement.
class GuardWriter {
public:
  /// The graph must list Anchor among its statements.
  GuardWriter(Recorder &R, guard::Atoms &Unknowns, const clang::Stmt *Anchor,
              llvm::StringRef Macro);

  /// The guard for `Subject <= Most`. Nothing if an atom has no name there.
  std::optional<GuardSite> write(const Polynomial &Subject, Number Most);

private:
  /// An expression that can be evaluated before the anchor.
  struct Name {
    Polynomial Is;
    std::string Text;
    bool IsWide, IsSigned;
  };
  /// Code computes in 64 bits, and Shown is the same without the casts.
  struct Spelled {
    std::string Code, Shown;
  };

  void addName(const Value *V, guard::Extents &Fixed);
  bool isVisible(const clang::ValueDecl *D) const;
  bool isAvailable(const clang::Stmt *S) const;
  bool staysAfter(const Value *Read) const;
  std::string pathOf(const Place *At) const;
  std::optional<Spelled> spell(const Polynomial &P,
                               bool MustBeWide = false) const;
  std::optional<Spelled> spellOperation(const guard::Atom &Whole) const;
  std::string widened(const std::string &Operand) const;
  std::optional<Spelled> spellTerm(std::vector<unsigned> Factors, Number Times,
                                   bool MustBeWide, bool FollowsWide) const;
  bool cannotFail(const Polynomial &Subject, Number Most) const;
  std::optional<CheckMacroUse> macro() const;
  void include(llvm::StringRef Header, llvm::StringRef Word, GuardSite &Site);
  void place(llvm::ArrayRef<std::string> Lines, GuardSite &Site);

  Recorder &R;
  guard::Atoms &Unknowns;
  const clang::Stmt *Anchor;
  llvm::StringRef GivenMacro;
  clang::CharSourceRange Range;
  clang::FileID File;
  /// All of that file.
  llvm::StringRef Text;
  unsigned Offset;
  /// The shortest come first.
  std::vector<Name> Names;
};

} // namespace alloclint::fix

#endif
