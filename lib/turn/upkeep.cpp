#include "turn/upkeep.hpp"

#include <algorithm>

#include "audit/commitment.hpp"
#include "audit/report.hpp"
#include "audit/reveal.hpp"
#include "game/answer_text.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"
#include "turn/draft_html.hpp"
#include "turn/entry_builder.hpp"
#include "turn/envelope.hpp"
#include "turn/interpret.hpp"
#include "write/draft.hpp"
#include "write/questions.hpp"

namespace fleetpost {
namespace {

bool gave_true_answers(const Record& record, const Fleet& fleet) {
  SquareSet fired;
  for (const Salvo& salvo : record.salvos(Side::them)) {
    if (salvo.answer && *salvo.answer != true_answer(record.rules(), fleet, fired, salvo.squares)) {
      return false;
    }
    for (const Square square : salvo.squares) fired.insert(square);
  }
  return true;
}

Outcome placement_for_referee(Game game, Time now) {
  const Setup& setup = game.setup;
  Outgoing mail{.from = Address::parse(setup.me),
                .subject = "Battleship: my placement, for the referee",
                .date = now,
                .text = write_placement(setup, write_reveal(setup.rules, game.secret.fleet, ""))};
  return {.game = std::move(game),
          .draft = std::move(mail),
          .remarks = {"this message shows your fleet: send it to the referee ONLY"},
          .withheld = true};
}

}  // namespace

void check_secret(const Game& game, const std::string& name) {
  const Record record = replay(game);
  const auto& [fleet, hashed, seed] = game.secret;
  const auto& commitment = record.commitment(Side::us);
  const auto pledge = parse_hashed_text(hashed);
  if (faults(record.rules(), fleet).empty() && gave_true_answers(record, fleet) &&
      (!pledge || pledge->fleet == canonical(record.rules(), fleet)) &&
      (!commitment || sha256(hashed) == commitment->hash)) {
    return;
  }
  throw Error{name + " is damaged: its fleet is not the one that the game was played with",
              "it was left as it is; restore a copy, or see 'fleetpost rebuild --help'"};
}

Outcome last_draft(Game game) {
  const Entry* entry = last_drafted(game);
  if (entry == nullptr) {
    throw Error{"this game has no draft yet", "run 'fleetpost reply GAME' on their last message"};
  }
  Outcome outcome{.draft = addressed(game, entry->text)};
  outcome.game = std::move(game);
  return outcome;
}

Outcome undo(Game game) {
  const auto entries = standing(game);
  if (entries.size() < 2) {
    throw Error{"there is nothing to undo", "to start over, begin a game under another name"};
  }
  Entry& entry = game.entries[entries.back() - game.entries.data()];
  // One reply may have read several messages, and only the last has its draft.
  Entry* first = &entry;
  const auto is_read_with_it = [&](const Entry& earlier) {
    return earlier.origin && earlier.text.empty() && !earlier.undone &&
           earlier.time == entry.time && earlier.ending == Ending::none && !earlier.asks();
  };
  while (entry.origin && first - 1 > game.entries.data() && is_read_with_it(*(first - 1))) --first;
  const std::span turn{first, &entry + 1};
  for (Entry& each : turn) each.undone = true;
  std::vector<std::string> moves;
  if (entry.command == "reply" || entry.command == "correct") {
    moves.push_back(understood(replay(game), turn).summary);
  }
  if (const auto fired = fired_in(entry, Side::us); !fired.empty()) {
    moves.push_back("your shot at " + names(fired));
  }
  Outcome outcome{.changed = true,
                  .remarks = {"took back the last " + entry.command +
                              (moves.empty() ? "" : " (" + join(moves, "; ") + ")") +
                              "; it stays in the file, marked as undone"}};
  if (entry.has<Revealed>(Side::us)) {
    outcome.remarks.emplace_back("warning: if you sent its draft, they know your fleet");
  }
  outcome.game = std::move(game);
  return outcome;
}

Outcome correct(Game game, std::string_view square, std::string_view result, Time now) {
  const Record before = replay(game);
  const Rules& rules = before.rules();
  const Square target = parse_squares(square, rules.grid).at(0);
  const auto turn = before.turn_of(Side::us, target);
  if (!turn) {
    throw Error{"you have not fired at " + target.name(), "'fleetpost log GAME' lists your shots"};
  }
  const Salvo& salvo = before.salvos(Side::us)[*turn - 1];
  if (!salvo.answer) {
    throw Error{"your shot at " + target.name() + " has no answer yet",
                "give it with 'fleetpost reply GAME --result RESULT'"};
  }
  Answer answer = *salvo.answer;
  if (rules.answering == Answering::damage) {
    answer = parse_answer(result, rules, static_cast<int>(salvo.squares.size()));
  } else {
    answer.results[std::ranges::find(salvo.squares, target) - salvo.squares.begin()] =
        parse_answer(result, rules, 1).results.at(0);
  }
  const std::string what = names(salvo.squares) + " (turn " + std::to_string(*turn) + ") ";
  if (answer == *salvo.answer) {
    return {.game = std::move(game), .remarks = {what + "is already " + describe(rules, answer)}};
  }
  EntryBuilder next{std::move(game)};
  next.begin(
      {.time = now, .command = "correct", .events = {{Side::them, Corrected{*turn, answer}}}});
  const Record record = next.record();
  Outcome outcome{.game = std::move(next).game(),
                  .changed = true,
                  .remarks = {what + "is corrected from '" + describe(rules, *salvo.answer) +
                              "' to '" + describe(rules, answer) + "'"}};
  if (const auto query = query_conflict(before, record)) outcome.remarks.push_back(query->remark);
  if (record.winner() && !before.winner()) {
    outcome.hint = "that wins the game: 'fleetpost reveal GAME' writes the last message";
  }
  return outcome;
}

Outcome judge_again(Game game, Time now) {
  const Entry* last = last_drafted(game);
  if (last == nullptr || last->draft.verdict.empty()) return {.game = std::move(game)};
  const Record record = replay(game);
  const Verdict verdict = verify(game.setup, record);
  Draft draft = last->draft;
  draft.verdict = write_verdict(verdict, record);
  if (draft.verdict == last->draft.verdict) return {.game = std::move(game)};
  EntryBuilder next{std::move(game)};
  next.begin({.time = now, .command = "reply", .draft = std::move(draft)});
  Outcome outcome = std::move(next).finish();
  outcome.verdict = verdict;
  outcome.remarks = {"the verdict has changed, so this draft replaces the last one"};
  return outcome;
}

Outcome close_game(Game game, Time now) {
  if (ending_of(game) == Ending::closed)
    return {.game = std::move(game), .remarks = {"the game is closed already"}};
  EntryBuilder next{std::move(game)};
  next.begin({.time = now, .command = "close", .ending = Ending::closed});
  return {
      .game = std::move(next).game(),
      .changed = true,
      .remarks = {"the game is closed: nothing is revealed, and their mail gets no more drafts"},
      .hint = "'fleetpost undo GAME' opens it again"};
}

Outcome resign(Game game, const std::string& note, Time now) {
  check_note(note);
  EntryBuilder next{std::move(game)};
  next.begin({.time = now,
              .command = "resign",
              .events = {{Side::us, Resigned{}}},
              .draft = {.note = note}});
  next.reveal();
  Outcome outcome = std::move(next).finish();
  outcome.remarks = {"you have resigned, and the draft reveals your fleet"};
  outcome.hint = "until you send it, 'fleetpost undo GAME' takes this back";
  return outcome;
}

Outcome reveal(Game game, bool confirmed, const std::string& note, Time now) {
  check_note(note);
  const Record record = replay(game);
  const Ending ending = ending_of(game);
  const bool called_off = ending == Ending::gave_up || ending == Ending::called_over;
  const bool secret = !record.winner() && !called_off && record.reveals(Side::us).empty();
  const bool for_referee = secret && game.setup.trust == Trust::referee;
  // A player who joins has already fired, or answered, by the time they can write to the referee.
  const bool setting_up = for_referee && record.order().size() <= 2;
  if (secret && !setting_up && !confirmed) {
    throw Error{"the game is not over, and a reveal cannot be taken back",
                "if you mean it, run 'fleetpost reveal GAME --yes'; 'fleetpost board GAME --fleet' "
                "shows the fleet to you alone"};
  }
  if (for_referee) return placement_for_referee(std::move(game), now);
  if (standing(game).back()->command == "reveal" && note.empty()) {
    return last_draft(std::move(game));
  }
  EntryBuilder next{game};
  next.begin({.time = now, .command = "reveal", .draft = {.note = note}});
  if (ending == Ending::gave_up) next.add({Side::them, Resigned{}});
  next.reveal();
  Outcome outcome = std::move(next).finish();
  outcome.remarks = {"the draft reveals your fleet"};
  if (secret) {
    // It may be only a private copy, which `draft` must not offer for sending.
    outcome.draft.html = draft_html(*outcome.game, outcome.draft.text);
    outcome.game = std::move(game);
    outcome.changed = false;
    outcome.withheld = true;
    outcome.remarks.emplace_back("the game is unchanged, and goes on if you keep this to yourself");
  }
  return outcome;
}

}  // namespace fleetpost
