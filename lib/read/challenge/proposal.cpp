// Settles what a challenge says into rules, or into questions.

#include <algorithm>
#include <array>

#include "read/challenge/ships.hpp"
#include "read/challenge/terms.hpp"
#include "read/rules.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace fleetpost {
namespace {

using challenge::Terms;
using challenge::Topic;

/// Far beyond any challenge, once the quoted history is gone.
constexpr std::size_t kLongestText = std::size_t{128} * 1024;

// No question may itself read as a rule, an answer or a shot: it goes into a draft.
constexpr const char* kAskLength = "That message is very long. Could you send the rules alone?";
constexpr const char* kAskRuleSet = "Which one set of rules shall we play?";
constexpr const char* kAskOwnRules = "Could you spell out how your game differs from the page?";
constexpr const char* kAskGrid = "What size is the grid: how many letters, and how many numbers?";
constexpr const char* kAskGridLimit =
    "I can play with 2 to 16 letters and as many numbers. Could you pick such a grid?";
constexpr const char* kAskRows = "Do the letters run across the grid, or down it?";
constexpr const char* kAskShips =
    "Which ships does each of us have? Please list them all, each with its length.";
constexpr const char* kAskShipLimit =
    "I can play with at most 20 vessels, each with a short plain name and a length that fits the "
    "grid. Could you list such a fleet?";
constexpr const char* kAskContact = "How close together may we place our ships?";
constexpr const char* kAskShots =
    "How many times do we fire in a turn? I can play any fixed number up to 10.";
constexpr const char* kAskFixedShots =
    "I cannot play with a salvo that shrinks with the fleet. Would a fixed size suit you?";
constexpr const char* kAskAgain = "Do we always take turns, whatever the answer?";
constexpr const char* kAskAnswers =
    "I can answer square by square, naming each ship that goes down, or with a count for each "
    "class of ship. Which shall it be?";
constexpr const char* kAskUnknownRule =
    "I can play only with straight ships that lie still along a row or column, and with plain "
    "gunfire until one fleet is gone. Could we leave out any other rule?";

/// What to ask once the text has given a topic that many different values.
struct TopicQuestion {
  Topic topic;
  std::size_t values;
  const char* text;
};
constexpr auto kQuestions = std::to_array<TopicQuestion>({
    {Topic::letters, 2, kAskGrid},
    {Topic::numbers, 2, kAskGrid},
    {Topic::letters_are_rows, 2, kAskRows},
    {Topic::sides_touch, 2, kAskContact},
    {Topic::corners_touch, 2, kAskContact},
    {Topic::shots, 2, kAskShots},
    {Topic::hit_again, 2, kAskAgain},
    {Topic::grid_unclear, 1, kAskGrid},
    {Topic::contact_unclear, 1, kAskContact},
    {Topic::shot_for_each_ship, 1, kAskFixedShots},
});
constexpr std::array kStating{Topic::classic, Topic::small,     Topic::floyd,
                              Topic::letters, Topic::numbers,   Topic::letters_are_rows,
                              Topic::shots,   Topic::hit_again, Topic::damage_only};

void ask(Proposal& proposal, const char* question) {
  if (std::ranges::count(proposal.questions, question) == 0) {
    proposal.questions.emplace_back(question);
  }
}

Grid settle_grid(const Terms& terms, Proposal& proposal) {
  Grid grid = proposal.rules.grid;
  grid.letters_are_rows = terms.value(Topic::letters_are_rows).value_or(grid.letters_are_rows) != 0;
  const Grid stated{terms.value(Topic::letters).value_or(grid.letters),
                    terms.value(Topic::numbers).value_or(grid.numbers), grid.letters_are_rows};
  const auto [shorter, longer] = std::minmax(stated.letters, stated.numbers);
  if (shorter < 2 || longer > Square::kSide) {
    ask(proposal, kAskGridLimit);
  } else if (stated != grid && terms.has(Topic::letters) != terms.has(Topic::numbers)) {
    ask(proposal, kAskGrid);
  } else {
    return stated;
  }
  return grid;
}

/// The grid and the ships are taken together or not at all, since the one must hold the other.
void settle_ocean(const Terms& terms, const challenge::ShipLists& lists, Proposal& proposal) {
  Rules rules = proposal.rules;
  rules.grid = settle_grid(terms, proposal);
  const Rules small = rules_named("small").value();
  const bool is_small = rules.grid.letters == 5 && rules.grid.numbers == 5;
  if (is_small && !terms.has(Topic::floyd)) rules.kinds = small.kinds;
  const auto kinds = challenge::settle_kinds(lists, rules.kinds);
  const bool left_open = terms.has(Topic::fleet_changed) || (terms.has(Topic::small) && !is_small);
  if (!kinds || (lists.fleets.empty() && left_open)) {
    ask(proposal, kAskShips);
    return;
  }
  rules.kinds = *kinds;
  try {
    proposal.rules = checked(rules);
  } catch (const Error&) {
    ask(proposal, lists.fleets.empty() ? kAskShips : kAskShipLimit);
  }
}

void settle_contact(const Terms& terms, Proposal& proposal) {
  const auto sides = terms.value(Topic::sides_touch);
  auto corners = terms.value(Topic::corners_touch);
  if (!corners && terms.has(Topic::corners_as_sides)) corners = sides;
  if (sides == 1 && corners == 0) {
    ask(proposal, kAskContact);
  } else if (sides == 1 &&
             (!terms.has(Topic::corners_touch) || terms.has(Topic::corners_as_sides))) {
    proposal.contact = Contact::any;
  } else if (corners) {
    proposal.contact = corners == 1 ? Contact::corners : Contact::none;
  }
  proposal.rules.contact = proposal.contact.value_or(Contact::corners);
}

void settle_firing(const Terms& terms, Proposal& proposal) {
  Rules& rules = proposal.rules;
  const int shots = terms.value(Topic::shots).value_or(rules.shots);
  if (shots < 1 || shots > Rules::kMostShots) {
    ask(proposal, kAskShots);
  } else {
    rules.shots = shots;
  }
  if (terms.has(Topic::salvos) && shots == 1 && !terms.has(Topic::shot_for_each_ship)) {
    ask(proposal, kAskShots);
  }
  rules.hit_again = terms.value(Topic::hit_again) == 1;
  if (terms.has(Topic::damage_only)) rules.answering = Answering::damage;
  if (terms.has(Topic::answers_withheld) && rules.answering != Answering::damage) {
    ask(proposal, kAskAnswers);
  }
}

Rules named_in(const Terms& terms) {
  if (terms.has(Topic::floyd)) return rules_named("floyd").value();
  return rules_named(terms.has(Topic::small) ? "small" : "classic").value();
}

}  // namespace

