// Hits, misses and sinkings, and the idioms that borrow their words.

#include <array>

#include "read/lexicon/vocabulary.hpp"

namespace fleetpost::lexicon {

constexpr auto kEnglishResults = std::to_array<Meaning>({
    // Idioms that only look like the game's words.
    {"WORD",
     "ahoy, hit|hits or|and|/ [a] miss|misses [or|/] [sunk], miss or|/ [a] hit, hit rate|ratio,"
     "hit me back|up|with, hit it off, hit and run, sunk|sunken cost|costs, down to, on fire,"
     "my|mine heart|spirits|hopes sank|sinks|sunk, sinking feeling, kitchen sink, sink or swim,"
     "hunt|hunting [you|it] down, on fire today, fire away|back, test|testing the water|waters,"
     "calm|slow|narrow|narrowing|write|wrote|written|track down, long|big|parting shot, hit us,"
     "nothing personal|new|much|yet, nothing to say|add|lose|worry|see, dead on|centre|center,"
     "take care|your|that, give it a miss, dear miss, the damage, missed this|that|your, hit you,"
     "no idea|clue|worries|problem|rush|hurry|mercy|offence|pressure|doubt|hints, greatest hits,"
     "im|i [am] dead|done|finished|lost, this|that|any|the|first rate, missed|miss|missing out,"
     "dont|cant|cannot|wont|never|rarely|seldom|mustnt [ever] hit|miss|misses|missed,"
     "hit|hits the gym|road|sack|hay|books|fan|shops|town|beach|jackpot|spot|wall|roof,"
     "hit send|reply|refresh|snooze|traffic, smash|big|huge|greatest hit|hits with|at,"
     "hit song|single|show|series|parade|list|points, no question, will be missed, captains log,"
     "miss|missed the bus|train|boat|flight|deadline|memo|point, sunk|sank into, damage is done,"
     "down with|for|here|there, day|week|year|life at sea, meatball|italian|turkey sub,"
     "mail|letter|baby|cat|pet|phone carrier, lost count|track, water damage|damaged,"
     "a hit with the|my|our|everyone|everybody|all|them|us|kids|both,"
     "hi|hello|morning|evening|afternoon miss, full of water, you win some, you lose some,"
     "ordinary|normal|regular|classic|standard|play|playing|love|hate battleship|battleships,"
     "game|games of battleship|battleships, revenge|payback|retaliation for your, no such luck,"
     "somewhere|anywhere|someone|anyone|something else, brace yourself|yourselves, not found,"
     "re|fwd : battleship|battleships, battleship|battleships game|variant|salvo|rules|match,"
     "battleship|battleships update|email|emails|mail|move|turn|reply,"
     "let|lets|letting in [the] water, filling|filled|fills with water, hit the deck|decks,"
     "it [just|only|really|has] [just|suddenly|finally] hit|struck me that|how|i|what,"
     "id|would rather not say which, no result,"
     "damage party|parties|crew|crews|team|teams, id|would rather not discuss|name|identify,"
     "make it quick|snappy|count|good, nothing ventured|gained|gets, miss you|ya|u ^,"
     "make|made|making a [big] splash, sailors|men|crew into|in the sea|water|drink, last intact,"
     "miss you|ya|u .|!|\\,|too|lots|loads|so|all|guys|both|already|x|xx, missed you|ya|u at,"
     "near miss on|with the|a|my way|road|motorway, hit|hits different|hard, never|not hurt,"
     "hit the bar|pub|slopes|trail|pool|shower|brakes|post|roof|ground|wall,"
     "hit [a] traffic|deer|pothole|snag|deadline, sunk|sank a putt|pint|few|couple,"
     "sink|sinks|sunk|sinking in .|!|yet, sink|sinks|sunk|sinking in ^, people|men|staff down,"
     "down the pub|road|street|shops|line|hill|stairs, at sea, the one you hit, done with you,"
     "dead level|heat|even|tired|calm, and holding, nothing to stop|prevent|do|be|show,"
     "cant|cannot stop, nothing can touch|stop|hurt me, rather as|like|a,"
     "is|thats|its|are meant to, let you win,"
     "ships|boats cant|cannot|dont|can|may|must [not] touch, no [-] touch|contact rule|rules,"
     "before|when|till|until|once it|its|she|shes|they|theyre|one [is|are|has] sinks|sink|sunk,"
     "before|when|till|until|once a|the ship|boat [is|has] sinks|sunk"},
    {"HIT",
     "hit|hits|struck|damaged|damage|wounded|winged|clipped|grazed|holed|nailed|bullseye,"
     "connects|connected|touche|dinged|dented|nicked|pierced|punctured|breached|scorched|smacked,"
     "whacked|walloped|thumped|rammed|torpedoed|crippled|impacted|hitted|stricken|paydirt|wound,"
     "wounds|smitten|smote|connect|harmed|injured|damages|hitt|ouchies|stung|pinged|bonk|thunk,"
     "clang, bulls eye, on target, first blood, direct|clean|solid strike|impact, im hit,"
     "drew|draws|drawn [first] blood, found|finds steel|metal, hit|hits home|steel|metal|paydirt,"
     "strikes|struck home|true|steel|metal|gold, hit|hits|found|finds its|the|your|a mark|target,"
     "taking [on] water, ive|weve been hit, i [have] am|been|was|got hit, got|gets me, pay dirt,"
     "found|finds|caught|tagged me, spot on, nailed it, slams|slammed|smashes|smashed into my,"
     "i|we|ive|weve [have] took|take|taken|sustained|suffered|received a [direct] hit,"
     "red peg|pin|marker, draw|drawing [first] blood, got|gets us, did|does connect, hole in my,"
     "knocked|ripped a [big|nice|great] hole|dent in|into|through, found|finds|got something,"
     "blew|blown|blow|put|punched|tore|torn|made a [big|nice|great] hole|dent in|into|through,"
     "found|finds|struck|hit|hits timber|wood|iron|flesh, good|positive hit|impact|contact,"
     "thats a ship|boat, took|takes|taken|taking a hit, land|lands|landed on anything|something,"
     "you|u|ya|ye|youve got|found|landed|scored one, keep|keeps hitting, is|was|been touched,"
     "touch|touches|touched anything|something|me, is|was occupied, youre hitting, hull breach,"
     "water [is] pouring|rushing|gushing|coming in, strikes|strike|smites|rocks|finds my|our,"
     "wasnt|werent|not so|as lucky|fortunate, is|was correct, hole in me|our, copped|cops one|it,"
     "took|takes another [one|hit], touch|touched a thing, that|it [one] landed .|!, you got me,"
     "you|youve [have] [finally] scored .|!, how did you find me|it|that|her, ya|u got me,"
     "right|dead|bang|smack on target, took|takes|taking|taken a beating|pounding|battering,"
     "right|straight|smack in the engine|boiler room, left|leaves a hole|dent in,"
     "took|takes|taken|taking a|its|her second|third|fourth|fifth hit, has|got a hole in it|her,"
     "got|caught a piece of something|me, put|punched|blew|blown|made another hole in|through,"
     "put|punched|blew|blown|made a second|third|fourth hole in|through, found|got [one] of mine,"
     "put|punched|blew|made one hole in|through, got|gets|caught me again|there|good,"
     "we|im [are|were|was|am] hit, we have been hit, we|ive|weve got hit, stop hitting me,"
     "hole|holes in the same, new|another|fresh hole, got a piece of one,"
     "is|thats|its another hit, strikes the same, on the money, you|youve [have] scored "
     "again|with|at|on, you|u keep hitting|finding me"},
    {"MISS",
     "miss|missed|misses|mis|mised|mss|misd|miis|missd|misss|splash|sploosh|splosh|splish,"
     "splashes|splashed|splashdown|kersplash|plop|whiff|whiffed|airball|whiffs|wiff|whif|swish,"
     "splat|kerplunk|plonk|plunk|bloop|dud|unoccupied|vacant|dodged|0/3|misfire|misfired|missies,"
     "missaroo|misso|mish|overshot|undershot|overshoots, near miss, off target, swing and a miss,"
     "way off, zero|0 damage|hits, no dice|joy|cigar|contact|impact|damage|hits|casualties,"
     "wide of|off the mark|target, in|into the drink, missed this|that time, no harm done,"
     "no ship|ships|boat|boats there|here, nobody|noone [is|was] home|there, swing and a whiff,"
     "went|goes|sailed|sails|is|was|flew|landed|fell|lands|falls wide|short|overboard, air ball,"
     "no one [is|was] home|there, no ship|ships [was|were] hit|damaged, white peg|pin|marker,"
     "negative impact|contact|hit, not [even] a scratch|dent|sausage, drew|draws|drawn a blank,"
     "shot|fired|aimed|sailed|sails|flew|flies [right|well|just|harmlessly] wide|past|overhead,"
     "came|comes up empty|dry, no ship|ships|boat|boats hit|touched, dodged that|it [one],"
     "dodged a bullet, in|into the briny, no effect|dmg|harm, 0|zero|none for|of 3|three,"
     "0|zero|none out of 3|three, not a single|one hit|scratch|dent, not one hit .|!,"
     "i|we found|see|took|suffered|sustained|report no damage|hits|ship, no ones home,"
     "none of yours|them|those|these hit|connected|landed|struck, dont hit [me|anything] .|!,"
     "none of your shots|shells hit|connected|landed|struck, no one ship [is|was] hit|damaged,"
     "nobody|noone [was|got] hurt, clean sheet, didnt|not land on anything, no luck for you,"
     "no new|further|more|additional|second|fresh hit|hits|damage, miss|missing streak continues,"
     "none of your|the|those three|3 shots|shells hit|landed|connected, found|finds nobody|noone,"
     "streak|run|string of misses continues, didnt|not get|find|touch any|one of my ships|boats,"
     "your streak|run|string of misses continues, no damage|harm [was] done, no dice, big miss,"
     "not a single|one ship|boat [was] hit|touched|damaged, close but no, not even near,"
     "found|finds|hit|hits no target|ship|ships, didnt|doesnt|not connect with anything,"
     "none of your|those|the three|3 hit|touched|landed|connected|struck, wrong guess, air shot,"
     "none of your|those|the [three|3] shots|shells touched, wide right|left, off the mark,"
     "doesnt|not intersect|overlap [with] any of my ships, didnt|not|havent hit a [single] thing,"
     "not one of them|those|these [has] hit|touched|struck, went|goes|gone begging,"
     "none of my ships|boats|vessels was|were hit|struck|touched|damaged, into the void,"
     "nothing|nothin|nowt|nuthin there|here, nary|never a scratch|splinter|mark|dent,"
     "didnt|not|doesnt get|find|catch|strike|do|reach anything|me|us, not a splinter|plank|mark,"
     "hit|hits|found|finds|struck [only] open|empty water|sea|ocean, run|ran out of ship|boat,"
     "0|zero for two|three|four|five|six|2|4|5|6, square|squares off|from|away [from] a hit,"
     "past the stern|bow|end|tail"},
    // A miss only where nothing else can be meant.
    {"WATER",
     "water|waters|ocean|sea|seawater|waves|brine|empty|nada|zilch|zip|blank|fish|nope|nah,"
     "negative|🌊|💦|💧|agua|naw|nup|nay|seaweed|kelp|plankton|fishes|herring|cod|mackerel|"
     "sardines,"
     "jellyfish|seagull|seagulls|gulls|saltwater|foam|atlantic|pacific|h2o|nil|wasted|wide,"
     "unsuccessful|ineffective|astern|spray|seafoam|surf|harmless|blanks|astray|ripples|ripple,"
     "splashing|wet|bubbles|tuna|dolphins|whales, no luck, better luck next time, not even close,"
     "i|ive [have] [got] nothing, i dont have anything, not|isnt anything, i have no ship|ships,"
     "i dont have a ship|boat, none of my ships|boats, clear water|sea|ocean, not this time,"
     "no sale|prize|bueno|sir|maam, not a thing, all clear, nothing|none of mine, nothing doing,"
     "thin air, dry hole, hee haw, none of them|those|these, i have no ship|ships|boat|boats,"
     "isnt|arent a|any ship|ships|boat|boats, is|was clear .|!, not quite .|!, afraid not,"
     "im|i [am] afraid not, fat zero, nothing to report, nobody lives, into the deep|blue,"
     "is|theres not [a|any] ship|boat, wrong end|direction|way !, way wide, is|has failed,"
     "all [of] my ships|boats are fine|safe|untouched, is|was [a] fail|failure, all quiet,"
     "none of them|those|these contains|contain|holds|has|had a|any ship|ships, is free, all wet,"
     "im|i [am] not there, fleet|ships|boats is|are nowhere near, goose egg, sweet fa,"
     "i dont have any ship|ships|boat|boats, i do not have a|any ship|ships|boat|boats,"
     "sailed|sails|flew|went [clean|right|straight] over|overhead, miles away|off|out|wide,"
     "calm|quiet sea|seas|water|waters, radar|sonar is|shows clear|nothing, your aim is|was off,"
     "holes|hole in the ocean|sea|water, not there .|!, diddly [squat], bugger|sod all,"
     "none of them|those|these overlaps|overlap|matches|match a|any|my ship|ships,"
     "wrong try|again, none of my vessels, none of my ships|boats occupies|occupy|covers|cover,"
     "fleet|ships|boats [is|are|remains|remain|sails|sail] [on|all] untouched|unharmed|unscathed"},
    // The same, and it denies: "nothing sunk".
    {"NOTHING",
     "nothing|nothin|naught|nought|nowt|naethin|nuthin|nuffin|nothng|nothig|nuthing|nothings,"
     "none|nuttin"},
    // A hit only where nothing else can be meant.
    {"BLAST",
     "boom|kaboom|bang|bingo|ouch|ow|oof|contact|impact|💥|🔥|kablam|kapow|blam|bam|pow|wham|owch,"
     "ouchie|yowch|explosion|occupied|hurt|hurts|stings, is|its|theres a ship|boat, is ship,"
     "there is a ship|boat, is one of mine|ours, is|was a success, is part of a|my ship|boat,"
     "has a ship|boat [on|in], i|ive [do] [have|had] [got] a ship|boat there, is|was successful"},
    // A hit only with a ship for its object.
    {"FOUND",
     "touch|touches|touched|clip|graze|got|gets|gotten|found|finds|caught|catches|tagged|located,"
     "discovered|bagged|contains|contain|holds|locate|find|overlaps|overlap|occupies|occupy,"
     "landed|lands|fell|falls [right|square|squarely|smack|straight] on|onto|upon, thats|its on,"
     "right|square|squarely|smack|straight on|through, did|does strike, made|makes contact with,"
     "ripped|rips|tore|tears|punched|punches|crashed|crashes|ploughed|plowed into|through,"
     "right|smack|straight onto,"
     "ripped|rips|tore|tears clean|right|straight into|through,"
     "got|gets|caught|took|takes a piece|chunk|bit|bite [out] of,"
     "is|lands|landed|right [right] on top of, stumbled|stumble|stumbles on|onto|upon|across,"
     "blunder|blundered|blunders|bumped|ran into,"
     "put|sent a ball|shot|shell|round|torpedo [clean|right|straight] through|into|in"},
    {"YES",
     "yes|yep|yup|yeah|aye|affirmative|true|✅|yea|yeh|yah|yessir, you bet, afraid so,"
     "im|i [am] afraid so"},
    {"NO", "no|false|null|❌|✗|✖|✘, n / a, no good, not today"},
    // The label of a result.
    {"OUTCOME", "result|results|outcome|answer|response|verdict|status, damage report|assessment"},
    {"SUNK",
     "sunk|sank|sunken|sinks|sinked|sunck|sunked|scuttled|sanked|snk|snuk|sunkk|sinkd,"
     "down she|it goes|went, no longer afloat|floating|floats, sent|sends her|it to the bottom,"
     "sank|sunk to the bottom, congratulations|congrats|thanks on|for sinking, the sinking of,"
     "go|went and sink, you|u|yuh [just] sink my|mi|our, that finishes it|her [off],"
     "thats a kill, shes|its [finally|now] gone down|under, is|was|has been sink,"
     "kind|nice|mean|rude|good|cruel of you to sink,"
     "under she|it goes|went, hit and|n|&|+ destroyed|killed|drowned|sink|kill|dead"},
    // A sinking only when said of a ship.
    {"GONE",
     "gone|down|dead|destroyed|destroys|killed|kills|lost|finished|finishes|toast|done,"
     "eliminated|obliterated|rip|goodbye|farewell|kaput|annihilated|demolished|wrecked|vaporised,"
     "vaporized|perished|died|dies|deceased|slain|foundered|capsized|ko|kod|adieu|adios|sayonara,"
     "crushed|kill|destroy|finito|donezo|deleted|cooked|rekt|deaded|ded|murdered|nuked|drowned,"
     "expired|ended|bye|byebye|cya, there goes|went, down goes|went, goes|went|gone down|under,"
     "so long, is|are no more, is history, done for, took|takes out|down, wiped out, loss of,"
     "rest in peace|pieces, finished|finishes|polished [it|her] off, the end|last of, in memory of,"
     "out of the water|game, to|at|on the bottom|seabed|depths, davy jones|joness [locker],"
     "out of action|commission, sleeps|sleeping with the fish|fishes, bites|bit the dust, an ex,"
     "beneath|under|below the waves, watery grave, [down] to davy jones|joness [locker], fish food,"
     "down to the bottom|seabed|depths|deep, say goodbye|bye|farewell to, blew|blown|blows up,"
     "has had it, blown|blew to bits|pieces|smithereens, lost with all hands, taken|knocked out,"
     "to the deep, thats it for, thats all she wrote for, curtains for, ocean|sea floor|bed,"
     "so much for, is|are a goner|wreck, no longer with us, pouring|pour one out for, a goner,"
     "scratch one, gone|went|goes under|down for good, to the briny [deep], off the board|map,"
     "scrap metal, at|on|to the bottom of the sea|ocean|atlantic|pacific|briny, does|did it for,"
     "left the chat|building|game, gone|went|goes|off to meet|join|see davy jones, seen off,"
     "made|makes|took|takes|taken its|her final|last dive|voyage|plunge, gone|down|dead already,"
     "final|fatal|killing blow to|for, i|ive|we|weve [have] lost a|another, a write off, did for,"
     "a writeoff, im|i [am] down a|another, cost|costs me a|another, i no longer own|have a,"
     "is over|through, struck|strikes her colours|colors, sends|sent|send [her|it] down|under,"
     "done in, finished|finishes|finishing off, slips|slipped|slid|slides beneath|under|below,"
     "blew|blown|blasted [it|her] out of the water, ancient history,"
     "losing a|my|another, the passing|demise of, no more !hits|damage|than|.|!|\\,"},
    // Perhaps a sinking.
    {"SINKING",
     "sinking|sink|foundering|glug|completes|completed|☠|⚰|🪦|reef|wreck|wreckage|shipwreck,"
     "lifeboats|lifeboat|survivors|mourn|mourning|grieve|blub|gurgle|💀|🫡|titanic|2/2|3/3|4/4,"
     "drowns|drowning|fatal|lethal, going down|under, bye bye, all of it|her, all hands,"
     "abandon|abandoning ship, the whole|entire thing|ship|boat, moment of silence, for good,"
     "final|last|fatal|killing blow|square|piece|nail, one less|fewer ship|boat, thats the lot,"
     "last|final cell|hole|peg|segment|bit|section, thats all two|three|four|five|2|3|4|5,"
     "shes|its had it, one|two|three|four|1|2|3|4 left .|!, two|2 of two|2, three|3 of three|3,"
     "four|4 of four|4, then there were two|three|four|2|3|4, accounted for, one|1 nil,"
     "slips|slipped|slipping away|under, rolls|rolled|keels|keeled over, im|i [am] sunk,"
     "cross|tick|strike [it|her|that] off, one ship|boat each|apiece, even on ships, same fate,"
     "ship|boat complete, that|this does|did it, all over for, thats that|it .|!, one|1 all .|!,"
     "you can stop shooting|firing|looking, you|youve got|found [them|it] all|both .|!,"
     "nothing left of, no need to shoot|fire|keep, permanently submerged|underwater,"
     "down to two|three|four|2|3|4 .|!, game over for, you can move on, no more of it|her,"
     "shes|its under .|!, first ship|boat|kill to|for you, the [full|whole] set, thats her .|!,"
     "end of [the|that] ship|boat, thats a|your second|third|fourth ship|boat|kill, sunk ❌|✗|✖|✘,"
     "thats both .|!, thats all of it|them|her, third|second|fourth|fifth and final|last,"
     "final|last|finishing|winning hit|strike, coup de grace,"
     "got all two|three|four|five|2|3|4|5, all two|three|four|five|2|3|4|5 squares|cells|holes,"
     "both [of] [its|her] squares|cells|halves"},
    {"AFLOAT",
     "afloat|floating|floats|alive|unsunk|intact|survives|operational|seaworthy|undamaged,"
     "untouched|unscathed|unharmed|unhurt|unaffected|unscratched|safe|healthy|survived|survive,"
     "escaped|escapes|spared|lives|holding, got away, limps|limping|sails|sail|limp|fights on,"
     "still [very] [much] afloat|floating|alive|standing|sailing|up|fighting|going|there,"
     "itll live, still holding|kicking|here|swimming, is|are [all|both] fine|ok|okay,"
     "hanging|holding|clinging on|together, hanging in there, in one piece, of mine remain|left,"
     "not done|finished|dead yet, report|reports all well, is|are all well, still swims,"
     "refuses|refused|refusing to sink, has one|two|1|2 square|squares|cell|cells left,"
     "nothing new|else|more [is|was|has] [been] sunk|sank|sinks, not [going] down yet,"
     "take|takes|need|needs more than that [to] [sink], still in the fight|game, still with us,"
     "still on the surface, still above water, more to go|find, more of her|it, lives|live to "
     "fight|sail,"
     "still breathing|steaming|bobbing|smoking|kickin|goin|floatin|swimmin|buoyant,"
     "stays|stay|remains|staying up|afloat, keep going|looking|digging .|!, no sinkage|kill"},
    {"REMAINING",
     "remaining|surviving [ships|ship|fleet|vessels|boats],"
     "ships|fleet|vessels|boats [still] remaining|left|afloat|alive"},
    // Some ship or other.
    {"BOAT",
     "ship|ships|boat|boats|vessel|vessels|hull|warship|flagship|frigate|corvette|gunboat|dinghy,"
     "fleet|deck|decks|craft|sloop|schooner|tub, one of mine|ours, engine room,"
     "the little|big|small|long|short|tiny|wee|biggest|smallest one"},
});

Meanings english_results() { return kEnglishResults; }

}  // namespace fleetpost::lexicon
