// Messages that are no move, silence, and what follows a game.

#include "player.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"
#include "turn/progress.hpp"
#include "turn/repeating.hpp"
#include "turn/upkeep.hpp"

namespace fleetpost::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class NoMove : public testing::Test {
 protected:
  Player player = alice_awaiting_e5();
};

TEST_F(NoMove, ThatAsksWhereTheGameStandsGetsOurTwoLinesAndNoQuestion) {
  for (const char* text :
       {"whose go is it", "Remind me where we are?", "Hello?", "Who's winning?", "Wer ist dran?",
        "I haven't heard from you in a week", "B2: miss. I fire at H8",
        "Did you see my last email?", "I lost my notes, can you send the board?",
        "What was your last shot?"}) {
    const Outcome outcome = Player{player}.reads(text);
    EXPECT_TRUE(outcome.send()) << text;
    EXPECT_TRUE(outcome.read.value().asks_state) << text;
    EXPECT_THAT(outcome.draft.text,
                AllOf(has_line("H8: MISS"), has_line("My shot: E5"), Not(HasSubstr("Question"))))
        << text;
    EXPECT_EQ(replay(*outcome.game).salvos(Side::us), player.record().salvos(Side::us)) << text;
  }
}

TEST_F(NoMove, ThatIsTheirLastMoveAsANewMailIsAnsweredButACopyIsNot) {
  player.reads(mail("1", "Miss. D9"), {.shot = "F7"});
  EXPECT_FALSE(player.reads(mail("1", "Miss. D9")).send());
  const Outcome resent = player.reads(mail("2", "Miss. D9"));
  EXPECT_TRUE(resent.send());
  EXPECT_EQ(resent.draft.in_reply_to, "2@example.org");
  EXPECT_THAT(resent.draft.text, AllOf(has_line("D9: MISS"), has_line("My shot: F7")));
  EXPECT_NE(player.record().open_salvo(Side::us), nullptr);
}

TEST_F(NoMove, GetsTheListOfMovesIfItAsks) {
  EXPECT_THAT(player.reads("Can you list all the moves?").draft.text,
              has_line("1. You fired at H8 (miss)"));
  EXPECT_THAT(player.reads("What's the score?").draft.text, Not(HasSubstr("You fired")));
}

TEST_F(NoMove, ReachesOurPlayerAlsoBesideAMove) {
  for (const char* text :
       {"Are you coming on Saturday?", "Miss. D9\n\nAre you coming on Saturday?"}) {
    const Outcome outcome = Player{player}.reads(text);
    EXPECT_EQ(outcome.read->chat, "Are you coming on Saturday?") << text;
    EXPECT_THAT(outcome.remarks, has_remark("coming on Saturday")) << text;
  }
  for (const std::string chat : {"Mum died.", "Meet at gate B3 at 9?", "Did you miss the bus?",
                                 "I miss you!", "Call 0171 555 1234"}) {
    EXPECT_EQ(Player{player}.reads("Miss. D9. " + chat).read->chat, chat);
  }
  EXPECT_THAT(Player{player}.reads(mail("1", "Miss. D9", kBob, "Battleship, and lunch?")).remarks,
              has_remark("and lunch?"));
  EXPECT_THAT(Player{player}.reads("miss d9 call me tonight").read->chat, HasSubstr("call me"));
  for (const char* move : {"E5: MISS\nMy shot: D9", "Ouch, that one hit. I'll go with D9"}) {
    EXPECT_EQ(Player{player}.reads(move).read->chat, "") << move;
  }
}

TEST_F(NoMove, GetsTheSameQuestionAtMostTwiceRunning) {
  EXPECT_TRUE(player.reads("Lovely weather.").send());
  EXPECT_TRUE(player.reads("Hello, the dog is well.").send());
  const Outcome third = player.reads("Ticket closed.", {.note = "Which ticket?"});
  EXPECT_FALSE(third.send());
  EXPECT_THAT(third.remarks, AllOf(has_remark("twice"), has_remark("Ticket closed"),
                                   has_remark("--note was not used")));
  EXPECT_FALSE(player.reads("Ticket closed.").send());
  EXPECT_TRUE(player.reads("Whose turn is it?").send());
  EXPECT_EQ(player.reads("Miss. D9").status, Status::done);
}

