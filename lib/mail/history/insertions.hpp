#pragma once

#include <span>

#include "mail/history/echo.hpp"
#include "mail/history/rows.hpp"

namespace fleetpost::mail {

/// Finds what they typed into our quoted message, and marks it fresh. `ours` is that message, and
/// `rest` what they wrote outside it. Our player may have added words before sending, so unless
/// the lines bear their name this is done only when `rest` leaves the answer to be found elsewhere.
void mark_insertions(std::span<Row> ours, std::string_view rest, std::span<const Draft> drafts,
                     const Address& them);

/// Whether any row is a line of one of the drafts, other than the opening line.
[[nodiscard]] bool shares_a_line(std::span<const Row> rows, std::span<const Draft> drafts);

}  // namespace fleetpost::mail
