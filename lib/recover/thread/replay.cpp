#include "recover/thread/replay.hpp"

#include <array>

#include "audit/announcement.hpp"
#include "audit/reveal.hpp"
#include "recover/thread/gaps.hpp"
#include "recover/thread/queue.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"
#include "turn/apply.hpp"
#include "turn/interpret.hpp"

namespace fleetpost {
namespace {

/// A shot that a player sent before any reply to it came. They may have sent several.
struct Offer {
  std::size_t step = 0;
  std::vector<Square> shots;
};

class Replayer {
 public:
  Replayer(const Thread& thread, const Rules& rules, const Fleet& ours,
           const Paraphrases& paraphrases)
      : thread_{thread}, rules_{rules}, paraphrases_{paraphrases}, own_fleet_{ours} {
    start_games();
  }

  Replay run() && {
    LetterQueue queue{thread_};
    while (const auto post = queue.next(games_.front().record())) {
      at_ = *post;
      if (!take()) return std::move(replay_);
    }
    if (const auto stray = queue.stray(games_.front().record());
        stray && !paraphrases_.contains(*stray)) {
      at_ = *stray;
      stop("makes a move, and neither its date nor its words tell when");
    } else if (offers_.size() > 1 && replay_.steps[offers_.front().step].by == Side::us) {
      replay_.remarks.push_back(
          "you wrote more than one draft for your last turn; the newest, at " +
          names(offers_.back().shots) + ", is taken as sent");
      accept(offers_.back());
    }
    return std::move(replay_);
  }

 private:
  [[nodiscard]] const ThreadLetter& post() const { return thread_.letters[at_]; }
  [[nodiscard]] Side writer() const { return post().by; }
  /// The receiver's, in which the writer is Side::them.
  [[nodiscard]] const EntryBuilder& game() const { return games_[writer() == Side::them ? 0 : 1]; }
  [[nodiscard]] const Record& record() const { return game().record(); }
  [[nodiscard]] bool paraphrased() const { return paraphrases_.contains(at_); }

  bool stop(const std::string& problem) {
    replay_.obstacle = label(thread_, at_) + " " + problem;
    return false;
  }

  /// Makes each player's game anew from the steps.
  void start_games() {
    games_.clear();
    for (const Side player : {Side::us, Side::them}) {
      const Setup setup{.me = thread_.player(player).text(),
                        .opponent = thread_.player(other(player)).text(),
                        .rules = rules_};
      games_.emplace_back(Game{{setup, {Entry{}}}});
      for (const ThreadEntry& step : replay_.steps) add_to(games_.back(), player, step);
    }
  }

  void add(ThreadEntry step) {
    add_to(games_[0], Side::us, step);
    add_to(games_[1], Side::them, step);
    replay_.steps.push_back(std::move(step));
  }

  void read() {
    message_ = interpret(sorted_, game().history());
    words_ = message_.reveal ? without_reveal(sorted_.new_text, rules_) : sorted_.new_text;
    if (!paraphrased()) return;
    words_ = paraphrases_.at(at_);
    message_.reading = read_move(words_, record());
    message_.refusal.reset();
  }

  /// False at an obstacle.
  bool take() {
    sorted_ = sort_letter(post().letter, game().history());
    sorted_.refusal.reset();  // The thread has settled whose it is.
    sorted_.distinct = true;
    read();
    const Reading& reading = message_.reading;
    if (post().missing > 1 && !paraphrased() && !reading.opens && !names_open_salvo()) {
      return stop("replies to earlier messages that are not in the mail");
    }
    if (!choose_offer()) return false;
    if (is_second_thought()) return add_offer();
    if (!fill_gap()) return false;
    if (!reading.answer && record().open_salvo(Side::us) == nullptr &&
        (reading.fires_early() || (record().order().empty() && !reading.shots.empty() &&
                                   !reading.opens && answers_anything(words_, record())))) {
      return stop("seems to answer a shot, but no message before it plainly fires one");
    }
    return take_moves();
  }

  [[nodiscard]] bool names_open_salvo() const {
    const Salvo* open = record().open_salvo(Side::us);
    return open != nullptr && message_.reading.answer &&
           std::ranges::count(squares_named(words_), open->squares.front()) > 0;
  }

  // A draft that was replaced, or "sorry, make that G2": the reply tells which shot counted.

  /// As the receiver has it.
  [[nodiscard]] Record before_offers() const {
    std::vector<ThreadEntry> steps = replay_.steps;
    erase_shots(steps[offers_.front().step].entry);
    const Record ours = record_of(rules_, steps);
    return writer() == Side::them ? ours : ours.mirrored();
  }

