#include <array>

#include "notation/reading/vocabulary.hpp"

namespace fleetpost::wording {
namespace {

constexpr auto kResultWords = std::to_array<Entry>({
    // Idioms that borrow the game's words.
    {Sense::unknown,
     "hit|hits or|and|/ [a] miss|misses [or|/] [sunk], miss or|/ [a] hit, hit me back|up|with,"
     "hit rate|ratio, hit|miss you, hit it off, hit and run,"
     "my|mine heart|spirits|hopes sank|sinks|sunk, sunk|sunken cost|costs, sinking feeling,"
     "sink|sinks|sunk|sinking in, kitchen sink, sink or swim, down to,"
     "calm|slow|narrow|narrowing|write|wrote|written|track down, hunt|hunting [you|it] down,"
     "test|testing the water|waters, long|big|parting shot, nothing personal|new|much|yet,"
     "nothing to say|add|lose|worry|see, dead on|centre|center,"
     "no idea|clue|worries|problem|rush|hurry|mercy|offence|pressure|doubt|hints, on fire today,"
     "fire away|back, take care|your|that, give it a miss, im|i [am] dead|done|finished|lost,"
     "dont|cant|cannot|wont|never|rarely|seldom|mustnt [ever] hit|miss|misses|missed, dear miss,"
     "missed this|that|your, this|that|any|the|first rate, the damage, on fire, hit us, nooo hit,"
     "hit|hits the gym|road|sack|hay|books|fan|shops|town|beach|jackpot|spot|wall|roof,"
     "hit send|reply|refresh|snooze|traffic, smash|big|huge|greatest hit|hits with|at,"
     "greatest hits, hit song|single|show|series|parade|list|points, missed|miss|missing out,"
     "miss|missed ya|u, miss|missed the bus|train|boat|flight|deadline|memo|point,"
     "will be missed, sunk|sank into, no such luck, down with|for|here|there,"
     "day|week|year|life at sea, mail|letter|baby|cat|pet|phone carrier,"
     "meatball|italian|turkey sub, damage is done, no question, lost count|track,"
     "hi|hello|morning|evening|afternoon miss, water damage|damaged,"
     "ordinary|normal|regular|classic|standard|play|playing|love|hate battleship|battleships,"
     "game|games of battleship|battleships, revenge|payback|retaliation for your, captains log,"
     "somewhere|anywhere|someone|anyone|something else, brace yourself|yourselves,"
     "re|fwd : battleship|battleships, battleship|battleships game|variant|salvo|rules|match,"
     "let|lets|letting in [the] water, full of water, filling|filled|fills with water,"
     "you win some, you lose some, it [just|only|suddenly] hit|struck me that|how|i,"
     "damage party|parties|crew|crews|team|teams, hit the deck|decks,"
     "id|would rather not discuss|name|identify, id|would rather not say which"},

    {Sense::hit,
     "hit|hits|hiy|hir|jit|struck|damaged|damage|wounded|winged|clipped|grazed|holed|nailed,"
     "bullseye|connects|connected|touche|treffer|getroffen|volltreffer|tocado|impacto|acierto,"
     "acertaste|colpito|raak|dinged|dented|nicked|pierced|punctured|breached|scorched|smacked,"
     "whacked|walloped|thumped|rammed|torpedoed|crippled|impacted|hitted|stricken|paydirt|wound,"
     "wounds|smitten|smote|connect|harmed|injured, bulls eye, direct|clean|solid strike|impact,"
     "on target, first blood, drew|draws|drawn [first] blood,"
     "strikes|struck home|true|steel|metal|gold, hit|hits home|steel|metal|paydirt,"
     "hit|hits|found|finds its|the|your|a mark|target, found|finds steel|metal,"
     "taking [on] water, im hit, ive|weve been hit, i [have] am|been|was|got hit, got|gets me,"
     "i|we|ive|weve [have] took|take|taken|sustained|suffered|received a [direct] hit,"
     "found|finds|caught|tagged me, slams|slammed|smashes|smashed into my, red peg|pin|marker,"
     "draw|drawing [first] blood, pay dirt, spot on, nailed it, got|gets us,"
     "blew|blown|blow|put|punched|tore|torn|made a [big|nice|great] hole|dent in|into|through,"
     "knocked|ripped a [big|nice|great] hole|dent in|into|through,"
     "found|finds|struck|hit|hits timber|wood|iron|flesh, found|finds|got something,"
     "good|positive hit|impact|contact, thats a ship|boat,"
     "you|u|ya|ye|youve got|found|landed|scored one, took|takes|taken|taking a hit,"
     "land|lands|landed on anything|something, keep|keeps hitting, is|was|been touched,"
     "touch|touches|touched anything|something|me, did|does connect, is|was occupied,"
     "water [is] pouring|rushing|gushing|coming in, strikes|strike|smites|rocks|finds my|our,"
     "put a ball|shot|shell|round|torpedo [clean|right|straight] through|into|in,"
     "sent a ball|shot|shell|round|torpedo [clean|right|straight] through|into,"
     "wasnt|werent|not so|as lucky, took|takes another [one|hit], youre hitting,"
     "touch|touched a thing, that|it [one] landed .|!, you|youve [have] [finally] scored .|!,"
     "copped|cops one|it, hole in my, how did you find me|it|that|her, hull breach,"
     "is|was correct, right|dead|bang|smack on target,"
     "took|takes|taking|taken a beating|pounding|battering, damages, hole in me|our,"
     "right|straight|smack in the engine|boiler room,"
     "took|takes|taken|taking a|its|her second|third|fourth|fifth hit,"
     "got|caught a piece of something|me, put|punched|blew|blown|made another hole in|through,"
     "put|punched|blew|blown|made a second|third|fourth hole in|through,"
     "left|leaves a hole|dent in,"
     "put|punched|blew|made one hole in|through, has|got a hole in it|her"},
    {Sense::miss,
     "miss|missed|misses|mis|mised|mss|misd|mist|miis|missd|misss|splash|sploosh|splosh|splish,"
     "splashes|splashed|splashdown|kersplash|plop|whiff|whiffed|airball|rate|manque|loupe|plouf,"
     "daneben|vorbei|verfehlt|fehlschuss|platsch|fallo|fallaste|fallado|mancato|whiffs|wiff,"
     "whif|swish|splat|kerplunk|plonk|plunk|bloop|dud|unoccupied|vacant|dodged|errou|pudlo|0/3,"
     "near miss, swing and a miss, no dice|joy|cigar|contact|impact|damage|hits|casualties,"
     "zero|0 damage|hits, off target,"
     "went|goes|sailed|sails|is|was|flew|landed|fell|lands|falls wide|short|overboard,"
     "wide of|off the mark|target, in|into the drink, no ship|ships|boat|boats there|here,"
     "nobody|noone [is|was] home|there, no one [is|was] home|there, a|dans leau, ins wasser,"
     "al agua, no ship|ships [was|were] hit|damaged, missed this|that time, white peg|pin|marker,"
     "negative impact|contact|hit, not [even] a scratch|dent|sausage, no harm done,"
     "shot|fired|aimed|sailed|sails|flew|flies [right|well|just|harmlessly] wide|past|overhead,"
     "way off, swing and a whiff, drew|draws|drawn a blank, came|comes up empty|dry,"
     "no ship|ships|boat|boats hit|touched, dodged that|it [one], dodged a bullet,"
     "in|into the briny, air ball, 0|zero|none for|of 3|three, 0|zero|none out of 3|three,"
     "i|we found|see|took|suffered|sustained|report no damage|hits|ship, no effect|dmg|harm,"
     "not a single|one hit|scratch|dent,"
     "none of yours|them|those|these hit|connected|landed|struck,"
     "none of your shots|shells hit|connected|landed|struck, no one ship [is|was] hit|damaged,"
     "dont hit [me|anything] .|!, not one hit .|!, nobody|noone [was|got] hurt, no ones home,"
     "clean sheet, no new|further|more|additional|second|fresh hit|hits|damage,"
     "none of your|the|those three|3 shots|shells hit|landed|connected,"
     "didnt|not land on anything, streak|run|string of misses continues,"
     "miss|missing streak continues, didnt|not get|find|touch any|one of my ships|boats,"
     "your streak|run|string of misses continues, no damage|harm [was] done,"
     "not a single|one ship|boat [was] hit|touched|damaged,"
     "found|finds|hit|hits no target|ship|ships, found|finds nobody|noone,"
     "none of your|those|the three|3 hit|touched|landed|connected|struck,"
     "none of your|those|the [three|3] shots|shells touched, no damage|hits either,"
     "didnt|doesnt|not connect with anything,"
     "doesnt|not intersect|overlap [with] any of my ships"},
    {Sense::water,
     "water|waters|ocean|sea|seawater|waves|brine|empty|nothing|nothin|nada|zilch|zip|blank,"
     "fish|nope|nah|negative|🌊|💦|💧|eau|wasser|agua|acqua|nichts|rien|naught|nought|nowt|naethin,"
     "nuthin|nuffin|naw|nup|nay|seaweed|kelp|plankton|fishes|herring|cod|mackerel|sardines,"
     "jellyfish|seagull|seagulls|gulls|saltwater|foam|atlantic|pacific|h2o|nothng|nothig,"
     "nuthing|nil|nothings|wasted|wide|unsuccessful|ineffective, no luck, better luck next time,"
     "i|ive [have] [got] nothing, i dont have anything, i dont have a ship|boat,"
     "i have no ship|ships, none of my ships|boats, not|isnt anything, clear water|sea|ocean,"
     "no sale|prize|bueno|sir|maam, not even close, not this time, not a thing,"
     "nothing|none of mine, nothing doing, all clear, thin air, dry hole, hee haw,"
     "none of them|those|these, i have no ship|ships|boat|boats,"
     "isnt|arent a|any ship|ships|boat|boats, is|was clear .|!, not quite .|!, afraid not,"
     "im|i [am] afraid not, fat zero, nothing to report, is|theres not [a|any] ship|boat,"
     "into the deep|blue,"
     "fleet|ships|boats [is|are|remains|remain|sails|sail] [on|all] untouched|unharmed|unscathed,"
     "all [of] my ships|boats are fine|safe|untouched,"
     "none of them|those|these contains|contain|holds|has|had a|any ship|ships,"
     "wrong end|direction|way !, is|was [a] fail|failure, is|has failed, im|i [am] not there,"
     "fleet|ships|boats is|are nowhere near, nobody lives, way wide,"
     "i dont have any ship|ships|boat|boats, i do not have a|any ship|ships|boat|boats,"
     "all quiet, is free, sailed|sails|flew|went [clean|right|straight] over|overhead, astern,"
     "calm|quiet sea|seas|water|waters, miles away|off|out|wide,"
     "radar|sonar is|shows clear|nothing, spray|seafoam|surf, holes|hole in the ocean|sea|water,"
     "all wet, none of them|those|these overlaps|overlap|matches|match a|any|my ship|ships,"
     "harmless, your aim is|was off, not there .|!,"
     "blanks, nothing|nowt either, astray,"
     "goose egg, diddly [squat], sweet fa, bugger|sod all"},
    {Sense::blast,
     "boom|kaboom|bang|bingo|ouch|ow|oof|contact|impact|💥|🔥|kablam|kapow|blam|bam|pow|wham|owch,"
     "ouchie|yowch|explosion|occupied, is|its|theres a ship|boat, there is a ship|boat,"
     "i|ive [do] [have] [got] a ship|boat at|on|there, is one of mine|ours,"
     "is part of a|my ship|boat, is ship, has a ship|boat [on|in], i had a ship|boat at|on|there,"
     "is|was a success"},
    {Sense::reach,
     "touch|touches|touched|clip|graze|got|gets|gotten|found|finds|caught|catches|tagged,"
     "located|discovered|bagged|contains|contain|holds|locate|find,"
     "landed|lands|fell|falls [right|square|squarely|smack|straight] on|onto|upon,"
     "right|square|squarely|smack|straight on|through,"
     "ripped|rips|tore|tears|punched|punches|crashed|crashes|ploughed|plowed into|through,"
     "did|does strike, thats|its on, got|gets|caught|took|takes a piece|chunk|bit|bite [out] of,"
     "is|lands|landed|right [right] on top of, made|makes contact with,"
     "stumbled|stumble|stumbles on|onto|upon|across, overlaps|overlap|occupies|occupy"},
    {Sense::yes,
     "yes|yep|yup|yeah|aye|affirmative|true|oui|ja|si|✅|yea|yeh|yah|yessir, you bet, afraid so,"
     "im|i [am] afraid so"},
    {Sense::no, "no|none|false|null|non|nein|kein|keine, n / a, no good, not today"},

    {Sense::sunk,
     "sunk|sank|sunken|sinks|sinked|sunck|snuk|sunked|scuttled|coule|versenkt|hundido|hundiste,"
     "affondato|sanked|afundado|gezonken, down she|it goes|went,"
     "no longer afloat|floating|floats, sent|sends her|it to the bottom, sank|sunk to the bottom,"
     "congratulations|congrats|thanks on|for sinking, the sinking of, go|went and sink,"
     "you|u|yuh [just] sink my|mi|our, hit and|n|& destroyed|killed|drowned|sink|kill|dead,"
     "that finishes it|her [off], thats a kill, shes|its [finally|now] gone down|under,"
     "is|was|has been sink, zatopiony|potopil, under she|it goes|went"},
    {Sense::gone,
     "gone|down|dead|destroyed|destroys|killed|kills|lost|finished|finishes|toast|done,"
     "eliminated|obliterated|rip|goodbye|farewell|kaput|annihilated|demolished|wrecked,"
     "vaporised|vaporized|perished|died|dies|deceased|slain|foundered|capsized|ko|kod|adieu,"
     "adios|sayonara|crushed|kill, there goes|went, down goes|went, goes|went|gone down|under,"
     "is|are no more, is history, done for, took|takes out|down,"
     "finished|finishes|polished [it|her] off, wiped out, rest in peace|pieces, so long,"
     "the end|last of, to|at|on the bottom|seabed|depths, davy jones|joness [locker],"
     "sleeps|sleeping with the fish|fishes, beneath|under|below the waves, out of the water|game,"
     "out of action|commission, bites|bit the dust, watery grave,"
     "down to davy jones|joness [locker], down to the bottom|seabed|depths|deep, loss of,"
     "memory of, say goodbye|bye|farewell to, fish food, blew|blown|blows up,"
     "blown|blew to bits|pieces|smithereens, lost with all hands, taken|knocked out,"
     "thats it for, thats all she wrote for, curtains for, ocean|sea floor|bed, an ex,"
     "has had it, is|are a goner|wreck, no longer with us, to the deep, pouring|pour one out for,"
     "gone|went|goes under|down for good, so much for, scratch one, a goner,"
     "at|on|to the bottom of the sea|ocean|atlantic|pacific|briny,"
     "made|makes|took|takes|taken its|her final|last dive|voyage|plunge,"
     "gone|went|goes|off to meet|join|see davy jones, to the briny [deep], off the board|map,"
     "left the chat|building|game, destroy|goodnight, final|fatal|killing blow to|for,"
     "does|did it for, scrap metal, gone|down|dead already, i|ive|we|weve [have] lost a|another,"
     "im|i [am] down a|another, cost|costs me a|another, a write off, a writeoff,"
     "i no longer own|have a, struck|strikes her colours|colors"},
    {Sense::foundering,
     "sinking|sink|foundering|glug|completes|completed|☠|⚰|🪦|reef|wreck|wreckage|shipwreck,"
     "lifeboats|lifeboat|survivors|funeral|mourn|mourning|grieve|blub|gurgle|💀|🫡|titanic|2/2,"
     "3/3|4/4|drowned|drowns|drowning, going down|under, abandon|abandoning ship, bye bye,"
     "the whole|entire thing|ship|boat, all of it|her,"
     "final|last|fatal|killing blow|square|piece|nail, all hands, moment of silence,"
     "one less|fewer ship|boat, last|final cell|hole|peg|segment|bit|section,"
     "thats all two|three|four|five|2|3|4|5, thats the lot, shes|its had it,"
     "one|two|three|four|1|2|3|4 left .|!, two|2 of two|2, three|3 of three|3, four|4 of four|4,"
     "for good, then there were two|three|four|2|3|4, slips|slipped|slipping away|under,"
     "rolls|rolled|keels|keeled over, cross|tick|strike [it|her|that] off, accounted for,"
     "fatal|lethal|flooded, im|i [am] sunk, one ship|boat each|apiece, even on ships,"
     "ship|boat complete, that|this does|did it, all over for,"
     "you can stop shooting|firing|looking, thats that|it .|!, one|1 nil, one|1 all .|!,"
     "you|youve got|found [them|it] all|both .|!, nothing left of, no need to shoot|fire|keep,"
     "permanently submerged|underwater, down to two|three|four|2|3|4 .|!, game over for,"
     "you can move on, no more of it|her, shes|its under .|!, first ship|boat|kill to|for you,"
     "the [full|whole] set, same fate, end of [the|that] ship|boat, thats her .|!,"
     "thats a|your second|third|fourth ship|boat|kill"},
    {Sense::afloat,
     "afloat|floating|floats|alive|unsunk|intact|survives|operational|seaworthy|undamaged,"
     "untouched|unscathed|unharmed|unhurt|unaffected|unscratched|safe|healthy|survived|survive,"
     "escaped|escapes|spared|lives|holding,"
     "still [very] [much] afloat|floating|alive|standing|sailing|up|fighting|going|there,"
     "got away, limps|limping|sails|sail|limp|fights on, itll live,"
     "still holding|kicking|here|swimming, is|are [all|both] fine|ok|okay,"
     "hanging|holding|clinging on|together, hanging in there, in one piece,"
     "not done|finished|dead yet, of mine remain|left,"
     "report|reports all well, is|are all well, refuses|refused|refusing to sink,"
     "has one|two|1|2 square|squares|cell|cells left"},
    {Sense::remaining,
     "remaining|surviving [ships|ship|fleet|vessels|boats],"
     "ships|fleet|vessels|boats [still] remaining|left|afloat|alive"},

    {Sense::ship,
     "ship|ships|boat|boats|vessel|vessels|hull|warship|flagship|frigate|corvette|gunboat,"
     "dinghy|fleet|navire|bateau|schiff|barco|deck|decks|craft|sloop|schooner|tub,"
     "one of mine|ours, engine room,"
     "the little|big|small|long|short|tiny|wee|biggest|smallest one"},
});

}  // namespace

std::span<const Entry> result_vocabulary() { return kResultWords; }

}  // namespace fleetpost::wording
