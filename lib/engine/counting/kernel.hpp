#pragma once

// The counter's inner loop, compiled once for each instruction set.

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "engine/counting/cells.hpp"

namespace fleetpost::counting {

/// Where the three parts of a PairSheet's row end, in words.
struct RowShape {
  int first_end = 0;
  int second_end = 0;
  int words = 0;
};

/// One word of the rows of several places, side by side so that a vector holds many of them.
struct alignas(64) Lanes {
  static constexpr int kCount = 32;
  std::array<std::uint64_t, kCount> of{};
};

/// A group of places is the two words of their bodies, and then their rows.
inline constexpr int kBodyWords = 2;

struct Kernel {
  std::string_view name;
  /// For each place of the groups that is not blocked, adds to its tally the ways in which the
  /// last two ships fit both it and `row`. Returns the sum of what it added.
  std::uint64_t (*count)(RowShape shape, const std::uint64_t* row, Cells blocked,
                         std::span<const Lanes> groups, Lanes* tallies);
};

/// Those that this processor can run, fastest first. The last is portable. All count the same.
[[nodiscard]] std::vector<Kernel> kernels();

}  // namespace fleetpost::counting
