#include "analysis/link/Buffers.h"

using namespace llvm;

namespace alloclint {

BufferTracker::BufferTracker(const Network &Net, const Reach &Paths)
    : Net(Net), Paths(Paths),
      Budget((size_t{1} << 20) + size_t{8} * Net.Nodes) {}

std::vector<Visit> BufferTracker::follow(unsigned From,
                                         DenseSet<unsigned> &Sizes,
                                         DenseSet<unsigned> &Buffers) {
  SmallVector<Visit> SizeWork = {{From}}, BufferWork;
  while (!SizeWork.empty()) {
    Visit At = SizeWork.pop_back_val();
    bool Allocates = Paths.reachesAllocation(At);
    if ((!Allocates && !Paths.reachesCopy(At)) ||
        !Sizes.insert(At.key()).second)
      continue;
    if (Allocates)
      for (unsigned Buffer : Net.Produced.lookup(At.Node))
        BufferWork.push_back({Buffer, At.Inside && !Net.Shared[Buffer]});
    for (unsigned Index : Net.Out[At.Node])
      if (++Work; std::optional<Visit> To = Net.advance(At, Net.Edges[Index]))
        SizeWork.push_back(*To);
  }

  std::vector<Visit> Used;
  while (!BufferWork.empty()) {
    Visit At = BufferWork.pop_back_val();
    if (!Buffers.insert(At.key()).second)
      continue;
    for (unsigned Size : Net.SizesGivenWith.lookup(At.Node))
      Used.push_back({Size, At.Inside});
    if (auto Found = Net.AliasesFrom.find(At.Node);
        Found != Net.AliasesFrom.end())
      for (const FlowEdge &E : Found->second)
        if (++Work; std::optional<Visit> To = Net.advance(At, E))
          BufferWork.push_back(*To);
  }
  Work += Used.size();
  return Used;
}

DenseSet<unsigned> BufferTracker::sizesUsedWithSuspectBuffers() {
  DenseSet<unsigned> Sizes, Buffers, Result;
  for (const Network::Site &S : Net.Sites)
    if (S->Kind != FlowSite::AllFree)
      for (Visit Size : follow(S.Node, Sizes, Buffers))
        Result.insert(Size.Node);
  Work = 0;
  return Result;
}

std::vector<unsigned> BufferTracker::copiesLimitedBy(unsigned SiteNode) {
  bool Pooled = Work > Budget;
  DenseSet<unsigned> Sizes, Buffers;
  std::vector<Visit> Copies = follow(SiteNode, Pooled ? PooledSizes : Sizes,
                                     Pooled ? PooledBuffers : Buffers);
  erase_if(Copies, [&](Visit Size) {
    return !Paths.reachesCopy({Size.Node, true}) ||
           Sizes.contains(Visit{Size.Node}.key()) ||
           Sizes.contains(Visit{Size.Node, true}.key());
  });

  // Backwards now. A buffer that came in through one call says nothing of the
  // sizes that other calls pass.
  std::vector<unsigned> Result;
  if (!Pooled)
    Limited.clear();
  while (!Copies.empty()) {
    Visit At = Copies.back();
    Copies.pop_back();
    if (!Limited.insert(At.key()).second)
      continue;
    Result.push_back(At.Node);
    for (unsigned Index : Net.In[At.Node]) {
      const Network::Edge &E = Net.Edges[Index];
      if (E.Crosses != Crossing::Into || !At.Inside)
        Copies.push_back(
            {E.From, !Net.Shared[E.From] &&
                         (At.Inside || E.Crosses == Crossing::OutOf)});
    }
  }
  return Result;
}

} // namespace alloclint
