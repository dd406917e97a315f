#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/liking.hpp"
#include "engine/random.hpp"
#include "game/fleet.hpp"

namespace fleetpost::arena {

/// A way of placing fleets.
struct Opponent {
  std::function<Fleet(Random&)> place;
  Liking liking;  ///< What its fleets are drawn by, if they are legal and that is known.
};

[[nodiscard]] std::vector<std::string> opponent_names();
[[nodiscard]] Opponent opponent_named(std::string_view name, const Rules& rules);

}  // namespace fleetpost::arena
