#include "driver/apply/Journal.h"
#include "support/AtomicFile.h"
#include "support/Files.h"
#include "support/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace alloclint {

static constexpr StringLiteral JournalName = "/.alloclint-journal";

Journal::~Journal() {
  if (!Path.empty())
    std::ignore = sys::fs::remove(Path);
}

std::error_code Journal::write(std::vector<Entry> Entries) {
  std::string Directory = parentPath(Entries.front().File);
  for (Entry &Each : Entries)
    Each.File = relativePath(Each.File, Directory);
  std::string Name = Directory + JournalName.str();
  // One that is there belongs to another run, which may still be writing.
  std::error_code Error;
  raw_fd_ostream Out(Name, Error, sys::fs::CD_CreateNew);
  if (Error)
    return Error;
  Path = Name;
  Out << encode(Entries);
  Out.close();
  Error = Out.error();
  Out.clear_error();
  return Error;
}

static void removeStagedFiles(const std::string &Directory) {
  static const Regex Staged("^\\.alloclint-[0-9a-f]{12}$");
  std::error_code Error;
  for (sys::fs::directory_iterator File(Directory, Error), End;
       File != End && !Error; File.increment(Error))
    if (Staged.match(sys::path::filename(File->path())))
      std::ignore = sys::fs::remove(File->path());
}

/// Returns whether the journal is no longer needed.
static bool finish(const std::string &Directory,
                   ArrayRef<Journal::Entry> Entries,
                   const std::set<std::string> &Files,
                   std::vector<std::string> &Said) {
  bool IsDone = true;
  for (const Journal::Entry &Each : Entries) {
    std::string File = normalized(Directory + "/" + Each.File);
    std::string Name = "'" + shown(File) + "'";
    if (!Files.count(File)) {
      Said.push_back("an interrupted --fix also changes " + Name +
                     ", which is outside the given paths");
      IsDone = false;
      continue;
    }
    removeStagedFiles(parentPath(File));
    auto Buffer = readRegularFile(File);
    if (Buffer && (*Buffer)->getBuffer() == Each.New)
      continue;
    if (!Buffer || digest((*Buffer)->getBuffer()) != Each.Old) {
      Said.push_back(Name + " has changed since a --fix was interrupted, and "
                            "may lack its part of that fix");
    } else if (Error Fault = writeAtomically(File, Each.New)) {
      Said.push_back(toString(std::move(Fault)));
      IsDone = false;
    } else {
      Said.push_back("finished an interrupted --fix in " + Name);
    }
  }
  return IsDone;
}

std::vector<std::string> findJournals(const std::set<std::string> &Files) {
  std::set<std::string> Paths;
  for (const std::string &File : Files)
    Paths.insert(parentPath(File) + JournalName.str());
  std::vector<std::string> Found;
  copy_if(Paths, std::back_inserter(Found), [](const std::string &Path) {
    return sys::fs::is_regular_file(Path);
  });
  return Found;
}

std::vector<std::string> finishKilledFixes(const std::set<std::string> &Files) {
  std::vector<std::string> Said;
  for (const std::string &Path : findJournals(Files)) {
    auto Buffer = readRegularFile(Path);
    if (!Buffer)
      continue;
    // One that was cut short is from before any file was touched.
    auto Entries = decode<std::vector<Journal::Entry>>((*Buffer)->getBuffer());
    if (!Entries || finish(parentPath(Path), *Entries, Files, Said))
      std::ignore = sys::fs::remove(Path);
  }
  return Said;
}

} // namespace alloclint
