// Tells hashes, random numbers and packed words from counts.
//
//   uint32_t next(uint64_t &s) { return s = s * 6364136223846793005 + 1; }
//   table[next(seed) % slots]
//   uint32_t from = edges[i] >> 32, to = edges[i];
//
// These most likely lose bits on purpose, so their risk is low. That is a
// guess: they stay open in the ledger, and it makes no fix safe.

#ifndef ALLOCLINT_CHECKS_HASHES_H
#define ALLOCLINT_CHECKS_HASHES_H

#include "solve/Solution.h"

namespace alloclint {

class Hashes {
public:
  explicit Hashes(Solution &S);

  /// For an index or a grid, one sign is enough: the value is scrambled or
  /// unpacked, or only a remainder of it is used and it is unsigned or mixed
  /// with others.
  bool isHashedIndex(const Hazard &At);
  /// A size must be scrambled, and only a remainder of it used.
  bool isHashedSize(const Hazard &At);

private:
  /// What reaches a sink: `key`, only `key % n`, or only `(key ^ other) % n`.
  enum class Fate : uint8_t { Whole, Reduced, MixedAndReduced };

  bool isUnpacked(const Hazard &At);
  bool isScrambled(const Hazard &At);
  Fate fateOf(const Hazard &At);
  bool reduces(const Quantity *V, unsigned Operand);

  Solution &S;
  llvm::DenseSet<const Quantity *> Sinks;
  /// The origins of the 64-bit values whose upper half is read.
  llvm::DenseSet<const Quantity *> Halved;
};

} // namespace alloclint

#endif
