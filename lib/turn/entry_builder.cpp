#include "turn/entry_builder.hpp"

#include "engine/engine.hpp"
#include "notation/reveal_text.hpp"
#include "turn/envelope.hpp"

namespace fleetpost {

EntryBuilder::EntryBuilder(Game game, std::string command, Time now)
    : game_{std::move(game)},
      record_{replay(game_)},
      entry_{.time = now, .command = std::move(command)} {}

void EntryBuilder::add(const Event& event) {
  record_.apply(event);
  entry_.events.push_back(event);
}

void EntryBuilder::reveal() {
  add({Side::us, Revealed{}});
  draft_.reveal = write_reveal(record_.rules(), game_.secret.fleet, game_.secret.hashed_text);
  if (record_.reveals(Side::them).empty()) draft_.paragraphs.push_back(ask_for_fleet(record_));
}

Outcome EntryBuilder::finish() && {
  if (record_.rules().answering == Answering::damage) {
    draft_.certain = certainty(record_.rules(), record_.salvos(Side::us));
  }
  entry_.draft = write_draft(game_.setup, record_, draft_);
  game_.entries.push_back(entry_);
  Outcome outcome{.status = entry_.asks ? Status::unclear : Status::done,
                  .changed = true,
                  .draft = addressed(game_, entry_.draft)};
  outcome.game = std::move(game_);
  return outcome;
}

std::string ask_for_fleet(const Record& record) {
  return record.commitment(Side::them)
             ? "Please reveal your fleet, with the exact text that you hashed."
             : "Please reveal your fleet, so that we can both check the game.";
}

}  // namespace fleetpost
