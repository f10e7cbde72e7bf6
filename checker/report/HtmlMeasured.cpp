#include "report/HtmlMeasured.h"
#include "report/Measured.h"
#include "support/Printable.h"
#include "llvm/Support/ErrorHandling.h"
#include <cmath>

namespace alloclint {

using llvm::StringRef;
using llvm::json::Array;
using llvm::json::Object;

/// The keys of OUTCOMES in html/measured.js.
static StringRef outcomeKey(Measurement::Outcome Shows) {
  switch (Shows) {
  case Measurement::Overflowed:
    return "overflowed";
  case Measurement::Breaks:
    return "breaks";
  case Measurement::Unclear:
    return "unclear";
  case Measurement::Later:
    return "later";
  case Measurement::Flat:
    return "flat";
  }
  llvm_unreachable("unknown outcome");
}

Object measurementData(const Measurement &M, StringRef Directory) {
  Object Shown{{"outcome", outcomeKey(M.Shows)},
               {"peak", std::to_string(M.Peak)}};
  if (M.Shows != Measurement::Unclear)
    Shown["text"] = describeMeasurement(M, Directory);
  if (M.Largest) {
    Shown["largest"] = printable(describeRunSize(*M.Largest));
    Shown["deviceBytes"] = M.Largest->DeviceBytes;
  }
  return Shown;
}

/// Each is [size, value, bytes].
static Array pointsOf(llvm::ArrayRef<Chart::Point> Points) {
  // Decimals that no eye can see would double the size of the data.
  auto Short = [](double X) { return X < 1000 ? X : std::round(X); };
  Array Shown;
  for (const Chart::Point &P : Points) {
    // JSON cannot spell these, and one would leave the whole page blank.
    if (!std::isfinite(P.Size + P.Value + P.Bytes))
      continue;
    llvm::json::Value Next =
        Array{Short(P.Size), Short(P.Value), Short(P.Bytes)};
    // The ranks of one job often record the same.
    if (Shown.empty() || Shown.back() != Next)
      Shown.push_back(std::move(Next));
  }
  return Shown;
}

Object growthData(const Measurement &M, StringRef Directory) {
  Object Shown = measurementData(M, Directory);
  Shown["subject"] = printable(M.Subject);
  Shown["most"] = std::to_string(M.Most);
  Shown["input"] = printable(M.Drawn.Input);
  Shown["runs"] = pointsOf(M.Drawn.Runs);
  Shown["fitted"] = pointsOf(M.Drawn.Fitted);
  Shown["breaksAt"] = M.Drawn.BreaksAt;
  Shown["fullAt"] = M.Drawn.FullAt;
  return Shown;
}

} // namespace alloclint
