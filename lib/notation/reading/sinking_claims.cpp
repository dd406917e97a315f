// Which words claim that one of the writer's ships has sunk.

#include <functional>

#include "notation/reading/claims.hpp"

namespace fleetpost::wording {
namespace {

constexpr Senses kNaming{Sense::ship, Sense::my, Sense::number};

/// The ships that the tokens name exactly. "My 2-square destroyer" is one.
std::vector<Sinking> ships_in(Tokens tokens) {
  std::vector<Sinking> ships;
  for (const Token& token : tokens) {
    if (token.sense == Sense::ship && token.ship != Sinking{}) ships.push_back(token.ship);
  }
  const auto is_named = [](const Sinking& ship) { return ship.kind.has_value(); };
  if (std::ranges::any_of(ships, is_named)) std::erase_if(ships, std::not_fn(is_named));
  return ships;
}

bool is_denied(const Message& message, const Outcome& outcome) {
  const Senses lead = senses_of(since(outcome.before, {Sense::link, Sense::hit, Sense::square}));
  if (lead.any_of({Sense::negation, Sense::no, Sense::almost, Sense::water, Sense::afloat}))
    return true;
  const bool none_counted = std::ranges::any_of(outcome.before, [](const Token& token) {
    return token.sense == Sense::number && token.number == 0;
  });
  constexpr Senses kNothing{Sense::no, Sense::water, Sense::negation};
  const Tokens value = skip(outcome.after, kSlight | Senses{Sense::earlier, Sense::ship});
  if (none_counted || starts_with(value, kNothing | Senses{Sense::number})) return true;
  const Clause* next =
      outcome.at + 1 < message.clauses.size() ? &message.clauses[outcome.at + 1] : nullptr;
  if (ends_with(outcome.after, {Sense::link})) {
    return next == nullptr || !next->has(Sense::ship);  // An empty list.
  }
  return next != nullptr && value.empty() && next->is_only(kNothing) &&
         next->senses.any_of(kNothing) &&
         (outcome.clause->question || next->sentence == outcome.clause->sentence);
}

/// The ships named after it in clauses of their own: a list, or "Sunk! The destroyer."
std::vector<Sinking> ships_after(const Message& message, const Outcome& outcome, bool list) {
  std::vector<Sinking> ships;
  const auto following = message.clauses.subspan(outcome.at + 1);
  for (const Clause& clause :
       following.first(std::min<std::size_t>(following.size(), Rules::kMostShips))) {
    const bool apart = clause.sentence != outcome.clause->sentence;
    if (!clause.is_only(kNaming) || (apart && list && !clause.item)) break;
    const auto named = ships_in(clause.tokens);
    ships.insert(ships.end(), named.begin(), named.end());
  }
  if (!list && ships.size() == 2 && !ships[0].kind != !ships[1].kind) {
    return {ships[0].kind ? ships[0] : ships[1]};
  }
  return list || ships.size() == 1 ? ships : std::vector<Sinking>{};
}

/// The ship that was named just before: "You hit my destroyer and sank it."
std::vector<Sinking> ship_before(const Message& message, const Outcome& outcome) {
  constexpr std::size_t kReach = 3;
  for (std::size_t back = 1; back <= std::min(kReach, outcome.at); ++back) {
    const Clause& clause = message.clauses[outcome.at - back];
    if (!clause.is_only(kNaming | kResults | Senses{Sense::you, Sense::square, Sense::your_shot}) ||
        (clause.roster && clause.sentence != outcome.clause->sentence)) {
      break;
    }
    const bool ends_list = back < outcome.at &&
                           neighbour(message.clauses, outcome.at - back, -1) != nullptr &&
                           message.clauses[outcome.at - back - 1].has(Sense::ship);
    if (clause.has(Sense::ship))
      return ends_list ? std::vector<Sinking>{} : ships_in(clause.tokens);
  }
  return {};
}

/// Whether the words around it leave no other meaning, given that some ship is or is not named.
bool is_certain(const Outcome& outcome, bool named) {
  const Tokens lead =
      since(outcome.before, {Sense::you, Sense::your_shot, Sense::square, Sense::link});
  const Tokens rest = until(outcome.after, kCues | Senses{Sense::i, Sense::square});
  const Tokens to_ship = until(rest, {Sense::ship});
  const bool ship_follows = to_ship.size() < rest.size();
  if (outcome.is_hedged() || outcome.word.sense == Sense::foundering) return false;
  if (outcome.word.sense == Sense::sunk) {
    const Tokens after_ship = since(lead, {Sense::ship});
    const bool ship_leads = after_ship.size() < lead.size();
    return count(after_ship, Sense::unknown) == 0 &&
           (ship_leads || count(to_ship, Sense::unknown) <= (ship_follows ? 2 : 0));
  }
  constexpr Senses kPartly{Sense::unknown, Sense::number, Sense::a};
  return named && !senses_of(since(lead, {Sense::ship})).any_of(kPartly) &&
         !senses_of(to_ship).any_of(ship_follows ? Senses{Sense::unknown, Sense::number} : kPartly);
}

}  // namespace

std::vector<SinkingClaim> sinking_claims(const Message& message) {
  std::vector<SinkingClaim> claims;
  for (const Outcome& outcome : message.outcomes) {
    const Clause& clause = *outcome.clause;
    if (!kSinkings.contains(outcome.word.sense)) continue;
    // "I lost my destroyer" is no shot of the writer's.
    const bool loses = outcome.word.sense == Sense::gone && !clause.has(Sense::your);
    if ((outcome.shooter == Side::them && !loses) || outcome.is_unreal() ||
        is_denied(message, outcome))
      continue;
    const bool everyday = outcome.word.sense != Sense::sunk && !clause.has(Sense::ship) &&
                          count(clause.tokens, Sense::unknown) > 1;
    if (everyday) continue;

    const bool label =
        starts_with(skip(outcome.after, {Sense::earlier, Sense::ship}), {Sense::link});
    std::vector<Sinking> ships = ships_in(until(outcome.after, kSinkings | Senses{Sense::hit}));
    if (ships.empty()) ships = ships_in(since(outcome.before, kSinkings));
    if (ships.empty() && !label) ships = ship_before(message, outcome);
    if (ships.empty() || label) {
      const auto more = ships_after(message, outcome, label);
      ships.insert(ships.end(), more.begin(), more.end());
    }
    Plainness plainness =
        outcome.shooter || !outcome.squares.empty() ? Plainness::plain : Plainness::bare;
    if (!is_certain(outcome, !ships.empty())) plainness = Plainness::hedged;
    if (ships.empty()) ships.emplace_back();
    for (const Sinking& ship : ships) {
      claims.push_back({{outcome.at, &clause, plainness, outcome.squares},
                        ship,
                        label || clause.roster || clause.section.recap});
    }
  }
  return claims;
}

}  // namespace fleetpost::wording
