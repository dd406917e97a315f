#include "notation/reading/tokens.hpp"

#include <algorithm>

#include "notation/reading/phrases.hpp"

namespace fleetpost::wording {
namespace {

/// Emphasis, quotation marks and brackets, which may fall in the middle of a phrase.
constexpr std::string_view kDecoration = "*|_|`|\"|'|~|[|]|<|>|#|\\";

std::optional<Found> times_at(Words words) {
  const std::string& text = words[0].text;
  const auto times = [](int number, std::size_t length) {
    return Found{{.sense = Sense::times, .number = number}, length};
  };
  if (text == "once" && !is_among(words, 1, "i|you|we|the|my|your|again|more")) return times(1, 1);
  if (text == "twice") return times(2, 1);
  if (text == "thrice") return times(3, 1);
  if (text.size() == 2 && words[0].kind == Word::Kind::mixed && text.find('x') < 2) {
    return times(text[text[0] == 'x' ? 1 : 0] - '0', 1);
  }
  if (words.size() < 2) return std::nullopt;
  if (text == "x" && words[1].kind == Word::Kind::number) return times(*number_in(words[1]), 2);
  const auto number = is_among(words, 1, "times|x") ? number_in(words[0]) : std::nullopt;
  return number ? std::optional{times(*number, 2)} : std::nullopt;
}

Found token_at(Words words, const Rules& rules) {
  if (const auto times = times_at(words)) return *times;
  if (const auto square = square_at(words)) return *square;
  const Word& word = words[0];
  const Phrase phrase = phrase_at(words);
  const auto ship = ship_at(words, rules);
  if (ship && ship->length >= phrase.length) return *ship;
  if (phrase.length == 0) {
    if (const auto number = number_in(word))
      return {{.sense = Sense::number, .number = *number}, 1};
  }
  const std::size_t length = std::max<std::size_t>(phrase.length, 1);
  Token token{.sense = phrase.sense, .plural = words[length - 1].text.ends_with('s')};
  if (token.sense == Sense::my) token.number = number_in(word).value_or(0);
  if (word.kind == Word::Kind::mark && length == 1) {
    token.mark = word.text[0];
    // The vocabulary's notation keeps these two marks for itself.
    if (token.mark == ',') token.sense = Sense::comma;
    if (token.mark == '|') token.sense = Sense::pause;
  }
  return {token, length};
}

}  // namespace

std::optional<Square> Coordinates::on(const Grid& grid) const {
  const auto square = Square::at(letter - 'A', number - 1);
  return square && grid.contains(*square) ? square : std::nullopt;
}

std::vector<Token> tokens_of(std::vector<Word> words, const Rules& rules) {
  std::erase_if(words, [](const Word& word) {
    return word.kind == Word::Kind::mark && is_among(word.text, kDecoration);
  });
  std::vector<Token> tokens;
  for (Words rest = words; !rest.empty();) {
    const auto [token, length] = token_at(rest, rules);
    if (token.mark == 0 || token.sense != Sense::unknown) tokens.push_back(token);
    // A phrase such as "yes!" must not swallow the end of its sentence.
    const bool keeps_stop =
        length > 1 && is_among(rest, length - 1, "!|.") && token.sense != Sense::unreal;
    rest = rest.subspan(keeps_stop ? length - 1 : length);
  }
  return tokens;
}

Senses senses_of(Tokens tokens) {
  Senses senses;
  for (const Token& token : tokens) senses.insert(token.sense);
  return senses;
}

int count(Tokens tokens, Sense sense) {
  return static_cast<int>(std::ranges::count(tokens, sense, &Token::sense));
}

Tokens skip(Tokens tokens, Senses skipped) {
  while (starts_with(tokens, skipped)) tokens = tokens.subspan(1);
  return tokens;
}

bool starts_with(Tokens tokens, Senses senses) {
  return !tokens.empty() && senses.contains(tokens.front().sense);
}

bool ends_with(Tokens tokens, Senses senses) {
  return !tokens.empty() && senses.contains(tokens.back().sense);
}

Tokens until(Tokens tokens, Senses ends) {
  std::size_t end = 0;
  while (end < tokens.size() && !ends.contains(tokens[end].sense)) ++end;
  return tokens.first(end);
}

Tokens since(Tokens tokens, Senses starts) {
  std::size_t start = tokens.size();
  while (start > 0 && !starts.contains(tokens[start - 1].sense)) --start;
  return tokens.subspan(start);
}

std::vector<Square> squares_in(Tokens tokens, const Grid& grid) {
  std::vector<Square> squares;
  for (const Token& token : tokens) {
    const auto square = token.sense == Sense::square ? token.square.on(grid) : std::nullopt;
    if (square) squares.push_back(*square);
  }
  return squares;
}

}  // namespace fleetpost::wording
