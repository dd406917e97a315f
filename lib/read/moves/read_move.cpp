// Takes a message through every step of reading.

#include <utility>

#include "game/answer_text.hpp"
#include "game/game_id.hpp"
#include "read/moves/draft_lines.hpp"
#include "read/moves/evidence.hpp"
#include "read/moves/reasons.hpp"
#include "read/moves/rule.hpp"
#include "read/moves/settle.hpp"

namespace fleetpost {
namespace wording {
namespace {

/// Nothing is read from more new text than this, which bounds the time and the memory.
constexpr std::size_t kLongestText = std::size_t{4} << 20U;
constexpr std::size_t kMostTokens = 50'000;

void read_declarations(Tokens tokens, const Record& record, Reading& reading) {
  const auto declares = [&](std::string_view sense) {
    return std::ranges::any_of(tokens, [&](const Token& token) {
      return token.sense == sense && token.weight > Weight::none;
    });
  };
  reading.gives_up = declares("GIVESUP");
  reading.claims_win = !reading.gives_up && declares("CLAIMSWIN");
  if (declares("WESTART") != declares("THEYSTART") && record.order().empty()) {
    reading.starts = declares("WESTART") ? Side::us : Side::them;
  }
  reading.opens = reading.starts || declares("OPENS");
}

/// The ships that a list starts with: "Carrier, two Destroyers, Cruiser (3) x2".
std::optional<std::vector<int>> ships_listed(Tokens list) {
  if (list[0].is("NOTHING|NO")) return std::vector<int>{};
  std::vector<int> kinds;
  int count = 1;
  const Token* before = list.data();
  for (const Token& token : list) {
    const int number = std::clamp(token.number.value_or(1), 1, Rules::kMostShips);
    if (token.is("SHIP") && token.ship.kind && std::ssize(kinds) < Rules::kMostShips) {
      kinds.insert(kinds.end(), std::exchange(count, 1), *token.ship.kind);
    } else if (token.is("TIMES") && !kinds.empty() && before->is("SHIP|PAUSE")) {
      kinds.insert(kinds.end(), number - 1, kinds.back());
    } else if (token.is("NUMBER|TIMES")) {
      count = before->text == "(" ? 1 : number;
    } else if (token.is("STOP|LINE")) {
      if (!kinds.empty() && (&token == &list.back() || !(&token + 1)->is("SHIP"))) break;
    } else if (!token.is("COMMA|AND|PAUSE|MY|A|THE")) {
      return std::nullopt;
    }
    before = &token;
  }
  std::ranges::sort(kinds);
  return kinds.empty() ? std::nullopt : std::optional{kinds};
}

/// Their own list under "Remaining ships:" or "Still afloat:".
std::optional<std::vector<int>> remaining_ships(Tokens tokens) {
  for (std::size_t at = 1; at + 2 < tokens.size(); ++at) {
    const bool label = tokens[at].is("REMAINING|AFLOAT") && tokens[at + 1].is("LINK");
    if (label && tokens[at - 1].is("LINE|STOP|COMMA|MY|MYSHOT|BOAT") &&
        !tokens[at].has(fact::kOwn)) {
      return ships_listed(tokens.subspan(at + 2));
    }
  }
  return std::nullopt;
}

/// The record once their corrections and their answer stand.
Record with_answers(Record record, const Reading& reading) {
  for (const Corrected& correction : reading.corrections) record.apply({Side::them, correction});
  if (reading.answer) record.apply({Side::them, Answered{*reading.answer}});
  return record;
}

/// Whether the squares are one of the salvos that the side has fired.
bool is_salvo(const std::vector<Square>& squares, const Record& record, Side side) {
  return std::ranges::any_of(record.salvos(side), [&](const Salvo& salvo) {
    return std::ranges::is_permutation(squares, salvo.squares);
  });
}

/// Old mail of theirs answers an earlier shot and fires an old one. Our own does the reverse.
void note_old_mail(Tokens tokens, const std::vector<Square>& offered, const Record& record,
                   Reading& reading) {
  if (reading.answer || !reading.corrections.empty()) return;
  const auto answers = [&](Facts whose) {
    return std::ranges::any_of(tokens, [&](const Token& token) {
      return !token.squares.empty() && token.has(fact::kAnswered) && token.has(whose) &&
             !token.has(fact::kAside | fact::kOwn) &&
             (whose == fact::kOurs || (&token + 1)->is("LINK"));
    });
  };
  const bool unanswered = std::ranges::none_of(reading.doubts, [](const Doubt& doubt) {
    return doubt.is_about_answer() && doubt.about != Doubt::About::answer_missing;
  });
  reading.echo = record.open_salvo(Side::us) != nullptr && answers(fact::kTheirs) && unanswered &&
                 is_salvo(offered, record, Side::us);
  reading.stale = !reading.echo && is_salvo(offered, record, Side::them) &&
                  (answers(fact::kOurs) || (unanswered && record.order().front() == Side::them &&
                                            record.turn_of(Side::them, offered[0]) == 1 &&
                                            record.open_salvo(Side::them) == nullptr));
  if (reading.echo) reading.shots.clear();
}

/// "Still afloat", or a new shot and no sinking from one who has announced others.
bool fights_on(Tokens tokens, const Record& record, const Reading& reading) {
  if (!reading.answer || std::ranges::any_of(reading.answer->results, [](const Result& one) {
        return one.sunk.has_value();
      }))
    return false;
  return std::ranges::any_of(tokens, [&](const Token& token) {
    return token.is("AFLOAT")
               ? token.weight >= Weight::plain
               : token.is("NEW|OURS") && token.weight >= Weight::bare &&
                     record.losses(Side::them) > 0 && !reading.answer->results.empty();
  });
}

void drop_doubts(Reading& reading, Doubt::About about) {
  std::erase_if(reading.doubts, [&](const Doubt& one) { return one.about == about; });
}

void add_remarks(const Page& page, Record record, Reading& reading) {
  if (!reading.doubts.empty()) return;
  if (!reading.shots.empty()) record.apply({Side::them, Fired{reading.shots}});
  const std::vector<int> afloat = record.afloat(Side::them);
  const auto sunk = std::ssize(record.rules().ships()) - std::ssize(afloat);
  const bool all_named =
      record.rules().answering == Answering::squares && sunk == record.losses(Side::them);
  if (reading.remaining && all_named && *reading.remaining != afloat) {
    reading.remarks.push_back(
        "they list as afloat: " + write_ships(record.rules(), *reading.remaining) +
        "; by their answers it is: " + write_ships(record.rules(), afloat));
  }
  for (const DrawnBoard& board : page.boards) {
    if (const auto remark = remark_on(board, record)) reading.remarks.push_back(*remark);
  }
}

Reading read(std::string_view text, const Record& record) {
  const Page page = page_of(text.size() > kLongestText ? "" : text, record.rules().grid);
  std::vector<Token> tokens = tokens_of(page, record);
  if (tokens.size() > kMostTokens) tokens.resize(1);
  if (!find_game_ids(text).empty()) drop_notes(tokens, record);
  apply_rules(tokens, record);

  Reading reading{.remaining = remaining_ships(tokens), .reasons = reasons_of(tokens)};
  read_declarations(tokens, record, reading);
  if (record.rules().answering == Answering::squares) {
    settle_corrections(tokens, record, reading);
    settle_results(tokens, record, reading);
  } else {
    settle_damage(tokens, record, reading);
  }
  const Record answered = with_answers(record, reading);
  note_old_mail(tokens, settle_shots(tokens, answered, reading), record, reading);
  reading.fights_on =
      answered.winner() == Side::us && !reading.gives_up && fights_on(tokens, record, reading);
  // Whoever fires on has not given up, whatever they say.
  reading.gives_up = reading.gives_up && reading.shots.empty();
  if (reading.gives_up || may_be_over(answered)) drop_doubts(reading, Doubt::About::shot_missing);
  if (reading.gives_up || answered.winner()) drop_doubts(reading, Doubt::About::answer_missing);
  add_remarks(page, answered, reading);
  return reading;
}

}  // namespace
}  // namespace wording

Reading read_move(std::string_view text, const Record& record) {
  return wording::read(text, record);
}

}  // namespace fleetpost
