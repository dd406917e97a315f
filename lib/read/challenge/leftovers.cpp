// Figures about ships outside any list. Either they agree with the fleet that was read, or the
// challenge gives its fleet in words that are not known.

#include <array>

#include "read/challenge/ships.hpp"

namespace fleetpost::challenge {
namespace {

constexpr auto kLeftoverWords =
    std::to_array<text::Synonyms>({{"UNIT", lexicon::kUnits}, {"VESSEL", kVessels}});

/// The matches that are not about the score.
std::vector<Match> leftovers(Words words, std::string_view steps) {
  std::vector<Match> matches = Phrase{steps, kLeftoverWords}.in(words);
  std::erase_if(matches,
                [&](const Match& match) { return is_near(words, match.begin, kScoreWords); });
  return matches;
}

void read_totals(Words words, ShipLists& lists) {
  constexpr std::string_view kGiving =
      "play|place|placed|grid|board|x|by|just|only|game|each|get|gets|hide|hides|use|player";
  for (const Match& match :
       leftovers(words, "# [big|biggest|largest|small|smallest|little] ships|boats|boat")) {
    if (is_break(words, match.begin) || is_among(words, match.end, ":|(|each") ||
        is_near(words, match.begin, kGiving)) {
      lists.totals.push_back(*match.first);
    }
  }
  for (const Match& match : leftovers(words, "^ ships :|( # [)]"))
    lists.totals.push_back(*match.first);
}

/// "Three ships, and each is two squares long".
void read_common_length(std::span<Word> words, ShipLists& lists) {
  if (lists.totals.size() != 1 || !lists.described.empty()) return;
  for (const Match& match :
       leftovers(words,
                 "each|every|all|both|they|theyre|it|boats|ships [of] [them|ship|boat|1] "
                 "[is|are|takes_up|take_up] [all|each] $ UNIT")) {
    lists.described.push_back({.length = match.second, .count = lists.totals[0], .familiar = true});
    use(words, match);
  }
}

void read_loose_lengths(Words words, ShipLists& lists) {
  for (const Match& match : leftovers(words, "# [-] UNIT")) {
    const bool about_ships =
        is_near(words, match.begin, kVessels) || is_near(words, match.begin, "line|lines|long");
    const bool plain_unit =
        is_among(words, match.end - 1, "square|squares|cell|cells|spaces|tiles");
    // "One square" is mostly a shot.
    if (match.first > 1 && match.first <= Square::kSide &&
        (plain_unit || (about_ships && !is_among(words, match.end, "days|weeks|years")))) {
      lists.loose_lengths.push_back(*match.first);
    }
  }
  for (const char* steps :
       {"length|lengths [:|of|is] #", "# [UNIT] for the|a|your|each [SHIP] SHIP",
        "a|the [SHIP] SHIP at # !hits"}) {
    for (const Match& match : leftovers(words, steps)) {
      if (match.first <= Square::kSide) lists.loose_lengths.push_back(*match.first);
    }
  }
  for (const char* steps :
       {"single|1 [-] UNIT VESSEL", "VESSEL|SHIP ..3 is|are|up|only|just|all [a] single|1 UNIT"}) {
    if (!leftovers(words, steps).empty()) lists.loose_lengths.push_back(1);
  }
  for (const Match& match : leftovers(words, "# ,|-|/|and # ,|-|/|and [and] #")) {
    if (match.first <= Square::kSide && is_near(words, match.begin, kHeadings)) {
      lists.loose_lengths.push_back(*match.first);
    }
  }
}

}  // namespace

void read_leftovers(std::span<Word> words, ShipLists& lists) {
  read_totals(words, lists);
  read_common_length(words, lists);
  read_loose_lengths(words, lists);
  // Sentences may give a ship's length in one place, and how many there are in another.
  const bool counts =
      !leftovers(words, "#|pair|couple|both [of] [the] SHIP|of_each|of_them|of_those|of_these")
           .empty();
  // One ship is no list, but beside the size of the grid it may be the whole fleet.
  const bool beside_grid =
      !leftovers(words, "~x|by ~# ~[grid|board] ~,|with|and [just|only] #|a SHIP").empty();
  lists.unclear = lists.unclear ||
                  (((counts && !lists.described.empty()) || beside_grid) && lists.fleets.empty());
}

}  // namespace fleetpost::challenge
