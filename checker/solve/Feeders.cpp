#include "solve/Feeders.h"

using namespace llvm;

namespace alloclint {

BitVector feedersOf(const Program &P, ArrayRef<const Quantity *> Roots,
                    FeederFilter Follows) {
  BitVector Marked(P.Quantities.size());
  for (SmallVector<const Quantity *> Work(Roots); !Work.empty();) {
    const Quantity *V = Work.pop_back_val();
    if (Marked[V->Id])
      continue;
    Marked.set(V->Id);
    forEachFeeder(V, [&](const Quantity *Feeder) {
      if (!Follows || Follows(V, Feeder))
        Work.push_back(Feeder);
    });
  }
  return Marked;
}

std::vector<const Quantity *> sinksOf(const Program &P,
                                      function_ref<bool(Purpose)> Wanted) {
  std::vector<const Quantity *> Sinks;
  for (const Use &U : P.Uses)
    if (Wanted(U->For))
      Sinks.push_back(U.Size);
  return Sinks;
}

} // namespace alloclint
