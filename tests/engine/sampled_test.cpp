#include "engine/sampled.hpp"

#include <gtest/gtest.h>

#include "positions.hpp"
#include "toy_games.hpp"

namespace fleetpost::test {
namespace {

TEST(SampledOdds, AreExactWhenFewFleetsFit) {
  Random random{6};
  for (const ToyGame& game : toy_games()) {
    for (int round = 0; round < 8; ++round) {
      const auto salvos = game.position(random);
      const auto fleets = game.fitting(salvos);
      const Odds odds = sampled_odds(game.rules, salvos, round);
      EXPECT_TRUE(odds.exact);
      ASSERT_EQ(odds.layouts, fleets.size()) << game.name << round;
      for (const Square at : game.rules.grid.squares()) {
        const auto holding = std::ranges::count_if(
            fleets, [&](const Fleet& fleet) { return ship_at(game.rules, fleet, at).has_value(); });
        EXPECT_NEAR(odds.share[at.index()], holding / odds.layouts, 1e-9) << game.name << round;
      }
    }
  }
}

}  // namespace
}  // namespace fleetpost::test
