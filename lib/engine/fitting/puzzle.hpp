#pragma once

// "Which fleets fit these answers?" as a covering problem, for any rules. A berth is one place
// where one kind of ship could lie. A fleet fits exactly when its berths do not clash and their
// shares fill every quota: so many ships of each kind, and each tally of the Evidence.

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/fitting/berth_set.hpp"
#include "engine/fitting/evidence.hpp"
#include "game/fleet.hpp"

namespace fleetpost::fitting {

/// What a berth gives to one quota.
struct Share {
  int quota = 0;
  int amount = 0;
};

/// The berths of a whole fleet, in any order.
using Layout = std::vector<int>;

/// A fleet that is partly placed.
struct Partial {
  BerthSet open;          ///< The berths that could still be added.
  std::vector<int> need;  ///< What each quota lacks.
};

class Puzzle {
 public:
  Puzzle(const Rules& rules, std::span<const Salvo> salvos, std::span<const Doubt> doubts = {});

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] int kinds() const { return kinds_; }
  [[nodiscard]] int ships() const { return ships_; }
  [[nodiscard]] int berths() const { return static_cast<int>(berths_.size()); }
  [[nodiscard]] const Ship& ship(int berth) const { return berths_[berth].ship; }
  [[nodiscard]] std::span<const Square> squares(int berth) const {
    return std::span{squares_}.subspan(berths_[berth].first_square, berths_[berth].length);
  }
  [[nodiscard]] std::span<const Share> shares(int berth) const {
    return std::span{shares_}.subspan(berths_[berth].first_share, berths_[berth].shares);
  }
  /// How many of the reported hits the berth accounts for.
  [[nodiscard]] int hits(int berth) const { return berths_[berth].hits; }
  [[nodiscard]] Fleet fleet(std::span<const int> layout) const;

  /// The first quotas are those of the kinds, then of the reported hits. When these are full, so
  /// are the rest, which only serve to close berths early.
  [[nodiscard]] int deciding_quotas() const { return deciding_quotas_; }
  [[nodiscard]] bool is_reported(int quota) const {
    return quota >= kinds_ && quota < deciding_quotas_;
  }
  /// The berths that have a share in the quota.
  [[nodiscard]] const BerthSet& fillers(int quota) const { return giving_over_[quota].front(); }
  /// No ship placed yet.
  [[nodiscard]] const Partial& start() const { return start_; }

  /// Adds a ship on an open berth, and closes the berths that can no longer join it.
  void place(Partial& partial, int berth) const;
  /// Closes the berths that overlap this one or touch it against the rules, itself included.
  void close_around(BerthSet& open, int berth) const;

  /// What one step of a search costs here, in the units of Work.
  [[nodiscard]] std::int64_t step_cost() const { return step_cost_; }

 private:
  struct Berth {
    Ship ship;
    int first_square = 0;
    int length = 0;
    int first_share = 0;
    int shares = 0;
    int hits = 0;
  };
  /// For each letter or each number, from the one before the first to the one after the last, the
  /// berths that begin there or earlier, and those that end there or later.
  struct Reach {
    std::array<BerthSet, Square::kSide + 2> begun;
    std::array<BerthSet, Square::kSide + 2> unended;
  };

  void consider(const Evidence& evidence, const Ship& ship, std::span<const Square> squares);
  void index_quotas();
  [[nodiscard]] Reach reach(int (Square::*coordinate)() const) const;

  Rules rules_;
  int kinds_;
  int ships_;
  int deciding_quotas_ = 0;
  std::int64_t step_cost_ = 0;
  std::vector<Berth> berths_;
  std::vector<Square> squares_;
  std::vector<Share> shares_;
  /// By quota and amount: the berths whose share is greater. Empty sets at the end are left out.
  std::vector<std::vector<BerthSet>> giving_over_;
  Reach letters_;
  Reach numbers_;
  Partial start_;
};

}  // namespace fleetpost::fitting
