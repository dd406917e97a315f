#include <gtest/gtest.h>

#include "engine/engine.hpp"
#include "positions.hpp"
#include "toy_games.hpp"

namespace fleetpost::test {
namespace {

TEST(Certainty, IsWhatEveryFittingFleetAgreesOn) {
  Random random{4};
  for (const ToyGame& game : toy_games()) {
    for (int round = 0; round < 8; ++round) {
      const auto salvos = game.position(random);
      const auto fleets = game.fitting(salvos);
      const Certainty proven = certainty(game.rules, salvos);
      for (const Square at : game.rules.grid.squares()) {
        const auto holds = [&](const Fleet& fleet) {
          return ship_at(game.rules, fleet, at).has_value();
        };
        EXPECT_EQ(proven.ship.contains(at), std::ranges::all_of(fleets, holds)) << game.name;
        EXPECT_EQ(proven.water.contains(at), std::ranges::none_of(fleets, holds)) << game.name;
      }
    }
  }
}

TEST(Certainty, NeverContradictsTheTrueFleet) {
  const Rules floyd = rules("floyd");
  Random random{5};
  for (int turns = 0; turns <= 27; ++turns) {
    const Fleet truth = scattered_fleet(floyd, random);
    const Certainty proven = certainty(floyd, random_fire(floyd, truth, turns, random));
    for (const Square at : floyd.grid.squares()) {
      EXPECT_FALSE((ship_at(floyd, truth, at) ? proven.water : proven.ship).contains(at)) << turns;
    }
  }
}

TEST(Certainty, MarksAShipAndTheWaterAroundIt) {
  const std::vector<Salvo> salvos{{squares("A1 A2 A3"), Answer{.damage = {3, 0, 0, 0}}}};
  SquareSet ship;
  for (const Square at : squares("A1 A2 A3 A4")) ship.insert(at);
  SquareSet water;
  for (const Square at : squares("A5 B1 B2 B3 B4 B5")) water.insert(at);
  const Certainty proven = certainty(rules("floyd"), salvos);
  EXPECT_EQ(proven.ship, ship);
  EXPECT_EQ(proven.water, water);
}

TEST(Certainty, IsEmptyWhenNoFleetFits) {
  const std::vector<Salvo> salvos{{squares("A1 E5 I9"), Answer{.damage = {3, 0, 0, 0}}}};
  const Certainty proven = certainty(rules("floyd"), salvos);
  EXPECT_EQ(proven.ship.size() + proven.water.size(), 0);
}

}  // namespace
}  // namespace fleetpost::test