  [[nodiscard]] bool is_second_thought() const {
    const auto has_written = [&](const ThreadLetter& each) { return each.by != writer(); };
    return !offers_.empty() && replay_.steps[offers_.front().step].by == writer() &&
           replay_.steps.back().by == writer() && message_.reading.fires_early() &&
           post().missing == 0 && std::ranges::any_of(thread_.letters, has_written) &&
           answered_shots(words_, record()).empty();
  }

  bool add_offer() {
    const auto shots = read_move(words_, before_offers()).shots;
    if (!shots.empty()) offers_.push_back({replay_.steps.size(), shots});
    add_letter();
    return true;
  }

  void accept(const Offer& offer) {
    auto& steps = replay_.steps;
    for (const Offer& each : offers_) {
      steps[each.step].replaced = each.step != offer.step;
      erase_shots(steps[each.step].entry);
    }
    steps[offer.step].entry.events.push_back({Side::them, Fired{offer.shots}});
    start_games();
    offers_.clear();
  }

  bool choose_offer() {
    if (offers_.size() < 2 || replay_.steps[offers_.front().step].by == writer()) return true;
    const Record before = before_offers();
    auto chosen = std::ranges::find_if(offers_, [&](const Offer& offer) {
      return answer_by_name(words_, before, offer.shots).has_value();
    });
    if (chosen == offers_.end()) {
      if (!message_.reading.answer && message_.reading.shots.empty()) return true;
      chosen = std::ranges::find(offers_, post().parent, [&](const Offer& offer) {
        return replay_.steps[offer.step].post;
      });
    }
    if (chosen == offers_.end()) {
      return stop("does not say whether it answers " + names(offers_.front().shots) + " or " +
                  names(offers_.back().shots) + ", which were both sent");
    }
    accept(*chosen);
    read();
    return true;
  }

  // The message before is missing, or was plain only to its reader.

  /// The other side's answer that the boards in a fleetpost draft take for granted.
  [[nodiscard]] std::optional<Answer> answer_on_boards(const std::vector<Square>& shots) const {
    const auto is_shown = [&](Record trial) {
      const Entry entry = entry_for({.reading = read_move(words_, trial)}, trial, {});
      for (const Event& event : entry.events) trial.apply(event);
      return shows_state(words_, trial.mirrored());
    };
    // A miss leaves the score as it was, so only a draft that goes on can show one.
    const bool went_on = !shots.empty() || message_.reading.fires_early();
    if (!turn_shown(words_) || (!went_on && is_shown(record()))) return std::nullopt;
    std::vector<Answer> answers = possible_answers(record());
    std::erase_if(answers, [&](const Answer& answer) {
      Record trial = record();
      trial.apply({Side::us, Answered{answer}});
      if (!shots.empty() && !trial.may_fire(Side::us)) return true;
      if (!shots.empty()) trial.apply({Side::us, Fired{shots}});
      return !is_shown(trial);
    });
    return answers.size() == 1 ? std::optional{answers.front()} : std::nullopt;
  }

  bool fill_gap() {
    ThreadEntry gap{.by = other(writer()), .entry = {.command = "reply"}};
    Record after = record();
    const auto supply = [&](const auto& what) {
      after.apply({Side::us, what});
      gap.entry.events.push_back({Side::them, what});
    };
    const auto shots = answered_shots(words_, record());
    if (const Salvo* open = record().open_salvo(Side::them)) {
      const bool went_on = !shots.empty() || message_.reading.fires_early();
      const bool known = went_on && gap.by == Side::us && !own_fleet_.empty();
      if (const auto answer =
              known ? true_answer(own_fleet_, record(), Side::them) : answer_on_boards(shots)) {
        supply(Answered{*answer});
      } else if (went_on) {
        return stop("goes on as if " + names(open->squares) + " had been answered, but " +
                    what_came_before());
      }
    }
    if (!shots.empty() && after.may_fire(Side::us)) supply(Fired{shots});
    if (!gap.moves()) return true;
    add(std::move(gap));
    read();
    return true;
  }

  [[nodiscard]] std::string what_came_before() const {
    const ThreadEntry& last = replay_.steps.back();
    if (!last.post || last.by == writer()) return "the reply to that is not in the mail";
    return "no answer is plain in " + label(thread_, *last.post);
  }

