#pragma once

// Ships that a text places outside any whole fleet.

#include <optional>
#include <string_view>

#include "game/fleet.hpp"

namespace fleetpost {

/// Where the text first names a ship and places it.
[[nodiscard]] std::optional<std::size_t> first_ship_in(std::string_view text, const Rules& rules);

/// Whether the text also places a ship, or something like one, off this fleet's squares.
[[nodiscard]] bool places_other_ship(std::string_view text, const Rules& rules, const Fleet& fleet);

}  // namespace fleetpost
