#include "turn/hindsight.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <tuple>

#include "audit/announcement.hpp"
#include "engine/engine.hpp"
#include "game/answer_text.hpp"
#include "read/lexicon/lexicon.hpp"
#include "read/rules.hpp"
#include "text/strings.hpp"
#include "turn/clues.hpp"
#include "turn/correspondence.hpp"
#include "turn/queried.hpp"

namespace fleetpost {
namespace {

using About = Doubt::About;

/// Whether the squeezed text has the line by which a draft fires this salvo.
bool has_shot_line(std::string_view text, const std::vector<Square>& salvo) {
  return std::ranges::any_of(std::array{"myshot", "mysalvo"}, [&](const char* label) {
    const std::string line = label + squeezed(names(salvo));
    for (auto at = text.find(line); at != std::string_view::npos; at = text.find(line, at + 1)) {
      if (text.substr(at + line.size(), 1).find_first_of("0123456789") != 0) return true;
    }
    return false;
  });
}

Answer plain_hit() { return {.results = {{.hit = true}}}; }

class Hindsight {
 public:
  Hindsight(const SortedLetter& sorted, const History& game, const Record& record, Message& message)
      : sorted_{sorted},
        game_{game},
        record_{record},
        ours_{record_.salvos(Side::us)},
        talk_{message.talk},
        reading_{message.reading} {}

  void apply() {
    weigh("a reply to our question", [&] {
      if (take_replies(sorted_.new_text, game_, record_, reading_) && has_bare_answer())
        set_aside_answer();
    });
    weigh("our own shot line, cited", [&] { doubt_cited_shot(); });
    const bool bare = has_bare_answer();
    if (bare && replies_to_older_draft())
      return weigh("a reply to an earlier draft", [&] { set_aside_move(); });
    if (bare && repeats_a_move())
      return weigh("an earlier move, sent again", [&] { set_aside_answer(); });
    if (bare && amends_last_answer()) return weigh("a second thought", [&] { ask_which_answer(); });
    weigh("a sinking that we asked about", [&] { take_late_sinking(bare); });
    weigh("a second reply to one draft", [&] { drop_second_reply(); });
    weigh("a shot changed too late", [&] { refuse_changed_shot(); });
    carry_ending();
    warn_of_other_rules();
  }

 private:
  /// Applies a rule, and names it among the reasons if it changes the move.
  void weigh(std::string_view rule, const std::function<void()>& apply_rule) {
    const auto move = [&] {
      return std::tuple{reading_.answer, reading_.shots, reading_.corrections, reading_.doubts};
    };
    const auto before = move();
    apply_rule();
    if (move() != before)
      reading_.reasons.push_back({"...", "the whole move", "by earlier mail", rule});
  }

  [[nodiscard]] bool doubts(About about) const {
    return std::ranges::count(reading_.doubts, about, &Doubt::about) > 0;
  }

  /// Whether the last thing to happen was our shot, so that nothing older is still owed to us.
  [[nodiscard]] bool owed_only_a_new_move() const {
    const auto entries = standing(game_);
    const auto moved =
        std::ranges::find_if(entries.rbegin(), entries.rend(),
                             [](const Entry* entry) { return !entry->events.empty(); });
    return record_.open_salvo(Side::us) != nullptr && (*moved)->has<Fired>(Side::us);
  }

  /// An answer that does not name our shot could be for another.
  [[nodiscard]] bool has_bare_answer() const {
    return reading_.answer &&
           answers_anything(sorted_.new_text,
                            before_our_salvo(game_, static_cast<int>(ours_.size())));
  }

  [[nodiscard]] const Salvo* previous() const {
    return ours_.size() > 1 ? &ours_[ours_.size() - 2] : nullptr;
  }

  /// It quotes a shot of ours, even one that was replaced, but not the one in the air.
  [[nodiscard]] bool replies_to_older_draft() const {
    if (quotes_open_shot(sorted_.letter, record_)) return false;
    std::string quoted;
    for (const MailRow& line : mark_lines(sorted_.letter, correspondence(game_))) {
      if (line.role == Role::quoted) quoted += squeezed(line.text) + " ";
    }
    if (has_shot_line(quoted, ours_.back().squares)) return false;
    return std::ranges::any_of(game_.entries, [&](const Entry& entry) {
      const auto fired = fired_in(entry, Side::us);
      return !fired.empty() && has_shot_line(quoted, fired);
    });
  }

