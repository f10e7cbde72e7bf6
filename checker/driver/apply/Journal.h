// Lets the next run finish a fix that was killed between two of its files.
//
// Each file is replaced atomically, but a signature and its callers are in
// several. While they are written, a journal beside the first holds them all.

#ifndef ALLOCLINT_DRIVER_APPLY_JOURNAL_H
#define ALLOCLINT_DRIVER_APPLY_JOURNAL_H

#include "support/Encoding.h"
#include <set>
#include <system_error>

namespace alloclint {

class Journal {
public:
  struct Entry {
    /// Absolute; on disk, relative to the journal.
    std::string File;
    Digest Old = 0;
    std::string New;

    template <class Archive> void fields(Archive &A) { A(File, Old, New); }
  };

  Journal() = default;
  Journal(const Journal &) = delete;
  Journal &operator=(const Journal &) = delete;
  /// Removes the journal: by then all of its files are written, or none.
  ~Journal();

  std::error_code write(std::vector<Entry> Entries);

private:
  std::string Path;
};

/// The journals that lie beside Files.
std::vector<std::string> findJournals(const std::set<std::string> &Files);

/// Carries out the journals that lie beside Files, and removes what their runs
/// left behind. It writes only to Files. Returns a line for each thing done.
std::vector<std::string> finishKilledFixes(const std::set<std::string> &Files);

} // namespace alloclint

#endif
