// Reads statements in order, with no control-flow graph. Each branch starts
// from a mark in the facts and is rolled back; where branches meet, their facts
// merge.

#ifndef ALLOCLINT_EXTRACT_LOWER_STATEMENTS_H
#define ALLOCLINT_EXTRACT_LOWER_STATEMENTS_H

#include "extract/lower/Builder.h"
#include "clang/AST/StmtCXX.h"

namespace alloclint {

/// A `for`, `while` or `do`.
struct LoopParts {
  const clang::Stmt *Whole, *Body;
  const clang::Expr *Condition = nullptr, *Increment = nullptr;
  const clang::Stmt *ConditionVariable = nullptr;
  bool TestsLast = false;
};

class Statements : Walker {
public:
  using Walker::Walker;

  /// S may be null.
  void statement(const Stmt *S);
  void declare(const clang::VarDecl *V);
  /// An object was made whose destructor may change a global or a member.
  void awaitDestructor() { ++Destructors; }
  /// Reads a function's body, which no `break` or `continue` leaves.
  void body(const Stmt *S);

private:
  /// A loop or switch that is open, and the paths that jump out of it.
  struct JumpScope {
    Facts::Mark Start;
    bool IsLoop;
    unsigned Destructors;
    std::vector<Facts::Path> Breaks, Continues;
  };

  void dispatch(const Stmt *S);
  void ifStatement(const clang::IfStmt *S);
  void loop(const LoopParts &Parts);
  void rangeLoop(const clang::CXXForRangeStmt *S);
  void switchStatement(const clang::SwitchStmt *S);
  void tryStatement(const clang::CXXTryStmt *S);
  void jump(bool Continues);

  std::vector<JumpScope> Jumps;
  /// How many objects in scope have a destructor that may change a number.
  unsigned Destructors = 0;
};

} // namespace alloclint

#endif
