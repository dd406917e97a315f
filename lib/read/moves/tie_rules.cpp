// Which square or ship each claim is said of, and what each number counts.

#include <array>

#include "read/moves/rule.hpp"

namespace fleetpost::wording {

using namespace fact;

constexpr auto kTieRules = std::to_array<Rule>({
    {"results before their squares",
     "EDGE <RESULT> <OPEN>, EDGE RESULT OPEN <RESULT> <OPEN>, EDGE RESULT OPEN RESULT OPEN "
     "<RESULT> <OPEN>",
     Tie::subject, "hit e5 c3"},
    {"a landmark, then our square", "<OPEN> COMMA NEAR OLD COMMA {GLUE} <CLAIM>", Tie::subject,
     "E5, unlike B2, is a hit"},
    {"a known square, then its result", "<KNOWN> {GLUE} <CLAIM|SHIP>", Tie::subject,
     "E5 is a miss"},
    {"a result at a square",
     "<CLAIM> {SMALL|ME|WHICH|VESSEL|FORYOU|mine} AT {MY|YOUR|THE|YOURSHOT|AT} <KNOWN>,"
     "<RESULT> [LINK] <OPEN>, <HIT|MISS> [LINK] <THEIRS> !LINK",
     Tie::subject, "Miss on E5"},
    {"a result at a square",
     "YOU {IS} <RESULT> <NEW|OURS> FINAL, <RESULT|SUNK> {SMALL|ME|WHICH|VESSEL} !with|for AT "
     "{YOUR|YOURSHOT|AT} <NEW>",
     Tie::subject, "You hit E6.", 0, kSmall},
    {"a list of our shots", "YOU {IS} <HIT|MISS> <OURS> AND, OURS AND <HIT|MISS> <OURS>",
     Tie::subject, "You hit B2 and missed the rest", 0, kSmall},
    {"a result at a square", "<HIT|MISS> at|on <NEW>", Tie::subject, "hit on e6"},
    {"a square, then its result", "<SQUARE> {GLUE} <HIT|ANYMISS|FATE>, <SQUARE> LINK {GLUE} <SHIP>",
     Tie::subject, "E6: miss"},
    {"the same square again",
     "<KNOWN> {GLUE} RESULT {MARK} IT {SLIGHT} <RESULT>, <RESULT> PAUSE IT AT <NEW>", Tie::subject,
     "I said B2 missed but it was a hit"},
    {"a square that they got wrong", "<OURS> ..1 AMEND COMMA|PAUSE|LINK|STOP IT WAS [A] <RESULT>",
     Tie::subject, "I got B2 wrong, it was a hit"},
    {"a ship at a known square", "<OPEN|OURS> {GLUE} HIT {WHICH} <SHIP>", Tie::subject,
     "E4 hit a cruiser", kDamage},
    {"a known square in the clause",
     "<KNOWN> ..7 <RESULT>, <OPEN|THEIRS> ..7 <FATE>, <OURS> ..1 <FATE>", Tie::subject,
     "E5 duly became a miss"},
    {"a square as the topic",
     "EDGE {YOUR|MY|YOURSHOT|MYSHOT|YOU|I|FIRED|CUE|SHOT|AT|EARLIER|WORD} <KNOWN> {PAUSE|YOU|ME} "
     "{EDGE|OUTCOME} {SMALL} <CLAIM>, <KNOWN> PAUSE|COMMA|QUERY "
     "{FINAL|COMMA|PAUSE|LINK|SMALL|OUTCOME} <RESULT>,"
     "<NEW> QUERY|PAUSE {PAUSE|OUTCOME|LINK} <RESULT> EDGE,"
     "YOURSHOT {LINK|AT} <NEW> {EDGE|OUTCOME|SMALL} <RESULT>",
     Tie::subject, "E5? Miss"},
    {"a loss after its hit",
     "<SQUARE> {GLUE|PAUSE} HIT {COMMA|PAUSE|AND|SMALL|!} {MY|YOU|VESSEL|IS} <LOSS>", Tie::subject,
     "E5: hit, cruiser sunk"},

    {"a ship, then its fate",
     "<SHIP|ENEMY> {SMALL|BOAT} <FATE>, <SHIP|ENEMY> {SMALL|LINK|PAUSE|NUMBER|OUTCOME|YES|WORD} "
     "<FATE> !MY|THE|A|SHIP",
     Tie::fate, "My cruiser is sunk"},
    {"a fate, then its ship",
     "<FATE> {AT|LINK|YES|BOAT|TO|WHICH|IT} [WORD] <SHIP|ENEMY>, <FATE> PAUSE {BOAT|LINK} <SHIP> "
     "EDGE, <SINKING> HIT AT {WHICH} <SHIP>",
     Tie::fate, "You sank my cruiser"},
    {"a ship in the clause", "<SHIP|ENEMY> ..5 <FATE>, <SHIP|ENEMY> COMMA IT {SMALL} <FATE>",
     Tie::fate, "My cruiser, which is now sunk"},
    {"a ship, and its fate after a pause",
     "MY|THE <SHIP> COMMA ..6 COMMA {IS|WAS} <LOSS>, MY|THE <SHIP> STOP|COMMA|PAUSE {AND|SMALL} "
     "<GONE|SINKING> STOP|COMMA",
     Tie::fate, "My cruiser, already holed, was lost", 0, kUnreal | kDenied | kAsked | kAfterShot},
    {"a ship that is missed",
     "<ANYMISS|NO> {AT|TO|WHICH} <SHIP>, <SHIP> {SMALL|LINK} <MISS|NO|NOTHING> EDGE", Tie::fate,
     "Nothing on the battleship", kDamage},

    {"a ship, then its hits",
     "<SHIP> {HIT|IS|WAS|LINK|PAUSE} <TIMES> !SHIP, <SHIP> {HIT|IS|PAUSE} LINK <NUMBER>,"
     "<SHIP> {PAUSE|HIT} HIT LINK <NUMBER>, <SHIP> {PAUSE|IS} <NUMBER> HIT EDGE,"
     "<SHIP> {COMMA|HIT|IS} HIT <NUMBER> YOURSHOT",
     Tie::count, "Cruiser x2", kDamage},
    {"hits on a ship",
     "<NUMBER|TIMES> {HIT|SHOT|YOURSHOT|WORD|IS|AGAIN|PAUSE|COMMA|ALL} AT|HIT|TO {WHICH} <SHIP> "
     "!AND,"
     "<NUMBER> HIT same <SHIP>, <NUMBER|TIMES|both> [HIT] AT {WHICH} <SHIP>, <NUMBER> IT FOUND|HIT "
     "{WHICH} <SHIP>",
     Tie::count, "Two hits on one cruiser", kDamage},
    {"one of several ships", "<MY> [NUMBER|OTHERS] <SHIP>", Tie::count, "One of my cruisers",
     kDamage},
    {"a number of ships", "<NUMBER|TIMES|both> [MY] <SHIP>", Tie::count, "Two cruisers", kDamage},
    {"a number of results",
     "<NUMBER> {SHOT|YOURSHOT|WORD|IS|WAS|AT|THE} <RESULT>, <RESULT> [COMMA] <TIMES>, <TIMES> "
     "<RESULT>, <hits> LINK <NUMBER>",
     Tie::count, "Three misses", kSalvos},
});

RuleTable tie_rules() { return kTieRules; }

}  // namespace fleetpost::wording
