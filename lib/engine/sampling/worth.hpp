#pragma once

#include <array>

#include "engine/sampling/sample.hpp"

namespace fleetpost::sampling {

/// What a shot is worth. Every ship square takes a shot sooner or later, so a game is as long as
/// its misses make it, and the unit is a miss spared.
struct Worth {
  std::array<double, Square::kCount> of_square{};  ///< Whatever else is in the salvo.
  double of_a_bit = 0;                             ///< Of information in the salvo's answer.
};

[[nodiscard]] Worth worth(const fitting::Puzzle& puzzle, const Sample& sample,
                          const SquareSet& fired);

}  // namespace fleetpost::sampling
