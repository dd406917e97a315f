#pragma once

// The parts of --json that commands share. docs/json.md specifies them. None is secret.

#include <span>

#include "game/game.hpp"
#include "json.hpp"
#include "turn/progress.hpp"

namespace fleetpost {

[[nodiscard]] Json json_of(std::span<const Square> squares);
/// Its `squares`, and its `answer` in words and in parts.
[[nodiscard]] Json::Fields fields_of(const Rules& rules, const Salvo& salvo);
[[nodiscard]] std::string name_of(Side side);
[[nodiscard]] std::string name_of(Awaiting awaiting);
[[nodiscard]] Json state_of(const Game& game);

}  // namespace fleetpost
