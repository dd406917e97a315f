#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/fitting/puzzle.hpp"
#include "engine/random.hpp"

namespace fleetpost::sampling {

/// Layouts that stand, in equal parts, for all those that fit.
struct Sample {
  int ships = 1;
  std::vector<int> berths;  ///< One layout after another.
  double layouts = 0;       ///< How many fit in all.
  bool exact = false;       ///< Every layout that fits is here, once.

  [[nodiscard]] int size() const { return static_cast<int>(berths.size()) / ships; }
  [[nodiscard]] std::span<const int> layout(int index) const {
    return std::span{berths}.subspan(static_cast<std::size_t>(index) * ships, ships);
  }
};

/// For each berth of the puzzle, how many layouts of the sample use it.
[[nodiscard]] std::vector<int> uses(const fitting::Puzzle& puzzle, const Sample& sample);

/// Lists the layouts if that takes no more than `work`, and samples them otherwise. Nothing is
/// kept from one turn to the next, so no answer can rule out the whole sample. Empty if no fleet is
/// found to fit.
[[nodiscard]] Sample sample(const fitting::Puzzle& puzzle, std::int64_t work, Random& random);

}  // namespace fleetpost::sampling
