#pragma once

#include <optional>

#include "engine/placing/berths.hpp"
#include "engine/random.hpp"

namespace fleetpost::placing {

/// Draws legal fleets, each exactly as likely as any other, for any rules.
class UniformFleets {
 public:
  explicit UniformFleets(const Rules& rules) : rules_{rules}, harbour_{rules, {}} {}

  /// Throws Error if the grid is so crowded that millions of tries find no fleet.
  [[nodiscard]] Fleet draw(Random& random) const;

 private:
  Rules rules_;
  Harbour harbour_;
};

/// Drops all the missing ships at random until none clash, at most `tries` times.
[[nodiscard]] std::optional<Mooring> uniform_mooring(const Harbour& harbour, int tries,
                                                     Random& random);

}  // namespace fleetpost::placing
