// Carries a few measured values on to larger sizes.

#ifndef ALLOCLINT_MEASURE_GROWTH_H
#define ALLOCLINT_MEASURE_GROWTH_H

#include "llvm/ADT/ArrayRef.h"
#include <functional>
#include <optional>
#include <string>

namespace alloclint {

struct Sample {
  double Size, Value;
};

/// A value as a function of the size of a run. It never falls.
using Growth = std::function<double(double Size)>;

/// Sizes that differ by a smaller factor are too close together to tell.
inline constexpr double LeastSpread = 1.25;

/// Sorted by size, and each at least LeastSpread above the one before.
std::vector<Sample> spreadOut(std::vector<Sample> Samples);

/// The p for which the last two samples are on one curve `a * size^p`.
double exponentOf(llvm::ArrayRef<Sample> Samples);

/// The likeliest curve through two or more samples that are spread out. A size
/// that is memory has a fixed part, which makes a line look steeper.
Growth fitShape(llvm::ArrayRef<Sample> Samples, bool SizeIsMemory);

/// The curve of a formula in postfix form, or nothing if that does not give the
/// samples. Variables has the value of each that ALLOCLINT_INPUT names, and
/// null for the others.
Growth fitFormula(llvm::ArrayRef<std::string> Postfix,
                  std::vector<Growth> Variables,
                  llvm::ArrayRef<Sample> Samples);

/// Shape, bent where the formula has a `min` that the runs did not reach: the
/// step of a grid-stride loop stops growing once the grid has its largest size.
Growth applyCaps(Growth Shape, llvm::ArrayRef<std::string> Postfix,
                 std::vector<Growth> Variables, Sample Last);

/// The largest size from From on at which the value is at most Most; nothing if
/// it never passes that.
std::optional<double> largestWithin(const Growth &Value, double Most,
                                    double From);

} // namespace alloclint

#endif
