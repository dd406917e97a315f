#include "turn/kind.hpp"

#include <algorithm>
#include <array>

#include "game/game_id.hpp"
#include "turn/clues.hpp"
#include "write/draft.hpp"

namespace fleetpost {
namespace {

bool asks_for_reveal(const Entry* entry) {
  return std::ranges::count(entry->draft.questions, Doubt::About::reveal_missing, &Doubt::about) >
         0;
}

/// A message where the game stands, with the questions that tell its kind.
class Situation {
 public:
  Situation(const SortedLetter& sorted, const History& game, const Record& record,
            const Message& message)
      : record_{record},
        message_{message},
        reading_{message.reading},
        talk_{message.talk},
        ending_{ending_of(game)},
        ended_{has_ended(game, record)},
        reminded_{std::ranges::any_of(standing(game), asks_for_reveal)},
        drafted_{!sorted.origin.game_id.empty()},
        from_opponent_{sorted.tie.from_opponent} {
    // Not from the new text: our own drafts have the same lines, so they may be marked as quoted.
    const std::string_view text = sorted.letter.text;
    if (drafted_) head_ = squeezed(text.substr(0, text.find(game_tag(sorted.origin.game_id))));
  }

  [[nodiscard]] bool is_our_own() const { return reading_.echo && !from_opponent_; }
  [[nodiscard]] bool is_closed() const { return ending_ == Ending::closed; }

  [[nodiscard]] bool only_offers_rematch() const {
    const bool nothing_owed = is_closed() || !owes_reveal(record_);
    return ended_ && nothing_owed && (is_closed() || !message_.reveal) && !is_reminder() &&
           (talk_.rematch || (message_.challenges && !drafted_));
  }

  [[nodiscard]] bool wants_to_stop() const {
    const bool declines = talk_.declines && record_.order().empty() && !reading_.starts &&
                          !message_.commitment && !moves();
    const bool plays_after_all = moves() || talk_.willing || asks_after_game();
    const bool stops = talk_.forbids || (talk_.stops && !reading_.is_whole_move());
    return stops ? !message_.reveal : declines || (ending_ == Ending::stop && !plays_after_all);
  }

  [[nodiscard]] bool wants_to_restart() const {
    if (record_.order().empty() || record_.winner() || message_.reveal) return false;
    if (talk_.restarts && !reading_.is_whole_move()) return true;
    const auto& known = record_.commitment(Side::them);
    const bool commits_anew =
        message_.commitment && (known ? !known->hash.empty() && *message_.commitment != known->hash
                                      : reading_.opens && is_under_way());
    return !reading_.answer && (commits_anew || (ending_ == Ending::restart && !asks_after_game()));
  }

  /// Two copies that answered these would never stop.
  [[nodiscard]] bool only_says_where_it_stands() const {
    return has_mark(kStateLine) && !is_reminder() && !has_news() && !record_.order().empty();
  }

  [[nodiscard]] bool asks_where_it_stands() const {
    if (has_news()) return false;
    if (reading_.gives_up || reading_.claims_win) return is_reminder() && is_finished();
    if (message_.asks_state || (is_finished() && talk_.asks_fleet)) return true;
    if (reading_.stale) return repeats_last_shot() || (talk_.asks_state && !drafted_);
    const auto tries_to_move = [&](const Doubt& doubt) {
      return doubt.about != Doubt::About::answer_missing &&
             doubt.about != Doubt::About::shot_missing;
    };
    const bool unclear =
        std::ranges::any_of(reading_.doubts, tries_to_move) && !repeats_last_shot();
    return is_reminder() ||
           (talk_.asks_state && !unclear && !(reading_.opens && record_.order().empty()));
  }

  [[nodiscard]] bool is_old() const { return reading_.stale && !message_.reveal; }

  [[nodiscard]] bool opens_another_game() const {
    return reading_.opens && message_.challenges && is_under_way() && !record_.winner() &&
           !reading_.answer && reading_.corrections.empty() && !message_.reveal;
  }

  [[nodiscard]] bool comes_after_the_end() const { return is_finished() && !has_news(); }

 private:
  [[nodiscard]] bool has_mark(std::string_view mark) const {
    return head_.find(squeezed(mark)) != std::string::npos;
  }
  [[nodiscard]] bool is_reminder() const { return has_mark(kReminderLead); }
  [[nodiscard]] bool moves() const { return reading_.answer || !reading_.shots.empty(); }
  /// "Did you get my mail?" may be about the one that ended it.
  [[nodiscard]] bool asks_after_game() const { return talk_.asks_state && !talk_.resends; }
  [[nodiscard]] bool has_news() const {
    return moves() || !reading_.corrections.empty() || message_.reveal;
  }
  [[nodiscard]] bool is_under_way() const { return record_.order().size() > 2; }

  [[nodiscard]] bool is_finished() const {
    return record_.winner() && !record_.reveals(Side::us).empty() &&
           (!owes_reveal(record_) || reminded_);
  }

  [[nodiscard]] bool repeats_last_shot() const {
    const auto& theirs = record_.salvos(Side::them);
    return std::ranges::any_of(reading_.doubts, [&](const Doubt& doubt) {
      return doubt.about == Doubt::About::shot_repeated && !theirs.empty() &&
             std::ranges::is_permutation(doubt.squares, theirs.back().squares);
    });
  }

  const Record& record_;
  const Message& message_;
  const Reading& reading_;
  const Talk& talk_;
  Ending ending_;
  bool ended_;
  bool reminded_;  ///< Of their reveal, which is done only once.
  bool drafted_;   ///< By fleetpost.
  bool from_opponent_;
  std::string head_;  ///< Of such a draft, squeezed.
};

struct MessageKind {
  std::string_view name;
  bool (Situation::*fits)() const;
  std::optional<Status> refusal;
  Ending ending = Ending::none;
  bool asks_state = false;
};

constexpr auto kMessageKinds = std::to_array<MessageKind>({
    {"a move of our own", &Situation::is_our_own, Status::own},
    {"a rematch offer", &Situation::only_offers_rematch, Status::rematch},
    {"mail for a closed game", &Situation::is_closed, Status::closed},
    {"a wish to stop", &Situation::wants_to_stop, {}, Ending::stop},
    {"a wish to start again", &Situation::wants_to_restart, {}, Ending::restart},
    {"a reply to a nudge, with nothing new", &Situation::only_says_where_it_stands, Status::old},
    {"a request for where the game stands", &Situation::asks_where_it_stands, {}, {}, true},
    {"an earlier move", &Situation::is_old, Status::old},
    {"another game's challenge", &Situation::opens_another_game, Status::other_game},
    {"mail after the end", &Situation::comes_after_the_end, Status::over},
});

}  // namespace

bool has_ended(const History& game, const Record& record) {
  return record.winner() || ending_of(game) == Ending::closed;
}

void tell_kind(const SortedLetter& sorted, const History& game, const Record& record,
               Message& message) {
  const Situation situation{sorted, game, record, message};
  const auto* const kind = std::ranges::find_if(
      kMessageKinds, [&](const MessageKind& each) { return (situation.*each.fits)(); });
  if (kind == kMessageKinds.end()) return;
  message.kind = kind->name;
  message.refusal = kind->refusal;
  message.ending = kind->ending;
  message.asks_state = kind->asks_state;
  if (kind->ending != Ending::none) {
    message.reading = {.remarks = message.reading.remarks, .reasons = message.reading.reasons};
    message.commitment.reset();
  }
}

}  // namespace fleetpost
