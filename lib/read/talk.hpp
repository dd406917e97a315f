#pragma once

// What a message says besides a move.

#include <string>
#include <string_view>

#include "read/reading.hpp"

namespace fleetpost {

struct Talk {
  bool asks_state = false;  ///< "Whose turn is it?", "Any news?"
  bool greets = false;      ///< "Hello?" asks that too, if there is little else.
  bool asks_moves = false;  ///< For the list of moves.
  bool asks_fleet = false;  ///< For our reveal.
  bool resends = false;     ///< It says that it repeats an earlier message.
  bool stops = false;       ///< "Please stop", "let's leave it there".
  bool forbids = false;  ///< It does so too plainly to be banter beside a move: "Stop emailing me".
  bool declines = false;    ///< "No thanks", which means that only before the first shot.
  bool willing = false;     ///< "Ships placed", "want to play?"
  bool restarts = false;    ///< "Let's start over", "I lost my ships".
  bool lost_ships = false;  ///< That means a restart, unless they ask for what they have lost.
  bool rematch = false;
  bool same_rules = false;
};

[[nodiscard]] Talk read_talk(std::string_view text);

/// The text from the paragraph that offers a rematch, or all of it.
[[nodiscard]] std::string_view from_rematch_offer(std::string_view text);

/// The sentences that say more than the move that was read in them, on one line.
[[nodiscard]] std::string chat_in(std::string_view text, const Reading& reading);

}  // namespace fleetpost
