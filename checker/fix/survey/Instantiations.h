// Explicit instantiations, which the AST does not keep as they are written.
//
//   template void start<float>(float *, int);    This `int` follows its
//   template.

#ifndef ALLOCLINT_FIX_SURVEY_INSTANTIATIONS_H
#define ALLOCLINT_FIX_SURVEY_INSTANTIATIONS_H

#include "clang/AST/ASTContext.h"

namespace alloclint::fix {

struct Instantiation {
  llvm::StringRef Function;
  /// Where that name is spelled.
  clang::SourceLocation Name;
  /// For each parameter: the words of its 32-bit integer type, or invalid.
  std::vector<clang::CharSourceRange> Integers;
};

/// Those in the text of a file, its macros and skipped code included.
std::vector<Instantiation> findInstantiations(clang::FileID File,
                                              const clang::ASTContext &Context);

} // namespace alloclint::fix

#endif
