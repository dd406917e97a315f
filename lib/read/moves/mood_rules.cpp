// What is asked, wished, taken back or only recalled.

#include <array>

#include "read/moves/rule.hpp"

namespace fleetpost::wording {

using namespace fact;

constexpr auto kMoodRules = std::to_array<Rule>({
    {"a question", "<QUERY>", Mood{kAsked}, "Did E5 hit?"},
    {"wished or considered", "<UNREAL|ALMOST|LATER>", Mood{kUnreal, Reach::rest_of_clause},
     "I was tempted by A1"},
    {"wished or considered",
     "<SQUARE> {SMALL|NOT|HEDGE} !need|want UNREAL, <CLAIM> {SMALL} would|could|wouldnt|better_be, "
     "<SQUARE> {SMALL|AT} LATER",
     Mood{kUnreal, Reach::rest_of_clause}, "D4 was tempting"},
    {"a forecast", "<WILL> {SLIGHT|YOU|MY|VESSEL|FOUND|go} CLAIM",
     Mood{kHoped, Reach::rest_of_clause}, "It will be a hit"},
    {"a condition", "<IF>, EDGE <UNREAL|LATER> COMMA", Mood{kUnreal, Reach::rest_of_sentence},
     "If that misses, I'll try D4"},
    {"another game", "<ELSEWHERE>", Mood{kUnreal}, "I opened with A1 last game"},
    {"a list of ideas",
     "EDGE {WORD|MY|THE|RANK|NUMBER} UNREAL|LATER ..4 <LINK>, WORD|SHOT|MYSHOT "
     "in_the_form|in_the_format|such_as <LINK>",
     Mood{kUnreal, Reach::label}, "Candidates:\n- A1\n- B4"},
    {"hoped for", "<HOPE>", Mood{kHoped, Reach::rest_of_clause}, "Hope it's a hit"},
    {"hoped for", "EDGE [I] <HOPE> EDGE, CLAIM [THE] [VESSEL] I <HOPE> EDGE",
     Mood{kHoped, Reach::previous_claim}, "That's a hit, I bet"},
    {"hedged", "<HEDGE>", Mood{kHedged}, "Probably a miss"},
    {"hedged afterwards",
     "EDGE {I|IS|IT|AMEND} <HEDGE> {I} EDGE, CLAIM {AT|OPEN|VESSEL} COMMA|PAUSE <IF> !NEW, CLAIM "
     "<unless|assuming>",
     Mood{kHedged, Reach::previous_claim}, "E5 is a hit, I think"},
    {"denied", "<NOT>", Mood{kDenied, Reach::rest_of_clause}, "I won't fire at A1"},
    {"taken back",
     "<RETRACT>, SQUARE|CLAIM {EDGE} EDGE {SORRY|AMEND|COMMA} <NO|NOT> EDGE|AMEND !YOU|AFLOAT,"
     "SQUARE|CLAIM {EDGE} <NO> [COMMA] IT|I|YOU {IS} NOT EDGE",
     Mood{kWithdrawn, Reach::previous_claim}, "E5 is a hit. Just kidding!"},
    {"a second thought",
     "<AMEND|RETRACT|BELATED>, CLAIM {EDGE} <SORRY> {COMMA|NO|SMALL} CLAIM, NEW {EDGE} <SORRY> "
     "{COMMA} NEW",
     Mood{kAmending, Reach::next_claim}, "C3. Actually, make that D4"},
    {"a second thought", "<AMEND> EDGE", Mood{kAmending}, "I'll take D4 instead"},
    {"an apology", "<SORRY|AMEND|BELATED|RETRACT>", Mood{kRegretted, Reach::sentence},
     "D4 was a hit, sorry"},
    {"an apology", "FINAL <SORRY|AMEND> FINAL", Mood{kRegretted, Reach::previous_claim},
     "D4 was a hit. Sorry!"},
    {"not checked yet", "<UNCHECKED>", Mood{kUnchecked, Reach::before},
     "Miss, but my grid is at home"},
    {"not final", "<HOLD>", Mood{kUnchecked, Reach::previous_claim}, "Miss, but don't mark it yet"},
    {"not checked yet", "<UNCHECKED|HOLD>", Mood{kUnchecked, Reach::rest_of_clause},
     "I haven't checked E5"},
    {"not decided yet", "<UNDECIDED|HOLD>", Mood{kUndecided, Reach::before}, "C3? Let me think"},
    {"not decided yet", "<UNDECIDED|HOLD>", Mood{kUndecided, Reach::rest_of_sentence},
     "Thinking aloud: C3"},
    {"not decided yet", "<NEW> {MARK} BUT ..3 HEDGE|LATER", Mood{kUndecided},
     "C3, but I may change it"},
    {"a note or a question", "LINE <ASIDE>", Mood{kAside, Reach::rest_of_paragraph},
     "Note: E5 is a miss"},
    {"a legend or the rules",
     "LINE <LEGEND>, LINE <ships> LINK {SHIP|PAUSE|NUMBER|TIMES} COMMA|LINE",
     Mood{kQuoted, Reach::rest_of_sentence}, "Legend: splash for a miss"},
    {"an earlier turn", "<EARLIER>", Mood{kEarlier}, "You hit last time"},
    {"an earlier turn", "<EARLIER> OUTCOME, EDGE <so_was|so_did> your_last_one|your_last_shot",
     Mood{kEarlier, Reach::rest_of_sentence}, "My last answer was wrong, it was a hit"},
    {"an earlier turn",
     "<EARLIER> ..3 COMMA|PAUSE|LINK|BUT IT WAS, <YOURSHOT> AMEND COMMA|PAUSE IT WAS",
     Mood{kEarlier, Reach::rest_of_sentence}, "My mistake last turn, it was a hit", kRegretted},
    {"an earlier turn", "<TURN>", Mood{kEarlier, Reach::rest_of_sentence}, "Salvo 1: a cruiser",
     kEarlier},
    {"an earlier turn", "EDGE <EARLIER>", Mood{kEarlier, Reach::rest_of_sentence},
     "So far a sub, a cruiser", kDamage},
    {"a recap", "LINE <SUNK> LINK SHIP", Mood{kRecap, Reach::sentence}, "Hit. C3\nSunk: Destroyer",
     kAfterShot},
    {"an earlier turn", "EARLIER ..3 <LINK>", Mood{kEarlier | kRecap, Reach::label},
     "Last turn: hit"},
    {"a recap", "LINE ships <SUNK> LINE", Mood{kRecap, Reach::rest_of_paragraph},
     "Hit. C3\n\nShips sunk\n- By you: Destroyer"},
    {"a recap",
     "RECAP|REMAINING|TOTAL ..3 <LINK>, LINE {MY|YOUR|WORD} ships|fleet|boats [HIT|WORD] <LINK>, "
     "LINE ENEMY <LINK>, LINE YOUR hits|misses AT ..4 <LINK>",
     Mood{kRecap, Reach::label}, "History:\n- B2: miss"},
    {"the writer's own list",
     "LINE {RECAP|WORD|EARLIER} MY {EARLIER} RECAP|SHOT|RESULT ..3 <LINK>, LINE my_shots|ENEMY ..2 "
     "<LINK>,"
     "LINE {BOAT} I {IS} LOSS <LINK>, LINE MYSHOT EARLIER <LINK>, LINE YOURSHOT "
     "AFLOAT|REMAINING|LOSS <LINK>",
     Mood{kOwn, Reach::label}, "My shots:\n- E5: miss"},
    {"the writer's own list", "LINE <LOSS> CHOSEN|ME LINK", Mood{kOwn, Reach::sentence},
     "Sunk by me: Destroyer"},
    {"the writer's own list", "MYSHOT LINK {A} <HIT|MISS>", Mood{kOwn, Reach::rest_of_clause},
     "Result of my shot: hit"},
    {"the writer's own shot",
     "<MY|MYSHOT> {EARLIER|AT|SHOT} KNOWN, <I> {IS|TOO|EARLIER} FIRED|HIT|MISS|SUNK|FOUND",
     Mood{kOwn, Reach::rest_of_clause}, "My E5 was a miss"},
});

RuleTable mood_rules() { return kMoodRules; }

}  // namespace fleetpost::wording
