// How much a ship, or a word for its fate, counts.

#include <array>

#include "read/moves/rule.hpp"

namespace fleetpost::wording {

using namespace fact;

using enum Weight;

constexpr auto kSinkingRules = std::to_array<Rule>({
    {"quoted", "<FATE|VESSEL>", none, "Say \"you sank my sub\" to me", kQuoted},
    {"the writer's own", "<FATE|VESSEL>", none, "I sank a cruiser", kOwn},
    {"said of the writer's shot", "<FATE|VESSEL>", none, "H8 sank it", kTheirs, kOpen | kOurs},
    {"said of the writer's next shot", "<FATE|VESSEL>", none, "C3 sinks it", kNew},
    {"a ship of ours",
     "<FATE> yours|ENEMY, YOU {IS} A SHIP <GONE>, I {WILL|TO} <sink>, <SHIP> I SUNK, I {IS} ALL "
     "<SUNK>",
     none, "Hit. C3 to sink yours"},
    {"perhaps only a manner of speech", "<sank|sunk> MY SHIP, could [YOU] <SUNK|SINKING> [MY] SHIP",
     faint, "Hit. I wish I didn't have to say you sank my cruiser", kUnreal},
    {"a forecast that it floats", "<AFLOAT>", plain, "Hit, but she will stay up", kHoped, kDenied},
    {"perhaps only a manner of speech",
     "HOPE|ASIDE ..5 <LOSS> MY SHIP, IF ..6 COMMA ..4 LINK <SUNK> FINAL, UNREAL ..4 <LOSS> "
     "{IT|COMMA} BUT YOU {IS} FINAL",
     faint, "Hit. I hope you're proud of sinking my cruiser"},
    {"not real", "<FATE|VESSEL>", none, "One more and my cruiser is sunk", kUnreal},
    {"hoped for", "<FATE|VESSEL>", none, "Hope it sinks", kHoped},
    {"asked about their shot", "<FATE|VESSEL>", none, "C3. Sunk?", kAsked | kAfterShot},
    {"asked, not stated", "<LOSS>", faint, "Sunk?", kAsked},
    {"taken back", "<SUNK>", doubtful, "Sunk! Just kidding", kWithdrawn},
    {"hedged", "<LOSS>", doubtful, "I think you sank my cruiser", kHedged},
    {"not checked", "<LOSS>", faint, "Sunk, but my grid is at home", kUnchecked, kAmending},
    {"denied from afar", "<LOSS>", faint, "I don't say that it sank", kDenied},
    {"perhaps denied afterwards",
     "<LOSS> !MY|SHIP ..4 [BUT] NOT|NOTHING|NO EDGE, NOTHING|NO ..2 <LOSS>", doubtful,
     "Hit, but sunk she surely cannot.", 0, kWithShip},
    {"denied", "<BOAT>, NOT {IS|IT|WAS} THE|MY|A <SHIP>, NOT THE|MY|A SHIP OR {THE|MY|A} <SHIP>",
     none, "Sunk, and not the cruiser", kDenied},
    {"in a note", "<FATE|VESSEL>", none, "Note: say which ship sank", kAside, kOpen},
    {"other ships are afloat",
     "OTHERS|NUMBER|ALL|ships {BOAT|IS|MY} <AFLOAT>, <AFLOAT> {AT|MY|WORD} LINK", none,
     "Sunk, but the rest are afloat"},
    {"an everyday word",
     "WORD {IS} <AFLOAT> WORD|MY|THE|A, WORD|I|YOURSHOT|ENEMY {IS} <holding|lives|safe|is_fine>,"
     " THE|MY WORD|PLACE <is_fine|are_fine|is_ok|is_okay>",
     none, "The nurse is holding my board"},
    {"a slip amid other words", "WORD|AT|THE|MY|A|NOT|EARLIER <SUNK> !MY|SHIP|NEW|THE", none,
     "Hit. Lovely sun today", kSlip},
    {"still afloat", "<AFLOAT>", plain, "Hit, still afloat"},
    {"a count of losses",
     "<LOSS> {EARLIER|BOAT} LINK [WORD|YOU|ME] [PAUSE|LINK] NUMBER, ships <SUNK> ..2 LINK "
     "!SHIP|MY|THE,"
     "NUMBER BOAT <LOSS> ALL|TO, ALL <LOSS> NUMBER BOAT",
     none, "Hit. Ships sunk: 1"},
    {"a ship in general", "A BOAT <sinks>, A <sunk|sunken> BOAT", none, "Hit. A ship sinks slowly"},
    {"perhaps a count of losses", "NUMBER BOAT <SUNK>", faint, "Hit. C3. One ship sunk is not bad",
     kAfterShot},
    {"a field with other words", "LINE <SUNK> LINK WORD|NOT|NOTHING|NO|HEDGE", faint,
     "Hit\nSunk: patience"},
    {"a name that is typed again", "<SUNK> MY|THE WORD {EDGE|AMEND} SHIP END", plain,
     "Sunk my subway. Submarine!"},
    {"a loss of something else", "<SUNK> MY|THE WORD END", faint, "Hit. You sank my hopes", 0,
     kWithShip},
    {"an everyday loss",
     "MY|THE|I WORD|PLACE {IS} <GONE|SINKING>, I {IS} <GONE> !WHICH|SHIP, WORD <GONE> WORD", none,
     "Hit. My phone died", 0, kWithShip | kOpen},
    {"names the square", "<SUNK>", named, "E5 sank my cruiser", kOpen},
    {"names the square", "<SUNK>", named, "B2 sank my cruiser", kOurs},
    {"in a recap", "<LOSS>", loose, "My fleet:\n- Cruiser: sunk", kRecap | kWithShip},
    {"in a recap", "<LOSS|VESSEL>", none, "Score: one sunk", kRecap},
    {"a loss still to come", "TO <sink>", none, "Hit. It takes more to sink her"},
    {"a loss still to come",
     "TO {IS|FOUND|A|SHIP|PICK} <LOSS>, NEAR {IS|PICK} <LOSS>, I A SHIP <SUNK>", faint,
     "Hit. It refuses to be sunk"},
    {"a cheer at their own hit", "<SUNK> {COMMA|PAUSE} GLEE, GLEE {COMMA|SHIP} <SUNK>", none,
     "Sunk, yay!", kEcho},
    {"a ship of theirs",
     "YOU {IS|TOO|WORD} <SUNK>, <SUNK> {AT} MY, MY {WHICH|WORD} VESSEL {SMALL|WORD} <SUNK>, HIT "
     "[AND|IS|COMMA|PAUSE] <SUNK>,"
     "MY SHIP {MARK} IT {SMALL} <SUNK>",
     plain, "You sank my cruiser"},
    {"stands alone", "EDGE|NEW {SLIGHT|VESSEL|NUMBER|RESULT} <SUNK> {SLIGHT|VESSEL|NUMBER} END",
     bare, "Cruiser sunk"},
    {"said of a named ship", "<GONE>", plain, "E5 takes out my cruiser", kWithShip | kOpen},
    {"said of a named ship", "MY SHIP {SMALL} <GONE>, <GONE> {AT} MY SHIP, YOU {IS} <GONE>", plain,
     "My cruiser is dead", kWithShip},
    {"said of a ship",
     "IT|BOAT|SHIP|ME {SMALL} <SUNK>, <SUNK> IT|AGAIN|ME|NUMBER, <SUNK> {WHICH} VESSEL, EDGE "
     "<SUNK>, EDGE|RESULT WORD <sunk> END, WORD <SUNK> NEW",
     loose, "aaand its sunk now lads"},
    {"said of a named ship", "<LOSS>", loose, "There goes my cruiser", kWithShip},
    {"said of a ship",
     "IT|BOAT {SMALL} <GONE> END, HIT COMMA|AND <GONE> IT END, <GONE> {WHICH} BOAT END", loose,
     "Hit. She's gone"},
    {"a hint of a loss",
     "<SUNK|SINKING>, EDGE|NUMBER|IT {IS} <GONE> !AT|WORD|TO, YOU {IS} <GONE> IT", faint,
     "Hit. Glug glug"},
    {"a hint of a loss", "HIT {COMMA} AND|COMMA ..4 <GONE>", faint,
     "Hit, and off they went to the deep end"},
    {"an everyday word", "<LOSS>", none, "Hit. Fell down at work"},
    {"a named ship", "MY {WORD} <SHIP>", faint, "Hit. My cruiser"},
    {"a ship that they hunt", "<SHIP>", none, "Hit. C3. Cruiser next", kAfterShot},
    {"a named ship", "<SHIP>", faint, "Hit. Cruiser"},
    {"a hint of a loss", "HIT {COMMA} AND THE|MY <BOAT> WORD FINAL, NUMBER MY <ships|boats>", faint,
     "Hit, and the ship capitulates."},
    {"a ship that is hit",
     "RESULT {AT|WHICH|WORD|TOO} <BOAT>, <BOAT> {SMALL|WORD|BUT|AND} AFLOAT|RESULT, TOO <BOAT>",
     none, "You hit my ship"},
    {"a hint of a loss", "IT|AT|TO {THE} <BOAT> EDGE, NUMBER <BOAT>", faint,
     "Hit, and that's the ship"},
});

constexpr auto kDamageRules = std::to_array<Rule>({
    {"quoted", "<SHIP>", none, "Say \"two cruisers\" to me", kQuoted},
    {"not real", "<SHIP>", none, "You nearly hit my battleship", kUnreal},
    {"hoped for", "<SHIP>", none, "I'm hunting a cruiser", kHoped},
    {"the writer's own", "<SHIP>", none, "I hit a cruiser", kOwn},
    {"the writer's own",
     "I {IS} got|found|bagged|scored {WHICH|AT|HIT} <SHIP>, MYSHOT {LINK|WHICH} <SHIP>, <SHIP> I "
     "HIT|FOUND, AT|NEAR|FOUND IT <SHIP>,"
     "CUE|I ..3 IT <SHIP>",
     none, "No damage. Closing in on that cruiser"},
    {"said of the writer's shot", "<SHIP>", none, "D4, F6, I1: a cruiser", kTheirs, kOpen | kOurs},
    {"an earlier turn", "<SHIP>", none, "So far: a cruiser", kEarlier, kOurs},
    {"in a recap", "<SHIP>", none, "History: a cruiser", kRecap, kOurs | kOpen},
    {"in a note", "<SHIP>", none, "Note: a cruiser is long", kAside},
    {"denied", "<SHIP>", none, "A cruiser, not the battleship", kDenied},
    {"taken back", "<SHIP>", none, "One cruiser. No wait, a sub", kWithdrawn},
    {"a cheer at their own hit",
     "GLEE|NOTED {COMMA|PAUSE|WHICH} <SHIP>, <SHIP> {COMMA|HIT} GLEE|NOTED", none,
     "Yay, a cruiser!", kEcho},
    {"perhaps their own hit", "<SHIP> {STOP|COMMA|BUT} BLAST|FIRE|DISMAY|which", doubtful,
     "A cruiser, but which shot?", kEcho},
    {"perhaps of an earlier turn", "BELATED ..5 <SHIP>, BUT IT A <SHIP>, SHIP for A <SHIP>",
     doubtful, "Forgot to say you got a sub"},
    {"asked, not stated", "<SHIP>", doubtful, "Two destroyers?", kAsked},
    {"hedged", "<SHIP>", doubtful, "Maybe a cruiser", kHedged},
    {"not checked", "<SHIP>", doubtful, "A cruiser, but my grid is at home", kUnchecked},
    {"said of other squares", "<SHIP>", doubtful, "E4, C7, C8: two cruisers", kNew},
    {"an open list",
     "<SHIP> {COMMA|TIMES} OR, <SHIP> [COMMA] AND A|NUMBER|THE WORD|BOAT|TOO, <SHIP> AND WORD|LOSS "
     "FINAL, <SHIP> ..2 [COMMA] TOTAL,"
     "TOTAL ..2 <SHIP>, ALL {SHOT} HIT {WHICH} <SHIP>, AT each <SHIP>, <SHIP> NUMBER FINAL|NEW,"
     "two|2 HIT AT A SHIP AND A <SHIP>, EDGE same BOAT {EDGE} A <SHIP>",
     doubtful, "A cruiser or a destroyer"},
    {"what we hit",
     "YOU|YOURSHOT|OPEN|OURS {GLUE|WORD} HIT|FOUND|LOSS|LINK {WHICH|AT|HIT} <SHIP>, HIT|LOSS "
     "{AT|TO|WHICH} <SHIP>,"
     "HIT COMMA AT {WHICH} <SHIP>, OPEN|OURS IS|WAS {WHICH} <SHIP>",
     plain, "You hit a cruiser"},
    {"stands alone",
     "EDGE|SHIP {SLIGHT|WHICH|TIMES|RESULT|YOU|FOUND|SHOT|LINK} <SHIP> "
     "{SLIGHT|NUMBER|TIMES|RESULT|LOSS} END|OPEN|SHIP|OTHERS",
     bare, "Two cruisers"},
    {"in a list",
     "EDGE NUMBER WORD AT {WHICH} <SHIP> END, <SHIP> ..2 NUMBER HIT END, EDGE NUMBER <SHIP> HIT,"
     "SHIP {TIMES} [COMMA] AND {WHICH|AT|HIT} <SHIP>, YOU|YOURSHOT ..5 <SHIP>",
     loose, "A sub and a cruiser bought it"},
    {"amid other words", "<SHIP>", faint, "My battleship is laughing"},
});

RuleTable sinking_rules() { return kSinkingRules; }
RuleTable damage_rules() { return kDamageRules; }

}  // namespace fleetpost::wording
