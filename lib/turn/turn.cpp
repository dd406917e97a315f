#include "turn/turn.hpp"

#include <algorithm>
#include <functional>
#include <iterator>

#include "audit/digest.hpp"
#include "audit/report.hpp"
#include "engine/engine.hpp"
#include "read/lexicon/lexicon.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"
#include "turn/apply.hpp"
#include "turn/repeating.hpp"
#include "turn/tactics.hpp"
#include "write/questions.hpp"

namespace fleetpost {

Turn::Turn(Game game, Choices choices, Time now)
    : next_{std::move(game)},
      choices_{std::move(choices)},
      now_{now},
      before_{next_.record()},
      first_{history().entries.size()},
      joining_{is_joining(history(), before_)},
      was_win_held_{std::ranges::count(standing(history()).back()->draft.questions,
                                       Doubt::About::answers_conflict, &Doubt::about) > 0},
      draft_{.note = choices_.note} {}

void Turn::take(Message message, bool newest) {
  Reading& reading = message.reading;
  take_changed_shot(message);
  overrule(message, newest);
  note_commitment(message);
  next_.begin(entry_for(message, record(), now_));
  if (message.reveal && !next_.entry().has<Revealed>(Side::them)) {
    reading.remarks.emplace_back("the message seems to show their fleet, which was not recorded");
  }
  // A later message settles an unclear answer or shot, but may not mention an unclear correction.
  for (const Doubt& doubt : message_.reading.doubts) {
    if (doubt.about == Doubt::About::correction && reading.corrections.empty()) {
      reading.doubts.push_back(doubt);
    }
  }
  outcome_.remarks.insert(outcome_.remarks.end(), reading.remarks.begin(), reading.remarks.end());
  draft_.lists_moves = draft_.lists_moves || message.talk.asks_moves;
  texts_.emplace_back(trim(message.text));
  // Where nothing was understood, any of it may be for our player.
  const bool understood = !next_.entry().events.empty() || reading.opens || message.asks_state ||
                          !message.origin || !message.origin->game_id.empty();
  if (std::string chat = understood ? message.chat : texts_.back(); !chat.empty())
    chat_.push_back(std::move(chat));
  message_ = std::move(message);
}

Outcome Turn::reply() && {
  const Ending ending = next_.entry().ending;
  if (ending == Ending::stop || ending == Ending::restart) {
    outcome_.hint =
        std::string{"send nothing; 'fleetpost close GAME' ends this game"} +
        (ending == Ending::stop ? "; if they did not mean that, send 'fleetpost nudge GAME'"
                                : ", and 'fleetpost new NEW --after GAME' starts the next; "
                                  "to play on instead, send 'fleetpost nudge GAME'");
    outcome_.withheld = true;
    return std::move(*this).finish();
  }
  next_.draft() = std::move(draft_);
  play();
  const bool has_news =
      std::ranges::any_of(std::span{history().entries}.subspan(first_),
                          [](const Entry& entry) { return !entry.events.empty(); });
  if (message_.asks_state && !has_news && ending == Ending::none) {
    repeat_what_stands(next_, Draft::Again::on_request);
    outcome_.hint = "send the draft";
  } else {
    ask_for_the_rest();
    if (next_.entry().asks()) repeat_what_stands(next_, Draft::Again::in_case);
  }
  if (!has_news && was_said_twice(history())) {
    outcome_.withheld = true;
    outcome_.remarks.emplace_back(
        "the same reply has gone out twice, so there is no draft this time");
    outcome_.hint =
        "write to them yourself, or settle it with 'fleetpost reply GAME' and --result "
        "or --their-shot; 'fleetpost nudge GAME' asks once more";
  }
  if (!choices_.shots.empty() && !next_.entry().has<Fired>(Side::us)) {
    outcome_.remarks.emplace_back("--shot was not used: it is not your turn to fire");
  }
  return std::move(*this).finish();
}

/// All that we add to the game.
void Turn::play() {
  const bool crossed = !joining_ && message_.challenges && before_.order().empty() &&
                       message_.origin && !message_.origin->game_id.empty();
  // Each of two crossed challenges says "you go first", and both copies must pick the same side.
  if (crossed && choices_.shots.empty() && history().setup.id > message_.origin->game_id)
    message_.reading.starts = Side::them;
  if (joining_ || crossed) next_.draft().opening = Draft::Opening::acceptance;
  if (record().open_salvo(Side::them) != nullptr) next_.answer();
  if (std::ranges::any_of(std::span{history().entries}.subspan(first_),
                          [](const Entry& entry) { return entry.has<Corrected>(Side::them); })) {
    next_.draft().paragraphs.emplace_back("Thank you for putting that right.");
  }
  const bool sunk_fleet_shows =
      owes_reveal(before_) && !owes_reveal(record()) && !doubt_about_win();
  if (sunk_fleet_shows ||
      record().reveals(Side::them).size() > before_.reveals(Side::them).size()) {
    outcome_.verdict = verify(history().setup, record());
    next_.draft().verdict = write_verdict(*outcome_.verdict, record());
  }
  if (!record().winner()) {
    if (auto query = query_conflict(before_, record())) tell(query->paragraph, query->remark);
    if (next_.entry().ending == Ending::none) fire();
  }
  if (const auto doubt = doubt_about_win()) {
    put(*doubt);
    outcome_.hint =
        "send the draft, or amend an answer with 'fleetpost correct GAME SQUARE RESULT'; to take "
        "the win as it is, run 'fleetpost reveal GAME'";
  } else if (record().winner()) {
    end_game();
  }
}

Outcome Turn::finish() && {
  Understood read = understood(before_, std::span{history().entries}.subspan(first_));
  read.text = join(texts_, "\n\n");
  read.chat = join(chat_, " ");
  const bool rematch = message_.talk.rematch && record().winner();
  outcome_.status = status_of(next_.entry());
  outcome_.changed = true;
  if (outcome_.withheld) {
    if (!choices_.note.empty())
      outcome_.remarks.emplace_back("--note was not used; 'fleetpost nudge GAME' takes one too");
    outcome_.game = std::move(next_).game();
  } else {
    Outcome drafted = std::move(next_).finish();
    outcome_.game = std::move(drafted.game);
    outcome_.draft = std::move(drafted.draft);
  }
  remark_on_chat(read.chat, outcome_);
  if (rematch) offer_rematch(outcome_);
  outcome_.read = std::move(read);
  return std::move(outcome_);
}

/// "Sorry, make that B3" is in time while we have not answered the shot before it.
void Turn::take_changed_shot(Message& message) {
  Reading& reading = message.reading;
  if (!has_messages() || !next_.entry().has<Fired>(Side::them) || !reading.fires_early() ||
      !lexicon::says(message.text, lexicon::Cue::second_thought)) {
    return;
  }
  next_.withdraw_shots();
  const Reading again = read_move(message.text, record());
  reading.shots = again.shots;
  std::erase_if(reading.doubts, std::mem_fn(&Doubt::is_about_shot));
  std::ranges::copy_if(again.doubts, std::back_inserter(reading.doubts), &Doubt::is_about_shot);
}

void Turn::overrule(Message& message, bool newest) const {
  Reading& reading = message.reading;
  if (choices_.result || !choices_.their_shots.empty()) message.ending = Ending::none;
  const auto unclear = std::ranges::find(reading.doubts, Doubt::About::correction, &Doubt::about);
  if (choices_.correction && unclear != reading.doubts.end() && !unclear->squares.empty()) {
    const int turn = record().turn_of(Side::us, unclear->squares.front()).value();
    const Salvo& salvo = record().salvos(Side::us)[turn - 1];
    const Answer meant = parse_answer(*choices_.correction, record().rules(),
                                      static_cast<int>(salvo.squares.size()));
    if (meant != salvo.answer) reading.corrections.push_back({turn, meant});
    reading.doubts.erase(unclear);
  }
  if (choices_.result) {
    reading.answer = newest ? choices_.result : std::nullopt;
    std::erase_if(reading.doubts, std::mem_fn(&Doubt::is_about_answer));
    // The player's result may keep the turn, or end the game.
    Record after = record();
    if (reading.answer) after.apply({Side::them, Answered{*reading.answer}});
    if (!after.may_fire(Side::them)) reading.shots.clear();
  }
  if (!choices_.their_shots.empty()) {
    reading.shots = newest ? choices_.their_shots : std::vector<Square>{};
    std::erase_if(reading.doubts, std::mem_fn(&Doubt::is_about_shot));
  }
}

void Turn::note_commitment(const Message& message) {
  const std::string known = record().commitment(Side::them).value_or(Commitment{}).hash;
  if (record().winner() || (!known.empty() && message.reveal)) return;
  const auto& hash = message.commitment;
  const auto uncovered = std::ssize(record().salvos(Side::us));
  if (hash && hash->empty() && !record().commitment(Side::them)) {
    draft_.paragraphs.emplace_back(
        "Note: I cannot check your commitment as it is written. Could you send it as a SHA-256 in "
        "hex?");
    outcome_.remarks.emplace_back(
        "warning: their commitment is no digest in hex or base64, so it cannot be checked");
  } else if (hash && !hash->empty() && known.empty()) {
    if (uncovered > 0)
      outcome_.remarks.push_back("their commitment does not cover your first " +
                                 counted(uncovered, "turn"));
    if (hash->size() != kHashDigits) {
      outcome_.remarks.push_back(
          "their commitment has " + counted(std::ssize(*hash), "hex digit") +
          ", so it is no whole SHA-256; other digests, and the start of one, are tried at the end");
    }
  } else if (hash && !known.empty() && *hash != known) {
    draft_.paragraphs.emplace_back(
        "Note: this is not the hash that you sent first. I keep the first one.");
    outcome_.remarks.emplace_back("warning: their commitment has changed; the first one is kept");
  } else if (message.copies_our_commitment && known.empty()) {
    draft_.paragraphs.emplace_back(
        "Note: that SHA-256 is my own commitment, so I have not taken it as yours.");
    outcome_.remarks.emplace_back(
        "the hash in their message is a copy of your own, and was refused as theirs");
  }
}

void Turn::tell(std::string paragraph, std::string remark) {
  next_.draft().paragraphs.push_back(std::move(paragraph));
  outcome_.remarks.push_back(std::move(remark));
}

void Turn::put(const Doubt& doubt) {
  next_.draft().questions.push_back(doubt);
  outcome_.remarks.push_back(ask(doubt, record()).remark);
}

/// With a false hit among them the game goes on, and our reveal would give it away.
std::optional<Doubt> Turn::doubt_about_win() const {
  if (record().winner() != Side::us || record().resigned() || !record().reveals(Side::us).empty())
    return std::nullopt;
  const auto& doubts = message_.reading.doubts;
  const auto correction = std::ranges::find(doubts, Doubt::About::correction, &Doubt::about);
  if (correction != doubts.end() && record().reveals(Side::them).empty()) return *correction;
  const auto conflict = find_conflict(record().rules(), record().salvos(Side::us));
  const bool denied = record().reveals(Side::them).empty() && !message_.reading.gives_up &&
                      (message_.reading.fights_on || was_win_held_);
  if (!conflict || (conflict->explanation != Explanation::wrong_answer && !denied))
    return std::nullopt;
  return Doubt{.about = Doubt::About::answers_conflict};
}

void Turn::end_game() {
  if (!before_.winner()) {
    outcome_.remarks.emplace_back(record().winner() == Side::us ? "you have won" : "you have lost");
  }
  if (record().reveals(Side::us).empty()) {
    next_.reveal();
    outcome_.remarks.emplace_back("the draft reveals your fleet");
  }
}

void Turn::ask_about_ending() {
  const bool gave_up = next_.entry().ending == Ending::gave_up;
  if (gave_up && may_be_over(record())) {
    // "You win!" most likely means that the shot in the air hit, but only a hit ends the game.
    put({.about = Doubt::About::answer_missing});
    outcome_.remarks.emplace_back("they concede, and a hit there would sink their last ship");
    if (!outcome_.verdict) next_.draft().paragraphs.push_back(ask_for_fleet(record()));
    outcome_.hint = how_to_settle(next_.draft().questions, record(), false);
    return;
  }
  put({.about = gave_up ? Doubt::About::conceded : Doubt::About::called_over});
  outcome_.hint =
      "only if you agree that the game is over, run 'fleetpost reveal GAME': it cannot be taken "
      "back";
}

/// The first shot waits until they are ready, and is theirs if they want it.
bool Turn::waits_for_first_shot() const {
  if (!record().order().empty()) return false;
  const Reading& said = message_.reading;
  const bool tried_to_fire = std::ranges::any_of(said.doubts, [](const Doubt& doubt) {
    return doubt.is_about_shot() && doubt.about != Doubt::About::shot_missing;
  });
  if (said.starts == Side::them || tried_to_fire) return true;
  return !said.opens && !said.starts && !message_.commitment && choices_.shots.empty() && !joining_;
}

void Turn::fire() {
  if (!record().may_fire(Side::us) || waits_for_first_shot()) return;
  // Their shot may have come a message before the answer that frees us to fire.
  if (!record().order().empty() && record().order().back() == Side::them) {
    next_.draft().answers = true;
  }
  auto shots = choices_.shots;
  if (shots.empty()) {
    shots = aim(record().rules(), record().salvos(Side::us), next_.seed(), opponent_of(history()),
                history().tactics.level);
  } else if (std::ssize(shots) < record().fewest_shots(Side::us)) {
    throw Error{"a turn has " + counted(record().most_shots(Side::us), "shot") + ", not " +
                    std::to_string(shots.size()),
                "separate the squares with commas"};
  }
  next_.add({Side::us, Fired{shots}});
  next_.draft().fires = true;
  if (const auto early = early_shots(message_.reading, record()); !early.empty()) {
    next_.add({Side::them, Fired{early}});
    next_.answer();
    std::erase_if(message_.reading.doubts, std::mem_fn(&Doubt::is_about_shot));
  }
}

void Turn::ask_for_the_rest() {
  if (record().winner()) {
    const bool asked_before = !before_.reveals(Side::us).empty();
    if (asked_before && owes_reveal(record())) put({.about = Doubt::About::reveal_missing});
    return;
  }
  if (next_.entry().ending != Ending::none) return ask_about_ending();
  const bool fired = next_.entry().has<Fired>(Side::us);
  const auto doubts = open_doubts(message_.reading, record(), fired);
  for (const Doubt& doubt : doubts) put(doubt);
  if (!doubts.empty()) {
    outcome_.hint = how_to_settle(doubts, record(), fired);
  } else if (!fired && next_.draft().opening == Draft::Opening::none) {
    next_.draft().paragraphs.emplace_back("Your turn. Fire when ready!");
  }
}

void remark_on_chat(std::string_view chat, Outcome& outcome) {
  constexpr std::size_t kMostWords = 120;
  std::string line{chat};
  std::ranges::replace(line, '\n', ' ');
  auto words = split(line, ' ');
  std::erase(words, "");
  if (words.empty()) return;
  if (words.size() > kMostWords) {
    words.resize(kMostWords);
    words.emplace_back("[...]");
  }
  outcome.remarks.push_back("they write: \"" + join({words.begin(), words.end()}, " ") + "\"");
}

void offer_rematch(Outcome& outcome) {
  outcome.status = Status::rematch;
  outcome.remarks.emplace_back("they offer a rematch");
  outcome.hint = std::string{outcome.send() ? "send this draft; then, " : ""} +
                 "to accept, name a new file: fleetpost reply NEW MAIL --after GAME";
}

}  // namespace fleetpost
