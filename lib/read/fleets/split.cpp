#include "read/fleets/split.hpp"

#include <algorithm>

#include "read/lexicon/lexicon.hpp"
#include "text/scan.hpp"

namespace fleetpost::fleets {
namespace {

using text::Word;

/// The length of the digits, or of what comes before the next digit, at the start of a run.
std::size_t group_length(std::string_view run) {
  const auto differs = [&](char c) { return text::is_digit(c) != text::is_digit(run[0]); };
  return std::ranges::find_if(run, differs) - run.begin();
}

bool is_h_or_v(char c) { return text::contains("hHvV", {&c, 1}); }

/// The squares, letters and numbers of a run.
std::vector<Word> parts_of(std::string_view run) {
  std::vector<Word> parts;
  for (std::size_t size = 0; !run.empty(); run.remove_prefix(size)) {
    size = group_length(run);
    const std::size_t both = size + group_length(run.substr(size));
    // "A1H5" is a start, a direction and a length, and the "hC" of "A1hC3v" belongs to two ships.
    const bool has_length = parts.size() == 1 && parts[0].tag == kSquare && both == run.size() &&
                            text::to_lower(run[0]) == 'h' && parts[0].text[0] != 'h';
    if (!parts.empty() && size == 2 && both > size && is_h_or_v(run[0])) size = 1;
    std::vector<Word> words = text::scan(run.substr(0, both));
    const bool reversed = text::is_digit(run[0]) && (!parts.empty() || both < run.size());
    if (!has_length && !reversed && words.size() == 1 && place_in(words)) {
      words[0].tag = kSquare;
      size = both;
    } else {
      words = text::scan(run.substr(0, size));
    }
    for (Word& word : words) word.spaced = false;
    parts.insert(parts.end(), words.begin(), words.end());
  }
  return parts;
}

/// Whether the parts of a run could be ships, rather than random letters and digits.
bool is_notation(std::span<const Word> parts) {
  if (parts.size() < 2) return !parts.empty();
  if (parts.size() == 2 && parts[0].tag == kSquare && parts[1].text == "d") return true;
  const auto first = place_in(parts.first(1));
  const auto second = place_in(parts.subspan(1, 1));
  if (first && second && first->first != second->first && first->second != second->second) {
    return false;
  }
  return std::ranges::none_of(parts, [&](const Word& part) {
    if (part.kind != Word::Kind::letters) return part.tag != kSquare && part.text.size() > 2;
    const bool hex = part.text.find_first_not_of("abcdef") == std::string::npos;
    return hex || (parts.size() > 3 && !is_h_or_v(part.text[0]));
  });
}

/// The length of the UUID that starts the text, or zero. Its group "e2e4" is no ship.
std::size_t uuid_length(std::string_view text) {
  constexpr std::string_view kShape = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
  const auto fits = [](char c, char shape) { return shape == '-' ? c == '-' : text::is_alnum(c); };
  return std::ranges::equal(text.substr(0, kShape.size()), kShape, fits) ? kShape.size() : 0;
}

/// Beside arrows that point down, one to the right is a direction too, and not a range.
void spell_arrow(Word& word) {
  for (const auto& [arrows, way] :
       {std::pair{"→", "right"}, {"↓|⬇", "down"}, {"←|⬅", "left"}, {"↑|⬆", "up"}}) {
    if (text::is_among(word.text, arrows)) word = {.text = way, .written = word.written};
  }
}

void add_word(Word word, std::vector<Word>& all) {
  if (text::is_among(word.text, "→|…")) word.text = "-";
  if (word.is_mark() && !text::is_ascii(word.text[0])) return;
  auto parts = word.kind == Word::Kind::mixed ? parts_of(word.written) : std::vector<Word>{};
  if (!is_notation(parts)) return all.push_back(std::move(word));
  parts[0].spaced = word.spaced;
  // "B2F2" is a range.
  if (parts.size() == 2 && parts[0].tag == kSquare && parts[1].tag == kSquare) {
    parts.insert(parts.begin() + 1,
                 {.text = "-", .kind = Word::Kind::mark, .written = parts[1].written.substr(0, 0)});
  }
  all.insert(all.end(), parts.begin(), parts.end());
}

}  // namespace

std::optional<WrittenPlace> place_in(text::Words words) {
  constexpr int kHighest = 99;
  const auto found = lexicon::square_at(words);
  if (!found || found->square.letter - 'A' >= Square::kSide || found->square.number > kHighest) {
    return std::nullopt;
  }
  return WrittenPlace{found->square.letter - 'A', found->square.number};
}

std::vector<Word> split_words(std::string_view text) {
  const bool points = text::contains(text, "↓") || text::contains(text, "⬇");
  std::vector<Word> all;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    line = line.substr(0, line.find("\\n"));
    const char* uuid_end = line.data();
    for (Word& word : text::scan(line)) {
      if (word.written.data() < uuid_end) continue;
      uuid_end = word.written.data() + uuid_length({word.written.begin(), line.end()});
      if (points) spell_arrow(word);
      add_word(std::move(word), all);
    }
    text.remove_prefix(line.size());
    if (text.empty()) break;
    const std::string_view end = text.substr(0, text[0] == '\n' ? 1 : 2);
    all.push_back({.text = "\n", .kind = Word::Kind::mark, .written = end});
    text.remove_prefix(end.size());
  }
  return all;
}

bool has_square(std::string_view text) {
  return std::ranges::count(split_words(text), kSquare, &Word::tag) > 0;
}

}  // namespace fleetpost::fleets
