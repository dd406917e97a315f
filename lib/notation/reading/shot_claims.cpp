// Which squares are offered as the writer's shot.

#include <cstdlib>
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
  const bool landmark =
      senses_of(adjacent).contains(Sense::near) && !ends_with(close, {Sense::at, Sense::to});
  const bool no_square =
      ends_with(close, {Sense::place}) || starts_with(mention.tail, {Sense::place}) ||
      (ends_with(close, {Sense::the}) && !starts_with(mention.tail, {Sense::filler}));
  const bool cued = senses_of(mention.lead).any_of(kCues);
  // "After some thought I'm firing at G3" is no mere thought.
  const Tokens own_words = since(mention.lead, {Sense::i, Sense::my_shot});
  const Senses first_person =
      senses_of(mention.lead.last(std::min(own_words.size() + 1, mention.lead.size())));
  const Tokens deed = first_person.any_of(kCues) ? own_words : mention.lead;
  const Senses tail = senses_of(until(mention.tail, {Sense::i, Sense::near, Sense::at}));
  // "C3, not D4" denies only the second.
  const bool last =
      mention.tail.data() + mention.tail.size() == clause.tokens.data() + clause.tokens.size();
  const bool denied =
      tail.contains(Sense::negation) && (last || !ends_with(mention.tail, {Sense::negation}));
  return no_square || landmark || (since_cue.contains(Sense::near) && !cued) ||
         clause.conditional || senses_of(deed).any_of({Sense::unreal, Sense::earlier}) ||
         count(mention.lead, Sense::later) > 0 || mention.before.contains(Sense::condition) ||
         senses_of(close).any_of({Sense::negation, Sense::almost}) || tail.contains(Sense::was) ||
         (mention.squares[0].odd && starts_with(mention.tail, {Sense::unknown})) ||
         starts_with(skip(mention.tail), {Sense::later}) ||
         (!cued && (tail.contains(Sense::earlier) || denied)) ||
         (tail.contains(Sense::unreal) &&
          !senses_of(mention.lead).any_of(kWriter | Senses{Sense::link}));
}

/// Whether the words make it a shot of ours: "your shot at E5", "you fired at H8".
bool is_ours(const Mention& mention) {
  const Tokens words = mention.lead.empty() ? mention.label : mention.lead;
  const Tokens before_cue = words.first(words.size() - since(words, kCues).size());
  const Tokens persons = before_cue.empty() ? words : before_cue;
  const Tokens after_writer = since(persons, kWriter);
  // "Your carrier is at C3" is a guess at our fleet.
  if (before_cue.empty() && count(words, Sense::ship) > 0 && shooter_named(words) == Side::them)
    return false;
  const bool own_ship = before_cue.empty() && ends_with(words, {Sense::at}) &&
                        count(words, Sense::ship) > 0 && shooter_named(words) == Side::us;
  return own_ship || senses_of(after_writer).any_of({Sense::you, Sense::your, Sense::your_shot}) ||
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
    const bool labelled =
        !mention.label.empty() && senses_of(mention.tail).only(kSlight) &&
        (!mention.clause->item || senses_of(mention.label).contains(Sense::my_shot));
    return (ill_hit || labelled) && senses_of(mention.lead).only(kSlight);
  }
  const Sense cue = mention.lead[mention.lead.size() - between.size() - 1].sense;
  const int most_strange = cue == Sense::pick ? 1 : 4;
  const bool aimed = ends_with(between, {Sense::at, Sense::to, Sense::link, Sense::filler});
  const int strange = count(between, Sense::unknown) + count(between, Sense::ship);
  return strange <= (aimed ? most_strange : 0) &&
         (cue == Sense::my_shot || count(between, Sense::was) == 0);
}

