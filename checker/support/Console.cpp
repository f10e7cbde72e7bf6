#include "support/Console.h"
#include "support/Printable.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"
#include <sys/ioctl.h>
#include <unistd.h>

using namespace llvm;

namespace alloclint {

static constexpr StringLiteral EraseLine = "\r\033[K";
static volatile std::sig_atomic_t ProgressShown = 0;

static void print(StringRef Label, const Twine &Message) {
  clearProgress();
  errs() << ("alloclint: " + Label + printable(Message.str()) + "\n").str();
}

void warn(const Twine &Message) { print("warning: ", Message); }
void printError(const Twine &Message) { print("error: ", Message); }
void inform(const Twine &Message) { print("", Message); }

void showProgress(size_t Done, size_t Total, StringRef What) {
  static const bool OnTerminal = sys::Process::StandardErrIsDisplayed() &&
                                 sys::Process::GetEnv("TERM") != "dumb";
  if (!OnTerminal)
    return;
  std::string Line =
      ("[" + Twine(Done) + "/" + Twine(Total) + "] " + printable(What)).str();
  // A line that wraps cannot be erased.
  winsize Window{};
  ioctl(STDERR_FILENO, TIOCGWINSZ, &Window);
  size_t Width = Window.ws_col ? Window.ws_col - 1 : 79;
  errs() << EraseLine.str() + validUtf8(Line).substr(0, Width);
  ProgressShown = 1;
}

/// Safe in a signal handler, unlike errs().
static void writeUnbuffered(StringRef Text) {
  [[maybe_unused]] ssize_t Written =
      write(STDERR_FILENO, Text.data(), Text.size());
}

void clearProgress() {
  if (ProgressShown)
    writeUnbuffered(EraseLine);
  ProgressShown = 0;
}

/// Workers end with their parent, and no temporary file exists while an
/// interrupt can arrive, so there is nothing to clean up.
static void onInterrupt(int Signal) {
  clearProgress();
  writeUnbuffered("alloclint: interrupted\n");
  std::signal(Signal, SIG_DFL);
  std::raise(Signal);
}

void handleInterrupts() {
  for (int Signal : InterruptSignals)
    // nohup's wish stands. A shell ignores SIGINT for any background job, and
    // a script that then sends one means it.
    if (std::signal(Signal, onInterrupt) == SIG_IGN && Signal == SIGHUP)
      std::signal(Signal, SIG_IGN);
  // Inherited as ignored, it would hide how a worker ended.
  std::signal(SIGCHLD, SIG_DFL);
  // A quota then fails the write, which is reported.
  std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace alloclint
