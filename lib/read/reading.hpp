#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/doubt.hpp"
#include "game/record.hpp"

namespace fleetpost {

/// What the rules of language made of some words.
struct Reason {
  std::string words;        ///< As they wrote them.
  std::string claim;        ///< "miss at E5", "shot C3".
  std::string_view weight;  ///< From "none", for a claim that is explained away, up to "named".
  std::string_view rule;    ///< The name of the rule that gave the weight. Empty for a word
                            ///< that claims nothing, and was only given another sense.
  std::vector<std::string_view> notes;  ///< The names of the other rules that bore on it.
};

/// What their message says, settled against the game. Only what is plain is filled in.
struct Reading {
  std::optional<Answer> answer;  ///< To our open salvo.
  std::vector<Square> shots;     ///< New and legal, once the corrections and the answer stand.
  std::vector<Corrected> corrections;  ///< Of their earlier answers, late sinkings included.
  std::vector<Doubt> doubts;           ///< Empty if the message holds all that was due.

  bool opens = false;          ///< A challenge, an acceptance or "ships placed".
  std::optional<Side> starts;  ///< "You go first" is us, "I'll start" is them.
  bool gives_up = false;       ///< They concede or resign, or seem to.
  bool claims_win = false;     ///< They say that they have won, or just that the game is over.
  bool fights_on = false;      ///< Its answer ends the game by our count, but not by its words.
  bool stale = false;          ///< Its whole move is an earlier turn's, and nothing is new.
  bool echo = false;           ///< It is one of our own moves: our answer and our shot.

  std::optional<std::vector<int>> remaining;  ///< The kinds in their own list of ships afloat.
  /// Where that list or a board that they drew disagrees with their text or with the record.
  std::vector<std::string> remarks;
  std::vector<Reason> reasons;

  /// Whether it moves, and leaves nothing to ask.
  [[nodiscard]] bool is_whole_move() const { return doubts.empty() && (answer || !shots.empty()); }
  [[nodiscard]] bool fires_early() const {
    return std::ranges::count(doubts, Doubt::About::shot_too_early, &Doubt::about) > 0;
  }
};

/// Reads the new text of the opponent's message.
[[nodiscard]] Reading read_move(std::string_view text, const Record& record);

/// Each claim with its words, weight and rules, and then what was settled, as whole lines.
[[nodiscard]] std::string write_reasons(const Reading& reading, const Rules& rules);

/// An answer as our own player types it: "miss", "hit", "sunk cruiser", "two cruisers", or one
/// result for each shot. Throws Error.
[[nodiscard]] Answer parse_answer(std::string_view text, const Rules& rules, int shots);

/// Squares as our own player types them: "f7", "A1,B5 H2". Throws Error.
[[nodiscard]] std::vector<Square> parse_squares(std::string_view text, const Grid& grid);

}  // namespace fleetpost
