#include "read/challenge/terms.hpp"

#include <array>

namespace fleetpost::challenge {
namespace {

/// In the tables below, a name in capitals stands for any of its words, and SHIP for a
/// well-known ship.
constexpr auto kSynonyms = std::to_array<text::Synonyms>({
    {"NOT", "not|no|never|cannot|cant|dont|doesnt|mustnt|shouldnt|wont|without|nor|arent"},
    {"MAY", "may|can|could|allow|allowed|allowing|permit|permitted|free"},
    {"FINE", "ok|okay|fine|allowed|permitted|legal|yes|alright|acceptable"},
    {"BARRED", "forbidden|prohibited|illegal|banned|disallowed|no|none|not|isnt|arent"},
    {"IS", "is|are|:|-"},
    {"TOUCH", "touch|touches|touching|adjacent|adjacency|abut|adjoin|contact"},
    {"CORNER", "corner|corners|diagonal|diagonals|diagonally"},
    {"SIDE", "side|sides|edge|edges|vertically|horizontally|orthogonally"},
    {"SHOTS", "shot|shots|shell|shells|guess|guesses"},
    {"TURN", "turn|round|go|move|salvo|volley|message|email"},
    {"EVERY", "a|per|each|every|/"},
    {"FIRE", "go|goes|shoot|shoots|fire|fires|shooting|firing|going"},
    {"HIT", "hit|hits|strike|strikes"},
    {"EXTRA", "another|extra|bonus|second|free|additional"},
    {"RULES", "rules|ruleset|variant|version|mode|variation|style"},
    {"SMALL", "small|simplified|mini|smaller"},
    {"CLASSIC", "classic|standard|usual|normal|regular"},
    {"ROWS", "rows|row"},
    {"COLUMNS", "columns|column|cols"},
    {"TO", "-|to|through"},
    {"ODD",
     "galleon|galleons|frigate|frigates|corvette|corvettes|sloop|sloops|dinghy|dinghies|"
     "dreadnought|gunboat|gunboats|minesweeper|minesweepers|tanker|tug|tugboat|yacht|"
     "canoe|raft|rowboat|rowing|schooner|brig|ferry|trawler"},
});

/// From any of these to the end of its clause, the text is about some other game.
constexpr std::array<std::string_view, 8> kAsides{
    "instead of",
    "rather|more|less|faster|quicker|better|shorter|longer than",
    "last|previous|next|another time|game|week|month|year|match",
    "we|i|you played|used|tried",
    "not|no [the|a|on|full] [the|a|full] # x|by #",
    "not|no [the|a] SMALL|CLASSIC|salvo|salvos|floyd|floyds|house|special|custom",
    "too long|slow|big for|on",
    "for example|instance [,]",
};
constexpr std::string_view kAsideEnds = ",|)|but|so|this|now|today|lets|well|-";

constexpr std::string_view kShipTalk =
    "carrier|cruiser|destroyer|remaining|afloat|left|sunk|sank|sink|hit";

struct TermRow {
  std::string_view steps;
  Topic topic;
  int value = 1;  ///< But a number of shots or hits is the phrase's #.
};

/// Earlier rows take their words first, so the narrower phrase goes before the wider.
constexpr auto kRows = std::to_array<TermRow>({
    {"in|a|nice|lost|eye touch|contact", Topic::nothing},
    {"contact me|us|you|details", Topic::nothing},
    {"was|such a ..1 hit", Topic::nothing},
    {"# [ship] squares|cells|hits [in] total|all|altogether|overall", Topic::nothing},
    {"17 squares|cells", Topic::nothing},
    {"# hits on 1 SHIP ..2 reported", Topic::nothing},
    {"~first ~to ..2 # hits", Topic::hits_to_win},
    {"# hits ..1 ~win|wins", Topic::hits_to_win},
    {"~CLASSIC|except|etc|otherwise|rest|others|add|adding|extra|additional", Topic::as_usual},
    {"total [of|:] # squares|cells|hits", Topic::nothing},
    {"TOUCH the|a|an ..1 edge|edges|border|borders|wall|walls|boundary", Topic::nothing},
    {"~play|playing|classic|standard battleship", Topic::invitation},
    {"~game|round|match ~of battleship", Topic::invitation},
    {"battleship ~game|challenge|RULES", Topic::invitation},
    {"~fancy|want|wanna|like|care|up|ready|time|about ..2 ~a ..2 ~game|round|match",
     Topic::invitation},
    {"~lets|wanna|shall|want|like|care ..1 ~play", Topic::invitation},
    {"~rematch", Topic::invitation},
    {"~house|family|special|custom|own|odd|different ~RULES", Topic::own_rules},
    {"~bigger|larger|wider|huge|giant|different|odd ~grid|board|ocean|map", Topic::grid_changed},

    {"floyd|floyds ..2 game|salvo|RULES", Topic::floyd},
    {"RULES|game|play : floyd|floyds", Topic::floyd},
    {"~SMALL ~or ~[the] ~CLASSIC", Topic::grid_unclear},
    {"~CLASSIC ..3 ~or ..6 ~SMALL|5", Topic::grid_unclear},
    {"SMALL ..4 RULES", Topic::small},
    {"fast|faster|quick|quicker|short|shorter variant|version", Topic::small},
    {"~the SMALL ~game|grid|board|1", Topic::small},
    {"RULES|game : SMALL", Topic::small},
    {"CLASSIC ~RULES|game|battleship", Topic::classic},
    {"RULES|game : CLASSIC", Topic::classic},
    {"~the big|large|full [-] [size|sized] ~grid|board", Topic::classic},

    {"~a ~TO ~@ COLUMNS ~1 ~TO ~$ ROWS", Topic::nothing},
    {"~COLUMNS [IS|(|lettered] ~a ~TO", Topic::letters_are_rows, 0},
    {"ROWS [IS|(|lettered] ~a ~TO", Topic::letters_are_rows},
    {"~COLUMNS ~[:] ~a ~TO ~@ ROWS", Topic::nothing},
    {"~a ~TO ~@ [(|are|for|as] ROWS", Topic::letters_are_rows},
    {"letters ..2 COLUMNS", Topic::letters_are_rows, 0},
    {"letters ..2 ROWS", Topic::letters_are_rows},
    {"ROWS IS letters|lettered", Topic::letters_are_rows},
    {"lettered ROWS", Topic::letters_are_rows},

    {"contact : none", Topic::corners_touch, 0},
    {"contact : corners", Topic::corners_touch},
    {"contact : any", Topic::sides_touch},
    {"not even ..3 CORNER", Topic::corners_touch, 0},
    {"~TOUCH|between ..6 even|including|incl ..3 CORNER", Topic::corners_as_sides},
    {"CORNER included|count|counts|too|either", Topic::corners_as_sides},

    {"~TOUCH ..4 except|only ..2 CORNER", Topic::corners_touch},
    {"no CORNER TOUCH", Topic::corners_touch, 0},
    {"CORNER TOUCH [IS] BARRED", Topic::corners_touch, 0},
    {"NOT ..2 TOUCH [each] [other] [at|on|by] [the|their|a] CORNER", Topic::corners_touch, 0},
    {"corners [MAY] NOT TOUCH", Topic::corners_touch, 0},
    {"~TOUCH ..3 but not ..2 CORNER", Topic::corners_touch, 0},
    {"~TOUCH ..3 CORNER [,] or|nor|and ..2 SIDE|otherwise", Topic::corners_as_sides},
    {"MAY [only] TOUCH [only] [at|on|by] [the|their|a] CORNER", Topic::corners_touch},
    {"TOUCH [at|on|by] [the|their|a] CORNER [IS] FINE", Topic::corners_touch},
    {"CORNER [TOUCH] [IS] FINE", Topic::corners_touch},
    {"corners MAY TOUCH", Topic::corners_touch},
    {"~TOUCH ..5 SIDE [,] or|nor|and ..2 CORNER", Topic::corners_as_sides},
    {"~must|least|leave|keep ..4 gap|water|space|square between", Topic::sides_touch, 0},
    {"no [2] [ships|ship] [MAY] [be] [-] TOUCH", Topic::sides_touch, 0},
    {"non [-] TOUCH", Topic::sides_touch, 0},
    {"NOT [be] MAY [to] [be] TOUCH", Topic::sides_touch, 0},
    {"MAY [to|also|ships] [to] [be] TOUCH", Topic::sides_touch},
    {"NOT ..2 or|nor TOUCH", Topic::sides_touch, 0},
    {"TOUCH [ships] [IS] FINE", Topic::sides_touch},
    {"TOUCH [ships] [IS] BARRED", Topic::sides_touch, 0},
    {"NOT ..5 TOUCH", Topic::sides_touch, 0},
    {"MAY be|sit|lie [placed] next|side to|by each|side", Topic::sides_touch},
    {"~ships ..4 TOUCH", Topic::contact_unclear},
    {"TOUCH ~ships", Topic::contact_unclear},

    {"SHOTS ..3 for|per [each|every] ..3 ship|ships", Topic::shot_for_each_ship},
    {"as many SHOTS", Topic::shot_for_each_ship},
    {"SHOTS ..3 equal|equals|number ..4 ships", Topic::shot_for_each_ship},
    {"NOT ..3 EXTRA SHOTS|TURN|turns", Topic::hit_again, 0},
    {"NOT ..2 FIRE again", Topic::hit_again, 0},
    {"HIT or miss", Topic::nothing},
    {"HIT ..5 EXTRA SHOTS|TURN", Topic::hit_again},
    {"HIT ..1 earns|gives|grants|gets ..1 EXTRA", Topic::hit_again},
    {"HIT ..5 FIRE again", Topic::hit_again},
    {"FIRE again ..4 HIT", Topic::hit_again},
    {"EXTRA SHOTS|TURN ..4 HIT", Topic::hit_again},
    {"HIT ..5 keep|keeps|continue|continues|carry ..2 going|on|FIRE|TURN", Topic::hit_again},
    {"keep|keeps|continue|continues ..2 going|FIRE|TURN ..6 HIT", Topic::hit_again},
    {"HIT ..4 still|stays|remains your|their TURN", Topic::hit_again},
    {"FIRE until|till ..2 miss|misses", Topic::hit_again},
    {"# SHOTS [each] EVERY [player] TURN", Topic::shots},
    {"~call|name|pick|guess|at # squares|cells [in|on] EVERY TURN", Topic::shots},
    {"# SHOTS at a time", Topic::shots},
    {"# SHOTS each", Topic::shots},
    {"# [-] SHOTS salvo|salvos|salvoes|turns|volleys", Topic::shots},
    {"salvo|salvos|salvoes|volleys of # [SHOTS]", Topic::shots},
    {"SHOTS EVERY TURN IS #", Topic::shots},
    {"each|every|per TURN ..4 # SHOTS", Topic::shots},
    {"salvo ..2 # SHOTS", Topic::shots},
    {"salvo [size] : #", Topic::shots},
    {"each|we|players fire|fires|get|gets # SHOTS", Topic::shots},
    {"shots : 2|3|4|5|6|7", Topic::salvos},
    {"salvo RULES|game|battleship", Topic::salvos},
    {"~play|with|RULES|battleship [:|,] salvo|salvos|salvoes", Topic::salvos},

    {"total damage", Topic::damage_only},
    {"damage only", Topic::damage_only},
    {"only ..2 damage", Topic::damage_only},
    {"only ..3 number|many [of] hits", Topic::answers_withheld},
    {"NOT ..2 announce|announcing ..3 sunk|sinkings|sinks|sinking", Topic::answers_withheld},
    {"~only ~say|answer|report|tell ~[me|you] ~HIT ~or ~miss", Topic::answers_withheld},
    {"NOT [have_to|need_to] say|tell|reveal|report ..8 sunk|sank|sinks|goes_down",
     Topic::answers_withheld},
    {"sinkings|sunk ..2 NOT announced", Topic::answers_withheld},

    {"no|without|minus|drop|skip|add|adding|extra|second|another|except|remove|leave_out "
     "~[the|a|an|$] ~SHIP",
     Topic::fleet_changed},
    {"~CLASSIC ..4 ~plus|but ~[with] ~a|an|$ ..1 ~SHIP", Topic::fleet_changed},
    {"~extra|more|fewer|additional|different ~ships|boats", Topic::fleet_changed},
    {"~NOT ~use|using|have|need ~the|a|an|any ~SHIP", Topic::fleet_changed},
    {"~SHIP ~IS ~banned|out|gone|removed|not_used|not_allowed", Topic::fleet_changed},
    {"~#|double ~of ~each|every ~ship|boat|kind|type", Topic::fleet_changed},
    {"~ships|boats|fleet ~look|looks ~like ~this|these", Topic::fleet_changed},
    {"~any|whatever|whichever ~ships|boats|sizes ~you ~want|like", Topic::fleet_changed},
    {"~ODD ..4 ~ODD|SHIP", Topic::fleet_changed},
    {"~SHIP ..4 ~ODD", Topic::fleet_changed},
});

void use_asides(std::span<Word> words) {
  for (const std::string_view steps : kAsides) {
    for (const Match& match : Phrase{steps, kSynonyms}.in(words)) {
      if (words[match.begin].used) continue;
      use(words, match);
      for (int at = match.end; !is_break(words, at) && !words[at].used; ++at) {
        if (is_among(words, at, kAsideEnds)) break;
        words[at].used = true;
      }
    }
  }
}

/// "Up for Battleship?", as against "my battleship" or a list of ships.
bool names_the_game(Words words) {
  for (int place = 0; place < std::ssize(words); ++place) {
    if (!is_among(words, place, "battleship|battleships")) continue;
    const bool owned = !is_break(words, place) &&
                       is_among(words, place - 1, "my|your|our|his|her|the|that|a|1|me");
    if (!owned && !is_near(words, place, kShipTalk)) return true;
  }
  return false;
}

}  // namespace

Terms read_terms(std::span<Word> words) {
  use_asides(words);
  Terms terms;
  if (names_the_game(words)) terms.add(Topic::invitation);
  for (const auto& [steps, topic, value] : kRows) {
    for (const Match& match : Phrase{steps, kSynonyms}.in(words)) {
      const bool counts = topic == Topic::shots || topic == Topic::hits_to_win;
      terms.add(topic, counts ? *match.first : value);
      use(words, match);
    }
  }
  return terms;
}

}  // namespace fleetpost::challenge
