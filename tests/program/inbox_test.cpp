#include <string>

#include "shell.hpp"

namespace fleetpost::test {
namespace {

using testing::HasSubstr;

/// games/bob.json awaits the answer to E5, and its draft has gone out. Scripts can call
/// `mail FROM SUBJECT TEXT [FIELD...]` to put a message into the Maildir, and `inbox FILTER
/// [OPTION...]`.
class Inbox : public Shell {
 protected:
  void SetUp() override {
    await_e5();
    output("mkdir -p games box/{cur,new}; mv g.json games/bob.json; fleetpost sent games/bob.json");
  }

  std::string script(const std::string& lines) {
    return output(R"sh(
      unset EMAIL
      mail() {
        local number=$((100 + $(ls box/new | wc -l)))
        printf '%s\n' "${@:4}" "From: $1" 'To: alice@example.org' "Subject: $2" "Date: $(date -R)" \
          "Message-ID: <$number@x>" '' "$3" >"box/new/$number"
      }
      inbox() { { fleetpost inbox games box --json "${@:2}" || test $? = 3; } | jq -c "$1"; }
      draft_id() { fleetpost draft "$1" --eml | sed -n 's/^Message-Id: //ip'; }
      bob='Bob Tennant <bob@example.org>'
      )sh" + lines);
  }
};

TEST_F(Inbox, TakesATurnOnceAndKeepsItsDraftUntilItIsSent) {
  EXPECT_EQ(script(R"sh(
    mail "$bob" 'my go' 'Miss. D9'
    cp games/bob.json before
    inbox '[.messages[].saved, (.outbox | length)]' --dry-run --send 'touch ran'
    cmp games/bob.json before; test ! -e ran
    inbox '[.messages[] | .game, .read.summary], [.outbox[] | .message_id, .in_reply_to]'
    key=$(inbox '.outbox[0].key' | tr -d '"')
    fleetpost sent games/bob.json another
    inbox "[.messages, .outbox[0].key == \"$key\"]"
    fleetpost sent games/bob.json "$key"
    inbox .outbox)sh"),
            R"([false,1]
["games/bob.json","E5 miss; they fire at D9"]
["<100@x>","100@x"]
[[],true]
[]
)");
}

TEST_F(Inbox, LeavesOtherMailAlone) {
  EXPECT_EQ(script(R"sh(
    cp games/bob.json before
    mail carol@example.net Battleship 'Miss! My shot: A1'
    mail "$bob" 'Our first game' 'Miss. D9' 'Date: Mon, 1 Jan 2001 00:00:00 +0000'
    mail "$bob" Lunch 'Miss you! Room B2?'
    mail "$bob" 'Re: Tic-tac-toe' 'My move: B1'
    mail "$bob" 'Re: another game' 'Miss. D9

> fleetpost game kobatemi'
    mail dave@example.net Chess 'I challenge you! 1. e4'
    mail dave@example.net Holiday 'We toured the battleship. The kids would like a game of cards.'
    mail shop@example.net Sale 'Want to play Battleship? Ships placed!' 'List-Id: <news.example.net>'
    inbox '[.messages, .challenges, .outbox]' --accept
    cmp games/bob.json before; ls games)sh"),
            "[[],[],[]]\nbob.json\n");
}

TEST_F(Inbox, NamesRobotsAndBouncesButAnswersAnAutomaticMove) {
  EXPECT_EQ(script(R"sh(
    reply="In-Reply-To: $(draft_id games/bob.json)"
    mail "$bob" Away 'I am in room C4 until Monday.' 'Auto-Submitted: auto-replied' "$reply"
    mail MAILER-DAEMON@example.org Undeliverable 'No such user: bob@example.org'
    inbox '([.messages[].status] | sort), .outbox'
    mail "$bob" Turn 'Hit. My shot: D9' 'Auto-Submitted: auto-replied' "$reply"
    inbox '.messages[-1].read.summary')sh"),
            "[\"auto_reply\",\"bounce\"]\n[]\n\"E5 hit; they fire at D9\"\n");
}

TEST_F(Inbox, TakesNeitherOfTwoGamesThatFit) {
  EXPECT_EQ(script(R"sh(
    fleetpost new games/bob-2.json --opponent "$bob" >/dev/null
    mail "$bob" 'my go' 'Miss. D9'
    inbox '.messages[] | [.status, .fits, .saved]'
    mail "$bob" 'my go' 'Miss. D8' "In-Reply-To: $(draft_id games/bob.json)"
    inbox '.messages[0] | [.game, .read.summary]')sh"),
            R"(["ambiguous",["games/bob-2.json","games/bob.json"],false]
["games/bob.json","E5 miss; they fire at D8"]
)");
}

TEST_F(Inbox, ShowsWhatMayBeHalfAMoveWithoutReadingIt) {
  EXPECT_EQ(script(R"sh(
    mail "$bob" Hello 'Miss.'
    inbox '[.messages[].status, .outbox]'
    mail "$bob" Again 'E5: miss.'
    inbox '[.messages[0].read.summary]'
    inbox .messages)sh"),
            "[\"ambiguous\",[]]\n[\"E5 miss\"]\n[]\n");
}

TEST_F(Inbox, FollowsTheOpponentToASecondAddressAndNobodyElse) {
  EXPECT_EQ(script(R"sh(
    reply() { mail "$1" Re "$2" "In-Reply-To: $(draft_id games/bob.json)"; }
    reply 'Carol <carol@example.net>' 'Nice game! I would try B7.'
    inbox '[.messages, .outbox]'
    reply 'Carol <carol@example.net>' 'Miss. D9'
    inbox '[.outbox[].to, .messages[].remarks[0][:17]]'
    reply 'Bob Tennant <bob@work.example>' 'Miss. D8'
    inbox '[.outbox[].to, .messages[].remarks[1][:30]]')sh"),
            R"([[],[]]
["Bob Tennant <bob@example.org>","unexpected sender"]
["Bob Tennant <bob@work.example>","warning: drafts go to bob@work"]
)");
}

TEST_F(Inbox, ReadsAReplyWhateverItsSendersClockSays) {
  EXPECT_EQ(script(R"sh(
    mail "$bob" Game 'Miss. D9'
    inbox .outbox >/dev/null
    mail "$bob" Game 'Miss. D8' 'Date: Mon, 1 Jan 2001 00:00:00 +0000' 'References: <100@x> <new@y>'
    inbox '[.messages[].read.shots[]]'
    inbox .messages)sh"),
            "[\"D8\"]\n[]\n");
}

TEST_F(Inbox, LeavesAMessageThatWasUndoneToThePlayer) {
  EXPECT_EQ(script(R"sh(
    mail "$bob" Game 'Miss. D9'
    inbox .outbox >/dev/null
    fleetpost undo games/bob.json
    inbox '[.outbox, .messages[].status, .games[].state.awaiting]')sh"),
            "[[],\"error\",\"our_move\"]\n");
}

TEST_F(Inbox, JoinsEachRecentChallengeOnceInTwoRunsAtOnce) {
  EXPECT_EQ(script(R"sh(
    mail 'Carol <carol@example.net>' Hello 'Want to play Battleship? My ships are placed.'
    mail dave@example.net Battleship 'Ships placed! You go first.' 'Date: Mon, 1 Jan 2001 00:00:00 +0000'
    fleetpost new theirs.json --rules small --me "$bob" --opponent alice@example.org --eml >box/cur/1
    cp box/cur/1 box/cur/2
    inbox '[.challenges[] | [.from[:3], .rules, .recent, .game]] | sort'
    inbox . --accept --send 'cat >>out' >/dev/null &
    inbox . --accept --send 'cat >>out' >/dev/null
    wait $!
    ls games
    grep -c '^Auto-Submitted: auto-generated' out
    inbox '[.challenges[].from, .messages, .outbox]' --accept)sh"),
            R"([["Bob","small",true,null],["Car","classic",true,null],["dav","classic",false,null]]
bob-2.json
bob.json
carol.json
2
["dave@example.net",[],[]]
)");
}

TEST_F(Inbox, KeepsForTheGameWhatOnlySoundsLikeAChallenge) {
  EXPECT_EQ(script(R"sh(
    mail "$bob" 'Battleship!' 'Do you still want to play? E5 is a miss, and I fire at D9.'
    inbox '[.messages[].status, .challenges]'
    mail "$bob" 'Battleship?' 'Sorry, I do not want to play any more'
    inbox '[.messages[].status, .challenges]')sh"),
            "[\"done\",[]]\n[\"stop\",[]]\n");
}

TEST_F(Inbox, ReadsAMoveThatLaterChatHasOvertaken) {
  EXPECT_EQ(script(R"sh(
    reply="In-Reply-To: $(draft_id games/bob.json)"
    mail "$bob" Re 'Are you free on Friday?' "$reply" "Date: $(date -R -d '+2 min')"
    sed -i '0,/^Date/b; /^Date/d' box/new/100
    inbox '[.messages[].status]'
    mail "$bob" Re 'Miss. D9' "$reply" "Date: $(date -R -d '+1 min')"
    sed -i '0,/^Date/b; /^Date/d' box/new/101
    inbox '[.messages[].read.summary]'
    inbox .messages)sh"),
            "[\"unclear\"]\n[\"E5 miss; they fire at D9\"]\n[]\n");
}

TEST_F(Inbox, JoinsOnTheShortAnswerToOurQuestionAboutTheRules) {
  EXPECT_EQ(script(R"sh(
    query=$(echo 'Battleship? 5x5 or 10x10, you choose.' | fleetpost reply c.json || test $? = 3)
    mail carol@example.net 'Re: Battleship' "The small one

$(sed 's/^/> /' <<<"$query")"
    inbox '[.challenges[].rules]')sh"),
            "[\"small\"]\n");
}

TEST_F(Inbox, JoinsNoRematchThatIsTakenBack) {
  EXPECT_EQ(script(R"sh(
    reply="In-Reply-To: $(draft_id games/bob.json)"
    fleetpost close games/bob.json
    mail "$bob" Re 'Rematch?' "$reply"
    mail "$bob" Re 'Actually, forget it.' "$reply"
    inbox .challenges --accept)sh"),
            "[]\n");
}

TEST_F(Inbox, JoinsARematchOnceAndSendsNothingInAClosedGame) {
  EXPECT_EQ(script(R"sh(
    fleetpost new games/small.json --rules small --opponent "$bob" >/dev/null
    mail "$bob" Re 'Good game. Rematch? Same rules.' "In-Reply-To: $(draft_id games/small.json)"
    fleetpost close games/small.json
    inbox '[(.challenges[] | .after, .rules), .outbox]'
    inbox '[.challenges[].game, .outbox[].game]' --accept
    inbox '[.challenges, .messages]' --accept)sh"),
            R"(["games/small.json","small",[]]
["games/bob-2.json","games/bob-2.json"]
[[],[]]
)");
}

TEST_F(Inbox, LearnsFromEndedGamesWithTheSameOpponentOnly) {
  EXPECT_EQ(script(R"sh(
    ended() {
      fleetpost new "games/$1.json" --opponent "$2" --trust honor
      echo 'Ships placed! My shot: J1' | fleetpost reply "games/$1.json"
      fleetpost resign "games/$1.json"
      printf 'Good game. My fleet: %s\n' "$3" | fleetpost reply "games/$1.json"
    } >/dev/null
    ended old "$bob" 'J1v A10h D4v F7h A1v'
    ended other carol@example.net 'A1h C3v G4v A9h J9v'
    mail "$bob" Game 'Miss. D9' "In-Reply-To: $(draft_id games/bob.json)"
    inbox '[.messages[].game]'
    rm games/old.json
    jq -c '.tactics.earlier[] | [.fleet[].at], .shots' games/bob.json
    fleetpost hint games/bob.json | grep -c 'a fleet like their earlier ones')sh"),
            R"(["games/bob.json"]
["J1v","A10h","D4v","F7h","A1v"]
["J1"]
1
)");
}

TEST_F(Inbox, LosesNoDraftWhenSendingFailsOrItIsKilled) {
  EXPECT_EQ(script(R"sh(
    mail "$bob" Game 'Miss. D9'
    inbox '[.exit, .sent, .outbox[].error]' --send 'cat >first; echo noise; exit 75'
    fleetpost inbox games box --send 'cat >second; kill -9 $PPID' || true
    inbox '[.exit, .sent[].game, .outbox]' --send 'cat >third'
    cmp first second; cmp first third
    inbox .sent --send 'cat >fourth')sh"),
            R"([3,[],"the draft was not sent: 'cat >first; echo noise; exit 75' exited 75"]
[0,"games/bob.json",[]]
[]
)");
}

TEST_F(Inbox, SeesInTheMailThatADraftHasGoneOut) {
  EXPECT_EQ(script(R"sh(
    mkdir -p box/.{Sent,Drafts}/cur
    mail "$bob" Game 'Miss. D9'
    inbox '.outbox | length'
    fleetpost draft games/bob.json --eml | sed 's/^Message-Id: .*/Message-Id: <new@y>/i' >box/.Drafts/cur/1
    inbox '.outbox | length'
    mv box/.Drafts/cur/1 box/.Sent/cur
    inbox '.outbox | length'
    rm -r box/.Sent
    cp "$SOURCE/tests/data/faults/games/first-turn.json" games/released.json
    inbox '.outbox | length')sh"),
            "1\n1\n0\n0\n");
}

TEST_F(Inbox, HasTheHtmlOfADraftAndSeesWideBoardsGoOut) {
  EXPECT_EQ(script(R"sh(
    mkdir -p box/.Sent/cur
    echo 'Miss. D9' | fleetpost reply games/bob.json --boards wide >draft
    inbox '.outbox[0].html' | jq -j . | cmp - <(fleetpost draft games/bob.json --html)
    fleetpost draft games/bob.json --eml | sed 's/^Message-Id: .*/Message-Id: <new@y>/i' >box/.Sent/cur/1
    inbox '.outbox | length')sh"),
            "0\n");
}

TEST_F(Inbox, GivesAServiceItsOwnIdBack) {
  EXPECT_EQ(script(R"sh(
    echo '{"id":"18c","from":"bob@example.org","internetMessageId":"<1@y>","text":"Miss. D9"}' |
      fleetpost inbox games --json | jq -c '.outbox[] | [.message_id, .in_reply_to]'
    echo '{"error":{"code":401}}' | fleetpost inbox games --json | jq -c '[.messages[].status, .outbox[].message_id]')sh"),
            "[\"18c\",\"1@y\"]\n[\"error\",\"18c\"]\n");
}

TEST_F(Inbox, NamesWhatIsDamagedAndGoesOn) {
  const std::string shown = script(R"sh(
    echo '{' >games/broken.json
    mail eve@example.net Battleship "$(printf '>%.0s' {1..2001})"
    mail "$bob" $'Game' $'Miss. D9 \e[31m\a'
    fleetpost inbox games box || echo "exit $?")sh");
  for (const char* words : {"broken.json", "box/new/100: the mail is over the limit",
                            "E5 miss; they fire at D9", "exit 3"}) {
    EXPECT_THAT(shown, HasSubstr(words));
  }
  EXPECT_THAT(shown, testing::Not(HasSubstr("\x1B")));
}

TEST_F(Inbox, TakesOurAddressFromOtherGamesOrTheEnvironment) {
  EXPECT_EQ(script(R"sh(
    mkdir empty other
    fleetpost status empty --json | jq -c .games
    fleetpost new other/a.json --opponent "$bob" --eml 2>&1 >/dev/null | grep -c 'no sender'
    cp other/a.json games
    inbox '.outbox[].from'
    EMAIL=me@example.org fleetpost inbox other --json | jq '.outbox[].from'
    fleetpost status games --json | jq -c '[.games[].file]')sh"),
            R"([]
1
"Alice Marlow <alice@example.org>"
"me@example.org"
["games/a.json","games/bob.json"]
)");
}

}  // namespace
}  // namespace fleetpost::test
