#include "write/draft.hpp"

#include <algorithm>
#include <array>

#include "engine/engine.hpp"
#include "game/answer_text.hpp"
#include "game/game_id.hpp"
#include "text/error.hpp"
#include "text/phrase.hpp"
#include "text/strings.hpp"
#include "write/board.hpp"
#include "write/questions.hpp"
#include "write/rules_text.hpp"

namespace fleetpost {
namespace {

using BlockKind = Block::Kind;

Block link_block() { return {BlockKind::small_print, "Rules: " + std::string{kRulesLink} + "\n"}; }

std::string pledge(const Setup& setup, const Record& record) {
  if (const auto& commitment = record.commitment(Side::us)) {
    return "My commitment, the SHA-256 of my salted placements:\n" + commitment->hash + "\n";
  }
  return wrapped(setup.trust == Trust::referee
                     ? "My placement goes to our referee. Please send them yours too."
                     : "We play on the honor system, and show our fleets at the end.");
}

std::string why_again(const Draft& draft) {
  switch (draft.again) {
    case Draft::Again::no:
      return "";
    case Draft::Again::in_case:
      return "Here is my last message once more.\n";
    case Draft::Again::on_request:
      return std::string{kStateLine} + "\n";
    case Draft::Again::reminder:
      break;
  }
  return wrapped(std::string{kReminderLead} + " " + std::to_string(draft.reminder) +
                 ", as mail does get lost. " + std::string{kStateLine});
}

/// It names no square and no result, which a reader could take for a move.
std::string for_beginners(const Record& record) {
  return std::string{"New to this? Just reply in your own words, with "} +
         (record.rules().shots > 1 ? "all of your targets.\n" : "a letter and a number.\n") +
         (record.rules().answering == Answering::damage
              ? "From then on, begin each reply with your report.\n"
              : "From then on, begin each reply by telling me \"hit\" or \"miss\".\n") +
         (record.commitment(Side::us)
              ? "The long number seals my layout, so I cannot cheat. You can ignore it.\n"
              : "");
}

/// The notes on damage reports have examples, which a reader with a salvo in the air could take for
/// its answer. Only a first challenge is sure to find none.
std::string stated_rules(const Rules& rules, const Draft& draft) {
  const bool first = draft.opening == Draft::Opening::challenge && draft.again == Draft::Again::no;
  return rules.answering == Answering::damage && !first ? write_differences(rules)
                                                        : write_rules(rules);
}

std::vector<Block> opening(const Setup& setup, const Record& record, const Draft& draft) {
  switch (draft.opening) {
    case Draft::Opening::none:
      break;
    case Draft::Opening::challenge:
      return {{BlockKind::title, std::string{kChallengeLine} + "\n"},
              {.text = stated_rules(setup.rules, draft)},
              {.text = "Ships placed!\n" + pledge(setup, record)},
              {BlockKind::question, "Place your ships, and fire when ready. You go first.\n"},
              {.text = setup.series == Series{} ? for_beginners(record) : ""}};
    case Draft::Opening::acceptance:
      return {
          {.text = "Challenge accepted. Ships placed!\n" + pledge(setup, record)},
          {.text = stated_rules(setup.rules, draft)},
          {BlockKind::question, record.order().empty() ? "You go first. Fire when ready!\n" : ""}};
  }
  return {};
}

Block answer_block(const Record& record) {
  const Salvo& salvo = record.salvos(Side::them).back();
  const Answer& answer = salvo.answer.value();
  return {answer.hits() > 0 ? BlockKind::hit : BlockKind::miss,
          wrapped(write_answer(record.rules(), salvo.squares, answer))};
}

std::string shot_line(const Record& record) {
  return (record.rules().shots == 1 ? "My shot: " : "My salvo: ") +
         names(record.salvos(Side::us).back().squares) + "\n";
}

std::string ending(const Record& record) {
  const auto winner = record.winner();
  // A win is claimed along with our reveal, which waits if their answers fit no fleet.
  if (!winner || (winner == Side::us && record.reveals(Side::us).empty())) return "";
  if (record.resigned() == other(*winner)) {
    return *winner == Side::us ? "You resigned, so I win. Good game!\n"
                               : "I resign, so you win. Good game!\n";
  }
  return *winner == Side::us ? "That was the last of your fleet, so I win. Good game!\n"
                             : "That was the last of my fleet, so you win. Good game!\n";
}

std::string whose_turn(const Record& record) {
  if (record.winner() || !record.reveals(Side::us).empty()) return "";
  const bool ours = record.open_salvo(Side::them) != nullptr || record.may_fire(Side::us);
  return ours ? "It is my turn.\n" : "It is your turn.\n";
}

std::string standing_lines(const Setup& setup, const Record& record) {
  std::string lines = "(" + game_tag(setup.id) + ")\n";
  if (record.turn() > 0) {
    lines.insert(0, "Turn " + std::to_string(record.turn()) + " ");
    if (record.rules().answering == Answering::squares) {
      lines +=
          wrapped("My remaining ships: " + write_ships(record.rules(), record.afloat(Side::us))) +
          write_their_ships(record);
    }
    lines += write_score(record) + whose_turn(record);
  }
  if (!setup.series) return lines;
  const auto [won, lost] = series_after(setup, record);
  return lines + "Games in our series: me " + std::to_string(won) + ", you " +
         std::to_string(lost) + "\n";
}

std::string list_of_moves(const Record& record) {
  std::string lines = "History of the game so far:\n";
  std::array<int, 2> turns{};
  for (const Side side : record.order()) {
    const int turn = ++turns.at(side == Side::us ? 0 : 1);
    const auto& [squares, answer, withdrawn] = record.salvos(side)[turn - 1];
    lines +=
        wrapped(std::to_string(turn) + (side == Side::us ? ". I fired at " : ". You fired at ") +
                names(squares) + (answer ? " (" + describe(record.rules(), *answer) + ")" : ""));
  }
  return lines;
}

Block board_block(const Setup& setup, const Record& record, Side shooter) {
  const Rules& rules = record.rules();
  const Certainty certain = shooter == Side::us && rules.answering == Answering::damage
                                ? certainty(rules, record.salvos(shooter))
                                : Certainty{};
  const std::string grid = tracking_grid(record, shooter, certain, Colour::off);
  const std::string list = report_list(record, shooter);
  return {.text = (shooter == Side::us ? "My tracking board (my shots at your fleet):\n"
                                       : "Your tracking board (your shots at my fleet):\n") +
                  (setup.boards == Boards::wide ? widened(grid, rules.grid) : grid) +
                  (list.empty() ? "" : "\n" + list),
          .board = {{shooter, tracking_marks(record, shooter, certain)}}};
}

}  // namespace

std::string write_score(const Record& record) {
  return "Score, out of " + std::to_string(record.rules().ship_squares()) + ": me " +
         std::to_string(record.hits(Side::us)) + ", you " +
         std::to_string(record.hits(Side::them)) + "\n";
}

std::string write_their_ships(const Record& record) {
  const bool sunk = record.hits(Side::us) >= record.rules().ship_squares();
  return wrapped(
      "Yours still afloat: " +
      write_ships(record.rules(), sunk ? std::vector<int>{} : record.afloat(Side::them)));
}

std::vector<Block> draft_blocks(const Setup& setup, const Record& record, const Draft& draft) {
  std::vector<Block> blocks{link_block(),
                            {BlockKind::note, trim(draft.note).empty() ? "" : wrapped(draft.note)},
                            {.text = why_again(draft)}};
  const auto add = [&](const std::vector<Block>& more) {
    blocks.insert(blocks.end(), more.begin(), more.end());
  };
  add(opening(setup, record, draft));
  if (draft.answers) blocks.push_back(answer_block(record));
  if (draft.fires) blocks.push_back({BlockKind::shot, shot_line(record)});
  blocks.push_back({BlockKind::title, ending(record)});
  for (const auto& question : write_questions(draft.questions, record))
    blocks.push_back({BlockKind::question, wrapped(question)});
  for (const auto& paragraph : draft.paragraphs) add(blocks_in(wrapped(paragraph)));
  add({{.text = draft.verdict}, {BlockKind::standing, standing_lines(setup, record)}});
  if (draft.boards && !record.order().empty()) {
    add({board_block(setup, record, Side::us),
         board_block(setup, record, Side::them),
         {BlockKind::legend, tracking_legend(record.rules())}});
  }
  if (draft.lists_moves && !record.order().empty())
    blocks.push_back({.text = list_of_moves(record)});
  if (draft.opening == Draft::Opening::none)
    blocks.push_back({BlockKind::small_print, write_differences(setup.rules)});
  add(blocks_in(draft.reveal));
  return blocks;
}

std::string write_draft(const Setup& setup, const Record& record, const Draft& draft) {
  return plain_text(draft_blocks(setup, record, draft));
}

std::string write_rules_query(const std::vector<std::string>& questions) {
  std::vector<Block> blocks{link_block(), {.text = std::string{kRulesQueryLine} + "\n"}};
  for (const auto& question : questions)
    blocks.push_back({.text = wrapped("Question: " + question)});
  blocks.push_back({.text = "Please send the whole challenge again, with your answers in it.\n"});
  return plain_text(blocks);
}

std::string write_placement(const Setup& setup, const std::string& reveal) {
  return plain_text(
      {link_block(),
       {.text = wrapped("For the referee only: this is my placement for " + game_tag(setup.id) +
                        ". Please keep it secret until the game is over.")},
       {.text = write_differences(setup.rules)},
       {.text = reveal}});
}

std::string own_words_in(std::string_view draft) {
  static const text::PhraseSet kUsualOpenings{
      "rules|grid|audit :, battleship challenge, challenge accepted, ships placed, place your "
      "ships, "
      "new to this, you go first, your turn . fire, that was the last of, you resigned, i resign "
      "\\, so, "
      "please reveal your, my fleet :, to check it, printf, it prints the, here is where the game, "
      "here is my last message, this is nudge number, thank you for putting"};
  std::vector<std::string> kept;
  draft = draft.substr(0, draft.rfind('\n', draft.find(game_tag(""))));
  while (!draft.empty()) {
    const std::string_view paragraph = draft.substr(0, draft.find("\n\n"));
    draft.remove_prefix(std::min(draft.size(), paragraph.size() + 2));
    if (!kUsualOpenings.opens(paragraph) && !passes_for_move(paragraph))
      kept.emplace_back(trim(paragraph));
  }
  return join(kept, "\n\n");
}

void check_note(std::string_view words) {
  const std::string lines = wrapped(words);
  if (std::ranges::any_of(split(lines, '\n'), passes_for_move)) {
    throw Error{"the note has a line that looks like an answer or a shot",
                "reword it without the colon; to choose the shot, use --shot"};
  }
}

}  // namespace fleetpost
