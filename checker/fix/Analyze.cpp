#include "fix/Analyze.h"
#include "fix/OldPlanner.h"

namespace alloclint {

Summary analyze(clang::ASTContext &Context, const Request &R) {
  return summarize(Context, R, planRepairs);
}

} // namespace alloclint
