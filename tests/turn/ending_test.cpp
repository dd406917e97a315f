// What is claimed, asked and told once a fleet seems sunk.

#include "audit/digest.hpp"
#include "player.hpp"
#include "text/strings.hpp"
#include "turn/progress.hpp"
#include "turn/upkeep.hpp"

namespace fleetpost::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Alice has fired at A1 in a game with these ships.
Player duel(const std::string& ships, const std::string& more = "") {
  Player player{.options = {.me = kAlice}};
  player.reads(
      "Battleship challenge! 8x8 grid. Ships: " + ships + ".\n\n" + more + "\n\nYou go first.",
      {.shot = "A1"});
  return player;
}

TEST(Ending, NeedsNoRevealOfASunkFleetWithoutACommitment) {
  Player player = duel("Destroyer (2)");
  player.reads("A1: HIT. My shot: H8", {.shot = "B1"});
  const Outcome won = player.reads("B1: HIT. You sunk my Destroyer!");
  EXPECT_EQ(won.verdict.value().outcome, Verdict::Finding::fair);
  EXPECT_THAT(prose(won),
              testing::AllOf(HasSubstr("need no reveal"), Not(HasSubstr("Please reveal"))));
  EXPECT_EQ(progress(*player.game, player.record()).awaiting, Awaiting::nothing);
  EXPECT_EQ(player.reads("Thanks for the game!").status, Status::over);
}

TEST(Ending, ClaimsNoWinWhileTheirAnswersFitNoFleet) {
  Player player = duel("Destroyer (2)");
  player.reads("A1: HIT. My shot: H8", {.shot = "E5"});
  const Outcome asked = player.reads("E5: HIT");
  EXPECT_EQ(asked.status, Status::unclear);
  EXPECT_THAT(prose(asked), testing::AllOf(HasSubstr("no legal fleet"), Not(HasSubstr("I win")),
                                           Not(HasSubstr("My fleet"))));
  player.reads("Correction: E5 was a miss. My shot: H1", {.shot = "B1"});
  EXPECT_EQ(player.record().winner(), std::nullopt);
  EXPECT_NE(player.record().open_salvo(Side::us), nullptr);
}

TEST(Ending, RevealsNothingOnABareYes) {
  Player player = duel("Destroyer (2)");
  player.reads("A1: HIT. My shot: H8", {.shot = "B1"});
  EXPECT_THAT(prose(player.reads("Yes")), Not(HasSubstr("My fleet")));
}

TEST(Ending, RevealsNothingWhileTheySayThatTheyFloat) {
  Player player = duel("Destroyer (2)");
  player.reads("A1: HIT. My shot: H8", {.shot = "B1"});
  EXPECT_THAT(prose(player.reads("Hit, but not sunk. My shot: H1")),
              testing::AllOf(HasSubstr("do not claim the win"), Not(HasSubstr("My fleet"))));
  EXPECT_THAT(prose(player.reads("Let me look.")), Not(HasSubstr("My fleet")));
  EXPECT_THAT(prose(player.reads("Quite right, you win.")), HasSubstr("My fleet"));
}

TEST(Ending, TakesTheLastHitFromTheirReveal) {
  Player player = duel("Destroyer (2)");
  player.reads("A1: HIT. My shot: H8", {.shot = "B1"});
  EXPECT_THAT(prose(Player{player}.reads("You win! My fleet: Destroyer A1-A2")),
              Not(HasSubstr("I win")));
  EXPECT_THAT(prose(player.reads("You win! My fleet: Destroyer A1-B1")), HasSubstr("I win"));
}

TEST(Ending, RevealsNothingWhileTheLastHitMayBeTakenBack) {
  Player player = duel("Destroyer (2)");
  player.reads("A1: HIT. My shot: H8", {.shot = "B1"});
  const std::string head =
      "From bob Thu Jan  1 00:00:00 2026\nFrom: bob@example.org\nSubject: Battleship\n";
  const Outcome asked =
      player.reads(head + "Date: 1 Jan 2026 12:00:00 +0000\n\nHit\n\n" + head +
                   "Date: 2 Jan 2026 12:00:00 +0000\n\nSorry, wrong! It was a miss.\n\n");
  EXPECT_THAT(prose(asked),
              testing::AllOf(HasSubstr("changing your answer"), Not(HasSubstr("My fleet"))));
  EXPECT_THAT(prose(player.reads("Lovely weather.")), Not(HasSubstr("My fleet")));
  EXPECT_THAT(prose(Player{player}.reads("No, it was a hit.")), HasSubstr("My fleet"));
  EXPECT_THAT(prose(player.reads("Yes")), Not(HasSubstr("My fleet")));
  EXPECT_EQ(player.record().winner(), std::nullopt);
}

