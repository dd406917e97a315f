#include "notation/reading/phrases.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "game/text.hpp"
#include "notation/reading/vocabulary.hpp"

namespace fleetpost::wording {
namespace {

/// Takes the text up to a separator off the front.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view piece = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(piece.size() + 1, text.size()));
  return piece;
}

/// The vocabulary by first word. It is built in every run of the program, so it is one flat hash
/// table that copies no text.
class Index {
 public:
  Index() {
    constexpr std::size_t kExpectedRows = 2048;
    rows_.reserve(kExpectedRows);
    newest_.fill(-1);
    for (const auto vocabulary : {game_vocabulary(), grammar_vocabulary()}) {
      for (auto [sense, phrases] : vocabulary) {
        while (!phrases.empty()) add(sense, trim(take_until(phrases, ',')));
      }
    }
  }

  [[nodiscard]] Phrase longest(std::string_view first, Words rest) const {
    Phrase best;
    for (int at = newest_[bucket(first)]; at >= 0; at = rows_[at].older) {
      const Row& row = rows_[at];
      if (row.first != first) continue;
      const auto more = match(rest, row.rest);
      if (more && *more + 1 >= best.length) best = {row.sense, *more + 1};
    }
    return best;
  }

 private:
  static constexpr std::size_t kBuckets = 2048;
  struct Row {
    std::string_view first;
    std::string_view rest;
    Sense sense;
    int older;
  };

  static std::size_t bucket(std::string_view word) {
    return std::hash<std::string_view>{}(word) % kBuckets;
  }

  void add(Sense sense, std::string_view phrase) {
    for (std::string_view firsts = take_until(phrase, ' '); !firsts.empty();) {
      const std::string_view first = take_until(firsts, '|');
      int& newest = newest_[bucket(first)];
      rows_.push_back({first, phrase, sense, newest});
      newest = static_cast<int>(rows_.size()) - 1;
    }
  }

  std::vector<Row> rows_;
  std::array<int, kBuckets> newest_{};
};

/// "missss" with each run of three or more letters cut to `keep`.
std::string unstretched(std::string_view word, std::size_t keep) {
  std::string shorter;
  while (!word.empty()) {
    const std::size_t run = std::min(word.find_first_not_of(word[0]), word.size());
    shorter.append(run > 2 ? keep : run, word[0]);
    word.remove_prefix(run);
  }
  return shorter;
}

}  // namespace

std::optional<std::size_t> match(Words words, std::string_view phrase) {
  std::size_t length = 0;
  while (!phrase.empty()) {
    const std::string_view choices = take_until(phrase, ' ');
    const bool optional = choices.starts_with('[');
    if (is_among(words, length, optional ? choices.substr(1, choices.size() - 2) : choices)) {
      ++length;
    } else if (!optional) {
      return std::nullopt;
    }
  }
  return length;
}

Phrase phrase_at(Words words) {
  static const Index kIndex;
  const std::string& first = words.front().text;
  Phrase phrase = kIndex.longest(first, words.subspan(1));
  for (std::size_t keep = 2; keep > 0 && phrase.length == 0; --keep) {
    phrase = kIndex.longest(unstretched(first, keep), words.subspan(1));
  }
  return phrase;
}

}  // namespace fleetpost::wording
