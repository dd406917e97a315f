#include "player.hpp"
#include "read/rules.hpp"
#include "text/strings.hpp"
#include "turn/progress.hpp"
#include "turn/repeating.hpp"
#include "turn/upkeep.hpp"

namespace fleetpost::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string above_quote_of(const std::string& words, const std::string& draft) {
  std::string text = words + "\n\nOn Monday, Alice wrote:\n";
  for (const std::string_view line : split(draft, '\n')) text.append("> ").append(line) += "\n";
  return text;
}

std::string in_mbox(const std::string& date, const std::string& body) {
  return "From bob Thu Jan  1 00:00:00 2026\nFrom: " + std::string{kBob} +
         "\nSubject: Re: Battleship\nDate: " + date + " 12:00:00 +0000\n\n" + body + "\n\n";
}

class Hindsight : public testing::Test {
 protected:
  /// What a copy of the player reads, so that the game stays where it is.
  [[nodiscard]] std::string read_of(const std::string& message) const {
    return Player{player}.reads(message).read.value().summary;
  }

  Player player = alice_awaiting_e5();
};

TEST_F(Hindsight, TakesNoAnswerFromTheLastMoveSentAgainInOtherWords) {
  EXPECT_EQ(read_of("Did you get my last one? It was a miss, and I fire at H8."),
            "no move; they ask where the game stands");
  EXPECT_EQ(read_of("Resending: it was a miss."), "no move");
  EXPECT_EQ(read_of("It was a miss, and I fire at H8."), "no move");
  EXPECT_EQ(read_of("E5 is a miss. I fire at H8."), "E5 miss");
}

TEST_F(Hindsight, TakesNoBareMoveFromAReplyToAnOlderDraft) {
  const std::string older = player.game->entries[1].text;
  const std::string newest = last_drafted(*player.game)->text;
  EXPECT_EQ(read_of(above_quote_of("Miss. D9", older)), "no move");
  EXPECT_EQ(read_of(above_quote_of("E5: miss. D9", older)), "E5 miss; they fire at D9");
  EXPECT_EQ(read_of(above_quote_of("Miss. D9", newest)), "E5 miss; they fire at D9");
}

TEST_F(Hindsight, TakesNoBareAnswerToAShotThatWasReplaced) {
  const std::string first = player.reads("Miss. D9", {.shot = "A10"}).draft.text;
  player.reads("Miss. D9", {.shot = "A1"});
  EXPECT_EQ(read_of(above_quote_of("Hit! D8", first)), "no move");
}

TEST_F(Hindsight, AsksWhichShotASecondThoughtIsAbout) {
  const Outcome outcome = player.reads("Oops, I meant hit!");
  EXPECT_EQ(outcome.read->summary, "no move");
  EXPECT_THAT(prose(outcome), HasSubstr("changing your answer for B2"));
}

TEST_F(Hindsight, TakesThePlainAnswerToOurQuestionAboutACorrection) {
  EXPECT_THAT(prose(player.reads("B2: hit. E5: miss. My shot: D9", {.shot = "F7"})),
              HasSubstr("changing your answer for B2"));
  EXPECT_EQ(read_of("B2: hit. F7: miss. My shot: D8"),
            "correction: B2 hit; F7 miss; they fire at D8");
}

TEST_F(Hindsight, TakesNoYesToThatQuestionForAHitAndAsksItOnceMore) {
  player.reads("B2: hit. E5: miss. My shot: D9", {.shot = "F7"});
  EXPECT_EQ(read_of("Yes"), "correction: B2 hit");
  EXPECT_EQ(read_of("Nope."), "no move");
  EXPECT_EQ(read_of("Yes, it was a miss"), "no move");
  EXPECT_EQ(read_of("Hit"), "no move");
  EXPECT_THAT(prose(player.reads("Miss. D8")), HasSubstr("changing your answer for B2"));
  EXPECT_THAT(prose(player.reads("Miss. D7")), Not(HasSubstr("changing your answer")));
}

