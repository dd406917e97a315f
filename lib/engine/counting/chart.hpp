#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/counting/cells.hpp"
#include "game/answer.hpp"

namespace fleetpost::counting {

/// Where one ship may lie.
struct Place {
  Cells body;
  Cells halo;  ///< The body, and the cells round it that no other ship may use.
  Square start;
  Axis axis = Axis::letters;
};

/// What the answers say of each ship on its own, for rules that answer square by square.
class Chart {
 public:
  /// Whether these rules can be charted at all.
  [[nodiscard]] static bool suits(const Rules& rules);

  /// The rules must suit, and outlive the chart.
  Chart(const Rules& rules, std::span<const Salvo> salvos);

  [[nodiscard]] const Rules& rules() const { return *rules_; }
  [[nodiscard]] int cell(Square square) const {
    return (square.letter() * across_) + square.number();
  }
  [[nodiscard]] Square square(int cell) const {
    return *Square::at(cell / across_, cell % across_);
  }
  /// How far apart the cells of a ship on this axis are.
  [[nodiscard]] int stride(Axis axis) const { return axis == Axis::letters ? across_ : 1; }

  [[nodiscard]] Cells hits() const { return hits_; }
  /// The hits that sank a ship.
  [[nodiscard]] Cells sinkings() const { return sinkings_; }
  [[nodiscard]] Cells unfired() const { return ocean_ - fired_; }
  /// The cells that share a side with one of these.
  [[nodiscard]] Cells beside(Cells cells) const;

  /// The places of a kind that hold a hit, and agree with every answer on their squares.
  [[nodiscard]] std::span<const Place> struck(int kind) const { return struck_[kind]; }
  /// The places that hold no hit. They are the same for all kinds of one length.
  [[nodiscard]] std::span<const Place> clear(int length) const { return clear_[length]; }
  /// Replaces `found` with the indexes of the clear places that hold one of these cells.
  void clear_meeting(int length, Cells cells, std::vector<int>& found) const;

 private:
  struct Sunk {
    int cell;
    Sinking sinking;
  };

  /// The clear places of one length and axis.
  struct Starts {
    Cells cells;
    std::array<std::uint8_t, Cells::kMost> index;  ///< Of the place that starts there.
  };

  void note(int cell, const Result* result);
  void add_places(int length, Axis axis);
  [[nodiscard]] Cells lengthways(Cells cells) const;
  [[nodiscard]] Cells halo(Cells body) const;
  [[nodiscard]] bool agrees(int kind, Cells body) const;

  const Rules* rules_;
  int across_;
  Cells ocean_, first_number_, last_number_;
  Cells fired_, hits_, misses_, sinkings_;
  std::array<std::uint8_t, Cells::kMost> order_{};  ///< Of firing.
  std::vector<Sunk> sunk_;
  std::vector<std::vector<Place>> struck_;
  std::array<std::vector<Place>, Square::kSide + 1> clear_;
  std::array<std::array<Starts, 2>, Square::kSide + 1> starts_{};
};

}  // namespace fleetpost::counting
