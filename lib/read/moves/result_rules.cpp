// How much a word for a hit or a miss counts.

#include <array>

#include "read/moves/rule.hpp"

namespace fleetpost::wording {

using namespace fact;

using enum Weight;

constexpr auto kResultRules = std::to_array<Rule>({
    {"quoted", "<RESULT>", none, "Say \"E5 is a miss\" to me", kQuoted},
    {"taken back", "<RESULT>", faint, "Hit... you wish", kWithdrawn},
    {"both results, under conditions",
     "CLAIM {MARK} IF|ELSEWHERE ..8 [COMMA] IT {IS|A} <HIT|MISS> FINAL, OPEN {GLUE} RESULT {MARK} "
     "AT ..2 ELSEWHERE IT A <RESULT>",
     doubtful, "Hit. If you count from the bottom, it's a miss."},
    {"stated, after a wish or a denial", "WORD IT|YOU OPEN is A <HIT|MISS> FINAL", loose,
     "I was happy until I saw that E5 is a hit."},
    {"ends a message from a phone", "WORD {IT|A} <HIT|MISS> NEW LINE ^", loose,
     "didnt get back sooner miss c4", kDenied},
    {"not real", "<RESULT>", none, "A hit would be nice", kUnreal},
    {"hoped for", "<RESULT>", none, "Hopefully a hit", kHoped},
    {"the writer's own", "<RESULT>", none, "I missed", kOwn},
    {"said of the writer's shot", "<RESULT>", none, "H8 was a miss", kTheirs, kOpen | kOurs},
    {"the other possibility", "OR ..3 <HIT|MISS>, <HIT|MISS> {MARK} OR {SMALL|HEDGE} RESULT|QUERY",
     doubtful, "A miss. Or maybe a hit", 0, kAfterShot},
    {"asked, not stated", "<RESULT>", faint, "A miss? Really?", kAsked},
    {"not checked", "<RESULT>", faint, "Miss, but my grid is at home", kUnchecked, kAmending},
    {"hedged", "<HIT|MISS>", doubtful, "E5 is probably a miss", kHedged | kOpen},
    {"hedged", "EDGE {SLIGHT} HEDGE {SLIGHT} <HIT|MISS> EDGE", doubtful, "Maybe a miss", 0,
     kAfterShot},
    {"hedged", "<RESULT>", faint, "I think you missed", kHedged},
    {"denied from afar", "<RESULT>", faint, "I don't say E5 hit", kDenied},
    {"the noise of their own shot", "NEW {EDGE} <BLAST>", none, "Firing at C3... boom!"},
    {"a legend",
     "<ANYHIT> <HIT> <ANYMISS> <MISS>, <RESULT> COMMA such_as, A <RESULT> IS A <RESULT>", none,
     "💥 hit 🌊 miss"},
    {"a hit on something else",
     "<HIT> {AT} A|THE|0 [WORD] WORD|NEAR !VESSEL|LINK, <HIT> NEAR|0|zero, <HIT> . WATER FINAL, "
     "<HIT> {EDGE} EDGE [AT] A WORD STOP,"
     "<HIT> {COMMA|STOP} AT {THE|A} WATER, <HIT> {EDGE} NOT MY BOAT, <MISS> THE WATER, <HIT> "
     "[AT|OPEN] COMMA IT IS WATER",
     faint, "E5 hit a whale", 0, kDamage},
    {"said of another square", "^ LINE NEW LINK|IS|WAS [A] <HIT|MISS>", doubtful, "E6: miss"},
    {"said of another square", "<RESULT>", faint, "Miss on E6", kNew},
    {"perhaps the writer's own square",
     "GLEE {EDGE} OPEN {GLUE} <HIT>, DISMAY {EDGE} OPEN {GLUE} <MISS>", faint, "Yay, E5 hit!",
     kTheirs | kEcho},
    {"in a recap", "<RESULT>", none, "Score: one hit", kRecap, kOpen | kOurs},
    {"the place of the square", "THE <WATER> OPEN", faint, "In the waters of E5 she sinks"},
    {"names the square",
     "OPEN|OURS {GLUE|PAUSE|QUERY} <RESULT>, <HIT|MISS> {ME|WHICH|VESSEL|LINK} [AT] [YOUR] "
     "OPEN|OURS,"
     "EDGE|RESULT {SLIGHT} <RESULT> {IS|AT} OPEN|OURS",
     named, "E5: miss", 0, kSlip},
    {"a slip amid other words", "WORD|MY|YOUR|THE|AT|I <RESULT>, <RESULT> WORD|AT|THE|A|I", none,
     "My hot dog", kSlip},
    {"in the clause of the square", "<HIT|MISS>", plain, "E5 duly became a miss", kOpen},
    {"in the clause of the square", "<HIT|MISS>", plain, "B2 duly became a hit", kOurs},
    {"an earlier turn", "<RESULT>", none, "You hit last time", kEarlier},
    {"in a note", "<RESULT>", none, "Note: a hit counts", kAside},
    {"the writer's own",
     "MY|I {EARLIER|RANK|NUMBER|SHOT|IS|A|AGAIN|FOUND} <RESULT>, MYSHOT {IS|WAS|A|AGAIN|TOO} "
     "<RESULT>,"
     "<RESULT> {AGAIN} CHOSEN, <RESULT> {AT} YOUR|ENEMY, <RESULT> NEAR MYSHOT, <RESULT> {AGAIN} "
     "COMMA ME FINAL, <RESULT> "
     "{AGAIN|COMMA} NOT I EDGE,"
     "MY|MYSHOT {EARLIER|SHOT} LINK THEIRS {EDGE|OUTCOME} <RESULT>",
     none, "Another miss for me"},
    {"the writer's own try", "<RESULT> AT [only] MY RANK try|go|attempt|guess|shot", none,
     "A hit on my second try"},
    {"an everyday object",
     "<HIT|miss|missed|misses|raté|manqué> A|THE|MY|YOUR WORD|PLACE|SHOT !VESSEL, YOU <MISS> "
     "MYSHOT, FINAL <hit> me STOP",
     none, "You missed a great party", 0, kDamage},
    {"an everyday subject",
     "THE|MY|YOUR|A WORD|PLACE {IS|WAS} A|THE <RESULT>, THE <WATER> IS, WORD {EARLIER} AND IT WAS "
     "A <HIT>",
     none, "The cake was a hit"},
    {"a thing that is spoken of",
     "THE|YOUR|NEAR {RANK|NUMBER|EARLIER} <HIT>, TO <HIT>, EARLIER [WORD|TIMES] <HIT> AT NEW, YOUR "
     "{RANK} <MISS>, NEAR|AT {IT|A|AGAIN} <HIT|MISS>,"
     "NEAR|BUT IT WAS A <RESULT> I",
     none, "to the right of the hit"},
    {"a count so far",
     "<HIT|MISS> ..3 once, NUMBER <RESULT> ALL, NUMBER <RESULT> [FORYOU] AND NUMBER, AND NUMBER "
     "<RESULT>, "
     "NUMBER <hits|misses> PAUSE|BUT",
     faint, "One hit each!", 0, kSalvos},
    {"a ship's state", "VESSEL {IS|LINK} <damaged>", faint, "My cruiser is damaged", 0, kDamage},
    {"said of our shot",
     "YOU|YOURSHOT {GLUE|COMMA} <HIT|MISS>, YOURSHOT {GLUE} <RESULT> END, <HIT|MISS> {AGAIN} "
     "FORYOU|ME|YOURSHOT, <RESULT> FORYOU END, OUTCOME {LINK|LINE|IS} {A} <RESULT>,"
     "<HIT> {AT} MY, ME {IS} <HIT> END|AT|AGAIN|TIMES",
     plain, "You missed"},
    {"a hope for their own shot", "NEW {MARK} WORD|CUE {EDGE|SMALL|AT} <HIT>", faint,
     "C3. Come on, hit!", 0, kAmending},
    {"said of a ship that floats", "<HIT> {SMALL|MARK|BOAT|DISMAY|YOU} AFLOAT", bare,
     "Another hit, still afloat", 0, kSlip},
    {"a sigh at their own miss",
     "DISMAY {EDGE|SMALL} <ANYMISS>, <ANYMISS> {EDGE|AGAIN|I} DISMAY, WORD|BLAST COMMA <missed> "
     "AGAIN, <WATER> AGAIN,"
     "EDGE <no_luck|no_joy>, AGAIN <ANYMISS> {MARK} I",
     faint, "Damn, a miss", kEcho},
    {"a cheer at their own hit",
     "GLEE {EDGE|SMALL} <ANYHIT>, EDGE FOUND A <HIT>, EDGE first <HIT>, <ANYHIT> {EDGE|AGAIN|SUNK} "
     "GLEE",
     faint, "Yes! A hit!", kEcho},
    {"their own result, noted",
     "<RESULT> ..3 AT THEIRS, FINAL <RESULT> IS WORD,"
     " NOTED {EDGE|SMALL} <RESULT>, <RESULT> {COMMA|PAUSE|AGAIN} NOTED, "
     "<RESULT> IT IS EDGE",
     faint, "Got it, a miss", kEcho},
    {"again, as only theirs was", "AGAIN <RESULT>, <RESULT> AGAIN", faint, "Another hit. C3", kEcho,
     kStreak},
    {"could be denied or not", "EDGE no <MISS>", faint, "no miss c3"},
    {"stands alone", "FINAL !no|nope|nah <WATER> STOP|LINE", bare, "Water. C3", 0, kOdd | kSlip},
    {"stands alone", "EDGE|NEW|RESULT {SLIGHT|NUMBER} <HIT|MISS> {SLIGHT} END|CLAIM|VESSEL", bare,
     "Miss. C3", 0, kSlip},
    {"stands alone", "EDGE|RESULT {SLIGHT|NUMBER|TIMES} <RESULT> {SLIGHT} END|CLAIM", loose,
     "Nope. C3"},
    {"ends or starts its clause",
     "<HIT|MISS> {SLIGHT} END|FATE, EDGE|IT|NO {SLIGHT} <HIT|MISS>, ^ LINE WORD <HIT|MISS> WORD "
     "NEW",
     loose, "soz only saw this now miss c3"},
    {"opens a message from a phone",
     "^ LINE {PAUSE|SLIGHT} <WATER|BLAST> !IS ..4 {PAUSE} NEW, ^ LINE WORD <WATER> NEW", loose,
     "nope wrong way b3"},
    {"said of our shot, in other words",
     "YOU|YOURSHOT|OPEN ..6 <WATER|BLAST> {SLIGHT|WATER} END, SHOT|OTHERS {SLIGHT} <WATER> END,"
     "AT THE <WATER> AT OPEN",
     loose, "You only scared some fish"},
    {"amid other words", "<HIT|MISS>", faint, "Bass missed from 38 yards"},
    {"amid other words", "FINAL <WATER> WORD FINAL", faint, "Water today folks. Water mostly."},
    {"an everyday word", "<RESULT>", none, "They sell water by the glass"},
});

RuleTable result_rules() { return kResultRules; }

}  // namespace fleetpost::wording
