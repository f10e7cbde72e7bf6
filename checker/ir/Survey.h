// How one translation unit uses its narrow declarations and expressions.

#ifndef ALLOCLINT_IR_SURVEY_H
#define ALLOCLINT_IR_SURVEY_H

#include "ir/Position.h"
#include <vector>

namespace alloclint {

struct Survey {
  std::vector<unsigned> Candidates;

  template <class Archive> void fields(Archive &A) { A(Candidates); }
};

} // namespace alloclint

#endif
