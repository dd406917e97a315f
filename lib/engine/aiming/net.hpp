#pragma once

#include "engine/aiming/weights.hpp"

namespace fleetpost::aiming {

/// The small sets of cells that a ship of some length cannot slip through. For length 2 they are
/// the smallest covers of its places; for longer ships, every n-th diagonal.
class Net {
 public:
  /// The ship may be on those of the chart's clear places that have any weight.
  Net(const counting::Chart& chart, int length, const Weights& weights);

  /// 1 for a cell of a smallest net, falling to 0 for one that only a much larger net holds.
  [[nodiscard]] double fit(int cell) const;
  /// The smallest net that holds this cell.
  [[nodiscard]] counting::Cells through(int cell) const;

 private:
  [[nodiscard]] counting::Cells diagonals(int cell) const;

  const counting::Chart* chart_;
  int length_;
  /// For either slope, the cells that the ship may be on, by their diagonal modulo its length.
  std::array<std::array<counting::Cells, Square::kSide>, 2> diagonals_{};
  int fewest_ = counting::Cells::kMost;
  counting::Cells in_every_cover_;
  counting::Cells in_no_cover_;
};

}  // namespace fleetpost::aiming
