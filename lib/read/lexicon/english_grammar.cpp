// Persons, feelings, punctuation and small words.

#include <array>

#include "read/lexicon/vocabulary.hpp"

namespace fleetpost::lexicon {

constexpr auto kEnglishGrammar = std::to_array<Meaning>({
    // It changes nothing, and the rules do not see it.
    {"FILLER",
     "there|here|of|as|by|up|out|off|now|just|only|still|very|quite|some|any|anything|something,"
     "everything|get|made|makes|gave|gives|goes|went|came|comes|lands|landed|fell|falls|scored,"
     "scores|counts|took|takes|taken|suffered|square|squares|cell|position|spot|sector|location,"
     "reply|report|action|type|value|game|clean|clear|direct|solid|big|fat|complete|definite,"
     "palpable|confirmed|confirm|confirming|definitely|certainly|clearly|indeed|totally,"
     "completely|absolutely|really|officially|sure|good|nice|great|lucky|fine|open|plain|pure,"
     "cold|blue|deep|salty|right|straight|cleanly|squarely|harmlessly|narrowly|barely|amidships,"
     "badly|hard|poor|little|old|dear|beloved|entirely|successful|yet|oh|ah|ok|okay|well|alright,"
     "hi|hello|hey|ha|hmm|hm|um|btw|fyi|sadly|unfortunately|alas|luckily|happily|annoyingly,"
     "thanks|thx|cheers|mate|captain|admiral|matey|sir|friend|buddy|dude|bro|arr|arrr|congrats,"
     "congratulations|wow|phew|honestly|today|number|marks|registers|registered|resulted|turned,"
     "turns|proved|yields|produced|equals|exactly|simply|merely|pretty|such|what|can|slips,"
     "slipped|heads|sends|sent|grid|field|box|tile|space|area|quadrant|zone|reference|nose|bow,"
     "stern|tail|tip|front|rear|middle|aft|port|starboard|bloody|freaking|frickin|friggin|effing,"
     "damned|blasted|utter|absolute|massive|huge|mighty|precious|trusty|brave|proud|wee|tiny,"
     "nasty|proper|actual|verified|official|legit|obviously|naturally|regrettably|thankfully,"
     "fortunately|truly|nicely|promptly|kindly|hereby|duly|welp|yikes|oi|oy|whoa|woah|jeez|geez,"
     "gosh|golly|crikey|strewth|wowza|heh|tbh|ngl|fr|imo|bruh|bestie|babe|hun|hon|love|darling,"
     "pal|partner|pardner|sis|man|girl|fam|folks|kid|kiddo|champ|chief|boss|sucker|loser|sailor,"
     "skipper|commander|madam|maam|lass|lad|hen|righto|righty|alrighty|okey|kk|uh|er|erm|xx|xxx,"
     "xoxo|gn|gl|ttyl|ty|over|innit|yall|present|constitutes|represents|means|earns|earned|book,"
     "part|whatever|pet|lah|sweetheart|sweetie|honey|dearie|aight|ight|somehow|sustained|sustain,"
     "sustains|received|receives|minor|major|heavy|light|serious|slight|resting|rests|lies,"
     "sitting|sits|remains|everythings|afraid|unlucky|smth|sth|summat|somethin|uhh|umm|ummm|hmmm,"
     "soo|sooo|designation|fluke|beauty|belter|cracker|corker|stinger|coord|coords|managed|yo,"
     "son|dad|mum|mom|grandma|grandpa|gran|bud|m8|gg|gtg|brb|rn|xo|yaar|babes|lil|fully|utterly,"
     "ol|ole|currently|certain|solidly|smack|wowee|must|wtaf|oml|omfg|istg|deadass|lowkey,"
     "literally|sus|cap_x|mang|boi|queen|king|sweetpea|chum|comrade|commodore|milady|missy,"
     "madame|senor|amigo|dearest|further|furthermore, that one|ones, this one|time|turn|round,"
     "nothing|nothin but, on my board|grid|side|end, at you|ya, thank you, by miles|inches,"
     "by a mile|hair|whisker|lot, fair and square, no doubt about it, without a doubt, for sure,"
     "of course, at|on the bottom|end of, well done|played, i repeat, im|i [am] afraid, not bad,"
     "i confirm|report|admit, i say again, i cant|cannot believe, cant believe, if i may,"
     "i can|must|have|regret|hate [to] confirm|report|admit|say|announce, as|like i said,"
     "if you dont mind, bad|hard|tough luck, if you please|will|must, too bad, good luck,"
     "im|i [am] happy|pleased|glad|sad|sorry|delighted to say|report|confirm|announce, nice one,"
     "happy|pleased|glad|sad|sorry|delighted to say|report|confirm|announce, fingers crossed,"
     "if thats ok|okay|alright, to be clear|honest, in the end, not only|just, looks like,"
     "for the record, in any case, in fact, damage report|assessment|control, at all, no less,"
     "of mine|ours, to be fair, to let you know, be advised, would you believe, no fair, the lot,"
     "on|with your|the [very] first|second|third|next go|shot|try|turn|guess|attempt, not fair,"
     "board|grid|sheet|chart|map|notes|paper says|say|shows|show, chalk [one] up, at once,"
     "i|we regret|have|need|must [to] inform|tell you, to inform|report|announce [you], oh dear,"
     "as always|usual|ever|expected, you can|may mark|put|record|write|chalk, came|comes back,"
     "mark|put it [down] as, this morning|evening|afternoon, if you like|insist|allow|dare,"
     "do you mind if, if it|that is not|no [any] trouble|bother|problem, from my side, big time,"
     "would it be ok|okay|alright if, if its|thats not|no [any] trouble|bother|problem, in a row,"
     "if youd be so kind, if you would|could be so kind, didnt just|only|merely, dont forget,"
     "before|b4 i forget, nothing|nothin|naethin|nutten else|more, nothing short of,"
     "managed|manage|manages to, by a country|nautical mile, cant|cannot wait, this|that ones,"
     "i cant|cannot|wont deny|lie, nearly|almost forgot to, the last|third|second one,"
     "final answer|decision, same [result|thing|story|answer] as last time|turn|round,"
     "same [result|thing|story|answer] as before, like|as last time|turn|round, by one|two .|!,"
     "may|might as well, by that|this much, by one|two square|squares, by a [single] square,"
     "damn|darn|curse|blast|drat you|ye|thee, in one go|salvo|turn|round|volley, in succession,"
     "on the trot, for either|both of us, believe it or not, im|i [am] sorry|afraid to say,"
     "out of two|three|four|five|2|3|4|5, already !|?, no kidding|joking|joke, the [long] wait,"
     "are you kidding|joking [me], you|youve [have] got to be kidding|joking [me], we both,"
     "you must be kidding|joking, both of us, this time around|round, if you would [please] .|!,"
     "what are|were the odds|chances, thank god|goodness|heavens|heaven, on the other hand,"
     "youll be pleased|glad|happy|delighted to hear|know|learn, in case you were|are wondering,"
     "as you suspected|guessed|expected|thought, straight|right away, right off the bat, to boot,"
     "on all counts, bridge|crew|lookout|lookouts|sonar|radar reports|report|confirms|confirm,"
     "after all that|this, for that matter, on for size, if that|it is allowed, if thats allowed,"
     "this weeks, on top .|!|-, into the bargain, if thats all right, if that is all right,"
     "in a single salvo|volley|go|turn, for what its worth, for luck, either way, nice try,"
     "talk|speak|chat|catch [to] [you|u] soon|later|tomorrow, see you|u|ya soon|later|tomorrow,"
     "try again, as for, as to, this round|go, if you must know, wants|want|wanted you to know,"
     "want|wanted to let you know, see you|ya, as you know, you will be, dont [even] mind,"
     "my love|dear|friend|dude|man|guy|darling|lord|lady|liege|good_sir, sorry not sorry,"
     "i have to say|admit|confess|report|tell, i must say|confess|report|tell, even if,"
     "i can tell you, can also tell you, not gonna|going_to lie, cant|cannot|wont lie,"
     "after [some|much|careful|long] thought|consideration|deliberation|thinking, hate u|you,"
     "i hate u|you|this, dont hate me, nicely done, [was|is] short and sweet, to be safe|sure, all "
     "right, thanks|thank [you] so much,"
     "if it would not be [an|any|too] [much] inconvenience|trouble|bother|imposition"},
    {"IT",
     "it|its|itself|that|thats|this|she|shes|her|they|them|these|those|twas|tis|which|theres,"
     "theyre, this|that one|ones, thatll|thatd be, that would|will be, there is|was|are"},
    {"IS", "is|are|be|been|has|have|am|do|does|did|hast|hath|doth|art|being"},
    {"WAS", "was|were|had"},
    {"WILL", "will|shall|itll|gonna, going|about to"},
    {"A", "a|an"},
    {"THE", "the"},
    {"AT", "at|on|in|into|onto|upon|toward|towards|for|with|about|\\@"},
    {"TO", "to|through|thru"},
    {"AGAIN", "again|another, once again|more, yet again|another"},
    {"TOO", "too|also|likewise|same|back, as well"},
    // "So did yours."
    {"SAME", "so did|does|is|was|have|has"},
    {"ALL",
     "all|both|every|each|apiece|whole|entire, all three|3|four|4|five|5,"
     "every|each [single] one"},
    // The shots or ships that are not named.
    {"OTHERS",
     "rest|others|remainder, other [two|2|three|3|one] [shots|shells], everything else,"
     "remaining shot|shots|shell|shells|two|one"},
    // With a miss, the writer may mean their own shot.
    {"DISMAY",
     "damn|dammit|darn|dang|drat|rats|argh|ugh|sigh|bummer|bah|boo|grr|aw|aww|meh|huh|eh|shucks,"
     "crap|blimey|curses|nuts|typical|nooo|ack|gah|aargh|arrgh|arg|urgh|damnit|goddammit|shit,"
     "fuck|ffs|bugger|shame|pity|boohoo|hopeless|figures, oh no|well, was so sure|certain,"
     "must|better go|try|run the other way|end|direction, i was so sure|certain, just my luck,"
     "ok|okay|right [the] other way|end|direction, i cant|cannot find|hit anything|you|them|it,"
     "im|i [am] [so|really] terrible|bad|rubbish|useless|awful at, back to the drawing board,"
     "where are you [hiding], i could have sworn, story of my life"},
    // The same with a hit.
    {"GLEE",
     "yay|woohoo|woo|hooray|hurrah|aha|finally|gotcha|sweet|excellent|🎉|ooh|oooh|yess|yesss,"
     "yessss|yasss|yas|woot, yes !, at last, nice|great|good|lovely|cool|awesome|brilliant !,"
     "knew it, i knew it, im|i [am] onto you, im|i [am] on to you, there you are, what a haul,"
     "keep|keeps going that|this way, im|i [am] on a roll, nearly|almost got you,"
     "must be near|close|nearby, which way|direction"},
    // The same with either.
    {"NOTED",
     "noted|understood|acknowledged|roger|interesting|intriguing|recorded|logged|recording,"
     "logging|marked, you say, fair enough, copy that, good to know, thanks for that|confirming,"
     "cant|cannot believe that|it|thats|its, i cant|cannot believe that|it|thats|its, got it,"
     "as that|it was, given that|it was, ok|okay|alright|right so, hmm|hm|hmmm|alright|great \\,,"
     "i see, confirmed \\, thanks"},
    {"SORRY",
     "sorry|apologies|apologise|apologize|pardon|sry|soz,"
     "fat|stupid|clumsy fingers|thumbs|finger|thumb"},
    {"I",
     "i|im|ill|ive|we|weve|lets|imma|ahll|ima|iam, let me|us, time to|for, i wanna, thought id,"
     "i think|guess|reckon|suppose ill|im, i think|guess|reckon|suppose i will, i thought id|i,"
     "im gonna|going [to], i will|shall|am"},
    {"ME", "me|us"},
    {"MY", "my|our|mi|mah|muh, one of|o my|our|me"},
    {"YOU", "you|u|ya|ye|youve|youre|thou|thee|yous|yuh|yu|yeve"},
    {"FORYOU", "for|to you|ya|u"},
    {"YOUR", "your|ur|yer|opponent|opponents|enemy|their|thy"},
    // The label of what looks back over the game.
    {"RECAP",
     "history|log|recap|record|tracking|tracker|tally|scoreboard|score|stats|moves|totals,"
     "fleet|ship|ships status, shots fired|taken, shots|moves so far, damage dealt|inflicted"},
    {"ASIDE", "question|note|reminder|remember|tip :"},
    {"LEGEND", "legend|key|grid|rules|subject :"},
    // It joins a label to its value.
    {"LINK", ":|="},
    {"AND", "&|+|and|n|plus|/, along|together with"},
    {"COMMA", "\\,"},
    {"PAUSE",
     "-|(|)|•|·|then|because|cos|coz|cuz|cause|while|stop|lol|lmao|smh|haha|hah|hehe|omg|wtf,"
     "hahaha|hahah|lolol|lmfao|rofl|jaja|jajaja|\\||hbu|lmaoo|lmaooo|lols|lel|hahahaha|ahaha,"
     "hehehe|xd|anyway|anyways|anyhow|meanwhile|whereas|ps|tho|though|when|jeje|ahah|rs|rsrs|mdr,"
     "ptdr|xddd, your|ur turn|go, your|ur turn|go|move .|!, over to you, p . s, by the way"},
    // It ends a clause, and any condition.
    {"BUT", ";|but|so|however|although|therefore, until|till you"},
    {"STOP", ".|!|{|}"},
    {"QUERY", "?"},
});

Meanings english_grammar() { return kEnglishGrammar; }

}  // namespace fleetpost::lexicon
