// Preloaded to make something go wrong at an exact point of a write.

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <unistd.h>

extern "C" int renameat(int, const char *, int, const char *);

extern "C" int fsync(int) {
  if (std::getenv("INTERRUPT_IN_FSYNC"))
    std::raise(SIGINT);
  const char *Victim = std::getenv("EMPTY_IN_FSYNC");
  return Victim ? truncate(Victim, 0) : 0;
}

extern "C" int rename(const char *From, const char *To) {
  if (std::getenv("INTERRUPT_IN_RENAME"))
    std::raise(SIGINT);
  const char *Busy = std::getenv("FAIL_RENAME_TO");
  if (Busy && std::strcmp(Busy, To) == 0) {
    errno = EBUSY;
    return -1;
  }
  return renameat(AT_FDCWD, From, AT_FDCWD, To);
}
