#pragma once

// What a message tells about the one before it. Each `record` is the view of the player who
// received the message, so that its writer is Side::them.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"
#include "read/reading.hpp"

namespace fleetpost {

/// Only the letters and digits, in lower case: what quoting and wrapping leave alone.
[[nodiscard]] std::string squeezed(std::string_view text);

/// The first few words of the text that are the names of squares.
[[nodiscard]] std::vector<Square> squares_named(std::string_view text);

/// The record just before our salvo of that turn.
[[nodiscard]] Record before_our_salvo(const History& game, int turn);

/// The reading of the text, had we fired these shots.
[[nodiscard]] Reading read_after(std::string_view text, Record record,
                                 const std::vector<Square>& shots);

/// The answer that names these shots of ours. `record` is from before they were fired.
[[nodiscard]] std::optional<Answer> answer_by_name(std::string_view text, const Record& record,
                                                   const std::vector<Square>& shots);

/// Whether it would pass for the answer to any shot of ours, as a bare "miss" does.
[[nodiscard]] bool answers_anything(std::string_view text, const Record& record);

}  // namespace fleetpost
