// The words that the checks' messages and notes have in common.

#ifndef ALLOCLINT_CHECKS_MESSAGES_H
#define ALLOCLINT_CHECKS_MESSAGES_H

#include "checks/DraftFinding.h"
#include "support/Words.h"

namespace alloclint {

/// All the digits of a whole number.
std::string formatCount(Number N);

/// " (high risk)" or " (certain)".
std::string riskSuffix(Risk Level);

/// "'w * h' is computed in 'int'", or for a certain overflow "'w * h' is
/// 2500000000, too large for 'int'".
std::string openingOf(const DraftFinding &V);

/// Nothing if the position is in no file.
std::optional<Note> noteAt(const Module &Home, const Position &Where,
                           const llvm::Twine &Text,
                           Note::Role Kind = Note::Advice);
/// Where B is allocated. A container's objects are told apart by their members.
std::optional<Note> allocationNote(const Buffer &B,
                                   llvm::StringRef Detail = "");
/// Adds a note unless it is absent or F has it already.
void addNote(Finding &F, std::optional<Note> New);
/// Adds the steps of a route and its sink, less those on the finding's line.
void addRouteNotes(Finding &F, const Route &R);

} // namespace alloclint

#endif
