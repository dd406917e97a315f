#pragma once

#include <span>

#include "engine/liking.hpp"
#include "engine/ranking.hpp"

namespace fleetpost::arena {

/// The usual Battleship program's scores: each ship afloat is spread over its own places, as if it
/// were alone, and places through hits count far more. It knows the contact rule.
[[nodiscard]] Scores density(const Rules& rules, std::span<const Salvo> salvos,
                             const Liking& liking);

/// How often `place_fleet` puts a ship of each length on each place.
[[nodiscard]] Liking learn_our_habits(const Rules& rules);

}  // namespace fleetpost::arena
