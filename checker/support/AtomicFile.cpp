#include "support/AtomicFile.h"
#include "support/Printable.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <climits>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

namespace alloclint {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
using llvm::StringRef;

static std::error_code lastError() { return {errno, std::generic_category()}; }

static std::error_code writeAll(int File, StringRef Bytes) {
  while (!Bytes.empty()) {
    ssize_t Written = ::write(File, Bytes.data(), Bytes.size());
    if (Written >= 0)
      Bytes = Bytes.drop_front(Written);
    else if (errno != EINTR)
      return lastError();
  }
  return {};
}

/// Returns Earlier if that is an error, since it says more than close() would.
static std::error_code closeAfter(int File, std::error_code Earlier) {
  return ::close(File) != 0 && !Earlier ? lastError() : Earlier;
}

/// Extended attributes hold access control lists and security labels.
static void copyAttributes([[maybe_unused]] const std::string &From,
                           [[maybe_unused]] int To) {
#ifdef __linux__
  std::string Names(XATTR_LIST_MAX, '\0'), Value(XATTR_SIZE_MAX, '\0');
  ssize_t Length = ::listxattr(From.c_str(), Names.data(), Names.size());
  if (Length <= 0)
    return;
  // Each name ends with a null.
  for (StringRef Name :
       llvm::split(StringRef(Names.data(), Length - 1), '\0')) {
    std::string Key = Name.str();
    ssize_t Size =
        ::getxattr(From.c_str(), Key.c_str(), Value.data(), Value.size());
    if (Size >= 0)
      ::fsetxattr(To, Key.c_str(), Value.data(), Size, 0);
  }
#endif
}

static std::error_code copyMetadata(const std::string &From,
                                    const struct stat &Status, int To) {
  // Only root can give a file away, but any member can keep its group.
  if (::fchown(To, Status.st_uid, Status.st_gid) != 0)
    std::ignore = ::fchown(To, static_cast<uid_t>(-1), Status.st_gid);
  copyAttributes(From, To);
  return ::fchmod(To, Status.st_mode & ALLPERMS) ? lastError()
                                                 : std::error_code();
}

StagedFile::~StagedFile() {
  if (!Temporary.empty())
    ::unlink(Temporary.c_str());
}

std::error_code StagedFile::write(StringRef Contents) {
  struct stat Old{};
  bool Exists = ::stat(Target.c_str(), &Old) == 0;
  // The name is made apart: a '%' in the directory is no placeholder.
  llvm::SmallString<256> Name, Path(path::parent_path(Target));
  fs::createUniquePath(".alloclint-%%%%%%%%%%%%", Name, /*MakeAbsolute=*/false);
  path::append(Path, Name);
  int File = ::open(Path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                    Exists ? S_IRUSR | S_IWUSR : DEFFILEMODE);
  if (File < 0)
    return lastError();
  Temporary = Path.str();

  std::error_code Error = writeAll(File, Contents);
  if (!Error && Exists)
    Error = copyMetadata(Target, Old, File);
  if (!Error && ::fsync(File) != 0 && errno != EINVAL)
    Error = lastError();
  return closeAfter(File, Error);
}

std::error_code StagedFile::commit() {
  if (::rename(Temporary.c_str(), Target.c_str()) != 0)
    return lastError();
  Temporary.clear();
  return {};
}

static volatile std::sig_atomic_t PendingSignal = 0;

DeferredSignals::DeferredSignals() {
  for (size_t I = 0; I < Signals.size(); ++I) {
    ::sigaction(Signals[I], nullptr, &Previous[I]);
    struct sigaction Action{};
    Action.sa_flags = SA_RESTART;
    Action.sa_handler = [](int Signal) { PendingSignal = Signal; };
    // With SIGXFSZ ignored, a write past the file size limit fails instead.
    if (Signals[I] == SIGXFSZ || Previous[I].sa_handler == SIG_IGN)
      Action.sa_handler = SIG_IGN;
    ::sigaction(Signals[I], &Action, nullptr);
  }
}

DeferredSignals::~DeferredSignals() {
  for (size_t I = 0; I < Signals.size(); ++I)
    ::sigaction(Signals[I], &Previous[I], nullptr);
  if (int Signal = PendingSignal) {
    PendingSignal = 0;
    std::raise(Signal);
  }
}

bool DeferredSignals::pending() const { return PendingSignal != 0; }

/// Unlike real_path(), this also follows a link to a file that is yet to be.
static std::error_code followLinks(std::string &Path) {
  constexpr int MaxLinks = 40;
  std::string Buffer(PATH_MAX, '\0');
  for (int I = 0; I < MaxLinks; ++I) {
    ssize_t Length = ::readlink(Path.c_str(), Buffer.data(), Buffer.size());
    if (Length < 0)
      return {};
    StringRef Link(Buffer.data(), Length);
    llvm::SmallString<256> Next(
        path::is_absolute(Link) ? "" : path::parent_path(Path));
    path::append(Next, Link);
    Path = Next.str();
  }
  return std::make_error_code(std::errc::too_many_symbolic_link_levels);
}

static std::error_code replace(std::string Path, StringRef Contents) {
  struct stat Status{};
  bool Exists = ::stat(Path.c_str(), &Status) == 0;
  // These name a stream that is already open, even if it leads to a file.
  bool IsStream = StringRef(Path).starts_with("/dev/std") ||
                  StringRef(Path).starts_with("/dev/fd/");
  if (Exists && (IsStream || !S_ISREG(Status.st_mode))) {
    int File = ::open(Path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    return File < 0 ? lastError() : closeAfter(File, writeAll(File, Contents));
  }
  if (Exists && ::access(Path.c_str(), W_OK) != 0)
    return lastError();
  if (std::error_code Error = followLinks(Path))
    return Error;
  DeferredSignals Deferred;
  StagedFile Staged(Path);
  if (std::error_code Error = Staged.write(Contents))
    return Error;
  return Staged.commit();
}

llvm::Error writeAtomically(StringRef Path, StringRef Contents) {
  if (std::error_code Error = replace(Path.str(), Contents))
    return llvm::createStringError(Error, llvm::Twine("cannot write '") +
                                              printable(Path) +
                                              "': " + Error.message());
  return llvm::Error::success();
}

} // namespace alloclint
