#include "audit/hashed/passages.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "audit/digest.hpp"
#include "audit/hashed/spellings.hpp"
#include "mail/characters.hpp"
#include "read/fleets/split.hpp"
#include "text/phrase.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"

namespace fleetpost::hashed {
namespace {

using text::is_alnum;
constexpr auto kNone = std::string_view::npos;
constexpr std::size_t kMostOfASort = 40;

Lines lines_of(std::string_view text) {
  const auto lines = split(text, '\n');
  return {lines.begin(), lines.end()};
}

/// A code fence, a rule of dashes, a BEGIN or END marker, or either end of a here-document.
bool is_fence(std::string_view line) {
  const std::string_view text = trim(line);
  return text.starts_with("```") || text.starts_with("~~~") || text.starts_with("---") ||
         text.starts_with("===") || text == "EOF" || text.find("<<") != kNone;
}

using fleets::has_square;

bool ends_paragraph(std::string_view line) { return trim(line).empty() || is_fence(line); }

/// What may set a run of lines off from the rest.
constexpr auto kDividers = std::to_array<bool (*)(std::string_view)>({
    [](std::string_view line) { return !has_square(line); },
    is_fence,
    ends_paragraph,
    [](std::string_view line) {
      return ends_paragraph(line) || trim(line).ends_with(':') || gives_salt(line);
    },
});

std::vector<Lines> runs_between(const Lines& lines, bool (*divides)(std::string_view)) {
  std::vector<Lines> runs;
  for (auto end = lines.begin(); runs.size() < kMostOfASort;) {
    const auto begin = std::find_if_not(end, lines.end(), divides);
    if (begin == lines.end()) break;
    end = std::find_if(begin, lines.end(), divides);
    runs.emplace_back(begin, end);
  }
  return runs;
}

/// The first quote from `from` that is neither escaped nor an apostrophe.
std::size_t closing(std::string_view text, std::size_t from, std::string_view quote) {
  auto end = text.find(quote, from);
  while (end != kNone &&
         (text[end - 1] == '\\' || (end + 1 < text.size() && is_alnum(text[end + 1])))) {
    end = text.find(quote, end + 1);
  }
  return end;
}

bool opens_string(std::string_view text, std::size_t at) {
  if (std::string_view{"\"'`"}.find(text[at]) == kNone) return false;
  if (at == 0 || !is_alnum(text[at - 1])) return true;
  const bool prefixed = text::contains("bfruN", text.substr(at - 1, 1));
  return prefixed && (at == 1 || !is_alnum(text[at - 2]));
}

/// Each quoted string, and each list of them, as in printf '%s\n' "a" "b" or ["a", "b"].
void add_strings(std::string_view text, std::vector<Lines>& all) {
  std::vector<Lines> lists;
  std::size_t previous = 0;
  for (std::size_t at = 0, most = all.size() + kMostOfASort; at < text.size() && all.size() < most;
       ++at) {
    if (!opens_string(text, at)) continue;
    const bool triple = text.substr(at, 3) == std::string(3, text[at]);
    const std::string_view quote = text.substr(at, triple ? 3 : 1);
    const std::size_t begin = at + quote.size();
    const std::size_t end = closing(text, begin, quote);
    const std::size_t far_end = text.substr(0, text.find('\n', at)).rfind(quote);
    const bool first_of_line = previous == 0 || text.find('\n', previous) < at;
    if (first_of_line && far_end > end)
      all.push_back(lines_of(text.substr(begin, far_end - begin)));
    if (end == kNone) continue;
    const std::string_view string = text.substr(begin, end - begin);
    all.push_back(lines_of(string));
    if (quote[0] == '`') {  // Code may hold strings of its own.
      at = begin - 1;
      continue;
    }
    add_strings(string, all);  // As in python -c "...".
    if (lists.empty() || !text::strip(text.substr(previous, at - previous), " \n,+\\").empty()) {
      lists.emplace_back();
    }
    if (!text::contains(string, "%")) lists.back().emplace_back(string);
    previous = end + quote.size();
    at = previous - 1;
  }
  std::ranges::copy_if(lists, std::back_inserter(all),
                       [](const Lines& list) { return list.size() > 1; });
}

/// What lies in brackets, at the two outermost levels: JSON, or a fleet within JSON.
void add_brackets(std::string_view text, std::vector<Lines>& all) {
  constexpr std::size_t kShortest = 12;
  std::vector<std::size_t> open;
  std::vector<Lines> inner;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '{' || text[at] == '[') open.push_back(at);
    if ((text[at] != '}' && text[at] != ']') || open.empty()) continue;
    const std::string_view inside = text.substr(open.back(), at + 1 - open.back());
    open.pop_back();
    if (open.size() > 1 || inside.size() < kShortest || inner.size() >= kMostOfASort) continue;
    inner.insert(open.empty() ? inner.begin() : inner.end(), lines_of(inside));
  }
  all.insert(all.end(), inner.begin(), inner.end());
}

