// The buffers of a program, and which of them each copy and subscript touches.
//
// A buffer is an allocation together with the calls that lead to it, so
//
//   float *a = gpu_array(w * h), *b = gpu_array(16);
//
// makes two buffers of the one cudaMalloc in gpu_array().

#ifndef ALLOCLINT_SOLVE_BUFFERS_H
#define ALLOCLINT_SOLVE_BUFFERS_H

#include "solve/PointerGraph.h"
#include "llvm/ADT/MapVector.h"

namespace alloclint {

struct Buffer {
  const Use *Allocation;
  CallChain Calls;
  BufferName Named = {};
};

/// A use that touches a buffer when its function is called through Calls.
struct Touch {
  const Buffer *Of;
  CallChain Calls;
};

class Buffers {
public:
  /// NeedsCaller tells whether a size still depends on who makes the last call.
  using Question =
      llvm::function_ref<bool(const Quantity *, const CallChain &)>;

  Buffers(const Program &P, PointerGraph &Graph, Question NeedsCaller);

  llvm::ArrayRef<Touch> touchedBy(const Use &U) const;
  /// False if a budget ran out, so that U may touch other buffers too.
  bool knowsAll(const Use &U) const;
  /// Whether U may touch a local or shared array, or memory from unseen code.
  bool touchesArray(const Use &U) const { return OfArrays.contains(&U); }
  bool touchesOnlyArrays(const Use &U) const {
    return touchesArray(U) && !touchesForeign(U) && touchedBy(U).empty();
  }
  bool touchesForeign(const Use &U) const { return OfForeign.contains(&U); }

  std::deque<Buffer> All;

private:
  /// A use, the calls that it was entered by, and how many of the buffer's own
  /// calls the pointer had left by then.
  struct Found {
    const Use *By;
    CallChain Calls;
    size_t Left;
  };
  using Exits =
      llvm::MapVector<const Invocation *, llvm::SmallVector<unsigned, 1>>;

  /// Adds the uses that Starts lead to. Stops at returns if Stops is given.
  void explore(llvm::ArrayRef<unsigned> Starts, size_t Left,
               std::vector<Found> &Uses, Exits *Stops);
  void follow(Buffer SoFar, llvm::ArrayRef<unsigned> Starts,
              std::vector<Found> Uses, Question NeedsCaller);

  PointerGraph &Graph;
  llvm::DenseMap<const Use *, std::vector<Touch>> Touches;
  llvm::DenseSet<const Use *> OfArrays, OfForeign;
  /// For each state, the last search that came to it.
  std::vector<unsigned> Seen;
  unsigned Searches = 0;
  size_t Budget;
};

} // namespace alloclint

#endif
