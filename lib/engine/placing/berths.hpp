#pragma once

#include <bitset>
#include <vector>

#include "engine/liking.hpp"
#include "game/fleet.hpp"

namespace fleetpost::placing {

/// By Square::index(), so that it serves every grid.
using Area = std::bitset<Square::kCount>;

/// A place for one of our own ships.
struct Berth {
  Ship ship;
  Area body;
  Area halo;          ///< The body, and the squares round it that no other ship may use.
  double appeal = 1;  ///< Its liking, as a share of the highest for this kind of ship.
};

[[nodiscard]] Berth berth_of(const Rules& rules, const Ship& ship);

/// What is left to do when some ships have been placed.
struct Harbour {
  Harbour(const Rules& rules, const Fleet& given, const Liking& liking);

  std::vector<int> missing;                ///< The kind of each ship to place, longest first.
  std::vector<std::vector<Berth>> berths;  ///< By kind: those that the given ships leave.
};

/// A berth for each of some of a harbour's missing ships.
using Mooring = std::vector<const Berth*>;

[[nodiscard]] Area halo_of(const Mooring& mooring);
[[nodiscard]] Fleet fleet_of(const Rules& rules, Fleet given, const Mooring& mooring);

}  // namespace fleetpost::placing
