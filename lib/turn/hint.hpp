#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/odds.hpp"
#include "game/record.hpp"

namespace fleetpost {

/// Where to fire next.
struct Hint {
  Odds odds;
  Certainty certain;
  std::vector<Square> salvo;       ///< What `reply` would fire. Empty once the game is over.
  std::vector<Square> runners_up;  ///< The likeliest of the other squares, best first.
};

/// What a side's boards mark beyond its answers: nothing, unless these give only the damage.
[[nodiscard]] Certainty inferred(const Record& record, Side shooter);

/// `seed` is the game's.
[[nodiscard]] Hint hint_for(const Record& record, std::uint64_t seed);

[[nodiscard]] std::string write_hint(const Record& record, const Hint& hint);

}  // namespace fleetpost
