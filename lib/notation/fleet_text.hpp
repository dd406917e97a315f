#pragma once

#include <string>
#include <string_view>

#include "game/fleet.hpp"

namespace fleetpost {

/// The ships that our own player typed: perhaps only some, and perhaps illegally placed. Throws
/// Error, naming the line, for anything that is neither a ship nor a comment.
[[nodiscard]] Fleet parse_fleet(std::string_view text, const Rules& rules);

/// One line a ship, as on the rules page: "Carrier (5): A1 horizontal".
[[nodiscard]] std::string write_fleet(const Rules& rules, const Fleet& fleet);

}  // namespace fleetpost
