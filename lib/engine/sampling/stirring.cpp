#include "engine/sampling/stirring.hpp"

#include <algorithm>
#include <bit>

namespace fleetpost::sampling {
namespace {

constexpr int kMovesOffered = 6;
constexpr int kCostOfAShip = 46;
constexpr int kNoRole = -1;

}  // namespace

Stirring::Stirring(const fitting::Puzzle& puzzle, Random& random)
    : ships_{puzzle.ships()},
      random_{random},
      table_(std::bit_ceil(8U * puzzle.berths()), kNoRole),
      fillers_(puzzle.start().need.size()) {
  std::vector<std::uint64_t> units(fillers_.size());
  for (std::uint64_t& unit : units) unit = random.next();
  for (int berth = 0; berth < puzzle.berths(); ++berth) {
    shapes_.push_back(placing::berth_of(puzzle.rules(), puzzle.ship(berth)));
    Role role;
    for (const auto [quota, amount] : puzzle.shares(berth)) {
      role.signature += units[quota] * amount;
      fillers_[quota].push_back(berth);
      if (puzzle.is_reported(quota)) role.reported_quotas.push_back(quota);
    }
    int& known = table_[slot(role.signature)];
    if (known == kNoRole) {
      known = static_cast<int>(roles_.size());
      roles_.push_back(std::move(role));
    }
    roles_[known].berths.push_back(berth);
    role_of_.push_back(known);
  }
}

void Stirring::stir(std::span<int> layout) {
  taken_.reset();
  for (const int berth : layout) taken_ |= shapes_[berth].body;
  for (int ship = 0; ship < ships_; ++ship) {
    move(layout[ship]);
    const int other = random_.below(ships_);
    if (other != ship) trade(layout[ship], layout[other]);
  }
}

std::int64_t Stirring::cost() const { return ships_ * kCostOfAShip; }

void Stirring::move(int& berth) {
  const std::vector<int>& berths = roles_[role_of_[berth]].berths;
  if (berths.size() == 1) return;
  const placing::Area others = taken_ ^ shapes_[berth].body;
  for (int offer = 0; offer < kMovesOffered; ++offer) {
    const int offered = any_of(berths);
    if ((shapes_[offered].halo & others).none()) berth = offered;
  }
  taken_ = others | shapes_[berth].body;
}

void Stirring::trade(int& first, int& second) {
  const Role& old_first = roles_[role_of_[first]];
  const Role& old_second = roles_[role_of_[second]];
  if (old_first.reported_quotas.empty()) return;
  const int one = any_of(fillers_[any_of(old_first.reported_quotas)]);
  const Role& new_first = roles_[role_of_[one]];
  const int rest = table_[slot(old_first.signature + old_second.signature - new_first.signature)];
  if (rest == kNoRole) return;
  placing::Area taken = taken_ ^ shapes_[first].body ^ shapes_[second].body;
  if ((shapes_[one].halo & taken).any()) return;
  taken |= shapes_[one].body;
  const Role& new_second = roles_[rest];
  const int two = any_of(new_second.berths);
  if ((shapes_[two].halo & taken).any()) return;
  // Metropolis and Hastings: this offer was one of `forth`, and the way back is one of `back`.
  const std::size_t forth = old_first.reported_quotas.size() * new_second.berths.size();
  const std::size_t back = new_first.reported_quotas.size() * old_second.berths.size();
  if (forth < back && random_.below(back) >= forth) return;
  first = one;
  second = two;
  taken_ = taken | shapes_[two].body;
}

std::size_t Stirring::slot(std::uint64_t signature) const {
  const std::size_t last = table_.size() - 1;
  std::size_t at = signature & last;
  while (table_[at] != kNoRole && roles_[table_[at]].signature != signature) at = (at + 1) & last;
  return at;
}

int Stirring::any_of(const std::vector<int>& items) {
  // Uneven by less than one part in 100,000, and much faster than the division in Random::below.
  return items[((random_.next() >> 32U) * items.size()) >> 32U];
}

}  // namespace fleetpost::sampling