TEST_F(NoMove, ThatStopsOrRestartsNeverPlaysOn) {
  struct Case {
    const char* text;
    Status status;
  };
  for (const auto& [text, status] : {
           Case{"Please stop.", Status::stop},
           Case{"Unsubscribe", Status::stop},
           Case{"Miss. D9. And stop emailing me.", Status::stop},
           Case{"I don't want to play any more", Status::stop},
           Case{"I lost my ships, let's restart", Status::restart},
           Case{"Can we start over? The dog ate my paper.", Status::restart},
           Case{"Would you mind if we abandoned this one?", Status::stop},
           Case{"Hit. I'm done with this game, sorry", Status::stop},
           Case{"Let's stop this one and begin a new one.", Status::restart},
           Case{"Could we restart the game? I've lost track.", Status::restart},
           Case{"Miss. If you stop playing I win! D9", Status::done},
           Case{"Please stop hitting my ships! Hit. D9", Status::done},
           Case{"Miss. Had to restart my router. D9", Status::done},
           Case{"Miss. D9. I don't want to play tennis on Saturday.", Status::done},
           Case{"Miss. D9. The kids don't want to play any more.", Status::done},
           Case{"Miss. D9. Are you quitting the game?", Status::done},
           Case{"No thanks to you, a miss. D9", Status::done},
       }) {
    const Outcome outcome = Player{player}.reads(text);
    EXPECT_EQ(outcome.status, status) << text;
    if (status == Status::done) continue;
    EXPECT_FALSE(outcome.send()) << text;
    EXPECT_THAT(outcome.hint, HasSubstr("fleetpost close")) << text;
    EXPECT_EQ(replay(*outcome.game).order(), player.record().order()) << text;
  }
}

TEST_F(NoMove, ThatAsksAfterTheirWishToStopDoesNotPlayOn) {
  player.reads("Please stop.");
  EXPECT_EQ(player.reads("Did you get my last mail?").status, Status::stop);
  EXPECT_TRUE(player.reads("All right then, whose turn is it?").send());
}

TEST_F(NoMove, ThatCommitsAnewHasNoShotInTheOldGame) {
  player.reads("Miss. D9\nMy hash: " + sha256("a"));
  const Outcome outcome = player.reads("My hash: " + sha256("b") + "\nMy shot: A1");
  EXPECT_EQ(outcome.status, Status::restart);
  EXPECT_EQ(player.reads("So, A1?").status, Status::restart);
  EXPECT_FALSE(player.record().fired(Side::them).contains(square("A1")));
}

TEST_F(NoMove, ThatDeclinesStartsNoGame) {
  for (const char* text : {"Battleship? No thanks!", "Battleship isn't really my thing.",
                           "I'd rather not play Battleship, sorry."}) {
    EXPECT_FALSE(Player{}.reads(text).changed) << text;
    Player challenger = alice();
    challenger.challenges();
    EXPECT_EQ(challenger.reads(text).status, Status::stop) << text;
  }
}

TEST_F(NoMove, InAClosedGameGetsNoDraftUntilThatIsUndone) {
  const Outcome closed = player.keeps(close_game(*player.game, kNoon));
  EXPECT_EQ(closed.draft.text, "");
  EXPECT_EQ(progress(*player.game, player.record()).awaiting, Awaiting::nothing);
  EXPECT_EQ(player.reads("Miss. D9").status, Status::closed);
  EXPECT_THROW(static_cast<void>(reveal(*player.game, false, "", kNoon)), Error);
  player.keeps(undo(*player.game));
  EXPECT_EQ(player.reads("Miss. D9").status, Status::done);
}

TEST_F(NoMove, ThatCorrectsIsThanked) {
  EXPECT_THAT(player.reads("Sorry, B2 was a hit after all.").draft.text, HasSubstr("Thank you"));
}

TEST(EarlyShot, ThatComesWithTheAnswerToOurQuestionIsKept) {
  Player player = alice_awaiting_e5();
  player.reads("My shot: D9");
  const Outcome outcome = player.reads("Sorry, E5 was a miss. My shot: A1", {.shot = "F7"});
  EXPECT_EQ(outcome.status, Status::done);
  EXPECT_THAT(outcome.draft.text, AllOf(has_line("A1: HIT"), has_line("My shot: F7")));
  EXPECT_EQ(player.reads("Miss. B1").read->summary, "F7 miss; they fire at B1");
}

TEST(Nudging, IsNewEachTimeAndItsReplyEndsTheExchange) {
  Player first = alice();
  Player second{.seed = 2};
  first.challenges();
  const auto nudges = [](Player& who) {
    return who.keeps(nudge(*who.game, "Hi!", kNoon)).draft.text;
  };
  const std::string lost = second.reads(nudges(first)).draft.text;
  ASSERT_THAT(lost, HasSubstr("Challenge accepted"));
  std::string again;
  for (int time = 0; time < 3; ++time) {
    const Outcome outcome = second.reads(nudges(first));
    ASSERT_TRUE(outcome.send()) << time;
    again = outcome.draft.text;
  }
  EXPECT_EQ(first.reads(lost).status, Status::done);
  EXPECT_FALSE(first.reads(again).send());
}

