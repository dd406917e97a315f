#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "engine/counting/chart.hpp"

namespace fleetpost::counting {

struct Placed {
  int kind = 0;
  const Place* place = nullptr;
};

/// One way to account for all the hits: the ships that lie on them. Every layout has exactly one
/// anchoring, and its other ships are free to lie anywhere that is not blocked.
struct Anchoring {
  std::vector<Placed> anchored;
  Cells blocked;
  std::array<std::uint8_t, Rules::kMostShips> free{};  ///< How many of each kind.

  /// The kind of each free ship, longest first.
  [[nodiscard]] std::vector<int> free_ships() const;
  /// In how many orders the free ships of one layout can be named.
  [[nodiscard]] double orderings() const;
};

/// Visits each anchoring until `visit` returns false, or `steps` places have been tried. Returns
/// whether all were visited.
bool for_each_anchoring(const Chart& chart, std::int64_t steps,
                        const std::function<bool(const Anchoring&)>& visit);

}  // namespace fleetpost::counting
