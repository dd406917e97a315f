#pragma once

#include <optional>

#include "engine/aiming/listing.hpp"

namespace fleetpost::aiming {

/// A simple way to play on: always fire where the chance of a hit, times this factor, is highest.
using Leaning = ByCell<float>;

/// The misses to be expected from now until the fleet is sunk, if we fire at `first` and then play
/// on with that leaning. Exact: the game is played out against every layout. Reorders the layouts.
[[nodiscard]] double expected_misses(Listing& listing, std::optional<int> first,
                                     const Leaning& leaning);

}  // namespace fleetpost::aiming
