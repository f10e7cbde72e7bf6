// Joins summaries into one program and reports the sites that reach a size.

#ifndef ALLOCLINT_ANALYSIS_LINK_H
#define ALLOCLINT_ANALYSIS_LINK_H

#include "analysis/Summary.h"
#include "fix/Planner.h"

namespace alloclint {

/// Returns findings ordered by file and offset. A site that several units
/// share is reported once, with a fix only if it suits all of them.
std::vector<Finding> link(llvm::ArrayRef<const Summary *> Units,
                          FixVeto Veto = nullptr,
                          FixLevel Level = FixLevel::Plain);

} // namespace alloclint

#endif
