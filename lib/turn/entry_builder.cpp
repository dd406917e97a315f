#include "turn/entry_builder.hpp"

#include "audit/reveal.hpp"
#include "turn/envelope.hpp"
#include "write/draft.hpp"
#include "write/questions.hpp"

namespace fleetpost {

void erase_shots(Entry& entry) {
  std::erase_if(entry.events,
                [](const Event& event) { return std::holds_alternative<Fired>(event.what); });
}

EntryBuilder::EntryBuilder(Game game) : game_{std::move(game)}, record_{replay(game_)} {}

EntryBuilder& EntryBuilder::begin(Entry entry) {
  for (const Event& event : entry.events) record_.apply(event);
  game_.entries.push_back(std::move(entry));
  return *this;
}

void EntryBuilder::add(const Event& event) {
  record_.apply(event);
  entry().events.push_back(event);
}

void EntryBuilder::withdraw_shots() {
  erase_shots(entry());
  record_ = replay(game_);
}

void EntryBuilder::answer() {
  add({Side::us, Answered{true_answer(game_.secret.fleet, record_, Side::them)}});
  draft().answers = true;
}

void EntryBuilder::reveal() {
  if (record_.reveals(Side::us).empty()) add({Side::us, reveal_of(record_.rules(), game_.secret)});
  draft().reveal = write_reveal(record_.rules(), game_.secret.fleet, game_.secret.hashed_text);
  if (owes_reveal(record_) && !entry().asks()) {
    draft().paragraphs.push_back(ask_for_fleet(record_));
  }
}

Outcome EntryBuilder::finish() && {
  entry().text = write_draft(as_they_know_it(game_), record_, draft());
  Outcome outcome{
      .status = status_of(entry()), .changed = true, .draft = addressed(game_, entry().text)};
  outcome.game = std::move(game_);
  return outcome;
}

}  // namespace fleetpost
