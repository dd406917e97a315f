#include "turn/sort.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <iterator>
#include <ranges>

#include "audit/commitment.hpp"
#include "audit/find_reveal.hpp"
#include "audit/reveal.hpp"
#include "game/game_id.hpp"
#include "read/reading.hpp"
#include "text/error.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"
#include "turn/envelope.hpp"
#include "turn/tactics.hpp"
#include "write/draft.hpp"

namespace fleetpost {
namespace {

/// Threading needs the first reference and the latest few; keeping all would grow quadratically.
constexpr std::ptrdiff_t kLatestReferences = 8;

/// FNV-1a over all but white space, which is what differs between two copies of one message. It
/// only has to tell a game's messages apart.
std::string text_hash(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char c : text) {
    if (c != ' ' && c != '\n' && c != '\t') {
      hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
    }
  }
  return std::to_string(hash);
}

Origin origin_of(const Letter& letter, const std::string& new_text) {
  const auto ids = find_game_ids(new_text);
  Origin origin{.new_text_hash = text_hash(new_text),
                .whole_text_hash = text_hash(letter.text),
                .game_id = ids.empty() ? "" : ids.front(),
                .from = (letter.reply_to.email.empty() ? letter.from : letter.reply_to).text(),
                .subject = letter.subject,
                .message_id = letter.message_id,
                .references = letter.references,
                .service_id = letter.service_id,
                .writer = writer_of(letter, new_text)};
  if (auto& all = origin.references; std::ssize(all) > kLatestReferences + 1) {
    all.erase(all.begin() + 1, all.end() - kLatestReferences);
  }
  return origin;
}

/// Until we reveal, only our own files and copies have the text behind our commitment.
bool holds_our_secret(std::string_view text, const History& game) {
  return std::ranges::any_of(find_pledges(text), [&](const Pledged& each) {
    const Record record = replay(game);
    const auto& ours = record.commitment(Side::us);
    return ours && ours->hash == sha256(each.hashed_text) && record.reveals(Side::us).empty();
  });
}

/// Whether two addresses seem to be one person's.
bool has_same_name(const Address& one, const Address& other) {
  return !one.name.empty() && stands_for(one.name, other);
}

class LetterSorter {
 public:
  explicit LetterSorter(const History& game)
      : game_{game}, known_{correspondence(game)}, ties_{game}, record_{replay(game)} {}

  [[nodiscard]] const GameTies& ties() const { return ties_; }

  [[nodiscard]] SortedLetter sort(const Letter& given) const {
    SortedLetter sorted{.letter = unwrap(given, known_)};
    Letter& letter = sorted.letter;
    sorted.new_text = new_text(letter, known_);
    // A move may be all in the subject, but a subject that the thread had before is an old one.
    const bool new_subject =
        !letter.subject.empty() && !ties_.has_subject(reply_subject(letter.subject));
    if (new_subject && trim(sorted.new_text).empty()) {
      sorted.new_text = letter.subject + "\n";
      letter.text.insert(0, sorted.new_text);
    }
    sorted.origin = origin_of(letter, sorted.new_text);
    sorted.tie = ties_.tie(letter, {letter, sorted.new_text});
    sorted.refusal = refusal_of(sorted);
    if (sorted.refusal) return sorted;
    check_address(sorted);
    note_attachments(sorted);
    if (new_subject && has_heard(game_))
      sorted.remarks.push_back("their subject is now \"" + letter.subject + "\"");
    return sorted;
  }

  /// Whether a letter among many is about this game, and not about lunch.
  [[nodiscard]] bool concerns(const SortedLetter& sorted) const {
    const Letter& letter = sorted.letter;
    if (sorted.refusal == Status::other_game) return false;
    if (sorted.tie.is_firm()) return true;
    // A service's JSON that lacks the text may lack the header too.
    if (letter.error) return !letter.service_id.empty() && !is_stranger(sorted);
    if (sorted.refusal == Status::bounce) {
      return !known_.them.email.empty() &&
             text::contains(lowercase(letter.text), lowercase(known_.them.email));
    }
    if (sorted.refusal == Status::encrypted) return sorted.tie.from_opponent;
    if (sorted.refusal == Status::auto_reply || (!letter.references.empty() && ties_.has_thread()))
      return false;
    return seems_to_play(sorted, game_);
  }

