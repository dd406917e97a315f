// One entry in a list of ships: a count or a length, a name, and a length or a count.

#include <array>

#include "read/challenge/ships.hpp"
#include "text/strings.hpp"

namespace fleetpost::challenge {
namespace {

/// No ship's name holds one of these, unless it is in quotes.
constexpr std::string_view kNotNames =
    "a|an|and|or|the|of|with|plus|is|are|each|per|on|in|at|to|for|by|x|i|we|you|my|your|our|no|not|"
    "ship|ships|fleet|total|turn|turns|shot|shots|grid|board|size|sizes|length|lengths|game|rules|"
    "round|move|message|player|players|date|score|hits|rows|columns|row|column|count|sha|base|"
    "version|"
    "square|squares|cells|spaces|long|be|being|md|blake";

/// These stand for ships that were counted elsewhere.
constexpr std::string_view kPronouns = "it|they|that|which|there|this|these|both|all|boats|mine";

/// The parts of an entry that give its figures.
enum class EntryPart { before_name, after_vessel, after_tag, after_name, times, count, verb, lead };

/// A table for each part, in which # is how many ships there are and $ is their length.
constexpr auto kFigures = std::to_array<std::string_view>({
    "#|a|an [x] $ [-] UNIT [long], $ [-] UNIT [long], #|a|an [x] size|length [-] $,"
    "size|length [-] $, #|a|an 1 x|by $, #|a|an $ x|by 1, # $ s, a|an $, #|a|an [x]",

    "[of|with] length|size [:] $ [each], of|at $ [-] UNIT [long] [each],"
    "( $ [-] UNIT [long] [each] ), ( length|size|len [:] $ [each] ), \\, length|size : $",

    // "Destroyer A (2)", "Ship 2 (3)". The tag stands for no count.
    "a|b|c|d|e|i|ii|1|2|3|4|5 ( $ [UNIT] )",

    "( $ [-] [UNIT] [long] [each] ), ( $ [-] [UNIT] [long] [each] [\\,] x # ),"
    ": $ [-] [UNIT] [long] [each] : #, :|-|of [-] [length|size] $ [-] [UNIT] [long] [each],"
    "$ [-] [UNIT] [long] [each]",

    "x #",

    "x #, ( x # ), ( # [x] ), ( # of them|these ), [\\,] count|quantity : #",

    // Without a unit, the figure must end its clause.
    "[\\,] [which|that] [each|all|both] MEASURES [just|only|exactly] $ [-] UNIT [long] "
    "[each|apiece],"
    "[\\,] [which|that] [each|all|both] MEASURES [just|only|exactly] $ [each|apiece] ~\\,|and|),"
    "[\\,] [which|that] [each|all|both] MEASURES [just|only|exactly] $ [each|apiece] ^",

    "the|your|my|our, name|type|ship : !#",
});

constexpr auto kEntryWords = std::to_array<text::Synonyms>({
    {"UNIT", "UNITS|length"},
    {"UNITS", lexicon::kUnits},
    {"MEASURES",
     "is|are|will_be|takes_up|take_up|taking_up|takes|take|covers|cover|covering|occupies|occupy|"
     "occupying|spans|span|spanning|measures|measure|measuring|fills|fill|has|have|has_length|"
     "has_a_length_of|have_a_length_of|has_size|is_of_length|is_length|is_size"},
});

/// The first phrase of the part's table that starts here.
std::optional<Match> figures_at(Words words, int place, EntryPart part) {
  static const auto kPhrases = [] {
    text::PhraseSet all;
    for (int at = 0; at < std::ssize(kFigures); ++at) all.add(kFigures.at(at), at, kEntryWords);
    return all;
  }();
  for (const Match& match : kPhrases.all_at(words, place)) {
    if (match.label == static_cast<int>(part)) return match;
  }
  return std::nullopt;
}

class ListedShipReader {
 public:
  ListedShipReader(Words words, int place) : words_{words}, begin_{place}, ship_{.end = place} {}

  std::optional<ListedShip> read(int longest_name) {
    if (take(EntryPart::lead)) longest_name = std::max(longest_name, 2);
    const int first = ship_.end;
    // "A4" is no ship, as "a 4" may be.
    const bool indefinite = is_among(words_, first, "a|an");
    if (indefinite && goes_on(first + 1) && !words_[first + 1].spaced) return std::nullopt;
    if (take(EntryPart::before_name) && indefinite) ship_.count = 1;
    if (ship_.end == first + 1 && words_[first].kind == Word::Kind::letters && goes_on(ship_.end) &&
        words_[ship_.end].kind == Word::Kind::number) {
      ship_.length = words_[ship_.end++].number;  // "one 4"
    }
    ship_.familiar = ship_.length.has_value();
    if (!take_known_name() && !take_vessel() && !take_other_name(longest_name)) {
      ship_.familiar = ship_.length || (ship_.count && take(EntryPart::after_vessel));
      // "One of 4" is a ship only after another of that form.
      if (ship_.count && is_among(words_, ship_.end, "of") && take(EntryPart::after_name))
        return ship_;
      if (!ship_.familiar) return std::nullopt;
    }
    if (!ship_.length) take_length();
    if (!ship_.length && !ship_.familiar) return std::nullopt;
    if (ship_.form == kVerb && text::is_among(lowercase(ship_.name), kPronouns))
      return std::nullopt;
    if (!ship_.count) take(EntryPart::count);
    const bool plural = !ship_.name.empty() && last_word_.ends_with('s');
    ship_.unclear = plural && ship_.familiar && !ship_.count;
    if (plural && !ship_.familiar && ship_.count > 1) ship_.name.pop_back();
    if (ship_.form == kVerb && has_unit_) {
      ship_.unclear = plural && !ship_.count;
      ship_.familiar = true;
    }
    return ship_;
  }

