#include "write/questions.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "engine/engine.hpp"
#include "game/answer_text.hpp"
#include "text/strings.hpp"

namespace fleetpost {
namespace {

using About = Doubt::About;

/// A longer list would bury the question.
constexpr std::size_t kMostNamed = 12;

std::string square_list(const std::vector<Square>& squares, std::string_view last_word) {
  std::vector<std::string> each;
  for (const Square square : squares) {
    if (each.size() < kMostNamed) each.push_back(square.name());
  }
  return listed(each, last_word);
}

std::string our_last(const Record& record) {
  const auto& salvos = record.salvos(Side::us);
  return salvos.empty() ? "" : square_list(salvos.back().squares, "and");
}

Question ask_answer(const Doubt& doubt, const Record& record) {
  const std::string squares = our_last(record);
  const Rules& rules = record.rules();
  if (doubt.about == About::sinking_unclear) {
    return {"did my shot at " + squares + " sink a ship, and if so, which?",
            "it is not plain whether " + squares + " sank a ship, or which"};
  }
  std::string question = rules.answering == Answering::damage
                             ? "what damage did my salvo at " + squares + " do?"
                         : rules.shots > 1 ? "what did each of my shots at " + squares + " do?"
                                           : "was my shot at " + squares + " a hit or a miss?";
  if (doubt.about == About::answer_missing) {
    return {question + " I did not find your answer.", "they do not answer " + squares};
  }
  return {question + " I could not be sure from your message.",
          "their answer to " + squares + " is unclear"};
}

std::string where_instead(const Record& record) {
  const int shots = record.most_shots(Side::them);
  return shots == 1 ? "Which square do you want instead?"
                    : "Please send the whole salvo again, as " + counted(shots, "new square") + ".";
}

Question ask_repeat(const Doubt& doubt, const Record& record) {
  const Rules& rules = record.rules();
  std::vector<std::string> facts;
  for (const Square square : doubt.squares) {
    const auto turn = record.turn_of(Side::them, square);
    if (!turn) {
      facts.push_back("you named " + square.name() + " twice");
      continue;
    }
    const Salvo& salvo = record.salvos(Side::them)[*turn - 1];
    Answer answer = salvo.answer.value_or(Answer{});
    if (!answer.results.empty()) {
      answer.results = {
          answer.results[std::ranges::find(salvo.squares, square) - salvo.squares.begin()]};
    }
    facts.push_back("you already fired at " + square.name() + " in turn " + std::to_string(*turn) +
                    (salvo.answer ? " (my answer was " + describe(rules, answer) + ")" : ""));
  }
  return {listed(facts) + ". " + where_instead(record),
          "they already fired at " + square_list(doubt.squares, "and")};
}

std::string which_squares(const Record& record) {
  const int shots = record.most_shots(Side::them);
  return shots == 1 ? "which one square do you fire at?"
                    : "which " + counted(shots, "square") + " do you fire at?";
}

Question ask_shot(const Doubt& doubt, const Record& record) {
  const int shots = record.most_shots(Side::them);
  const std::string extent = record.rules().grid.extent();
  const std::string which = which_squares(record);
  switch (doubt.about) {
    case About::shot_repeated:
      return ask_repeat(doubt, record);
    case About::shot_off_grid:
      return {"your shot " + doubt.words + " is off the board, which runs from " + extent + ". " +
                  where_instead(record),
              "their shot " + doubt.words + " is off the board"};
    case About::shot_count:
      return {which + " A turn has " + counted(shots, "shot") + ", and I found " +
                  std::to_string(doubt.squares.size()) +
                  (shots > 1 ? ". Please send them all together." : "."),
              "they fire at " + square_list(doubt.squares, "and") + ", but a turn has " +
                  counted(shots, "shot")};
    case About::shot_too_early:
      return {"I have not counted " + square_list(doubt.squares, "and") +
                  ", as it was not your turn. Will you name your next shot with your next answer?",
              "they fire at " + square_list(doubt.squares, "and") + " out of turn"};
    case About::shot_unclear:
      return {which + " I could not be sure from your message. Please give a letter and a number.",
              "their shot is unclear" +
                  (doubt.squares.empty() ? "" : ": perhaps " + square_list(doubt.squares, "or"))};
    default:
      return {which + " I did not find your shot.", "they fire no shot"};
  }
}

Question ask_correction(const Doubt& doubt) {
  const std::string what =
      doubt.squares.empty() ? "an earlier shot" : square_list(doubt.squares, "and");
  return {"are you changing your answer for " + what +
              "? If so, please say plainly what it is now. Until then I keep the first.",
          "they may be correcting their answer for " + what + ", but not plainly"};
}

Question ask_ending(const Doubt& doubt, const Record& record) {
  const std::string fleet =
      record.reveals(Side::them).empty() ? "\n\nIf it is over: " + ask_for_fleet(record) : "";
  if (doubt.about == About::conceded) {
    return {
        "do I understand that you are ending the game? By my record both fleets are still "
        "afloat. If you are, I will show mine in my next message." +
            fleet,
        "they seem to concede, but the recorded hits have sunk neither fleet"};
  }
  return {
      "by my record both fleets are still afloat, so the game is not over. Shall we play on, "
      "or are you ending it?" +
          fleet,
      "they treat the game as over, but the recorded hits have sunk neither fleet"};
}

/// For each Explanation, the question for them and what our player is told.
constexpr auto kConflictWords = std::to_array<std::pair<const char*, const char*>>({
    {"are any of your ships touching", "Ships that touch at a corner would explain it."},
    {"are any of your ships touching", "Ships that touch would explain it."},
    {"did one of your ships go down without your saying so",
     "An unannounced sinking would explain it."},
    {"did you name the right ship when one went down",
     "A sinking announced in error, or under the wrong name, would explain it."},
    {"could you have another look at your board",
     "Touching ships or an unannounced sinking would not explain it."},
});

/// Whether the conflict would end if the last hit in it had sunk a ship.
bool fits_a_sinking(const Record& record, const Conflict& conflict) {
  std::vector<Salvo> salvos = record.salvos(Side::us);
  for (const int turn : std::views::reverse(conflict.turns)) {
    for (Result& result : salvos[turn - 1].answer->results) {
      if (!result.hit || result.sunk) continue;
      result.sunk = Sinking{};
      return !find_conflict(record.rules(), salvos);
    }
  }
  return false;
}

}  // namespace

std::string ask_for_fleet(const Record& record) {
  return record.commitment(Side::them)
             ? "Please reveal your fleet, with the exact text that you hashed."
             : "Please reveal your fleet, so that we can both check the game.";
}

Question ask(const Doubt& doubt, const Record& record) {
  if (doubt.about == About::reveal_missing) {
    return {ask_for_fleet(record), "the game is over, and they have not revealed their fleet"};
  }
  if (doubt.about == About::answers_conflict) {
    Question query = query_conflict(Record{record.rules()}, record).value_or(Question{});
    return {query.paragraph +
                " By my count that was the last of your fleet, but no legal fleet fits your "
                "answers, so I do not claim the win yet.",
            query.remark +
                " Their hits add up to a whole fleet, but the draft claims no win and keeps your "
                "fleet secret."};
  }
  Question question = doubt.is_about_answer()            ? ask_answer(doubt, record)
                      : doubt.is_about_shot()            ? ask_shot(doubt, record)
                      : doubt.about == About::correction ? ask_correction(doubt)
                                                         : ask_ending(doubt, record);
  question.paragraph.insert(0, "Question: ");
  return question;
}

std::vector<std::string> write_questions(const std::vector<Doubt>& doubts, const Record& record) {
  std::vector<std::string> paragraphs;
  paragraphs.reserve(doubts.size());
  for (const Doubt& doubt : doubts) paragraphs.push_back(ask(doubt, record).paragraph);
  if (doubts.size() != 2 || doubts[0].about != About::answer_missing ||
      doubts[1].about != About::shot_missing) {
    return paragraphs;
  }
  const std::string& first = paragraphs.front();
  return {first.substr(0, first.find('?')) + ", and " + which_squares(record) +
          " I did not find a move in your message."};
}

std::string how_to_settle(const std::vector<Doubt>& doubts, const Record& record, bool fired) {
  const std::string lead = "send the draft; or, if you can tell what they meant, run: fleetpost ";
  const Rules& rules = record.rules();
  const std::string results = rules.answering == Answering::damage
                                  ? "  (RESULT: such as 'two cruisers' or 'no damage')"
                              : rules.shots > 1 ? "  (RESULT: for each shot, such as 'hit, miss')"
                                                : "  (RESULT: hit, miss or 'sunk SHIP')";
  const bool answer = std::ranges::any_of(doubts, &Doubt::is_about_answer);
  const bool open = !fired && record.open_salvo(Side::us) != nullptr;
  const bool shot = !fired && std::ranges::any_of(doubts, &Doubt::is_about_shot) &&
                    (record.may_fire(Side::them) || rules.hit_again);
  if (open || shot) {
    return lead + "reply GAME MAIL" + (open ? " --result RESULT" : "") +
           (shot ? (rules.shots == 1 ? " --their-shot SQUARE" : " --their-shot SQUARES") : "") +
           (open ? results : "");
  }
  if (answer || !std::ranges::all_of(doubts, &Doubt::is_about_shot)) {
    return lead + "correct GAME SQUARE RESULT" + results;
  }
  return "send the draft";
}

std::optional<Question> query_conflict(const Record& before, const Record& record) {
  const Rules& rules = record.rules();
  const auto& salvos = record.salvos(Side::us);
  if (salvos == before.salvos(Side::us)) return std::nullopt;
  const auto conflict = find_conflict(rules, salvos);
  if (!conflict) return std::nullopt;
  const auto earlier = find_conflict(rules, before.salvos(Side::us));
  if (earlier &&
      (earlier->explanation == conflict->explanation || earlier->turns == conflict->turns)) {
    return std::nullopt;
  }

  std::vector<std::string> answers;
  std::vector<Square> squares;
  for (const int turn : conflict->turns) {
    const Salvo& salvo = salvos[turn - 1];
    squares.insert(squares.end(), salvo.squares.begin(), salvo.squares.end());
    answers.push_back(names(salvo.squares) + " in turn " + std::to_string(turn) + " (" +
                      describe(rules, salvo.answer.value()) + ")");
  }
  const auto& [question, explanation] =
      kConflictWords.at(static_cast<std::size_t>(conflict->explanation));
  const bool or_sunk =
      conflict->explanation < Explanation::unannounced_sinking && fits_a_sinking(record, *conflict);
  const bool touching = conflict->explanation < Explanation::unannounced_sinking;
  const std::string what = answers.size() == 1 ? "answer to " : "answers to ";
  return Question{"Question: going by your " + what + square_list(squares, "and") + ", " +
                      question + (or_sunk ? ", or did one go down without your saying so?" : "?"),
                  "warning: no legal fleet fits their " + what + listed(answers) + ". " +
                      explanation + (or_sunk ? " So would an unannounced sinking." : "") +
                      (touching ? " If their rules allow that, give 'reply' --contact any." : "")};
}

}  // namespace fleetpost
