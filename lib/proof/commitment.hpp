#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "game/game.hpp"

namespace fleetpost {

/// As 64 lower-case hex digits.
[[nodiscard]] std::string sha256(std::string_view bytes);

/// 128 bits from the system's secure source, as hex digits.
[[nodiscard]] std::string random_salt();
/// 64 bits from the same source.
[[nodiscard]] std::uint64_t random_seed();

/// The bytes whose SHA-256 is our commitment. They bind the game, the rules, the player, the fleet
/// and the salt.
[[nodiscard]] std::string hashed_text(const Setup& setup, const Fleet& fleet,
                                      std::string_view salt);

}  // namespace fleetpost
