// Joins summaries into one program and reports the sites that reach a size.

#ifndef ALLOCLINT_ANALYSIS_LINK_H
#define ALLOCLINT_ANALYSIS_LINK_H

#include "analysis/Summary.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace alloclint {

/// Sees each fixable finding with all the edits of its group, and returns the
/// reason if they must not be made. The group then loses its fix, and so does
/// any copy that would outgrow a buffer as a result.
using FixVeto = llvm::function_ref<std::optional<std::string>(
    const Finding &, llvm::ArrayRef<Edit>)>;

/// Returns findings ordered by file and offset. A site that several units
/// share is reported once, with a fix only if it suits all of them.
std::vector<Finding> link(llvm::ArrayRef<const Summary *> Units,
                          FixVeto Veto = nullptr);

} // namespace alloclint

#endif
