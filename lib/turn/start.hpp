#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/game.hpp"
#include "turn/reply.hpp"
#include "turn/sort.hpp"
#include "turn/tactics.hpp"

namespace fleetpost {

/// How the player wants a game set up. The rest comes from the challenge, or is classic.
struct SetupOptions {
  std::optional<Rules> rules;
  std::optional<Contact> contact;
  std::optional<Trust> trust;
  std::optional<Boards> boards;
  std::string me;
  std::string opponent;
  std::optional<std::string> fleet;  ///< As typed. It may leave ships to the program.
  std::optional<History> after;      ///< The game that this is a rematch of.
  TacticsOptions tactics;
  std::vector<History> earlier;  ///< Other games against the same opponent, oldest first.
};

/// All that is random in a game. The three numbers are independent, since two of them show.
struct Chance {
  std::uint64_t placing = 0;
  std::uint64_t aiming = 0;
  std::uint64_t naming = 0;
  std::string salt;

  /// From the system's secure source.
  static Chance draw();
};

/// Places a fleet, commits to it and writes the challenge.
[[nodiscard]] Outcome challenge(const SetupOptions& options, const Chance& chance,
                                const std::string& note, Time now);

/// Starts a game from the opponent's opening message, and replies to it. Throws Error for any
/// other message, since that means a mistyped file name.
[[nodiscard]] Outcome join_game(std::span<const Letter> letters, const SetupOptions& options,
                                const Chance& chance, const Request& request, Time now);

/// Whether the letter quotes our questions about the rules of a challenge.
[[nodiscard]] bool answers_rules_query(const SortedLetter& sorted);

}  // namespace fleetpost
