#pragma once

// Telling a challenge from other mail that mentions the game.

#include <span>
#include <string>

#include "mail/letter.hpp"
#include "turn/sort.hpp"

namespace fleetpost {

/// Whether it asks us to play Battleship.
[[nodiscard]] bool invites_to_play(const SortedLetter& sorted);

/// The same, or it starts a game without asking. Stricter than `reply`, which is told that it does.
[[nodiscard]] bool is_challenge(const SortedLetter& sorted);

[[nodiscard]] bool offers_rematch(const SortedLetter& sorted);
[[nodiscard]] bool declines(const SortedLetter& sorted);

/// Whether `next` is the rematch of `last` that our player has begun.
[[nodiscard]] bool is_our_rematch(const History& next, const History& last);

/// Whether the mail shows that someone has replied to it already.
[[nodiscard]] bool was_answered(const Letter& challenge, std::span<const Letter> mail);

/// Such as "bob" for the name of a file: lower-case letters, digits and dashes, and never empty.
[[nodiscard]] std::string file_stem_for(const Address& opponent);

}  // namespace fleetpost
