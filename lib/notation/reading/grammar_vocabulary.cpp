#include <array>

#include "notation/reading/vocabulary.hpp"

namespace fleetpost::wording {
namespace {

constexpr auto kGrammarWords = std::to_array<Entry>({
    {Sense::filler,
     // Small words.
     "is|are|be|been|has|have|do|does|did|it|that|this|these|those|there|theres|here|of|she|shes,"
     "her|they|them|as|by|up|out|off|again|now|just|only|still|also|very|quite|some|any|anything,"
     "something|everything|got|get|gets|made|makes|gave|gives|goes|went|came|comes|found|finds,"
     "lands|landed|fell|falls|scored|scores|counts|took|takes|taken|suffered|caught|square,"
     "squares|cell|position|spot|sector|location|result|results|outcome|answer|response|reply,"
     "report|verdict|status|action|type|value|total|game|est|cest|ist|war|das|es|fue|la|le|el,"
     "ein|eine|un|una|leider|ca|ese|eso, this one|time|turn|round, that one|ones,"
     "thatll|thatd be, that would|will be, nothing|nothin but, your|ur turn|go, over to you,"
     "on my board|grid|side|end, for|to|at you|ya, thank you,"
     // Words that only stress a result.
     "clean|clear|direct|solid|big|fat|complete|definite|palpable|confirmed|confirm|confirming,"
     "definitely|certainly|clearly|indeed|totally|completely|absolutely|really|officially|sure,"
     "good|nice|great|lucky|fine|open|plain|pure|cold|blue|deep|salty|right|straight|cleanly,"
     "squarely|harmlessly|narrowly|barely|amidships|badly|hard|poor|little|old|dear|beloved,"
     "entirely|successful|yet, by a mile|hair|whisker|lot, by miles|inches, fair and square,"
     "no doubt about it, without a doubt, for sure, of course, once again|more,"
     "at|on the bottom|end of,"
     // Manners.
     "oh|ah|ok|okay|well|alright|hi|hello|hey|ahoy|lol|lmao|smh|haha|ha|hah|hehe|hmm|hm|um|btw,"
     "fyi|anyway|anyways|anyhow|meanwhile|sadly|unfortunately|alas|luckily|happily|annoyingly,"
     "though|tho|thanks|thx|cheers|mate|captain|admiral|matey|sir|friend|buddy|dude|bro|arr|arrr,"
     "congrats|congratulations|wow|phew|honestly|ps, p . s, well done|played, by the way,"
     "im|i [am] afraid, i can|must|have|regret|hate [to] confirm|report|admit|say|announce,"
     "i confirm|report|admit,"
     "im|i [am] happy|pleased|glad|sad|sorry|delighted to say|report|confirm|announce,"
     "happy|pleased|glad|sad|sorry|delighted to say|report|confirm|announce, i say again,"
     "i repeat, i cant|cannot believe, cant believe, as|like i said, if you please|will|must,"
     "not bad, if you dont mind, if i may, if thats ok|okay|alright, bad|hard|tough luck,"
     "good luck, fingers crossed, to be clear|honest, in the end,"
     // Words that tie a shot to its result.
     "today|number|marks|registers|registered|resulted|turned|turns|proved|recorded|yields|ne,"
     "produced|lands|equals|exactly|simply|merely|pretty|such|what|can|slips|slipped|heads|sends,"
     "sent, too bad, not only|just, nice one, looks like, for the record, in any case, in fact,"
     "i see, damage report|assessment|control"},
    {Sense::it_is, "its|thats|twas|tis, that is|was"},
    {Sense::a, "a|an|another"},
    {Sense::the, "the"},
    {Sense::at, "at|on|in|into|onto|upon|toward|towards|for|with|about|@|en|sur|auf|bei|nach"},
    {Sense::to, "to|through|thru"},
    {Sense::was, "was|were|had|fired|tried|aimed|picked|chose|guessed|called|played|targeted"},
    {Sense::will, "will|shall|itll|gonna, going|about to"},
    {Sense::too, "too|likewise|same|back, as well"},
    {Sense::all, "all|both|every|each, all three|3|four|4|five|5"},
    {Sense::others,
     "rest|others|remainder, other [two|2|three|3|one] [shots|shells], everything else"},
    {Sense::dismay,
     "damn|dammit|darn|dang|drat|rats|argh|ugh|sigh|bummer|bah|boo|grr|aw|aww|meh|huh|eh|shucks,"
     "crap|blimey|curses|nuts|typical|zut, oh no|well|dear"},
    {Sense::glee,
     "yay|woohoo|woo|hooray|hurrah|aha|finally|gotcha|sweet|excellent|🎉, yes !, at last,"
     "nice|great|good|lovely|cool|awesome|brilliant !"},
    {Sense::noted, "noted|understood|acknowledged|roger, got it, you say, fair enough, copy that"},
    {Sense::sorry, "sorry|apologies|apologise|apologize|pardon|sry|soz|desole|perdon"},

    {Sense::i,
     "i|im|ill|ive|we|weve|lets|imma|je|ich|yo, let me|us, time to|for,"
     "i think|guess|reckon|suppose ill|im, i think|guess|reckon|suppose i will"},
    {Sense::me, "me|us"},
    {Sense::my, "my|our|mon|ma|mein|meine|meinen|mi, one of my|our"},
    {Sense::you, "you|u|ya|ye|youve|youre|tu|du|vous"},
    {Sense::your, "your|ur|yer|ton|votre|dein|deine|deinen|opponent|opponents|enemy|their"},

    {Sense::negation,
     "not|never|neither|nor|isnt|wasnt|arent|werent|didnt|doesnt|dont|hasnt|havent|aint|wont,"
     "cant|cannot|without|hardly|nicht|pas, instead of, rather than, far from, anything but,"
     "no way, failed|fails to, yet to, opposite of, nowhere near"},
    {Sense::almost,
     "almost|nearly|presque|casi|practically|virtually|half, close to a|being|hitting|sinking,"
     "as good as, all but"},
    {Sense::hedge,
     "maybe|perhaps|probably|possibly|might|may|likely|unlikely|unsure|uncertain|apparently,"
     "seems|seem|appears|presumably|think|believe|should|doubt|somewhere|vielleicht|quizas,"
     "tentative|tentatively|provisional|provisionally|unconfirmed|iirc, peut etre,"
     "i think|guess|believe|reckon, not [quite|totally|100] [%] sure|certain,"
     "pretty|fairly sure, cant|cannot tell|remember, dont know, need|have to [double] check,"
     "sort|kind of, double check, from memory, as far as i can|know|remember|recall"},
    {Sense::unreal,
     "would|could|wouldnt|couldnt|wouldve|couldve|shouldve|id|youd|youll|wish|wished|hoped,"
     "expect|expected|expecting|predict|suppose|supposed|imagine|pretend|assume|assuming|thought,"
     "thinking|tempted|tempting|consider|considered|considering|candidate|candidates|option,"
     "options|alternative|alternatives|alternatively|shortlist|backup|rejected|told|claimed,"
     "wanted|wants|need|needs|wondering|planned|planning|example|eg|format|chance|chances|odds,"
     "probability|toyed|debated|debating|leaning|torn, e . g [.], such as,"
     "you will|might|may|should|can|must, should have, was going|about to,"
     "ruled|rules|rule|ruling out, runner|runners up, feels|sounds|sounded|felt like, tell me,"
     "let me know, trying to sink|hit, looking for, prepare to|for, time to sink,"
     "usually|always|normally|often, should i"},
    {Sense::hope,
     "hope|hoping|hopefully|bet|betting|suspect|wonder|🤞|said|wrote,"
     "i wonder if|whether|what|whats"},
    {Sense::condition,
     "if|unless|whether|until|once|whenever|wenn|otherwise|else, in case, had you|i|it,"
     "one|two|three|1|2|3 more, another hit and,"
     "please reply|respond|answer|say|tell|announce|confirm|report, reply|respond|answer with"},
    {Sense::either, "or|either|ou|oder, and / or"},
    {Sense::earlier,
     "earlier|previous|previously|prev|already|before|ago|yesterday|last|prior|forgot|forgotten,"
     "last turn|time|round|move|week|game, in|on|since turn, so far"},
    {Sense::later,
     "later|tomorrow|tonight|soon|afterwards|eventually|someday|future|shortly,"
     "next turn|time|round|week|game, after that|this, to follow, let me think, still thinking,"
     "sleep on it"},
    {Sense::amend,
     "actually|correction|corrected|oops|whoops|instead|rather|edit|update|mistake|mistaken|typo,"
     "misread|misspoke|wait|erratum|wrong, after all, i mean|meant, make that|it,"
     "my bad|mistake|error, on second thought|thoughts,"
     "change|changing|switch|switching [that|it] [to], i was wrong, final answer|decision,"
     "should have been|said, hang|hold on"},
    {Sense::retract,
     "kidding|joking|jk|psych|sike|nevermind|disregard,"
     "scratch|strike|ignore|forget|cancel that|it, never mind, i lied, take that|it back,"
     "wait|actually no, no wait, changed my mind, you wish, in your dreams, as if, yeah right,"
     "or is|was it, not final, dont hold me to"},

    {Sense::recap,
     "history|log|recap|record|tracking|tracker|tally|scoreboard|score|stats|moves|totals,"
     "fleet|ship|ships status, shots fired|taken, shots|moves so far"},
    {Sense::aside, "question|note|reminder|remember|tip :"},
    {Sense::legend, "legend|key|grid|rules|subject :"},

    {Sense::link, ":|="},
    {Sense::comma, "/|&|+|and|n|plus|et|und|y"},
    {Sense::pause, "-|(|)|•|·|then|which|because|cos|while|stop"},
    {Sense::turn, ";|but|so|however|although|therefore|mais|aber|pero|donc"},
    {Sense::stop, ".|!|?|{|}"},
});

}  // namespace

std::span<const Entry> grammar_vocabulary() { return kGrammarWords; }

}  // namespace fleetpost::wording
