#include "engine/fitting/puzzle.hpp"

#include <algorithm>

namespace fleetpost::fitting {
namespace {

/// Fills `squares` with the ship's, unless it leaves the grid or lies on known water.
bool lay(const Rules& rules, const Evidence& evidence, const Ship& ship,
         std::vector<Square>& squares) {
  const int down = ship.axis == Axis::letters ? 1 : 0;
  squares.clear();
  for (int step = 0; step < rules.kinds[ship.kind].length; ++step) {
    const auto square =
        Square::at(ship.start.letter() + (step * down), ship.start.number() + (step * (1 - down)));
    if (!square || !rules.grid.contains(*square) || !evidence.tally_at(ship.kind, *square)) {
      return false;
    }
    squares.push_back(*square);
  }
  return true;
}

}  // namespace

Puzzle::Puzzle(const Rules& rules, std::span<const Salvo> salvos, std::span<const Doubt> doubts)
    : rules_{rules}, kinds_{rules.kind_count()}, ships_{static_cast<int>(rules.ships().size())} {
  const Evidence evidence{rules, salvos, doubts};
  for (const ShipKind& kind : rules.kinds) start_.need.push_back(kind.count);
  start_.need.insert(start_.need.end(), evidence.tallies().begin(), evidence.tallies().end());
  deciding_quotas_ = kinds_ + evidence.reported_tallies();

  const std::vector<Square> grid = rules.grid.squares();
  const bool overfull = std::ranges::min(start_.need) < 0;
  std::vector<Square> squares;
  for (int kind = 0; kind < kinds_ && !overfull; ++kind) {
    for (const Axis axis : {Axis::letters, Axis::numbers}) {
      if (rules.kinds[kind].length == 1 && axis != rules.grid.horizontal()) continue;
      for (const Square start : grid) {
        const Ship ship{kind, start, axis};
        if (lay(rules, evidence, ship, squares)) consider(evidence, ship, squares);
      }
    }
  }
  index_quotas();
  letters_ = reach(&Square::letter);
  numbers_ = reach(&Square::number);
}

void Puzzle::consider(const Evidence& evidence, const Ship& ship, std::span<const Square> squares) {
  if (!evidence.sinks_as_told(ship.kind, squares)) return;
  const auto first = std::ssize(shares_);
  int hits = 0;
  shares_.push_back({ship.kind, 1});
  for (const Square square : squares) {
    const int quota = kinds_ + *evidence.tally_at(ship.kind, square);
    auto share = std::ranges::find(shares_.begin() + first, shares_.end(), quota, &Share::quota);
    if (share == shares_.end()) share = shares_.insert(share, {quota, 0});
    if (++share->amount > start_.need[quota]) {
      shares_.resize(first);
      return;
    }
    if (quota < deciding_quotas_) ++hits;
  }
  berths_.push_back({.ship = ship,
                     .first_square = static_cast<int>(squares_.size()),
                     .length = static_cast<int>(squares.size()),
                     .first_share = static_cast<int>(first),
                     .shares = static_cast<int>(std::ssize(shares_) - first),
                     .hits = hits});
  squares_.insert(squares_.end(), squares.begin(), squares.end());
}

void Puzzle::index_quotas() {
  const BerthSet none{berths()};
  start_.open = none;
  giving_over_.assign(start_.need.size(), {none});
  for (int berth = 0; berth < berths(); ++berth) {
    start_.open.insert(berth);
    for (const auto [quota, amount] : shares(berth)) {
      auto& over = giving_over_[quota];
      if (std::ssize(over) < amount) over.resize(amount, none);
      for (int less = 0; less < amount; ++less) over[less].insert(berth);
    }
  }
  constexpr int kOverhead = 40;
  step_cost_ = kOverhead + (2 * start_.open.breadth());
  for (int quota = 0; quota < deciding_quotas_; ++quota) step_cost_ += 1 + fillers(quota).breadth();
}

Puzzle::Reach Puzzle::reach(int (Square::*coordinate)() const) const {
  Reach reach;
  reach.begun.fill(BerthSet{berths()});
  reach.unended = reach.begun;
  for (int berth = 0; berth < berths(); ++berth) {
    reach.begun[(squares(berth).front().*coordinate)() + 1].insert(berth);
    reach.unended[(squares(berth).back().*coordinate)() + 1].insert(berth);
  }
  const std::size_t last = reach.begun.size() - 1;
  for (std::size_t line = 0; line < last; ++line) {
    reach.begun[line + 1].insert_all(reach.begun[line]);
    reach.unended[last - line - 1].insert_all(reach.unended[last - line]);
  }
  return reach;
}

Fleet Puzzle::fleet(std::span<const int> layout) const {
  Fleet fleet;
  fleet.reserve(layout.size());
  for (const int berth : layout) fleet.push_back(ship(berth));
  return fleet;
}

void Puzzle::place(Partial& partial, int berth) const {
  close_around(partial.open, berth);
  for (const auto [quota, amount] : shares(berth)) {
    const int need = partial.need[quota] -= amount;
    const auto& over = giving_over_[quota];
    if (need < std::ssize(over)) partial.open.erase_all(over[need]);
  }
}

void Puzzle::close_around(BerthSet& open, int berth) const {
  const Square first = squares(berth).front();
  const Square last = squares(berth).back();
  const auto close_within = [&](int letters, int numbers) {
    open.erase_common(letters_.begun[last.letter() + 1 + letters],
                      letters_.unended[first.letter() + 1 - letters],
                      numbers_.begun[last.number() + 1 + numbers],
                      numbers_.unended[first.number() + 1 - numbers]);
  };
  if (rules_.contact == Contact::corners) {
    close_within(1, 0);
    close_within(0, 1);
  } else {
    const int margin = rules_.contact == Contact::none ? 1 : 0;
    close_within(margin, margin);
  }
}

}  // namespace fleetpost::fitting
