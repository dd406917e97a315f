#include "inbox/challenges.hpp"

#include <algorithm>

#include "read/reading.hpp"
#include "read/talk.hpp"
#include "text/phrase.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"
#include "turn/interpret.hpp"
#include "turn/rematch.hpp"
#include "turn/start.hpp"
#include "write/draft.hpp"
#include "write/questions.hpp"

namespace fleetpost {
namespace {

bool is_about_battleship(const SortedLetter& sorted) {
  return !sorted.refusal &&
         (names_battleship(sorted.letter.subject) || names_battleship(sorted.letter.text));
}

Talk talk_of(const SortedLetter& sorted) {
  if (sorted.refusal) return {};
  return read_talk(sorted.origin.game_id.empty() ? sorted.new_text : own_words_in(sorted.new_text));
}

}  // namespace

bool invites_to_play(const SortedLetter& sorted) {
  static const text::PhraseSet kInvitations{
      "want|wanna|fancy|care|like|lets|shall|up_for|how_about|time_for ..4 "
      "play|game|round|match|battleship|battleships, "
      "play battleship|battleships ..3 ?, battleship|battleships anyone ?, ^ "
      "battleship|battleships ?"};
  if (!is_about_battleship(sorted)) return false;
  if (is_fleetpost_challenge(sorted) ||
      (answers_rules_query(sorted) && !text::contains(sorted.new_text, kRulesQueryLine)))
    return true;
  // Unless the whole mail is about the game, the sentence that invites has to be.
  const bool throughout =
      names_battleship(sorted.letter.subject) || text::contains(sorted.new_text, kRulesLink);
  std::string rest = sorted.new_text;
  std::ranges::replace(rest, '!', '.');
  return std::ranges::any_of(split(rest, '.'), [&](std::string_view sentence) {
    return (throughout || names_battleship(sentence)) &&
           (proposes_game(sentence) || kInvitations.occur_in(sentence));
  });
}

bool is_challenge(const SortedLetter& sorted) {
  return invites_to_play(sorted) ||
         (is_about_battleship(sorted) &&
          read_move(sorted.new_text, Record{rules_named("classic").value()}).opens);
}

bool offers_rematch(const SortedLetter& sorted) { return talk_of(sorted).rematch; }

bool declines(const SortedLetter& sorted) {
  const Talk talk = talk_of(sorted);
  return talk.declines || talk.stops;
}

bool is_our_rematch(const History& next, const History& last) {
  const Setup expected = next_in_series(last);
  return next.setup.series == expected.series && next.setup.opponent == expected.opponent &&
         next.entries.front().draft.opening == Draft::Opening::challenge &&
         next.entries.front().time >= last.entries.front().time;
}

bool was_answered(const Letter& challenge, std::span<const Letter> mail) {
  return std::ranges::any_of(mail, [&](const Letter& letter) {
    const auto& ids = letter.references;
    const auto found = std::ranges::find(ids, challenge.message_id);
    // They may add to their own challenge.
    return found != ids.end() && letter.kind == Letter::Kind::ordinary &&
           (letter.from.email != challenge.from.email ||
            std::ranges::none_of(
                mail, [&](const Letter& parent) { return parent.message_id == ids.back(); }));
  });
}

std::string file_stem_for(const Address& opponent) {
  constexpr std::size_t kLongest = 24;
  std::string stem;
  for (const char c : lowercase(opponent.email.substr(0, opponent.email.find('@')))) {
    if (stem.size() < kLongest && (text::is_alnum(c) || !stem.empty()))
      stem += text::is_alnum(c) ? c : '-';
  }
  return stem.empty() ? "game" : stem;
}

}  // namespace fleetpost
