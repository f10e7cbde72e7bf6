// Puts a site and its routes into the user's terms.

#ifndef ALLOCLINT_ANALYSIS_LINK_MESSAGES_H
#define ALLOCLINT_ANALYSIS_LINK_MESSAGES_H

#include "analysis/link/Reach.h"

namespace alloclint {

/// Sets the message and BreaksAt of a finding whose risk is settled.
void describeOverflow(Finding &F, const FlowSite &Site, const Route &Main);

/// Adds the steps of a route and its size, less those that F already shows.
void addRouteNotes(Finding &F, const Route &R);

void addNote(Finding &F, Note::Role Kind, const Summary *Unit, const Remark &R);

/// " (high risk)" or " (certain)".
std::string riskSuffix(Risk Level);

} // namespace alloclint

#endif
