#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/counting/chart.hpp"
#include "engine/counting/kernel.hpp"

namespace fleetpost::counting {

/// Counts the ways to place the last three ships without trying any. It has an item for each place
/// of the first, each place of the second, and each pair of those that clash. Every other ship
/// rules some items out, and with the rest the two fit in first * second - clashes ways. That is
/// worked out for all the places of the third ship at once.
class Sheet {
 public:
  /// Length 0, for the first or second, stands for no ship: one place, which clashes with nothing.
  Sheet(const Chart& chart, std::array<int, 3> lengths, const Kernel& kernel);

  /// The size of its Items.
  [[nodiscard]] int words() const { return table_.part_ends.back(); }

  /// Replaces `shadow` with that of ships that have these bodies and halos.
  void cast(Cells bodies, Cells halos, Shadow& shadow) const;
  /// Those of the chart's clear places of this length.
  std::span<const Shadow> shadows(int length);

  /// As in Kernel.
  void join(const Shadow& one, const Shadow& other, Shadow& both) const {
    kernel_->join(table_, one, other, both);
  }
  std::uint64_t tally(const Shadow& shadow, std::span<std::uint64_t> by_place) const {
    return kernel_->tally(whole_, shadow, by_place.data());
  }

 private:
  /// An item for each halo: a ship on any of its cells rules the item out.
  void add_part(int part, std::span<const Cells> halos);
  Lanes<std::uint8_t>& marks(int part, std::size_t item, std::size_t block);
  void mark_places(int part, std::span<const Cells> halos);
  /// Each is a place of the first ship and one of the second, which have been marked.
  void mark_clashes(std::span<const std::array<int, 2>> clashes);

  const Chart* chart_;
  const Kernel* kernel_;
  std::span<const Place> third_;
  MarkTable table_;
  Shadow whole_;
  std::array<Items, Cells::kMost> ruled_out_;  ///< By a ship on that cell.
  std::array<std::vector<Shadow>, Square::kSide + 1> shadows_;
};

}  // namespace fleetpost::counting
