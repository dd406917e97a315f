#include "turn/reply.hpp"

#include <algorithm>

#include "text/error.hpp"
#include "text/strings.hpp"
#include "turn/envelope.hpp"
#include "turn/kind.hpp"
#include "turn/turn.hpp"
#include "write/draft.hpp"

namespace fleetpost {
namespace {

Choices parse_choices(const Request& request, const Record& record) {
  const Rules& rules = record.rules();
  Choices choices{.note = request.note.value_or(""), .correction = request.correction};
  check_note(choices.note);
  if (request.shot) choices.shots = parse_squares(*request.shot, rules.grid);
  if (request.their_shot) choices.their_shots = parse_squares(*request.their_shot, rules.grid);
  if (request.result) {
    const Salvo* open = record.open_salvo(Side::us);
    if (open == nullptr) {
      throw Error{"--result was given, but no shot of yours awaits an answer",
                  "to amend an earlier answer, run 'fleetpost correct GAME SQUARE RESULT'"};
    }
    choices.result = parse_answer(*request.result, rules, static_cast<int>(open->squares.size()));
  }
  return choices;
}

/// The game as it was before the entry.
Game rewound(Game game, std::size_t place) {
  game.entries.resize(place);
  return game;
}

/// What the draft of that entry replied to: its own message, and those before it that got none.
Understood replied_to(const Game& game, std::size_t place) {
  std::size_t first = place;
  const auto is_unanswered = [](const Entry& entry) {
    return entry.origin && entry.text.empty() && !entry.undone;
  };
  while (first > 0 && is_unanswered(game.entries[first - 1])) --first;
  return understood(replay(rewound(game, first)),
                    std::span{game.entries}.subspan(first, place + 1 - first));
}

Outcome same_draft(Game game, std::size_t place) {
  const Entry& entry = game.entries[place];
  Outcome outcome{.status = status_of(entry),
                  .repeat = true,
                  .draft = addressed(game, entry.text),
                  .read = replied_to(game, place),
                  .remarks = {"this message was read before: the draft is the same, and nothing "
                              "was changed"}};
  if (outcome.read->reveal) outcome.verdict = verify(game.setup, replay(game));
  outcome.game = std::move(game);
  return outcome;
}

Outcome one_turn(Game game, Message message, Choices choices, Time now) {
  Turn turn{std::move(game), std::move(choices), now};
  turn.take(std::move(message), true);
  return std::move(turn).reply();
}

/// Takes the last turn again with other choices. What they do not mention stays as it was.
Outcome retake(Game game, std::size_t place, const Letter& letter, const Request& request,
               Time now) {
  const Entry old = game.entries[place];
  if (&game.entries[place] != standing(game).back()) {
    throw Error{"the game has changed since that message was read",
                "run 'fleetpost undo GAME' until it is taken back, then reply again"};
  }
  Game earlier = rewound(game, place);
  const Record before = replay(earlier);
  const Understood was = understood(before, {&old, 1});
  Choices choices = parse_choices(request, before);
  const auto old_shots = fired_in(old, Side::us);
  if (!request.shot) choices.shots = old_shots;
  if (!request.result && was.answered) choices.result = was.answered->answer;

  Message message = interpret(sort_letter(letter, earlier), earlier);
  message.origin = old.origin;
  if (!request.their_shot && !request.result && !message.reading.fires_early())
    choices.their_shots = was.shots;
  Outcome outcome = one_turn(std::move(earlier), std::move(message), std::move(choices), now);
  Entry entry = outcome.game->entries.back();
  if (entry.events == old.events && (!request.note || entry.text == old.text)) {
    return same_draft(std::move(game), place);
  }
  const auto new_shots = fired_in(entry, Side::us);
  if (!old_shots.empty() && !new_shots.empty() && old_shots != new_shots) {
    outcome.remarks.push_back("your shot at " + names(old_shots) + " is replaced by " +
                              names(new_shots) + "; do not send the earlier draft");
  } else {
    outcome.remarks.emplace_back("this draft replaces the earlier one for the same message");
  }
  game.entries[place].undone = true;
  game.entries.push_back(std::move(entry));
  outcome.game = std::move(game);
  return outcome;
}

/// The player speaks for the opponent. If that settles a question, it is still their last message
/// that is being answered.
Outcome without_message(Game game, const Request& request, Time now) {
  const Record record = replay(game);
  if (ending_of(game) == Ending::closed) return refused(std::move(game), Status::closed);
  if (!request.stands_alone() && !(request.shot && record.may_fire(Side::us))) {
    throw Error{"the message is empty",
                "give the opponent's message as a file or on standard input; to change your "
                "last shot, give their last message again with --shot"};
  }
  Message message;
  if (const Entry* last = standing(game).back(); last->asks()) message.origin = last->origin;
  return reply_to(std::move(game), std::move(message), request, now);
}

/// What becomes of a message that adds nothing to the game.
Outcome set_aside(Game game, const SortedLetter& sorted, Message message, const Request& request,
                  Time now) {
  if (message.refusal == Status::over || message.refusal == Status::rematch) {
    Outcome outcome{
        .status = Status::over, .game = game, .remarks = std::move(message.reading.remarks)};
    const bool by_hand = message.origin && message.origin->game_id.empty();
    remark_on_chat(by_hand ? message.text : message.chat, outcome);
    if (message.refusal == Status::rematch) {
      offer_rematch(outcome);
    } else {
      outcome.remarks.emplace_back(
          owes_reveal(replay(game))
              ? "the game is over, and they were asked for their fleet; there is nothing to send"
              : "the game is over and both fleets are revealed; there is nothing to send");
      outcome.verdict = verify(game.setup, replay(game));
    }
    return outcome;
  }
  const auto place = message.copy_of;
  if (!place || !is_newest(game, *place) || sorted.replied || ending_of(game) == Ending::closed) {
    Outcome outcome = refused(std::move(game), *message.refusal);
    if (!place && message.refusal != Status::own) remark_on_chat(message.chat, outcome);
    return outcome;
  }
  if (!request.empty()) return retake(std::move(game), *place, sorted.letter, request, now);
  const bool sensible = makes_sense_again(game.entries[*place], message.reading);
  const bool rematch = message.talk.rematch && has_ended(game, replay(game));
  Outcome outcome = same_draft(std::move(game), *place);
  outcome.read->text = trim(message.text);
  outcome.read->chat = message.chat;
  if (rematch) offer_rematch(outcome);
  if (sensible) {
    outcome.hint =
        "if it is a new message in the same words, enter it without the mail: 'fleetpost "
        "reply GAME' with --result or --their-shot";
  }
  return outcome;
}

}  // namespace

Outcome reply_to(Game game, Message message, const Request& request, Time now) {
  Choices choices = parse_choices(request, replay(game));
  return one_turn(std::move(game), std::move(message), std::move(choices), now);
}

Outcome reply(Game game, std::span<const Letter> letters, const Request& request, Time now) {
  if (is_blank(letters)) return without_message(std::move(game), request, now);
  const auto unread = sort_letters(letters, game);
  Message newest = interpret(unread.back(), game);
  const bool overruled = request.stands_alone() && !newest.copy_of && !unread.back().refusal &&
                         !has_ended(game, replay(game));
  if (overruled) newest.refusal.reset();
  if (newest.copy_of || (newest.refusal && unread.size() == 1)) {
    return set_aside(std::move(game), unread.back(), std::move(newest), request, now);
  }
  Turn turn{game, parse_choices(request, replay(game)), now};
  for (const SortedLetter& sorted : std::span{unread}.first(unread.size() - 1)) {
    if (Message message = interpret(sorted, turn.history()); !message.refusal) {
      turn.take(std::move(message), false);
    }
  }
  if (turn.has_messages()) newest = interpret(unread.back(), turn.history());
  if (!newest.refusal || overruled) turn.take(newest, true);
  if (turn.has_messages()) return std::move(turn).reply();
  return set_aside(std::move(game), unread.back(), std::move(newest), request, now);
}

}  // namespace fleetpost
