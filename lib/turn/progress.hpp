#pragma once

// Where a game stands, and how it got there. None of it is secret.

#include <string>
#include <vector>

#include "game/game.hpp"

namespace fleetpost {

/// What has to happen next.
enum class Awaiting { our_move, their_move, our_reveal, their_reveal, nothing };

struct Progress {
  std::string opponent;
  int turn = 0;
  Awaiting awaiting = Awaiting::their_move;
  Time since;  ///< When the game last changed.
};

[[nodiscard]] Progress progress(const Game& game, const Record& record);

/// One salvo of the game.
struct Move {
  Side by = Side::us;
  int turn = 0;
  Salvo salvo;
};

[[nodiscard]] std::vector<Move> moves(const Record& record);

/// The numbered moves, with corrections, commitments and the end.
[[nodiscard]] std::string write_log(const Record& record);

}  // namespace fleetpost
