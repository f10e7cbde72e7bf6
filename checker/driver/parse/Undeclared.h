// Makes a missing header cost only what it declares:
//   #include <tiles/tiles.h>   // not found
//   std::vector<tiles::Tile<4>> split(int rows) {
//     tiles::Plan plan = tiles::plan(rows * GRID_BAND);
// Clang would drop the whole function. Here each undeclared name gets a
// placeholder: a type, a value of no known type, or for a name in capitals an
// 'extern int'. Each use still counts as an error, so the file stays partial.

#ifndef ALLOCLINT_DRIVER_PARSE_UNDECLARED_H
#define ALLOCLINT_DRIVER_PARSE_UNDECLARED_H

#include "driver/parse/Placeholders.h"
#include "driver/parse/Tracer.h"
#include "clang/Sema/ExternalSemaSource.h"

namespace alloclint {

/// Applies to the project's code only. Trace must outlive the parse.
class Undeclared : public clang::ExternalSemaSource {
public:
  Undeclared(clang::Preprocessor &PP, const Toolchain &Tools, Tracer &Trace)
      : PP(PP), Roles(PP.getSourceManager(), Tools), Trace(Trace) {}

  void attach(clang::Sema &Analyser);

  /// Call with each token that the parser is given.
  void watch(const clang::Token &T);

  /// Clang calls this when it has found no declaration.
  bool LookupUnqualified(clang::LookupResult &R, clang::Scope *Where) override;

private:
  void hideIfLacking(const clang::Token &T);
  bool isUndefinedMacro(const clang::Token &T);
  clang::NamedDecl *lookUp(llvm::StringRef Name, clang::NamedDecl *In);
  clang::NamedDecl *resolve(size_t Begin, size_t End);
  bool isType(const NameUse &Use, bool InBody);
  bool keepsFirstArgument(const NameUse &Use, size_t Head);
  clang::NamedDecl *declareType(const NameUse &Use, size_t Head, bool Keeps);
  clang::NamedDecl *declareValue(const NameUse &Use, size_t Head);
  void report(const NameUse &Use, bool IsType);

  clang::Preprocessor &PP;
  FileRoles Roles;
  Tracer &Trace;
  TokenLog Log{PP, Roles};
  clang::Sema *S = nullptr;
  std::unique_ptr<Placeholders> Made;
  /// A constant is one variable, so that its uses are known to be equal.
  llvm::StringMap<clang::NamedDecl *> Values;
  llvm::DenseSet<clang::SourceLocation> Reported;
  /// The names in capitals that the parser has been given.
  llvm::DenseSet<const clang::IdentifierInfo *> Capitals;
  bool IsLooking = false;
};

} // namespace alloclint

#endif
