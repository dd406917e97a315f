#pragma once

// What a message says to our questions about their earlier answers.

#include <string_view>

#include "game/game.hpp"
#include "read/reading.hpp"

namespace fleetpost {

/// Makes corrections of what settles such a question, and keeps an open one among the doubts.
/// True if the message may be a reply to that question alone, and not to our shot.
bool take_queried_corrections(std::string_view text, const History& game, const Record& record,
                              Reading& reading);

}  // namespace fleetpost
