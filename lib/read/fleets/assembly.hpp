#pragma once

// The last step in reading a fleet: from what is said of each ship to ships of the rules' kinds.

#include <span>
#include <vector>

#include "read/fleets/layout.hpp"
#include "read/fleets/placements.hpp"

namespace fleetpost::fleets {

/// What a writer may have meant without saying so. The defaults are the rules page's.
struct Convention {
  bool axes_swapped = false;     ///< "Horizontal" is along a printed column.
  bool all_forward = false;      ///< "Up" and "left" lead to higher coordinates.
  bool upwards = false;          ///< "Vertical" and "down" lead to lower coordinates.
  bool lengths_ignored = false;  ///< The 2 of "Cruiser (2)" counts cruisers.
  bool shortest_first = false;   ///< The order of ships with neither a name nor a length.
  bool pairs_swapped = false;    ///< In a pair of numbers, the letter's comes second.
  bool from_zero = false;        ///< Numbers start at 0.
};

/// Counted from zero, letter first.
[[nodiscard]] WrittenPlace resolved(WrittenPlace place, bool paired, const Convention& convention);

/// Each convention that would change the meaning of these placements, the default first.
[[nodiscard]] std::vector<Convention> conventions_for(std::span<const Placement> placements);

struct Assembly {
  ShownLayout layout;
  std::vector<std::size_t> unnamed;  ///< The ships of the fleet whose kind is only a guess.
  bool surplus = false;              ///< Some kind is named more often than the rules have it.
};

[[nodiscard]] Assembly assemble(std::span<const Placement> placements, const Rules& rules,
                                const Convention& convention);

/// The layout under each way to share out the names among unnamed ships of one length: as it is
/// first, and no more than `most`.
[[nodiscard]] std::vector<ShownLayout> namings(const Assembly& assembly, const Rules& rules,
                                               std::size_t most);

}  // namespace fleetpost::fleets
