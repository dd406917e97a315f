#include "inbox/inbox.hpp"

#include <algorithm>
#include <chrono>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "inbox/challenges.hpp"
#include "inbox/routing.hpp"
#include "text/strings.hpp"
#include "turn/kind.hpp"
#include "turn/reply.hpp"
#include "turn/start.hpp"

namespace fleetpost {
namespace {

/// An older challenge has most likely been forgotten by whoever sent it.
constexpr std::chrono::days kRecent{14};

/// A message that cannot be read is one letter among the others. A wrong path is an error.
std::vector<Letter> letters_in(const std::vector<std::filesystem::path>& paths,
                               const MailFilter& filter) {
  std::vector<Letter> letters;
  for (const auto& path : paths) {
    try {
      std::ranges::move(load_letters(path, &filter), std::back_inserter(letters));
    } catch (const Error& error) {
      if (std::error_code unknown; path != "-" && !exists(path, unknown)) throw;
      letters.push_back({.kind = Letter::Kind::unreadable,
                         .source = path,
                         .error = Error{path.string() + ": " + error.what(), error.hint}});
    }
  }
  std::erase_if(letters, [&](const Letter& letter) {
    return letter.discarded || is_blank({&letter, 1}) ||
           filter.done.contains(lowercase(letter.message_id));
  });
  for (Letter& letter : letters) letter.in_mailbox = true;
  sort_by_date(letters);
  return letters;
}

/// The player took it back, so it is the player who says how it is to be read.
bool was_undone(const Letter& letter, const History& game) {
  const auto newest =
      std::find_if(game.entries.rbegin(), game.entries.rend(), [&](const Entry& entry) {
        return entry.origin && !letter.message_id.empty() &&
               entry.origin->message_id == letter.message_id;
      });
  return newest != game.entries.rend() && newest->undone;
}

/// Whether the player should see it, even if it is too doubtful to be read as a move.
bool may_play(const SortedLetter& sorted, const Game& game) {
  return seems_to_play(sorted, game) || read_move(sorted.new_text, replay(game)).answer;
}

class InboxRun {
 public:
  explicit InboxRun(const InboxOptions& options)
      : options_{options}, folder_{options.folder, options.dry_run} {
    for (const auto number : folder_.numbers()) {
      router_.add(number, game(number));
      const auto me = Address::parse(game(number).setup.me);
      if (!me.email.empty() && std::ranges::count(addresses_, me) == 0) addresses_.push_back(me);
    }
    if (!options.me.email.empty()) addresses_.push_back(options.me);
    letters_ = letters_in(options.mail, router_.filter());
  }

  InboxReport run() && {
    for (const Letter& letter : letters_) place(letter);
    take_turns();
    // A game that is joined may have more mail waiting, so each letter is placed afresh.
    for (const auto& [letter, after] : std::exchange(challenges_, {})) consider(letter, after);
    if (std::ranges::any_of(report_.challenges, &Challenge::joined)) {
      for (const Letter& letter : std::exchange(unplaced_, {})) place(letter);
      take_turns();
    }
    for (const auto& [games, message] : unsettled_) report_.messages.push_back(message);
    for (const auto number : folder_.numbers()) {
      if (auto item = post(folder_, number, letters_, our_address({}),
                           options_.dry_run ? nullptr : options_.send)) {
        (item->sent && !item->error ? report_.sent : report_.outbox).push_back(*std::move(item));
      }
    }
    report_.games = folder_.files();
    return std::move(report_);
  }

 private:
  [[nodiscard]] const Game& game(std::size_t number) const {
    return folder_.files()[number].game.value();
  }
  [[nodiscard]] const std::filesystem::path& path(std::size_t number) const {
    return folder_.files()[number].path;
  }
  [[nodiscard]] bool is_recent(const Letter& letter) const {
    return letter.date.value_or(options_.now) >= options_.now - kRecent;
  }

  /// The one of our addresses that is among these; else empty.
  [[nodiscard]] Address ours_among(std::span<const Address> people) const {
    const auto email = [](const Address& address) { return lowercase(address.email); };
    const auto found = std::ranges::find_first_of(addresses_, people, {}, email, email);
    return found == addresses_.end() ? Address{} : *found;
  }

  /// Who we are to the sender of that letter.
  [[nodiscard]] Address our_address(const Letter& letter) const {
    if (Address known = ours_among(letter.to); !known.empty()) return known;
    if (letter.to.size() == 1) return letter.to.front();
    return addresses_.empty() ? Address{} : addresses_.front();
  }

  /// The games with that opponent that have ended, in the order in which they did.
  [[nodiscard]] std::vector<std::size_t> games_with(const Address& person) const {
    std::vector<std::size_t> ended = folder_.numbers();
    std::erase_if(ended, [&](std::size_t number) {
      const Game& each = game(number);
      return lowercase(correspondence(each).them.email) != lowercase(person.email) ||
             !has_ended(each, replay(each));
    });
    std::ranges::stable_sort(ended, {},
                             [&](std::size_t number) { return game(number).entries.back().time; });
    return ended;
  }

