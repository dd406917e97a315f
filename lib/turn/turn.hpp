#pragma once

#include <optional>
#include <string>
#include <vector>

#include "turn/entry_builder.hpp"
#include "turn/interpret.hpp"

namespace fleetpost {

/// What our player has decided. It outranks the messages and the engine.
struct Choices {
  std::vector<Square> shots;
  std::optional<Answer> result;
  std::vector<Square> their_shots;
  std::string note;
  std::optional<std::string> correction;  ///< As typed, since its salvo is not known yet.
};

/// One turn of ours: their messages since our last draft, an entry each, and then our reply.
class Turn {
 public:
  Turn(Game game, Choices choices, Time now);

  [[nodiscard]] const History& history() const { return next_.history(); }
  [[nodiscard]] bool has_messages() const { return history().entries.size() > first_; }

  /// Keeps what is clear in a message. Our player's choices go with the `newest`. Throws Error,
  /// as `reply` does, for a choice that the rules do not allow.
  void take(Message message, bool newest);
  /// Answers, fires if it may, and asks for the rest.
  [[nodiscard]] Outcome reply() &&;

 private:
  [[nodiscard]] const Record& record() const { return next_.record(); }
  void take_changed_shot(Message& message);
  void overrule(Message& message, bool newest) const;
  void note_commitment(const Message& message);
  void tell(std::string paragraph, std::string remark);
  void put(const Doubt& doubt);
  void play();
  [[nodiscard]] std::optional<Doubt> doubt_about_win() const;
  void end_game();
  void ask_about_ending();
  [[nodiscard]] bool waits_for_first_shot() const;
  void fire();
  void ask_for_the_rest();
  [[nodiscard]] Outcome finish() &&;

  EntryBuilder next_;
  Choices choices_;
  Time now_;
  Record before_;
  std::size_t first_;  ///< The place of this turn's first entry.
  bool joining_;
  bool was_win_held_;  ///< By our last draft, for a conflict in their answers.
  Message message_;    ///< The newest.
  Draft draft_;        ///< What the messages have given us to say, until the last entry takes it.
  std::vector<std::string> texts_;
  std::vector<std::string> chat_;
  Outcome outcome_;
};

/// Passes on what they wrote besides the game.
void remark_on_chat(std::string_view chat, Outcome& outcome);

/// Tells our player how to take up a rematch.
void offer_rematch(Outcome& outcome);

}  // namespace fleetpost
