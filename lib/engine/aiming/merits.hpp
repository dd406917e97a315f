#pragma once

#include <vector>

#include "engine/aiming/belief.hpp"
#include "engine/aiming/net.hpp"

namespace fleetpost::aiming {

/// What the shooter is busy with.
enum class Task { following_hits, hunting_last_ship, hunting_with_pair, hunting_long_ships };
inline constexpr int kTasks = 4;

/// What speaks for a shot. Each is between 0 and 1.
enum Merit {
  wounding,       ///< The chance of hitting a wounded ship again.
  finding,        ///< The chance of finding a new ship, as a share of the best such chance.
  shortfall,      ///< The square of what `finding` lacks of 1; after a hit, of the whole chance.
  finding_small,  ///< As `finding`, for the shortest ship that is still to be found.
  in_net,         ///< Its fit in a net for that ship.
  in_next_net,    ///< The same for the next length.
  on_edge,
};
inline constexpr int kMerits = on_edge + 1;
using Merits = std::array<double, kMerits>;

struct Candidate {
  int cell = 0;
  double chance = 0;  ///< Of a hit.
  Merits merits{};
};

struct Appraisal {
  Task task = Task::following_hits;
  std::vector<Candidate> candidates;  ///< The unfired cells that may hold a ship.
  std::optional<Net> net;             ///< For the shortest ship that is still to be found.
};

[[nodiscard]] Appraisal appraise(const counting::Chart& chart, const Belief& belief);

/// How many shots each merit saves, on average, by the end of the game.
[[nodiscard]] const Merits& worth_of_merits(Contact contact, Task task);

}  // namespace fleetpost::aiming
