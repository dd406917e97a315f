#include "read/talk.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "read/lexicon/lexicon.hpp"
#include "read/lexicon/talk_rows.hpp"
#include "text/phrase.hpp"
#include "text/strings.hpp"

namespace fleetpost {
namespace {

/// Talk is looked for in no more of a message than this.
constexpr std::size_t kLongestTalk = 16'384;
/// In words: "Hello? Anyone there?"
constexpr std::size_t kLongestCall = 3;

bool ends_sentence(const text::Word& word) {
  return word.is_mark() && text::is_among(word.text, ".|!|?|…");
}

/// The words without marks, each clause a statement.
std::vector<text::Word> clause_words(std::string_view words) {
  std::vector<text::Word> kept;
  int clause = 0;
  text::Scanner scanner{words.substr(0, kLongestTalk)};
  while (auto word = scanner.next()) {
    const bool joins = word->text == "-" && !word->spaced;
    if ((word->is_mark() && !joins) || (word->starts_line && word->capital)) ++clause;
    if (word->text == "u") word->text = "you";
    if (word->text == "ur") word->text = "your";
    word->statement = clause;
    if (!word->is_mark() || joins) kept.push_back(*std::move(word));
  }
  return kept;
}

/// "No rematch", "don't stop writing", "if you stop playing"; but "mind if we stop?" asks.
bool is_denied(text::Words words, int place) {
  static const text::PhraseSet kNoDenials{"if we, can't wait"};
  constexpr int kReach = 4;
  // "Are you ending the game?" is no wish of theirs.
  static const text::PhraseSet kOfUs{
      "you are ending|stopping|quitting, are you ending|stopping|quitting"};
  if (place >= 2 && kOfUs.at(words, place - 2)) return true;
  for (int at = place - 1; at >= std::max(place - kReach, 0); --at) {
    if (words[at].statement != words[place].statement) break;
    if (kNoDenials.at(words, at)) break;
    if (text::is_among(words[at].text, "no|not|dont|never|wont|cant|if")) return true;
  }
  return false;
}

}  // namespace

Talk read_talk(std::string_view text) {
  static const auto kRowsByWord = [] {
    text::PhraseSet all;
    for (int row = 0; row < std::ssize(lexicon::kTalkRows); ++row) {
      all.add(lexicon::kTalkRows.at(row).phrases, row, lexicon::kTalkSynonyms);
    }
    return all;
  }();
  Talk talk;
  const auto words = clause_words(text);
  for (int place = 0; place < std::ssize(words); ++place) {
    for (const text::Match& match : kRowsByWord.all_at(words, place)) {
      if (!is_denied(words, place)) talk.*lexicon::kTalkRows.at(match.label).says = true;
    }
  }
  talk.asks_state = talk.asks_state || talk.asks_moves || talk.resends ||
                    (talk.greets && words.size() <= kLongestCall);
  talk.restarts = talk.restarts || (talk.lost_ships && !talk.asks_state);
  talk.stops = (talk.stops && !talk.restarts) || talk.forbids;
  talk.declines = talk.declines && !talk.willing;
  return talk;
}

std::string_view from_rematch_offer(std::string_view text) {
  for (std::size_t at = 0; at < std::min(text.size(), kLongestTalk);) {
    const auto end = std::min(text.find("\n\n", at), text.size());
    if (read_talk(text.substr(at, end - at)).rematch) return text.substr(at);
    at = end + 2;
  }
  return text;
}

std::string chat_in(std::string_view text, const Reading& reading) {
  constexpr std::ptrdiff_t kLeastWords = 2;
  constexpr std::string_view kOfEveryMove =
      "my|mine|you|your|is|was|it|its|that|thats|this|one|at|on|for|with|to|and|the|shot|shots|"
      "salvo|turn|go|going|guess|move|next|fire|firing|ill|will|try|no|damage|result|ships|"
      "remaining|tracking|board|carrier|battleship|cruiser|cruisers|submarine|submarines|destroyer|"
      "destroyers|legend|unknown";
  std::set<std::string_view> claimed;
  for (const Reason& reason : reading.reasons) {
    if (text::is_among(reason.weight, "none|faint")) continue;
    for (const text::Word& word : text::scan(reason.words)) claimed.insert(word.written);
  }
  const auto words = text::scan(text.substr(0, kLongestTalk));
  const auto is_move = [&](const text::Word& word) {
    return !word.is_mark() && (lexicon::square_at({&word, 1}) || claimed.contains(word.written));
  };
  // Letters and short numbers also make up a drawn board.
  const auto is_prose = [&](const text::Word& word) {
    const bool short_number = word.kind == text::Word::Kind::number && word.text.size() <= 2;
    return !word.is_mark() && !short_number && (!word.is_letter() || word.text == "i") &&
           !is_move(word) && !text::is_among(word.text, kOfEveryMove);
  };
  std::vector<std::string> sentences;
  for (auto first = words.begin(), last = first; last != words.end(); ++last) {
    const auto next = last + 1;
    const bool ends = next == words.end() || (ends_sentence(*last) && next->spaced) ||
                      (next->starts_line && next->capital);
    if (!ends) continue;
    const std::span sentence{first, next};
    const bool only_asks = last->text == "?" && std::ranges::none_of(sentence, is_move);
    if (std::ranges::count_if(sentence, is_prose) >= (only_asks ? 1 : kLeastWords)) {
      std::ranges::replace(sentences.emplace_back(text::spanning(first->written, last->written)),
                           '\n', ' ');
    }
    first = next;
  }
  return join(sentences, " ");
}

}  // namespace fleetpost
