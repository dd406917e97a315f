#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <string>

#include "positions.hpp"
#include "read/rules.hpp"
#include "text/error.hpp"
#include "write/board.hpp"

namespace fleetpost {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// "small", or "8x8 Cruiser:3 Destroyer:2*2 shots:3 again damage rows".
std::string summary(const Rules& rules) {
  if (name_of(rules) != "house") return name_of(rules);
  std::string text = std::to_string(rules.grid.letters) + "x" + std::to_string(rules.grid.numbers);
  if (rules.kinds != test::rules("classic").kinds) {
    for (const auto& [name, length, count] : rules.kinds) {
      text += " " + name + ":" + std::to_string(length);
      if (count > 1) text += "*" + std::to_string(count);
    }
  }
  if (rules.shots > 1) text += " shots:" + std::to_string(rules.shots);
  if (rules.hit_again) text += " again";
  if (rules.answering == Answering::damage) text += " damage";
  return rules.grid.letters_are_rows ? text + " rows" : text;
}

struct Case {
  const char* text;
  const char* expected;
};

void expect_rules(std::initializer_list<Case> cases) {
  for (const auto& [text, expected] : cases) {
    const Proposal read = read_rules(text);
    EXPECT_EQ(summary(read.rules), expected) << text;
    EXPECT_THAT(read.questions, IsEmpty()) << text;
    EXPECT_TRUE(read.stated) << text;
  }
}

TEST(Challenge, TheRulesPageIsRead) {
  expect_rules({
      {"Rules: https://strangerloops.com/experiments/pbem-games/battleship.md\n\n"
       "Battleship challenge!\n\nGrid: 10×10 (A-J, 1-10)\n"
       "Ships: Carrier(5), Battleship(4), Cruiser(3), Sub(3), Destroyer(2)\n\n"
       "Place your ships and let me know when ready.\n",
       "classic"},
      {"- 5×5 grid (A-E, 1-5)\n- 3 ships: 3-square, 2-square, 2-square\n- Same rules otherwise",
       "small"},
      {"1. **10×10 grid** (columns A-J, rows 1-10)\n2. We each place **5 ships**:\n"
       "   - Carrier: 5 squares\n   - Battleship: 4 squares\n   - Cruiser: 3 squares\n"
       "   - Submarine: 3 squares\n   - Destroyer: 2 squares\n3. Never diagonally\n",
       "classic"},
  });
}

TEST(Challenge, TheGridAndShipsAreReadFromProse) {
  expect_rules({
      {"The fast variant, please.", "small"},
      {"A-H, 1-8", "8x8"},
      {"Standard rules. I have my ships drawn on a sheet of A4.", "classic"},
      {"Board: 8x8\nShips: one 1x4, two 2x1", "8x8 Battleship:4 Destroyer:2*2"},
      {"Three ships on an 8x8 grid, their lengths being four, two and two.",
       "8x8 Battleship:4 Destroyer:2*2"},
  });
}

TEST(Challenge, EachOfTheTableIsReadAsLabelled) {
  std::string table;
  std::getline(std::ifstream{TEST_DATA "/challenges.txt"}, table, '\0');
  constexpr std::string_view kLabel = "\n== ";
  constexpr std::string_view kShortfall = ", but ";
  int cases = 0;
  for (auto at = table.find(kLabel); at != std::string::npos; ++cases) {
    const auto begin = at + kLabel.size();
    const auto body = table.find('\n', begin);
    at = table.find(kLabel, body);
    std::string label = table.substr(begin, body - begin);
    if (const auto but = label.find(kShortfall); but != std::string::npos) {
      label.erase(0, but + kShortfall.size());
    }
    const std::string text = table.substr(body, at - body);
    const Proposal read = read_rules(text);
    EXPECT_EQ(read.questions.empty() ? summary(read.rules) : "ask", label) << text;
  }
  EXPECT_GT(cases, 0);
}

TEST(Challenge, OurOwnPlayerIsToldWhichRuleIsUnknown) {
  EXPECT_THAT([] { return parse_rules("8x8. Subs can dive for a turn. 2 shots a turn"); },
              testing::ThrowsMessage<Error>(testing::EndsWith(": Subs can dive for a turn")));
}

TEST(Challenge, RulesThatAreOnlyAlludedToAreAskedFor) {
  for (const char* text : {"Battleship, with our house rules?", "Let's use a bigger board.",
                           "We each get a galleon and two frigates.", "With a few extra ships?",
                           "Let's play Battleship, salvo!", "Battleship? With mines!",
                           "Our ships could measure 4, 4, 2 this time."}) {
    EXPECT_EQ(read_rules(text).questions.size(), 1) << text;
  }
}

TEST(Challenge, TheGridIsReadHoweverItIsPut) {
  expect_rules({
      {"5x5?", "small"},
      {"Fancy a quick 5 by 5 game?", "small"},
      {"Let's do five-by-five.", "small"},
      {"Shall we play the small variant?", "small"},
      {"The simplified (5×5) variant, otherwise standard rules.", "small"},
      {"Let's play 5x5 instead of the usual 10x10.", "small"},
      {"Last time we played 10x10, this time 5x5.", "small"},
      {"Not 10x10 this time. **Board:** 8*8", "8x8"},
      {"Grid: 8×12 (A-L, 1-8)", "12x8"},
      {"The board is 12 columns by 8 rows.", "12x8"},
      {"Columns: A-H\nRows: 1-9", "8x9"},
      {"Board size: 8\n--\nBob, 24x7 support", "8x8"},
      {"The grid runs from A1 to L12.", "12x12"},
      {"Grid: 10x10 (rows A-J, columns 1-10)", "10x10 rows"},
      {"Grid: 10x10 (A-J rows, 1-10 columns)", "10x10 rows"},
      {"Grid: 10x10 (columns A-J rows 1-10)", "classic"},
      {"Grid: 10x10 (A-J columns 1-10 rows)", "classic"},
      {"10x10 grid, one move every 1-2 days", "classic"},
  });
}

TEST(Challenge, ShipsAreReadHoweverTheyAreListed) {
  constexpr const char* kBoxed =
      "10x10 Carrier:5 Battleship:4 Destroyer:3 Submarine:3 Patrol Boat:2";
  expect_rules({
      {"Grid: 5x5\nShips: Cruiser (3), 2x Destroyer (2)", "small"},
      {"Grid: 5x5\nShips: Cruiser(3), Destroyer(2) ×2\nTurn: 1", "small"},
      {"5x5 with a cruiser and two destroyers, you go first", "small"},
      {"5x5. One ship of length 3 and two of length 2.", "small"},
      {"5x5, ships of length 3, 2 and 2 as usual", "small"},
      {"5x5\nShips: 1x 3-square, 2x 2-square", "small"},
      {"5x5\nShips: one 3-cell ship and two 2-cell ships", "small"},
      {"5x5\nFleet: Cruiser (3), Destroyer A (2), Destroyer B (2)", "small"},
      {"5x5\n## Fleet\n\n1. **Cruiser** - 3\n2. **Destroyer** - 2\n3. **Destroyer** - 2\n",
       "small"},
      {"5x5\n| Ship | Size | Count |\n|--|--|--|\n| Cruiser | 3 | 1 |\n| Destroyer | 2 | 2 |",
       "small"},
      {"5x5\n| Ship | Qty | Size |\n|--|--|--|\n| Cruiser | 1 | 3 |\n| Destroyer | 2 | 2 |",
       "small"},
      {"5x5\nShips:\n* Cruiser (3) - the flagship\n* Sub (2)\nShots: 1",
       "5x5 Cruiser:3 Submarine:2"},
      {"Standard fleet (5/4/3/3/2).", "classic"},
      {"5x5\n**Fleet (7 squares total):**\n- Ship A (3)\n- Ship B (2)\n- Ship C (2)", "small"},
      {"Ships: two 3s and a 2 - 8 squares in all", "10x10 Cruiser:3*2 Destroyer:2"},
      {"Ships: Carrier, Battleship, Cruiser, Submarine, Destroyer", "classic"},
      {"Ships: Aircraft Carrier 5, Battleship 4, Cruiser 3,\nSub 3, Destroyer 2", "classic"},
      {"Bring Carrier(5) Battleship(4) Cruiser(3) Sub(3) Destroyer(2)", "classic"},
      {"Ships: Carrier(5), Battleship(4), Destroyer(3), Submarine(3), Patrol Boat(2)", kBoxed},
      {"Ships: carrier, battleship, destroyer, submarine and patrol boat", kBoxed},
      {"Ships: Dreadnought (6), 2 frigates (3 squares each), Light Cruiser (4)",
       "10x10 Dreadnought:6 Light Cruiser:4 Frigate:3*2"},
      {"Ships: Man-of-War - 5, U-boat - 3", "10x10 Man-of-War:5 U-boat:3"},
      {"Ships: one 4, two 3s", "10x10 Battleship:4 Cruiser:3*2"},
      {"If you hit, keep going. Ships: 4, 3", "10x10 Battleship:4 Cruiser:3 again"},
      {"You keep your turn after a hit. Ships: 4, 3", "10x10 Battleship:4 Cruiser:3 again"},
      {"Ships: 6, 4, 4", "10x10 6-square ship:6 Battleship:4*2"},
      {"Let's play Battleship, 2 destroyers and a cruiser each", "10x10 Cruiser:3 Destroyer:2*2"},
  });
}

TEST(Challenge, WaysOfFiringAreRead) {
  expect_rules({
      {"Three shots a turn, please.", "10x10 shots:3"},
      {"Salvo rules. Shots per turn: 5", "10x10 shots:5"},
      {"House rule: a hit earns another shot.", "10x10 again"},
      {"If you hit, you go again.", "10x10 again"},
      {"Keep firing until you miss.", "10x10 again"},
      {"One shot per turn, no extra shot after a hit.", "classic"},
      {"Up for Floyd's salvo game?", "floyd"},
      {"9x9, letters are rows. We each place four submarines, three destroyers, two cruisers,\n"
       "and one battleship, of lengths one, two, three and four. Salvos of three shells;\n"
       "report just the total damage.",
       "floyd"},
  });
}

TEST(Challenge, ContactIsSettledOnlyWithItsCorners) {
  for (const auto& [text, expected] : {
           Case{"Ships may touch.", "any"},
           Case{"Touching is fine, even diagonally", "any"},
           Case{"Ships can't overlap but are allowed to touch", "any"},
           Case{"No overlap, touching allowed", "any"},
           Case{"Ships may touch, including at corners", "any"},
           Case{"no touching, even diagonally", "none"},
           Case{"Ships must not touch. Not even at the corners!", "none"},
           Case{"Ships can't be adjacent (diagonals included)", "none"},
           Case{"Ships may not touch horizontally, vertically or diagonally", "none"},
           Case{"Ships may not touch, but corners are OK", "corners"},
           Case{"No touching; diagonal contact is fine", "corners"},
           Case{"Ships may touch only at corners", "corners"},
           Case{"Ships may not be adjacent (diagonally is OK)", "corners"},
           Case{"No touching at the sides, and corners are fine", "corners"},
           Case{"Leave a square of water between ships, including diagonals", "none"},
           Case{"Ships cannot overlap or touch", "open"},
           Case{"Ships are not allowed to touch", "open"},
           Case{"No two ships may touch", "open"},
           Case{"Ships lie straight, never diagonally, and do not touch", "open"},
           Case{"Ships may touch the edge of the board", "open"},
           Case{"We can stay in touch this way", "open"},
       }) {
    const Proposal read = read_rules(text);
    EXPECT_EQ(read.contact ? name_of(*read.contact) : "open", expected) << text;
    EXPECT_EQ(read.rules.contact, read.contact.value_or(Contact::corners)) << text;
    EXPECT_THAT(read.questions, IsEmpty()) << text;
  }
}

TEST(Challenge, ChatBoardsAndScoresAreNotRules) {
  const Record floyd{test::rules("floyd")};
  for (const std::string& text : std::initializer_list<std::string>{
           "Ships placed! (I've recorded my setup.)\n\nYou go first. Fire when ready!",
           "It was a hit last night, so shall we go again? I have 2 ships left in my other game.",
           "I bought a 4x4, and I read you five by five.",
           "My uncle served on a destroyer and two submarines.",
           "I'll sink your carrier and your battleship. Fire the opening salvo!",
           "Remaining ships: Carrier, Battleship, Cruiser, Submarine",
           "Ships remaining:\n- Carrier (5)\n- Cruiser (3)",
           "Carrier (5): A1 horizontal\nBattleship (4): C3 vertical",
           "Hi Floyd, it's a small world. I saw three ships come sailing in.",
           "Fleet: placed\n5e884898da28047151d0e56f8dc6292773603d0d6aabbdd62a11ef721d1542d8",
           "   A B C D E\n1  . X . . .\n2  . . O X X\n3  X . . . .\n",
           fleet_board(floyd, test::fleet(floyd.rules(), test::kFloydFleet), Colour::off),
           tracking_board(floyd, Side::us) + tracking_legend(floyd.rules()),
       }) {
    const Proposal read = read_rules(text);
    EXPECT_EQ(summary(read.rules), "classic") << text;
    EXPECT_FALSE(read.stated) << text;
    EXPECT_THAT(read.questions, IsEmpty()) << text;
  }
}

TEST(Challenge, WhatIsUnclearOrUnplayableIsAsked) {
  for (const auto& [text, expected] : {
           Case{"5x5 or 10x10, your pick", "What size"},
           Case{"Grid: 8x8 (A-J, 1-10)", "What size"},
           Case{"Grid: 8x12", "What size"},
           Case{"Standard game, or if you prefer, 5x5", "What size"},
           Case{"Grid: 10x10 (A-J, 0-9)", "What size"},
           Case{"Grid: 26x26", "2 to 16"},
           Case{"Grid: 99999999999x99999999999", "2 to 16"},
           Case{"The small variant, on a 7x7 grid", "Which ships"},
           Case{"Let's play with 4 ships each", "Which ships"},
           Case{"4 ships: Cruiser(3), Destroyer(2)", "Which ships"},
           Case{"Ships: Carrier(5), Cruiser(3) and a few small ones", "Which ships"},
           Case{"Ships: Carrier, Frigate", "Which ships"},
           Case{"Ships: Cruiser(3), Destroyers(2)", "Which ships"},
           Case{"Ships: Cruiser(3), Cruiser(4)", "Which ships"},
           Case{"Ships: 1x5, 2x3", "Which ships"},
           Case{"Classic rules, but without the submarine", "Which ships"},
           Case{"The usual game, except that the Destroyer is 3 long", "Which ships"},
           Case{"Ships: Cruiser(3), Sub(3)\n\nOr this fleet: Carrier(5), Sub(3)", "Which ships"},
           Case{"Grid: 2x2", "Which ships"},
           Case{"8x8, one destroyer", "Which ships"},
           Case{"Grid: 2x2\nShips: Cruiser(3), Destroyer(2)", "fits the grid"},
           Case{"Ships: 30x Submarine(1)", "at most 20"},
           Case{"5x5\nShips: Leviathan(6), Sub(3)", "fits the grid"},
           Case{"Ships may touch. Ships may not touch.", "How close"},
           Case{"Let's play salvo!", "How many times"},
           Case{"12 shots a turn", "up to 10"},
           Case{"Salvo rules: one shot for each surviving ship", "shrinks"},
           Case{"We don't announce sunk ships", "square by square"},
           Case{"Ships may be placed diagonally", "straight ships"},
           Case{"Let's play with mines", "straight ships"},
       }) {
    const Proposal read = read_rules(text);
    EXPECT_THAT(read.questions, ElementsAre(HasSubstr(expected))) << text;
    EXPECT_EQ(checked(read.rules), read.rules) << text;
    for (const std::string& question : read.questions) {
      EXPECT_THAT(question, HasSubstr("?"));
      const Proposal echo = read_rules(question);
      EXPECT_TRUE(!echo.stated && echo.questions.empty()) << question;
    }
  }
}

}  // namespace
}  // namespace fleetpost
