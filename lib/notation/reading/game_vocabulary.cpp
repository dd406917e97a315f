#include <array>

#include "notation/reading/vocabulary.hpp"

namespace fleetpost::wording {
namespace {

constexpr auto kGameWords = std::to_array<Entry>({
    // Idioms that borrow the game's words.
    {Sense::unknown,
     "hit|hits or|and|/ [a] miss|misses [or|/] [sunk], miss or|/ [a] hit, hit me back|up|with,"
     "hit rate|ratio, hit|miss you, hit it off, hit and run,"
     "my|mine heart|spirits|hopes sank|sinks|sunk, sunk|sunken cost|costs, sinking feeling,"
     "sink|sinks|sunk|sinking in, kitchen sink, sink or swim, down to|from,"
     "calm|slow|narrow|narrowing|write|wrote|written|track down, hunt|hunting [you|it] down,"
     "test|testing the water|waters, long|big|parting shot,"
     "nothing personal|else|more|new|much|yet, nothing to report|say|add|lose,"
     "dead on|centre|center,"
     "no idea|clue|worries|problem|rush|hurry|mercy|offence|pressure|doubt|hints, on fire today,"
     "fire away|back, take care|your|that, give it a miss,"
     "im|i [am] sunk|dead|done|finished|lost,"
     "dont|cant|cannot|wont|never|rarely|seldom|mustnt [ever] hit|miss|misses|missed, dear miss,"
     "missed this|that|your, this|that|any|the|first rate, the damage, on fire, hit us"},

    {Sense::hit,
     "hit|hits|hitt|hti|hiy|struck|damaged|damage|wounded|winged|clipped|grazed|holed|nailed,"
     "bullseye|connects|connected|touche|treffer|getroffen|volltreffer|tocado|impacto|acierto,"
     "acertaste|colpito|raak, bulls eye, direct|clean|solid strike|impact, on target,"
     "first blood, drew|draws|drawn [first] blood, strikes|struck home|true|steel|metal|gold,"
     "hit|hits home|steel|metal|paydirt, hit|hits|found|finds its|the|your|a mark|target,"
     "found|finds steel|metal, taking [on] water, im|ive|weve [been] hit,"
     "i [have] am|been|was|got hit, i|we|ive|weve took|take|taken a [direct] hit, got|gets me,"
     "found|finds me, you|u|ya|youve got|found|caught|tagged [one] [of] my,"
     "slams|slammed|smashes|smashed into my"},
    {Sense::miss,
     "miss|missed|misses|mis|mised|mss|misd|mist|miis|missd|msis|splash|sploosh|splosh|splish,"
     "splashes|splashed|splashdown|kersplash|plop|whiff|whiffed|airball|rate|manque|loupe|plouf,"
     "daneben|vorbei|verfehlt|fehlschuss|platsch|fallo|fallaste|fallado|mancato, near miss,"
     "swing and a miss, no dice|joy|cigar|contact|impact|damage|hits|casualties,"
     "zero|0 damage|hits, off target,"
     "went|goes|sailed|sails|is|was|flew|landed|fell|lands|falls wide|short|overboard,"
     "wide of|off the mark|target, in|into the drink, no ship|ships|boat|boats there|here,"
     "nobody|noone [is|was] home|there, no one [is|was] home|there, a|dans leau, ins wasser,"
     "al agua, no ship|ships [was|were] hit|damaged, missed this|that time"},
    {Sense::water,
     "water|waters|ocean|sea|seawater|waves|brine|empty|nothing|nothin|nada|zilch|zip|blank|fish,"
     "nope|nah|negative|🌊|💦|💧|eau|wasser|agua|acqua|nichts|rien, no luck, better luck next time,"
     "i|ive [have] [got] nothing, i dont have anything, i dont have a ship|boat,"
     "i have no ship|ships, none of my ships|boats, not|isnt anything, clear water|sea|ocean"},
    {Sense::blast, "boom|kaboom|bang|bingo|ouch|ow|oof|contact|impact|💥|🔥"},
    {Sense::yes, "yes|yep|yup|yeah|aye|affirmative|true|oui|ja|si|✅"},
    {Sense::no, "no|none|false|null|non|nein|kein|keine, n / a"},

    {Sense::sunk,
     "sunk|sank|sunken|sinks|sinked|sunck|snuk|sunked|scuttled|coule|versenkt|hundido|hundiste,"
     "affondato"},
    {Sense::gone,
     "gone|down|dead|destroyed|destroys|killed|kills|lost|finished|finishes|toast|done,"
     "eliminated|obliterated|rip|goodbye|farewell|kaput, there goes|went, down goes|went,"
     "down she|it goes|went, goes|went|gone down|under, is|are no more, is history, done for,"
     "took|takes out|down, finished|finishes|polished [it|her] off, wiped out,"
     "rest in peace|pieces, so long, the end|last of, to|at|on the bottom|seabed|depths,"
     "davy jones|joness [locker], sleeps|sleeping with the fish|fishes,"
     "beneath|under|below the waves, out of the water|game, out of action|commission,"
     "bites|bit the dust, watery grave"},
    {Sense::foundering,
     "sinking|sink|foundering|glug|completes|completed|☠|⚰|🪦, going down|under,"
     "abandon|abandoning ship, bye bye, the whole|entire thing|ship|boat, all of it|her,"
     "final|last|fatal|killing blow|square|piece|nail"},
    {Sense::afloat,
     "afloat|floating|floats|alive|unsunk|intact|survives|operational|seaworthy|undamaged,"
     "untouched,"
     "still [very] [much] afloat|floating|alive|standing|sailing|up|fighting|going|there"},
    {Sense::remaining,
     "remaining|surviving [ships|ship|fleet|vessels|boats],"
     "ships|fleet|vessels|boats [still] remaining|left|afloat|alive"},

    {Sense::ship,
     "ship|ships|boat|boats|vessel|vessels|hull|warship|flagship|frigate|corvette|gunboat|dinghy,"
     "fleet|navire|bateau|schiff|barco"},

    {Sense::my_shot,
     "mine|outgoing|counterattack|counterfire|counterstrike|retaliation|retaliating|revenge,"
     "my|our [next|new|own|first|opening|return|final|counter] turn|go|move|guess|call|pick|choice,"
     "my|our [next|new|own|first|opening|return|final|counter] shot|shots|salvo|volley|target,"
     "my|our [next|new] shoot|attack|strike|play|fire|targets|broadside|torpedo|shells|shit|shoy,"
     "return|returning|counter fire|shot|salvo, fire|firing|shooting back, back at you|ya,"
     "a|pour moi, mon tir|tour|coup, mein schuss|zug, mi turno|tiro|disparo, me toca,"
     "ich bin dran, as for me, for my part, put me down for, my best option|guess|bet|move|shot"},
    {Sense::your_shot,
     "yours|urs,"
     "your|ur|yer [last|latest] shot|shots|move|guess|salvo|volley|attack|strike|shoot,"
     "your|ur|yer [last|latest] torpedo|shell|shells|missile|call|try|broadside|cannonball|fire,"
     "good|nice|great|lucky|fine|excellent|bold|solid shot|shooting|guess|try|aim|call|salvo,"
     "ton|votre tir, dein|ihr schuss, tu tiro|disparo"},
    {Sense::shot,
     "shot|shots|salvo|volley|move|target|targets|guess|broadside|torpedo|torpedoes|missile,"
     "shell|shells|cannons|guns|coordinates|coordinate|tir|schuss|disparo|tiro|🎯|🚀|💣"},
    {Sense::fire,
     "fire|fires|firing|fireing|firin|shoot|shooting|shootin|targeting|targetting|aim|aiming,"
     "attack|attacking|strike|striking|bomb|bombing|bombard|bombarding|shelling|launch|launching,"
     "hitting|lob|lobbing|unleash|unleashing|torpedoing|blast|blasting|tire|vise|schiesse|feuere,"
     "ziele|ataco|apunto, fire mission, open fire, bombs|torpedo|torpedoes away"},
    {Sense::pick,
     "take|taking|try|trying|go|going|pick|picking|choose|choosing|call|calling|guessing|play,"
     "playing|probe|probing|check|checking|select|selecting|send|sending|drop|dropping|incoming,"
     "sticking|stick|opening|gimme|next|heres|essaie|tente|joue|nehme|versuche|probiere|pruebo,"
     "elijo|voy|starting|test|testing|investigate|explore, give me, have a go|crack|pop|stab,"
     "how|what about, how bout, why not, id|would like, ill [just] have|do|say|open,"
     "i [will] want|say, i will have|do|say|open, lets do|say|have|see|open|start,"
     "lets see if|whether|what|whats|how, let me see|have,"
     "can|could|may i [please] have|try|get|take, can|could you check|try, do you have,"
     "have you got, got anything, is there, anything|anyone|anybody at|on|in|home|hiding,"
     "how do you like, eat this, here comes|goes, settled|settle|decided|landed on,"
     "ive chosen|picked, coming at|for you|ya, follow|following up with|at,"
     "id go|say|try|pick|take, lets see how you like, i|ill [will] start|begin with|at|by|off,"
     "coming|heading your way, are you [hiding] at|on|in,"
     "you have [a] [ship|something|anything] at|on|in, lets find out [if|whether|what|whats],"
     "i|ill [will] respond|reply|answer|counter with, ive|i [have] chosen|picked, ive fired,"
     "i have fired"},
    {Sense::chosen,
     "please|pls|plz|pending|awaiting|tbd|bitte, for|from me, it is then, por favor,"
     "on|in your|ur board|grid|side|ocean|waters|end, to me, by me"},
    {Sense::near,
     "near|around|beside|between|from|than|like|after|above|below|past|beyond|except|avoid,"
     "avoiding|skip|skipping|following|since|unlike, next|adjacent|close|closer to,"
     "left|right|north|south|east|west|neighbours|neighbors|side|sides|top of,"
     "follow|following up on, anywhere but, pass on"},
    {Sense::place,
     "room|office|gate|seat|flat|apt|apartment|suite|building|floor|platform|terminal|exit,"
     "junction|vitamin|highway|motorway|road|route|bus|paper|sheet|sauce|summit|race|races|key,"
     "visa|size|version|model|audi|watch|watching|watched|printer|traffic|level|plan|exam|class,"
     "formula, grand prix"},

    {Sense::opens,
     "challenge|challenged|accepted|ready,"
     "ships|fleet|boats [are|is|all] [all] placed|set|deployed|ready|hidden,"
     "placed|deployed|hidden|positioned [all] my ships|fleet|boats, place your ships|fleet,"
     "i accept, im|i [am] ready|game, count me in, game on, lets play, ready to play|go,"
     "ready when you are, fancy|want|for a [new] game, new game, youre on !|., shall we play,"
     "im in !|., ships|fleet [are|is] [all] in position|place"},
    {Sense::we_start,
     "you|u [can|may|should] go|fire|shoot|move|play first, you|u [can|may] start|begin,"
     "you first, after you, fire when ready, first shot|move is yours,"
     "you [can|may] take|have|get the first, take the first shot|move, ladies first,"
     "ill let you go|fire|shoot|start [first]"},
    {Sense::they_start,
     "i|ill [will] go|fire|shoot|move|play first, im going|firing|shooting first, me first,"
     "i|ill [will] begin|start, i|ill [will] take the first shot|move|turn, let me start|begin,"
     "let me go|fire|shoot first, first shot|move is mine"},
    {Sense::gives_up,
     "jabandonne,"
     "i|we [hereby|must|officially] resign|concede|surrender|forfeit|quit|yield|capitulate,"
     "i|we give up|in, im resigning|conceding|surrendering|forfeiting, im giving up,"
     "i|ill [have|am] [going] [to] resign|concede|forfeit, im going to resign|concede|forfeit,"
     "you|u|youve [have] win|won, i lose, white flag, throw|throwing in the towel,"
     "victory is yours, ich gebe auf, me rindo"},
    {Sense::claims_win,
     "i|ive|we [have] win|won, victory is mine, game [is] over, you lose, thats [the] game"},
});

}  // namespace

std::span<const Entry> game_vocabulary() { return kGameWords; }

}  // namespace fleetpost::wording
