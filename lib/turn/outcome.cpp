#include "turn/outcome.hpp"

#include "game/answer_text.hpp"
#include "text/strings.hpp"

namespace fleetpost {
namespace {

std::string summarise(const Rules& rules, const Understood& read, const Entry& entry) {
  std::vector<std::string> parts;
  const auto put = [&](const Salvo& salvo) {
    return names(salvo.squares) + " " + describe(rules, salvo.answer.value());
  };
  parts.reserve(read.corrected.size());
  for (const Salvo& salvo : read.corrected) parts.push_back("correction: " + put(salvo));
  if (read.answered) parts.push_back(put(*read.answered));
  if (!read.shots.empty()) parts.push_back("they fire at " + names(read.shots));
  if (read.commitment) {
    parts.push_back("their commitment " + (read.commitment->empty()
                                               ? "(no digest)"
                                               : read.commitment->substr(0, 8) + "..."));
  }
  if (read.reveal) parts.emplace_back("they reveal their fleet");
  if (entry.ending == Ending::stop) parts.emplace_back("they do not want to play");
  if (entry.ending == Ending::restart) parts.emplace_back("they want to start again");
  if (parts.empty() && read.asks_state) return "no move; they ask where the game stands";
  if (parts.empty()) return entry.asks() ? "no move" : "they are ready";
  return join(parts, "; ");
}

void add_to(Understood& read, const Event& event, const std::vector<Salvo>& ours) {
  if (const auto* answered = std::get_if<Answered>(&event.what)) {
    read.answered = Salvo{ours.back().squares, answered->answer};
  } else if (const auto* corrected = std::get_if<Corrected>(&event.what)) {
    const Salvo salvo{ours[corrected->turn - 1].squares, corrected->answer};
    const bool of_this_turn = read.answered && read.answered->squares == salvo.squares;
    (of_this_turn ? *read.answered : read.corrected.emplace_back()) = salvo;
  } else if (const auto* fired = std::get_if<Fired>(&event.what)) {
    read.shots = fired->squares;
  } else if (const auto* committed = std::get_if<Committed>(&event.what)) {
    read.commitment = committed->hash;
  } else if (std::holds_alternative<Revealed>(event.what)) {
    read.reveal = true;
  }
}

}  // namespace

Status status_of(const Entry& entry) {
  if (entry.ending == Ending::stop) return Status::stop;
  if (entry.ending == Ending::restart) return Status::restart;
  const bool unclear = entry.asks() || entry.draft.again == Draft::Again::on_request;
  return unclear && entry.draft.again != Draft::Again::reminder ? Status::unclear : Status::done;
}

Understood understood(Record before, std::span<const Entry> entries) {
  Understood read;
  for (const Entry& entry : entries) {
    for (const Event& event : entry.events) {
      if (event.by == Side::them) add_to(read, event, before.salvos(Side::us));
      before.apply(event);
    }
  }
  read.doubts = entries.back().draft.questions;
  read.asks_state = entries.back().draft.again == Draft::Again::on_request;
  read.summary = summarise(before.rules(), read, entries.back());
  return read;
}

}  // namespace fleetpost
