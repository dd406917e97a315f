#pragma once

// The engine for any rule set, at the price of sampling: salvos, damage reports, large grids.

#include <cstdint>
#include <span>
#include <vector>

#include "game/answer.hpp"
#include "game/odds.hpp"

namespace fleetpost {

/// Exact after all when few enough fleets fit. No layouts if no fleet is found to fit.
[[nodiscard]] Odds sampled_odds(const Rules& rules, std::span<const Salvo> salvos,
                                std::uint64_t seed);

/// A full salvo of new squares, or nothing if no fleet is found to fit.
[[nodiscard]] std::vector<Square> sampled_aim(const Rules& rules, std::span<const Salvo> salvos,
                                              std::uint64_t seed);

}  // namespace fleetpost
