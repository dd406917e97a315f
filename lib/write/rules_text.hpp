#pragma once

#include <string>

#include "game/fleet.hpp"

namespace fleetpost {

/// The rules in full, as a challenge states them.
[[nodiscard]] std::string write_rules(const Rules& rules);

/// A challenge's text without the examples of damage reports that `write_rules` gives.
[[nodiscard]] std::string without_damage_notes(std::string text);

/// What every message must repeat: where the rules differ from the linked page. Often empty.
[[nodiscard]] std::string write_differences(const Rules& rules);

}  // namespace fleetpost
