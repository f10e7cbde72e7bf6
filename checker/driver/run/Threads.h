// Does the parent's own work side by side.

#ifndef ALLOCLINT_DRIVER_RUN_THREADS_H
#define ALLOCLINT_DRIVER_RUN_THREADS_H

#include "clang/Basic/Stack.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/thread.h"
#include <atomic>
#include <malloc.h>

namespace alloclint {

/// LLVM's thread pool has no say in the size of a stack, which withStack() must
/// know. The threads are gone before the next worker is forked.
inline void forEachOnThreads(llvm::ArrayRef<size_t> Items, unsigned Jobs,
                             llvm::function_ref<void(size_t)> Run) {
#ifdef M_TOP_PAD
  // A thread's heap would grow by a system call for every few pages.
  mallopt(M_TOP_PAD, 8 << 20);
#endif
  std::atomic<size_t> Taken = 0;
  std::vector<llvm::thread> Threads;
  while (Threads.size() < std::min<size_t>(Jobs, Items.size()))
    Threads.emplace_back(std::optional<unsigned>(clang::DesiredStackSize), [&] {
      clang::noteBottomOfStack();
      for (size_t Next = 0; (Next = Taken++) < Items.size();)
        Run(Items[Next]);
    });
  for (llvm::thread &Each : Threads)
    Each.join();
}

} // namespace alloclint

#endif
