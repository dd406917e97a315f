// Which words report damage: "two cruisers", "a hit on a sub", "no damage".

#include "notation/reading/claims.hpp"

namespace fleetpost::wording {
namespace {

using Kind = DamageClaim::Kind;

std::optional<int> number_among(Tokens tokens) {
  const auto found = std::ranges::find_if(
      tokens, [](const Token& token) { return token.sense == Sense::number || token.number > 0; });
  return found == tokens.end() ? std::nullopt : std::optional{found->number};
}

std::optional<int> kind_of(const Sinking& ship, const Rules& rules) {
  std::optional<int> only;
  for (int kind = 0; kind < rules.kind_count(); ++kind) {
    if (!ship.admits(rules, kind)) continue;
    if (only) return std::nullopt;
    only = kind;
  }
  return only;
}

/// In "cruiser 0 destroyer 2" each number belongs to the ship before it.
bool counts_trail(const Clause& clause) { return ends_with(clause.tokens, {Sense::number}); }

/// The count that follows a ship: "cruiser x2", "cruiser: 2", "cruiser (2 hits)".
std::optional<int> count_after(const Message& message, const Outcome& outcome) {
  const Tokens rest = skip(outcome.after, kSlight | Senses{Sense::hit});
  if (starts_with(rest, {Sense::times}) && !starts_with(rest.subspan(1), {Sense::ship}))
    return rest[0].number;
  if (count(outcome.after, Sense::ship) > 0 && !counts_trail(*outcome.clause)) return std::nullopt;
  if (starts_with(rest, {Sense::number})) return rest[0].number;
  if (starts_with(rest, {Sense::no, Sense::water, Sense::afloat, Sense::negation})) return 0;
  const Clause* next = neighbour(message.clauses, outcome.at, 1);
  const bool tally = next != nullptr && rest.empty() &&
                     next->is_only({Sense::number, Sense::times, Sense::hit}) &&
                     (next->senses.any_of({Sense::times, Sense::hit}) || next->item);
  return tally ? number_among(next->tokens) : std::nullopt;
}

/// Whether unknown words may hide its meaning, or another ship beside it.
bool is_obscure(const Message& message, const Outcome& outcome) {
  const Clause& clause = *outcome.clause;
  const bool told =
      clause.senses.any_of(kSinkings | Senses{Sense::hit, Sense::square, Sense::your_shot});
  const int strange = count(since(outcome.before, {Sense::link}), Sense::unknown) +
                      count(outcome.after, Sense::unknown);
  const Clauses sentence = sentence_around(message.clauses, outcome.at);
  const bool misspelt = std::ranges::any_of(sentence, [](const Clause& one) {
    return one.tokens.size() == 2 && starts_with(one.tokens, {Sense::a, Sense::number}) &&
           (one.has(Sense::unknown) || (one.has(Sense::ship) && one.tokens[1].ship == Sinking{}));
  });
  return misspelt || strange > (told ? 2 : 0);
}

std::optional<DamageClaim> on_ship(const Message& message, const Outcome& outcome,
                                   const Rules& rules, DamageClaim claim) {
  const Clause& clause = *outcome.clause;
  const Tokens lead = since(outcome.before, {Sense::ship, Sense::link, Sense::square});
  const Senses before = senses_of(lead);
  const auto kind = kind_of(outcome.word.ship, rules);
  const bool taken = counts_trail(clause) && count(outcome.before, Sense::ship) > 0;
  const auto leading = taken ? std::nullopt : number_among(lead);
  const bool none = before.any_of({Sense::no, Sense::negation, Sense::almost, Sense::miss});
  if (none || (!kind && !clause.has(Sense::hit))) return std::nullopt;
  if (!kind) {
    claim.kind = Kind::total;
    claim.hits = leading.value_or(0);
    return claim;
  }
  const auto trailing = count_after(message, outcome);
  const bool both = before.contains(Sense::all);
  claim.ship = *kind;
  claim.counted = leading || trailing;
  claim.hits = trailing.value_or(leading.value_or(both ? 2 : 1));
  claim.spread = leading > 1 && before.contains(Sense::hit) && !outcome.word.plural &&
                 count(lead, Sense::number) == 1;
  const bool vague = both ? leading.has_value() : outcome.word.plural && !claim.counted;
  // In "your 3 shells hit a cruiser" the number may count something else.
  const bool astray = !outcome.word.plural && before.any_of({Sense::shot, Sense::unknown});
  const bool two_counts = leading > 1 && (astray || (trailing > 0 && leading != trailing));
  // A lone "Battleship" may be the name of the game.
  const bool title = clause.tokens.size() == 1 && !clause.item && !claim.addressed &&
                     sentence_around(message.clauses, outcome.at).size() == 1 &&
                     rules.kind_named("battleship") == kind;
  if (vague || two_counts || title || is_obscure(message, outcome))
    claim.plainness = Plainness::hedged;
  return claim;
}

/// "Two hits" and "one miss", apart from any ship.
std::optional<DamageClaim> on_total(const Message& message, const Outcome& outcome,
                                    DamageClaim claim) {
  const bool hit = outcome.word.sense == Sense::hit;
  const Clause* previous = neighbour(message.clauses, outcome.at, -1);
  const bool of_ship = count(until(outcome.after, {Sense::link}), Sense::ship) > 0 ||
                       count(outcome.before, Sense::ship) > 0 ||
                       (previous != nullptr && previous->has(Sense::ship));
  auto number =
      number_among(since(outcome.before, {Sense::ship, Sense::link, Sense::square, Sense::hit}));
  if (!number && starts_with(outcome.after, {Sense::link}) &&
      count(outcome.after, Sense::ship) == 0) {
    number = number_among(outcome.after);
  }
  if (!number || (hit ? of_ship : outcome.word.sense != Sense::miss)) return std::nullopt;
  claim.hits = *number;
  claim.kind = hit ? Kind::total : Kind::misses;
  if (hit && *number == 0) claim.kind = Kind::nothing;
  return claim;
}

/// "Yay, a cruiser!" and "A cruiser. You got two subs" begin with our report to the writer.
void drop_reactions(const Message& message, const Record& record,
                    std::vector<DamageClaim>& claims) {
  const auto& theirs = record.salvos(Side::them);
  if (theirs.empty() || !theirs.back().answer) return;
  const auto addressed = std::ranges::find(claims, true, &DamageClaim::addressed);
  const int answer_starts = addressed == claims.end() ? 0 : addressed->clause->sentence;
  std::erase_if(claims, [&](const DamageClaim& claim) {
    const bool cheered = any_has(sentence_around(message.clauses, claim.at), Sense::glee) ||
                         (claim.at > 0 && message.clauses[claim.at - 1].has(Sense::glee));
    return claim.kind == Kind::ship && !claim.addressed &&
           theirs.back().answer->damage[claim.ship] == claim.hits &&
           (cheered || claim.clause->sentence < answer_starts);
  });
}

}  // namespace

std::vector<DamageClaim> damage_claims(const Message& message, const Record& record) {
  std::vector<DamageClaim> claims;
  int roll_call = -1;  // The sentence that lists ships afloat.
  for (const Outcome& outcome : message.outcomes) {
    const Clause& clause = *outcome.clause;
    if (senses_of(outcome.before).any_of({Sense::remaining, Sense::afloat}))
      roll_call = clause.sentence;
    if (is_of_own_salvo(outcome, record) || outcome.is_unreal() || clause.sentence == roll_call)
      continue;
    DamageClaim claim{{outcome.at, &clause,
                       outcome.squares.empty() ? Plainness::bare : Plainness::plain,
                       outcome.squares}};
    claim.addressed =
        !outcome.squares.empty() || clause.senses.any_of({Sense::you, Sense::your_shot});
    if (outcome.is_hedged()) claim.plainness = Plainness::hedged;
    const auto made = outcome.word.sense == Sense::ship
                          ? on_ship(message, outcome, record.rules(), claim)
                          : on_total(message, outcome, claim);
    if (made) claims.push_back(*made);
  }
  for (const ResultClaim& claim : result_claims(message, record)) {
    const bool own = claim.shooter == Side::them ||
                     (!claim.squares.empty() && !were_fired(record, Side::us, claim.squares));
    if (own || claim.plainness < (claim.hit ? Plainness::bare : Plainness::hinted)) continue;
    claims.push_back({claim, claim.hit ? Kind::total : Kind::nothing});
  }
  std::ranges::stable_sort(claims, {}, &Claim::at);
  drop_reactions(message, record, claims);
  return claims;
}

bool is_of_own_salvo(const Outcome& outcome, const Record& record) {
  if (outcome.shooter || outcome.squares.empty()) return outcome.shooter == Side::them;
  return were_fired(record, Side::them, outcome.squares) &&
         !std::ranges::all_of(outcome.squares,
                              [&](const Token& one) { return is_open(record, one); });
}

}  // namespace fleetpost::wording
