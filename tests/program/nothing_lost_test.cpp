// No input, and no state of the standard streams, costs a game.

#include <string>
#include <vector>

#include "shell.hpp"

namespace fleetpost::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class NothingLost : public Shell {};

TEST_F(NothingLost, ToHugeFieldsOfAMail) {
  await_e5();
  output(R"(
    long=$(head -c 200000 /dev/zero | tr '\0' x)
    printf 'From: Bob %s <bob@example.org>\nSubject: %s\nMessage-ID: <%s@x>\nReferences: <%s@y>\n\nMiss. D9\n' \
      "$long" "$long" "$long" "$long" | fleetpost reply g.json
    fleetpost board g.json)");
  EXPECT_LT(file_text(folder / "g.json").size(), 30'000U);
}

TEST_F(NothingLost, OfAThreadThatSurvivesOnlyAsOneDeepQuote) {
  const std::vector<std::string> names{"Al <al@example.org>", "Bo <bo@example.org>"};
  std::vector<std::string> moves{"Battleship challenge! Ships placed. You go first.",
                                 "My shot: A1"};
  for (int shot = 1; shot < 40; ++shot) {
    moves.push_back("Miss. My shot: " + std::string(1, static_cast<char>('A' + (shot / 20))) +
                    std::to_string(1 + (shot / 2 % 10)));
  }
  for (const auto& [mark, width] : {std::pair{'>', 1}, {' ', 4}}) {
    std::string mail = "From: " + names[0] + "\nTo: " + names[1] +
                       "\nSubject: Re: Battleship\nMessage-ID: <z@example.org>\n\n";
    for (std::size_t at = moves.size(), depth = 0; at-- > 0; ++depth) {
      const std::string prefix = depth == 0 ? "" : std::string(width * depth, mark) + " ";
      mail.append(prefix).append(moves[at]).append("\n").append(prefix).append("\n");
      if (at > 0)
        mail.append(prefix)
            .append("On Mon, 2 Mar 2026 at 09:30, ")
            .append(names[(at + 1) % 2])
            .append(" wrote:\n");
    }
    folder.write("deep.eml", mail);
    folder.write("fleet.txt", "F1h F3h F5h F7h F9h");
    EXPECT_THAT(output("rm -f g.json; fleetpost rebuild g.json deep.eml --me al@example.org "
                       "--fleet fleet.txt && "
                       "fleetpost log g.json"),
                testing::AllOf(HasSubstr("  1. they  A1 "), HasSubstr(" 20. you   B10")));
  }
}

TEST_F(NothingLost, ToAClosedStream) {
  for (const char* closed : {">&-", "2>&-", "<&-", "<&- >&- 2>&-"}) {
    EXPECT_THAT(output(std::string{"rm -f p.json; fleetpost play p.json </dev/null\n"} +
                       "(echo nonsense | fleetpost play p.json " + closed +
                       ") || true\n"
                       "fleetpost log p.json"),
                HasSubstr("No shot"))
        << closed;
  }
}

TEST_F(NothingLost, WhenTheDraftCannotBePrinted) {
  await_e5();
  const Ran ran = run("echo 'Miss. D9' | fleetpost reply g.json >&-");
  EXPECT_EQ(ran.exit, 1);
  EXPECT_THAT(ran.err, HasSubstr("saved already"));
  EXPECT_THAT(output("fleetpost draft g.json"), HasSubstr("D9: MISS"));
}

TEST_F(NothingLost, WhenTheGameIsLeftOut) {
  const Ran ran =
      run("printf 'Subject: Battleship\\n\\nMiss. D9\\n' >a.eml; fleetpost reply a.eml");
  EXPECT_EQ(ran.exit, 1);
  EXPECT_THAT(ran.err,
              testing::AllOf(HasSubstr("the game file comes first"), Not(HasSubstr("damaged"))));
}

TEST_F(NothingLost, ToControlsInJson) {
  folder.write("reveal.txt", "A1h C3v G4v A9h J9v \xC2\x9B\xE2\x80\xAE");
  const std::string json =
      output("fleetpost verify --json --hash \"$(sha256sum <reveal.txt | cut -c1-64)\" reveal.txt");
  EXPECT_THAT(json, HasSubstr(R"(J9v \u009b\u202e")"));
}

TEST_F(NothingLost, ToAContactRuleThatTheyDoNotShare) {
  output(R"(
    echo 'Battleship challenge! 8x8 grid. Ships: Destroyer (2), Submarine (1). You go first.' |
      fleetpost reply g.json --shot A1
    echo 'Hit. H8' | fleetpost reply g.json --shot B1
    echo 'Hit, you sunk my Destroyer. H1' | fleetpost reply g.json --shot C1
    echo 'Hit, you sunk my Submarine.' | fleetpost reply g.json || true)");
  EXPECT_EQ(run("fleetpost verify g.json").exit, 4);
  EXPECT_EQ(run("fleetpost verify g.json --contact any").exit, 0);
  EXPECT_EQ(run("fleetpost verify g.json --contact none").exit, 2);
  EXPECT_EQ(run("fleetpost reply g.json --contact any; fleetpost verify g.json").exit, 0);
}

}  // namespace
}  // namespace fleetpost::test