 private:
  [[nodiscard]] bool is_stranger(const SortedLetter& sorted) const {
    return !known_.them.email.empty() && !sorted.letter.from.email.empty() &&
           !sorted.tie.from_opponent;
  }

  /// Whether it holds what only a player would write at this point, and no machine or onlooker.
  [[nodiscard]] bool takes_turn(const SortedLetter& sorted) const {
    const Reading reading = read_move(sorted.new_text, record_);
    // A robot may repeat our subject, but only a draft has the link too.
    const bool from_fleetpost =
        !sorted.origin.game_id.empty() && text::contains(sorted.new_text, kRulesLink);
    return from_fleetpost || reading.is_whole_move() ||
           (reading.answer && !reading.shots.empty()) ||
           (reading.opens && record_.order().empty()) ||
           find_reveal(sorted.letter, sorted.new_text, game_);
  }

  [[nodiscard]] std::optional<Status> refusal_of_kind(const SortedLetter& sorted) const {
    switch (sorted.letter.kind) {
      case Letter::Kind::ordinary:
      case Letter::Kind::unreadable:
        return std::nullopt;
      case Letter::Kind::encrypted:
        return Status::encrypted;
      case Letter::Kind::notice:
        return Status::auto_reply;
      case Letter::Kind::bounce:
        if (sorted.tie.from_opponent && takes_turn(sorted)) return std::nullopt;
        return Status::bounce;
      case Letter::Kind::auto_reply:
      case Letter::Kind::bulk:
        if (!sorted.tie.from_opponent && !sorted.tie.is_firm() && sorted.origin.game_id.empty())
          return Status::auto_reply;
        break;
      case Letter::Kind::automatic:
        break;
    }
    if (sorted.tie.read || is_ours(sorted.letter, known_) || takes_turn(sorted))
      return std::nullopt;
    return Status::auto_reply;
  }

  [[nodiscard]] bool belongs_elsewhere(const SortedLetter& sorted) const {
    const Tie& tie = sorted.tie;
    if (tie.read) return false;
    if (is_stranger(sorted) && !(tie.is_firm() && (has_same_name(sorted.letter.from, known_.them) ||
                                                   takes_turn(sorted)))) {
      return true;
    }
    // Their own fleetpost challenge may have crossed with ours.
    if (tie.other_id && !game_.setup.id.empty())
      return has_heard(game_) || !is_fleetpost_challenge(sorted);
    return !tie.id_written && is_about_other_game(sorted.letter, sorted.new_text) &&
           !(tie.is_firm() && read_move(sorted.new_text, record_).answer);
  }

  [[nodiscard]] std::optional<Status> refusal_of(const SortedLetter& sorted) const {
    if (const auto refusal = refusal_of_kind(sorted)) return refusal;
    if (is_ours(sorted.letter, known_) || holds_our_secret(sorted.new_text, game_))
      return Status::own;
    return belongs_elsewhere(sorted) ? std::optional{Status::other_game} : std::nullopt;
  }

  /// Drafts follow the opponent to another address, but go to nobody else.
  void check_address(SortedLetter& sorted) const {
    const Letter& letter = sorted.letter;
    const auto old_email = addressed(game_, "").to.email;
    if (is_stranger(sorted)) {
      sorted.remarks.push_back("unexpected sender: this is from " + letter.from.email +
                               ", and your opponent is " + known_.them.email);
      if (!has_same_name(letter.from, known_.them))
        sorted.origin.from = sorted.origin.service_id = "";
    }
    const auto new_email = Address::parse(sorted.origin.from).email;
    if (!old_email.empty() && !new_email.empty() && lowercase(new_email) != lowercase(old_email)) {
      sorted.remarks.push_back("warning: drafts go to " + new_email + " from here on, and not to " +
                               old_email);
    }
  }

