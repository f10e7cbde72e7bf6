// nvcc accepts kernel<< <a, b>> >(), as some editors write it. Clang does not.

#ifndef ALLOCLINT_DRIVER_PARSE_LAUNCHSYNTAX_H
#define ALLOCLINT_DRIVER_PARSE_LAUNCHSYNTAX_H

#include <string>

namespace alloclint {

/// Closes up the brackets of each such launch. Every other byte keeps its
/// offset, so findings and edits fit the file on disk.
void joinLaunchBrackets(std::string &Text);

} // namespace alloclint

#endif
