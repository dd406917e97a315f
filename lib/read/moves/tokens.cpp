#include "read/moves/tokens.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "read/lexicon/vocabulary.hpp"
#include "read/moves/evidence.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"

namespace fleetpost::wording {
namespace {

struct Found {
  Token token;
  std::size_t length = 1;  ///< In words.
};

/// "twice", "x2", "2x", "two times".
std::optional<Found> times_at(Words words) {
  const std::string& text = words[0].text;
  const auto times = [](std::optional<int> number, std::size_t length) {
    return number ? std::optional{Found{{.sense = "TIMES", .number = number}, length}}
                  : std::nullopt;
  };
  if (text == "once" &&
      !is_among(words, 1, "i|ive|you|youve|we|it|its|she|shes|they|a|the|my|your|again|more"))
    return times(1, 1);
  if (text == "twice") return times(2, 1);
  if (text == "thrice") return times(3, 1);
  if (text.size() == 2 && words[0].kind == Word::Kind::mixed && text.find('x') < 2) {
    return times(text[text[0] == 'x' ? 1 : 0] - '0', 1);
  }
  if (words.size() < 2) return std::nullopt;
  if (is_among(text, "x|times")) return times(lexicon::number_in(words[1]), 2);
  return is_among(words, 1, "time|times|x") ? times(lexicon::count_in(words[0]), 2) : std::nullopt;
}

Token ship_token(Sinking ship, bool plural) {
  return {.sense = ship == Sinking{} ? "BOAT" : "SHIP",
          .facts = plural ? fact::kPlural : 0,
          .ship = ship};
}

class Tokenizer {
 public:
  Tokenizer(Words sample, const Record& record) : vocabulary_{sample}, record_{record} {}

  void take(const PageLine& line) {
    if (line.kind == PageLine::Kind::blank) {
      paragraph_ += after_blank_ ? 0 : 1;
      after_blank_ = true;
      return;
    }
    const std::size_t first = tokens_.size();
    for (Words rest = line.words; !rest.empty();) rest = rest.subspan(take_first(rest));
    if (tokens_.size() == first) return;
    join_lists(first);
    const bool title = line.kind == PageLine::Kind::title ||
                       (tokens_.size() - first <= 2 && tokens_.back().is("RECAP|EARLIER"));
    if (title && !tokens_.back().is_claim() && !tokens_.back().is("LINK")) {
      tokens_.push_back({.sense = "LINK"});
    }
    const bool item = line.kind == PageLine::Kind::item;
    const bool heading = tokens_.back().is("LINK") && !item;
    if (heading || (after_blank_ && !item && !after_heading_)) ++block_;
    after_heading_ = heading;
    after_blank_ = false;
    tokens_.push_back({.sense = "LINE"});
    ++line_;
    for (Token& token : std::span{tokens_}.subspan(first)) {
      token.line = line_;
      token.block = block_;
      token.paragraph = paragraph_;
      token.facts |= item ? fact::kItem : 0;
    }
  }

  std::vector<Token> finish() { return std::move(tokens_); }

 private:
  [[nodiscard]] Found outside_vocabulary(Words words) const {
    if (const auto count = lexicon::count_in(words[0]))
      return {{.sense = "NUMBER", .number = count}};
    if (const int rank = lexicon::rank_of(words[0])) return {{.sense = "RANK", .number = rank}};
    if (const auto ship = garbled_ship(words[0])) return {ship_token(*ship, false)};
    if (!words[0].is_mark()) return {{.sense = "WORD"}};
    // An emoji does for a comma.
    return {{.sense = words[0].text[0] == '\xf0' ? "PAUSE" : "FILLER"}};
  }

