// Finds the products that overflow along with a size, but feed none themselves.
//
//   cudaMalloc(&p, rows * cols * sizeof(float));
//   double gigabytes = rows * cols * 4 / 1e9;      An echo of the size above.

#ifndef ALLOCLINT_FIX_SURVEY_ECHOES_H
#define ALLOCLINT_FIX_SURVEY_ECHOES_H

#include "fix/survey/Recorder.h"
#include <map>

namespace alloclint::fix {

/// For each candidate that has any, the flows of its echoes.
using Echoes = std::map<unsigned, std::vector<unsigned>>;

/// Only those that need no more than a cast and a format.
Echoes findEchoes(Recorder &R, llvm::ArrayRef<Candidate> Candidates);

/// Makes the repair of each candidate take its echoes along, as the stores of a
/// carrier that is declared nowhere.
void attachEchoes(Survey &Finished, const Echoes &Found);

} // namespace alloclint::fix

#endif
