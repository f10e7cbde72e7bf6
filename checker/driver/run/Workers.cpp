#include "driver/run/Workers.h"
#include "support/Console.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/raw_ostream.h"
#include <cstring>
#include <fcntl.h>
#include <malloc.h>
#include <new>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

using namespace llvm;

namespace alloclint {

static constexpr int OutOfMemoryStatus = 99;
static constexpr rlim_t MiB = rlim_t(1) << 20;
/// Generated code nests deeper than the usual 8 MiB of stack allow.
static constexpr rlim_t StackBytes = 96 * MiB;
/// A worker that waits, as on a dead file server, uses no processor time. It
/// gets this many times the limit by the clock.
static constexpr int WaitingFactor = 10;
static constexpr int PipeBytes = 1 << 20;

static void setLimit(decltype(RLIMIT_DATA) Resource, rlim_t Value) {
  rlimit Limit{};
  getrlimit(Resource, &Limit);
  Limit.rlim_cur = std::min(Value, Limit.rlim_max);
  setrlimit(Resource, &Limit);
}

[[noreturn]] static void runWorker(const Workers::Job &Work, int Pipe,
                                   pid_t Parent, const WorkerLimits &Limits) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != Parent)
    _exit(1);
  for (int Signal : InterruptSignals)
    std::signal(Signal, SIG_IGN);
  // Only the parent speaks to the user.
  int Null = open("/dev/null", O_RDWR);
  for (int Stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    dup2(Null, Stream);

  std::signal(SIGXCPU, SIG_DFL);
  setLimit(RLIMIT_CPU, Limits.Seconds);
  setLimit(RLIMIT_CORE, 0);
  setLimit(RLIMIT_STACK, StackBytes);
  setLimit(RLIMIT_DATA, Limits.MemoryMiB * MiB);
  std::set_new_handler([] { _exit(OutOfMemoryStatus); });
  install_bad_alloc_error_handler(
      [](void *, const char *, bool) { _exit(OutOfMemoryStatus); });
#ifdef M_TOP_PAD
  // The heap only grows here, so grow it in few steps.
  mallopt(M_TOP_PAD, 8 * MiB);
#endif

  raw_fd_ostream OS(Pipe, /*shouldClose=*/false, /*unbuffered=*/true);
  OS << Work();
  _exit(OS.has_error());
}

static Error cannotStart() {
  return createStringError("cannot start a worker process: " + sys::StrError());
}

void Workers::start(const Job &Work, Completion Done) {
  int Ends[2];
  if (pipe(Ends) != 0)
    return Done(cannotStart());
  fcntl(Ends[0], F_SETPIPE_SZ, PipeBytes);
  pid_t Parent = getpid(), Child = fork();
  if (Child == 0)
    runWorker(Work, Ends[1], Parent, Limits);
  if (Child < 0) {
    Done(cannotStart());
    close(Ends[0]);
  } else {
    Running.push_back(
        {Child, Ends[0],
         Clock::now() + std::chrono::seconds(Limits.Seconds) * WaitingFactor,
         std::move(Done), ""});
  }
  close(Ends[1]);
}

/// Returns false at the end of the stream.
static bool readSome(int Pipe, std::string &Output) {
  char Chunk[1 << 16];
  ssize_t Size =
      sys::RetryAfterSignal(-1, read, Pipe, &Chunk[0], sizeof(Chunk));
  if (Size > 0)
    Output.append(Chunk, Size);
  return Size > 0;
}

void Workers::waitForOne() {
  while (!Running.empty()) {
    std::vector<pollfd> Pipes;
    Pipes.reserve(Running.size());
    for (const Worker &W : Running)
      Pipes.push_back({W.Pipe, POLLIN, 0});
    int64_t Left = std::chrono::ceil<std::chrono::milliseconds>(
                       Running.front().Deadline - Clock::now())
                       .count();
    poll(Pipes.data(), Pipes.size(),
         static_cast<int>(std::clamp<int64_t>(Left, 0, INT32_MAX)));
    if (Left <= 0 && !Pipes.front().revents)
      return finish(Running.begin(), /*TimedOut=*/true);
    auto W = Running.begin();
    for (const pollfd &Pipe : Pipes) {
      if (Pipe.revents && !readSome(W->Pipe, W->Output))
        return finish(W, /*TimedOut=*/false);
      ++W;
    }
  }
}

void Workers::finish(std::list<Worker>::iterator Position, bool TimedOut) {
  Worker W = std::move(*Position);
  Running.erase(Position);
  if (TimedOut)
    kill(W.Process, SIGKILL);
  int Status = 0;
  sys::RetryAfterSignal(-1, waitpid, W.Process, &Status, 0);
  close(W.Pipe);

  auto Fail = [&](const Twine &Reason) { W.Done(createStringError(Reason)); };
  auto Crash = [&](const Twine &How) {
    W.Done(make_error<WorkerCrash>("the analysis crashed" + How));
  };
  if (TimedOut || (WIFSIGNALED(Status) && WTERMSIG(Status) == SIGXCPU))
    Fail("the analysis passed the time limit of " + Twine(Limits.Seconds) +
         " s; raise it with --time-limit");
  else if (WIFSIGNALED(Status) && WTERMSIG(Status) == SIGKILL)
    Fail("the analysis was killed, perhaps because the machine ran out of "
         "memory; try a lower -j");
  else if (WIFSIGNALED(Status))
    Crash(Twine(": ") + strsignal(WTERMSIG(Status)));
  else if (WEXITSTATUS(Status) == OutOfMemoryStatus)
    Fail("the analysis passed the memory limit of " + Twine(Limits.MemoryMiB) +
         " MiB; raise it with --memory-limit");
  else if (WEXITSTATUS(Status) != 0)
    Crash(" with status " + Twine(WEXITSTATUS(Status)));
  else
    W.Done(std::move(W.Output));
}

} // namespace alloclint
