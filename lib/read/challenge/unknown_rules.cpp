// Sentences that lay down a rule which nothing has read. A rule shows by its form (a permission, a
// condition, a period, a figure or a label), whatever it is about.

#include <algorithm>
#include <array>
#include <vector>

#include "read/challenge/terms.hpp"

namespace fleetpost::challenge {
namespace {

constexpr auto kRuleWords = std::to_array<text::Synonyms>({
    {"SHIPS", "SHIP|ship|ships|boat|boats|fleet|fleets|vessel|vessels"},
    {"MODAL",
     "may|can|must|have_to|has_to|get_to|gets_to|need_to|needs_to|allowed_to|are_allowed_to|"
     "is_allowed_to|permitted_to|are_permitted_to|is_permitted_to|are_free_to|able_to"},
    {"ALSO",
     "also|only|then|now|always|even|just|both|each|all|still|simply|secretly|first|either"},
    {"NOT", "not|no|never|cannot|cant|dont|mustnt|arent|isnt"},
    {"IF", "if|when|whenever|once|after|every_time|each_time"},
    {"EVENT", "hit|hits|miss|misses|sink|sinks|sunk|sinking|lose|loses|land|lands"},
    {"TURN", "turn|round|move|go|shot"},
    {"TURNS", "turns|rounds|moves|goes|shots|shells|guesses|tries|misses|hits|points|lives"},
    {"GAIN", "get|gets|gain|gains|earn|earns"},
    {"LOSE", "lose|loses|forfeit|forfeits"},
    {"EXTRA", "extra|bonus|free|additional"},
    {"PLACED", "may|can|be|allowed|to|placed|put|go|sit|lie"},
    {"AT", "on|in|along|against|touch|touching"},
    {"NTH", "other|second|third|fourth|fifth|sixth|seventh|eighth|tenth"},
    {"EDGE", "edge|edges|border|borders|corner|corners|middle|centre|center|outside|outer"},
    {"DEVICE",
     "mines|minefield|radar|sonar|island|islands|airstrike|airstrikes|air_strike|bomb|bombs|nuke|"
     "nukes|decoy|decoys|depth_charge|depth_charges|shield|shields|power_-_up|power_-_ups|powerups|"
     "reef|reefs|rocks|fog|scan|scans|recon|dice|armour|armor|armoured|armored|treasure|ability|"
     "abilities|special_weapon|special_weapons|special_attack|a_mine|1_mine|sea_mine|a_torpedo|"
     "1_torpedo|a_missile|1_missile"},
    {"PIECE",
     "SHIPS|shot|shots|hit|hits|misses|sinking|answer|answers|player|players|loser|winner"},
});

/// A statement that matches one of these lays down a rule. Words that were read do not match,
/// and OTHER is a word that is not plain.
constexpr auto kRuleForms = std::to_array<std::string_view>({
    // Unusual words in the frame of a rule: "you may repair a square", "subs can dive".
    "MODAL {ALSO} OTHER ..4 PIECE|square|squares|cell|cells|row|column|area|TURN",
    "MODAL ..9 OTHER ..6 OTHER",
    "SHIPS MODAL {ALSO} [be] OTHER",
    "^ [a|an|the|each|every|all|any] [OTHER|sunk] PIECE {ALSO|is|are} OTHER",
    "^ the|each|every|all|any|nobody ..4 PIECE|board|grid ..6 OTHER ..6 OTHER",
    "^ each|everyone|SHIP ..4 get|gets|has|have|is|are ..3 OTHER ..4 OTHER",
    "IF ..4 EVENT ..4 you|it|they OTHER",
    "IF|while ..4 EVENT|SHIPS ..9 OTHER ..6 OTHER",

    // Periods and figures: "once per game", "after every two moves".
    "once|twice|times [only] a|per|each|in_the|during_the game|match",
    "1 ..2 per game|match",
    "every|after|each NTH TURN",
    "~after ~each|every TURN ..4 ~SHIPS !is|are",
    "MODAL|get|gets|has|have|after|only|need|needs|every|limit|maximum|within ..2 !0|1 # "
    "[EXTRA] TURNS",
    "hit|miss|fire ..1 # times",
    "on|at|from turn|round !0|1 #",

    // Things that the page does not have: "each of us hides two mines", "radar is allowed".
    "~with|plus|add|adding|use|using|get|gets|has|have|hide|hides|place|places|put|deploy|drop|"
    "hit|hits|theres|are|# ..2 DEVICE",
    "^ DEVICE :|is|are|reveals|lets|can|may",

    // Ships that do not lie still and straight, or anywhere.
    "SHIPS [are|is|MODAL] [be] [ALSO] move|moves|moved|moving|drift|drifts|sail|sails|bent|overlap",
    "moving|movable|moveable|mobile|bent|diagonal SHIPS",
    "SHIPS ..4 on top of",
    "SHIPS|place|put ..4 diagonal|diagonally|slanted|slantwise",
    "~place|put|placed|go|lie ..3 ~diagonally ~too",
    "diagonal|diagonals [placement|placements] [is|are|:] allowed|ok|okay|fine|permitted|legal",
    "l|t|u|z|plus|cross [-] shape|shaped|shapes",
    "SHIPS is|are|: a|an # x|by $ block|square|rectangle",
    "SHIPS must|have_to [all] be|lie vertical|horizontal|vertically|horizontally ^",
    "~SHIPS ..1 ~NOT|must|have_to ~{PLACED} ~AT ~the|a|an|any ..1 ~EDGE",
    "~NOT ~SHIPS ~{PLACED} ~AT ~the|a|an|any ..1 ~EDGE",
    "MODAL stay|remain|be_left|be_kept empty|clear",
    "board|grid|ocean|map|edges ..1 wrap|wraps|shrinks|shrink|toroidal|hexagonal",

    // Other ways to fire, and turns that are won or lost.
    "MODAL only fire|shoot|attack at|from|in|if|where !1|a|each|squares_you|squares_that",
    "MODAL hit|sink|shoot|damage your|their own",
    "fire|fires|shoot|shoots twice|thrice !at|in|on",
    "fire|shoot ..2 simultaneously|same_time",
    "how_many shots|shells ..2 get|gets",
    "instead of firing|shooting|a_shot|taking",
    "GAIN ..1 EXTRA TURN|TURNS",
    "IF ..4 EVENT ..9 GAIN|LOSE ..3 TURN|TURNS|hint|clue|point|life",
    "LOSE|skip|skips|miss|misses a|your|their|the|1 [next] turn|go",

    // Answers that tell more than the truth, or less.
    "IF ..4 EVENT ..9 reveal|reveals|show|give|expose a|an|1 ..4 square|squares|cell|hint|SHIPS",
    "IF ..4 EVENT ..6 tell|show ..1 where",
    "say|says|tell|call|answer|report ..2 warm|hot|cold|close|near|nearby|how_far",
    "~IF ..4 next_to|adjacent_to|near|beside ~a|an|any|1|my|your ..2 ~SHIPS",
    "~MODAL [ALSO] lie|bluff|fib ~once|twice|about|#",

    // Other ways to sink or to win: "the first to sink three ships wins".
    "most|more|fewest|fewer hits|points|ships|shots|sinkings ..5 ~win|wins",
    "~win|wins|winner ..5 most|fewest hits|points|ships|shots|sinkings",
    "sink|sinks|sinking|LOSE [the|your|my|a|any|#] SHIP|flagship|ship|ships ..3 "
    "~win|wins|LOSE|ends",
    "sink|sinks|sunk ..2 a_single|1|the_first hit",
    "~1|single hit sinks|destroys|kills",
    "is|are|count|counts [worth] double|triple",
});

/// What announces a rule, which must then be among those that were read.
constexpr std::string_view kLabels =
    "house|special|extra|new|my|our|family|bonus|additional|custom rule, twist|twists|modification|"
    "modifications|handicap, 1|a catch|change|difference|tweak|variation :|-|is,"
    "rules|battleship|battleships|usual|normal|standard [\\,] but|except";

constexpr std::string_view kPlayWords =
    "ship|ships|boat|boats|fleet|fleets|vessel|vessels|square|squares|cell|cells|grid|board|row|"
    "column|shot|shots|shell|shells|salvo|turn|turns|round|rounds|hit|hits|miss|misses|sink|sinks|"
    "sunk|fire|firing|shoot|player|players|placement";
/// Chat has these too, so beside them an unusual word shows nothing.
constexpr std::string_view kGameWords =
    "game|play|rule|rules|move|moves|space|spaces|corner|corners|allowed|mines";
/// A statement with one of these is about the past, a guess, or how the mail is to go.
constexpr std::string_view kTalkWords =
    "was|had|did|took|sank|won|lost|played|ago|yesterday|remember|usually|normally|typically|"
    "average|roughly|probably|day|days|week|weeks|hour|hours|hash|hashes|salt|commitment|sha|"
    "coffee|beer|dinner|"
    "buys|owes|tracking|chat|message|messages";

bool has(Words statement, std::string_view choices) {
  return std::ranges::any_of(statement,
                             [&](const Word& word) { return text::is_among(word.text, choices); });
}

/// Whether the statement is about this game, and not only about its writer.
bool is_about_play(Words statement) {
  const bool personal =
      has(statement, "i|im|ive|ill|id|my|he|she|his|her") &&
      !has(statement, "you|u|youre|we|us|lets|each|player|players|rule|rules|propose");
  return !personal && !has(statement, kTalkWords) &&
         (has(statement, kPlayWords) || has(statement, kGameWords) ||
          std::ranges::count(statement, kShip, &Word::tag) > 0);
}

/// The statement with its words that are not plain tagged, if it speaks of ships or shots.
std::vector<Word> with_others_tagged(Words statement) {
  std::vector<Word> words{statement.begin(), statement.end()};
  const auto is_ship = [](const Word& word) {
    return word.tag == kShip && word.text != "battleship" && word.text != "battleships";
  };
  if (!has(words, kPlayWords) && std::ranges::none_of(words, is_ship)) return words;
  for (Word& word : words) {
    const bool other =
        word.kind == Word::Kind::letters && !word.number && !is_plain_word(word.text);
    if (other && word.tag.empty()) word.tag = "OTHER";
  }
  return words;
}

/// Whether a word such as "no" comes before this place in its clause: "no mines or radar".
bool is_denied(Words statement, int place) {
  for (; place >= 0 && !is_among(statement, place, ":|but|and|so|-|you"); --place) {
    if (is_among(statement, place, "no|not|never|without|cannot|cant|dont|wont|none|nothing|nor")) {
      return true;
    }
  }
  return false;
}

bool has_rule_form(Words statement) {
  static const auto kForms = [] {
    text::PhraseSet all;
    for (const std::string_view form : kRuleForms) all.add(form, 0, kRuleWords);
    return all;
  }();
  // Most prohibitions only spell out the page's rules. A form that takes no word is one that
  // does not.
  static const Phrase kForbidden{"forbidden|prohibited|illegal|banned|not_allowed|not_permitted"};
  const bool forbids = !kForbidden.in(statement).empty();
  for (int place = 0; place < std::ssize(statement); ++place) {
    for (const Match& match : kForms.all_at(statement, place)) {
      if (match.taken.empty()) return true;
      if (!forbids && !is_denied(statement, match.taken.back())) return true;
    }
  }
  return false;
}

/// The words that a label in the statement announces: its own, or else the next statement's.
Words announced_by(Words statement, Words next) {
  static const text::PhraseSet kPhrases{kLabels};
  for (int place = 0; place < std::ssize(statement); ++place) {
    const auto label = kPhrases.at(statement, place);
    if (!label || is_denied(statement, place)) continue;
    return label->end + 1 < std::ssize(statement) ? statement.subspan(label->end) : next;
  }
  return {};
}

}  // namespace

std::string_view unknown_rule_in(Words words) {
  const auto statement_at = [&](int begin) {
    int end = std::min(begin + 1, static_cast<int>(words.size()));
    while (!is_break(words, end)) ++end;
    return words.subspan(begin, end - begin);
  };
  for (int begin = 0; begin < std::ssize(words);) {
    Words rule = statement_at(begin);
    begin += static_cast<int>(rule.size());
    if (!is_about_play(rule) || !has_rule_form(with_others_tagged(rule))) {
      rule = announced_by(rule, statement_at(begin));
      if (!is_about_play(rule) || std::ranges::any_of(rule, &Word::used)) continue;
    }
    return text::spanning(rule.front().written, rule.back().written);
  }
  return {};
}

}  // namespace fleetpost::challenge
