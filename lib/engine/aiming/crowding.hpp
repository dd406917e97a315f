#pragma once

#include <array>
#include <span>

#include "engine/aiming/weights.hpp"

namespace fleetpost::aiming {

/// How much one ship, wherever it may be, gets in the way of others.
class Crowding {
 public:
  /// The ship lies on each of the chart's clear places of that length as often as its weight says.
  Crowding(const counting::Chart& chart, int length, const Weights& weights);

  /// The chance that it leaves room for another ship on each place. Never quite zero.
  [[nodiscard]] Weights room_for(std::span<const counting::Place> places, int length) const;

 private:
  /// Squares from the first letter and number up to, but not including, the second.
  struct Box {
    int letter, number, letter_end, number_end;
  };
  /// The weight of the places that start before each letter and number.
  using Sums = std::array<std::array<float, Square::kSide + 1>, Square::kSide + 1>;

  /// The weight of the places that reach into the box, once that has been widened.
  [[nodiscard]] double reaching(Box box, int more_letters, int more_numbers) const;

  const Rules* rules_;
  int length_;
  double total_ = 0;
  Sums along_letters_{};
  Sums along_numbers_{};
};

}  // namespace fleetpost::aiming
