#include "turn/clues.hpp"

#include <algorithm>

#include "text/scan.hpp"
#include "text/strings.hpp"
#include "text/words.hpp"

namespace fleetpost {
namespace {

constexpr std::size_t kMostSquares = 3 * Rules::kMostShots;

}  // namespace

Reading read_after(std::string_view text, Record record, const std::vector<Square>& shots) {
  record.apply({Side::us, Fired{shots}});
  return read_move(text, record);
}

Record before_our_salvo(const History& game, int turn) {
  Record record{game.setup.rules};
  for (const Entry* entry : standing(game)) {
    for (const Event& event : entry->events) {
      const bool fires = event.by == Side::us && std::holds_alternative<Fired>(event.what);
      if (fires && --turn == 0) return record;
      record.apply(event);
    }
  }
  return record;
}

std::string squeezed(std::string_view text) {
  std::string kept = lowercase(text);
  std::erase_if(kept, [](char c) { return !text::is_alnum(c); });
  return kept;
}

std::vector<Square> squares_named(std::string_view text) {
  std::vector<Square> squares;
  text::Scanner scanner{text};
  while (const auto word = scanner.next()) {
    if (const auto square = Square::named(word->text)) squares.push_back(*square);
    if (squares.size() == kMostSquares) break;
  }
  return squares;
}

bool answers_anything(std::string_view text, const Record& record) {
  if (!record.may_fire(Side::us)) return false;
  const auto named = squares_named(text);
  std::vector<Square> shots = record.rules().grid.squares();
  std::erase_if(shots, [&](Square square) {
    return record.fired(Side::us).contains(square) || std::ranges::count(named, square) > 0;
  });
  if (std::ssize(shots) > record.most_shots(Side::us)) {
    shots.erase(shots.begin() + record.most_shots(Side::us), shots.end());
  }
  return !shots.empty() && read_after(text, record, shots).answer;
}

std::optional<Answer> answer_by_name(std::string_view text, const Record& record,
                                     const std::vector<Square>& shots) {
  const auto answer = read_after(text, record, shots).answer;
  return answer && !answers_anything(text, record) ? answer : std::nullopt;
}

}  // namespace fleetpost
