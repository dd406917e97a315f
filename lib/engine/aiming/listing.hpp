#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/aiming/weights.hpp"

namespace fleetpost::aiming {

/// What is left to hit of one ship.
struct Target {
  counting::Cells cells;
  int kind = 0;
};

/// What is left to hit of one fleet.
struct Layout {
  static constexpr int kMostAfloat = 6;

  counting::Cells cells;
  std::uint32_t weight = 0;
  std::array<std::uint16_t, kMostAfloat> ships{};  ///< Indexes of targets, the unused ones last.
};

struct Listing {
  /// So that the weights of a whole listing add up within 32 bits.
  static constexpr int kMostLayouts = 250'000;

  std::vector<Target> targets;
  std::vector<Layout> layouts;
};

/// Every layout that fits, unless there are more than `most` or too many ships are afloat.
[[nodiscard]] std::optional<Listing> list_layouts(const counting::Chart& chart,
                                                  const Liking& liking, int most);

}  // namespace fleetpost::aiming
