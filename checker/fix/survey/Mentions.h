// What the source says that the AST does not: the uses of a name in skipped
// code, and names that mean something else in another configuration.
//
//   #ifdef VERBOSE
//   printf("%d", n);    No expression stands for this `n`, yet it needs an int.
//   #endif

#ifndef ALLOCLINT_FIX_SURVEY_MENTIONS_H
#define ALLOCLINT_FIX_SURVEY_MENTIONS_H

#include "extract/SyntaxIndex.h"
#include "fix/survey/Instantiations.h"

namespace alloclint::fix {

class Mentions {
public:
  struct Doubt {
    clang::SourceLocation Where;
    std::string Why;
    /// Its words show nothing that needs the old type. That is a guess, so the
    /// fix is unsafe.
    bool SeemsHarmless = false;
  };
  /// What would become wide.
  enum Change : uint8_t { Itself, Parameter, Result };

  Mentions(const ValueGraph &Graph, SyntaxIndex &Syntax, bool SearchesAllFiles)
      : Graph(Graph), Sources(Graph.Context.getSourceManager()), Syntax(Syntax),
        SearchesAllFiles(SearchesAllFiles) {}

  /// The mentions of D that no expression accounts for.
  std::vector<Doubt> of(const clang::NamedDecl *D, Change What);
  /// The same for a macro whose value would become wide.
  std::vector<Doubt> ofMacro(llvm::StringRef Name);

  /// The explicit instantiations of F's template, which of() leaves to the
  /// caller if a parameter changes.
  llvm::SmallVector<Instantiation, 0>
  instantiationsOf(const clang::FunctionDecl *F);
  /// Whether one of the user's macros takes more than one argument. Nothing if
  /// there is no such macro.
  std::optional<bool> takesSecondArgument(llvm::StringRef Macro);

  /// The typedef or macro in D's type that has another definition, or "".
  std::string variableType(const clang::ValueDecl *D);
  /// Whether some part of E has such a type.
  bool hasVariableType(const clang::Expr *E);
  /// Whether E comes from a macro with several definitions.
  bool hasVariableValue(const clang::Expr *E);

private:
  using Mention = SyntaxIndex::Mention;
  /// A stretch of one file in which a name may be used.
  struct Scope {
    clang::FileID File;
    unsigned Begin, End;
  };
  struct MacroWord {
    llvm::StringRef Macro;
    clang::SourceLocation Where;
    bool AfterDot;
  };

  llvm::ArrayRef<clang::FileID> userFiles();
  void indexMacros();
  void indexMacro(clang::FileID File, size_t Offset);
  bool isRedefined(clang::SourceLocation InMacro);
  std::string variableTypedef(clang::QualType T, clang::SourceLocation UsedAt);
  llvm::SmallVector<Scope, 1> scopesOf(const clang::NamedDecl *D);
  void forEachMention(
      llvm::ArrayRef<Scope> Scopes, llvm::StringRef Name,
      llvm::function_ref<void(clang::FileID, const Mention &)> Visit);
  void addThroughMacros(const clang::NamedDecl *D, llvm::ArrayRef<Scope> Scopes,
                        llvm::ArrayRef<clang::SourceLocation> Edited,
                        std::vector<Doubt> &Doubts);
  bool takesValues(llvm::StringRef Callee, clang::FileID File);
  bool isHarmlessRead(clang::FileID File, const Mention &M);
  bool isHarmless(Change What, clang::FileID File, const Mention &M);
  std::string whyUnseen(clang::FileID File, const Mention &M);

  const ValueGraph &Graph;
  const clang::SourceManager &Sources;
  SyntaxIndex &Syntax;
  bool SearchesAllFiles;

  llvm::SetVector<clang::FileID> UserFiles;
  bool MacrosIndexed = false;
  std::optional<std::vector<Instantiation>> Instantiations;
  /// By word: the macro bodies that hold it.
  llvm::StringMap<llvm::SmallVector<MacroWord, 1>> MacroWords;
  llvm::StringMap<unsigned> Definitions;
  llvm::StringMap<bool> HasSecondParameter;
  llvm::DenseMap<const clang::Decl *, bool> VariableTypedefs;
  /// Known to have no variable type, so that a long sum is walked only once.
  llvm::DenseSet<const clang::Expr *> OfFixedType;
  /// Names of the unit's functions that need their arguments' exact types.
  std::optional<llvm::StringMap<bool>> Functions;
};

} // namespace alloclint::fix

#endif
