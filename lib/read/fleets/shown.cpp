#include "read/fleets/shown.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "read/fleets/drawings.hpp"
#include "read/fleets/statements.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"

namespace fleetpost {
namespace {

using namespace fleets;
using Footing = FleetReading::Footing;
using Placements = std::span<const Placement>;

constexpr std::size_t kMostReadings = 400;
constexpr int kMostWindows = 1000;  ///< Stretches of a list that are tried as the fleet.

void add(ShownFleet& shown, const Assembly& assembly, FleetReading reading, const Rules& rules) {
  if (shown.readings.size() >= kMostReadings) {
    shown.complete = false;
    return;
  }
  for (ShownLayout& layout : namings(assembly, rules, kMostReadings)) {
    layout.fleet = canonical(rules, std::move(layout.fleet));
    const auto same = [&](const FleetReading& known) {
      return known.layout == layout && known.begin == reading.begin;
    };
    if (std::ranges::any_of(shown.readings, same)) continue;
    reading.layout = std::move(layout);
    shown.readings.push_back(reading);
  }
  if (shown.readings.size() >= kMostReadings) shown.complete = false;
}

void add(ShownFleet& shown, const Tilings& tilings, const FleetReading& reading,
         const Rules& rules) {
  for (const Assembly& assembly : tilings.all) add(shown, assembly, reading, rules);
  shown.complete = shown.complete && tilings.complete;
}

std::string assumption_of(const Convention& convention, bool paired) {
  std::vector<std::string> clauses;
  if (paired) {
    clauses.emplace_back(convention.pairs_swapped ? "pairs give the number first"
                                                  : "pairs give the letter first");
  }
  if (convention.from_zero) clauses.emplace_back("coordinates count from zero");
  if (convention.axes_swapped) clauses.emplace_back("horizontal and vertical are swapped");
  if (convention.upwards) {
    clauses.emplace_back("vertical ships run the other way");
  } else if (convention.all_forward) {
    clauses.emplace_back("ships run towards higher coordinates");
  }
  if (convention.shortest_first) clauses.emplace_back("the shortest ship comes first");
  return listed(clauses);
}

/// Whether the cut has a ship that is none of these.
bool has_surplus(const Cut& cut, Placements fleet) {
  return std::ranges::any_of(cut.placements, [&](const Placement& other) {
    const bool ship = other.kind || other.direction || other.places.size() > 1;
    return ship && std::ranges::none_of(fleet, [&](const Placement& placement) {
             return placement.places.front() == other.places.front();
           });
  });
}

/// The readings of lists of ships. Only the best understood are kept: a sound fleet outranks a
/// flawed one, and then the more names the better.
class ListReader {
 public:
  ListReader(std::string_view text, const Rules& rules)
      : text_{text},
        rules_{rules},
        size_{rules.ships().size()},
        symbols_{symbols_of(text, rules)} {}

  ShownFleet run() {
    if (2 * std::ranges::count_if(symbols_, &Symbol::is_place) <= std::ssize(rules_.ships()))
      return {};
    stated_.emplace(text_, symbols_, rules_);
    const auto cuts = cuts_of(symbols_, rules_);
    for (const Cut& cut : cuts) {
      for (std::size_t first = 0; first + size_ <= cut.placements.size(); ++first) {
        consider(cut, Placements{cut.placements}.subspan(first, size_));
      }
    }
    if (rank_ <= kSound) bare_squares();
    for (const Cut& cut : cuts) {
      if (shown_.readings.empty()) short_fleet(cut);
    }
    for (FleetReading& reading : shown_.readings)
      reading.tracking = captions_shots(text_.substr(0, reading.begin));
    return std::move(shown_);
  }

 private:
  static constexpr int kSound = Rules::kMostShips + 1;

  /// Whether readings of this rank are wanted. Those of a lower rank are dropped.
  bool admit(int rank) {
    if (rank > rank_) shown_ = {};
    rank_ = std::max(rank_, rank);
    return rank == rank_;
  }

