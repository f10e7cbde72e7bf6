// Parses and analyses one unit.

#ifndef ALLOCLINT_DRIVER_PARSE_PARSE_H
#define ALLOCLINT_DRIVER_PARSE_PARSE_H

#include "driver/parse/Layer.h"
#include "driver/parse/ParseResult.h"
#include <map>

namespace alloclint {

/// The text to parse in place of what is on disk, by path.
using Replacements = std::map<std::string, std::string>;

/// Runs in a worker. Starts from the highest of Top and the layers below it
/// that changes no answer; Top may be null.
ParseResult parse(const Unit &U, const Layer *Top, const Toolchain &Tools,
                  const Replacements &Edited);

} // namespace alloclint

#endif
