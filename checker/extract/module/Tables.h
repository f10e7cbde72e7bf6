// Fills the lists of a module that its nodes refer to, each entry only once.

#ifndef ALLOCLINT_EXTRACT_MODULE_TABLES_H
#define ALLOCLINT_EXTRACT_MODULE_TABLES_H

#include "extract/FileTable.h"
#include "extract/ValueGraph.h"
#include "ir/Module.h"
#include <functional>
#include <map>

namespace alloclint {

/// Whether the user has silenced a check at a location.
using SuppressionTest = std::function<bool(clang::SourceLocation, Check)>;

class Tables {
public:
  Tables(const ValueGraph &Graph, Module &Out, FileTable &Files,
         SuppressionTest IsSuppressed);

  /// Each returns an index into its list, or NoIndex for null.
  unsigned function(const clang::FunctionDecl *F);
  unsigned name(const clang::NamedDecl *D);
  unsigned range(Interval Range);
  unsigned step(const Step &How);
  /// That of what V reads, stores or declares, or of the macro that it is.
  unsigned nameOf(const Value *V);

  /// What all units call D by. 0 if only this one can name it.
  uint64_t keyOf(const clang::NamedDecl *D);
  bool isSuppressed(clang::SourceLocation Where, Check C) const {
    return IsSuppressed && Where.isValid() && IsSuppressed(Where, C);
  }

  const ValueGraph &Graph;
  Module &Out;
  FileTable &Files;

private:
  unsigned macroName(const Value *V);
  unsigned shapeName(const Value *V);
  unsigned elementName(const Value *Read);
  unsigned extendedName(unsigned Whole, const llvm::Twine &Suffix);
  unsigned partName(const Cell &Part);

  SuppressionTest IsSuppressed;
  llvm::DenseMap<const clang::Decl *, unsigned> Functions, Names;
  llvm::DenseMap<const clang::Decl *, uint64_t> Keys;
  llvm::StringMap<unsigned> Macros;
  /// For a store such as `dims.x = n`: the cell of that part.
  llvm::DenseMap<const Value *, const Cell *> StoredParts;
  llvm::StringMap<unsigned> PartNames;
  std::map<std::pair<Number, Number>, unsigned> Ranges;
};

/// The key of one part of what Whole is the key of. 0 if Whole is.
uint64_t subKey(uint64_t Whole, const llvm::Twine &Part);

/// The parameter as its function's body names it, or null.
const clang::ParmVarDecl *parameterOf(const Cell &C);

} // namespace alloclint

#endif