  /// Whether it names a square that they have yet to try, as one who picks a new shot may.
  [[nodiscard]] bool considers_a_square() const {
    return std::ranges::any_of(squares_named(sorted_.new_text), [&](Square square) {
      return !record_.fired(Side::them).contains(square) &&
             !record_.fired(Side::us).contains(square);
    });
  }

  /// An answer that they gave before, with the shot that they gave it with or as a resend.
  [[nodiscard]] bool repeats_a_move() const {
    if (previous() == nullptr || !reading_.shots.empty() ||
        quotes_open_shot(sorted_.letter, record_)) {
      return false;
    }
    if (talk_.resends && previous()->answer == reading_.answer) return true;
    const auto repeated = std::ranges::find(reading_.doubts, About::shot_repeated, &Doubt::about);
    if (repeated == reading_.doubts.end() || repeated->squares.empty() || considers_a_square())
      return false;
    const auto turn = record_.turn_of(Side::them, repeated->squares.front());
    const int answered = turn.value_or(0) - (record_.order().front() == Side::us ? 0 : 1);
    const bool last = turn == std::ssize(record_.salvos(Side::them));
    return last ? previous()->answer == reading_.answer
                : answered > 0 && answered < std::ssize(ours_) &&
                      ours_[answered - 1].answer == reading_.answer;
  }

  /// One who gets a draft twice may answer it twice, with another shot the second time.
  void drop_second_reply() {
    if (reading_.answer || reading_.shots.empty() || !reading_.corrections.empty() ||
        record_.open_salvo(Side::us) == nullptr) {
      return;
    }
    const auto has_line = [&](const Salvo& salvo) {
      if (!salvo.answer) return false;
      const std::string given =
          squeezed(write_answer(record_.rules(), salvo.squares, *salvo.answer));
      return std::ranges::count(split(sorted_.new_text, '\n'), given, squeezed) > 0;
    };
    if (std::ranges::count_if(ours_, has_line) != 1 ||
        std::ranges::count(squares_named(sorted_.new_text), ours_.back().squares.front()) > 0) {
      return;
    }
    reading_.shots.clear();
    reading_.stale = true;
  }

  [[nodiscard]] bool amends_last_answer() const {
    return previous() != nullptr && previous()->answer != reading_.answer &&
           reading_.corrections.empty() && owed_only_a_new_move() &&
           (doubts(About::shot_missing) || doubts(About::shot_repeated)) &&
           lexicon::says(sorted_.new_text, lexicon::Cue::second_thought);
  }

  void set_aside_answer() {
    reading_.answer.reset();
    std::erase_if(reading_.doubts, std::mem_fn(&Doubt::is_about_answer));
    reading_.doubts.insert(reading_.doubts.begin(), {.about = About::answer_unclear});
  }

  void set_aside_move() {
    reading_.shots.clear();
    reading_.doubts = {{.about = About::shot_unclear}};
    set_aside_answer();
    reading_.remarks.push_back("they reply to an earlier draft, not to the one that fires at " +
                               names(ours_.back().squares));
  }

  void ask_which_answer() {
    set_aside_answer();
    if (!doubts(About::correction)) {
      reading_.doubts.push_back({.about = About::correction, .squares = previous()->squares});
    }
  }

