// The answer to our open shots: hit or miss for each, and what sank.

#include <algorithm>
#include <iterator>
#include <utility>

#include "read/moves/evidence.hpp"
#include "read/moves/losses.hpp"
#include "read/moves/settle.hpp"

namespace fleetpost::wording {
namespace {

/// The claims on one shot of a salvo: those that name it, "the rest missed", or its place in a
/// list.
Claims claims_on(std::size_t shot, const Claims& all, const Salvo& salvo, const Grid& grid) {
  if (salvo.squares.size() == 1) return all;
  const Claims firm =
      claims_where(all, [](const Token& one) { return one.weight >= Weight::loose; });
  const bool in_order =
      firm.size() == salvo.squares.size() && std::ranges::all_of(firm, [&](const Token* claim) {
        return !claim->number &&
               (claim->subject == nullptr || claim->subject->on(grid) == salvo.squares);
      });
  if (in_order) return {firm[shot]};
  Claims named =
      claims_where(all, [&](const Token& one) { return is_about(one, salvo.squares[shot], grid); });
  if (!named.empty()) return named;
  const bool has_rest =
      std::ranges::any_of(firm, [](const Token* one) { return one->has(fact::kOpen); });
  return claims_where(firm, [&](const Token& one) {
    const bool excepted = (&one + 1)->is("NEAR");
    return one.subject == nullptr && !excepted &&
           (one.number == std::ssize(salvo.squares) ||
            (&one - 1)->is(has_rest ? "ALL|OTHERS" : "ALL"));
  });
}

bool fires(Tokens tokens) {
  return std::ranges::any_of(
      tokens, [](const Token& one) { return !one.squares.empty() && one.weight >= Weight::loose; });
}

/// "Sorry, that one was a miss" may be about the turn before, if it has no shot beside it or comes
/// after a whole move.
bool may_amend_last(const Claims& claims, Tokens tokens, const Record& record) {
  if (last_answer(record, Side::us) == nullptr || !record.may_fire(Side::them)) return false;
  const Token* last = claims.back();
  const bool past = (last - 1)->is("WAS") || ((last - 1)->is("A") && (last - 2)->is("WAS"));
  if (past && last->has(fact::kAfterShot) && last->has(fact::kAmending) &&
      !last->has(fact::kOpen) && !claims.front()->has(fact::kOpen) &&
      last->is_miss() != claims.front()->is_miss())
    return true;
  return !fires(tokens) && std::ranges::all_of(claims, [](const Token* claim) {
    return claim->has(fact::kRegretted) && !claim->has(fact::kOpen | fact::kStreak) &&
           (claim - 1)->is("A|WAS|AMEND");
  });
}

/// Whether a sinking and a miss are both plain. A ship that this shot cannot have sunk may be named
/// for an earlier one.
bool contradicts(bool hit, const Losses& losses, const Claims& claims, const Record& record) {
  if (!hit) return heaviest(losses.claims) >= Weight::plain;
  const auto is_firm_miss = [](const Token* one) {
    return one->is_miss() && one->weight >= Weight::bare;
  };
  return std::ranges::any_of(unamended(claims), is_firm_miss) &&
         !completes(record.open_salvo(Side::us)->squares[0], losses.sure.value(), record);
}

void doubt_answer(Tokens tokens, const Claims& claims, const Record& record, Reading& reading) {
  Doubt doubt{claims.empty() ? Doubt::About::answer_missing : Doubt::About::answer_unclear};
  for (const Token& token : tokens) {
    if (!token.is_result() || token.weight == Weight::none || token.subject == nullptr) continue;
    if (token.has(fact::kOpen) || !doubt.squares.empty()) continue;
    if (token.has(fact::kOurs) && !reading.corrections.empty()) continue;
    doubt = {Doubt::About::answer_unclear, token.subject->on(record.rules().grid)};
  }
  const std::size_t shots = record.open_salvo(Side::us)->squares.size();
  const bool hit = heaviest(claims_where(claims, [](const Token& one) { return !one.is_miss(); })) >
                   heaviest(claims_where(claims, [](const Token& one) { return one.is_miss(); }));
  if (shots == 1) {
    const Losses losses = losses_at(record.open_salvo(Side::us)->squares[0], tokens, record);
    doubt.answers = {{.results = {{.hit = hit}}}, {.results = {{.hit = !hit}}}};
    for (const Sinking& ship : losses.sure ? std::vector{*losses.sure} : losses.possible) {
      doubt.answers.insert(hit ? doubt.answers.begin() : doubt.answers.end(),
                           {.results = {{true, ship}}});
    }
  }
  reading.doubts.push_back(std::move(doubt));
}

/// A ship that has left their list of those afloat, and that this hit could have sunk.
void add_unlisted(Square square, const Record& record, const Reading& reading, Losses& losses) {
  if (!reading.remaining) return;
  std::vector<int> gone;
  std::ranges::set_difference(record.afloat(Side::them), *reading.remaining,
                              std::back_inserter(gone));
  if (gone.size() != 1 || !completes(square, {.kind = gone[0]}, record)) return;
  const Sinking ship{.kind = gone[0]};
  if (losses.sure == Sinking{}) losses.sure = ship;
  if (std::ranges::count(losses.possible, ship) == 0) losses.possible.push_back(ship);
}

/// Adds the sinking to the hit that can have caused it. False if that is in doubt.
bool add_sinkings(Tokens tokens, const Record& record, Answer& answer, Reading& reading) {
  const std::vector<Square>& squares = record.open_salvo(Side::us)->squares;
  for (std::size_t shot = 0; shot < squares.size(); ++shot) {
    if (!answer.results[shot].hit) continue;
    Losses losses = losses_at(squares[shot], tokens, record);
    if (squares.size() == 1) add_unlisted(squares[shot], record, reading, losses);
    const bool shared = answer.hits() > 1 && losses.sure &&
                        !is_about(*losses.claims[0], squares[shot], record.rules().grid);
    if (shared) losses.possible = {*std::exchange(losses.sure, std::nullopt)};
    if (losses.sure) {
      answer.results[shot].sunk = losses.sure;
    } else if (!losses.possible.empty()) {
      Doubt doubt{Doubt::About::sinking_unclear};
      for (const Sinking& ship : losses.possible) {
        doubt.answers.emplace_back(answer).results[shot].sunk = ship;
      }
      doubt.answers.push_back(answer);
      reading.doubts.push_back(std::move(doubt));
      return false;
    }
  }
  return true;
}

}  // namespace

bool may_be_talk(const Claims& claims, Tokens tokens, const Record& record) {
  constexpr std::size_t kBrief = 5;
  const auto stands = [&](const Token* one) {
    if (one->has(fact::kWithShip | fact::kOpen)) return true;
    // "Three hits" is a score where a turn has one shot.
    if (text::is_among(one->text, "hits|misses") && !one->has(fact::kSalvos)) return false;
    if (one->weight > Weight::loose) return true;
    if (one->has(fact::kDamage)) return (one - ((one - 1)->is("NUMBER") ? 2 : 1))->is("LINE");
    return (one - 1)->is("LINE") && one->is("HIT|MISS") && !one->has(fact::kEcho);
  };
  return heaviest(claims) >= Weight::loose && tokens.size() > kBrief && !fires(tokens) &&
         std::ranges::none_of(claims, stands) && record.may_fire(Side::them) &&
         !may_be_over(record);
}

std::optional<bool> hit_or_miss(Claims claims) {
  claims = unamended(std::move(claims));
  if (claims.empty()) return std::nullopt;
  const Token* best = *std::ranges::max_element(claims, {}, &Token::weight);
  if (best->weight < Weight::loose) return std::nullopt;
  const auto comes_close = [&](const Token* other) {
    if (other->weight == Weight::doubtful) return other > best || best->weight < Weight::named;
    if (other->is_miss() == best->is_miss()) return false;
    if (other > best && other->has(fact::kAmending) && other->weight >= Weight::loose) return true;
    // What they add to their answer may undo it.
    const bool beside =
        other->weight >= Weight::loose &&
        (other->has(fact::kRegretted) ||
         (!other->has(fact::kEcho) &&
          other->sentence <= best->sentence + (best->weight == Weight::named ? 0 : 1)));
    if (other > best && (other->weight == Weight::plain || (beside && other->is("HIT|MISS"))))
      return true;
    if (best->weight == Weight::loose) return !other->has(fact::kWithdrawn | fact::kAsked);
    // What stands alone may be their own result, if we gave them that one.
    const bool stands = other->weight == Weight::bare && !other->has(fact::kEcho);
    return other->weight == best->weight || (stands && best->weight == Weight::plain);
  };
  if (std::ranges::any_of(claims, comes_close)) return std::nullopt;
  return !best->is_miss();
}

void settle_results(Tokens tokens, const Record& record, Reading& reading) {
  const Salvo* open = record.open_salvo(Side::us);
  if (open == nullptr) return;
  Claims claims = claims_where(tokens, [](const Token& token) {
    return token.is_result() && token.weight > Weight::none && is_current(token);
  });
  // A sinking says "hit" too. Only one that is plainly of this turn is weighed against a miss.
  const Losses losses =
      open->squares.size() == 1 ? losses_at(open->squares[0], tokens, record) : Losses{};
  const bool unanswered = heaviest(claims) < Weight::loose;
  for (const Token* loss : losses.claims) {
    // With no result beside it, it may go with their correction.
    if (unanswered && !reading.corrections.empty() && !loss->has(fact::kOpen)) continue;
    if (unanswered || !loss->has(fact::kRecap)) claims.push_back(loss);
  }
  std::ranges::sort(claims);
  Answer answer;
  for (std::size_t shot = 0; shot < open->squares.size(); ++shot) {
    const auto hit = hit_or_miss(claims_on(shot, claims, *open, record.rules().grid));
    if (!hit || (losses.sure && contradicts(*hit, losses, claims, record))) {
      return doubt_answer(tokens, claims, record, reading);
    }
    answer.results.push_back({.hit = *hit});
  }
  if (may_be_talk(claims, tokens, record)) {
    doubt_answer(tokens, claims, record, reading);
  } else if (may_amend_last(claims, tokens, record)) {
    doubt_answer(tokens, claims, record, reading);
    const auto& ours = record.salvos(Side::us);
    reading.doubts.push_back({Doubt::About::correction, ours[ours.size() - 2].squares});
  } else if (add_sinkings(tokens, record, answer, reading)) {
    reading.answer = answer;
    // Beside a miss, a ship that is newly said to be sunk is for an earlier hit.
    if (answer.hits() == 0 && reading.corrections.empty() && losses.unannounced) {
      reading.doubts.push_back({Doubt::About::correction});
    }
  }
}

}  // namespace fleetpost::wording