  [[nodiscard]] std::optional<std::size_t> last_game_with(const Address& person) const {
    const auto ended = games_with(person);
    return ended.empty() ? std::nullopt : std::optional{ended.back()};
  }

  /// The last few, since each holds what it learnt from those before it.
  [[nodiscard]] std::vector<History> games_to_learn_from(const Address& person) const {
    constexpr std::size_t kMost = 4;
    if (person.email.empty()) return {};
    const auto ended = games_with(person);
    std::vector<History> histories;
    for (const auto number : std::span{ended}.last(std::min(ended.size(), kMost)))
      histories.push_back(game(number));
    return histories;
  }

  /// As it is read where no game is known.
  [[nodiscard]] SortedLetter opened(const Letter& letter) const {
    return sort_letter(letter, {.setup = {.me = ours_among({&letter.from, 1}).text(),
                                          .rules = rules_named("classic").value()}});
  }

  void place(const Letter& letter) {
    const SortedLetter sorted = opened(letter);
    const auto [games, tie] = router_.route(sorted.letter, sorted.new_text);
    const auto is_new = [&](std::size_t number) { return !has_heard(game(number)); };
    const bool is_free = !tie.is_firm() && std::ranges::none_of(games, is_new);
    const auto after =
        is_free && offers_rematch(sorted) ? last_game_with(sorted.letter.from) : std::nullopt;
    // Mail that fits a running game is taken from it only to open another.
    const bool proposes = games.empty()
                              ? after || is_challenge(sorted)
                              : (after || (is_free && invites_to_play(sorted))) &&
                                    !read_move(sorted.new_text, replay(game(games[0]))).answer &&
                                    try_joining(sorted, after);
    if (proposes) {
      challenges_.emplace_back(letter, after);
    } else if (games.empty() && letter.error) {
      report_.messages.push_back({.letter = letter, .error = letter.error});
    } else if (games.empty()) {
      unplaced_.push_back(letter);
    } else if (tie.read ||
               (games.size() == 1 &&
                (tie.is_firm() || !recent_letters({&letter, 1}, game(games[0])).empty()))) {
      for (const auto number : games) give(sorted.letter, number, tie);
    } else if (!sorted.refusal && (tie.is_firm() || may_play(sorted, game(games[0])))) {
      leave_unsettled(sorted, games);
    }
  }

  void leave_unsettled(const SortedLetter& sorted, const std::vector<std::size_t>& games) {
    InboxMessage message{.letter = sorted.letter, .new_text = sorted.new_text, .ambiguous = true};
    for (const auto number : games) message.games.push_back(path(number));
    message.outcome.remarks = {games.size() > 1
                                   ? "this mail fits more than one game, so it was not read"
                                   : "this mail may be about something else, so it was not read"};
    message.outcome.hint =
        "if you can tell that it is for a game, run 'fleetpost reply GAME MAIL'; or ask them";
    unsettled_.emplace_back(std::set(games.begin(), games.end()), std::move(message));
  }

  void give(const Letter& letter, std::size_t number, const Tie& tie) {
    waiting_[number].emplace_back(letter).in_mailbox = true;
    // A doubtful letter no longer matters once each game that it fitted has read a later one.
    for (auto& [games, message] : unsettled_) {
      if (tie.read) games.erase(number);
    }
    std::erase_if(unsettled_, [](const auto& each) { return each.first.empty(); });
  }

  void take_turns() {
    for (const auto& [number, letters] : std::exchange(waiting_, {})) take_turn(number, letters);
  }

  void take_turn(std::size_t number, std::span<const Letter> letters) {
    std::vector<InboxMessage> messages;
    std::optional<std::size_t> newest;
    std::optional<Letter> offer;
    for (SortedLetter& sorted : recent_letters(letters, game(number))) {
      if (offers_rematch(sorted)) {
        offer = sorted.letter;
      } else if (offer && declines(sorted)) {
        offer.reset();
      }
      if (sorted.tie.read || sorted.refusal == Status::own) continue;
      InboxMessage& message = messages.emplace_back(
          std::move(sorted.letter), std::move(sorted.new_text), std::vector{path(number)});
      message.error = message.letter.error;
      if (sorted.refusal) {
        message.outcome = refused(std::nullopt, *sorted.refusal);
      } else if (was_undone(message.letter, game(number))) {
        message.error.emplace(
            "you took this message back, so it is not read again unasked",
            "run 'fleetpost reply GAME MAIL', with --result or --their-shot if it was misread");
        newest.reset();
      } else if (!message.error) {
        newest = messages.size() - 1;
      }
    }
    if (newest) answer(number, letters, messages[*newest]);
    if (offer && has_ended(game(number), replay(game(number))))
      challenges_.emplace_back(*offer, number);
    for (InboxMessage& message : messages) {
      const Outcome& outcome = message.outcome;
      if (outcome.status == Status::other_game) {
        challenges_.emplace_back(message.letter, std::nullopt);
      } else if (!outcome.repeat && outcome.status != Status::own &&
                 (outcome.read || is_current(message, number))) {
        report_.messages.push_back(std::move(message));
      }
    }
  }

