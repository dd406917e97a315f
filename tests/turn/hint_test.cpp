#include "turn/hint.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/engine.hpp"
#include "positions.hpp"

namespace fleetpost {
namespace {

using testing::HasSubstr;

TEST(Hint, LeadsWithWhatReplyWouldFire) {
  Record record{test::rules("small")};
  test::play(record, Side::us, "C3", test::hit());
  const Hint hint = hint_for(record, 7);
  EXPECT_EQ(hint.salvo, aim(record.rules(), record.salvos(Side::us), 7));
  ASSERT_EQ(hint.runners_up.size(), 4U);
  double last = 1;
  for (const Square square : hint.runners_up) {
    EXPECT_NE(square, hint.salvo.front());
    EXPECT_NE(square, test::square("C3"));
    EXPECT_LE(hint.odds.share[square.index()], last);
    last = hint.odds.share[square.index()];
  }
}

TEST(Hint, StillHasAShotWhenNoFleetFits) {
  Record record{test::rules("small")};
  test::play(record, Side::us, "C3", test::sunk(0));
  const Hint hint = hint_for(record, 7);
  EXPECT_EQ(hint.salvo.size(), 1U);
  EXPECT_THAT(write_hint(record, hint), HasSubstr("No fleet"));
}

TEST(Hint, SaysWhenAnAnswerIsStillToComeOrTheGameIsOver) {
  Record record{test::rules("small")};
  record.apply({Side::us, Fired{test::squares("C3")}});
  EXPECT_THAT(write_hint(record, hint_for(record, 7)), HasSubstr("The answer to C3"));
  record.apply({Side::them, Resigned{}});
  EXPECT_TRUE(hint_for(record, 7).salvo.empty());
  EXPECT_EQ(write_hint(record, hint_for(record, 7)), "The game is over.\n");
}

}  // namespace
}  // namespace fleetpost
