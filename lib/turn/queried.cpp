#include "turn/queried.hpp"

#include <algorithm>

#include "engine/engine.hpp"
#include "read/lexicon/lexicon.hpp"
#include "text/phrase.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"
#include "turn/clues.hpp"

namespace fleetpost {
namespace {

/// A yes or a no that opens a message, after any greeting, and what follows it.
struct YesOrNo {
  bool yes = false;
  std::string_view rest;
};

std::optional<YesOrNo> yes_or_no_in(std::string_view text) {
  static const text::PhraseSet kYes{"yes|yep|yeah|yup|correct|indeed"};
  static const text::PhraseSet kNo{"no|nope|nah \\,|.|!|-, no|nope|nah ^"};
  static const text::PhraseSet kGreeting{"hi|hello|hey|dear ..2 [\\,|!] ^, rules :"};
  for (const std::string_view line : split(text, '\n')) {
    const std::size_t yes = kYes.opening(line);
    if (const std::size_t length = std::max(yes, kNo.opening(line)); length > 0)
      return YesOrNo{yes > 0, text.substr(line.data() - text.data() + length)};
    const bool only_a_name = trim(line).ends_with(',') && text::scan(line).size() == 2;
    if (!trim(line).empty() && !only_a_name && !kGreeting.opens(line)) break;
  }
  return std::nullopt;
}

bool asks(std::string_view text) { return text::contains(text, "?"); }

class Replies {
 public:
  Replies(std::string_view text, const History& game, const Record& record, Reading& reading)
      : text_{text},
        word_{yes_or_no_in(text)},
        game_{game},
        asked_{standing(game).back()->draft},
        record_{record},
        ours_{record.salvos(Side::us)},
        reading_{reading} {}

  bool take() {
    take_named_corrections();
    if (!record_.reveals(Side::us).empty()) return false;
    bool only_replies = take_reply_to_conflict() || is_only_a_word();
    if (asks(asked_.note)) word_.reset();  // It may be for our player's own question.
    for (const Doubt& question : asked_.questions) {
      if (question.about == Doubt::About::sinking_unclear && take_sinking()) return false;
      if (question.is_about_shot()) take_shot();
      only_replies = take_correction(question) || only_replies;
    }
    return only_replies;
  }

 private:
  /// Once we have asked about an old answer, the new one needs no word of apology.
  void take_named_corrections() {
    std::erase_if(reading_.doubts, [&](const Doubt& doubt) {
      const auto turn = turn_of(doubt);
      if (!turn || (times_asked(doubt) == 0 && std::ranges::count(turns_in_conflict(), *turn) == 0))
        return false;
      const auto answer = named_for(*turn);
      if (!answer || answer == salvo(*turn).answer) return false;
      reading_.corrections.push_back({*turn, *answer});
      return true;
    });
  }

  /// After "Could you have another look?", an apology is more likely for the old answer.
  bool take_reply_to_conflict() {
    if (std::ranges::none_of(asked_.paragraphs, asks) || !reading_.corrections.empty())
      return false;
    const std::vector<int> turns = turns_in_conflict();
    for (const int turn : turns) {
      std::vector<Salvo> mended = ours_;
      const auto answer = mended[turn - 1].answer = named_for(turn);
      if (!answer || find_conflict(record_.rules(), mended)) continue;
      reading_.corrections.push_back({turn, *answer});
      return false;
    }
    static const text::PhraseSet kSorry{"sorry|apologies"};
    if (turns.empty() || !reading_.answer ||
        !(kSorry.occur_in(text_) || lexicon::says(text_, lexicon::Cue::second_thought)) ||
        answer_by_name(text_, before_our_salvo(game_, static_cast<int>(ours_.size())),
                       ours_.back().squares)) {
      return false;
    }
    const Doubt doubt{Doubt::About::correction, salvo(turns.back()).squares};
    if (std::ranges::count(reading_.doubts, doubt.about, &Doubt::about) == 0)
      reading_.doubts.push_back(doubt);
    return true;
  }

  /// "Did my shot sink a ship, and if so, which?"
  bool take_sinking() {
    const std::string rest{word_ ? word_->rest : text_};
    if (record_.open_salvo(Side::us) == nullptr || (!word_ && reading_.answer)) return false;
    const bool afloat = word_ && !word_->yes;
    const Reading meant =
        read_move((afloat ? "Hit, still afloat.\n" : "Hit and sunk.\n") + rest, record_);
    const Reading alone = read_move(rest, record_);
    const bool names_ship =
        meant.answer && meant.answer->results.front().sunk.value_or(Sinking{}).kind;
    const bool misses = alone.answer && alone.answer->hits() == 0;
    if (!meant.answer || misses || (!word_ && (!names_ship || text::scan(text_).size() > kBrief)))
      return false;
    take_move(meant);
    return true;
  }