  /// Mail that changes nothing is listed at each run until the game moves on, or else for a while.
  [[nodiscard]] bool is_current(const InboxMessage& message, std::size_t number) const {
    return is_recent(message.letter) || !has_ended(game(number), replay(game(number)));
  }

  void answer(std::size_t number, std::span<const Letter> letters, InboxMessage& newest) {
    try {
      folder_.change(number, [&](Game& game) {
        if (Address::parse(game.setup.me).email.empty() && !our_address(newest.letter).empty())
          game.setup.me = our_address(newest.letter).text();
        for (const History& other : games_to_learn_from(correspondence(game).them))
          learn_from(game, other);
        newest.outcome = reply(game, letters, {}, options_.now);
        if (newest.outcome.changed) game = newest.outcome.game.value();
        return newest.outcome.changed;
      });
      newest.outcome.changed = newest.outcome.changed && !options_.dry_run;
      router_.add(number, game(number));
    } catch (const Error& error) {
      newest.outcome = {};
      newest.error = error;
    }
  }

  /// `readers` are the games that have read the offer.
  [[nodiscard]] bool has_rematch(std::size_t last, const std::vector<std::size_t>& readers) const {
    return std::ranges::any_of(folder_.numbers(), [&](std::size_t next) {
      return next != last &&
             (std::ranges::count(readers, next) > 0 || is_our_rematch(game(next), game(last)));
    });
  }

  /// Our reply to a challenge, unless the letter is none after all.
  [[nodiscard]] std::optional<Outcome> try_joining(const SortedLetter& sorted,
                                                   std::optional<std::size_t> after) const {
    Letter letter = sorted.letter;
    letter.in_mailbox = false;  // It has been picked out.
    try {
      SetupOptions setup{.me = our_address(letter).text(),
                         .earlier = games_to_learn_from(letter.from)};
      if (after) setup.after = game(*after);
      Outcome outcome = join_game({&letter, 1}, setup, Chance::draw(), {}, options_.now);
      return outcome.draft.text.empty() ? std::nullopt : std::optional{std::move(outcome)};
    } catch (const Error&) {
      return std::nullopt;
    }
  }

  void consider(const Letter& letter, std::optional<std::size_t> after) {
    const SortedLetter sorted = opened(letter);
    const auto [games, tie] = router_.route(sorted.letter, sorted.new_text);
    const auto is_joined = [&](std::size_t number) { return number >= files_at_start_; };
    // The same challenge again, or what they added to it.
    if (tie.is_firm() && std::ranges::any_of(games, is_joined)) return unplaced_.push_back(letter);
    const auto is_copy = [&](const Challenge& other) {
      return other.letter.from == letter.from && other.letter.text == letter.text;
    };
    const bool taken = after ? has_rematch(*after, tie.read ? games : std::vector<std::size_t>{})
                             : was_answered(letter, letters_);
    if (taken || std::ranges::any_of(report_.challenges, is_copy)) return;

    auto joined = try_joining(sorted, after);
    if (!joined) return;
    Outcome& outcome = *joined;
    Challenge challenge{.letter = sorted.letter,
                        .new_text = sorted.new_text,
                        .after = after ? path(*after) : "",
                        .file = folder_.free_name(file_stem_for(sorted.letter.from)),
                        .recent = is_recent(letter)};
    if (!outcome.changed) {
      challenge.remarks = std::move(outcome.remarks);
    } else {
      challenge.rules = name_of(outcome.game->setup.rules);
      if (options_.accept && challenge.recent) join(challenge, std::move(outcome));
    }
    report_.challenges.push_back(std::move(challenge));
  }

  void join(Challenge& challenge, Outcome outcome) {
    try {
      const auto number = folder_.add(challenge.file, outcome.game.value());
      router_.add(number, game(number));
      challenge.joined = true;
      challenge.remarks = std::move(outcome.remarks);
    } catch (const Error& error) {
      challenge.remarks = {error.what()};
    }
  }

  const InboxOptions& options_;
  GameFolder folder_;
  std::size_t files_at_start_ = folder_.files().size();
  Router router_;
  std::vector<Address> addresses_;  // Ours.
  std::vector<Letter> letters_;
  // Where the letters go.
  std::map<std::size_t, std::vector<Letter>> waiting_;                     // By game.
  std::vector<std::pair<Letter, std::optional<std::size_t>>> challenges_;  // With the game before.
  std::vector<std::pair<std::set<std::size_t>, InboxMessage>>
      unsettled_;  // With the games that fit.
  std::vector<Letter> unplaced_;
  InboxReport report_;
};

}  // namespace

InboxReport run_inbox(const InboxOptions& options) { return InboxRun{options}.run(); }

}  // namespace fleetpost