 private:
  [[nodiscard]] bool goes_on(int place) const {
    return place < std::ssize(words_) && !words_[place].used &&
           (place == begin_ || !is_break(words_, place));
  }

  bool take(EntryPart part) {
    const auto match = goes_on(ship_.end) ? figures_at(words_, ship_.end, part) : std::nullopt;
    if (!match) return false;
    if (match->first) ship_.count = match->first;
    if (match->second) ship_.length = match->second;
    const Word& first = words_[ship_.end];
    if (match->second && (first.is_mark() || first.text == "of")) ship_.form = first.text[0];
    if (part == EntryPart::verb) ship_.form = kVerb;
    for (const int place : match->taken) has_unit_ |= is_among(words_, place, lexicon::kUnits);
    ship_.end = match->end;
    return true;
  }

  void take_length() {
    const ListedShip bare = ship_;
    if (!ship_.count) take(EntryPart::times);
    for (const auto part :
         {EntryPart::verb, EntryPart::after_vessel, EntryPart::after_tag, EntryPart::after_name}) {
      if (take(part)) break;
    }
    if (!ship_.length) take_shared_length();
    if (ship_.end != bare.end + 1 || !goes_on(ship_.end)) return;
    // The 2 is no length in "1 Carrier 2 Destroyers", nor in "after every 2 moves".
    const Word& next = words_[ship_.end];
    const bool ends = next.is_mark() || next.capital || text::is_among(next.text, "and|plus|x");
    if (next.tag == kShip ? bare.count.has_value() : !ship_.familiar && !ends) ship_ = bare;
  }

  /// The first ship of "the cruiser and the submarine are three each".
  void take_shared_length() {
    static const Phrase kShared{"and [the] [SHIP] SHIP ~are|take|cover|occupy|each|both|have"};
    const auto other = goes_on(ship_.end) ? kShared.at(words_, ship_.end) : std::nullopt;
    const auto verb = other ? figures_at(words_, other->end - 1, EntryPart::verb) : std::nullopt;
    if (!verb) return;
    ship_.length = verb->second;
    ship_.form = kVerb;
  }

  bool take_known_name() {
    if (!goes_on(ship_.end)) return false;
    const auto known = known_name_at(words_, ship_.end);
    if (!known && words_[ship_.end].tag != kQuoted) return false;
    ship_.name = known ? known->name : words_[ship_.end].written;
    ship_.end += known ? static_cast<int>(known->length) : 1;
    last_word_ = words_[ship_.end - 1].text;
    return ship_.familiar = true;
  }

  /// "Ships" after a length, or before one.
  bool take_vessel() {
    if (!goes_on(ship_.end) || !is_among(words_, ship_.end, kVessels)) return false;
    ++ship_.end;
    ship_.familiar = ship_.length ||
                     take(ship_.count ? EntryPart::after_vessel : EntryPart::after_tag) ||
                     (ship_.count && take(EntryPart::verb));
    if (!ship_.familiar) --ship_.end;
    return ship_.familiar;
  }

  [[nodiscard]] bool is_name_part(int place) const {
    const Word& word = words_[place];
    return word.kind == Word::Kind::letters && !word.number &&
           word.text.size() == word.written.size();
  }

  /// Whether a hyphen there joins two words, as in "Man-of-War".
  [[nodiscard]] bool is_hyphenated(int place) const {
    return goes_on(place) && goes_on(place + 1) && words_[place].written == "-" &&
           !words_[place].spaced && !words_[place + 1].spaced && is_name_part(place + 1);
  }

  bool take_other_name(int longest_name) {
    std::string& name = ship_.name;
    for (int taken = 0; !ship_.length && taken < longest_name && goes_on(ship_.end); ++taken) {
      const Word& word = words_[ship_.end];
      const bool barred =
          text::is_among(word.text, kNotNames) && (taken == 0 || word.text != "ship");
      if (barred || !is_name_part(ship_.end) || figures_at(words_, ship_.end, EntryPart::verb))
        break;
      if (taken > 0) name += ' ';
      name += static_cast<char>(word.text[0] - 'a' + 'A');
      name += word.written.substr(1);
      for (++ship_.end; is_hyphenated(ship_.end); ship_.end += 2) {
        name.append("-").append(words_[ship_.end + 1].written);
      }
      last_word_ = words_[ship_.end - 1].written;
    }
    return !name.empty();
  }

  Words words_;
  int begin_;
  ListedShip ship_;
  bool has_unit_ = false;
  std::string_view last_word_;  ///< Of the name.
};

}  // namespace

std::optional<ListedShip> listed_ship_at(Words words, int place, int longest_name) {
  return ListedShipReader{words, place}.read(longest_name);
}

}  // namespace fleetpost::challenge
