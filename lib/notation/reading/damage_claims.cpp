// Which words report damage: "two cruisers", "a hit on a sub", "no damage".

#include <map>

#include "notation/reading/claims.hpp"

namespace fleetpost::wording {
namespace {

using Kind = DamageClaim::Kind;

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
  if (hit && outcome.word.plural && starts_with(outcome.after, {Sense::link}) &&
      outcome.after.size() == 2 && ends_with(outcome.after, {Sense::no}))
    number = 0;
  if (!number || (hit ? of_ship : outcome.word.sense != Sense::miss)) return std::nullopt;
  claim.hits = *number;
  claim.kind = hit ? Kind::total : Kind::misses;
  if (hit && *number == 0) claim.kind = Kind::nothing;
  return claim;
}

/// "Two subs in all" and "first a sub, now a cruiser" may count one that an earlier salvo hit.
bool may_be_cumulative(const Message& message, const DamageClaim& claim, const Record& record) {
  const Clauses sentence = sentence_around(message.clauses, claim.at);
  const bool one_of_several =
      std::ranges::count_if(sentence, [](const Clause& one) { return one.has(Sense::ship); }) > 1;
  const bool unsure =
      any_has(sentence, Sense::in_all) || (one_of_several && claim.plainness == Plainness::loose);
  return unsure && damage_so_far(record)[claim.ship] > 0;
}

/// "One battleship, two cruisers, three destroyers and four submarines" is the fleet itself.
void drop_fleet_lists(const Rules& rules, std::vector<DamageClaim>& claims) {
  std::map<int, int> whole_classes;  // By sentence.
  for (const DamageClaim& claim : claims) {
    if (claim.kind == Kind::ship && claim.hits == rules.kinds[claim.ship].count)
      ++whole_classes[claim.clause->sentence];
  }
  if (std::ssize(rules.ships()) <= rules.shots || rules.kind_count() < 3) return;
  std::erase_if(claims, [&](const DamageClaim& claim) {
    return claim.kind == Kind::ship && whole_classes[claim.clause->sentence] == rules.kind_count();
  });
}

/// "Yay, a cruiser!" greets our report to the writer, and "A cruiser. You got two subs" may.
void drop_reactions(const Message& message, const Record& record,
                    std::vector<DamageClaim>& claims) {
  const auto& theirs = record.salvos(Side::them);
  if (theirs.empty() || !theirs.back().answer) return;
  const auto repeats = [&](const DamageClaim& claim) {
    return claim.kind == Kind::ship && !claim.addressed &&
           theirs.back().answer->damage[claim.ship] == claim.hits;
  };
  std::erase_if(claims, [&](const DamageClaim& claim) {
    const Clauses sentence = sentence_around(message.clauses, claim.at);
    return repeats(claim) && (any_has(sentence, Sense::glee) || any_has(sentence, Sense::noted) ||
                              (claim.at > 0 && message.clauses[claim.at - 1].has(Sense::glee)));
  });
  const auto addressed = std::ranges::find_if(claims, [](const DamageClaim& claim) {
    const bool reports =
        claim.kind == Kind::nothing || (claim.addressed && claim.kind == Kind::ship);
    return reports && !claim.clause->earlier &&
           !claim.clause->senses.any_of({Sense::too, Sense::others});
  });
  const int answer_starts = addressed == claims.end() ? 0 : addressed->clause->sentence;
  for (DamageClaim& claim : claims) {
    if (repeats(claim) && (claim.clause->exclaimed || claim.clause->sentence < answer_starts))
      claim.plainness = Plainness::hedged;
  }
}

}  // namespace

std::vector<DamageClaim> damage_claims(const Message& message, const Record& record) {
  std::vector<DamageClaim> claims;
  const std::size_t salvo_at = first_new_square(message.clauses, record);
  int roll_call = -1;  // The sentence that lists ships afloat.
  int reported = -1;   // The last that reports a ship.
  for (const Outcome& outcome : message.outcomes) {
    const Clause& clause = *outcome.clause;
    if (senses_of(outcome.before).any_of({Sense::remaining, Sense::afloat}))
      roll_call = clause.sentence;
    if (is_of_own_salvo(outcome, record) || outcome.is_unreal() || clause.sentence == roll_call)
      continue;
    DamageClaim claim{{outcome.at, &clause,
                       outcome.squares.empty() ? Plainness::bare : Plainness::plain,
                       outcome.squares}};
    claim.addressed = !outcome.squares.empty() ||
                      clause.senses.any_of({Sense::you, Sense::for_you, Sense::your_shot});
    if (outcome.is_hedged()) claim.plainness = Plainness::hedged;
    auto made =
        outcome.word.sense == Sense::ship
            ? damage_to_ship(message, outcome, record.rules(), claim, clause.sentence != reported)
            : on_total(message, outcome, claim);
    // After their salvo, a ship amid strange words is what they hope to hit.
    if (made && made->plainness == Plainness::loose && !made->addressed && outcome.at > salvo_at)
      made->plainness = Plainness::hedged;
    if (made && made->kind == Kind::ship && may_be_cumulative(message, *made, record))
      made->plainness = Plainness::hedged;
    if (made) claims.push_back(*made);
    if (made && made->kind == Kind::ship) reported = clause.sentence;
  }
  for (const ResultClaim& claim : result_claims(message, record)) {
    const bool own = claim.shooter == Side::them ||
                     (!claim.squares.empty() && !were_fired(record, Side::us, claim.squares));
    // "You missed my battleship" leaves the other classes open.
    const bool partial = !claim.hit && ends_with(claim.clause->tokens, {Sense::ship}) &&
                         claim.clause->tokens.back().ship.kind;
    if (own || partial || claim.plainness < (claim.hit ? Plainness::bare : Plainness::hinted))
      continue;
    DamageClaim made{claim, claim.hit ? Kind::total : Kind::nothing};
    made.sweeping = claim.clause->is_only({Sense::miss}) &&
                    std::ranges::any_of(claim.clause->tokens, &Token::sweeping);
    made.addressed = claim.hit && claim.clause->has(Sense::you) && !claim.clause->has(Sense::ship);
    // "You got nothing" is as firm as "you missed".
    if (claim.shooter) made.plainness = std::max(made.plainness, Plainness::bare);
    claims.push_back(made);
  }
  drop_fleet_lists(record.rules(), claims);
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
