#pragma once

// The words of what is said besides a move. "^" is the edge of a clause.

#include <array>
#include <string_view>

#include "read/talk.hpp"
#include "text/phrase.hpp"

namespace fleetpost::lexicon {

inline constexpr auto kTalkSynonyms = std::to_array<text::Synonyms>({
    {"TURN", "turn|go|move|shot|tern"},
    {"GET", "get|got|getting|receive|received|see|seen|saw|find"},
    {"SEND",
     "send|resend|show|give|tell|list|share|see|seen|get|paste|provide|like|need|return|gimme|"
     "can_i_have|could_i_have|may_i_have|you_have|read|walk_me_through|"
     "write_out|write_down|type_out|run_through|go_through|go_over|read_back|repeat|recap|copy"},
    {"BOARD", "board|boards|grid|grids|map|chart|picture|status|state|recap|position|snapshot"},
    {"MAIL", "mail|email|e-mail|message|reply|move|shot|answer|one|last"},
    {"MAILS", "mail|mails|emails|e-mails|messages|reminders|turns|moves|these|this"},
    {"MOVES", "moves|shots|turns|guesses|goes|squares|plays|coordinates|salvos|calls"},
    {"FIRED", "tried|try|fired|fire|shot|guessed|guess|called|taken|played|made|picked|used"},
    {"MAILING", "emailing|e-mailing|mailing|messaging|writing|contacting|bothering|spamming"},
    {"DONT", "don't|do_not|no_longer|really_don't|don't_really|do_not_really"},
    {"WANTTO", "want_to|wish_to|wanna|feel_like|feel_up_to"},
    {"ANYMORE", "any_more|anymore|any_longer|any_further|again|right_now|now|at_the_moment"},
    {"REMATCH", "rematch|re-match|rematches|another_game|another_round|another_one|play_again"},
    {"CANT",
     "can't|cannot|can_not|won't|will_not|unable_to|shan't|not_able_to|not_going_to|not_gonna"},
    {"GAME", "game|match|battle|round"},
    {"OURGAME",
     "the_game|this_game|our_game|this_match|the_match|our_match|this_round|the_whole_thing|"
     "this_one|the_current_game|the_current_match|battleship|battleships|"
     "the_battleship_game|our_battleship|our_little_game"},
    {"IT", "it|this|that|things"},
    {"LETS",
     "let's|lets|let_us|can_we|could_we|shall_we|might_we|should_we|if_we|we_should|i'll|to|gonna|"
     "rather|better|must"},
    {"END",
     "stop|quit|end|ending|drop|shelve|ditch|abandon*|cancel*|terminat*|discontinu*|call_off|"
     "calling_off|pack_in|give_up_on|giving_up_on|stopping|quitting"},
    {"GOON", "play|playing|continue|continuing|carry_on|go_on|keep_going|keep_playing|finish"},
    {"JOIN",
     "play|playing|accept|accepting|join|joining|take_part|participate|commit|setting_up|"
     "take_you_up"},
    {"START", "start|begin|set_up|take_it|do_it|do_this|we_started|we_began"},
    {"AFRESH",
     "over|again|afresh|anew|fresh|from_scratch|from_the_start|from_the_beginning|from_the_top|"
     "from_zero|from_nothing"},
    {"REDO", "restart*|re-start|reset|resetting|void|scrap|discard|redo|wipe|bin|replay"},
    {"LOST", "lost|forgot|forgotten|misplaced|mislaid|deleted|erased|wiped|rubbed_out|can't_find"},
    {"NOIDEA", "forgot|forgotten|no_idea|no_clue|don't_know|don't_remember|can't_remember"},
    {"SHIPS", "ships|boats|fleet|navy"},
    {"PLACES", "placement|placements|positions|layout|locations|setup"},
    {"PAPER", "paper|sheet|notes|notebook|chart|grid|board"},
    {"PLEASE", "please|pls|plz|now|then|maybe|thanks|sorry|lol|tbh|dear"},
});

struct TalkRow {
  bool Talk::* says;
  std::string_view phrases;
};

inline constexpr auto kTalkRows = std::to_array<TalkRow>({
    {&Talk::asks_state,
     "whose|who's|whos|who_is TURN !is_it_to, is it [still] my|your TURN, ^ my|your TURN or, "
     "is it you|me [next] ^, who's|who_is winning|ahead|next|up|leading|in_the_lead, "
     "who's|who_is meant|supposed to, has anything happened, holding things|us|you up, "
     "who goes|moves|fires|shoots next|now, am|are i|you winning|losing|ahead|up|next, "
     "in my|your court, the|current score|standings !in|of, current|game [game] BOARD, "
     "state of play|the, ^ score|status|update|sitrep|ping|bump [check] [PLEASE] ^, "
     "any news|update|updates|progress|word !on_your|about_your|from, remind me, "
     "catch|fill|bring me up|in, where are|were we, where we are|were|left|got|had, "
     "where|how ..3 stand|stands, where did we leave|get, lost track|count, SEND ..3 BOARD, "
     "BOARD please|pls|plz|again, how are|am we|i doing|getting, how is|how's OURGAME, "
     "what's|what_is happening|going_on with OURGAME, are you [still] there|alive|waiting, "
     "still playing|going|on|waiting|there ^, we|you still playing, is OURGAME over|still, "
     "waiting for|on you|your|me|whom|who, haven't|not|never heard, "
     "gone [very|awfully] quiet|silent, i owe you, you owe me, am i supposed|meant to, "
     "what was|were|is ..2 last TURN, where did you fire|shoot, which square ..4 answer|answering, "
     "what|which SHIPS ..3 left|afloat|remain, what's|what_is [still] afloat, "
     "how many SHIPS|hits, have i sunk|hit any|so, is it over, "
     "didn't|haven't|never|can't GET your|a|any MAIL, you forgot|forget|forgotten about, "
     "wer ist dran, wie steht es, à qui le tour, a quién le toca, de quem é a vez, a chi tocca, "
     "wie is [er] aan de beurt, czyja kolej, чей ход"},
    {&Talk::greets, "^ hello|hi|hey|yo|anyone|anybody, ^ well ^"},
    {&Talk::asks_moves,
     "list|history|log|record|recap|summary|transcript|rundown|sequence|track of ..3 "
     "MOVES|TURN|who|game|everything, ^ history|log|MOVES [PLEASE] ^, SEND [me] every|each TURN, "
     "move|shot|game list|history|log|record, full|whole|complete|entire list|history|log|record, "
     "all ..3 MOVES, every|each TURN|square|guess ..4 had|made|far|order|FIRED, "
     "MOVES so_far|to_date, previous|earlier|past MOVES, blow-by-blow|play-by-play|turn-by-turn, "
     "move-by-move|shot-by-shot, SEND [me] the|our|my MOVES, SEND everything ..2 FIRED, "
     "what|which|where ..2 have|did i|we|you ..2 FIRED ..2 so_far|already, "
     "what|which|where ..2 have|did i|we ..2 FIRED, what|which|where [MOVES] i've|we've ..1 FIRED"},
    {&Talk::asks_fleet, "SEND|reveal ..2 your SHIPS|reveal|PLACES, where were|was your"},
    {&Talk::resends,
     "resending|re-sending|resent|resend, send|sending|here ..3 again, "
     "did|have|are you GET my|that|it|these, "
     "did|whether|if my|it ..3 get_through|arrive|arrived|send|reach|reached|go_through, "
     "you never GET, your|ur spam|junk, no reply|response|answer, in case you missed|didn't, "
     "in case ..3 got|was lost, as|like i said, i [already] said|wrote|sent|replied|answered"},
    {&Talk::forbids,
     "stop|quit MAILING, stop|cease ..3 emails|e-mails|messages|reminders, unsubscribe, "
     "stop sending [me] MAILS, leave me alone, DONT email|e-mail|write|contact|message to|me|this, "
     "DONT want|wish to GET MAILS|any, make ..2 MAILS stop, remove my address|email, "
     "DONT send [me] any more, "
     "i|we ..1 DONT WANTTO play|continue [OURGAME|IT|with_you] [ANYMORE] [PLEASE] ^"},
    {&Talk::stops,
     "^ [please] stop [it|this] [PLEASE] [PLEASE] ^, END OURGAME|playing, "
     "LETS|please|kindly [just] END|give_up [IT] [here|there] [PLEASE] ^, i quit ^, "
     "LETS give|pack IT up|in, ^ no more [PLEASE] ^, drop|pull out of OURGAME, "
     "take|remove me off|from, "
     "call IT|OURGAME off|quits|a_day, leave IT|OURGAME here|there|unfinished|at_that, "
     "DONT WANTTO GOON [PLEASE] ^, DONT want MAILS|them [MAILS] ^, "
     "DONT WANTTO GOON OURGAME|IT|ANYMORE|with_you|with_this|with_the_game|because|as|so|and|if, "
     "rather|let's not GOON, ^ not interested [PLEASE] ^, "
     "CANT [be] [able_to] continue|continuing|carry_on|go_on|finish|finishing, "
     "CANT|not [be] [able_to] GOON ..2 any_more|anymore|any_longer|any_further, "
     "CANT keep IT|OURGAME up|going, CANT [be] sending ..2 MOVES, "
     "not|lost|no_longer interested|interest in playing|this|OURGAME, "
     "i'm|am done playing, i'm|am done|finished|through with|w playing|OURGAME, "
     "i'm out|done [PLEASE] ^, count me out, "
     "bow|bowing|opt|opting out, drop|dropping|pull|pulling out ^, "
     "i'm|am|to|i withdraw|withdrawing, "
     "enough [of] OURGAME|them [for_me] ^, no more MAILS|battleship|battleships|games, "
     "we didn't finish"},
    {&Talk::declines,
     "no thanks|thank_you|thx, not ..1 interested, i'll|i_will|to|gonna|hard pass !the|it|you, "
     "pass on this|the|that, declin*|reject|rejected|refuse, turn|turning [it|you|this] down, "
     "rather|better|best|prefer|afraid not, say no, a no from, no ty, not looking for, "
     "^ [lol|sorry|um|haha] no|nope|pass [PLEASE] ^, nah, "
     "maybe|perhaps another_time|later|next, some other time, rain check|raincheck, "
     "not for me, not this time|week|month|year, not [right] now|today ^, not|no [a] chance|way ^, "
     "CANT [be] [able_to] JOIN, ^ [i] can't|cannot [PLEASE] ^, DONT play|do|like|enjoy ..2 "
     "games|OURGAME, no time to|for, DONT have [the] time, too busy, "
     "not|isn't|aren't ..1 my thing|cup, not ..1 into|keen|up_for|in_the_mood|a_fan, "
     "sit this|it [one] out, give it|this a miss, find ..1 another|an_opponent, "
     "ask|try|find|challenge someone|somebody else, no REMATCH, have no time, forget it|that "
     "[PLEASE] ^, DONT want|fancy|need [a] REMATCH, "
     "REMATCH ..2 next_year|another_time|some_day|someday|one_day|some_time|sometime"},
    {&Talk::willing,
     "SHIPS [are|is] placed|ready|set|hidden, placed my, ready, i'm in, accept|accepted, you're "
     "on, "
     "^ yes|sure|ok|okay, let's play|go|do, shall we play, want|like|care to play, wanna play, "
     "fancy a, i challenge, ^ battleship challenge ^"},
    {&Talk::restarts,
     "restart|reset [IT] [PLEASE] ^, a restart|reset|do-over|mulligan|fresh_start, "
     "replay|go|play from the_start|the_beginning|zero|scratch, REDO OURGAME, "
     "REDO the|our|both boards|grids, START [IT|OURGAME] [all] AFRESH [PLEASE] ^, "
     "LETS [just] start|begin [IT|OURGAME] [all] AFRESH !on|at|tomorrow|next, "
     "^ do-over|do_over|redo|mulligan [PLEASE] ^, clean slate, slate clean, "
     "back to square_one|the_beginning|the_start|the_very_beginning, ^ from the top ^, "
     "^ fresh board|start|game ^, "
     "LETS void|scrap|redo IT, and start|begin|kick_off a new|fresh GAME|one, "
     "placed|drawn|set_up|lay_out [my|some] new SHIPS|fleets, "
     "placed|place|hide my|our SHIPS ..2 again, re-placed my, fresh PLACES"},
    {&Talk::lost_ships,
     "LOST [all] my|the [ship|ships|ship's|fleet] PLACES, LOST my SHIPS ^, "
     "LOST my [squared] PAPER, my ..2 PLACES|PAPER was|is|are|were|got lost|gone, "
     "NOIDEA where [i_put|i_placed] my|the SHIPS|ship, no longer have ..4 PLACES"},
    {&Talk::rematch,
     "rematch|re-match|revenge|revanche|revancha|rivincita|rewanż|реванш, "
     "decider|tiebreaker|tie-breaker|tiebreak|sequel, return GAME|fixture|leg, "
     "another|new|next|second|one_more|fresh GAME !and|of, another|new GAME of "
     "battleship|battleships, a new challenge, round|game 2|two, "
     "play|go|sail|do_it|do_this|do_that|set_them_up [me] again|once_more, ^ [same] again [PLEASE] "
     "^, "
     "best of three|3|five|5, two|2 out of three|3, another one|go|try|shot|crack|bash !and, "
     "fancy|for|play|try|have|do|want|about another ^, for|play another if, a new|fresh one, ^ "
     "another ^, "
     "^ one more !thing|question|time|shot|turn|go|move|hit|square|guess|round|and, again again, "
     "double or nothing|quits, run it back, "
     "own|pride back, defend your, get even, even the score, redeem myself|yourself, a series, "
     "new|fresh SHIPS"},
    {&Talk::same_rules,
     "same rules|setup|set-up|ships|fleet|board|grid|again, same as before|last, as last time, "
     "usual|previous rules"},
});

}  // namespace fleetpost::lexicon
