#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/game.hpp"

namespace fleetpost {

/// The lines of a draft that announce our commitment.
[[nodiscard]] std::string write_commitment(std::string_view hash);

/// The SHA-256 that a message announces, in lower case.
[[nodiscard]] std::optional<std::string> find_commitment(std::string_view text);

/// The lines of a draft that show our fleet and, if `hashed_text` is not empty, how to check it
/// against our commitment.
[[nodiscard]] std::string write_reveal(const Rules& rules, const Fleet& fleet,
                                       std::string_view hashed_text);

/// The text without the lines that lay out a fleet or the proof of one, so that their squares are
/// not taken for shots.
[[nodiscard]] std::string without_reveal(std::string_view text, const Rules& rules);

}  // namespace fleetpost
