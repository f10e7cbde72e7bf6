// Revises the risk of each finding by the inputs that reach it, and by the
// memory in use where it breaks.
//
//   certain  the source's own values, or assumed ones, overflow on some call
//   high     an input reaches it, and it is that input's first limit or within
//            1000 times the defaults
//   medium   an input reaches it
//   low      no input does, nothing calls it, or the GPU is full first
//
// Where nothing is known of the inputs, the check's own risk stands.

#ifndef ALLOCLINT_CHECKS_RANKING_H
#define ALLOCLINT_CHECKS_RANKING_H

#include "checks/DraftFinding.h"
#include "checks/Memory.h"

namespace alloclint {

/// Sets each finding's Breaks too. The sizes must come before the indices.
void rank(Solution &S, const Memory &Held,
          llvm::MutableArrayRef<DraftFinding> Drafted);

/// The size of a step on tensors that fill a GPU, if it has a tensor's side,
/// stride or element count in it. Only the leading axis is long.
std::optional<Number> onLargeTensors(const Summaries &Traced,
                                     const Formula &Size);

/// The parts of a Break that many findings share.
struct KnownBreaks {
  /// Size, Growing and Largest, by the formula and the most that fits.
  std::map<std::pair<const Formula *, Number>, Break> Growths;
  /// The guesses at Load. By the formula, its largest input, and whether it is
  /// an index or a grid's side.
  std::map<std::tuple<const Formula *, uint64_t, bool, bool>, Number> Loads;
};

/// Where V breaks if what it measures is Size.
Break breakOf(const Summaries &Traced, const Memory &Held,
              const DraftFinding &V, const Formula *Size, KnownBreaks &Known);

} // namespace alloclint

#endif
