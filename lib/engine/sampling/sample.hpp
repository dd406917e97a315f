#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/fitting/puzzle.hpp"
#include "engine/random.hpp"

namespace fleetpost::sampling {

/// Layouts that stand for all those that fit.
struct Sample {
  int ships = 1;
  std::vector<int> berths;      ///< One layout after another.
  std::vector<double> weights;  ///< Of each layout. They add up to one.
  double layouts = 0;           ///< How many fit in all.
  bool exact = false;           ///< Every layout that fits is here, once.

  [[nodiscard]] int size() const { return static_cast<int>(weights.size()); }
  [[nodiscard]] std::span<const int> layout(int index) const {
    return std::span{berths}.subspan(static_cast<std::size_t>(index) * ships, ships);
  }
  /// How many independent, equally weighted layouts it is worth.
  [[nodiscard]] double worth() const;
};

/// Empty if no fleet is found to fit.
[[nodiscard]] Sample sample(const fitting::Puzzle& puzzle, std::int64_t work, Random& random);

}  // namespace fleetpost::sampling
