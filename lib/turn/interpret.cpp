#include "turn/interpret.hpp"

#include <algorithm>
#include <array>

#include "audit/announcement.hpp"
#include "audit/digest.hpp"
#include "audit/find_reveal.hpp"
#include "audit/reveal.hpp"
#include "audit/verdict.hpp"
#include "text/phrase.hpp"
#include "text/strings.hpp"
#include "turn/correspondence.hpp"
#include "turn/hindsight.hpp"
#include "turn/kind.hpp"
#include "write/draft.hpp"
#include "write/rules_text.hpp"

namespace fleetpost {
namespace {

/// A subject or a signature may announce a hash too, if it says that it is one. So may a line or
/// two that are set off as a quotation, when the letter quotes no mail.
std::string announcements_around(const Letter& letter, const History& game) {
  constexpr std::size_t kMostSetOff = 2;
  std::vector<std::string> lines{letter.subject};
  std::vector<std::string> set_off;
  for (const MailRow& line : mark_lines(letter, correspondence(game))) {
    if (line.role == Role::signature) lines.emplace_back(line.text);
    if (line.role == Role::quoted && !line.blank()) set_off.emplace_back(line.text);
  }
  std::erase_if(lines, [](const std::string& line) {
    return std::ranges::none_of(std::array{"hash", "sha", "commit"}, [&](const char* word) {
      return lowercase(line).find(word) != std::string::npos;
    });
  });
  if (set_off.size() <= kMostSetOff) lines.push_back(join(set_off, "\n"));
  return join(lines, "\n\n");
}

/// Only a slip that is corrected in play is excused. Our win ends play once we claim it.
void drop_late_corrections(const Record& record, Reading& reading) {
  const bool in_play = record.winner() != Side::them && !record.resigned() &&
                       record.reveals(Side::us).empty() && record.reveals(Side::them).empty();
  if (in_play) return;
  std::erase_if(reading.doubts,
                [](const Doubt& doubt) { return doubt.about == Doubt::About::correction; });
  if (reading.corrections.empty()) return;
  reading.corrections.clear();
  reading.remarks.emplace_back(
      "they correct an answer after the end of play, which does not count; if the answer was "
      "recorded wrongly, run 'fleetpost correct'");
}

void read_commitment(const SortedLetter& sorted, const History& game, const Record& record,
                     Message& message) {
  const std::string& text = sorted.new_text;
  const std::string ours = record.commitment(Side::us).value_or(Commitment{}).hash;
  message.commitment = find_commitment(text, ours);
  if (!message.commitment && !record.commitment(Side::them) && record.order().size() <= 2) {
    message.commitment = find_commitment(announcements_around(sorted.letter, game), ours);
  }
  message.copies_our_commitment =
      !message.commitment && !ours.empty() && find_commitment(text) == ours;
  if (!message.commitment) return;
  // Neither a quoted part of their hash nor some short code in mid-game is another commitment.
  const std::string known = record.commitment(Side::them).value_or(Commitment{}).hash;
  const std::string& found = *message.commitment;
  const bool slight =
      found.size() < kHashDigits / 2 && (!known.empty() || record.order().size() > 2);
  if (slight || (!known.empty() && found != known && found.starts_with(known)))
    message.commitment.reset();
}

/// One who shows a fleet that our shot in the air has finished need not say that it hit.
void answer_from_reveal(const Revealed& reveal, const Setup& setup, Record record,
                        Reading& reading) {
  if (reading.answer || !reading.shots.empty() || !reading.corrections.empty() ||
      record.open_salvo(Side::us) == nullptr || !may_be_over(record)) {
    return;
  }
  Record shown = record;
  shown.apply({Side::them, reveal});
  const Verdict verdict = verify(setup, shown);
  if (verdict.ships != Verdict::Ships::legal || verdict.audit.fouls() > 0) return;
  const Answer answer = true_answer(verdict.fleet, record, Side::us);
  record.apply({Side::them, Answered{answer}});
  if (record.winner() != Side::us) return;
  reading.answer = answer;
  reading.doubts.clear();
}

/// Whether it plainly fires, with a fleet that is still afloat after its answer.
bool plays_on(const Reading& reading, const Record& record) {
  if (reading.shots.empty() || !reading.doubts.empty()) return false;
  if (!reading.answer) return !may_be_over(record);
  return record.hits(Side::us) + reading.answer->hits() < record.rules().ship_squares();
}

void read_move_and_reveal(const SortedLetter& sorted, const History& game, const Record& record,
                          Message& message) {
  // A challenge may come late, and the examples in its notes are no report on our salvo.
  const std::string text =
      is_fleetpost_challenge(sorted) ? without_damage_notes(sorted.new_text) : sorted.new_text;
  message.reading =
      read_move(record.commitment(Side::them) ? text : without_commitment(text), record);
  // Looking for a reveal is dear, and a fleetpost draft that plays on holds none.
  if (sorted.origin.game_id.empty() || !plays_on(message.reading, record))
    message.reveal = find_reveal(sorted.letter, text, game);
  if (message.reveal) message.reading = read_move(without_reveal(text, record.rules()), record);
  if (message.reveal) answer_from_reveal(*message.reveal, game.setup, record, message.reading);
  drop_late_corrections(record, message.reading);
  if (is_joining(game, record)) {
    // "You won" speaks of a coin toss or of the last game here, and so would a fleet.
    message.reading.gives_up = message.reading.claims_win = false;
    message.reveal.reset();
  }
}

/// The place of the standing entry that came from a message in the same words: the one with its
/// Message-ID, or else the newest.
std::optional<std::size_t> find_same_words(const History& game, const Origin& origin) {
  std::optional<std::size_t> found;
  for (std::size_t place = 0; place < game.entries.size(); ++place) {
    const Entry& entry = game.entries[place];
    if (entry.undone || !entry.origin) continue;
    if (entry.origin->whole_text_hash != origin.whole_text_hash &&
        entry.origin->new_text_hash != origin.new_text_hash) {
      continue;
    }
    const bool had_id = found && !origin.message_id.empty() &&
                        game.entries[*found].origin->message_id == origin.message_id;
    if (!had_id || entry.origin->message_id == origin.message_id) found = place;
  }
  return found;
}

/// Whether two messages in the same words are one message, where their other parts tell.
std::optional<bool> is_same_mail(const Origin& first, const Origin& second) {
  if (!first.message_id.empty() && !second.message_id.empty()) {
    return first.message_id == second.message_id;
  }
  const auto quotes = [](const Origin& origin) {
    return origin.whole_text_hash != origin.new_text_hash;
  };
  if (quotes(first) && quotes(second)) return first.whole_text_hash == second.whole_text_hash;
  return std::nullopt;
}

/// A letter in the same words as an earlier one may be a copy of it, the same move sent again, or
/// a new message all the same.
void compare_with_earlier(const SortedLetter& sorted, const History& game, std::size_t place,
                          const Record& record, Message& message) {
  const Entry& earlier = game.entries[place];
  const auto same = sorted.distinct ? false : is_same_mail(*earlier.origin, sorted.origin);
  // The same bytes twice running are taken for a retry, which is the safer mistake.
  if (!same.value_or(is_newest(game, place))) {
    const bool has_ids = !sorted.origin.message_id.empty() && !earlier.origin->message_id.empty();
    const bool answers_us =
        has_ids && message.reading.answer && quotes_open_shot(sorted.letter, record);
    if (answers_us || earlier.events.empty() || makes_sense_again(earlier, message.reading)) return;
    const auto has_news = [](const Entry& entry) { return !entry.undone && !entry.events.empty(); };
    if (same.has_value() &&
        std::ranges::none_of(std::span{game.entries}.subspan(place + 1), has_news)) {
      message = {
          .origin = message.origin, .talk = message.talk, .asks_state = true, .text = message.text};
      return;
    }
  }
  message.copy_of = place;
  message.refusal = Status::old;
}

}  // namespace

bool proposes_game(std::string_view text) {
  static const text::PhraseSet kProposals{
      "challenge|challenges|challenging|rematch, new|another game, another round, play again"};
  static const text::PhraseSet kAcceptances{"challenge accepted"};
  return kProposals.occur_in(text) && !kAcceptances.occur_in(text);
}

bool makes_sense_again(const Entry& earlier, const Reading& reading) {
  return fired_in(earlier, Side::them).empty() && (reading.answer || !reading.shots.empty()) &&
         std::ranges::all_of(reading.doubts, [](const Doubt& doubt) {
           return doubt.about == Doubt::About::shot_missing ||
                  doubt.about == Doubt::About::answer_missing;
         });
}

bool is_newest(const History& game, std::size_t place) {
  return &game.entries[place] == last_drafted(game) ||
         &game.entries[place] == standing(game).back();
}

bool is_joining(const History& game, const Record& record) {
  return record.order().empty() && last_drafted(game) == nullptr;
}

Message interpret(const SortedLetter& sorted, const History& game) {
  const auto seen = find_same_words(game, sorted.origin);
  const Record record = replay(game);
  if (sorted.refusal && (!seen || sorted.refusal != Status::own)) {
    const bool offers = sorted.refusal == Status::other_game && is_fleetpost_challenge(sorted) &&
                        has_ended(game, record);
    return {.refusal = offers ? Status::rematch : sorted.refusal};
  }
  const bool drafted = !sorted.origin.game_id.empty();
  const std::string words = drafted ? own_words_in(sorted.new_text) : sorted.new_text;
  Message message{.origin = sorted.origin, .talk = read_talk(words), .text = sorted.new_text};
  read_move_and_reveal(sorted, game, record, message);
  Reading& reading = message.reading;
  message.chat = drafted ? words : chat_in(words, reading);
  reading.remarks.insert(reading.remarks.begin(), sorted.remarks.begin(), sorted.remarks.end());
  weigh_with_hindsight(sorted, game, record, message);
  message.challenges =
      is_fleetpost_challenge(sorted) || (reading.opens && proposes_game(sorted.new_text));
  read_commitment(sorted, game, record, message);
  if (seen) compare_with_earlier(sorted, game, *seen, record, message);
  if (!message.copy_of) tell_kind(sorted, game, record, message);
  return message;
}

}  // namespace fleetpost
