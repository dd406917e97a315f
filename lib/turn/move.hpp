#pragma once

// One turn: from what their message says to the events, and the draft, that follow from it.

#include <optional>
#include <string>
#include <vector>

#include "game/game.hpp"
#include "turn/message.hpp"
#include "turn/outcome.hpp"

namespace fleetpost {

/// What our player has decided. It outranks the message and the engine.
struct Choices {
  std::vector<Square> shots;
  std::optional<Answer> result;
  std::vector<Square> their_shots;
  std::string note;
};

/// Adds an entry that keeps what is clear, answers, fires if it may, and asks for the rest. Throws
/// Error for a choice that the rules do not allow.
[[nodiscard]] Outcome take_turn(Game game, Message message, const Choices& choices, Time now);

}  // namespace fleetpost
