#pragma once

// Looking after a game between messages.

#include <string>
#include <string_view>

#include "game/game.hpp"
#include "turn/outcome.hpp"

namespace fleetpost {

/// Throws Error, without saying where any ship lies, unless the fleet is the one that we committed
/// to. Answering from another would make our player a cheat.
void check_secret(const Game& game, const std::string& name);

[[nodiscard]] Outcome last_draft(Game game);

/// Marks the newest entry as undone.
[[nodiscard]] Outcome undo(Game game);

/// Replaces their answer to our shot at that square.
[[nodiscard]] Outcome correct(Game game, std::string_view square, std::string_view result,
                              Time now);

/// For a game whose contact rule has just been relaxed. If that changes the verdict of the last
/// draft, a new draft takes its place.
[[nodiscard]] Outcome judge_again(Game game, Time now);

/// Ends a game without a reveal, and without a draft.
[[nodiscard]] Outcome close_game(Game game, Time now);

[[nodiscard]] Outcome resign(Game game, const std::string& note, Time now);

/// Shows our fleet: to the opponent or, while a refereed game lasts, to the referee. Throws Error
/// in mid-game unless `confirmed`, or unless the opponent has called the game over.
[[nodiscard]] Outcome reveal(Game game, bool confirmed, const std::string& note, Time now);

}  // namespace fleetpost
