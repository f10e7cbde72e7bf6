// Runs each job in a process of its own, so that a crash, a hang or runaway
// memory costs that job only. A worker is a fork: it sees all that its parent
// knew when it started, and hands back bytes.

#ifndef ALLOCLINT_DRIVER_RUN_WORKERS_H
#define ALLOCLINT_DRIVER_RUN_WORKERS_H

#include "llvm/Support/Error.h"
#include <chrono>
#include <functional>
#include <list>
#include <string>
#include <sys/types.h>

namespace alloclint {

struct WorkerLimits {
  unsigned Jobs = 1;
  /// Of processor time, so that a busy machine changes no result.
  unsigned Seconds = 120;
  unsigned MemoryMiB = 4096;
};

/// The job died of a fault of its own, and not of a limit.
struct WorkerCrash : llvm::ErrorInfo<WorkerCrash, llvm::StringError> {
  explicit WorkerCrash(const llvm::Twine &Reason)
      : ErrorInfo(Reason, llvm::inconvertibleErrorCode()) {}
  static inline char ID = 0;
};

class Workers {
public:
  /// Runs in the worker.
  using Job = std::function<std::string()>;
  /// Runs in the parent, with the job's bytes or the reason why there are none.
  using Completion = std::function<void(llvm::Expected<std::string>)>;

  explicit Workers(WorkerLimits Limits) : Limits(Limits) {}

  bool full() const { return Running.size() >= Limits.Jobs; }
  bool idle() const { return Running.empty(); }

  void start(const Job &Work, Completion Done);
  /// Returns once a job has ended and its completion has run.
  void waitForOne();

private:
  using Clock = std::chrono::steady_clock;
  struct Worker {
    pid_t Process;
    int Pipe;
    Clock::time_point Deadline;
    Completion Done;
    std::string Output;
  };

  void finish(std::list<Worker>::iterator W, bool TimedOut);

  WorkerLimits Limits;
  /// Oldest first, which is also in order of deadline.
  std::list<Worker> Running;
};

} // namespace alloclint

#endif
