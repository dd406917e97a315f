// The messages of tests/data/incoming, each through the whole of `reply`.

#include "player.hpp"
#include "scratch.hpp"

namespace fleetpost::test {
namespace {

constexpr int kMostAskedBack = 5;

TEST(Incoming, NoneIsMisreadAndFewAreAskedBack) {
  const Player start = alice_awaiting_e5();
  std::vector<std::string> asked_back;
  int count = 0;
  for (const char* kind : {"mail", "wording"}) {
    const auto folder = std::filesystem::path{TEST_DATA} / "incoming" / kind;
    const std::string table = file_text(folder / "expected.tsv");
    for (const auto row : split(trim(table), '\n')) {
      const auto cells = split(row, '\t');
      if (cells.at(0) == "file") continue;
      SCOPED_TRACE(cells[0]);
      ++count;
      const Outcome outcome = Player{start}.reads(file_text(folder / cells[0]), {.shot = "J1"});
      if (cells.at(1) == "-") {
        EXPECT_NE(outcome.status, Status::done);
        continue;
      }
      if (outcome.status != Status::done) asked_back.emplace_back(cells[0]);
      const Understood read = outcome.read.value_or(Understood{});
      if (read.answered) {
        const Answer expected = parse_answer(cells[1].substr(3), rules("classic"), 1);
        EXPECT_EQ(read.answered->answer, expected);
      }
      EXPECT_THAT(names(read.shots), testing::AnyOf("", std::string{cells.at(2)}));
      EXPECT_THAT(read.corrected, testing::IsEmpty());
    }
  }
  EXPECT_EQ(count, 97);
  EXPECT_THAT(asked_back, testing::SizeIs(testing::Le(kMostAskedBack)));
}

}  // namespace
}  // namespace fleetpost::test
