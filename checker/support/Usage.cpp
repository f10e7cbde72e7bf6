#include "support/Usage.h"
#include "llvm/ADT/Twine.h"
#include <sys/resource.h>

using namespace llvm;

namespace alloclint {

UsageMeter::UsageMeter() {
  rusage Used{};
  getrusage(RUSAGE_SELF, &Used);
  Milliseconds = (Used.ru_utime.tv_sec + Used.ru_stime.tv_sec) * 1000 +
                 (Used.ru_utime.tv_usec + Used.ru_stime.tv_usec) / 1000;
  PeakKiB = Used.ru_maxrss;
}

std::string UsageMeter::describe() const {
  const UsageMeter Now;
  return (Twine(Now.Milliseconds - Milliseconds) +
          " ms of processor time, adding " +
          Twine((Now.PeakKiB - PeakKiB) / 1024) + " MiB")
      .str();
}

} // namespace alloclint
