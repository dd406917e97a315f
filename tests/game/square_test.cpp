#include "game/square.hpp"

#include <gtest/gtest.h>

#include "positions.hpp"

namespace fleetpost::test {
namespace {

TEST(Square, IsNamedByOneLetterAndOneNumber) {
  struct Case {
    const char* name;
    const char* means;
  };
  for (const auto& [name, means] :
       {Case{"e5", "E5"}, Case{"J10", "J10"}, Case{"P16", "P16"}, Case{"Q1", ""}, Case{"A17", ""},
        Case{"A0", ""}, Case{"A01", ""}, Case{"A-1", ""}, Case{"5E", ""}, Case{"E5 ", ""},
        Case{"A99999999999", ""}, Case{"", ""}}) {
    const auto named = Square::named(name);
    EXPECT_EQ(named ? named->name() : "", means) << name;
  }
}

TEST(Grid, PrintsLettersAsColumnsOrAsRows) {
  EXPECT_EQ(rules("classic").grid.at(0, 2), square("C1"));
  EXPECT_EQ(rules("floyd").grid.at(0, 2), square("A3"));
  EXPECT_EQ(rules("small").grid.at(0, 5), std::nullopt);
  EXPECT_EQ((Grid{3, 2}.squares()), squares("A1 B1 C1 A2 B2 C2"));
}

}  // namespace
}  // namespace fleetpost::test
