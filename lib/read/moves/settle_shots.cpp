// Their shot: the square that explains the message, if no other comes close.

#include <ranges>
#include <utility>

#include "read/moves/settle.hpp"

namespace fleetpost::wording {
namespace {

bool is_ours(const Token& squares) { return squares.has(fact::kOpen | fact::kOurs); }

/// Whether squares that come before the best claim are only old shots, or a list to choose from.
bool leads_up_to(const Token& other, const Token& best, int shots) {
  if (other.has(fact::kTheirs) && !best.has(fact::kTheirs) && best.weight >= Weight::plain)
    return true;
  if (is_ours(other) && !is_ours(best) && other.weight < best.weight &&
      best.weight == Weight::named)
    return true;
  const auto surplus = std::ssize(other.squares) - shots;
  return surplus > 0 && std::ssize(best.squares) == shots && best.weight >= Weight::loose &&
         std::ranges::count(other.squares, best.squares[0]) > 0 &&
         (other.weight <= Weight::bare || surplus > 1);
}

/// The heaviest claim, and any that must be reckoned with beside it.
Claims contenders(Claims claims, int shots) {
  claims = unamended(std::move(claims));
  if (claims.empty()) return claims;
  const Token* best = *std::ranges::max_element(std::views::reverse(claims), {}, &Token::weight);
  const bool short_of_squares = std::ssize(best->squares) < shots;
  return claims_where(claims, [&](const Token& other) {
    const bool later = &other > best;
    if (!later && leads_up_to(other, *best, shots)) return false;
    // A square that we have fired at may be named for that reason.
    if (is_ours(*best) && best->weight < Weight::named && other.has(fact::kNew) &&
        other.weight >= Weight::loose)
      return true;
    if (other.weight == best->weight) return true;
    if (other.has(fact::kWithdrawn)) return later;
    if (other.has(fact::kTheirs) && other.weight < Weight::plain) return false;
    if (best->weight <= Weight::loose) return true;
    // Beside "My shot: C3", a list of more squares than a turn has is a plan.
    const auto surplus = std::ssize(other.squares) - shots;
    const bool long_list = surplus > 1 && other.weight <= Weight::bare && !short_of_squares;
    if (best->weight == Weight::named ? surplus > 0 : long_list && best->weight == Weight::plain)
      return false;
    if (other.weight == Weight::faint) return later && other.has(fact::kAmending);
    return short_of_squares || other.weight >= Weight::plain ||
           (later && (other.weight == Weight::bare || best->weight == Weight::bare ||
                      other.has(fact::kAmending)));
  });
}

/// The different squares that are named, in order, up to a few more than a turn can have.
std::vector<lexicon::Coordinates> named_in(const Claims& claims) {
  std::vector<lexicon::Coordinates> named;
  for (const Token* claim : claims) {
    for (const auto& square : claim->squares) {
      if (named.size() < Rules::kMostShots + 2 && std::ranges::count(named, square) == 0) {
        named.push_back(square);
      }
    }
  }
  return named;
}

/// One who puts things off, or has no word for a result, may only be musing about a square.
bool may_be_musing(Tokens tokens, const Claims& claims, const Record& record) {
  if (claims.empty() || claims.back()->has(fact::kSmall | fact::kSalvos)) return false;
  const auto puts_off = [&](const Token& one) {
    return one.is("UNDECIDED|HOLD") || (one.is("LATER") && one.sentence + 1 >= claims[0]->sentence);
  };
  const auto answers = [](const Token& one) {
    return one.is_result() && one.weight > Weight::none;
  };
  return std::ranges::any_of(tokens, puts_off) ||
         (record.open_salvo(Side::us) != nullptr && !claims.back()->has(fact::kBesideHit) &&
          std::ranges::none_of(tokens, answers));
}

}  // namespace

std::vector<Square> settle_shots(Tokens tokens, const Record& record, Reading& reading) {
  using About = Doubt::About;
  const Grid& grid = record.rules().grid;
  const int most = record.most_shots(Side::them);
  const Claims claims = contenders(
      claims_where(
          tokens,
          [](const Token& token) { return !token.squares.empty() && token.weight > Weight::none; }),
      most);
  const Token named{.squares = named_in(claims)};
  std::vector<Square> squares = named.on(grid);
  std::vector<Square> old = squares;
  std::erase_if(old, [&](Square square) { return !record.fired(Side::them).contains(square); });
  const auto off_grid =
      std::ranges::find_if(named.squares, [&](const auto& one) { return !one.on(grid); });
  const Weight weight = heaviest(claims);
  const auto count = std::ssize(named.squares);
  const bool rivals = claims.size() > 1 && count > 1 &&
                      (most == 1 || std::ranges::any_of(claims, [](const Token* claim) {
                         return claim->weight == Weight::faint;
                       }));
  const Weight needed = may_be_musing(tokens, claims, record) ? Weight::bare : Weight::loose;
  const auto doubt = [&](About about, const std::vector<Square>& candidates) {
    reading.doubts.push_back({about, candidates});
  };

  if (!record.may_fire(Side::them)) {
    const bool turn_unknown = record.rules().hit_again && record.open_salvo(Side::us) != nullptr;
    if (!record.winner() && !turn_unknown && weight >= Weight::bare &&
        old.size() < squares.size()) {
      doubt(About::shot_too_early, squares);
    }
  } else if (record.order().empty() && weight < Weight::bare) {
    return {};
  } else if (count == 0) {
    doubt(About::shot_missing, {});
  } else if (rivals || (weight < needed && old.size() < named.squares.size())) {
    doubt(About::shot_unclear, squares);
  } else if (count > most || count < record.fewest_shots(Side::them)) {
    doubt(About::shot_count, squares);
  } else if (off_grid != named.squares.end()) {
    reading.doubts.push_back({About::shot_off_grid, {}, off_grid->name()});
  } else if (!old.empty()) {
    doubt(About::shot_repeated, old);
  } else {
    reading.shots = squares;
  }
  return squares;
}

}  // namespace fleetpost::wording