  [[nodiscard]] Found found_at(Words words) const {
    const Rules& rules = record_.rules();
    if (auto times = times_at(words)) return *times;
    // "Submarine #2" counts nothing.
    if (words[0].text == "#" && words.size() > 1 && words[1].number)
      return {{.sense = "FILLER"}, 2};
    const lexicon::Term term = term_within(words);
    // "m8" is a word, unless the grid has it, and "b4 i forget" is a phrase.
    if (const auto square = lexicon::square_at(words);
        square && term.length < square->length + (square->square.on(rules.grid) ? 2 : 0)) {
      return {{.facts = square->odd ? fact::kOdd : 0, .squares = {square->square}}, square->length};
    }
    if (const auto name = lexicon::abbreviated_name(words[0].text);
        name && tokens_.back().is("SUNK|MY")) {
      return {ship_token({.kind = lexicon::kind_for(*name, rules)}, false)};
    }
    if (const auto ship = lexicon::ship_at(words, rules); ship && ship->length >= term.length) {
      return {ship_token(ship->ship, ship->plural), ship->length};
    }
    if (term.length == 0) return outside_vocabulary(words);
    if (text::is_digit(term.sense[0])) {
      return {{.sense = "NUMBER", .number = std::stoi(std::string{term.sense})}, term.length};
    }
    if (term.sense[0] == 'x')
      return {{.sense = "TIMES", .number = term.sense[1] - '0'}, term.length};
    if (term.sense[0] == '#')
      return {ship_token({.length = term.sense[1] - '0'}, false), term.length};
    if (!std::ranges::all_of(term.sense, text::is_upper)) {
      return {ship_token({.kind = lexicon::kind_for(term.sense, rules)}, false), term.length};
    }
    const bool plural = words[term.length - 1].text.ends_with('s');
    Token token{.sense = term.sense, .facts = plural ? fact::kPlural : 0};
    if (token.is("MY")) token.number = lexicon::count_in(words[0]);  // "One of my".
    if (token.is("ALL"))
      token.number = words[0].text == "both" ? 2 : lexicon::number_in(words[term.length - 1]);
    return {token, term.length};
  }

  /// What autocorrect leaves of the ship that our shot completes: "you sunk my subway".
  [[nodiscard]] std::optional<Sinking> garbled_ship(const Word& word) const {
    constexpr std::size_t kSameLetters = 3;
    const Salvo* open = record_.open_salvo(Side::us);
    const Token& verb = tokens_.back().is("MY|THE") ? tokens_[tokens_.size() - 2] : tokens_.back();
    if (open == nullptr || !verb.is("SUNK")) return std::nullopt;
    for (int kind = 0; kind < record_.rules().kind_count(); ++kind) {
      const std::string start = lowercase(record_.rules().kinds[kind].name.substr(0, kSameLetters));
      if (word.text.starts_with(start) && completes(open->squares[0], {kind}, record_))
        return Sinking{kind};
    }
    return std::nullopt;
  }

  /// The longest phrase that takes no part of a ship, nor the "one" of "one of my".
  [[nodiscard]] lexicon::Term term_within(Words words) const {
    const lexicon::Term term = vocabulary_.term_at(words);
    if (term.length < 2) return term;
    const Words last = words.subspan(term.length - 1);
    const auto ship = lexicon::ship_at(last, record_.rules());
    const bool greedy =
        (ship && ship->length > 1) || (is_among(last, 0, "one") && is_among(last, 1, "of"));
    return greedy ? vocabulary_.term_at(words.first(term.length - 1)) : term;
  }

  /// Returns how many words it took.
  std::size_t take_first(Words words) {
    auto [token, length] = found_at(words);
    // A phrase such as "yes!" must not swallow the end of its sentence.
    if (length > 1 && is_among(words, length - 1, "!|.") && !token.is("UNREAL")) --length;
    if (token.is("FILLER")) {
      if (!words[0].is_mark()) tokens_.back().facts |= fact::kTrailed;
      return length;
    }
    if (words[0].is_mark()) token.facts |= fact::kOdd;
    for (const Word& word : words.first(length)) {
      token.text.append(token.text.empty() ? "" : " ") += word.text;
      token.written = text::spanning(token.written, word.written);
      token.facts |=
          (word.tag == kQuotedTag ? fact::kQuoted : 0) | (word.tag == kSlipTag ? fact::kSlip : 0);
    }
    if (!token.squares.empty() && !words[0].capital) token.facts |= fact::kSmall;
    if (!token.squares.empty()) classify(token);
    if (token.is("WORD") && tokens_.back().is("WORD")) {
      tokens_.back().written = text::spanning(tokens_.back().written, token.written);
    } else {
      tokens_.push_back(std::move(token));
    }
    return length;
  }