std::string_view unadorned(std::string_view value) { return text::strip(value, " \t\r\"'`*(),.;"); }

/// The words from the first square to the last, with a ship's name before and a direction after.
void add_within_sentence(std::string_view text, std::vector<Lines>& all) {
  const auto words = split(text, ' ');
  const auto first = std::ranges::find_if(words, has_square);
  if (first == words.end()) return;
  const auto last = std::find_if(words.rbegin(), words.rend(), has_square).base();
  for (auto before = 0; before <= std::min<std::ptrdiff_t>(2, first - words.begin()); ++before) {
    for (auto after = 0; after <= std::min<std::ptrdiff_t>(1, words.end() - last); ++after) {
      all.push_back({std::string{unadorned(join({first - before, last + after}, " "))}});
    }
  }
}

/// The salts that a word such as "salt" labels, given the text from that word on. The value comes
/// after a colon, an equals sign or "is", and may be on a later line.
void add_labelled(std::string_view text, std::size_t label, std::vector<std::string>& salts) {
  static const text::Phrase kSign{"..6 :|=|is|was"};
  const std::string_view line = trim(text::take_line(text));
  const std::string_view rest = line.substr(label);
  const auto words = text::scan(rest.substr(0, 32));
  const auto sign = kSign.at(words);
  const auto from = sign ? words[sign->end - 1].written.end() : rest.begin();
  std::string_view value = text::strip({from, rest.end()}, ":* ");
  for (int tries = 0; tries < 3 && (value.empty() || is_fence(value)); ++tries) {
    value = trim(text::take_line(text));
  }
  if (value.starts_with("b'") || value.starts_with("b\"")) value.remove_prefix(1);
  const auto quoted = value.find_first_of("\"'`") == 0 ? value.find(value[0], 1) : kNone;
  const auto first_word = value.substr(0, quoted == kNone ? value.find(' ') : quoted);
  if (const auto inner = value.find("('"), other = value.find("(\"");
      std::min(inner, other) != kNone) {
    const std::string_view argument = value.substr(std::min(inner, other) + 2);
    add_new(salts, std::string{argument.substr(0, argument.find_first_of("'\""))});
  }
  for (const auto salt : {unadorned(first_word), unadorned(value), value, line}) {
    add_new(salts, std::string{salt});
  }
}

/// Long, and of both letters and digits.
bool looks_random(std::string_view word) {
  constexpr std::size_t kShortest = 6;
  return word.size() >= kShortest && std::ranges::any_of(word, text::is_digit) &&
         std::ranges::all_of(
             word, [](char c) { return is_alnum(c) || text::contains("-_+/=", {&c, 1}); }) &&
         !has_square(word.substr(0, word.find('-'))) && lowercase(word.substr(0, 3)) != "sha";
}

std::vector<Lines> tails_of(const Lines& pieces, std::ptrdiff_t longest, std::vector<Lines> tails) {
  for (auto first = pieces.begin(); first != pieces.end(); ++first) {
    if (!first->empty()) tails.emplace_back(first, first + std::min(longest, pieces.end() - first));
  }
  return tails;
}

}  // namespace

std::vector<Lines> views_of(std::span<const std::string> texts) {
  std::vector<Lines> views;
  for (const std::string& text : texts) {
    Lines lines = lines_of(swapped(text, {{"\r\n", "\n"}}));
    add_new(views, lines);
    for (std::string& line : lines) {
      const auto mark = line.substr(0, line.find_first_not_of("> ")).rfind('>');
      if (mark != kNone) line.erase(0, mark + (line[mark + 1] == ' ' ? 2 : 1));
    }
    add_new(views, lines);
    for (const std::string& inner : encoded_in(join(lines, "\n"))) add_new(views, lines_of(inner));
  }
  return views;
}

