// Recognises a reveal among incoming messages, and picks what to keep of it.

#include <algorithm>
#include <array>

#include "game/text.hpp"
#include "notation/hashed/passages.hpp"
#include "notation/hashed/search.hpp"
#include "notation/reveal_text.hpp"
#include "turn/verify.hpp"
#include "turn/verify_reading.hpp"

namespace fleetpost {
namespace {

constexpr std::size_t kMostParts = 6;

/// In mid-game, a list of ships is a guess at ours unless such words come with it.
constexpr auto kRevealWords = std::to_array<std::string_view>(
    {"my fleet", "my ships", "my placement", "my layout", "my setup", "my positions", "reveal",
     "resign", "concede", "give up", "i hashed"});

bool says_reveal(std::string_view text) {
  const std::string lower = lowercase(text);
  return std::ranges::any_of(kRevealWords,
                             [&](auto word) { return lower.find(word) != std::string::npos; });
}

/// At most kLongestReveal bytes: without older history and, if that is not enough, without the
/// middle, since people write above a quote or below it. It is cut between characters.
std::string excerpt(std::string_view text) {
  if (text.size() <= kLongestReveal / 4) return std::string{text};
  std::string kept;
  for (const std::string_view line : split(text, '\n')) {
    if (!line.starts_with(">>") && !line.starts_with("> >")) kept.append(line).push_back('\n');
  }
  if (!kept.empty()) kept.pop_back();
  if (kept.size() <= kLongestReveal) return kept;
  const auto continues = [&](std::size_t at) {
    return (static_cast<unsigned char>(kept[at]) & 0xC0U) == 0x80U;
  };
  std::size_t head = kLongestReveal / 2;
  std::size_t tail = kept.size() - (kLongestReveal / 4);
  while (head > 0 && continues(head)) --head;
  while (tail < kept.size() && continues(tail)) ++tail;
  return kept.replace(head, tail - head, "\n");
}

/// The new text first, and then the other forms and attachments of the message.
std::vector<std::string> texts_of(const Letter& letter, std::string_view new_text) {
  std::vector<std::string> texts{excerpt(new_text)};
  const auto add = [&](std::string_view whole) {
    if (texts.size() == kMostParts) return;
    std::string text = excerpt(whole);
    if (std::ranges::count(texts, text) == 0) texts.push_back(std::move(text));
  };
  for (const std::string& part : letter.verbatim) add(part);
  add(letter.text);
  return texts;
}

/// Every fleetpost text in the message. Quoted lines count: their reveal shares whole lines with
/// ours, which may have been taken for a quote of it.
std::vector<Pledged> pledges_of(const std::vector<std::string>& texts) {
  std::vector<Pledged> all;
  for (const std::string& text : texts) {
    for (Pledged& pledged : find_pledges(text)) {
      const auto known = std::ranges::find(all, pledged.hashed_text, &Pledged::hashed_text);
      if (known == all.end()) {
        all.push_back(std::move(pledged));
      } else if (std::ranges::count(pledged.listed, '\n') >
                 std::ranges::count(known->listed, '\n')) {
        known->listed = std::move(pledged.listed);
      }
    }
  }
  return all;
}

class Finder {
 public:
  Finder(const Letter& letter, std::string_view new_text, const Game& game, Expect expect)
      : game_{game},
        rules_{game.setup.rules},
        record_{replay(game)},
        texts_{texts_of(letter, new_text)},
        expected_{expect == Expect::reveal},
        due_{expected_ || record_.winner() || !record_.reveals(Side::us).empty() ||
             !record_.reveals(Side::them).empty()} {
    if (const auto& commitment = record_.commitment(Side::them)) hash_ = commitment->hash;
    for (const Revealed& reveal : record_.reveals(Side::them)) {
      earlier_.insert(earlier_.end(), reveal.texts.begin(), reveal.texts.end());
    }
  }

  [[nodiscard]] std::optional<Revealed> run() const {
    const bool settled =
        std::ranges::any_of(earlier_, [&](const auto& text) { return sha256(text) == hash_; });
    if (settled && !expected_) return std::nullopt;
    auto reveal = by_fleetpost();
    if (!reveal) reveal = by_hand();
    if (reveal && !expected_ && std::ranges::count(record_.reveals(Side::them), *reveal) > 0) {
      return std::nullopt;
    }
    return reveal;
  }

 private:
  [[nodiscard]] std::optional<Revealed> by_fleetpost() const {
    const auto ours = parse_hashed_text(game_.secret.hashed_text);
    std::optional<Revealed> unmatched;
    for (const auto& [text, pledge, listed] : pledges_of(texts_)) {
      if (sha256(text) == hash_) return Revealed{{listed, text}};
      const bool is_ours = ours && (pledge.salt == ours->salt ||
                                    (pledge.player == ours->player && pledge.fleet == ours->fleet &&
                                     !record_.reveals(Side::us).empty()));
      if (!is_ours && !unmatched) unmatched = Revealed{{listed, text}};
    }
    return unmatched;
  }

  /// The readings of a text that could be their fleet.
  [[nodiscard]] std::vector<FleetReading> readings_of(const std::string& text) const {
    auto readings = read_fleet(text, rules_).readings;
    keep_own(readings, rules_, record_.salvos(Side::us), squares_of(rules_, game_.secret.fleet));
    return readings;
  }