TEST_F(Hindsight, TakesNoYesOrNoToAnotherQuestionForAResult) {
  const std::string plain = read_of("Nope. D9");
  EXPECT_EQ(plain, "E5 miss; they fire at D9");
  player.keeps(nudge(*player.game, "Still playing?", kNoon));
  EXPECT_EQ(read_of("Yes"), "no move");
  EXPECT_EQ(read_of("Dear Alice,\n\nYes"), "no move");
  EXPECT_EQ(read_of("Yes! Miss. D9"), plain);
  EXPECT_EQ(read_of("Miss. D9\nYes, of course."), plain);
}

TEST_F(Hindsight, TakesTheShortReplyToAQuestionAboutASinking) {
  player.reads("Hit. D9", {.shot = "E6"});
  EXPECT_THAT(prose(player.reads("Hit. Glug glug. D8")), HasSubstr("sink a ship"));
  EXPECT_EQ(read_of("No"), "E6 hit");
  EXPECT_EQ(read_of("Yes"), "E6 hit, ship sunk");
  EXPECT_EQ(read_of("It was the destroyer"), "E6 hit, Destroyer sunk");
}

TEST_F(Hindsight, TakesASquareOfOursAsTheShotThatWeAskedFor) {
  player.reads("Miss. K3");
  EXPECT_EQ(read_of("E5 sorry"), "they fire at E5");
}

TEST_F(Hindsight, TakesNoApologyForTheNextAnswerAfterAConflict) {
  player.reads("You sank my cruiser. D9", {.shot = "A1"});
  EXPECT_EQ(read_of("Sorry, just a hit. D8"), "they fire at D8");
  EXPECT_EQ(read_of("E5 was just a hit, A1 is a miss. D8"),
            "correction: E5 hit; A1 miss; they fire at D8");
}

TEST_F(Hindsight, GivesALateSinkingToTheHitThatWeQueried) {
  player.reads("Hit. D9", {.shot = "F5"});
  player.reads("Hit. D8", {.shot = "G5"});
  player.reads("Miss. D7", {.shot = "D5"});
  ASSERT_THAT(prose(player.reads("Miss. D6", {.shot = "J1"})),
              HasSubstr("or did one go down without your saying so?"));
  const std::string late = "correction: F5 hit, Destroyer sunk; ";
  EXPECT_EQ(read_of("J1: hit. And yes, you sank my destroyer. D5"),
            late + "J1 hit; they fire at D5");
  EXPECT_EQ(read_of("You sank my destroyer. D5"), late + "they fire at D5");
  player.reads("Miss. D6", {.shot = "E6"});
  EXPECT_EQ(read_of("You sank my destroyer. D5"), "they fire at D5");
}

TEST_F(Hindsight, DoubtsOurOwnShotLineAboveTheirAnswer) {
  EXPECT_EQ(read_of("My shot: E5\n\nMiss"), "E5 miss");
  EXPECT_EQ(read_of("Miss\n\nMy shot: E5"), "E5 miss; they fire at E5");
  EXPECT_EQ(read_of("Miss. My shot: E5"), "E5 miss; they fire at E5");
}

TEST_F(Hindsight, ExcusesNoSlipThatIsCorrectedAfterTheEnd) {
  player.keeps(resign(*player.game, "", kNoon));
  const std::string sorry = "Sorry, B2 was a hit after all.\n\n";
  for (const std::string& message : {sorry + "My fleet: B2h C4v G4v A9h J9v", sorry}) {
    const Outcome outcome = player.reads(message);
    EXPECT_THAT(outcome.remarks, has_remark("does not count"));
    EXPECT_EQ(outcome.verdict.value().outcome, Verdict::Finding::foul);
  }
}