  void classify(Token& token) const {
    using namespace fact;
    Facts all = kOpen | kOurs | kTheirs | kBesideHit | kOffGrid;
    bool open = false;
    bool only_ours = true;
    for (const auto& written : token.squares) {
      const Facts facts = facts_of(written, record_);
      all &= facts;
      open = open || (facts & kOpen) != 0;
      only_ours = only_ours && (facts & (kOpen | kOurs)) != 0;
    }
    if (open && only_ours) all |= kOpen;
    if ((all & (kOpen | kOurs | kTheirs)) == 0) all |= kNew;
    token.facts = (token.facts & (kQuoted | kOdd | kSmall | kTrailed)) | all;
    token.sense = token.has(kTheirs) ? "THEIRS" : "NEW";
    if (token.has(kOpen | kOurs)) token.sense = token.has(kOpen) ? "OPEN" : "OURS";
  }

  /// The places of the squares that follow one another from `at`: "A1, B5 and H2".
  [[nodiscard]] std::vector<std::size_t> run_from(std::size_t at) const {
    std::vector<std::size_t> run{at};
    for (std::size_t next = at + 1; next < tokens_.size() && next <= run.back() + 3; ++next) {
      const Token& token = tokens_[next];
      if (!token.squares.empty()) run.push_back(next);
      const bool joins = token.is("COMMA|AND") || token.text == "to" || token.text == ";" ||
                         (token.is("OR") && tokens_[at].is("OPEN"));
      if ((token.squares.empty() && !joins) || run.size() > Rules::kMostShots) break;
    }
    return run;
  }

  /// A whole salvo is one list. Other runs end where the record shows a change of subject, as in
  /// "Miss on E5, C3".
  void join_lists(std::size_t first) {
    std::vector<Token> joined;
    for (std::size_t at = first; at < tokens_.size(); ++at) {
      Token token = std::move(tokens_[at]);
      const auto run = token.squares.empty() ? std::vector{at} : run_from(at);
      const bool salvo = std::ssize(run) == record_.rules().shots;
      for (const std::size_t next : std::span{run}.subspan(1)) {
        const Token& other = tokens_[next];
        const bool alike = other.sense == token.sense || other.is("OURS") || token.is("OURS");
        const bool range = tokens_[next - 1].text == "to";
        const bool apart = (range && token.is("NEW")) || token.has(fact::kTrailed);
        if (!salvo && (!alike || apart)) break;
        if (salvo || token.squares.back() != other.squares[0]) {
          token.squares.push_back(other.squares[0]);
        }
        token.written = text::spanning(token.written, other.written);
        token.facts |= other.facts & fact::kTrailed;
        classify(token);
        at = next;
      }
      joined.push_back(std::move(token));
    }
    tokens_.resize(first);
    std::ranges::move(joined, std::back_inserter(tokens_));
  }

  lexicon::Vocabulary vocabulary_;
  const Record& record_;
  std::vector<Token> tokens_{{.sense = "LINE"}};
  int line_ = 0;
  int block_ = 0;
  int paragraph_ = 0;
  bool after_blank_ = false;
  bool after_heading_ = false;
};

}  // namespace

std::vector<Square> Token::on(const Grid& grid) const {
  std::vector<Square> found;
  for (const auto& one : squares) {
    if (const auto square = one.on(grid)) found.push_back(*square);
  }
  return found;
}

std::vector<Token> tokens_of(const Page& page, const Record& record) {
  constexpr std::size_t kSample = 300;
  std::vector<Word> sample;
  for (const PageLine& line : page.lines) {
    if (sample.size() < kSample) sample.insert(sample.end(), line.words.begin(), line.words.end());
  }
  Tokenizer tokenizer{sample, record};
  for (const PageLine& line : page.lines) tokenizer.take(line);
  return tokenizer.finish();
}

}  // namespace fleetpost::wording
