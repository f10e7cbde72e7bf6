// Standard error: problems, the progress line, and what Ctrl-C does.

#ifndef ALLOCLINT_SUPPORT_CONSOLE_H
#define ALLOCLINT_SUPPORT_CONSOLE_H

#include "llvm/ADT/Twine.h"
#include <csignal>

namespace alloclint {

void warn(const llvm::Twine &Message);
void printError(const llvm::Twine &Message);
void inform(const llvm::Twine &Message);

/// Rewrites one line in place, on a terminal only.
void showProgress(size_t Done, size_t Total, llvm::StringRef What);
void clearProgress();

inline constexpr int InterruptSignals[] = {SIGINT, SIGTERM, SIGHUP};

/// Makes those signals print a message before they end the program.
void handleInterrupts();

} // namespace alloclint

#endif
