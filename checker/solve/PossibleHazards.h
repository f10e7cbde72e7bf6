// Finds the nodes of one module that may not fit once it is linked. Text and
// edits are costly to record, so they alone get a description and a survey.

#ifndef ALLOCLINT_SOLVE_POSSIBLEHAZARDS_H
#define ALLOCLINT_SOLVE_POSSIBLEHAZARDS_H

#include "ir/Module.h"

namespace alloclint {

struct PossibleHazard {
  unsigned Node;
  HazardKind Kind;
  /// See Description::MayBeFinding.
  bool MayBeFinding;
  /// No fix widens it, so it needs no survey.
  bool IsWide;
};

struct PossibleHazards {
  std::vector<PossibleHazard> Hazards;
  /// The nodes that flow to one of the module's own sinks.
  std::vector<unsigned> Useful;
};

/// If IsFragment, any other modules may be linked to M.
PossibleHazards findPossibleHazards(const Module &M, bool IsFragment);

} // namespace alloclint

#endif
