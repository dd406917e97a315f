// What a word means beside its neighbours.

#include <array>

#include "read/moves/rule.hpp"

namespace fleetpost::wording {

using namespace fact;

constexpr auto kSenseRules = std::to_array<Rule>({
    {"their last ship", "IT {IS|WAS} <MY> <last|final> <BOAT>", "GONE", "That was my last ship"},
    {"their last hit", "MY <last_hit>", "WORD", "Hit. North of my last hit: C3"},
    {"a groan, not a denial", "DISMAY {COMMA} <not> THE|MY SHIP", "FILLER",
     "Argh, not my sub! Sunk"},
    {"their last shot", "MY <last> SHOT", "EARLIER", "My last shot: H8"},
    {"an everyday time", "<last|before> WORD|I|YOU|BOAT|A|THE|SHOT|IT|id", "WORD",
     "Miss before lunch"},
    {"surprise, not an earlier turn", "SUNK|HIT {WHICH|VESSEL|ME} <already>", "TOO",
     "You sank my cruiser already"},
    {"no question about a square", "HIT|FOUND|NOT|IS <anything_at|anything_on|anything_in>", "AT",
     "You didn't hit anything at E5"},
    {"you had, not you would", "<youd> sunk|missed|found|got", "YOU",
     "I found you'd sunk my cruiser"},
    {"the ship's other squares", "with|along_with|together_with|plus <OURS> {COMMA|IT|IS|YOU} LOSS",
     "FILLER", "With B2 that sinks my destroyer"},
    {"a ship of theirs, not a shot", "PAUSE <mine> at OURS", "BOAT", "Two destroyers (mine at B2)"},
    {"a pirate's my", "RESULT|LOSS|EDGE|FOUND|AT|IT <ME> [WORD] VESSEL", "MY",
     "Ye sank me cruiser"},
    {"a ship of ours",
     "<YOUR> {OTHERS|RANK|NUMBER|WORD} <VESSEL>, <VESSEL> <PAUSE> <yours>, TO|I WORD|LOSS <yours>",
     "ENEMY", "Hit. Your cruiser is toast"},
    {"a place, not a find", "I|UNREAL|TO|WILL|CUE {IS} <FOUND>", "FOUND", "Miss. I got a boat"},
    {"a ship that is found",
     "<FOUND> {AT|A|THE|NUMBER} MY {WHICH|WORD} VESSEL,"
     "YOU|YOURSHOT|OPEN|NUMBER|NOT {IS|TOO|WORD|PAUSE} <FOUND> {AT|WHICH|TOO} VESSEL,"
     "EDGE <FOUND> WHICH SHIP, EDGE <straight_onto|right_onto|smack_onto> A BOAT",
     "HIT", "You found my cruiser"},
    {"a look at their own board", "I {IS} <checked> {YOUR|YOURSHOT|AT} OPEN", "WORD",
     "I checked E5 and it's a miss"},
    {"no to a sinking", "<NO> COMMA {IT|YOU|IS} NOT {IS|IT} LOSS", "FILLER",
     "Hit, and no, it hasn't sunk"},
    {"a doubt about something else", "FINAL WORD COMMA <i_think|i_guess|i_reckon> FINAL", "WORD",
     "Hit. Beginner's luck, I think."},
    {"a ship that was hit before", "MY|YOUR <damaged|wounded|stricken> VESSEL", "WORD",
     "Miss. My damaged ship sails on"},
    {"a threat to hit", "I|WILL [WILL] [TO] <hit> {YOU|TOO|AT} NEW", "FIRE", "Miss. I'll hit C3"},
    {"a count of results",
     "<hits|misses> {WORD|EARLIER|RECAP|AT|ME|YOU} LINK NUMBER|NO|NOTHING,"
     "<hits|misses> {WORD|EARLIER|AT|ME|YOU} LINK {LINE} OLD, YOU|ME|I|LINK [LINK] NUMBER "
     "<hits|misses>",
     "RECAP", "Miss. C3. Hits: 0", 0, kSalvos},
    {"a count of results", "LINE MY|YOUR <hits|misses> LINK", "RECAP", "Your hits: cruiser",
     kDamage},
    {"a field that is false", "<HIT> <LINK|QUERY> <NO|NOTHING> END", "MISS", "hit: false"},
    {"a field that is false", "<hit> <LINK> <0> END", "MISS", "hit: 0"},
    {"a field that is false", "<MISS> <LINK|QUERY> <NO> END", "HIT", "miss=false"},
    {"a field that is false",
     "<LOSS> {BOAT|EARLIER|QUERY|YOU} <LINK|QUERY> {LINK} "
     "<NO|NOTHING|NOT|0|nope|nah|nothing_yet|nothing_new> END,"
     "FINAL <LOSS> {BOAT} <PAUSE|STOP> {PAUSE|STOP} <none> LINE",
     "AFLOAT", "Hit. Sunk? No."},
    {"a field that is empty", "EDGE <SUNK> <LINK> {PAUSE} COMMA|LINE|STOP|BUT !SHIP|MY|THE|YES",
     "AFLOAT", "Hit\nSunk: -\nShot: C3"},
    {"a field that is empty", "EDGE <HIT> <LINK> STOP STOP, EDGE <hits> <LINK> <0>", "MISS",
     "{\"damage\": {}}", kDamage},
    {"a field that is true", "<HIT> <QUERY> <YES>", "HIT", "Hit? Yes. C3"},
    {"a field that is true", "<SUNK> <QUERY> {LINK} <YES>", "SUNK", "Hit. Sunk? Yes. C3"},
    {"yes for our square",
     "OPEN {LINK|IS|A|QUERY|PAUSE|COMMA} <YES> STOP|LINE, OPEN LINK|IS|QUERY [A] <YES> [COMMA] "
     "NEW|MYSHOT|CUE,"
     "EDGE <YES> AT OPEN END",
     "HIT", "E5? Yes. C3"},
    {"no for our square",
     "OPEN {LINK|IS|A|QUERY|PAUSE|COMMA} <NO> EDGE, EDGE <NO> AT OPEN END,"
     "OPEN ..3 [COMMA] BUT|AND {THE|OUTCOME|IS|IT} <NO> FINAL",
     "MISS", "E5: no. C3"},
    {"a lone no", "^ LINE {PAUSE|SORRY|SMALL|STOP} <NO> STOP|LINE|NEW|PAUSE", "WATER",
     "lol no\nc3"},
    {"a lone yes", "^ LINE {PAUSE|DISMAY|STOP} <YES> STOP|LINE|NEW", "BLAST", "ugh yes. c3"},
    {"either, after a denial", "ANYMISS|NOT|NO ..4 <either> EDGE", "TOO", "Nothing at E5 either"},
    {"a turn by its number",
     "<salvo|volley|turn|round> <NUMBER> [HIT|OUTCOME] LINK, YOUR <RANK> salvo|volley", "TURN",
     "Salvo 2: a cruiser", kDamage},
    {"a turn by its number", "YOUR <first> SHOT WAS", "TURN", "Your first shot was a miss", 0,
     kSalvos},
    {"a number that counts no hits",
     "shot <NUMBER> LINK, YOUR <NUMBER> SHOT, NUMBER those|these|the|your <NUMBER>", "FILLER",
     "Shot 2: B5"},
    {"a ship on our square", "I {IS|WAS|FOUND} A <BOAT> AT OPEN", "HIT", "I had a ship on E5"},
    {"perhaps a loss, mistyped", "HIT AND <WORD> FINAL|NEW", "SINKING", "hit and sung c4"},
    {"a sinking after all", "LOSS {EDGE} AMEND {EDGE} <YES>", "SINKING",
     "Not sunk. Oh wait, yes it is"},
    {"a shot of ours",
     "<YOUR> {WORD|RANK|NUMBER} <SHOT>, <YOUR> <WORD> FOUND|HIT|MISS {WHICH} WATER|VESSEL, <SHOT> "
     "<yours>",
     "YOURSHOT", "Your third shell missed"},
    {"a shot of theirs", "<MY> {WORD|RANK|NUMBER} <SHOT>", "MYSHOT", "Miss. My third shot: C3"},
});

constexpr auto kDenialRules = std::to_array<Rule>({
    {"nearly", "<ALMOST> {SLIGHT|YOU} <CLAIM>, <near> <HIT>", "ALMOST", "You nearly hit. Miss"},
    {"a loss after all", "<NOT> <LOSS> {IT|COMMA} BUT YOU {IS} FINAL", "SINKING",
     "I hoped you would not sink her, but you have"},
    {"a denied loss",
     "<NOT|NOTHING> {SLIGHT|YOU|ME|MY|VESSEL|OTHERS} [WORD] <LOSS>, <NO|0> "
     "[new|additional|more|OTHERS|AGAIN] {VESSEL|IS|WAS|IT} "
     "<LOSS>,"
     "<SUNK> <NOTHING>, <LOSS> {IT|IS} <NOT|NOTHING> EDGE, <LOSS> IS BUT <NOT|NOTHING> EDGE",
     "AFLOAT", "yes hit no sink c4", 0, kOdd | kSlip},
    {"no longer afloat", "<NOT> {IS} <AFLOAT>, <AFLOAT> <NOT> !LOSS|IS|IT|THE|A|MY", "SINKING",
     "Hit. She didn't survive"},
    {"a denied hit",
     "<NOT|NOTHING> {SLIGHT|FOUND|YOU|ME} <ANYHIT>, <NO|0> {VESSEL|IS|WAS|MY|RANK|OTHERS} <HIT>,"
     "<HIT> <NOT> EDGE, <NOT> {SLIGHT} <FOUND> {WHICH} BOAT|END, OPEN {IS|IT|PAUSE|LINK|FOUND} "
     "<NOT|NO> "
     "{A|MY|IS} <BOAT>,"
     "<NOT|NO> {A|MY} <BOAT> {IS} AT|FOUND OPEN",
     "MISS", "E5 is not a hit"},
    {"a hit by none of them", "<none> OPEN {IS|WAS|A} <HIT>", "MISS", "None of E5 hit"},
    {"denied twice over", "<NOT> {IS|IT} <NOTHING>", "NOTHING", "there aint nothing"},
    {"a denied miss", "<NOT> {IS|WAS|A|AT|IT} <MISS> END|AT|FORYOU, IS|WAS|IT <NO> <MISS>", "HIT",
     "You didn't miss"},
    {"denied water", "<NOT|NO> {SMALL} <WATER>, <NO> <splash>", "WORD",
     "No water at E5, it's a hit"},
    {"a hit on water", "<HIT|FOUND> {SMALL|AT} <WATER|NOTHING> {WATER} !IS", "MISS",
     "E5 hit nothing but water", 0, kOdd},
    {"unlike a hit",
     "HIT {AT|OLD|COMMA|STOP|FORYOU} BUT|COMMA|AND|STOP [YOUR] YOU|YOURSHOT|OPEN|IT {IS|WAS} <NOT> "
     "!so EDGE",
     "MISS", "E4 was a hit but E5 is not", 0, kTrailed},
    {"unlike a miss",
     "MISS {AT|OLD} [COMMA] BUT|COMMA|AND|STOP [YOUR] YOU|YOURSHOT|OPEN|IT {IS|WAS} <NOT> !so EDGE",
     "HIT", "I missed but you didn't", 0, kTrailed},
    {"like a hit", "HIT {AT|OLD|EDGE|GLEE|SORRY} <SAME> YOU|YOURSHOT|OPEN", "HIT",
     "I hit! So did you"},
    {"like a miss", "MISS {AT|OLD|EDGE|DISMAY|SORRY} <SAME> YOU|YOURSHOT|OPEN", "MISS",
     "Mine missed and so did yours"},
});

RuleTable sense_rules() { return kSenseRules; }
RuleTable denial_rules() { return kDenialRules; }

}  // namespace fleetpost::wording
