// Shots, and the start and the end of a game.

#include <array>

#include "read/lexicon/vocabulary.hpp"

namespace fleetpost::lexicon {

constexpr auto kEnglishShots = std::to_array<Meaning>({
    {"MYSHOT",
     "mine|outgoing|counterattack|counterfire|counterstrike|retaliation|retaliating|revenge,"
     "mines|counterpunch|payback|riposte, return|returning|counter fire|shot|salvo, as for me,"
     "my|our [next|new|own|first|opening|return|final|counter] shot|shots|salvo|volley|target,"
     "fire|firing|shooting back, back at you|ya, for my part, put me down for, my|our turns|gos,"
     "my best option|guess|bet|move|shot, my|our actual|real|official shot|move|salvo, now me,"
     "my|our three|3 [shots|shells|squares] are|is, here come|comes|are|is mine, me next|now,"
     "my|our [next] attempt|try|bomb|missile|square|selection|coordinates|stab, back to me,"
     "as for mine, in return|retaliation, my|our next|own [one] is, my|our reply|response is, im "
     "up,"
     "my hunch|offering|victim|bet|contribution, me finding|hitting|bagging, over to me,"
     "i|ive|we|weve [have] scored|landed|managed a|one|two|three hit|hits, shot from me,"
     "me|my getting|scoring|landing a|another hit,"
     "my finding|hitting|bagging, my|our [next] probe|round|salute|counter|return, my turn now,"
     "my|our reply|response at, my next one|shot|go|move|guess would|will be,"
     "my shot|go|move|guess would|will be,"
     "my|our [next|new|own|first|opening|return|final|counter] turn|go|move|guess|call|pick|choice,"
     "my|our [next|new] shoot|attack|strike|play|fire|targets|broadside|torpedo|shells|shit|shoy"},
    {"YOURSHOT",
     "yours|urs, your|ur|yer [last|latest] round|rounds|bomb|pick|attempt|volleys|torpedoes|one,"
     "your|ur|yer [last|latest] shot|shots|move|guess|salvo|volley|attack|strike|shoot, that lot,"
     "your|ur|yer [last|latest] torpedo|shell|shells|missile|call|try|broadside|cannonball|fire,"
     "good|nice|great|lucky|fine|excellent|bold|solid shot|shooting|guess|try|aim|call|salvo,"
     "that last shot|one|guess|salvo, your|ur|yer last|latest|opener, enemy fire|shot|salvo"},
    {"SHOT",
     "shot|shots|salvo|volley|move|target|targets|guess|broadside|torpedo|torpedoes|missile,"
     "shell|shells|cannons|guns|coordinates|coordinate|🎯|🚀|💣|cannonball|cannonballs|cannon,"
     "rocket|mortar|artillery|battery|crosshairs|sights|warhead"},
    {"FIRE",
     "fire|fires|firing|fireing|firin|shoot|shooting|shootin|targeting|targetting|aim|aiming,"
     "attack|attacking|strike|striking|bomb|bombing|bombard|bombarding|shelling|launch|launching,"
     "hitting|lob|lobbing|unleash|unleashing|torpedoing|blast|blasting|shoots|engage|engaging,"
     "attacks|strikes|aims|launches|launched|bombs|nuke|nuking|zap|zapping|chuck|chucking|hurl,"
     "hurling|toss|tossing|yeet|yeeting|lobs|rake|raking|strafe|strafing|pound|pounding,"
     "fire mission, open fire, bombs|torpedo|torpedoes away, lock|locking|locked in|on|onto,"
     "have at thee|you|ye, take aim, zero|zeroing|homing in"},
    // Weaker than FIRE: an everyday verb.
    {"PICK",
     "take|taking|try|trying|go|going|pick|picking|choose|choosing|call|calling|guessing|play,"
     "playing|probe|probing|check|checking|select|selecting|send|sending|drop|dropping|incoming,"
     "sticking|stick|opening|gimme|next|heres|starting|test|testing|investigate|explore|picks,"
     "chooses|selects|selected|plays|tries|poke|poking|stab|punt|gamble|gambling|nominate|opt,"
     "opting|bearing|lemme|hows|hazard|venture|propose|offer|putting|doing|calls|gies|headed,"
     "heading|inbound|continuing|extending|exploring|scouting|sweeping|scanning|prodding|prod,"
     "ping|pinging|dialing|dialling|serving|serve|hazarding|plumping|plump|submitting|submit,"
     "requesting, give me, how bout, have a go|crack|pop|stab, how|what about, why not, is there,"
     "id|would like, i [will] want|say, ill [just] have|do|say|open, i will have|do|say|open,"
     "lets do|say|have|see|open|start, lets see if|whether|what|whats|how, let me see|have,"
     "can|could you check|try, do you have, can|could|may i [please] have|try|get|take, eat this,"
     "have you got, got anything, anything|anyone|anybody at|on|in|home|hiding, how do you like,"
     "here comes|goes, ive fired, settled|settle|decided|landed on, ive chosen|picked,"
     "coming at|for you|ya, i have fired, follow|following up with|at, id go|say|try|pick|take,"
     "lets see how you like, he|she wants, i|ill [will] start|begin with|at|by|off, how does|is,"
     "coming|heading your way, id love to try|take|go, are you [hiding] at|on|in, whats at|on|in,"
     "you have [a] [ship|something|anything] at|on|in, lets find out [if|whether|what|whats],"
     "i|ill [will] respond|reply|answer|counter with, ive|i [have] chosen|picked, moneys on,"
     "i|we|he|she should|would like [to], im|i [am] feeling, countering with, cop|try|take this,"
     "going|gonna [to] say|do|have|go|guess, you got [a] [ship|something|anything] at|on|in,"
     "answer|answers|answering|reply|replies|respond|responds|responding|counter|counters with,"
     "ill|lets [will] give, make mine, have a taste|look|bash|shot|punt|poke, money is on, may i,"
     "moving|move [on|over] to, gotta be, any luck|ships|ship|boats at|on|in|with, has|got to be,"
     "please consider|try|check, id bet, put|stick me down for, trouble you with|for, im after,"
     "id better|best try|go, shall we say|try, kick|kicking [things|it|us] off, please action,"
     "let me see if|whether, pressing|press|pushing|carrying|carry|continuing|continue [on] with,"
     "borrow|borrowing|steal|stealing|pinch|pinching|copy|copying|nick|nicking your,"
     "youd better not be, could|can|would you [please] tell me whats|about, tell me about,"
     "let me see if|whether i can hit|find, can|could|would you [please] tell me what is,"
     "hope you like|enjoy, hope youre not at|on|in, i|we would try|go|say|pick|take|choose,"
     "let me know about, any chance of, dont suppose youre at|on|in, chance it on|with, next up,"
     "ill [just] chance|risk, grateful if you could|would check|try, yours is next, next from me,"
     "copy|copying|mirror|mirroring you, could|might there be anything|something at|on|in,"
     "i [humbly] submit, see how you like, will now attend to, let me|us open, asking|ask about,"
     "id|itd be mad|daft|silly|crazy|foolish|rude not to [try|play|fire|go|take|shoot],"
     "would love to try, would|could|can|will you [please] look|check, cant|cannot resist,"
     "carrying|carry|pressing on, would you be good|kind enough to look|check|try, id|ill need,"
     "whats|what under|lurking|hiding [at|in|on|under], request|requesting [that] you check|try,"
     "what is under|lurking|hiding [at|in|on|under], you may fire|try [the] range,"
     "id like to [try|fire|go|take|have|call|shoot], let me know how|about,"
     "i would like to [try|fire|go|take|have|call|shoot], youll be getting [one],"
     "you will be getting [one], anything of yours at|on|in,"
     "draw|drawing level with, take|taking a|my chance|chances"},
    {"FIRED",
     "fired|tried|aimed|picked|chose|guessed|called|played|targeted|shelled|attacked|probed,"
     "tested|checked|bombed|explored"},
    // It follows the square: "C3 for me".
    {"CHOSEN",
     "please|pls|plz|pending|awaiting|tbd|ftw, for|from me, it is then, to me, by me, for us,"
     "on|in your|ur board|grid|side|ocean|waters|end, is|are my reply|answer|response,"
     "coming [right] up, a go|whirl, for the win, on my part, is|are my next|pick|choice|go|move,"
     "is what ill go|try|take [with], thats my|our shot|go|move|guess|pick,"
     "which is my shot|go|move|guess|pick"},
    // The square after it is only a landmark.
    {"NEAR",
     "near|around|beside|between|from|than|like|after|above|below|past|beyond|except|avoid,"
     "avoiding|skip|skipping|following|since|unlike|alongside|opposite|beneath|underneath|behind,"
     "besides|leave|leaving|under, next|adjacent|close|closer to, follow|following up on,"
     "left|right|north|south|east|west|neighbours|neighbors|side|sides|top of, anywhere but,"
     "pass on, same [result|thing|story|answer] as, away from, far|shy|short of, ahead of,"
     "up|down|across|along|over from"},
    // The square beside it is no square: "gate B3", "A4 paper".
    {"PLACE",
     "room|office|gate|seat|flat|apt|apartment|suite|building|floor|platform|terminal|exit,"
     "junction|vitamin|highway|motorway|road|route|bus|paper|sheet|sauce|summit|race|races|key,"
     "visa|size|version|model|audi|watch|watching|watched|printer|traffic|level|exam|class,"
     "formula|seats|rooms|gates|unit|bay|ward|aisle|block|pier|carriage|coach|locker|desk|booth,"
     "hall|studio|lab|postcode|car|phone|camera|laptop|galaxy|samsung|nokia|canon|nikon|pixel,"
     "bmw|citroen|vitamins|tablets|supplement|supplements|doctor|printed|printing|print|envelope,"
     "envelopes|notebook|pad|sheets|ream|stuck|driving|drove|parked|roadworks|commute|pressing,"
     "inbox|keyboard|spreadsheet|excel|pawn|knight|bishop|rook|chess|meeting|lecture|seminar,"
     "classroom|rack|bed|code|codes|password|passcode|passphrase|wifi|parking|grade|grades|table,"
     "booking|voucher|coupon|plate|extension|cabin|berth|stall|hymn|chord, grand prix,"
     "out of the|office|town, crate|pack|box|dose|stick|brick|bottle|piece of, been hitting"},
    {"OPENS",
     "challenge|challenged|accepted|ready, place your ships|fleet, i accept, count me in,"
     "challenging you,"
     "ships|fleet|boats [are|is|all] [all] placed|set|deployed|ready|hidden, game on, lets play,"
     "placed|deployed|hidden|positioned [all] my ships|fleet|boats, im|i [am] ready|game,"
     "ready to play|go, ready when you are, fancy|want|for a [new] game, new game, youre on !|.,"
     "shall we play, im in !|., ships|fleet [are|is] [all] in position|place, all set"},
    {"WESTART",
     "you|u [can|may|should] go|fire|shoot|move|play first, you|u [can|may] start|begin,"
     "you first, after you, fire when ready, first shot|move is yours, take the first shot|move,"
     "you [can|may] take|have|get the first, ladies first, you [can|may] do the honours|honors,"
     "ill let you go|fire|shoot|start [first], take your first shot|move,"
     "you [can|may] kick [things|us] off, go ahead and fire|shoot|start|take"},
    {"THEYSTART",
     "i|ill [will] go|fire|shoot|move|play first, im going|firing|shooting first, me first,"
     "i|ill [will] begin|start, i|ill [will] take the first shot|move|turn, let me start|begin,"
     "let me go|fire|shoot first, first shot|move is mine, i|ill [will] kick [things|us] off,"
     "dibs on [the] first|going|starting [shot|move|go|first]"},
    {"GIVESUP",
     "i|we [hereby|must|officially] resign|concede|surrender|forfeit|quit|yield|capitulate,"
     "i|we give up|in, im resigning|conceding|surrendering|forfeiting, im giving up, i lose,"
     "i|ill [have|am] [going] [to] resign|concede|forfeit, im going to resign|concede|forfeit,"
     "you|u|youve [have] win|won, white flag, throw|throwing in the towel, victory is yours"},
    {"CLAIMSWIN",
     "i|ive|we [have] win|won, victory is mine, game [is] over, you lose, thats [the] game"},
});

Meanings english_shots() { return kEnglishShots; }

}  // namespace fleetpost::lexicon
