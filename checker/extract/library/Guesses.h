// Says where a size rests on a type that driver/parse/MissingTypes.h made up
// for want of a header.

#ifndef ALLOCLINT_EXTRACT_LIBRARY_GUESSES_H
#define ALLOCLINT_EXTRACT_LIBRARY_GUESSES_H

namespace alloclint {

class ValueGraph;

/// Fills in SizeUse::Guess.
void describeGuesses(ValueGraph &Graph);

} // namespace alloclint

#endif
