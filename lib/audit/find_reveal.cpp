#include "audit/find_reveal.hpp"

#include <algorithm>
#include <functional>

#include "audit/hashed/passages.hpp"
#include "audit/hashed/search.hpp"
#include "audit/kindest.hpp"
#include "audit/reveal.hpp"
#include "audit/verdict.hpp"
#include "game/record.hpp"
#include "mail/characters.hpp"
#include "read/fleets/single_ships.hpp"
#include "read/lexicon/lexicon.hpp"
#include "text/phrase.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"

namespace fleetpost {
namespace {

constexpr std::size_t kMostParts = 6;

/// In mid-game, a list of ships is a guess at ours unless such words come with it. "Your shots at
/// my fleet" and "one of my ships" are everyday talk.
bool says_reveal(std::string_view text) {
  static const text::PhraseSet kReveal{
      "my fleet|ships|placement|placements|layout|setup|positions, give up, i hashed, "
      "reveal|revealing|revealed|resign|resigning|concede"};
  static const text::PhraseSet kEveryday{"at|of my fleet|ships"};
  return kReveal.count_in(text) > kEveryday.count_in(text);
}

/// Without the middle, since people write above a quote or below it. It is cut between characters.
std::string ends_of(std::string_view text, std::size_t most) {
  if (text.size() <= most) return std::string{text};
  const auto continues = [&](std::size_t at) {
    return (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80U;
  };
  std::size_t head = most / 2;
  std::size_t tail = text.size() - (most / 4);
  while (head > 0 && continues(head)) --head;
  while (tail < text.size() && continues(tail)) ++tail;
  return std::string{text.substr(0, head)}.append("\n").append(text.substr(tail));
}

/// At most kLongestReveal bytes. Older history is the first to go.
std::string excerpt(std::string_view text) {
  if (text.size() <= kLongestReveal / 4) return std::string{text};
  const std::string ends = ends_of(text, 16 * kLongestReveal);
  std::string kept;
  for (const std::string_view line : split(ends, '\n')) {
    if (!line.starts_with(">>") && !line.starts_with("> >")) kept.append(line).push_back('\n');
  }
  if (!kept.empty()) kept.pop_back();
  return ends_of(kept, kLongestReveal);
}

/// The new text first, and then the other forms and attachments of the message.
std::vector<std::string> parts_of(const Letter& letter, std::string_view new_text) {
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

/// Whether the time for reveals has come, or may come with the next answer.
bool is_ending(const History& game, const Record& record) {
  const auto entries = standing(game);
  return record.winner() || !record.reveals(Side::us).empty() ||
         !record.reveals(Side::them).empty() || may_be_over(record) ||
         (!entries.empty() && entries.back()->ending != Ending::none);
}

/// Whether the words just before a list of ships make it a plan or a guess.
bool is_imagined(std::string_view before) {
  static const text::PhraseSet kImagining{
      "next time|game, rematch|nearly, last game, should have, i guess|thought|bet, for example"};
  static const text::PhraseSet kYours{
      "yours, your fleet|ships|boats|layout, you were|had|hid, my guess"};
  static const text::PhraseSet kMine{"mine, my fleet|ships|boats|layout|placements"};
  constexpr std::size_t kReach = 60;
  before = before.substr(before.size() - std::min(before.size(), kReach));
  const std::string_view asking = text::strip(before, " \n?");
  const std::string_view lead = asking.substr(asking.find_last_of(".!?") + 1);
  return kImagining.occur_in(before.substr(before.find_last_of(".!?") + 1)) ||
         (kYours.occur_in(lead) && !kMine.occur_in(lead));
}

class Finder {
 public:
  Finder(const Letter& letter, std::string_view new_text, const History& game, Expect expect)
      : game_{game},
        rules_{game.setup.rules},
        record_{replay(game)},
        texts_{parts_of(letter, new_text)},
        pledges_{find_pledges(join(texts_, "\n"))},
        expected_{expect == Expect::reveal},
        due_{expected_ || is_ending(game, record_)},
        salted_{hashed::gives_salt(texts_[0])},
        announced_{salted_ || says_reveal(texts_[0])},
        we_revealed_{!record_.reveals(Side::us).empty()},
        earlier_{texts_of(record_.reveals(Side::them))} {
    if (we_revealed_) our_fleet_ = verify(game.setup, record_, Side::us).fleet;
    for (const Pledged& each : pledges_) {
      const auto& ours = record_.commitment(Side::us);
      if (ours && ours->hash == sha256(each.hashed_text)) our_fleet_ = each.pledge.fleet;
    }
    for (std::string& text : std::span{texts_}.subspan(1)) {
      if (we_revealed_ && is_body(text)) leave_out_our_fleet(text);
    }
    if (const auto& commitment = record_.commitment(Side::them)) hash_ = commitment->hash;
  }

  [[nodiscard]] std::optional<Revealed> run() const {
    if (!expected_ && find_preimage(earlier_, record_, Side::them)) return std::nullopt;
    auto reveal = find();
    if (reveal && !expected_ && std::ranges::count(record_.reveals(Side::them), *reveal) > 0) {
      return std::nullopt;
    }
    return reveal;
  }

 private:
  /// A ship from our quoted list must not stand in for one of theirs.
  void leave_out_our_fleet(std::string& text) const {
    for (const FleetReading& reading : read_fleet(text, rules_).readings) {
      if (reading.layout.fleet == our_fleet_) blank(text, reading.begin, reading.end);
    }
  }

  /// Their last reveal with this message under it, if that adds the rest or puts a ship right.
  [[nodiscard]] std::optional<std::string> continued() const {
    const auto& last = record_.reveals(Side::them).back().texts;
    if (last.empty() || !first_ship_in(texts_[0], rules_)) return std::nullopt;
    std::string both =
        excerpt((last.front().empty() ? last.back() : last.front()) + "\n" + texts_[0]);
    const auto best = kindest(rules_, own_fleet(both, record_, Side::them, our_fleet_).readings,
                              record_.salvos(Side::us));
    const bool amends = lexicon::says(texts_[0], lexicon::Cue::second_thought);
    return best && (amends || best->audit.fouls() == 0) ? std::optional{std::move(both)}
                                                        : std::nullopt;
  }

  /// A text that has their hash outranks a fleetpost text that has not, which outranks a list.
  [[nodiscard]] std::optional<Revealed> find() const {
    for (const Pledged& each : pledges_) {
      if (sha256(each.hashed_text) == hash_) return Revealed{{each.listed, each.hashed_text}};
    }
    auto shown = shown_fleet();
    if (!shown && !earlier_.empty() &&
        verify(game_.setup, record_).outcome != Verdict::Finding::fair)
      shown = continued();
    if (!hash_.empty() && (shown || may_hold_hashed_text())) {
      std::vector<std::string> pool = texts_;
      pool.insert(pool.end(), earlier_.begin(), earlier_.end());
      if (const auto found = find_preimage(pool, record_, Side::them)) {
        // A key, or bytes that are no text, are found again in the message.
        const bool plain = found->key.empty() && mail::is_utf8(found->bytes);
        Revealed reveal{plain ? std::vector{found->bytes} : texts_};
        reveal.texts.insert(reveal.texts.begin(), shown.value_or(""));
        return reveal;
      }
    }
    for (const Pledged& each : pledges_) {
      if (is_theirs(each.pledge)) return Revealed{{each.listed, each.hashed_text}};
    }
    if (!shown && !is_attempt()) return std::nullopt;
    Revealed reveal{{shown.value_or("")}};
    if (shown != texts_[0]) reveal.texts.push_back(texts_[0]);
    return reveal;
  }

  /// A thread may also hold our own reveal, and those of an earlier game.
  [[nodiscard]] bool is_theirs(const Pledge& pledge) const {
    const auto& ours = record_.commitment(Side::us);
    if ((ours && ours->hash == sha256(hashed_text(pledge))) ||
        (pledge.player == player_word(game_.setup.me) &&
         (pledge.fleet == our_fleet_ || !game_.setup.me.empty()))) {
      return false;
    }
    const auto fresh = find_pledges(texts_[0]);
    return pledge.game == game_.setup.id || trim(texts_[0]).empty() ||
           texts_[0].find(pledge.salt) != std::string::npos ||
           std::ranges::count(fresh, pledge, &Pledged::pledge) > 0;
  }

  [[nodiscard]] bool is_over() const {
    return record_.winner() || we_revealed_ || !earlier_.empty();
  }

  /// Whether a message that shows no fleet of theirs is worth the search, which is not cheap.
  [[nodiscard]] bool may_hold_hashed_text() const {
    if (expected_ || is_over() || (due_ && (announced_ || !hashed::encoded_in(texts_[0]).empty())))
      return true;
    return std::ranges::any_of(read_fleet(texts_[0], rules_).readings, [&](const auto& reading) {
      return due_ || announced_ ||
             (!reading.tracking && reading.footing < FleetReading::Footing::loose);
    });
  }

  /// Whether it is meant as a reveal although no fleet can be read, so that we should ask.
  [[nodiscard]] bool is_attempt() const {
    if (!hash_.empty() && (expected_ || (is_over() && salted_ && find_pledges(texts_[0]).empty())))
      return true;
    return we_revealed_ && earlier_.empty() && owes_reveal(record_) && lists_a_ship(texts_[0]);
  }

  /// "Cruiser: A5 B5 C5" may be the first part of their list.
  [[nodiscard]] bool lists_a_ship(std::string_view text) const {
    const auto at = first_ship_in(text, rules_);
    const std::string_view before = text.substr(0, at.value_or(0));
    static const text::PhraseSet kMy{"my [last|other|remaining] ^"};
    return at && (trim(before).empty() || kMy.has(trim(before)) ||
                  (says_reveal(before) && !is_imagined(before)));
  }

  /// The part of the message that shows their fleet: one that fits their answers, if there is one.
  [[nodiscard]] std::optional<std::string> shown_fleet() const {
    const bool all_quoted = trim(texts_[0]).empty() && !we_revealed_;
    std::optional<std::string> unfitting;
    for (const std::string& text :
         std::span{texts_}.first(due_ || announced_ ? texts_.size() : 1)) {
      auto readings = own_fleet(text, record_, Side::them, our_fleet_).readings;
      // Until we ask for their fleet, bare squares are a shot or a recap of hits.
      if (!announced_ && !expected_ && !is_over())
        std::erase_if(readings, std::mem_fn(&FleetReading::bare));
      const auto best = kindest(rules_, readings, record_.salvos(Side::us));
      if (!best) continue;
      // What is attached is theirs. What is quoted may be our own reveal, or an earlier game's.
      const bool quoted = &text != texts_.data() && is_body(text);
      const bool loose = best->reading.footing >= FleetReading::Footing::loose;
      if (best->audit.fouls() == 0) {
        const bool ours = quoted && we_revealed_ && best->reading.layout.fleet == our_fleet_;
        if (!ours && (due_ || announced_ || best->audit.answers > 0)) return text;
      } else if (!unfitting && (!quoted || all_quoted) && !may_be_ours(readings) &&
                 !is_imagined(std::string_view{text}.substr(0, best->reading.begin)) &&
                 (loose ? due_ && announced_ : due_ || announced_)) {
        unfitting = text;
      }
    }
    return unfitting;
  }

  /// A fleet that fits all our answers to them, hits among them, is more likely their guess at
  /// ours.
  [[nodiscard]] bool may_be_ours(const std::vector<FleetReading>& readings) const {
    const auto best = kindest(rules_, readings, record_.salvos(Side::them));
    return record_.hits(Side::them) > 0 && best && best->reading.layout.flaws.empty() &&
           best->audit.false_answers.empty();
  }

  /// Whether the text is a form of the message itself, rather than an attachment.
  [[nodiscard]] bool is_body(std::string_view text) const {
    const std::string_view first_line = split(trim(texts_[0]), '\n').front();
    return text.find("\n>") != std::string_view::npos ||
           (!first_line.empty() && text.find(first_line) != std::string_view::npos);
  }

  const History& game_;
  const Rules& rules_;
  Record record_;
  std::vector<std::string> texts_;
  /// Quoted lines count: their reveal shares whole lines with ours, and may pass for a quote of it.
  std::vector<Pledged> pledges_;
  bool expected_;
  bool due_;
  bool salted_;     ///< The new text gives a salt.
  bool announced_;  ///< It does that, or speaks of a reveal.
  bool we_revealed_;
  Fleet our_fleet_;   ///< Only if we have revealed it, or the message has our hashed text.
  std::string hash_;  ///< Their commitment, if they made one.
  std::vector<std::string> earlier_;  ///< The texts of their earlier reveals.
};

}  // namespace

std::optional<Revealed> find_reveal(const Letter& letter, std::string_view new_text,
                                    const History& game, Expect expect) {
  return Finder{letter, new_text, game, expect}.run();
}

}  // namespace fleetpost