  /// A nameless picture in mid-game is most likely the logo of a signature.
  void note_attachments(SortedLetter& sorted) const {
    const bool fleet_due = record_.winner() && record_.reveals(Side::them).empty();
    std::vector<std::string> files;
    for (const auto& [name, type] : sorted.letter.attachments) {
      if (!type.starts_with("text/") && (fleet_due || !name.empty()))
        files.push_back(name.empty() ? "a picture" : name);
    }
    if (files.empty()) return;
    sorted.remarks.push_back(
        "they attached " + listed(files) + ", which was not read" +
        (fleet_due
             ? "; if it shows their fleet, type that in: 'fleetpost verify' takes one ship a line"
             : ""));
  }

  const History& game_;
  Correspondence known_;
  GameTies ties_;
  Record record_;
};

/// Whether the letter replies within another conversation than that of `ours`.
bool is_in_other_thread(const Letter& letter, const Letter& ours) {
  const auto is_shared = [&](const std::string& id) {
    return id == ours.message_id || std::ranges::count(ours.references, id) > 0;
  };
  return !letter.references.empty() && std::ranges::none_of(letter.references, is_shared) &&
         reply_subject(letter.subject) != reply_subject(ours.subject);
}

/// By its id or, if that letter was pasted, by its words.
bool was_read(const SortedLetter& sorted, const History& game) {
  return sorted.tie.read || std::ranges::any_of(standing(game), [&](const Entry* entry) {
           return entry->origin && entry->origin->message_id.empty() &&
                  !fired_in(*entry, Side::them).empty() &&
                  entry->origin->new_text_hash == sorted.origin.new_text_hash && !sorted.refusal;
         });
}

/// Whether a letter that was read has left the game as it was.
bool made_no_move(const Letter& letter, const History& game) {
  return std::ranges::any_of(standing(game), [&](const Entry* entry) {
    return entry->origin && entry->origin->message_id == letter.message_id && entry->events.empty();
  });
}

/// The unread letters among these that were written since the last move, though a later one has
/// overtaken them.
std::vector<SortedLetter> overtaken(std::span<const Letter* const> letters,
                                    const LetterSorter& sorter, const History& game) {
  Time moved{};
  for (const Entry* entry : standing(game)) moved = entry->events.empty() ? moved : entry->time;
  std::vector<SortedLetter> found;
  for (const Letter* letter : letters) {
    if (letter->date <= moved || letter->message_id.empty()) continue;
    SortedLetter sorted = sorter.sort(*letter);
    if (sorted.refusal || !sorted.tie.is_firm()) continue;
    if (!was_read(sorted, game)) {
      found.push_back(std::move(sorted));
    } else if (!made_no_move(*letter, game)) {
      break;
    }
  }
  return found;
}

bool is_taken_up(const SortedLetter& sorted) { return !sorted.refusal; }

}  // namespace

bool has_heard(const History& game) {
  return std::ranges::any_of(standing(game),
                             [](const Entry* entry) { return entry->origin.has_value(); });
}

bool is_fleetpost_challenge(const SortedLetter& sorted) {
  // Not in the new text: our own challenge has the same lines, so they may be marked as quoted.
  const std::string& text = sorted.letter.text;
  return !sorted.origin.game_id.empty() &&
         text.find(kChallengeLine) < text.find(game_tag(sorted.origin.game_id));
}

bool seems_to_play(const SortedLetter& sorted, const History& game) {
  const Record record = replay(game);
  const Reading reading = read_move(sorted.new_text, record);
  const auto is_named = [&](Square square) {
    return text::contains(lowercase(sorted.new_text), lowercase(square.name()));
  };
  const Salvo* open = record.open_salvo(Side::us);
  const bool answers =
      reading.answer &&
      (!reading.shots.empty() || (open != nullptr && std::ranges::any_of(open->squares, is_named)));
  return reading.opens || answers || reading.is_whole_move() ||
         names_battleship(sorted.letter.subject) || names_battleship(sorted.new_text);
}

