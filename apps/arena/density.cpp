#include "density.hpp"

#include <cmath>

#include "engine/counting/chart.hpp"
#include "engine/engine.hpp"

namespace fleetpost::arena {
namespace {

using counting::Cells;
using counting::Chart;
using counting::Place;

constexpr double kWeightOfAHit = 100;
constexpr int kFleetsWatched = 20'000;

struct Wrecks {
  Cells cells;  ///< Those that sunk ships surely hold.
  std::array<int, Rules::kMostShips> by_kind{};
};

Wrecks wrecks_in(const Chart& chart, std::span<const Salvo> salvos) {
  Wrecks wrecks;
  for (const Salvo& salvo : salvos) {
    for (std::size_t shot = 0; shot < salvo.squares.size(); ++shot) {
      const auto& sunk = salvo.answer->results[shot].sunk;
      if (!sunk) continue;
      Cells common = chart.hits();
      for (const Place& place : chart.struck(*sunk->kind)) {
        if (place.body.contains(chart.cell(salvo.squares[shot]))) common &= place.body;
      }
      wrecks.cells |= common;
      ++wrecks.by_kind[*sunk->kind];
    }
  }
  return wrecks;
}

int place_number(Square start, Axis axis, int length) {
  return (((length * 2) + (axis == Axis::letters ? 1 : 0)) * Square::kCount) + start.index();
}

}  // namespace

Scores density(const Rules& rules, std::span<const Salvo> salvos, const Liking& liking) {
  const Chart chart{rules, salvos};
  const Wrecks wrecks = wrecks_in(chart, salvos);
  Scores scores{};
  for (int kind = 0; kind < rules.kind_count(); ++kind) {
    const int length = rules.kinds[kind].length;
    const int afloat = rules.kinds[kind].count - wrecks.by_kind[kind];
    if (afloat == 0) continue;
    for (const auto places : {chart.clear(length), chart.struck(kind)}) {
      for (const Place& place : places) {
        if (place.body.meets(wrecks.cells)) continue;
        const double weight = afloat * liking(place.start, place.axis, length) *
                              std::pow(kWeightOfAHit, (place.body & chart.hits()).size());
        for (const int cell : place.body) scores[chart.square(cell).index()] += weight;
      }
    }
  }
  return scores;
}

Liking learn_our_habits(const Rules& rules) {
  std::vector<double> seen((Square::kSide + 1) * 2 * Square::kCount, 1);
  for (int watched = 0; watched < kFleetsWatched; ++watched) {
    for (const Ship& ship : place_fleet(rules, {}, watched)) {
      ++seen[place_number(ship.start, ship.axis, rules.kinds[ship.kind].length)];
    }
  }
  std::array<int, Square::kSide + 1> ships{};
  for (const ShipKind& kind : rules.kinds) ships[kind.length] += kind.count;
  return [seen, ships](Square start, Axis axis, int length) {
    return seen[place_number(start, axis, length)] / ships[length];
  };
}

}  // namespace fleetpost::arena