Plainness uncued_plainness(const Message& message, const Mention& mention) {
  constexpr Senses kCompany = kSlight | Senses{Sense::i,   Sense::will,       Sense::hedge,
                                               Sense::yes, Sense::they_start, Sense::either};
  const Clause& clause = *mention.clause;
  const Tokens close = ends_with(mention.lead, kSinkings | Senses{Sense::ship})
                           ? Tokens{}
                           : since(mention.lead, {Sense::link});
  const Senses tail = senses_of(until(mention.tail, {Sense::link, Sense::negation, Sense::near}));
  const bool trails =
      !tail.only(kCompany | Senses{Sense::you, Sense::pick, Sense::hope, Sense::hit});
  if (count(close, Sense::hope) > 0 && count(close, Sense::unknown) <= 2) return Plainness::hinted;
  if (trails || count(close, Sense::was) > 0 ||
      (mention.squares[0].odd && (clause.has(Sense::unknown) || !close.empty()))) {
    return Plainness::hedged;
  }
  if (!senses_of(close).only(kCompany)) {
    const bool aimed = ends_with(close, {Sense::at, Sense::to}) && count(close, Sense::place) == 0;
    const bool own_verb = close.size() == 2 && close[0].sense == Sense::i;  // "I'll zap C3".
    return aimed || own_verb ? Plainness::hinted : Plainness::hedged;
  }
  const Clause* next = neighbour(message.clauses, mention.at, 1);
  const bool alone = !clause.has(Sense::unknown) && !clause.item && !clause.question &&
                     (next == nullptr || !next->has(Sense::unknown));
  return alone || clause.amends ? Plainness::bare : Plainness::hinted;
}

/// "Try E6", after our shot at E5, may well be advice.
bool may_be_advice(const Mention& mention, const Record& record) {
  const Salvo* open = record.open_salvo(Side::us);
  const Senses words = senses_of(mention.lead) | senses_of(mention.tail) | senses_of(mention.label);
  if (open == nullptr || mention.squares.size() > 1 || words.only({}) ||
      words.any_of(kWriter | Senses{Sense::fire, Sense::shot, Sense::chosen, Sense::link})) {
    return false;
  }
  const Coordinates& named = mention.squares[0].square;
  return std::ranges::any_of(open->squares, [&](Square ours) {
    return std::abs(named.letter - 'A' - ours.letter()) +
               std::abs(named.number - 1 - ours.number()) ==
           1;
  });
}

/// Whether the clause's sentence has no unknown word.
bool is_terse(const Message& message, std::size_t at) {
  return !any_has(sentence_around(message.clauses, at), Sense::unknown);
}

/// The square of our open shot is theirs too only if they say so: "I'll try E5 as well".
bool is_borrowed_plainly(const Message& message, const Mention& mention, bool answered_by_name) {
  const Senses words = senses_of(mention.lead) | senses_of(mention.tail) | senses_of(mention.label);
  if (words.any_of(kWriter | Senses{Sense::too, Sense::chosen}))
    return is_cued(mention) || words.contains(Sense::too);
  const bool cued = words.any_of({Sense::fire, Sense::shot}) && is_cued(mention);
  return answered_by_name && !words.contains(Sense::unknown) &&
         (cued || (mention.clause->tokens.size() == mention.squares.size() &&
                   is_terse(message, mention.at)));
}

