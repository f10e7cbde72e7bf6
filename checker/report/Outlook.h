// What the ledger leaves to say once the findings are listed: what --fix has
// left open, and how large each program can now go.

#ifndef ALLOCLINT_REPORT_OUTLOOK_H
#define ALLOCLINT_REPORT_OUTLOOK_H

#include "report/Report.h"

namespace alloclint {

/// A file that was not fully analysed is unseen, so the programs that may link
/// it lose their proofs.
void doubtUnseenFiles(Report &R);

/// How many entries of the ledger are left that are not among R.Findings.
size_t countHiddenLeft(const Report &R);
/// Whether the ledger has any entry left, whatever its risk.
bool hasEntriesLeft(const Report &R);

/// "grid.cu:7: 'w + 1' may not fit 'int'", with the file named from Directory.
std::string describeEntry(const CitedEntry &D, llvm::StringRef Directory);

/// For a few programs, one printable sentence each: up to what size it works,
/// or what stops the proof.
std::vector<std::string> describeOutlook(const Report &R);

} // namespace alloclint

#endif
