#pragma once

// Weighs the claims against one another and against the game. Each function fills in its part of
// the reading, or adds a doubt.

#include <algorithm>
#include <iterator>
#include <optional>
#include <vector>

#include "read/moves/tokens.hpp"
#include "read/reading.hpp"

namespace fleetpost::wording {

using Claims = std::vector<const Token*>;

template <typename Test>
Claims claims_where(Tokens tokens, Test test) {
  Claims claims;
  for (const Token& token : tokens) {
    if (test(token)) claims.push_back(&token);
  }
  return claims;
}

template <typename Test>
Claims claims_where(const Claims& all, Test test) {
  Claims claims;
  std::ranges::copy_if(all, std::back_inserter(claims),
                       [&](const Token* one) { return test(*one); });
  return claims;
}

[[nodiscard]] inline Weight heaviest(const Claims& claims) {
  Weight most = Weight::none;
  for (const Token* claim : claims) most = std::max(most, claim->weight);
  return most;
}

/// The claims from the last clear second thought on.
[[nodiscard]] inline Claims unamended(Claims claims) {
  const auto last = std::find_if(claims.rbegin(), claims.rend(), [](const Token* claim) {
    return claim->has(fact::kAmending) && claim->weight >= Weight::bare;
  });
  if (last == claims.rend()) return claims;
  // One second thought may cover several claims, which all stand.
  const Token* kept = *last;
  std::erase_if(claims, [&](const Token* claim) {
    return claim < kept && (claim->clause != kept->clause || !claim->has(fact::kAmending) ||
                            claim->has(fact::kWithdrawn));
  });
  return claims;
}

/// Whether the claim is said of that square.
[[nodiscard]] inline bool is_about(const Token& claim, Square square, const Grid& grid) {
  return claim.subject != nullptr && std::ranges::count(claim.subject->on(grid), square) > 0;
}

/// Whether it is said of our open shots, or of no square and no earlier turn.
[[nodiscard]] inline bool is_current(const Token& claim) {
  return claim.has(fact::kOpen) || !claim.has(fact::kOurs | fact::kEarlier);
}

/// With no shot beside it, "Ouch, poor you" or "No. I'm busy" may be no move at all.
[[nodiscard]] bool may_be_talk(const Claims& claims, Tokens tokens, const Record& record);

/// Hit or miss, if the claims leave one.
[[nodiscard]] std::optional<bool> hit_or_miss(Claims claims);

/// The answer to our open shots, where each gets a result.
void settle_results(Tokens tokens, const Record& record, Reading& reading);
/// What they say now of our earlier shots.
void settle_corrections(Tokens tokens, const Record& record, Reading& reading);
/// Both, where answers give only the damage.
void settle_damage(Tokens tokens, const Record& record, Reading& reading);
/// Their shots, against the record once their answer stands. Returns the squares that they offer.
std::vector<Square> settle_shots(Tokens tokens, const Record& record, Reading& reading);

}  // namespace fleetpost::wording
