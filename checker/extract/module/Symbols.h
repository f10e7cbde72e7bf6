// Who else can store to a cell, or read it. Linking settles which of them do.

#ifndef ALLOCLINT_EXTRACT_MODULE_SYMBOLS_H
#define ALLOCLINT_EXTRACT_MODULE_SYMBOLS_H

#include "extract/SyntaxIndex.h"
#include "extract/module/Tables.h"

namespace alloclint {

class Symbols {
public:
  Symbols(Tables &Lists, SyntaxIndex &Syntax) : Lists(Lists), Syntax(Syntax) {}

  /// Whether code that no linking will reveal may change V.
  bool isOpen(const Value *V);
  /// Whether another unit may depend on what this one does to C.
  bool mattersElsewhere(const Cell &C);
  /// Nothing for a cell that belongs to one call of one function.
  std::optional<CellSymbol> symbolOf(const Cell &C);

private:
  bool isOpenCell(const Cell &C);
  llvm::ArrayRef<const clang::FunctionDecl *>
  writersOf(const clang::FieldDecl *F) const;
  bool isClosedClass(const clang::FieldDecl *F);

  Tables &Lists;
  SyntaxIndex &Syntax;
  llvm::DenseMap<const clang::Decl *, bool> ClosedClasses;
};

} // namespace alloclint

#endif
