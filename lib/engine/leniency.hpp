#pragma once

#include <span>
#include <vector>

#include "game/answer.hpp"

namespace fleetpost {

struct Position {
  Rules rules;
  std::vector<Salvo> salvos;
};

/// For answers that fit no fleet: the nearest position that some fleet fits, under the mildest
/// explanation. A salvo that had to be disbelieved keeps its squares and loses its answer.
[[nodiscard]] Position mildest_reading(const Rules& rules, std::span<const Salvo> salvos);

}  // namespace fleetpost