Proposal read_rules(std::string_view text) {
  auto words = challenge::words_in(text.substr(0, kLongestText));
  Terms terms = challenge::read_terms(words);
  challenge::read_grid(words, terms);
  challenge::ShipLists lists = challenge::read_lists(words);
  challenge::gather_described(lists, terms.has(Topic::as_usual));

  Proposal proposal{.rules = named_in(terms)};
  proposal.stated = !lists.fleets.empty() ||
                    std::ranges::any_of(kStating, [&](Topic topic) { return terms.has(topic); });
  proposal.has_grid = terms.has(Topic::classic) || terms.has(Topic::letters);
  proposal.invites = terms.has(Topic::invitation);
  if (text.size() > kLongestText) ask(proposal, kAskLength);
  if (terms.has(Topic::floyd) && terms.has(Topic::small)) ask(proposal, kAskRuleSet);
  for (const auto& [topic, values, question] : kQuestions) {
    if (terms.count(topic) >= values) ask(proposal, question);
  }
  settle_ocean(terms, lists, proposal);
  settle_contact(terms, proposal);
  settle_firing(terms, proposal);
  proposal.unknown_rule = challenge::unknown_rule_in(words);
  const int hits = proposal.rules.ship_squares();
  if (!proposal.unknown_rule.empty() || terms.value(Topic::hits_to_win).value_or(hits) != hits) {
    ask(proposal, kAskUnknownRule);
  }
  if (terms.has(Topic::grid_changed) && !terms.has(Topic::letters)) ask(proposal, kAskGrid);
  if (terms.has(Topic::own_rules) && !proposal.stated && !proposal.contact &&
      proposal.questions.empty()) {
    ask(proposal, kAskOwnRules);
  }
  return proposal;
}

Rules parse_rules(std::string_view text) {
  if (const auto named = rules_named(lowercase(trim(text)))) return *named;
  constexpr const char* kHint =
      "give classic, small, floyd, or rules such as "
      "'8x8; Ships: Battleship(4), 2x Cruiser(3); 2 shots a turn'";
  Proposal proposal = read_rules(text);
  if (!proposal.unknown_rule.empty()) {
    throw Error{"this rule cannot be played: " + proposal.unknown_rule, kHint};
  }
  if (!proposal.questions.empty()) {
    throw Error{"the rules leave a question: " + join(proposal.questions, " "), kHint};
  }
  if (!proposal.stated && !proposal.contact) throw Error{"no rules are given there", kHint};
  proposal.rules.contact = proposal.contact.value_or(Contact::none);
  return proposal.rules;
}

}  // namespace fleetpost