  void consider(const Cut& cut, Placements given) {
    if (--windows_left_ < 0) {
      shown_.complete = false;
      return;
    }
    std::vector<Placement> fleet{given.begin(), given.end()};
    const auto names =
        std::ranges::count_if(fleet, [](const Placement& m) { return m.kind.has_value(); });
    if (names == 1 && size_ > 2) {  // That is a title, such as "Battleship fleet".
      for (Placement& placement : fleet) placement.kind.reset();
    }
    const bool paired = std::ranges::any_of(fleet, &Placement::paired);
    if (paired && !std::ranges::all_of(fleet, &Placement::paired)) return;
    const bool surplus = has_surplus(cut, fleet);
    const Footing footing = footing_of(cut, fleet);
    const bool in_order = has_initials(fleet);
    const bool named = 2 * names > std::ssize(fleet);
    for (const Convention& convention : conventions_for(fleet)) {
      if (paired && stated_->rule_out(convention)) continue;
      const Assembly assembly = assemble(fleet, rules_, convention);
      const auto& [ships, flaws, nicknames] = assembly.layout;
      if (assembly.surplus || 2 * ships.size() <= size_) continue;
      const int understood = static_cast<int>(ships.size() - assembly.unnamed.size());
      if (!admit(understood + (flaws.empty() ? kSound : 0))) continue;
      FleetReading reading{
          .footing = flaws.empty() || named ? footing : std::max(footing, Footing::loose),
          .bare = rules_.ship_squares() <= rules_.shots,
          .strained = stated_->strained_by(convention) || (in_order && convention.shortest_first),
          .surplus = surplus,
          .assumption = assumption_of(convention, paired),
          .begin = fleet.front().begin,
          .end = fleet.back().end};
      add(shown_, assembly, reading, rules_);
      reading.strained = reading.strained || in_order;
      // Every order of upward ships as well would pass kMostReadings, and no foul could be shown.
      if (!convention.shortest_first && !convention.upwards && shown_.complete)
        add_orders(fleet, convention, reading);
    }
  }

  /// Whether most ships come after the initial that they have in the rules' order: "C:A1h|B:C3v".
  [[nodiscard]] bool has_initials(Placements fleet) const {
    const std::vector<int> kinds = rules_.ships();
    std::size_t agreeing = 0;
    for (std::size_t at = 1; at < fleet.size(); ++at) {
      const std::size_t from = std::min(fleet[at - 1].end, fleet[at].begin);
      const std::string label = lowercase(text_.substr(from, fleet[at].begin - from));
      const auto initial = std::ranges::find_if(label, text::is_letter);
      if (initial != label.end() && *initial == text::to_lower(rules_.kinds[kinds[at]].name[0]))
        ++agreeing;
    }
    return 2 * agreeing > fleet.size();
  }

  [[nodiscard]] Footing footing_of(const Cut& cut, Placements fleet) const {
    const auto unnamed = std::ranges::count(fleet, std::optional<int>{}, &Placement::kind);
    const auto has_stray = [&](std::size_t begin, std::size_t end) {
      const auto stray = std::ranges::lower_bound(cut.strays, begin);
      return stray != cut.strays.end() && *stray < end;
    };
    const auto has_own_gap = [&](const Placement& m) { return has_stray(m.begin, m.end); };
    const bool has_gaps = has_stray(fleet.front().begin, fleet.back().end);
    // A ship that is named but cannot be read would be stood in for by any squares nearby.
    const auto is_unread = [&](const Symbol& symbol) {
      return symbol.type == Symbol::Type::name &&
             std::ranges::count(fleet, symbol.value, &Placement::kind) <
                 rules_.kinds[symbol.value].count;
    };
    const bool stand_in = unnamed < std::ssize(fleet) && std::ranges::any_of(symbols_, is_unread);
    if (stated_->moves_starts() && std::ranges::any_of(fleet, [](const Placement& m) {
          return m.places.size() == 1 && m.direction;
        }))
      return Footing::unsure;
    if (unnamed > 0 ? has_gaps || stand_in : std::ranges::any_of(fleet, has_own_gap))
      return Footing::unsure;
    const bool chatty = std::ranges::any_of(fleet, [](const Placement& m) {
      return !m.kind && m.places.size() == 1 && m.direction && !m.direction->plain;
    });
    if (chatty) return Footing::loose;
    return fleet.front().paired ? Footing::guessed : Footing::firm;
  }

