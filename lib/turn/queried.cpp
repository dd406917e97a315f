#include "turn/queried.hpp"

#include <algorithm>

#include "engine/engine.hpp"
#include "text/phrase.hpp"
#include "text/strings.hpp"
#include "turn/clues.hpp"

namespace fleetpost {
namespace {

/// A yes or a no at the start of a line, and what follows it.
struct YesOrNo {
  bool yes = false;
  std::string_view rest;
};

std::optional<YesOrNo> yes_or_no_in(std::string_view text) {
  static const text::PhraseSet kYes{"yes|yep|yeah|yup|correct|indeed"};
  static const text::PhraseSet kNo{"no|nope|nah \\,|.|!|-, no|nope|nah ^"};
  for (const std::string_view line : split(text, '\n')) {
    const std::size_t yes = kYes.opening(line);
    if (const std::size_t length = std::max(yes, kNo.opening(line)); length > 0)
      return YesOrNo{yes > 0, text.substr(line.data() - text.data() + length)};
  }
  return std::nullopt;
}

class Queries {
 public:
  Queries(std::string_view text, const History& game, const Record& record, Reading& reading)
      : text_{text},
        game_{game},
        record_{record},
        ours_{record.salvos(Side::us)},
        reading_{reading} {}

  /// Once we have asked about an old answer, the new one needs no word of apology.
  void take_named() {
    std::erase_if(reading_.doubts, [&](const Doubt& doubt) {
      const auto turn = turn_of(doubt);
      if (!turn || (times_asked(doubt) == 0 && !is_in_conflict(*turn))) return false;
      const auto answer =
          answer_by_name(text_, before_our_salvo(game_, *turn), salvo(*turn).squares);
      if (!answer || answer == salvo(*turn).answer) return false;
      reading_.corrections.push_back({*turn, *answer});
      return true;
    });
  }

  /// For a question that has just been put, and that no correction has settled.
  bool take_reply_to(const Doubt& question) {
    const auto turn = turn_of(question);
    if (!turn || std::ranges::count(reading_.corrections, *turn, &Corrected::turn) > 0)
      return false;
    const auto word = yes_or_no_in(text_);
    const auto meant = meant_for(question, *turn, word);
    const auto is_same = [&](const Doubt& doubt) { return turn_of(doubt) == turn; };
    if (meant) {
      std::erase_if(reading_.doubts, is_same);
      if (meant != salvo(*turn).answer) reading_.corrections.push_back({*turn, *meant});
    } else if (std::ranges::none_of(reading_.doubts, is_same) &&
               (times_asked(question) < 2 || record_.winner())) {
      reading_.doubts.push_back(question);
    }
    return word || reading_.shots.empty();
  }

 private:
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

  [[nodiscard]] bool is_in_conflict(int turn) const {
    const auto conflict = find_conflict(record_.rules(), ours_);
    return conflict && std::ranges::count(conflict->turns, turn) > 0;
  }

  /// The answer that they now give for that turn, if it is plain.
  [[nodiscard]] std::optional<Answer> meant_for(const Doubt& question, int turn,
                                                const std::optional<YesOrNo>& word) const {
    const Record before = before_our_salvo(game_, turn);
    const auto& [squares, recorded, withdrawn] = salvo(turn);
    if (auto named = answer_by_name(text_, before, squares)) return named;
    auto bare = read_after(word ? word->rest : text_, before, squares).answer;
    if (bare && record_.open_salvo(Side::us) == nullptr) return bare;
    if (!word) return std::nullopt;
    // After the word, a result may be for the shot in the air.
    if (!word->yes) return !bare || bare == recorded ? recorded : std::nullopt;
    if (question.answers.empty() || (bare && bare != question.answers.front())) return std::nullopt;
    return question.answers.front();
  }

  std::string_view text_;
  const History& game_;
  const Record& record_;
  const std::vector<Salvo>& ours_;
  Reading& reading_;
};

}  // namespace

bool take_queried_corrections(std::string_view text, const History& game, const Record& record,
                              Reading& reading) {
  Queries queries{text, game, record, reading};
  queries.take_named();
  const auto entries = standing(game);
  if (entries.empty() || !record.reveals(Side::us).empty()) return false;
  bool only_replies = false;
  for (const Doubt& question : entries.back()->draft.questions)
    only_replies = queries.take_reply_to(question) || only_replies;
  return only_replies;
}

}  // namespace fleetpost