TEST_F(Hindsight, CountsNoSecondShotForOneThatIsAnswered) {
  const Outcome outcome = player.reads("Actually, make that A1 instead.");
  EXPECT_EQ(outcome.read->summary, "no move");
  EXPECT_THAT(prose(outcome), HasSubstr("I have not counted A1"));
}

TEST_F(Hindsight, KeepsAResignationThroughABareYes) {
  player.reads("I resign.");
  Player doubter = player;
  EXPECT_THAT(doubter.reads("No, let's play on.").hint, Not(HasSubstr("fleetpost reveal")));
  EXPECT_THAT(player.reads("Yes, that's right.").hint, HasSubstr("fleetpost reveal"));
  EXPECT_EQ(replay(*reveal(*player.game, false, "", kNoon).game).winner(), Side::us);
}

TEST_F(Hindsight, AwaitsNoMoveOnceWeHaveRevealed) {
  player.reads("Game over, I win! Reveal your ships.");
  player.keeps(reveal(*player.game, false, "", kNoon));
  EXPECT_EQ(progress(*player.game, player.record()).awaiting, Awaiting::their_reveal);
}

TEST_F(Hindsight, ReadsAMoveSpreadOverTwoNewMessagesOfAMailbox) {
  const std::string shot = in_mbox("2 Jan 2026", "Forgot my shot: D9");
  const std::string mailbox = in_mbox("1 Jan 2026", "Hit!") + shot;
  EXPECT_EQ(read_of(in_mbox("1 Jan 2020", "Hit!") + shot), "they fire at D9");
  EXPECT_EQ(player.reads(mailbox).read->summary, "E5 hit; they fire at D9");
  EXPECT_TRUE(player.reads(mailbox).repeat);
}

TEST_F(Hindsight, TakesAShotThatIsChangedBeforeWeAnswerIt) {
  const std::string first = in_mbox("1 Jan 2026", "Miss. D9");
  for (const char* text : {"Sorry, I meant D8 not D9", "Change my shot to D8 please"}) {
    EXPECT_EQ(read_of(first + in_mbox("2 Jan 2026", text)), "E5 miss; they fire at D8") << text;
  }
  EXPECT_EQ(read_of(first + in_mbox("2 Jan 2026", "My shot: D8")), "E5 miss; they fire at D9");
}

TEST_F(Hindsight, SumsUpAndUndoesTwoMessagesAsOneTurn) {
  const Outcome outcome = player.reads(in_mbox("1 Jan 2026", "Miss. D9") +
                                       in_mbox("2 Jan 2026", "Oops, E5 was actually a hit"));
  EXPECT_EQ(outcome.read->summary, "E5 hit; they fire at D9");
  player.keeps(undo(*player.game));
  EXPECT_EQ(player.record().salvos(Side::us), alice_awaiting_e5().record().salvos(Side::us));
}

TEST(Conceding, WithOurLastShotInTheAirAsksWhatItDid) {
  Player player{.options = {.rules = parse_rules("5x5; Ships: Sloop(2)"), .fleet = "A1h"}};
  player.challenges();
  player.reads("Ships placed! You go first.", {.shot = "C3"});
  player.reads("Hit. E5", {.shot = "C4"});
  const Outcome outcome = player.reads("You win! Good game.");
  EXPECT_THAT(prose(outcome), HasSubstr("was my shot at C4 a hit or a miss"));
  EXPECT_THAT(outcome.hint, HasSubstr("--result"));
}

TEST(Accepting, UnderOtherRulesGetsAWarning) {
  for (const auto& [message, warned] :
       {std::pair{"Sure, but let's play on an 8x8 grid. Ships placed!", true},
        std::pair{"Ships placed, on the usual 10x10 grid!", false}}) {
    Player player = alice();
    player.challenges();
    EXPECT_EQ(testing::Value(player.reads(message).remarks, has_remark("other rules")), warned);
  }
}

}  // namespace
}  // namespace fleetpost::test