TEST(LateOpening, OfFloydsGameIsNoReportOnTheSalvoInTheAir) {
  Player first{.options = {.rules = rules("floyd")}};
  Player second{.seed = 2};
  const std::string late = first.challenges();
  const std::string nudged = first.keeps(nudge(*first.game, "", kNoon)).draft.text;
  first.reads(second.reads(nudged, {.shot = "A1,A2,A3"}).draft.text, {.shot = "B1,B2,B3"});
  second.reads(late);
  first.reads(second.keeps(nudge(*second.game, "", kNoon)).draft.text);
  EXPECT_NE(first.record().open_salvo(Side::us), nullptr);
  EXPECT_NE(second.record().open_salvo(Side::us), nullptr);
}

TEST(BrokenLink, InAnUnmarkedQuoteIsNoShipOfTheirs) {
  Player player{.options = {.rules = rules("floyd")}};
  player.challenges();
  const std::string draft = player.reads("My salvo: A1 A2 A3", {.shot = "C3,D5,F7"}).draft.text;
  const Outcome outcome =
      player.reads("Nice weather.\n\n" + swapped(draft, {{"pbem-", "pbem-\n"}}));
  EXPECT_EQ(outcome.read.value().summary, "no move");
  EXPECT_EQ(outcome.read->text, "Nice weather.");
}

TEST(Resigning, TakesTheOtherCopysQuestionForNoWishToStop) {
  Player first = alice();
  Player second{.options = {.me = kBob}, .seed = 2};
  first.reads(second.reads(first.challenges()).draft.text);
  const std::string question = second.reads("I resign.").draft.text;
  first.keeps(resign(*first.game, "", kNoon));
  EXPECT_EQ(first.reads(question).status, Status::old);
  EXPECT_EQ(progress(*first.game, first.record()).awaiting, Awaiting::their_reveal);
}

class Rematch : public testing::Test {
 protected:
  Rematch() {
    player.challenges();
    player.reads("Ships placed! You go first. My hash: " + sha256("A1h A3h A5h"));
    player.keeps(resign(*player.game, "", kNoon));
  }

  Player player{.options = {.rules = rules("small"), .me = kAlice, .opponent = kBob}};
};

TEST_F(Rematch, InsideARevealIsJoinedUnderTheSameRulesWithTheTally) {
  const std::string text = "My fleet: A1h A3h A5h\nIts hash was " + sha256("A1h A3h A5h") +
                           "\n\nRematch? Same rules. I'll start: C3";
  const Outcome offer = player.reads(text);
  EXPECT_EQ(offer.status, Status::rematch);
  EXPECT_TRUE(offer.send());
  EXPECT_THAT(offer.hint, HasSubstr("--after GAME"));

  Player next{.options = {.after = *player.game}, .seed = 2};
  const Outcome joined = next.reads(text);
  EXPECT_EQ(joined.read.value().summary, "they fire at C3");
  EXPECT_EQ(next.game->setup.rules, player.game->setup.rules);
  EXPECT_EQ(next.game->setup.opponent, kBob);
  EXPECT_THAT(joined.draft.text, has_line("Games in our series: me 0, you 1"));
}

TEST_F(Rematch, OfAnotherCopyIsKnownByTheLastGameAndJoinedAsANewOne) {
  Player other{.options = {.rules = rules("small"), .me = kBob}, .seed = 5};
  const std::string challenge = other.challenges();
  EXPECT_EQ(player.reads(challenge).status, Status::rematch);
  Player next{.options = {.after = *player.game}, .seed = 2};
  EXPECT_EQ(next.reads(challenge).status, Status::done);
  EXPECT_EQ(next.game->setup.id, other.game->setup.id);
}

TEST_F(Rematch, ThatIsDeclinedOrPutOffStartsNoGame) {
  for (const char* text :
       {"No rematch thanks", "I don't want a rematch.", "Maybe a rematch next year"}) {
    EXPECT_FALSE(Player{.options = {.after = *player.game}}.reads(text).changed) << text;
  }
}

TEST_F(Rematch, IsNotOfferedByARegretOrByOtherSports) {
  for (const char* text : {"One more shot and I'd have won.", "Another round and I'd have had you.",
                           "I'm off to watch another game of cricket."}) {
    EXPECT_NE(Player{player}.reads(text).status, Status::rematch) << text;
  }
}

TEST_F(Rematch, OnTheBigBoardIsClassic) {
  Player next{.options = {.after = *player.game}};
  next.reads("Can't wait for a rematch. On the big board this time?");
  EXPECT_EQ(next.game.value().setup.rules.grid, rules("classic").grid);
}

TEST_F(Rematch, OfOursKeepsPlayersAndRules) {
  Player next{.options = {.after = *player.game}, .seed = 2};
  EXPECT_THAT(next.challenges(),
              AllOf(HasSubstr("5×5"), Not(HasSubstr("New to this")), Not(HasSubstr("\n\n\n"))));
  EXPECT_EQ(next.game->setup.me, kAlice);
  EXPECT_EQ(next.game->setup.series, (Series{0, 1}));
}

}  // namespace
}  // namespace fleetpost::test