SortedLetter sort_letter(const Letter& letter, const History& game) {
  return LetterSorter{game}.sort(letter);
}

std::vector<SortedLetter> recent_letters(std::span<const Letter> letters, const History& game) {
  const LetterSorter sorter{game};
  std::vector<const Letter*> newest_first;
  for (const Letter& letter : std::views::reverse(letters)) newest_first.push_back(&letter);
  // Clocks are often wrong, and references are not.
  std::ranges::stable_partition(
      newest_first, [&](const Letter* letter) { return sorter.ties().comes_after(*letter); });

  std::vector<SortedLetter> found;
  bool replied = false;
  bool met_read = false;
  std::span<const Letter* const> older = newest_first;
  for (const Letter* letter : newest_first) {
    older = older.subspan(1);
    SortedLetter sorted = sorter.sort(*letter);
    const auto is_copy = [&](const SortedLetter& later) {
      return !letter->message_id.empty() && later.letter.message_id == letter->message_id;
    };
    if (!sorter.concerns(sorted) || (!sorted.tie.read && std::ranges::any_of(found, is_copy)))
      continue;
    if (sorted.tie.is_firm() && !sorted.refusal) {
      std::erase_if(found, [&](const SortedLetter& later) {
        return !later.tie.is_firm() && is_in_other_thread(later.letter, *letter);
      });
    }
    sorted.replied = replied;
    replied = replied || sorted.refusal == Status::own;
    met_read = was_read(sorted, game);
    found.push_back(std::move(sorted));
    if (met_read) break;
  }
  if (met_read && made_no_move(found.back().letter, game)) {
    auto late = overtaken(older, sorter, game);
    if (!late.empty()) found.pop_back();
    std::ranges::move(late, std::back_inserter(found));
  }
  if (const auto newest = std::ranges::find_if(found, is_taken_up);
      !met_read && newest != found.end()) {
    const Entry* drafted = last_drafted(game);
    found.erase(std::find_if(newest + 1, found.end(),
                             [&](const SortedLetter& each) {
                               return drafted == nullptr ||
                                      (each.letter.date <= drafted->time &&
                                       !sorter.ties().comes_after(each.letter));
                             }),
                found.end());
  }
  std::ranges::reverse(found);
  return found;
}

std::vector<SortedLetter> sort_letters(std::span<const Letter> letters, const History& game) {
  if (letters.empty()) throw Error{"there is no message to read", "give the opponent's message"};
  const bool picked = letters.size() == 1 && !letters.front().in_mailbox;
  auto unread =
      picked ? std::vector{sort_letter(letters.front(), game)} : recent_letters(letters, game);
  if (std::ranges::any_of(unread, is_taken_up)) {
    std::erase_if(unread, std::not_fn(is_taken_up));
    if (unread.size() > 1 && was_read(unread.front(), game)) unread.erase(unread.begin());
    const Letter newest = unread.back().letter;
    std::erase_if(unread, [](const SortedLetter& each) { return each.letter.error.has_value(); });
    // What a service has left out can be fetched, and may take back what came before it.
    if (newest.error && (unread.empty() || !newest.service_id.empty())) throw Error{*newest.error};
  } else if (unread.empty()) {
    SortedLetter& newest = unread.emplace_back(sort_letter(letters.back(), game));
    newest.refusal = newest.refusal.value_or(Status::other_game);
  } else {
    unread.erase(unread.begin(), unread.end() - 1);
  }
  for (const Letter& letter : letters) {
    if (letter.error)
      unread.back().remarks.push_back(std::string{"skipped "} + letter.error->what());
  }
  return unread;
}

bool is_blank(std::span<const Letter> letters) {
  return std::ranges::all_of(letters, [](const Letter& letter) {
    return letter.kind == Letter::Kind::ordinary && letter.from.empty() && !letter.in_mailbox &&
           letter.enclosed.empty() && trim(letter.text).empty();
  });
}

}  // namespace fleetpost