  /// The latest hit that would end the conflict in their answers by having been this sinking.
  [[nodiscard]] std::optional<int> turn_mended_by(const Answer& sinking) const {
    if (!find_conflict(record_.rules(), ours_)) return std::nullopt;
    for (int turn = static_cast<int>(ours_.size()) - 1; turn > 0; --turn) {
      if (ours_[turn - 1].answer != plain_hit()) continue;
      std::vector<Salvo> mended = ours_;
      mended[turn - 1].answer = sinking;
      if (!find_conflict(record_.rules(), mended)) return turn;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool fired_beside_a_hit() const {
    const Square open = ours_.back().squares.front();
    return std::ranges::any_of(ours_, [&](const Salvo& salvo) {
      const Square other = salvo.squares.front();
      return salvo.answer == plain_hit() &&
             std::abs(open.letter() - other.letter()) + std::abs(open.number() - other.number()) ==
                 1;
    });
  }

  /// After we have queried a ship that should have sunk, a sinking may be for that earlier hit.
  void take_late_sinking(bool bare) {
    if (!reading_.answer || reading_.answer->results.size() != 1 ||
        !reading_.answer->results.front().sunk || !reading_.corrections.empty()) {
      return;
    }
    const auto turn = turn_mended_by(*reading_.answer);
    if (!turn) return;
    if (!fired_beside_a_hit()) {
      reading_.corrections.push_back({*turn, *reading_.answer});
      reading_.answer = plain_hit();
    } else if (bare) {
      reading_.doubts.push_back({.about = About::correction, .squares = ours_[*turn - 1].squares});
    }
    // The sinking alone would have passed for a hit, so only a named answer is sure.
    if (bare) set_aside_answer();
  }

  /// Our own shot line, with their answer only after it, is more likely cited than meant.
  void doubt_cited_shot() {
    const Salvo* open = record_.open_salvo(Side::us);
    if (open == nullptr || reading_.shots != open->squares) return;
    std::string above;
    for (const std::string_view line : split(sorted_.new_text, '\n')) {
      if (!has_shot_line(squeezed(line), open->squares)) {
        above.append(line) += '\n';
        continue;
      }
      above += line.substr(0, lowercase(line).find("my s"));
      if (read_move(above, record_).answer) return;
      reading_.shots.clear();
      reading_.doubts.push_back({.about = About::shot_unclear, .squares = open->squares});
      return;
    }
  }

  /// "Make that A1" comes too late once their shot has been answered.
  void refuse_changed_shot() {
    if (reading_.shots.empty() || !doubts(About::answer_missing) || !owed_only_a_new_move() ||
        record_.salvos(Side::them).empty() ||
        !lexicon::says(sorted_.new_text, lexicon::Cue::second_thought)) {
      return;
    }
    reading_.doubts.push_back({.about = About::shot_too_early, .squares = reading_.shots});
    reading_.shots.clear();
  }

  /// A game that they have ended in words stays so through a reply such as "Yes".
  void carry_ending() {
    if (reading_.answer || !reading_.shots.empty() || reading_.gives_up || reading_.claims_win ||
        lexicon::says(sorted_.new_text, lexicon::Cue::playing_on)) {
      return;
    }
    const Ending ending = ending_of(game_);
    reading_.gives_up = ending == Ending::gave_up;
    reading_.claims_win = ending == Ending::called_over;
  }

  void warn_of_other_rules() {
    if (!record_.order().empty()) return;
    Proposal proposal = read_rules(without_commitment(sorted_.new_text));
    const Rules& rules = record_.rules();
    const Rules page = read_rules("").rules;
    const auto changed = [&](auto member) {
      return proposal.rules.*member != rules.*member && proposal.rules.*member != page.*member;
    };
    if (proposal.questions.empty() &&
        (changed(&Rules::grid) ||
         (proposal.has_grid && proposal.rules.grid.size() != rules.grid.size()) ||
         changed(&Rules::shots) || changed(&Rules::hit_again) ||
         (changed(&Rules::kinds) && proposal.rules.ship_squares() != rules.ship_squares()))) {
      reading_.remarks.emplace_back(
          "warning: they seem to propose other rules; this game keeps those of your challenge, "
          "and theirs would need a new game file");
    }
  }

  const SortedLetter& sorted_;
  const History& game_;
  const Record& record_;
  const std::vector<Salvo>& ours_;
  const Talk& talk_;
  Reading& reading_;
};

}  // namespace

bool quotes_open_shot(const Letter& letter, const Record& record) {
  const Salvo* open = record.open_salvo(Side::us);
  return open != nullptr && has_shot_line(squeezed(letter.text), open->squares);
}

void weigh_with_hindsight(const SortedLetter& sorted, const History& game, const Record& record,
                          Message& message) {
  Hindsight{sorted, game, record, message}.apply();
}

}  // namespace fleetpost
