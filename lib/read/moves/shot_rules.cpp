// How much a square counts as their shot, and a phrase such as "I resign" as meant.

#include <array>

#include "read/moves/rule.hpp"

namespace fleetpost::wording {

using namespace fact;

using enum Weight;

constexpr auto kShotRules = std::to_array<Rule>({
    {"quoted", "<SQUARE>", none, "Write \"My shot: F5\" to me", kQuoted},
    {"ends a message from a phone", "LATER <NEW> LINE ^", bare, "miss leaving that for later a6",
     kSmall},
    {"fired at, just in case", "CUE ..4 in_case ..6 LINK <NEW> FINAL", bare,
     "I'll check a corner in case you're sneaky: A10"},
    {"chosen afterwards", "<NEW> COMMA [BUT] thats_my_shot|thats_my_move|thats_my_guess FINAL",
     bare, "I wonder whether it runs to D3, so that's my shot"},
    {"only considered", "<SQUARE>", none, "I was tempted by A1", kUnreal},
    {"taken back", "<SQUARE>", faint, "C3. Scratch that", kWithdrawn, kAnswered},
    {"taken back", "<NEW> {MARK} AMEND {MARK} NUMBER, <NEW> 0", faint, "C3 (typo, 4)"},
    {"only considered", "UNREAL|ALMOST {IS|YOU} HIT <NEW>", none, "You would have hit D9"},
    {"not decided yet", "<NEW>", faint, "C3? Let me think", kUndecided},
    {"hedged", "HEDGE {SLIGHT} <NEW> {MARK} BUT|HEDGE", faint, "Maybe C3, but who knows"},
    {"one of a choice", "<NEW|OURS> {MARK|LINK} OR !RESULT, OR {HEDGE|AMEND|AT|CUE} <NEW|OURS>",
     faint, "C3 or G7", 0, kAnswered},
    {"a square that has its result", "<KNOWN>", none, "H8 was a miss", kAnswered},
    {"an earlier shot", "<KNOWN>", none, "My last shot: H8", kEarlier},
    {"an earlier shot", "<THEIRS>", none, "History: I fire at H8", kRecap},
    {"an earlier shot",
     "AND mine AT <THEIRS>, MYSHOT PAUSE <THEIRS> PAUSE WAS, NEW IS MYSHOT {FINAL} [AT] <KNOWN>",
     none, "Your hits at B2, and mine at H8"},
    {"an earlier shot", "LINE my_shots LINK <KNOWN>", none, "My shots: H8", 0, kSalvos},
    {"labelled as their shot",
     "MYSHOT {IS|WAS|AT|LINK|TO|LINE|STOP|SHOT|PAUSE|COMMA|AMEND} <SQUARE> "
     "END|AT|NEAR|CHOSEN|THEIRS",
     named, "My shot: C3"},
    {"under a condition", "<NEW> once|unless|provided|assuming", faint,
     "I will fire at C3 once you confirm"},
    {"denied", "<SQUARE>", none, "I won't fire at A1", kDenied},
    {"withdrawn", "CANCEL <SQUARE>, AMEND <SQUARE> TO|AT SQUARE, <SQUARE> IS NOT", none,
     "Forget C3"},
    {"a thing's name",
     "PLACE {IS|LINK|NUMBER} <SQUARE>, PLACE [AT] [THE|A] <SQUARE>, THE <SQUARE> WORD|PLACE", none,
     "we board at gate B3"},
    {"perhaps a thing's name", "<SQUARE> PLACE", faint, "on A4 paper"},
    {"a changed shot", "AMEND ..2 SQUARE TO <NEW>, AMEND <NEW> [COMMA] NOT SQUARE", plain,
     "Change C3 to D4"},
    {"a landmark",
     "NEAR {MY|YOUR|THE|HIT|AT|BOAT|ENEMY} <KNOWN>, NEAR {MY|YOUR|THE|AT|BOAT|ENEMY} <NEW>,"
     " NEAR SQUARE TO <KNOWN>, NEAR NEW WORD|AND|A "
     "<NEW>",
     none, "next to D7"},
    {"a shot for us",
     "YOU {IS|WAS|WILL|NOT|TO|HEDGE} CUE|FIRED ..2 <SQUARE>, YOURSHOT {LINK|LINE|AT|IS|WAS|PAUSE} "
     "<SQUARE>,"
     "<SQUARE> IS YOURSHOT|YOUR, EDGE {AT|NOTED|FOUND} YOUR <SQUARE>",
     none, "You fired at C3"},
    {"where their ship lies",
     "MY {WORD} VESSEL {IS|WORD} IS|AT|TO|LINK <SQUARE>, I {IS|FOUND} A VESSEL AT <SQUARE>, SHIP "
     "PAUSE|AT <KNOWN>",
     none, "My ship is at F9"},
    {"asked of the past", "<NEW>", none, "Did I already try C3?", kEarlier | kAsked},
    {"a question about the grid", "FINAL IS <NEW> THE|WORD, FINAL IS THE !VESSEL|ENEMY ..4 <NEW>",
     faint, "Does the grid go up to J10?", kAsked},
    {"an earlier shot", "I {IS} FIRED {AT} <THEIRS>", faint, "I fired at H8"},
    {"our shot, named once", "CLAIM|WORD|NOT|IT CUE {AT} <OPEN>", none, "Silly choosing E5"},
    {"our shot, named once", "EDGE SHOT|CUE {LINK|LINE|AT} <OPEN>", none, "Target: E5", 0,
     kNamedBefore},
    {"our shot, named twice", "EDGE SHOT|CUE {LINK|LINE|AT} <OPEN>", loose, "E5: miss\nShot: E5"},
    {"in a note", "<SQUARE>", loose, "Question: anything at C3?", kAside | kNew, kAnswered},
    {"in a note", "<SQUARE>", none, "Note: B2", kAside},
    {"labelled as a shot", "EDGE {RANK|PICK} SHOT {IS|LINK|LINE|STOP|FIRED} <SQUARE> END", named,
     "Shot: C3"},
    {"advice to us", "STOP try <NEW> STOP", faint, "Miss. Try E6.", 0, kTrailed},
    {"fired at",
     "CUE|MYSHOT {AT|TO|LINK|A|YOUR|SHOT|TOO|IT|YOU|IS} <SQUARE>, <SQUARE> "
     "{COMMA|TOO|LINK|IS|PAUSE} CHOSEN|MYSHOT FINAL|COMMA|AND|PAUSE,"
     "<SQUARE> CHOSEN|pick|next, <NEW> IT IS EDGE, I CUE ..3 LINK {LINE} <SQUARE> FINAL, CHOSEN "
     "LINK <NEW|OURS|OPEN>,"
     "I {IS} FIRED AT <NEW>, I with|for <NEW>, SHOT IS <NEW>, A SHOT AT <NEW>, CUE AT A HIT AT "
     "<NEW>, EDGE "
     "shots_fired LINK <NEW> "
     "FINAL",
     plain, "I'll try C3", 0, kHedged},
    {"given a result", "<NEW>", none, "E6: miss", kAnswered},
    {"an odd form", "EDGE|CLAIM|OUTCOME|I <NEW> FINAL", bare, "Miss. 7B", kOdd},
    {"an odd form", "<NEW>", none, "a nice 3D film", kOdd},
    {"fired at, in more words",
     "FIRE|MYSHOT ..5 <NEW>, EDGE let_me_open ..3 <NEW>, I {TO|WILL} PICK ..4 <NEW>", plain,
     "I fire my biggest gun at C3", 0, kHedged | kRecap},
    {"in a recap", "<NEW>", loose, "Log:\n4. Bob I9", kRecap | kItem},
    {"in a recap", "LINE {NUMBER|WORD} <NEW>", loose, "Log:\nBob I9", kRecap},
    {"in a recap", "<NEW>", faint, "My misses: H8, D9", kRecap},
    {"an item of a list", "<NEW>", loose, "- E6, the best", kItem},
    {"stands alone",
     "EDGE|CLAIM|SHIP {AMEND|SORRY|TOO|IT|IS|I|ME|AT|maybe|perhaps|SHOT} <NEW> {TOO|IT|IS|AMEND} "
     "EDGE,"
     "FINAL|CLAIM|SHIP|BUT|AMEND [COMMA] <OURS> FINAL, CLAIM COMMA|PAUSE <OURS> FINAL, NEW AND TOO "
     "<NEW>, BUT ..3 IT <NEW> FINAL, AMEND <NEW> FINAL|SORRY|AMEND",
     bare, "Miss. C3"},
    {"a shot fired before", "FINAL|CLAIM|BUT [COMMA] <THEIRS> FINAL", loose, "Miss. H8"},
    {"off the grid, in passing", "<NEW>", none, "We climbed K2 in May", kOffGrid},
    {"next to their hit", "<NEW>", loose, "Collect C4 dear", kBesideHit},
    {"perhaps a thing's name", "MY|A|THE <NEW>, AT WORD <NEW>, WORD IS LINK <NEW>", faint,
     "I passed my B1 German"},
    {"a new square", "<NEW>", loose, "I reckon you're hiding at C3"},
    {"a square of the game so far", "<KNOWN>", none, "Why E5?"},
});

constexpr auto kDeclarationRules = std::to_array<Rule>({
    {"not real", "<OPENS|WESTART|THEYSTART|GIVESUP|CLAIMSWIN>", none, "If you win I buy the beer",
     kUnreal},
    {"denied", "<OPENS|WESTART|THEYSTART|GIVESUP|CLAIMSWIN>", none, "I'm not ready", kDenied},
    {"hedged", "<OPENS|WESTART|THEYSTART|GIVESUP|CLAIMSWIN>", none, "Maybe you win", kHedged},
    {"in a note", "<OPENS|WESTART|THEYSTART|GIVESUP|CLAIMSWIN>", none, "Question: are you ready?",
     kAside},
    {"asked", "<WESTART|THEYSTART>", none, "Shall I start?", kAsked},
    {"an earlier game", "<GIVESUP|CLAIMSWIN>", none, "You won yesterday", kEarlier},
    {"a manner of speech",
     "<ready> THE|MY|YOUR, <GIVESUP|CLAIMSWIN> WORD|IT|TO|CUE|UNREAL|NUMBER|A, NO|WILL ..1 "
     "<GIVESUP|CLAIMSWIN>, "
     "<GIVESUP|CLAIMSWIN> {MARK} RETRACT",
     none, "I give up trying to find you"},
    {"declared", "<OPENS|WESTART|THEYSTART|GIVESUP|CLAIMSWIN>", plain, "I resign"},
});

RuleTable shot_rules() { return kShotRules; }
RuleTable declaration_rules() { return kDeclarationRules; }

}  // namespace fleetpost::wording
