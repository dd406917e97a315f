#pragma once

// Pieces of our last text that stand among their own words, too few to be an echo.

#include "mail/history/rows.hpp"

namespace fleetpost::mail {

/// Marks a line of ours that they have set off by hand, as in: You said "My shot: E5".
void mark_citations(Rows& rows, const Correspondence& known);

/// Marks a mere comment under the quoted line that gives our news: one that repeats it, or any if
/// they go on to answer under the line that asks for theirs.
void mark_asides(Rows& rows, const Correspondence& known);

}  // namespace fleetpost::mail
