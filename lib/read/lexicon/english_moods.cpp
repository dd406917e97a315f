// Denial, doubt, time and second thoughts.

#include <array>

#include "read/lexicon/vocabulary.hpp"

namespace fleetpost::lexicon {

constexpr auto kEnglishMoods = std::to_array<Meaning>({
    {"NOT",
     "not|never|neither|nor|isnt|wasnt|arent|werent|didnt|doesnt|dont|hasnt|havent|aint|wont,"
     "cant|cannot|without|hardly|didnae|isnae|wasnae|nae|dint|shouldnt, instead of, rather than,"
     "far from, anything but, failed|fails to, yet to, opposite of, nowhere near, no longer,"
     "unable to, not so much as, hold|holding [my] fire on|at, no [-] go on|for"},
    {"ALMOST",
     "almost|nearly|practically|virtually|half, close to a|being|hitting|sinking, as good as,"
     "all but, within a whisker|hair|square|inch of, close to my|our,"
     "came|come|comes [so|very|awfully|really|pretty|dangerously] close to,"
     "square|squares off|from|away [from] a"},
    {"HEDGE",
     "maybe|perhaps|probably|possibly|might|may|likely|unsure|uncertain|apparently|seems|seem,"
     "appears|presumably|think|believe|should|doubt|somewhere|tentative|tentatively|provisional,"
     "provisionally|unconfirmed|iirc|reckons|thinks|believes|suspects|guesses|denies|deny|denied,"
     "denying|allegedly|supposedly|rumour|rumor|untrue|lying|arguably|prob|probs|prolly|mebbe,"
     "idk|dunno|afaik|hypothetically|theoretically, i think|guess|believe|reckon, dont know,"
     "not [quite|totally|100] [%] sure|certain, pretty|fairly sure, cant|cannot tell|remember,"
     "sort|kind of, double check, from memory, as far as i can|know|remember|recall, in theory,"
     "i suppose|assume|presume|imagine it|its|thats|that, almost certainly, could be, no way,"
     "not positive, at least one|two|1|2"},
    // Wished, predicted, reported or only considered.
    {"UNREAL",
     "would|could|wouldnt|couldnt|wouldve|couldve|shouldve|youd|youll|wish|wished|hoped|expect,"
     "expected|expecting|predict|suppose|supposed|imagine|pretend|assume|thought|thinking,"
     "tempted|tempting|consider|considered|considering|candidate|candidates|option|options,"
     "alternative|alternatives|alternatively|shortlist|backup|rejected|told|claimed|wanted|wants,"
     "need|needs|wondering|planned|planning|example|eg|format|chance|chances|odds|probability,"
     "toyed|debated|debating|leaning|torn|usually|always|normally|often|want|wishing|wishes|pray,"
     "praying|prayed|feared|fearing|dreading|dreaded|worried|claim|claims|claiming|predicted,"
     "predicts|expects|assumed|pretending|imagined|suggested|suggests|suggest|advised|recommends,"
     "recommended|proposed|shouting|yelling|hed|theyd|itd|mightve|instance|template|placeholder,"
     "lobbied|voted|votes|hate|hates|loves|likes|mulling|eyeing|pondering|contemplating|weighing,"
     "hint|everyone|everybody|wheres|staring|unlikely|fallback|id|deserved|deserves|deserve,"
     "finalists|possibilities|contenders|untested|neighbours|neighbors|extensions|queue,"
     "reasoning|rationale|analysis|strategy|braced|saving|initially|originally|mistakenly,"
     "listed|mislabelled|wrongly, e . g [.], such as, should have, you "
     "will|might|may|should|can|must, tell me,"
     "was going|about to, ruled|rules|rule|ruling out, runner|runners up, trying to sink|hit,"
     "feels|sounds|sounded|felt like, should i, looking for, prepare to|for, time to sink,"
     "too obvious|risky|easy|predictable|close|boring, bad|terrible|silly|stupid idea|choice,"
     "looks|look like this, something like, better be, love|like to say|tell|report|write,"
     "due|overdue [for] a, was|were gonna, were i to, would look like, you think, swore by,"
     "had pencilled|penciled|scoped|intended|meant, nobody|noone ever, can wait, beat me with,"
     "where is|are, im|i [am] hiding, waiting for, in the form|format|style, could have,"
     "written|write|writing [them|it|squares] as, so close to, trying to, for guessing, at first,"
     "love to be able, nearly|almost went|picked|said|chose|fired|typed|wrote, i said id|i,"
     "id like to say|tell, last time i said, first draft, my draft, was [all] set|ready to"},
    // Unreal for a result, but a way to name a shot.
    {"HOPE",
     "hope|hoping|hopefully|bet|betting|suspect|wonder|🤞|said|wrote|says|tells|hunting|chasing,"
     "stalking, i wonder if|whether|what|whats, searching|gunning for, now for|about, please be"},
    // Unreal, for the rest of the sentence.
    {"IF",
     "if|unless|whether|until|once|whenever|otherwise|else|assuming|provided|providing, in case,"
     "had you|i|it, another hit and, before|when|till you sink|hit|find|get, for when, should "
     "that|it|this miss|hit|fail, just "
     "checking,"
     "please reply|respond|answer|say|tell|announce|confirm|report, let me know,"
     "one|two|three|1|2|3 more [hit|hits] and|will|to|would|should|before, tell me if|whether"},
    // Another game, or a dream.
    {"ELSEWHERE",
     "dreamt|dreamed|daydream, a|my dream, last|previous|other|another|different game|match,"
     "game|match with|against, other|different|another board|opponent, in other news"},
    {"OR", "or|either, and / or, or is|was it"},
    {"EARLIER",
     "earlier|previous|previously|prev|already|before|ago|yesterday|last|prior|forgot|forgotten,"
     "cumulative|cumulatively, last turn|time|round|move|week, in|on|since turn, so far, to date,"
     "did|have i, running total|tally|count, thus far, all game, up to now, until|till now,"
     "in the game, still|remains sunk, my only sunk|loss|sinking,"
     "i remember|recall you, on monday|tuesday|wednesday|thursday|friday|saturday|sunday"},
    // It should have been said before.
    {"BELATED",
     "belatedly, forgot|forgotten|neglected|omitted|failed|meant to tell you, shouldve told you,"
     "should have told you, should have mentioned|announced|declared, shouldve mentioned,"
     "forgot|forgotten|neglected|omitted|failed|meant to say|mention|add|announce|report|declare"},
    // The count may take in earlier turns.
    {"TOTAL",
     "total|altogether|overall, in total|all, all told|together, that makes|brings|means,"
     "makes it, which makes|brings"},
    {"LATER",
     "later|tomorrow|tonight|soon|afterwards|eventually|someday|future|shortly|overnight|asap,"
     "weekend|tmrw|tmr|tomoz|2moro|2nite|l8r, next turn|time|round|week|game, after that|this,"
     "to follow, in the morning, after dinner|lunch|work|breakfast|supper, for later,"
     "in a bit|while|minute|moment|sec, next year|month"},
    // What follows replaces what came before.
    {"AMEND",
     "actually|correction|corrected|oops|whoops|instead|rather|edit|update|mistake|mistaken|typo,"
     "misread|misspoke|wait|erratum|wrong|swap|swapping|replace|replacing|substitute|amend,"
     "amended|revised|revise|miscounted|mistyped|mistook|meant|autocorrect|correcting|nevermind,"
     "nvm, after all, i mean|meant, make that|it, my bad|mistake|error, i was wrong, turns out,"
     "on second thought|thoughts, change|changing|switch|switching [that|it] [to], hang|hold on,"
     "final answer|decision :|is, should have been|said, on reflection, come to think of it,"
     "looking again, messed|screwed|mixed [it|that] up, an apology, looked again, never mind,"
     "change my shot|move|answer, no sorry, sorry no, correct answer|result, i typed,"
     "fat fingers|thumbs"},
    // What came before is withdrawn.
    {"RETRACT",
     "kidding|joking|jk|psych|sike|disregard|jks|syke|jesting|jest|jokes, i lied, no wait,"
     "as if .|!,"
     "scratch|strike|ignore|forget|cancel that|it, take that|it back, wait|actually no, you wish,"
     "changed my mind, in your dreams, yeah right, or is|was it ?, just messing, teasing, i lie,"
     "messing with you, pulling your leg, had you going, fooled you, scrap|undo that|it,"
     "belay that, other way round|around, opposite day, rather not .|!|\\,,"
     "is what id|youd, is what i|you would|wish|want|wanted|hoped|was|should,"
     "i tell a lie, plus|minus one|1|two|2 row|rows|column|columns, i disagree, tell a lie"},
    // The square after it is withdrawn.
    {"CANCEL",
     "forget|cancel|ignore|scratch|scrap|withdraw|withdrawing|retract|nix|undo, take back"},
    // The results so far are not to be relied on.
    {"UNCHECKED",
     "tbc, havent|hasnt|not [yet|actually|really|properly] checked|looked|verified|confirmed,"
     "havent|hasnt seen the|my board|grid|sheet, dont quote me, to be confirmed,"
     "on one sheet|grid|board|copy, the other [one] says,"
     "ill|will [double] check|verify|confirm [it|that|this] later|tonight|tomorrow|when|once,"
     "until|till|once|when i|ive [have|can] check|checked|look|looked|verify|confirm,"
     "board|grid|sheet|notes|boards|grids|sheets [is|are] at home|work,"
     "lost|mislaid|misplaced my board|grid|sheet|notes|layout|placement|placements,"
     "may|might|could [well] be wrong|mistaken|misreading|misremembering,"
     "may|might|could have [been] [the] misread|wrong|mistaken,"
     "disregard|ignore the|that|my result|answer|report,"
     "wrong row|column|grid|board|sheet|line|game, two [different] grids|versions|sheets|boards,"
     "cant|cannot find|access|read|see|retrieve my [own|fleet|ship] board|grid|sheet|notes|layout,"
     "need|needs|have|got to [double] check|verify|look "
     "!around|near|next|above|below|left|right|both|if|whether|elsewhere|further"},
    // Nor are the shots so far.
    {"UNDECIDED",
     "undecided, let me think, still thinking|deciding|undecided|choosing, sleep on it,"
     "havent|not [yet] decided|chosen|picked, cant|cannot decide|choose, think|thinking about it,"
     "havent|cant|cannot made|make up my mind, think it over, need [more] time, need to think,"
     "not|isnt my [actual|real|official|final] move|shot|guess|turn|go, thinking aloud,"
     "no move|shot yet|from|today, thinking out loud, not|isnt firing|shooting yet, draft only,"
     "just wondering|curious, only a draft, no move|shot was|has [been] made, idk|dunno yet,"
     "real|proper answer|move|reply|shot after|later|to|soon|tomorrow|coming, dont know yet,"
     "not sure yet, to be decided, shot|move|go|salvo to come|follow,"
     "need|want|have to recheck|rethink|reconsider, not a move, no new move|shot"},
    // Nor is either.
    {"HOLD",
     "not|isnt final|official|definite|binding, dont hold me to, hold off, stand by .|!,"
     "dont mark|count|record|write|log|enter it|that|this|anything, pencil it|that in,"
     "do not mark|count|record|write|log|enter it|that|this|anything, subject to change,"
     "dont mark|count|record|write|log|enter|note [it|that|this|anything] [down|in] "
     "yet|until|just"},
});

Meanings english_moods() { return kEnglishMoods; }

}  // namespace fleetpost::lexicon
