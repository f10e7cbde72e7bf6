// The directories that reports name files from. Arguments are absolute paths.

#ifndef ALLOCLINT_REPORT_ROOTS_H
#define ALLOCLINT_REPORT_ROOTS_H

#include "report/Report.h"

namespace alloclint {

/// The deepest directory that holds everything the user asked to audit.
std::string auditedDirectory(const Report &R);

/// The top of this copy of the project, from which baselines, fingerprints and
/// patches name files: the working directory, unless the audit went outside it.
std::string projectRoot(const Report &R);

/// The top of the Git checkout that holds Directory, or Directory itself.
std::string checkoutOf(llvm::StringRef Directory);

/// From where GitHub and GitLab name files: the top of the Git checkout, or the
/// project root if there is none.
std::string repositoryRoot(const Report &R);

} // namespace alloclint

#endif
