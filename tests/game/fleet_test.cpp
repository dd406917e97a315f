#include "game/fleet.hpp"

#include <gtest/gtest.h>

#include "positions.hpp"

namespace fleetpost::test {
namespace {

TEST(Fleet, FaultsNameTheShipsAndSquares) {
  struct Case {
    const char* ships;
    Contact contact;
    const char* fault;
  };
  for (const auto& [ships, contact, fault] : {
           Case{"A1h A3h D4h", Contact::none, ""},
           Case{"A1h D2h A4h", Contact::corners, ""},
           Case{"A1h A2h A3h", Contact::any, ""},
           Case{"A1h D2h A4h", Contact::none,
                "the Cruiser at A1 and the Destroyer at D2 touch corner to corner at C1 and D2"},
           Case{"A1h D1h A4h", Contact::corners,
                "the Cruiser at A1 and the Destroyer at D1 touch at C1 and D1"},
           Case{"A1h C1v A4h", Contact::any,
                "the Cruiser at A1 and the Destroyer at C1 overlap on C1"},
           Case{"D1h A3h A5h", Contact::none, "the Cruiser at D1 runs off the grid (A1 to E5)"},
           Case{"A1h A3h", Contact::none, "the fleet has 1 Destroyer and the rules ask for 2"},
       }) {
    const Rules small = rules("small", contact);
    EXPECT_EQ(join(faults(small, fleet(small, ships)), "; "), fault) << ships;
  }
}

TEST(Fleet, HasOneSpelling) {
  const Rules small = rules("small");
  EXPECT_EQ(one_line(small, fleet(small, "A1h D4h A3h")), "A1h A3h D4h");
}

TEST(Fleet, SinksOnItsLastSquareOnly) {
  const Rules classic = rules("classic");
  const Fleet ships = fleet(classic, kClassicFleet);
  SquareSet fired;
  EXPECT_EQ(true_answer(classic, ships, fired, squares("J8")), miss());
  EXPECT_EQ(true_answer(classic, ships, fired, squares("J9")), hit());
  fired.insert(square("J9"));
  EXPECT_EQ(true_answer(classic, ships, fired, squares("J10")), sunk(4));
}

TEST(Fleet, ReportsTwoCruisersForFloydsOwnExample) {
  const Rules floyd = rules("floyd");
  const Fleet ships = fleet(floyd, kFloydFleet);
  EXPECT_TRUE(faults(floyd, ships).empty());
  EXPECT_EQ(true_answer(floyd, ships, {}, squares("E4 C7 C9")), (Answer{.damage = {0, 2, 0, 0}}));
}

}  // namespace
}  // namespace fleetpost::test