  /// A bare "A1h C3v" is in order of length, but ships under labels that we do not know may be in
  /// any order.
  void add_orders(std::vector<Placement> fleet, const Convention& convention,
                  const FleetReading& reading) {
    constexpr std::ptrdiff_t kMostUnknown = 5;
    const auto from = std::ranges::lower_bound(symbols_, fleet.front().begin, {}, &Symbol::begin);
    const auto to = std::ranges::lower_bound(symbols_, fleet.back().begin, {}, &Symbol::begin);
    const auto labels = std::count_if(from, to, [](const Symbol& symbol) {
      return symbol.type == Symbol::Type::pause || symbol.type == Symbol::Type::name;
    });
    const auto unknown = std::ranges::partition(fleet, [](const Placement& m) {
      return m.kind || m.length || !m.direction || m.places.size() > 1;
    });
    std::ranges::sort(unknown, {}, &Placement::begin);
    if (labels + 1 < std::ssize(unknown)) return;
    if (std::ssize(unknown) > kMostUnknown) shown_.complete = false;
    while (shown_.complete && std::ranges::next_permutation(unknown, {}, &Placement::begin).found) {
      add(shown_, assemble(fleet, rules_, convention), reading, rules_);
    }
  }

  /// Every occupied square in one list, with nothing to say where a ship ends.
  void bare_squares() {
    tile(symbols_);
    auto line = symbols_.begin();
    for (auto symbol = line; symbol != symbols_.end(); ++symbol) {
      if (symbol->type != Symbol::Type::newline && symbol + 1 != symbols_.end()) continue;
      tile({line, symbol + 1});
      line = symbol + 1;
    }
  }

  void tile(std::span<const Symbol> symbols) {
    Occupied occupied;
    FleetReading reading{.bare = true};
    for (const Symbol& symbol : symbols) {
      const auto square = Square::at(symbol.place.first, symbol.place.second - 1);
      if (symbol.type != Symbol::Type::square || !square) continue;
      if (occupied.empty()) reading.begin = symbol.begin;
      reading.end = symbol.end;
      occupied[*square];
    }
    const Tilings tilings = tilings_of(occupied, rules_);
    if (!tilings.all.empty() && admit(kSound)) add(shown_, tilings, reading, rules_);
  }

  /// Too few ships, and nothing left over that could be the rest.
  void short_fleet(const Cut& cut) {
    const auto names = std::ranges::count(symbols_, Symbol::Type::name, &Symbol::type);
    const std::size_t ships = cut.placements.size();
    if (!cut.strays.empty() || ships >= size_ || 2 * ships <= size_ ||
        std::ranges::any_of(cut.placements, &Placement::paired)) {
      return;
    }
    const Assembly assembly = assemble(cut.placements, rules_, {});
    if (!assembly.layout.flaws.empty() || names != std::ssize(cut.placements)) return;
    add(shown_, assembly,
        {.footing = Footing::loose,
         .begin = cut.placements.front().begin,
         .end = cut.placements.back().end},
        rules_);
  }

