// Finds the code to read: the user's functions and initialisers, and what they
// use of third parties' headers.

#ifndef ALLOCLINT_EXTRACT_LOWER_WORKLIST_H
#define ALLOCLINT_EXTRACT_LOWER_WORKLIST_H

#include "extract/ValueGraph.h"

namespace alloclint {

class WorkList {
public:
  explicit WorkList(ValueGraph &P) : P(P), Context(P.Context) {}

  /// Adds every definition that is the user's own, unless it is left to another
  /// unit.
  void collectAll();
  /// Adds every definition in D that is the user's own.
  void collect(const clang::Decl *D);
  /// Adds the definition of a function, global or member, unless it has been
  /// added before.
  void enqueue(const clang::NamedDecl *D);
  /// The templates that have no instantiation among what was added.
  std::vector<const clang::FunctionDecl *> uninstantiated() const;
  /// Null when all has been read.
  const clang::NamedDecl *next();

private:
  void collectIfOwn(const clang::Decl *D);

  ValueGraph &P;
  clang::ASTContext &Context;
  std::deque<const clang::NamedDecl *> Queue;
  llvm::DenseSet<const clang::Decl *> Queued;
  /// Templates as written. They wait until their instantiations are known.
  std::deque<const clang::FunctionDecl *> Patterns;
  /// How many calls deep a function of a third party is from the user's code.
  llvm::DenseMap<const clang::Decl *, unsigned> ForeignDepth;
};

} // namespace alloclint

#endif
