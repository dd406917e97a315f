#pragma once

#include <cstdint>
#include <map>
#include <utility>

#include "engine/aiming/weights.hpp"

namespace fleetpost::aiming {

/// How many free ships there are of each length.
using Counts = ByLength<std::uint8_t>;

/// Lets free ships be treated as independent, by weighing each place with the room that the others
/// leave for it. This is what pushes ships that may not touch towards the edges.
class Jostle {
 public:
  Jostle(const counting::Chart& chart, const Liking& liking) : chart_{chart}, liking_{liking} {}

  /// Allows for the others having been pushed about in turn, in a fleet like this one.
  void settle(const Counts& counts);

  /// For a ship among `counts`. The product of the ships' sums estimates their layouts.
  [[nodiscard]] Weights weights(int length, Counts counts);

 private:
  const Weights& liked(int length);
  /// The chance that a ship of the other length leaves room for each clear place.
  const Weights& room(int length, int other);

  const counting::Chart& chart_;
  const Liking& liking_;
  ByLength<Weights> liked_;
  ByLength<Weights> settled_;  ///< Where the others are taken to lie; if empty, as liked.
  std::map<std::pair<int, int>, Weights> room_;
};

}  // namespace fleetpost::aiming
