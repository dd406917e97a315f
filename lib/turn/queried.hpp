#pragma once

// A message as the reply to what our last draft asked: "Yes", "It was the sub", "C3, sorry".

#include <string_view>

#include "game/game.hpp"
#include "read/reading.hpp"

namespace fleetpost {

/// Puts into the reading what settles our questions, and keeps an open correction among its doubts.
/// True if an answer that names no square may be the reply to a question, and not to our shot.
bool take_replies(std::string_view text, const History& game, const Record& record,
                  Reading& reading);

}  // namespace fleetpost
