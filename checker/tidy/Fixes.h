// What clang-tidy's filters and its way of merging edits demand of a fix.

#ifndef ALLOCLINT_TIDY_FIXES_H
#define ALLOCLINT_TIDY_FIXES_H

#include "clang-tidy/ClangTidyDiagnosticConsumer.h"
#include "ir/Finding.h"

namespace alloclint {

/// Why clang-tidy would drop a warning at Where, and its fix with it. No other
/// fix may then count on that one.
std::optional<std::string>
whyFiltered(clang::SourceLocation Where, const clang::SourceManager &Sources,
            const clang::tidy::ClangTidyContext &Tidy);

/// Turns an insertion into a replacement of the character beside it. Of two
/// units that spell a header's path differently, clang-apply-replacements makes
/// both insertions, but a replacement only once.
Edit asReplacement(Edit E, llvm::StringRef Text);

} // namespace alloclint

#endif
