#pragma once

// What the answers imply: the engine works it out, and boards show it.

#include <array>

#include "game/square.hpp"

namespace fleetpost {

/// Where the fleets that fit every answer lie, each fleet counted once.
struct Odds {
  double layouts = 0;  ///< A whole number when exact. Zero means that no fleet fits.
  bool exact = true;   ///< Otherwise both figures are estimates from a sample.
  std::array<double, Square::kCount> share{};  ///< Of those layouts, by Square::index().
};

/// Squares that are proven, never merely sampled, to hold a ship or to be water.
struct Certainty {
  SquareSet ship;
  SquareSet water;
};

}  // namespace fleetpost
