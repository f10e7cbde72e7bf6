// Look-ups that the AST does not offer: parents, the uses of a declaration, the
// expansions of a macro argument, and mentions of a name that clang never saw.
// Nothing is indexed until the first question, which most files never ask.

#ifndef ALLOCLINT_EXTRACT_SYNTAXINDEX_H
#define ALLOCLINT_EXTRACT_SYNTAXINDEX_H

#include "extract/ValueGraph.h"
#include "clang/Basic/TokenKinds.h"
#include "llvm/ADT/StringMap.h"
#include <map>

namespace alloclint {

class SyntaxIndex {
public:
  /// A word in a file, with the tokens around it.
  struct Mention {
    unsigned Offset;
    /// Which stretch between conditional directives it is in.
    unsigned Stretch;
    bool InBraces, AfterDot;
    /// The innermost bracket around it opens an initialiser list.
    bool InList;
    clang::tok::TokenKind Before, After;
    llvm::StringRef WordBefore;
    /// The word before the innermost parenthesis that follows a word.
    llvm::StringRef Callee;
  };

  explicit SyntaxIndex(const ValueGraph &P) : P(P) {}

  /// Every statement and expression of the unit, in the order of the source.
  llvm::ArrayRef<const clang::Stmt *> statements();

  const clang::Stmt *parent(const clang::Stmt *S);
  /// The variable, field or parameter that S initialises, or the function
  /// that S returns from.
  const clang::ValueDecl *owner(const clang::Stmt *S);
  /// The expressions that name D, or that call it if it is a constructor.
  llvm::ArrayRef<const clang::Expr *> uses(const clang::Decl *D);
  /// The initialisers and return statements that D owns.
  llvm::ArrayRef<const clang::Stmt *> owned(const clang::Decl *D);
  const clang::DeclStmt *declaration(const clang::VarDecl *V);
  /// The function whose body holds S, lambdas aside.
  const clang::NamedDecl *definitionOf(const clang::Stmt *S);

  /// The expressions that begin with a token which macros expand from the same
  /// place in the file as Token. Null stands for a use that is no expression.
  llvm::ArrayRef<const clang::Expr *> expansions(clang::SourceLocation Token);
  /// The names made with ## by the outermost macro use that yields Token.
  llvm::ArrayRef<clang::SourceLocation>
  pastedNames(clang::SourceLocation Token);

  /// Whether the template that E was instantiated from leaves its type open.
  bool hasOpenType(const clang::Expr *E);

  /// The mentions of a name that no expression or declaration accounts for.
  llvm::ArrayRef<Mention> unseenMentions(clang::FileID File,
                                         llvm::StringRef Name);
  /// The directive that starts the skipped code around M, if there is any.
  clang::SourceLocation skippedBy(clang::FileID File, const Mention &M);
  /// Whether an expression or declaration has the name that is spelled there.
  bool isNamed(clang::SourceLocation Spelled);
  /// Whether skipped or unparsed code mentions D.
  bool isNamedInLostCode(const clang::NamedDecl *D) {
    return lostMention(D).isValid();
  }
  /// The names that such code in the main file mentions, sorted.
  std::vector<std::string> lostNames();
  /// Whether such code may run before Read, an expression or null, reads V.
  bool mayFollowLostCode(const clang::VarDecl *V, const clang::Expr *Read);

private:
  struct FileMentions {
    llvm::StringMap<std::vector<Mention>> Unseen;
    /// For each stretch, whether clang parsed any of it.
    std::vector<bool> Parsed;
    /// For each stretch, the directive that starts it.
    std::vector<clang::SourceLocation> Directives;
  };

  void build();
  void walk(const clang::Stmt *S, const clang::Stmt *Parent,
            const clang::FunctionDecl *Function);
  void walkOwned(const clang::Stmt *S, const clang::ValueDecl *Owner);
  void walkFunction(const clang::FunctionDecl *F, const clang::Stmt *Parent);
  void noteName(clang::SourceLocation Where, bool IsExpression);
  void noteDeclaration(const clang::NamedDecl *D);
  const FileMentions &mentionsIn(clang::FileID File);
  clang::SourceLocation findLostMention(const clang::NamedDecl *D);
  clang::SourceLocation lostMention(const clang::NamedDecl *D);

  const ValueGraph &P;
  bool Built = false;
  const clang::NamedDecl *Definition = nullptr;
  std::vector<const clang::Stmt *> Statements;
  llvm::DenseMap<const clang::Stmt *, const clang::Stmt *> Parents;
  llvm::DenseMap<const clang::Stmt *, const clang::NamedDecl *> Roots;
  llvm::DenseMap<const clang::Stmt *, const clang::ValueDecl *> Owners;
  llvm::DenseMap<const clang::Decl *, llvm::SmallVector<const clang::Stmt *, 1>>
      Owned;
  llvm::DenseMap<const clang::Decl *, llvm::SmallVector<const clang::Expr *, 2>>
      Uses;
  llvm::DenseMap<const clang::VarDecl *, const clang::DeclStmt *> Declarations;
  llvm::DenseMap<clang::SourceLocation,
                 llvm::SmallVector<const clang::Expr *, 2>>
      Expansions;
  llvm::DenseMap<clang::SourceLocation,
                 llvm::SmallVector<clang::SourceLocation, 1>>
      Pasted;
  llvm::DenseSet<clang::SourceLocation> Named;
  llvm::DenseSet<const clang::Decl *> ScannedPatterns;
  llvm::DenseSet<std::pair<clang::SourceLocation, clang::SourceLocation>>
      OpenTypes;
  std::map<clang::FileID, FileMentions> Files;
  llvm::DenseMap<const clang::Decl *, clang::SourceLocation> Lost;
  llvm::DenseMap<const clang::Decl *, bool> HasConditionals;
  llvm::DenseSet<const clang::Decl *> WithLabels;
};

} // namespace alloclint

#endif
