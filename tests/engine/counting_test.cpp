#include <gtest/gtest.h>

#include <cmath>
#include <fstream>

#include "engine/counting/count.hpp"
#include "engine/engine.hpp"
#include "engine/placing/uniform.hpp"
#include "positions.hpp"

namespace fleetpost {
namespace {

using counting::Chart;

/// "E5 miss; C3 hit; C4 sunk Destroyer", or "-".
std::vector<Salvo> salvos_in(const Rules& rules, std::string_view text) {
  std::vector<Salvo> salvos;
  if (text == "-") return salvos;
  for (const auto move : split(text, ';')) {
    const auto words = split(trim(move), ' ');
    const Answer answer = words[1] == "miss"  ? test::miss()
                          : words[1] == "hit" ? test::hit()
                                              : test::sunk(rules.kind_named(words[2]).value());
    salvos.push_back({{test::square(words[0])}, answer});
  }
  return salvos;
}

long long layouts_on(const Odds& odds, Square square) {
  return std::llround(odds.share[square.index()] * odds.layouts);
}

TEST(Odds, GiveEveryKnownCount) {
  std::ifstream file{TEST_DATA "/counts.tsv"};
  std::string line;
  std::getline(file, line);
  int rows = 0;
  while (std::getline(file, line)) {
    const auto fields = split(line, '\t');
    const Rules rules = test::rules(fields[0], contact_named(fields[1]).value());
    if (!Chart::suits(rules)) continue;
    const Odds found = odds(rules, salvos_in(rules, fields[2]), 1);
    EXPECT_TRUE(found.exact) << line;
    EXPECT_EQ(std::to_string(std::llround(found.layouts)), fields[3]) << line;
    EXPECT_EQ(std::to_string(layouts_on(found, test::square(fields[4]))), fields[5]) << line;
    ++rows;
  }
  EXPECT_EQ(rows, 17);
}

}  // namespace
}  // namespace fleetpost