/// Alice has resigned a small game, after they called E4 a miss.
class TheirList : public testing::Test {
 protected:
  TheirList() {
    player.challenges();
    player.reads("Ships placed! You go first.", {.shot = "E4"});
    player.reads("Miss. B2", {.shot = "C3"});
    quote = "\n\nOn Monday, Alice wrote:\n> " +
            swapped(player.keeps(resign(*player.game, "", kNoon)).draft.text, {{"\n", "\n> "}});
  }
  Verdict::Finding after(const std::string& text) {
    return player.reads(text).verdict.value().outcome;
  }

  Player player{.options = {.rules = rules("small"), .me = kAlice, .fleet = "A1h A3h D5h"}};
  std::string quote;
};

TEST_F(TheirList, IsNotCompletedFromOursButByTheirNextMail) {
  EXPECT_EQ(after("Cruiser: A5 B5 C5" + quote), Verdict::Finding::unconfirmed);
  EXPECT_EQ(after("Destroyers: A1 B1 and E1 E2"), Verdict::Finding::fair);
}

TEST_F(TheirList, IsAskedForAgainOnceTheyPutAShipRight) {
  EXPECT_EQ(after("Cruiser: A5 B5 C5\nDestroyer: A1 B1\nDestroyer: E3 E4" + quote),
            Verdict::Finding::foul);
  EXPECT_EQ(after("Sorry, typo! The second destroyer was at E1 E2."),
            Verdict::Finding::unconfirmed);
}

TEST(Ending, AsksOnceForWhatDoesNotCome) {
  Player player = duel("Destroyer (2)", "My hash: " + sha256(""));
  player.reads("A1: HIT. My shot: H8", {.shot = "B1"});
  player.reads("B1: HIT. You sunk my Destroyer!");
  Player silent = player;
  EXPECT_THAT(prose(silent.reads("Well done.")), HasSubstr("Please reveal"));
  EXPECT_EQ(silent.reads("I lost my notes, sorry.").status, Status::over);
  EXPECT_THAT(prose(player.reads("My fleet: Destroyer A1-B1")), HasSubstr("Could you send"));
  EXPECT_THAT(prose(player.reads("Destroyer: A1, B1\nSalt: kiwi")),
              testing::AllOf(HasSubstr("leave it there"), Not(HasSubstr("Could you"))));
}

/// Their last answer, with these words, in a game of two small ships at A1-B1 and E5.
Outcome last_answer_with(const std::string& opening, const std::string& words) {
  Player player = duel("Destroyer (2), Submarine (1)", opening);
  player.reads("A1: HIT. My shot: H8", {.shot = "B1"});
  player.reads("B1: HIT, you sunk my Destroyer. My shot: H1", {.shot = "E5"});
  return player.reads("E5: HIT, you sunk my Submarine\n" + words);
}

TEST(Ending, TakesNoGuessAtOurFleetForTheirs) {
  for (const std::string lead : {"Was this yours?", "My guess at where you were hiding:"}) {
    const Outcome won = last_answer_with("My hash: " + sha256(""),
                                         lead + "\nDestroyer C3-D3, Submarine G7 horizontal");
    EXPECT_FALSE(won.verdict) << lead;
  }
}

TEST(Ending, FindsTheHashedTextBesideTheLastAnswer) {
  const std::string text = "Destroyer A1-B1, Submarine E5";
  for (const std::string& words :
       {text + "\nsalt: kumquat77", "In hex: " + to_hex(text + "kumquat77")}) {
    const Outcome won = last_answer_with("My hash: " + sha256(text + "kumquat77"), words);
    EXPECT_EQ(won.verdict.value().hash, Verdict::Hash::matches) << words;
  }
}

TEST(Ending, ProvesNothingInFullByATextThatLeavesAChoice) {
  for (const auto& [text, proof] :
       {std::pair{"Destroyer A1 horizontal, Submarine E5", Verdict::Proof::full},
        {"Destroyer A1 horizontal or vertical, Submarine E5", Verdict::Proof::partial},
        {"Destroyer A1 h/v, Submarine E5", Verdict::Proof::partial},
        {"Destroyer A1 horizontal, Submarine E5, perhaps mirrored", Verdict::Proof::partial},
        {"Destroyer A1-B1, Submarine E5; rows may be counted upwards", Verdict::Proof::partial}}) {
    const Outcome won =
        last_answer_with("My hash: " + sha256(text), std::string{"I hashed: "} + text);
    EXPECT_EQ(won.verdict.value().proof(), proof) << text;
  }
}