  /// "Which square do you want instead?"
  void take_shot() {
    const auto squares = squares_named(text_);
    const auto is_result = [](const Reason& reason) { return !reason.claim.starts_with("shot"); };
    static const text::PhraseSet kDenial{"not|no|dont|never"};
    if (record_.open_salvo(Side::us) != nullptr || !reading_.shots.empty() || asks(text_) ||
        kDenial.occur_in(text_) || !reading_.corrections.empty() || squares.empty() ||
        text::scan(text_).size() > kBrief || std::ranges::any_of(reading_.reasons, is_result)) {
      return;
    }
    if (const Reading meant = read_move("My shot: " + names(squares), record_);
        meant.is_whole_move())
      take_move(meant);
  }

  /// "Are you changing your answer?"
  bool take_correction(const Doubt& question) {
    const auto turn = turn_of(question);
    if (!turn || std::ranges::count(reading_.corrections, *turn, &Corrected::turn) > 0)
      return false;
    const auto meant = meant_for(question, *turn);
    const auto is_same = [&](const Doubt& doubt) { return turn_of(doubt) == turn; };
    if (meant) {
      std::erase_if(reading_.doubts, is_same);
      if (meant != salvo(*turn).answer) reading_.corrections.push_back({*turn, *meant});
    } else if (std::ranges::none_of(reading_.doubts, is_same) &&
               (times_asked(question) < 2 || record_.winner())) {
      reading_.doubts.push_back(question);
    }
    return word_ || reading_.shots.empty();
  }

  /// A yes or a no is no result once we have asked something else, and never wins us the game.
  [[nodiscard]] bool is_only_a_word() const {
    if (!word_ || !reading_.answer || read_move(word_->rest, record_).answer) return false;
    const auto is_other = [](const Doubt& doubt) {
      return !doubt.is_about_answer() && !doubt.is_about_shot();
    };
    return std::ranges::any_of(asked_.questions, is_other) || asks(asked_.note) ||
           std::ranges::any_of(asked_.paragraphs, asks) ||
           (asked_.reminder > 0 && reading_.shots.empty()) || (word_->yes && may_be_over(record_));
  }

  void take_move(const Reading& meant) {
    reading_.answer = meant.answer;
    reading_.shots = meant.shots;
    reading_.doubts = meant.doubts;
  }

  [[nodiscard]] const Salvo& salvo(int turn) const { return ours_[turn - 1]; }

  /// The answered turn of ours that a doubt about a correction is about.
  [[nodiscard]] std::optional<int> turn_of(const Doubt& doubt) const {
    if (doubt.about != Doubt::About::correction || doubt.squares.empty()) return std::nullopt;
    const auto turn = record_.turn_of(Side::us, doubt.squares.front());
    return turn && salvo(*turn).answer ? turn : std::nullopt;
  }

  [[nodiscard]] std::ptrdiff_t times_asked(const Doubt& doubt) const {
    return std::ranges::count_if(standing(game_), [&](const Entry* entry) {
      return std::ranges::any_of(entry->draft.questions, [&](const Doubt& asked) {
        return asked.about == doubt.about && asked.squares == doubt.squares;
      });
    });
  }

  [[nodiscard]] std::vector<int> turns_in_conflict() const {
    const auto conflict = find_conflict(record_.rules(), ours_);
    return conflict ? conflict->turns : std::vector<int>{};
  }

  [[nodiscard]] std::optional<Answer> named_for(int turn) const {
    return answer_by_name(text_, before_our_salvo(game_, turn), salvo(turn).squares);
  }

  /// The answer that they now give for that turn, if it is plain.
  [[nodiscard]] std::optional<Answer> meant_for(const Doubt& question, int turn) const {
    const auto& [squares, recorded, withdrawn] = salvo(turn);
    if (auto named = named_for(turn)) return named;
    auto bare =
        read_after(word_ ? word_->rest : text_, before_our_salvo(game_, turn), squares).answer;
    if (bare && record_.open_salvo(Side::us) == nullptr) return bare;
    if (!word_) return std::nullopt;
    // After the word, a result may be for the shot in the air.
    if (!word_->yes) return !bare || bare == recorded ? recorded : std::nullopt;
    if (question.answers.empty() || (bare && bare != question.answers.front())) return std::nullopt;
    return question.answers.front();
  }

  static constexpr std::size_t kBrief = 12;  ///< In words and marks.

  std::string_view text_;
  std::optional<YesOrNo> word_;
  const History& game_;
  const Draft& asked_;
  const Record& record_;
  const std::vector<Salvo>& ours_;
  Reading& reading_;
};

}  // namespace

bool take_replies(std::string_view text, const History& game, const Record& record,
                  Reading& reading) {
  return !record.salvos(Side::us).empty() && Replies{text, game, record, reading}.take();
}

}  // namespace fleetpost
