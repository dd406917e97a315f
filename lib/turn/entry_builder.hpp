#pragma once

#include <cstdint>

#include "game/game.hpp"
#include "turn/outcome.hpp"

namespace fleetpost {

void erase_shots(Entry& entry);

/// Adds entries to a game. It keeps the secret to itself: `answer` and `reveal` alone look at it.
class EntryBuilder {
 public:
  explicit EntryBuilder(Game game);
  /// Starts the next entry, with the events that it holds already.
  EntryBuilder& begin(Entry entry);

  // Both include the events added so far.
  [[nodiscard]] const History& history() const { return game_; }
  [[nodiscard]] const Record& record() const { return record_; }

  Entry& entry() { return game_.entries.back(); }
  Draft& draft() { return entry().draft; }
  [[nodiscard]] std::uint64_t seed() const { return game_.secret.seed; }

  /// Throws Error if the rules do not allow it.
  void add(const Event& event);
  /// Takes the shots out of the last entry.
  void withdraw_shots();
  /// Answers their open salvo truly.
  void answer();
  /// Puts our fleet into the draft, and asks for theirs if it is still owed.
  void reveal();

  /// Writes the draft of the last entry.
  [[nodiscard]] Outcome finish() &&;
  /// For entries that have no draft, or have their text already.
  [[nodiscard]] Game game() && { return std::move(game_); }

 private:
  Game game_;
  Record record_;
};

}  // namespace fleetpost
