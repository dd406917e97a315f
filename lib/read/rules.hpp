#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/rules.hpp"

namespace fleetpost {

/// The rules that a message proposes. They are always valid, but mean little while there are
/// questions. The page leaves corners open, so without `contact` they have Contact::corners.
struct Proposal {
  Rules rules;                     ///< The linked page's, wherever the message is silent.
  bool stated = false;             ///< It names a rule set, a grid, ships or a way of firing.
  bool has_grid = false;           ///< It gives the size of the grid, or calls it classic.
  bool invites = false;            ///< It suggests playing, or calls the game by its name.
  std::optional<Contact> contact;  ///< Only if it settles corners too.
  /// What is unclear or cannot be played, as questions for a draft. Free of the opponent's words.
  std::vector<std::string> questions;
  std::string unknown_rule;  ///< The first that is asked about as not understood, in their words.
};

[[nodiscard]] Proposal read_rules(std::string_view text);

/// Rules as our own player gives them: a name, or the lines of a challenge. Ships keep off each
/// other's corners unless it says otherwise. Throws Error.
[[nodiscard]] Rules parse_rules(std::string_view text);

}  // namespace fleetpost
