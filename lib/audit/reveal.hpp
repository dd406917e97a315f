#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "audit/commitment.hpp"
#include "game/game.hpp"

namespace fleetpost {

/// How each paragraph of a verdict in a draft begins.
inline constexpr std::string_view kAuditLead = "Audit:";

/// Any bytes in printable ASCII, as `printf %b` reads them, a piece for each line or `width`.
[[nodiscard]] std::vector<std::string> escaped_lines(std::string_view bytes, std::size_t width,
                                                     std::string_view also_escaped = "");

/// The lines of a draft that show our fleet and, if `hashed_text` is not empty, how to check it
/// against our commitment.
[[nodiscard]] std::string write_reveal(const Rules& rules, const Fleet& fleet,
                                       std::string_view hashed_text);

/// A whole fleetpost text, found in a reveal.
struct Pledged {
  std::string hashed_text;  ///< Exactly as it was hashed.
  Pledge pledge;            ///< The game's id, the rules, the fleet and the salt.
  std::string listed;       ///< The list of ships above it, if that is there.
};

/// Each different fleetpost text in a message, however it was quoted or wrapped, in order. This
/// also recovers our own secret from a reveal that we saved.
[[nodiscard]] std::vector<Pledged> find_pledges(std::string_view text);

/// `parse_fleet`, but the text may also be a reveal that our player saved.
[[nodiscard]] Fleet parse_own_fleet(std::string_view text, const Rules& rules);

/// The text without the lines that lay out a fleet or the proof of one, so that their squares are
/// not taken for shots.
[[nodiscard]] std::string without_reveal(std::string_view text, const Rules& rules);

/// Puts spaces for these bytes, and keeps their line breaks.
void blank(std::string& text, std::size_t begin, std::size_t end);

}  // namespace fleetpost