std::vector<std::string> encoded_in(std::string_view text) {
  constexpr std::size_t kShortest = 16;
  const auto in_run = [](char c) { return is_alnum(c) || text::contains("+/-_", {&c, 1}); };
  const auto is_text = [](char c) {
    return static_cast<unsigned char>(c) >= ' ' || text::is_space(c);
  };
  std::vector<std::string> all;
  std::string run;
  while (!text.empty() && all.size() < kMostOfASort) {
    const auto size =
        static_cast<std::size_t>(std::ranges::find_if_not(text, in_run) - text.begin());
    const bool wraps = size >= 2 * kShortest && text.substr(size).starts_with('\n');
    run += text.substr(0, size);
    text.remove_prefix(std::min(size + 1, text.size()));
    if (wraps) text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    for (const auto& bytes : {from_hex(run), from_base64(run)}) {
      if (run.size() >= kShortest && bytes && std::ranges::all_of(*bytes, is_text) &&
          mail::is_utf8(*bytes))
        add_new(all, *bytes);
    }
    if (!wraps) run.clear();
  }
  return all;
}

std::vector<Lines> passages_of(const Lines& lines) {
  std::vector<Lines> all;
  for (const auto divides : kDividers) {
    for (Lines& run : runs_between(lines, divides)) add_new(all, std::move(run));
  }
  const std::string text = join(lines, "\n");
  add_strings(typed_plainly(text), all);
  add_brackets(text, all);
  for (std::size_t at = 0, size = all.size(); at < size; ++at) {
    Lines value = all[at];
    const auto colon = std::min(value[0].find(": "), value[0].find(":** "));
    if (colon != kNone) value[0].erase(0, value[0].find(' ', colon) + 1);
    add_new(all, std::move(value));
  }
  for (const Lines& run : runs_between(lines, kDividers[0])) {
    add_within_sentence(join(run, " "), all);
    add_new(all, Lines(run.begin() + 1, run.end()));  // The first line may be their last answer.
  }
  return all;
}

std::vector<Lines> fleets_of(const Lines& lines) {
  std::vector<Lines> all = passages_of(lines);
  std::erase_if(all, [](const Lines& passage) {
    return passage.size() <= 3 && std::ranges::count_if(join(passage, ""), text::is_digit) < 2;
  });
  return all;
}

std::vector<Lines> line_tails_of(const Lines& lines) {
  constexpr int kMostLines = 48;
  std::vector<Lines> tails;
  for (const Lines& repair : repairs_of(lines))
    tails = tails_of(repair, kMostLines, std::move(tails));
  return tails;
}

std::vector<Lines> word_tails_of(const Lines& lines) {
  constexpr int kMostWords = 120;
  Lines words = lines_of(swapped(typed_plainly(join(lines, " ")), {{" ", "\n"}}));
  std::erase(words, "");
  return tails_of(words, kMostWords, {});
}

std::vector<std::string> salts_of(std::span<const Lines> views) {
  constexpr std::string_view kLabels =
      "salt|nonce|secret|pepper|seed|phrase|passphrase|password|key|hmac|fromhex|word|number";
  std::vector<std::string> salts;
  std::vector<std::string> random;
  for (const Lines& view : views) {
    const std::string plain = typed_plainly(join(view, "\n"));
    for (const text::Word& word : text::scan(plain)) {
      if (!text::is_among(word.text, kLabels) || salts.size() > kMostOfASort) continue;
      add_labelled(text::spanning(word.written, plain), word.written.size(), salts);
    }
    std::vector<Lines> strings;
    add_strings(plain, strings);
    for (const Lines& string : strings) {
      if (string.size() == 1 && string[0].size() > 3 && !has_square(string[0]))
        add_new(random, string[0]);
    }
    for (const std::string& word :
         lines_of(swapped(plain, {{" ", "\n"}, {"'", "\n"}, {"\"", "\n"}}))) {
      if (looks_random(unadorned(word)) && random.size() < kMostOfASort)
        add_new(random, std::string{unadorned(word)});
    }
  }
  // What has a label and looks random is likeliest, and a label's sentence the least likely.
  for (std::string& word : random) add_new(salts, std::move(word));
  std::ranges::stable_sort(salts, {}, [](const std::string& salt) {
    return looks_random(salt) ? 0 : 1 + (text::contains(salt, " ") ? 1 : 0);
  });
  return salts;
}

bool gives_salt(std::string_view text) {
  static const text::PhraseSet kGiven{"salt|nonce ..6 :|=|is|was"};
  return kGiven.occur_in(text);
}

}  // namespace fleetpost::hashed