Plainness plainness_of(const Message& message, const Mention& mention, const Record& record) {
  if (is_only_mentioned(mention) || is_ours(mention)) return Plainness::faint;
  const Clause& clause = *mention.clause;
  Plainness plainness = is_cued(mention) ? Plainness::plain : uncued_plainness(message, mention);
  const bool recapped = clause.section.recap && count(mention.lead, Sense::my_shot) == 0;
  if (count(mention.lead, Sense::hedge) > 0 || recapped)
    plainness = std::min(plainness, Plainness::hinted);
  const Clause* next =
      mention.at + 1 < message.clauses.size() ? &message.clauses[mention.at + 1] : nullptr;
  const bool refused =
      clause.question && next != nullptr && next->senses.only({Sense::no, Sense::water});
  const bool put_off = plainness == Plainness::hinted &&
                       any_has(sentence_around(message.clauses, mention.at), Sense::later);
  // "C3 or 4", and "J1 0" for J10.
  const bool unfinished =
      starts_with(mention.tail, {Sense::either}) ||
      (starts_with(mention.tail, {Sense::number}) && mention.tail[0].number == 0);
  if (refused || unfinished || put_off || clause.withdrawn ||
      count(mention.tail, Sense::condition) > 0 || may_be_advice(mention, record)) {
    return std::min(plainness, Plainness::hedged);
  }
  return plainness;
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

/// "A1-J10" and "A1 to E1".
bool is_range(const Mention& first, const Mention& second) {
  return first.at == second.at && first.tail.size() == 1 && first.tail[0].sense == Sense::to;
}

/// The lists of squares, each by its first, that are given a result and so are no new shot.
std::unordered_set<const Token*> answered_squares(const Message& message, const Record& record) {
  constexpr Senses kFirm{Sense::hit, Sense::miss, Sense::water, Sense::ship, Sense::sunk};
  std::unordered_set<const Token*> answered;
  for (const Outcome& outcome : message.outcomes) {
    if (outcome.squares.empty()) continue;
    const bool foretold =
        outcome.shooter == Side::them && !were_fired(record, Side::them, outcome.squares);
    const bool firm = kFirm.contains(outcome.word.sense) && outcome.word.mark == 0;
    if (!foretold && (firm || is_open(record, outcome.squares[0])))
      answered.insert(outcome.squares.data());
  }
  return answered;
}

}  // namespace

std::vector<Claim> shot_claims(const Message& message, const Record& record) {
  const auto answered = answered_squares(message, record);
  const auto open = [&](const Token& square) { return is_open(record, square); };
  const bool answered_by_name =
      std::ranges::any_of(answered, [&](const Token* first) { return open(*first); });
  const std::vector<Mention> mentions = mentions_in(message.clauses);
  std::vector<Claim> claims;
  Plainness previous = Plainness::faint;
  for (std::size_t at = 0; at < mentions.size(); ++at) {
    const Mention& mention = mentions[at];
    // "Change C3 to C4" is no range.
    const bool range = (at > 0 && is_range(mentions[at - 1], mention) && !mention.clause->amends &&
                        !were_fired(record, Side::them, mentions[at - 1].squares)) ||
                       (at + 1 < mentions.size() && is_range(mention, mentions[at + 1]));
    const bool borrowed = std::ranges::all_of(mention.squares, open) &&
                          std::ssize(mention.squares) == record.rules().shots;
    const bool ours_listed = std::ssize(mention.squares) > record.rules().shots &&
                             were_fired(record, Side::us, mention.squares);
    const bool no_shot = range || ours_listed || answered.contains(mention.squares.data()) ||
                         (borrowed && !is_borrowed_plainly(message, mention, answered_by_name));
    // The second half of "C3 or D4" is as good as the first, so that neither is chosen.
    const bool rival = at > 0 && starts_with(mention.lead, {Sense::either}) &&
                       mention.at <= mentions[at - 1].at + 2;
    if (!rival) previous = no_shot ? Plainness::faint : plainness_of(message, mention, record);
    if (previous > Plainness::faint)
      claims.push_back({mention.at, mention.clause, previous, mention.squares});
  }
  // Squares in the reasoning that leads up to a plain shot do not rival it.
  const auto chosen = std::ranges::find(claims, Plainness::plain, &Claim::plainness);
  for (auto claim = claims.begin(); chosen != claims.end() && claim != chosen; ++claim) {
    if (!is_terse(message, claim->at))
      claim->plainness = std::min(claim->plainness, Plainness::hinted);
  }
  return claims;
}

}  // namespace fleetpost::wording
