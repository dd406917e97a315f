#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/counting/chart.hpp"
#include "engine/counting/kernel.hpp"

namespace fleetpost::counting {

/// Counts the ways to place the last two ships without trying any. A row has a bit for each place
/// of the first, each place of the second, and each pair of places that clash. Every other ship
/// clears the bits that it rules out, and then the ways are first * second - clashes.
class PairSheet {
 public:
  using Row = std::vector<std::uint64_t>;

  /// Length 0 stands for no ship: one place, which clashes with nothing.
  PairSheet(const Chart& chart, int first_length, int second_length);

  [[nodiscard]] RowShape shape() const { return shape_; }
  /// The row with nothing ruled out.
  [[nodiscard]] const Row& whole() const { return whole_; }
  /// Clears the bits that a ship on these cells rules out.
  void rule_out(Cells body, Row& row) const;

  /// The row that each of the chart's clear places of this length leaves.
  const std::vector<Row>& rows(int length);
  /// The same, as a Kernel takes them.
  std::span<const Lanes> groups(int length);

 private:
  /// Appends a part of the row, with one bit for each halo.
  void add_part(const std::vector<Cells>& halos);

  const Chart* chart_;
  RowShape shape_;
  Row whole_;
  std::array<Row, Cells::kMost> ruled_out_;  ///< By a ship on that cell.
  std::array<std::vector<Row>, Square::kSide + 1> rows_;
  std::array<std::vector<Lanes>, Square::kSide + 1> groups_;
};

}  // namespace fleetpost::counting
