// Takes the squares in order. Each either starts a ship or is left as water, and a branch ends as
// soon as the room that is left is less than the ships need.

#include "engine/placing/packing.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

namespace fleetpost::placing {
namespace {

/// Many short searches in different orders find a tight fit sooner than one long one. What each
/// proves hopeless is kept for the next.
constexpr int kSearches = 40;
constexpr int kStepsPerSearch = 2'500;

class Packer {
 public:
  Packer(const Rules& rules, const Harbour& harbour, int ships, Random& random)
      : rules_{rules}, random_{random} {
    for (const int kind : std::span{harbour.missing}.first(ships)) {
      if (left_[kind]++ > 0) continue;
      for (const Berth& berth : harbour.berths[kind]) {
        starting_at_[berth.ship.start.index()].push_back(&berth);
        usable_ |= berth.body;
      }
    }
    for (int letter = 0; letter < Square::kSide; ++letter) {
      last_number_.set(Square::at(letter, Square::kSide - 1)->index());
    }
  }

  Packing search() {
    for (int attempt = 0; attempt < kSearches; ++attempt) {
      for (auto& berths : starting_at_) random_.shuffle(berths);
      steps_ = kStepsPerSearch;
      if (fill(usable_, 0)) return {.mooring = mooring_};
      if (steps_ > 0) return {.impossible = true};
    }
    return {};
  }

 private:
  /// Ships that may not touch at all share no corner points, and one of length n has 2n + 2.
  [[nodiscard]] int need(int length) const {
    return rules_.contact == Contact::none ? 2 * (length + 1) : length;
  }

  [[nodiscard]] int room(const Area& open) const {
    if (rules_.contact != Contact::none) return static_cast<int>(open.count());
    const Area wide = open | ((open & ~last_number_) << 1);
    const Area far = open & last_number_;
    const auto points = [](const Area& area) {
      return (area | (area << Square::kSide)).count() +
             (area >> (Square::kCount - Square::kSide)).count();
    };
    return static_cast<int>(points(wide) + points(far));
  }

  bool fill(Area open, int square) {
    int needed = 0;
    std::uint64_t state = std::hash<Area>{}(open);
    for (int kind = 0; kind < rules_.kind_count(); ++kind) {
      needed += left_[kind] * need(rules_.kinds[kind].length);
      state = Random{state, static_cast<std::uint64_t>(left_[kind])}.next();
    }
    if (needed == 0) return true;
    if (needed > room(open) || hopeless_.contains(state) || --steps_ <= 0) return false;

    while (!open[square]) ++square;
    for (const Berth* berth : starting_at_[square]) {
      if (left_[berth->ship.kind] == 0 || (berth->body & ~open).any()) continue;
      --left_[berth->ship.kind];
      mooring_.push_back(berth);
      if (fill(open & ~berth->halo, square)) return true;
      mooring_.pop_back();
      ++left_[berth->ship.kind];
    }
    if (fill(open.reset(square), square)) return true;
    if (steps_ > 0) hopeless_.insert(state);
    return false;
  }

  const Rules& rules_;
  Random& random_;
  std::array<std::vector<const Berth*>, Square::kCount> starting_at_;
  Area usable_;
  Area last_number_;
  std::array<int, Rules::kMostShips> left_{};
  Mooring mooring_;
  std::unordered_set<std::uint64_t> hopeless_;
  int steps_ = 0;
};

}  // namespace

Packing pack(const Rules& rules, const Harbour& harbour, int ships, Random& random) {
  return Packer{rules, harbour, ships, random}.search();
}

}  // namespace fleetpost::placing
