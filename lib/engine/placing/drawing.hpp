#pragma once

#include <optional>
#include <span>

#include "engine/placing/berths.hpp"
#include "engine/random.hpp"

namespace fleetpost::placing {

/// Adds ships of these kinds to the mooring, by dropping them all at random until none clash, at
/// most `tries` times. The chance of a result is exactly in proportion to its berths' appeal.
[[nodiscard]] std::optional<Mooring> draw_mooring(const Harbour& harbour,
                                                  std::span<const int> kinds, Mooring mooring,
                                                  int tries, Random& random);

/// Draws whole fleets in that way, for any rules.
class Fleets {
 public:
  Fleets(const Rules& rules, const Liking& liking) : rules_{rules}, harbour_{rules, {}, liking} {}

  /// Throws Error if the grid is so crowded that millions of tries find no fleet.
  [[nodiscard]] Fleet draw(Random& random) const;

 private:
  Rules rules_;
  Harbour harbour_;
};

}  // namespace fleetpost::placing
