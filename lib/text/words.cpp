#include "text/words.hpp"

#include <glib.h>

#include <algorithm>
#include <array>
#include <utility>

#include "text/scan.hpp"

namespace fleetpost::text {
namespace {

using Respelling = std::pair<std::string_view, std::string_view>;

/// Letters that Unicode does not take apart, and marks with a plainer twin.
constexpr auto kPlainer = std::to_array<Respelling>({
    {"ß", "ss"}, {"ł", "l"}, {"ø", "o"}, {"đ", "d"},  {"ı", "i"},  {"æ", "ae"}, {"œ", "oe"},
    {"‘", "'"},  {"’", "'"}, {"´", "'"}, {"“", "\""}, {"”", "\""}, {"„", "\""}, {"«", "\""},
    {"»", "\""}, {"‐", "-"}, {"‑", "-"}, {"–", "-"},  {"—", "-"},  {"−", "-"},  {"⇒", "→"},
    {"➡", "→"},  {"➜", "→"}, {"×", "x"}, {"✕", "x"},  {"…", "…"},  {"。", "."},
});

struct Character {
  enum class Is { space, ignored, letter, whole_word, digit, mark };
  Is is = Is::space;
  gunichar code = ' ';
  std::size_t size = 1;
};

Character::Is class_of(gunichar code) {
  using Is = Character::Is;
  if (g_unichar_ismark(code) != 0 || g_unichar_type(code) == G_UNICODE_FORMAT) return Is::ignored;
  if (g_unichar_isspace(code) != 0 || g_unichar_iscntrl(code) != 0) return Is::space;
  if (g_unichar_isdigit(code) != 0) return Is::digit;
  if (g_unichar_isalpha(code) == 0) return Is::mark;
  const GUnicodeScript script = g_unichar_get_script(code);
  const bool unspaced = script == G_UNICODE_SCRIPT_THAI ||
                        (g_unichar_iswide(code) != 0 && script != G_UNICODE_SCRIPT_LATIN);
  return unspaced ? Is::whole_word : Is::letter;
}

Character first_character(std::string_view text) {
  using Is = Character::Is;
  if (text.empty()) return {};
  if (const char c = text[0]; is_ascii(c)) {
    if (c <= ' ' || c == '\x7f') return {};
    const Is other = is_digit(c) ? Is::digit : Is::mark;
    return {is_letter(c) ? Is::letter : other, static_cast<gunichar>(c)};
  }
  const gunichar code = g_utf8_get_char_validated(&text.front(), std::ssize(text));
  if (g_unichar_validate(code) == 0) return {};
  return {class_of(code), code, static_cast<std::size_t>(g_unichar_to_utf8(code, nullptr))};
}

void append_folded(std::string& text, gunichar code) {
  if (code < 0x80) return text.push_back(to_lower(static_cast<char>(code)));
  if (g_unichar_isdigit(code) != 0) {
    return text.push_back(static_cast<char>('0' + g_unichar_digit_value(code)));
  }
  std::array<char, 6> bytes{};
  const auto encoded = [&](gunichar one) {
    const auto size = g_unichar_to_utf8(g_unichar_tolower(one), bytes.data());
    return std::string_view{bytes.data(), static_cast<std::size_t>(size)};
  };
  const auto* plainer = std::ranges::find(kPlainer, encoded(code), &Respelling::first);
  if (plainer != kPlainer.end()) {
    text += plainer->second;
    return;
  }
  std::array<gunichar, G_UNICHAR_MAX_DECOMPOSITION_LENGTH> parts{};
  const auto count = g_unichar_fully_decompose(code, TRUE, parts.data(), parts.size());
  for (const gunichar part : std::span{parts}.first(count)) {
    if (g_unichar_ismark(part) == 0) text += encoded(part);
  }
}

/// The length of the link or address that starts the text with a word of that length, or zero.
std::size_t link_length(std::string_view text, std::size_t word) {
  constexpr std::size_t kLongestHost = 40;
  const std::string_view rest = text.substr(word, kLongestHost);
  if (rest.empty() || rest[0] == ' ') return 0;
  const std::string_view host = rest.substr(0, rest.find_first_of(" \n"));
  const std::size_t dot = host.find('.');
  const bool address = host.starts_with('@') && dot > 3 && dot < host.size() - 2;
  // Wrapping may leave "games/battleship.md" on a line of its own.
  const bool tail = host.ends_with(".md") && host.find_first_of("/.-") == 0;
  if (!rest.starts_with("://") && !text.starts_with("www.") && !address && !tail) return 0;
  return std::min(text.find_first_of(" \t\r\n\")>"), text.size());
}

bool starts_with_hash(std::string_view text) {
  constexpr std::size_t kShortest = 16;
  return text.size() >= kShortest &&
         text.substr(0, kShortest).find_first_not_of("0123456789abcdefABCDEF") == kNowhere;
}

}  // namespace

std::optional<Word> Scanner::next() {
  using Is = Character::Is;
  Word word{.spaced = at_start_, .starts_line = at_start_};
  at_start_ = false;
  while (!rest_.empty()) {
    const Character first = first_character(rest_);
    if (first.is == Is::space || first.is == Is::ignored) {
      word.spaced = word.spaced || first.is == Is::space;
      word.starts_line = word.starts_line || rest_[0] == '\n';
      rest_.remove_prefix(first.size);
      continue;
    }
    word.capital = g_unichar_isupper(first.code) != 0;
    first.is == Is::letter || first.is == Is::digit ? take_run(word) : take_mark(word);
    rest_.remove_prefix(word.written.size());
    return word;
  }
  return std::nullopt;
}

void Scanner::take_run(Word& word) {
  using Is = Character::Is;
  constexpr std::size_t kLongestNumber = 6;
  const bool joined = digits_ == Digits::joined || starts_with_hash(rest_);
  const Is first = first_character(rest_).is;
  std::size_t end = 0;
  for (Is last = first; end < rest_.size();) {
    const Character here = first_character(rest_.substr(end));
    if (here.is == Is::letter || here.is == Is::digit) {
      if (here.is != first && !joined) break;
      append_folded(word.text, here.code);
      last = here.is;
    } else if (here.is == Is::mark) {
      const Is next = first_character(rest_.substr(end + here.size)).is;
      const bool apostrophe = (here.code == '\'' || here.code == U'’' || here.code == U'´') &&
                              last == Is::letter && next == Is::letter;
      const bool figures = joined && first == Is::digit && last == first && next == first &&
                           contains(".:-/", rest_.substr(end, 1));
      if (!apostrophe && !figures) break;
      if (figures) word.text += rest_[end];
    } else if (here.is != Is::ignored) {
      break;
    }
    end += here.size;
  }
  if (const std::size_t link = link_length(rest_, end); link > 0) {
    word.kind = Word::Kind::link;
    end = link;
  } else if (first == Is::digit && word.text.size() <= kLongestNumber &&
             std::ranges::all_of(word.text, is_digit)) {
    word.kind = Word::Kind::number;
    word.number = std::stoi(word.text);
  } else if (has_digit(word.text)) {
    word.kind = Word::Kind::mixed;
  }
  word.written = rest_.substr(0, end);
  if (word.text.empty()) word.text = word.written;  // It is a letter that folds to an accent.
}

void Scanner::take_mark(Word& word) {
  const Character first = first_character(rest_);
  std::size_t size = first.size;
  if (rest_.starts_with("..")) {
    word.text = "…";
    size = std::min(rest_.find_first_not_of('.'), rest_.size());
  } else if (rest_.starts_with("->") || rest_.starts_with("=>") || rest_.starts_with("-->")) {
    word.text = "→";
    size = rest_.find('>') + 1;
  } else {
    append_folded(word.text, first.code);
  }
  if (first.is == Character::Is::mark && word.text != "x") word.kind = Word::Kind::mark;
  word.written = rest_.substr(0, size);
}

std::vector<Word> scan(std::string_view text, Digits digits) {
  std::vector<Word> words;
  Scanner scanner{text, digits};
  while (auto word = scanner.next()) words.push_back(std::move(*word));
  return words;
}

std::string_view spanning(std::string_view first, std::string_view last) {
  if (first.empty() || last.empty()) return first.empty() ? last : first;
  return {first.begin(), std::max(first.end(), last.end())};
}

bool is_among(std::string_view word, std::string_view choices) {
  for (auto at = choices.find(word); at != kNowhere; at = choices.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    const bool whole =
        (at == 0 || choices[at - 1] == '|') && (end == choices.size() || choices[end] == '|');
    if (whole) return !word.empty();
  }
  return false;
}

bool is_among(Words words, std::size_t at, std::string_view choices) {
  return at < words.size() && is_among(words[at].text, choices);
}

bool one_slip_apart(std::string_view one, std::string_view other) {
  const auto same = std::ranges::mismatch(one, other).in1 - one.begin();
  one.remove_prefix(same);
  other.remove_prefix(same);
  if (one.empty() || other.empty()) return one.size() + other.size() == 1;
  const bool swapped = one.size() > 1 && other.size() > 1 && one[0] == other[1] &&
                       one[1] == other[0] && one.substr(2) == other.substr(2);
  return swapped || one.substr(1) == other || one == other.substr(1) ||
         one.substr(1) == other.substr(1);
}

}  // namespace fleetpost::text