  std::string_view text_;
  const Rules& rules_;
  std::size_t size_;  ///< The ships of a fleet.
  std::vector<Symbol> symbols_;
  std::optional<StatedConventions> stated_;
  int rank_ = 0;
  int windows_left_ = kMostWindows;
  ShownFleet shown_;
};

/// Whether some reading of the list has its ships on just these squares.
bool is_listed(const ShownFleet& shown, const Occupied& occupied, const Rules& rules) {
  return std::ranges::any_of(shown.readings, [&](const FleetReading& reading) {
    const Fleet& fleet = reading.layout.fleet;
    return reading.end > 0 && std::ranges::all_of(occupied, [&](const auto& square) {
             return ship_at(rules, fleet, square.first).has_value();
           });
  });
}

/// A drawing of the fleet that is listed adds nothing, and would only forget the ships' names.
void add_drawings(ShownFleet& shown, std::string_view text, const Rules& rules) {
  int fleets = 0;
  const std::size_t listed = shown.readings.size();
  for (const DrawnGrid& drawing : drawings_in(text, rules)) {
    const std::size_t before = shown.readings.size();
    FleetReading reading{.footing = drawing.labelled ? Footing::firm : Footing::guessed,
                         .tracking = drawing.tracking,
                         .bare = drawing.only_hits,
                         .drawn = true};
    if (is_listed(shown, drawing.choices.front(), rules)) continue;
    for (const Occupied& choice : drawing.choices) {
      add(shown, tilings_of(choice, rules), reading, rules);
      reading.strained = !drawing.labelled && !reading.strained;  // Every second one is turned.
    }
    if (shown.readings.size() > before) ++fleets;
    const auto patches = patches_of(drawing.choices.front());
    if (shown.readings.empty() && !drawing.tracking && patches.size() == rules.ships().size()) {
      reading.footing = Footing::loose;
      add(shown, assemble(patches, rules, {}), reading, rules);
    }
  }
  for (FleetReading& drawn : std::span{shown.readings}.subspan(listed)) {
    drawn.surplus = fleets > 1 || (listed > 0 && shown.readings.front().footing == Footing::firm);
  }
}

/// Blanks the lines such as "4. A4 A5 A6 = three cruisers" that follow a tracking board.
std::string without_reports(std::string_view text) {
  constexpr std::array kOpenings{" = no damage", " = a ",     " = an ",
                                 " = two ",      " = three ", " = four "};
  std::string rest{text};
  bool tracking = false;
  for (const std::string_view line : split(text, '\n')) {
    const auto holds = [&](const char* words) { return line.find(words) != std::string::npos; };
    tracking = tracking || lowercase(line).find("tracking board") != std::string::npos;
    if (tracking && holds(". ") && std::ranges::any_of(kOpenings, holds)) {
      rest.replace(line.data() - text.data(), line.size(), line.size(), ' ');
    }
  }
  return rest;
}

}  // namespace

ShownFleet read_fleet(std::string_view text, const Rules& rules) {
  const std::string listing = without_reports(text);
  ShownFleet shown = ListReader{listing, rules}.run();
  add_drawings(shown, text, rules);
  return shown;
}

ShownFleet fleets_on(std::span<const Square> squares, const Rules& rules) {
  Occupied occupied;
  for (const Square square : squares) occupied[square];
  ShownFleet shown;
  add(shown, tilings_of(occupied, rules), {}, rules);
  return shown;
}

ShownFleet read_fleet_within(std::string_view text, const Rules& rules) {
  constexpr std::size_t kShortestSalt = 4;
  constexpr std::size_t kLongestSalt = 64;
  ShownFleet all;
  const auto read = [&](std::string_view part) {
    for (FleetReading& reading : read_fleet(part, rules).readings) {
      const bool sound = reading.layout.flaws.empty() && reading.footing < Footing::loose;
      if (sound && all.readings.size() < 2 * kMostReadings &&
          std::ranges::count(all.readings, reading.layout, &FleetReading::layout) == 0) {
        all.readings.push_back(std::move(reading));
      }
    }
  };
  text = trim(text);
  if (text.size() > kLongestReveal / 4) return all;
  const std::size_t first_word = std::min(text.find_first_of(" \n"), text.size());
  const std::size_t last_word = text.size() - (text.find_last_of(" \n") + 1);
  for (std::size_t salt = kShortestSalt; salt <= kLongestSalt; ++salt) {
    if (salt <= last_word && text::is_alnum(text[text.size() - salt]))
      read(text.substr(0, text.size() - salt));
    if (salt <= first_word && text::is_alnum(text[salt - 1])) read(text.substr(salt));
  }
  return all;
}

}  // namespace fleetpost
