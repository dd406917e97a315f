#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "game/answer.hpp"

namespace fleetpost {

/// By Square::index().
using Scores = std::array<double, Square::kCount>;

/// A salvo of the best squares that have not been fired at. The seed breaks ties.
[[nodiscard]] std::vector<Square> best_unfired(const Rules& rules, std::span<const Salvo> salvos,
                                               const Scores& scores, std::uint64_t seed);

}  // namespace fleetpost
