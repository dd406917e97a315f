// Which squares are offered as the writer's shot.

#include <unordered_set>

#include "notation/reading/claims.hpp"

namespace fleetpost::wording {
namespace {

/// A square, or a list of them, in its clause.
struct Mention {
  std::size_t at = 0;
  const Clause* clause = nullptr;
  Tokens lead;  ///< The words before it, since the last result or square.
  Tokens squares;
  Tokens tail;    ///< The words after it, up to the next square.
  Senses before;  ///< Of all that precedes it in the clause.
  Tokens label;   ///< The clause before, if it announces a shot and names none.
};

constexpr Senses kWriter{Sense::i, Sense::my, Sense::my_shot, Sense::me};

/// Whether the words show that it is no shot, or not one fired now.
bool is_only_mentioned(const Mention& mention) {
  const Clause& clause = *mention.clause;
  const Tokens close = since(mention.lead, {Sense::link});
  const Senses since_cue = senses_of(since(close, kCues));
  const Tokens adjacent = since(close, kCues | Senses{Sense::unknown});
  const bool landmark = senses_of(adjacent).contains(Sense::near) && !ends_with(close, {Sense::at});
  const bool no_square =
      ends_with(close, {Sense::place}) || starts_with(mention.tail, {Sense::place}) ||
      (ends_with(close, {Sense::the}) && !starts_with(mention.tail, {Sense::filler}));
  const bool cued = senses_of(mention.lead).any_of(kCues);
  // "After some thought I'm firing at G3" is no mere thought.
  const Tokens own_words = since(mention.lead, {Sense::i});
  const Tokens deed = senses_of(own_words).any_of(kCues) ? own_words : mention.lead;
  const Senses tail = senses_of(until(mention.tail, {Sense::i, Sense::near, Sense::at}));
  return no_square || landmark || (since_cue.contains(Sense::near) && !cued) ||
         clause.conditional || senses_of(deed).any_of({Sense::unreal, Sense::earlier}) ||
         count(mention.lead, Sense::later) > 0 || mention.before.contains(Sense::condition) ||
         senses_of(close).any_of({Sense::negation, Sense::almost}) ||
         tail.any_of({Sense::earlier, Sense::was}) ||
         starts_with(skip(mention.tail), {Sense::later}) ||
         (!cued && tail.any_of({Sense::unreal, Sense::negation}));
}

/// Whether the words make it a shot of ours: "your shot at E5", "you fired at H8".
bool is_ours(const Mention& mention) {
  const Tokens words = mention.lead.empty() ? mention.label : mention.lead;
  const Tokens before_cue = words.first(words.size() - since(words, kCues).size());
  const Tokens persons = before_cue.empty() ? words : before_cue;
  const Tokens after_writer = since(persons, kWriter);
  return senses_of(after_writer).any_of({Sense::you, Sense::your, Sense::your_shot}) ||
         starts_with(skip(mention.tail), {Sense::your_shot});
}

/// Whether a firing cue governs it, from before or after.
bool is_cued(const Mention& mention) {
  const Tokens tail = skip(mention.tail);
  if (starts_with(tail, {Sense::chosen}) ||
      (starts_with(tail, {Sense::my_shot}) && count(mention.lead, Sense::unknown) == 0)) {
    return true;
  }
  const Tokens between = since(mention.lead, kCues);
  if (between.size() == mention.lead.size()) {
    const bool ill_hit = mention.before.contains(Sense::i) && mention.before.contains(Sense::hit);
    return (ill_hit || !mention.label.empty()) && senses_of(mention.lead).only(kSlight);
  }
  const bool weak = mention.lead[mention.lead.size() - between.size() - 1].sense == Sense::pick;
  const bool aimed = ends_with(between, {Sense::at, Sense::link, Sense::filler});
  const int strange = count(between, Sense::unknown) + count(between, Sense::ship);
  constexpr int kMostStrange = 4;
  return strange <= (!aimed ? 0 : weak ? 1 : kMostStrange) && count(between, Sense::was) == 0;
}

Plainness uncued_plainness(const Message& message, const Mention& mention) {
  const Senses company = kSlight | Senses{Sense::i, Sense::will, Sense::hedge, Sense::yes};
  const Tokens close = since(mention.lead, {Sense::link});
  const bool set_apart = senses_of(close).only(company);
  if (count(close, Sense::was) > 0 ||
      !senses_of(until(mention.tail, {Sense::link})).only(company | Senses{Sense::you})) {
    return Plainness::hedged;
  }
  if (!set_apart) {
    const bool aimed = ends_with(close, {Sense::at}) && count(close, Sense::place) == 0;
    return aimed && !mention.squares[0].odd ? Plainness::hinted : Plainness::hedged;
  }
  const Clause* next = neighbour(message.clauses, mention.at, 1);
  const bool alone = count(mention.clause->tokens, Sense::unknown) == 0 && !mention.clause->item &&
                     !mention.clause->question && (next == nullptr || !next->has(Sense::unknown));
  if (mention.squares[0].odd && mention.clause->has(Sense::unknown)) return Plainness::hedged;
  return alone || mention.clause->amends ? Plainness::bare : Plainness::hinted;
}

/// The square of our open shot is theirs too only if they say so: "I'll try E5 as well".
bool is_borrowed_plainly(const Mention& mention, bool answered_by_name) {
  const Senses words = senses_of(mention.lead) | senses_of(mention.tail) | senses_of(mention.label);
  if (words.any_of(kWriter | Senses{Sense::too, Sense::chosen}))
    return is_cued(mention) || words.contains(Sense::too);
  const bool cued = words.any_of({Sense::fire, Sense::shot}) && is_cued(mention);
  return answered_by_name && !words.contains(Sense::unknown) &&
         (cued || mention.clause->tokens.size() == mention.squares.size());
}

Plainness plainness_of(const Message& message, const Mention& mention) {
  if (is_only_mentioned(mention) || is_ours(mention)) return Plainness::faint;
  const Clause& clause = *mention.clause;
  Plainness plainness = is_cued(mention) ? Plainness::plain : uncued_plainness(message, mention);
  const Senses lead = senses_of(mention.lead);
  if (lead.contains(Sense::hedge) || clause.section.recap)
    plainness = std::min(plainness, Plainness::hinted);
  const Clause* next =
      mention.at + 1 < message.clauses.size() ? &message.clauses[mention.at + 1] : nullptr;
  const bool refused =
      clause.question && next != nullptr && next->senses.only({Sense::no, Sense::water});
  const bool withdrawn = clause.hedged && next != nullptr && !next->has(Sense::hedge);
  if (refused || withdrawn || count(mention.tail, Sense::condition) > 0) {
    plainness = std::min(plainness, Plainness::hedged);
  }
  // The other half of "C3 or D4" is as good as the first, so that neither is chosen.
  const bool rival = lead.contains(Sense::either) && count(mention.lead, Sense::unknown) <= 1;
  return rival ? Plainness::plain : plainness;
}

Tokens label_before(Clauses clauses, std::size_t at) {
  constexpr std::size_t kReach = 3;
  for (std::size_t back = 1; back <= std::min(at, kReach); ++back) {
    const Clause& clause = clauses[at - back];
    if (clause.senses.any_of(kResults | Senses{Sense::square, Sense::unreal})) break;
    const bool announces =
        clause.senses.any_of({Sense::my_shot, Sense::your_shot, Sense::fire, Sense::shot});
    if (announces && count(clause.tokens, Sense::unknown) <= 1) {
      // "Nice shot! C3" is no label.
      const bool ours = clause.has(Sense::your_shot) && !ends_with(clause.tokens, {Sense::link});
      return ours ? Tokens{} : clause.tokens;
    }
    if (clause.sentence != clauses[at].sentence && !clause.is_only({})) break;
  }
  return {};
}

std::vector<Mention> mentions_in(Clauses clauses) {
  std::vector<Mention> mentions;
  for (std::size_t at = 0; at < clauses.size(); ++at) {
    const Tokens tokens = clauses[at].tokens;
    for (std::size_t start = until(tokens, {Sense::square}).size(); start < tokens.size();) {
      const Tokens after = skip(tokens.subspan(start), {Sense::square});
      const Tokens before = tokens.first(start);
      const Tokens tail = until(after, {Sense::square});
      mentions.push_back({.at = at,
                          .clause = &clauses[at],
                          .lead = since(before, kResults | Senses{Sense::square}),
                          .squares = tokens.subspan(start, tokens.size() - after.size() - start),
                          .tail = tail,
                          .before = senses_of(before),
                          .label = label_before(clauses, at)});
      start = tokens.size() - after.size() + tail.size();
    }
  }
  return mentions;
}

/// "A1-J10" and "A1 to E1" are ranges.
bool is_range(const Mention& first, const Mention& second) {
  return first.at == second.at && first.tail.size() == 1 && first.tail[0].sense == Sense::at;
}

}  // namespace

std::vector<Claim> shot_claims(const Message& message, const Record& record) {
  std::unordered_set<const Token*> answered;
  bool answered_by_name = false;
  for (const Outcome& outcome : message.outcomes) {
    if (outcome.squares.empty()) continue;
    const Token& first = outcome.squares[0];
    const bool weak = !(Senses{Sense::hit, Sense::miss, Sense::water, Sense::ship, Sense::sunk})
                           .contains(outcome.word.sense);
    const bool foretold = outcome.shooter == Side::them && !was_fired(record, Side::them, first);
    if (foretold || (weak && !is_open(record, first))) continue;
    answered.insert(&first);
    answered_by_name = answered_by_name || is_open(record, first);
  }

  const std::vector<Mention> mentions = mentions_in(message.clauses);
  std::vector<Claim> claims;
  for (std::size_t at = 0; at < mentions.size(); ++at) {
    const Mention& mention = mentions[at];
    const bool range = (at > 0 && is_range(mentions[at - 1], mention)) ||
                       (at + 1 < mentions.size() && is_range(mention, mentions[at + 1]));
    const bool open = std::ranges::all_of(mention.squares,
                                          [&](const Token& one) { return is_open(record, one); }) &&
                      std::ssize(mention.squares) == record.rules().shots;
    if (range || answered.contains(mention.squares.data()) ||
        (open && !is_borrowed_plainly(mention, answered_by_name))) {
      continue;
    }
    const bool alternative =
        at > 0 && mentions[at - 1].at == mention.at && starts_with(mention.lead, {Sense::either});
    if (alternative && (claims.empty() || claims.back().at != mention.at)) continue;
    const Plainness plainness = plainness_of(message, mention);
    if (plainness > Plainness::faint)
      claims.push_back({mention.at, mention.clause, plainness, mention.squares});
  }
  return claims;
}

}  // namespace fleetpost::wording