  bool take_moves() {
    const Reading& reading = message_.reading;
    const bool moves = !message_.refusal && (reading.answer || !reading.shots.empty());
    if (const auto shown = turn_shown(words_); shown && moves) {
      const auto turn =
          std::max(std::ssize(record().salvos(Side::us)),
                   std::ssize(record().salvos(Side::them)) + (reading.shots.empty() ? 0 : 1));
      if (*shown > turn) {
        return stop("is of turn " + std::to_string(*shown) + ", but the mail before it reaches " +
                    "only turn " + std::to_string(turn));
      }
      if (*shown < turn) {
        replay_.remarks.push_back(label(thread_, at_) + " is an old draft, and was left out");
        return true;
      }
    }
    if (moves) offers_.clear();
    if (moves && !reading.shots.empty()) offers_ = {{replay_.steps.size(), reading.shots}};
    add_letter();
    return true;
  }

  void add_letter() {
    if (message_.refusal || message_.asks_state)
      message_ = {.reading = {.stale = true}, .origin = sorted_.origin};
    Entry entry = entry_for(message_, record(), post().letter.date.value_or(Time{}));
    add_early_shots(entry);
    add({writer(), at_, std::move(entry), sorted_.new_text, message_.reading});
  }

  /// Those of the letter before, if this one fires and then answers them.
  void add_early_shots(Entry& entry) {
    if (replay_.steps.empty() || replay_.steps.back().by == writer()) return;
    Record after = record();
    for (const Event& event : entry.events) after.apply(event);
    const auto early = early_shots(replay_.steps.back().reading, after.mirrored());
    if (const auto answer = early.empty() ? std::nullopt : answer_by_name(words_, after, early)) {
      entry.events.insert(entry.events.end(),
                          {{Side::us, Fired{early}}, {Side::them, Answered{*answer}}});
      offers_.clear();
    }
  }

  const Thread& thread_;
  const Rules& rules_;
  const Paraphrases& paraphrases_;
  const Fleet& own_fleet_;
  std::vector<EntryBuilder> games_;  // Ours, and theirs: each player reads the other's letters.
  std::vector<Offer> offers_;  // For the salvo in the air. The first is the one in the record.
  Replay replay_;

  // The post at hand.
  std::size_t at_ = 0;
  SortedLetter sorted_;
  Message message_;
  std::string words_;  // The part that its moves are read from.
};

}  // namespace

std::vector<Event> ThreadEntry::events_for(Side player) const {
  std::vector<Event> events = entry.events;
  for (Event& event : events) event.by = by == player ? other(event.by) : event.by;
  return events;
}

void add_to(EntryBuilder& game, Side player, const ThreadEntry& step) {
  if (step.by != player) {
    const Record& record = game.begin(step.entry).record();
    if (record.winner()) game.entry().ending = Ending::none;
    if (record.winner() || game.entry().ending != Ending::none || step.reading.stale) return;
    game.draft().questions = open_doubts(step.reading, record, record.may_fire(Side::us));
    return;
  }
  if (!game.entry().text.empty()) game.begin({.command = "reply", .ending = game.entry().ending});
  for (const Event& event : step.events_for(player)) game.add(event);
  game.entry().time = step.entry.time;
  if (!step.replaced) game.entry().text = step.text;
}

Replay replay_thread(const Thread& thread, const Rules& rules, const Fleet& ours,
                     const Paraphrases& paraphrases) {
  return Replayer{thread, rules, ours, paraphrases}.run();
}

Record record_of(const Rules& rules, std::span<const ThreadEntry> steps) {
  Record record{rules};
  for (const ThreadEntry& step : steps) {
    for (const Event& event : step.events_for(Side::us)) record.apply(event);
  }
  return record;
}

Paraphrases parse_paraphrases(std::string_view text, const Thread& thread) {
  Paraphrases paraphrases;
  for (const std::string_view item : split(text, ';')) {
    if (trim(item).empty()) continue;
    const auto equals = item.find('=');
    std::size_t post = 0;
    while (post < thread.letters.size() &&
           std::to_string(post + 1) != trim(item.substr(0, equals))) {
      ++post;
    }
    if (equals == std::string_view::npos || post == thread.letters.size()) {
      throw Error{"--say needs the number of a message, from 1 to " +
                      std::to_string(thread.letters.size()) + ", and what it meant",
                  "write it as --say '12=D4: hit. Shot: F7; 15=E2: miss'"};
    }
    paraphrases[post] = item.substr(equals + 1);
  }
  return paraphrases;
}

}  // namespace fleetpost
