#pragma once

// One game varies by six shots or more, so a plain mean needs many thousands, and rollouts make
// them slow. But rollouts start only when the layouts can be listed, and from there the worth of a
// shot is known exactly: the misses that it saves against firing at the likeliest square from then
// on. Summed over a game, that has the same mean as the shots saved, and hardly varies. So
//
//   fleetpost's mean = the quick shooter's mean - (fleetpost's gain - the quick shooter's gain).

#include <cstdint>
#include <span>

#include "engine/liking.hpp"
#include "game/answer.hpp"

namespace fleetpost::arena {

/// The summed gain of a game's shots, against fleets drawn by that liking.
[[nodiscard]] double gain_over_likeliest(const Rules& rules, std::span<const Salvo> game,
                                         const Liking& liking, std::uint64_t seed);

}  // namespace fleetpost::arena
