// Fixes files in two phases. First every new version is written beside its
// file, which is where a full disk shows. Then all are renamed into place.

#include "driver/apply/Journal.h"
#include "driver/apply/Plan.h"
#include "support/AtomicFile.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace alloclint {

namespace fs = llvm::sys::fs;
using llvm::StringRef;

std::optional<std::string> whyNotWritable(StringRef File) {
  fs::file_status Status;
  if (std::error_code Error = fs::status(File, Status))
    return "it cannot be opened: " + Error.message();
  if (!fs::is_regular_file(Status))
    return "it is not a regular file";
  // The mode counts for root too: it says that the file is not to be edited.
  if (!(Status.permissions() & fs::all_write) || !fs::can_write(File))
    return "it is read-only";
  if (!fs::can_write(llvm::sys::path::parent_path(File)))
    return "its directory is read-only";
  // Writing in place is not atomic, and could change a file outside the audit.
  if (Status.getLinkCount() > 1)
    return "it has other hard links, which would keep the old text";
  return std::nullopt;
}

/// Whether File still holds Text, and no symbolic link has taken its place.
static bool isUnchanged(const std::string &File, StringRef Text) {
  llvm::SmallString<256> Real;
  if (fs::real_path(File, Real) || Real != File || !fs::is_regular_file(File))
    return false;
  auto Buffer = llvm::MemoryBuffer::getFileAsStream(File);
  return Buffer && (*Buffer)->getBuffer() == Text;
}

namespace {
/// One attempt to make all of a plan's edits. If a step fails, the plan has
/// lost the file at fault, and the next attempt does without its groups.
class Attempt {
public:
  explicit Attempt(FixPlan &Plan) : Plan(Plan) {}

  bool stage() {
    std::vector<Journal::Entry> Files;
    for (const auto &[File, Edits] : Plan.edits())
      Files.push_back({File, digest(Plan.original(File)),
                       llvm::cantFail(applyEdits(Plan.original(File), Edits))});
    auto IsShorter = [](const Journal::Entry &A, const Journal::Entry &B) {
      return A.New.size() < B.New.size();
    };
    // Where space is short, the rest may fit without the largest file.
    if (Files.size() > 1)
      if (std::error_code Error = Pending.write(Files))
        return fail(llvm::max_element(Files, IsShorter)->File, Error);
    bool Succeeded = true;
    for (const auto &[File, Old, Text] : Files) {
      StagedFile &New = Staged.try_emplace(File, File).first->second;
      if (std::error_code Error = New.write(Text))
        Succeeded = fail(File, Error);
    }
    return Succeeded;
  }

  /// Staging takes long enough for an editor to save.
  bool verify() {
    bool Succeeded = true;
    for (const auto &[File, New] : Staged)
      if (!isUnchanged(File, Plan.original(File))) {
        Plan.skip(File, ChangedSinceAnalysis);
        Succeeded = false;
      }
    return Succeeded;
  }

  bool commit() {
    for (auto Next = Staged.begin(); Next != Staged.end(); ++Next)
      if (std::error_code Error = Next->second.commit()) {
        for (auto Done = Staged.begin(); Done != Next; ++Done)
          restore(Done->first);
        return fail(Next->first, Error);
      }
    return true;
  }

private:
  bool fail(const std::string &File, std::error_code Error) {
    Plan.skip(File, "it cannot be written: " + Error.message());
    return false;
  }

  void restore(const std::string &File) {
    StagedFile Old(File);
    std::error_code Error = Old.write(Plan.original(File));
    if (!Error)
      Error = Old.commit();
    if (Error)
      Plan.skip(File, "it holds part of a fix that could not be finished or "
                      "undone: " +
                          Error.message());
  }

  FixPlan &Plan;
  Journal Pending;
  std::map<std::string, StagedFile> Staged;
};
} // namespace

FixOutcome writeFixes(const Report &R) {
  FixPlan Plan(R);
  for (const auto &[File, Edits] : Plan.edits()) {
    if (!isUnchanged(File, Plan.original(File)))
      Plan.skip(File, ChangedSinceAnalysis);
    else if (std::optional<std::string> Reason = whyNotWritable(File))
      Plan.skip(File, *Reason);
  }

  DeferredSignals Deferred;
  while (true) {
    Attempt Next(Plan);
    bool Ready = Next.stage() && Next.verify();
    if (Deferred.pending())
      return {{}, {}, {"interrupted: no file was fixed"}};
    if (Ready && Next.commit())
      return Plan.outcome();
  }
}

} // namespace alloclint