TEST(Ending, CannotConfirmACommitmentThatIsOnlyAnnounced) {
  for (const char* opening :
       {"My hash: 3fa9c1", "Commitment: e375033", "My hash is in the attached file.",
        "My commitment is at https://example.org/c/1"}) {
    const Outcome won = last_answer_with(opening, "My fleet: Destroyer A1-B1, Submarine E5");
    EXPECT_EQ(won.verdict.value().hash, Verdict::Hash::unreadable) << opening;
  }
}

TEST(Commitment, IsNotReadAsShipsOrShots) {
  for (const char* line :
       {"Fleet commitment (base64): LGJCMs3SIXcSlN+7MQrKAAoN9qyLZraW2Q7wb977ZKM=",
        "Fleet hash: e3750336...4ad0e31f", "Commitment: 43UDNk7W+XilDgDZ",
        "MD5 hash: E3:75:03:36:4E:D6:F9:78:A5:0E:00:D9:2C:8A:C7:D8"}) {
    Player player{.options = {.me = kAlice}};
    EXPECT_EQ(player.reads(std::string{"Battleship? You go first.\n\n"} + line).status,
              Status::done)
        << line;
    EXPECT_NE(player.record().commitment(Side::them).value().hash, "") << line;
  }
}

TEST(Ending, WithdrawsAnAccusationOnceTouchingIsAllowed) {
  Player player = duel("Destroyer (2), Submarine (1)");
  player.reads("A1: HIT. My shot: H8", {.shot = "B1"});
  player.reads("B1: HIT, you sunk my Destroyer. My shot: H1", {.shot = "C1"});
  ASSERT_EQ(player.reads("C1: HIT, you sunk my Submarine").verdict.value().outcome,
            Verdict::Finding::foul);
  player.game->setup.rules.contact = Contact::any;
  EXPECT_THAT(prose(player.keeps(judge_again(*player.game, kNoon))),
              testing::AllOf(HasSubstr("fair game"), HasSubstr("My fleet:")));
  EXPECT_FALSE(judge_again(*player.game, kNoon).send());
}

TEST(Ending, TakesNoShotForTheRevealOfAFleetOfOneSquare) {
  Player player = duel("Submarine (1)");
  const Outcome outcome = player.reads("A1: MISS. My shot: H8", {.shot = "B1"});
  EXPECT_EQ(outcome.read.value().shots, squares("H8"));
  EXPECT_THAT(outcome.remarks, Not(has_remark("their fleet")));
}

TEST(Ending, TellsTouchingAndAnUnsaidSinkingFromALie) {
  struct Case {
    const char* second_ship;
    const char* answer;
    const char* opening;
  };
  for (const auto& [second_ship, answer, opening] :
       {Case{"C1", "HIT, you sunk my Destroyer", "Audit: Every answer that you gave was true."},
        Case{"E5", "HIT", "I found only a slip"},
        Case{"E5", "HIT, you sunk my Submarine", "I found only a slip"}}) {
    Player player = duel("Destroyer (2), Submarine (1)");
    player.reads("A1: HIT. My shot: H8", {.shot = "B1"});
    player.reads("B1: " + std::string{answer} + ". My shot: H1", {.shot = second_ship});
    const Outcome won = player.reads(second_ship + std::string{": HIT, you sunk my Submarine"});
    EXPECT_EQ(won.verdict.value().outcome, Verdict::Finding::foul);
    EXPECT_THAT(prose(won), HasSubstr(opening));
  }
}

TEST(Commitment, ThatCannotBeCheckedIsRemarkedOnAndMayBeReplaced) {
  Player player = alice();
  const Outcome joined = player.reads(
      "Battleship challenge! My hash: 7g4k9x2m5n8p1q3r6s0t\nYou go first.", {.shot = "A1"});
  EXPECT_THAT(joined.remarks, has_remark("cannot be checked"));
  EXPECT_THAT(prose(joined), HasSubstr("as a SHA-256"));
  player.reads("My hash: " + sha256("a") + "\n\nA1: MISS. My shot: H8", {.shot = "B2"});
  EXPECT_EQ(player.record().commitment(Side::them)->hash, sha256("a"));
  EXPECT_FALSE(player.record().commitment(Side::them)->late);
}

TEST(Joining, UsesAllTheRoomWhenItIsTightAndAsksWhenThereIsNone) {
  const std::string challenge = "Battleship challenge! 5x5 grid, 9 submarines (1 square each). ";
  Player one{.seed = 1};
  Player other{.seed = 2};
  one.reads(challenge + "You go first.");
  other.reads(challenge + "You go first.");
  EXPECT_NE(one.game.value().secret.fleet, other.game.value().secret.fleet);
  Player cornered;
  EXPECT_THAT(prose(cornered.reads(challenge + "Ships may not touch, not even diagonally.")),
              HasSubstr("cannot be hidden"));
  EXPECT_FALSE(cornered.game);
}

}  // namespace
}  // namespace fleetpost::test
