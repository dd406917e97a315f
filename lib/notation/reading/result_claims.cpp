// Which words claim a hit or a miss.

#include "notation/reading/claims.hpp"

namespace fleetpost::wording {
namespace {

/// After one of these, the words are no longer about the result.
constexpr Senses kNextMatter =
    kCues | kSinkings | Senses{Sense::i, Sense::hit, Sense::miss, Sense::chosen, Sense::near};
constexpr Senses kDenials{Sense::negation, Sense::no, Sense::almost};

/// What one word says, before asking whose shot it is said of.
struct Verdict {
  bool hit = false;
  /// `plain` stands for whatever the subject makes it.
  Plainness at_most = Plainness::plain;

  void limit(Plainness limit) { at_most = std::min(at_most, limit); }
};

/// The words that lead up to it since the last result.
Tokens lead_of(const Outcome& outcome) { return since(outcome.before, {Sense::hit, Sense::miss}); }

/// "2 hits" and "Misses: 4" count results, and "hit: none" may be a tally too.
bool is_tally(const Outcome& outcome) {
  const bool labels = starts_with(outcome.after, {Sense::link});
  const Tokens value = skip(outcome.after, {Sense::link});
  if (outcome.clause->has(Sense::square) && !outcome.squares.empty()) return false;
  const bool heading = starts_with(outcome.after, {Sense::ship}) &&
                       starts_with(outcome.after.subspan(1), {Sense::link}) &&
                       outcome.after[0].plural;
  return heading || ends_with(outcome.before, {Sense::number}) ||
         ((labels || outcome.word.plural) && starts_with(value, {Sense::number})) ||
         (labels && outcome.word.plural && outcome.word.sense == Sense::hit);
}

/// "Not a hit" is a miss, but "I don't think it hit" and "not water" are neither.
void apply_denial(const Outcome& outcome, Verdict& verdict) {
  const Tokens lead = since(lead_of(outcome), {Sense::link});
  const Tokens between = since(lead, kDenials);
  if (between.size() == lead.size()) return;
  const Sense denial = lead[lead.size() - between.size() - 1].sense;
  const bool weak = outcome.word.sense != Sense::hit && outcome.word.sense != Sense::miss;
  const bool twice = senses_of(lead.first(lead.size() - between.size() - 1)).any_of(kDenials);
  // "No its a hit" lacks a comma, not a hit.
  const bool loose_no =
      (denial == Sense::no && (!between.empty() || !verdict.hit)) || count(between, Sense::all) > 0;
  if (weak || twice || loose_no || !senses_of(between).only(kSlight))
    verdict.limit(Plainness::hedged);
  if (denial == Sense::almost) verdict.limit(Plainness::bare);
  verdict.hit = !verdict.hit;
}

/// "Hit zero ships", "hit next to my sub", "a hit on a seagull" and "missed the water" mean the
/// opposite of their verb.
bool is_turned_around(const Outcome& outcome) {
  const Tokens object = until(outcome.after, kNextMatter | Senses{Sense::square});
  if (outcome.word.sense == Sense::miss) {
    return starts_with(object, {Sense::the}) && starts_with(skip(object), {Sense::water});
  }
  const Tokens rest = skip(outcome.after);
  const Senses place = senses_of(since(object, {Sense::at}));
  const bool elsewhere = count(object, Sense::at) > 0 &&
                         place.any_of({Sense::unknown, Sense::water}) &&
                         !senses_of(object).any_of({Sense::my, Sense::ship});
  return elsewhere || starts_with(rest, {Sense::near}) ||
         (starts_with(rest, {Sense::number}) && rest[0].number == 0 && !outcome.word.plural);
}

/// What follows "hit" or "missed" must be something that a shot can hit or miss.
void apply_object(const Outcome& outcome, Verdict& verdict) {
  const bool hit = outcome.word.sense == Sense::hit;
  const Tokens object = until(outcome.after, kNextMatter);
  const Tokens first = skip(object, kSlight | Senses{Sense::square, Sense::my, Sense::your});
  const bool noun = ends_with(lead_of(outcome), {Sense::a, Sense::link});
  if (ends_with(outcome.after, {Sense::negation}) || is_turned_around(outcome))
    verdict.limit(Plainness::hedged);
  if (outcome.before.empty() && starts_with(object, {Sense::me})) verdict.limit(Plainness::faint);
  if (hit && !noun && starts_with(first, {Sense::water, Sense::no}) && first[0].mark == 0) {
    verdict.hit = !verdict.hit;
    if (verdict.hit || count(first, Sense::unknown) > 0) verdict.limit(Plainness::hedged);
    return;
  }
  const bool overlooked = !hit && senses_of(outcome.before).contains(Sense::you) &&
                          starts_with(outcome.after, {Sense::my_shot});
  if (overlooked && outcome.squares.empty()) verdict.limit(Plainness::hedged);
  const Tokens named = skip(first, {Sense::unknown, Sense::filler});
  const bool ship = starts_with(named, {Sense::ship}) && first.size() - named.size() <= 2;
  if (ship || !starts_with(first, {Sense::unknown, Sense::you, Sense::recap, Sense::place})) return;
  if (outcome.squares.empty()) {
    verdict.limit(Plainness::faint);
  } else if (hit && !noun && count(object, Sense::ship) == 0) {
    verdict.limit(Plainness::hedged);
  }
}

/// "Water", "boom", "yes" and "no" are results only when little else is said.
std::optional<Verdict> weak_verdict(const Outcome& outcome) {
  const Sense sense = outcome.word.sense;
  if (senses_of(outcome.before).any_of({Sense::hit, Sense::miss, Sense::sunk, Sense::remaining}))
    return {};
  Verdict verdict{.hit = sense == Sense::blast || sense == Sense::yes};
  const Tokens after = until(outcome.after, kNextMatter);
  if (sense == Sense::no && starts_with(after, {Sense::ship}) && after[0].ship == Sinking{}) {
    const bool alone =
        senses_of(outcome.after).only(kSlight | Senses{Sense::ship, Sense::square, Sense::my_shot});
    return alone ? std::optional{verdict} : std::nullopt;
  }
  const bool reply = sense == Sense::yes || sense == Sense::no;
  const Senses beside = kSlight | Senses{Sense::square, Sense::your_shot, Sense::your, sense};
  if (reply &&
      (outcome.word.mark != 0 || !outcome.after.empty() || !senses_of(outcome.before).only(beside)))
    return {};
  if (starts_with(skip(outcome.after), kSinkings | Senses{Sense::hit})) return {};
  const bool subject = !outcome.clause->has(Sense::square) &&
                       until(outcome.after, kCues | Senses{Sense::i, Sense::my}).size() > 2 &&
                       count(outcome.after, Sense::water) == 0;  // "The water is cold here".
  if (subject || !senses_of(after).only(beside) || outcome.clause->has(Sense::ship))
    verdict.limit(Plainness::faint);
  const bool worded = sense == Sense::water && outcome.word.mark == 0;
  if (outcome.squares.empty() && !worded) verdict.limit(Plainness::faint);
  const bool with_square = outcome.clause->has(Sense::square) && worded;
  if (!with_square) verdict.limit(outcome.is_hedged() ? Plainness::faint : Plainness::hinted);
  apply_denial(outcome, verdict);
  return verdict;
}

std::optional<Verdict> verdict_of(const Outcome& outcome) {
  const Sense sense = outcome.word.sense;
  if (sense == Sense::ship || kSinkings.contains(sense) || is_tally(outcome)) return std::nullopt;
  if (sense != Sense::hit && sense != Sense::miss) return weak_verdict(outcome);
  Verdict verdict{.hit = sense == Sense::hit};
  // "Nothing hit" and "hit nothing" are misses.
  const Tokens lead = since(lead_of(outcome), {Sense::link});
  if (verdict.hit && count(lead, Sense::water) > 0) {
    verdict = {false, senses_of(since(lead, {Sense::water})).only(kSlight) ? Plainness::bare
                                                                           : Plainness::hedged};
  }
  if (verdict.hit && ends_with(lead, {Sense::near})) verdict.limit(Plainness::hedged);
  apply_denial(outcome, verdict);
  const Tokens value = skip(outcome.after, {Sense::link});
  if (value.size() < outcome.after.size() && starts_with(value, {Sense::no, Sense::water})) {
    verdict.hit = !verdict.hit && value[0].sense == Sense::no;
    if (verdict.hit) verdict.limit(Plainness::faint);
  } else {
    apply_object(outcome, verdict);
  }
  return verdict;
}

/// How surely the words before it make it the result of a shot.
Plainness subject_plainness(const Outcome& outcome) {
  const Tokens lead = lead_of(outcome);
  const Tokens close = since(lead, {Sense::link, Sense::square});
  const int strange = count(close, Sense::unknown) + count(close, Sense::place);
  constexpr int kMostStrange = 3;
  if (!outcome.squares.empty()) {
    const bool borrowed = !outcome.clause->has(Sense::square);
    if (borrowed && strange > (outcome.shooter ? 1 : 0)) return Plainness::faint;
    // "A nasty hit" is one, but "E5 deserved a hit" and "one square from a hit" are not.
    const Tokens verb = close.first(close.size() - since(close, {Sense::a, Sense::you}).size());
    const bool twisted = outcome.word.sense == Sense::hit &&
                         senses_of(verb.empty() ? Tokens{} : since(verb, {Sense::you}))
                             .any_of({Sense::unknown, Sense::near});
    return twisted || strange > kMostStrange ? Plainness::hedged : Plainness::plain;
  }
  if (outcome.clause->earlier || outcome.clause->section.recap || outcome.clause->roster) {
    return Plainness::faint;
  }
  if (outcome.shooter) {
    const Tokens since_subject = since(close, {Sense::you, Sense::your_shot, Sense::ship});
    const int allowed = count(close, Sense::your_shot) > 0 ? kMostStrange : 0;
    return count(since_subject, Sense::unknown) > allowed ? Plainness::faint : Plainness::plain;
  }
  // "Sorry Alice that's a miss" lacks only a comma.
  if (strange > 0)
    return count(since(close, {Sense::unknown, Sense::place}), Sense::it_is) > 0 ? Plainness::hinted
                                                                                 : Plainness::faint;
  return count(lead, Sense::unknown) > 1 ? Plainness::hinted : Plainness::bare;
}

/// "Damn, a miss" and "Yay, a hit" greet our answer to the writer's own shot.
bool is_reaction(const Message& message, const ResultClaim& claim, const Record& record) {
  if (!may_be_own(claim, record)) return false;
  const Sense feeling = claim.hit ? Sense::glee : Sense::dismay;
  const Clauses sentence = sentence_around(message.clauses, claim.at);
  return any_has(sentence, Sense::noted) || any_has(sentence, feeling) ||
         (claim.at > 0 && message.clauses[claim.at - 1].has(feeling));
}

/// The first clause that names a square that nobody has fired at.
std::size_t first_new_square(Clauses clauses, const Record& record) {
  const auto is_new = [&](const Token& token) {
    return token.sense == Sense::square && !was_fired(record, Side::us, token) &&
           !was_fired(record, Side::them, token);
  };
  const auto found = std::ranges::find_if(
      clauses, [&](const Clause& clause) { return std::ranges::any_of(clause.tokens, is_new); });
  return found - clauses.begin();
}

}  // namespace

bool may_be_own(const ResultClaim& claim, const Record& record) {
  const auto& theirs = record.salvos(Side::them);
  if (claim.shooter || theirs.empty() || !theirs.back().answer) return false;
  const bool same = claim.squares.empty() ||
                    squares_in(claim.squares, record.rules().grid) == theirs.back().squares;
  return same && (theirs.back().answer->hits() > 0) == claim.hit;
}

std::vector<ResultClaim> result_claims(const Message& message, const Record& record) {
  const std::size_t shot_at = first_new_square(message.clauses, record);
  std::vector<ResultClaim> claims;
  for (const Outcome& outcome : message.outcomes) {
    auto verdict = verdict_of(outcome);
    if (!verdict) continue;
    verdict->limit(subject_plainness(outcome));
    // "My cruiser is damaged" may be old news.
    const bool state = count(outcome.before, Sense::ship) > 0 || outcome.clause->has(Sense::times);
    if (outcome.squares.empty() && state && record.hits(Side::us) > 0) {
      verdict->limit(Plainness::hinted);
    }
    if (outcome.is_hedged()) verdict->limit(Plainness::hedged);
    if (outcome.is_unreal()) verdict->limit(Plainness::faint);
    ResultClaim claim{{outcome.at, outcome.clause, verdict->at_most, outcome.squares},
                      outcome.shooter,
                      verdict->hit};
    const bool unowned = claim.squares.empty() && !claim.shooter;
    // Once they have fired, a loose word is about that shot.
    const bool afterthought = unowned && outcome.at > shot_at && claim.plainness < Plainness::bare;
    // In chat without a move, "it was a hit" is about whatever came before.
    const bool chat = unowned && shot_at == message.clauses.size() && outcome.at > 0 &&
                      count(message.clauses[outcome.at - 1].tokens, Sense::unknown) > 1;
    // "Yes, I got your mail" answers something else.
    const Clause* next = neighbour(message.clauses, outcome.at, 1);
    const bool other_matter =
        (outcome.word.sense == Sense::yes || outcome.word.sense == Sense::no) && next != nullptr &&
        next->has(Sense::unknown) && !next->has(Sense::square);
    // "E5: MISS" is an answer, whatever they feel about their own shot at E5.
    const bool formal = ends_with(outcome.before, {Sense::link}) && !claim.squares.empty();
    const bool ours = claim.squares.empty() || is_open(record, claim.squares[0]);
    if (afterthought || chat || other_matter ||
        (ours && !formal && is_reaction(message, claim, record)))
      claim.plainness = Plainness::faint;
    claims.push_back(claim);
  }
  return claims;
}

}  // namespace fleetpost::wording