  /// `text` is one of `texts_`.
  [[nodiscard]] bool is_reveal(const std::string& text, const Audited& best) const {
    const bool fresh = &text == texts_.data();
    if (!fresh && best.reading.layout.fleet == canonical(rules_, game_.secret.fleet)) return false;
    if (best.audit.fouls() == 0) return due_ || best.audit.answers > 0 || says_reveal(texts_[0]);
    // A fleet in the quoted part that fits nothing may be ours, mangled. One attached is theirs.
    if (!fresh && is_body(text) && !record_.reveals(Side::us).empty()) return false;
    return due_ || (best.reading.footing != FleetReading::Footing::loose && says_reveal(texts_[0]));
  }

  /// Whether the text is a form of the message itself, rather than an attachment.
  [[nodiscard]] bool is_body(std::string_view text) const {
    const std::string_view first_line = split(trim(texts_[0]), '\n').front();
    return first_line.empty() ? text.find('>') != std::string_view::npos
                              : text.find(first_line) != std::string_view::npos;
  }

  [[nodiscard]] std::optional<Revealed> by_hand() const {
    const bool salted = hashed::gives_salt(texts_[0]);
    const bool hinted = due_ || salted || says_reveal(texts_[0]);
    bool lists_ships = false;
    std::optional<std::string> shown;
    for (const std::string& text : texts_) {
      const auto best = kindest(rules_, readings_of(text), record_.salvos(Side::us));
      lists_ships = lists_ships || best;
      if (best && is_reveal(text, *best)) shown = text;
      if (shown || !hinted) break;
    }
    if (hash_.empty()) return shown ? std::optional{Revealed{{*shown}}} : std::nullopt;
    if (!lists_ships && !salted && !due_) return std::nullopt;

    std::vector<std::string> pool = texts_;
    pool.insert(pool.end(), earlier_.rbegin(), earlier_.rend());
    if (auto matched = find_hashed_text(pool, hash_)) {
      return Revealed{{shown.value_or(""), std::move(*matched)}};
    }
    const bool tries = salted || texts_[0].find(kHashedTextVersion) != std::string::npos;
    if (!shown && !(due_ && tries) && !expected_) return std::nullopt;
    Revealed reveal{{shown.value_or("")}};
    if (shown != texts_[0]) reveal.texts.push_back(texts_[0]);
    return reveal;
  }

  const Game& game_;
  const Rules& rules_;
  Record record_;
  std::vector<std::string> texts_;
  bool expected_;
  bool due_;                          ///< The time for reveals has come.
  std::string hash_;                  ///< Their commitment, if they made one.
  std::vector<std::string> earlier_;  ///< The texts of their earlier reveals.
};

/// Whether the text holds a whole fleet for these rules.
bool suits(std::string_view text, const Rules& rules) {
  return std::ranges::any_of(read_fleet(text, rules).readings, [&](const FleetReading& reading) {
    return !reading.surplus && reading.layout.fleet.size() == rules.ships().size();
  });
}

}  // namespace

std::optional<Revealed> find_reveal(const Letter& letter, std::string_view new_text,
                                    const Game& game, Expect expect) {
  return Finder{letter, new_text, game, expect}.run();
}

Verdict verify_message(const Letter& letter, std::string_view new_text, const Game& game) {
  const auto judged = [&](const Game& known) {
    Record record = replay(known);
    if (auto reveal = find_reveal(letter, new_text, known, Expect::reveal)) {
      record.apply({Side::them, std::move(*reveal)});
    }
    return verify(known.setup, record);
  };
  Game alone = game;
  for (Entry& entry : alone.entries) {
    std::erase_if(entry.events, [](const Event& event) {
      return event.by == Side::them && std::holds_alternative<Revealed>(event.what);
    });
  }
  Verdict verdict = judged(alone);
  if (verdict.outcome != Verdict::Outcome::unconfirmed || alone == game) return verdict;
  verdict = judged(game);
  verdict.remarks.emplace_back("This counts the reveal that the game has recorded, too.");
  return verdict;
}

HashCheck verify_hash(const Letter& letter, std::string_view hash,
                      std::span<const Rules> candidates) {
  Game game{.setup = {.rules = candidates.front()}};
  game.entries.push_back({.events = {{Side::them, Committed{std::string{hash}}}}});
  Revealed reveal = find_reveal(letter, letter.text, game, Expect::reveal).value();
  const std::string& text = reveal.texts.back();
  const auto pledge = parse_hashed_text(text);
  const auto suited =
      std::ranges::find_if(candidates, [&](const Rules& rules) { return suits(text, rules); });
  if (pledge || suited != candidates.end()) game.setup.rules = pledge ? pledge->rules : *suited;
  game.entries.back().events.push_back({Side::them, std::move(reveal)});
  HashCheck result{replay(game)};
  result.verdict = verify(game.setup, result.record);
  if (!pledge && suited == candidates.end() && result.verdict.ships == Verdict::Ships::illegal &&
      candidates.size() > 1) {
    result.verdict.outcome = Verdict::Outcome::unconfirmed;
    result.verdict.remarks.emplace_back("They may have played by other rules.");
  }
  return result;
}

}  // namespace fleetpost
