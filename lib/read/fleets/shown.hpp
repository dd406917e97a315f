#pragma once

// The fleet that an opponent's text shows, in every reading that the text allows.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "read/fleets/layout.hpp"

namespace fleetpost {

/// How many bytes of one text are searched for a fleet or a hashed text.
inline constexpr std::size_t kLongestReveal = 16384;

struct FleetReading {
  enum class Footing {
    firm,
    guessed,  ///< Its coordinates follow a convention that the text does not state.
    loose,    ///< It may be no fleet at all, unless it is in the text that was hashed.
    unsure,   ///< Part of the list is not understood. It can only clear a player.
  };

  ShownLayout layout;
  Footing footing = Footing::firm;
  bool tracking = false;  ///< From a board or a list of hits and misses.
  bool bare = false;      ///< Only squares, so that it could be such a board or list.
  bool drawn = false;
  bool strained = false;   ///< It goes against a convention that is stated, or goes without saying.
  bool surplus = false;    ///< The text places further ships elsewhere.
  std::string assumption;  ///< Any unusual convention, as a clause.
  std::size_t begin = 0;   ///< The bytes that list the ships. None for a drawing.
  std::size_t end = 0;
};

struct ShownFleet {
  std::vector<FleetReading> readings;  ///< The plainest first. None if there is no fleet.
  bool complete = true;                ///< Otherwise there were too many to list.
};

[[nodiscard]] ShownFleet read_fleet(std::string_view text, const Rules& rules);

/// The ways to divide these squares into the rules' ships.
[[nodiscard]] ShownFleet fleets_on(std::span<const Square> squares, const Rules& rules);

/// The whole fleets that a hashed text shows once a salt is cut off that was stuck to its first or
/// last word, as in "J9-J10c4f1".
[[nodiscard]] ShownFleet read_fleet_within(std::string_view text, const Rules& rules);

}  // namespace fleetpost
