#include "read/fleets/placements.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

namespace fleetpost::fleets {
namespace {

using Type = Symbol::Type;
using Symbols = std::span<const Symbol>;

/// The pieces of `symbols`, with a new one starting wherever `starts` says so.
std::vector<Symbols> cut_where(Symbols symbols, const std::function<bool(const Symbol&)>& starts) {
  std::vector<Symbols> pieces;
  std::size_t begin = 0;
  for (std::size_t at = 0; at < symbols.size(); ++at) {
    if (!starts(symbols[at]) || at == begin) continue;
    pieces.push_back(symbols.subspan(begin, at - begin));
    begin = at;
  }
  pieces.push_back(symbols.subspan(begin));
  return pieces;
}

std::vector<Symbols> cut_before(Symbols symbols, Type type) {
  return cut_where(symbols, [type](const Symbol& symbol) { return symbol.type == type; });
}

std::vector<Symbols> cut_after(Symbols symbols, Type type) {
  return cut_where(symbols, [type, previous = Type::pause](const Symbol& symbol) mutable {
    return std::exchange(previous, symbol.type) == type;
  });
}

std::vector<Symbols> cut_at_depth(Symbols symbols, int depth) {
  return cut_where(symbols, [depth](const Symbol& symbol) {
    return symbol.type == Type::close && symbol.value == depth;
  });
}

/// Each ship as its two ends, with nothing to link them: "J3 J7, A4 A7".
std::vector<Symbols> cut_in_twos(Symbols symbols) {
  return cut_where(symbols, [places = 0](const Symbol& symbol) mutable {
    if (!symbol.is_place()) return false;
    ++places;
    return places % 2 == 1 && places > 1;
  });
}

/// Cuts before each place that does not carry on the ship before it, as the second square does in
/// "A1-E1", "A1, B1" and "A1 horizontal → A1".
std::vector<Symbols> cut_by_shape(Symbols symbols, bool one_square) {
  std::vector<WrittenPlace> ship;
  bool linked = false;
  bool ended = false;
  return cut_where(symbols, [&](const Symbol& symbol) {
    if (!symbol.is_place()) linked = symbol.type == Type::link;
    ended = ended || symbol.type == Type::direction;
    if (!symbol.is_place()) return false;
    const bool first = ship.empty();
    const int extent = first ? 0
                             : extent_of(std::array{std::min(ship.back(), symbol.place),
                                                    std::max(ship.back(), symbol.place)});
    const bool range = linked && !ended && extent > 2;
    const bool repeats = std::ranges::count(ship, symbol.place) > 0;
    const bool carries_on = repeats || (!one_square && (range || (extent == 2 && !ended)));
    if (!carries_on) ship.clear();
    if (repeats) ship.resize(1);
    ship.push_back(symbol.place);
    ended = range && carries_on;
    linked = false;
    return !first && !carries_on;
  });
}

/// A plain word outranks an everyday one, which may still say which way the ship runs.
std::optional<Direction> direction_in(Symbols symbols) {
  std::optional<Direction> found;
  for (const Symbol& symbol : symbols) {
    if (symbol.type != Type::direction) continue;
    const Direction before = found.value_or(symbol.direction);
    if (!found || (symbol.direction.plain && !found->plain)) found = symbol.direction;
    if (before.horizontal == symbol.direction.horizontal) {
      found->backward = before.backward || symbol.direction.backward;
    }
  }
  return found;
}

bool is_ship_length(const Rules& rules, int length) {
  return std::ranges::count(rules.kinds, length, &ShipKind::length) > 0;
}

/// All but the places: the name nearest before the first place or else after it, and so on.
Placement describe(Symbols symbols, const Rules& rules, bool named) {
  const auto place = std::ranges::find_if(symbols, &Symbol::is_place);
  Placement placement{
      .paired = place->type == Type::pair, .begin = place->begin, .end = place->end};
  std::optional<int> number;
  for (const Symbol& symbol : symbols) {
    if (named && symbol.type == Type::name && (symbol.begin < place->begin || !placement.kind)) {
      placement.kind = symbol.value;
      placement.begin = std::min(symbol.begin, place->begin);
      placement.length.reset();
    }
    if (symbol.type == Type::length && !placement.length) placement.length = symbol.value;
    if (symbol.type == Type::number && is_ship_length(rules, symbol.value)) number = symbol.value;
  }
  if (!placement.kind && !placement.length) placement.length = number;
  placement.direction = direction_in({place, symbols.end()});
  if (!placement.direction) placement.direction = direction_in(symbols);
  return placement;
}

/// The places, in runs that no other word interrupts. Later runs may be a remark on the ship.
std::vector<std::vector<Symbol>> runs_of(Symbols symbols) {
  constexpr std::size_t kMostRuns = Square::kSide;
  std::vector<std::vector<Symbol>> runs;
  bool interrupted = true;
  for (const Symbol& symbol : symbols) {
    if (symbol.is_place()) {
      if (interrupted && runs.size() == kMostRuns) break;
      if (interrupted) runs.emplace_back();
      runs.back().push_back(symbol);
    }
    if (symbol.type != Type::link) interrupted = !symbol.is_place();
  }
  return runs;
}

/// Gives the placement the places of these runs.
Placement with_runs(Placement placement, std::span<const std::vector<Symbol>> runs) {
  for (const auto& run : runs) {
    for (const Symbol& symbol : run) placement.places.push_back(symbol.place);
    placement.end = run.back().end;
  }
  std::ranges::sort(placement.places);
  placement.places.erase(std::ranges::unique(placement.places).begin(), placement.places.end());
  return placement;
}

/// How well some places make the ship that is meant.
enum class ShipFit { none, other_ship, far_direction, whole };

/// The direction that directly follows the placement's last square, or null.
const Symbol* direction_after(const Placement& placement, Symbols symbols) {
  const auto next = std::ranges::upper_bound(symbols, placement.end, {}, &Symbol::end);
  return next != symbols.end() && next->type == Type::direction ? &*next : nullptr;
}

/// "A1h A3h" is two ships, although A1 to A3 would make one.
bool has_two_starts(const Placement& placement, Symbols symbols) {
  std::optional<WrittenPlace> start;
  for (std::size_t at = 1; at < symbols.size(); ++at) {
    const Symbol& place = symbols[at - 1];
    if (symbols[at].type != Type::direction || !place.is_place() ||
        !std::ranges::binary_search(placement.places, place.place)) {
      continue;
    }
    if (start && *start != place.place) return true;
    start = place.place;
  }
  return false;
}

ShipFit fit_of(const Placement& placement, Symbols symbols, const Rules& rules) {
  if (has_two_starts(placement, symbols)) return ShipFit::none;
  const int extent = extent_of(placement.places);
  const bool some_ship = extent > 1 && is_ship_length(rules, extent);
  const bool this_ship = placement.kind ? extent == rules.kinds[*placement.kind].length ||
                                              (extent > 1 && extent == placement.length)
                                        : some_ship;
  if (this_ship || (extent == 1 && direction_after(placement, symbols) != nullptr))
    return ShipFit::whole;
  if (extent == 1 && placement.direction) return ShipFit::far_direction;
  return some_ship ? ShipFit::other_ship : ShipFit::none;
}

/// The ship in these symbols: the earliest and longest stretch of runs that fits best.
std::optional<Placement> placement_in(Symbols symbols, const Rules& rules,
                                      const Placement& described) {
  constexpr std::size_t kMostSkipped = 2;
  const auto runs = runs_of(symbols);
  Placement best = with_runs(described, runs);
  ShipFit best_fit = fit_of(best, symbols, rules);
  for (std::size_t first = 0; first < runs.size() && first <= kMostSkipped; ++first) {
    for (std::size_t count = runs.size() - first; count > 0 && best_fit != ShipFit::whole;
         --count) {
      Placement other = with_runs(described, std::span{runs}.subspan(first, count));
      if (const ShipFit fit = fit_of(other, symbols, rules); fit > best_fit) {
        best = std::move(other);
        best_fit = fit;
      }
    }
  }
  const bool lone_square = best.places.size() == 1 && best_fit == ShipFit::none;
  if (lone_square && (best.kind || !is_ship_length(rules, 1))) return std::nullopt;
  if (extent_of(best.places) == 0 && !best.kind) return std::nullopt;
  if (const Symbol* direction = direction_after(best, symbols)) {
    if (direction->direction.plain && best.direction->horizontal != direction->direction.horizontal)
      best.direction = direction->direction;
    best.end = direction->end;
  }
  return best;
}

/// The ships after a name such as "Cruisers", or none if that is not what the symbols are.
std::vector<Placement> several_in(Symbols symbols, const Rules& rules, const Placement& described) {
  std::vector<Placement> ships;
  if (!described.kind || rules.kinds[*described.kind].count == 1) return ships;
  for (const Symbols part : cut_by_shape(symbols, rules.kinds[*described.kind].length == 1)) {
    Placement one = describe(part, rules, false);
    one.kind = described.kind;
    one.length = described.length;
    const auto ship = placement_in(part, rules, one);
    if (!ship || fit_of(*ship, part, rules) < ShipFit::far_direction) break;
    ships.push_back(*ship);
  }
  if (ships.size() < 2) return {};
  ships.front().begin = described.begin;
  return ships;
}

/// A ship does not go on after a blank line.
std::vector<Symbols> cut_paragraphs(const std::vector<Symbols>& pieces) {
  std::vector<Symbols> all;
  for (const Symbols piece : pieces) {
    bool placed = false;
    int newlines = 0;
    const auto parts = cut_where(piece, [&](const Symbol& symbol) {
      placed = placed || symbol.is_place();
      newlines = symbol.type == Type::newline ? newlines + 1 : 0;
      return newlines > 1 && std::exchange(placed, false);
    });
    all.insert(all.end(), parts.begin(), parts.end());
  }
  return all;
}

Cut cut_of(const std::vector<Symbols>& pieces, const Rules& rules, bool named) {
  Cut cut;
  for (const Symbols piece : cut_paragraphs(pieces)) {
    if (std::ranges::none_of(piece, &Symbol::is_place)) continue;
    const Placement described = describe(piece, rules, named);
    auto ships = several_in(piece, rules, described);
    if (ships.empty()) {
      if (const auto ship = placement_in(piece, rules, described)) ships.push_back(*ship);
    }
    auto ship = ships.begin();
    for (const Symbol& symbol : piece) {
      while (ship != ships.end() && symbol.begin >= ship->end) ++ship;
      if (symbol.is_place() &&
          (ship == ships.end() || !std::ranges::binary_search(ship->places, symbol.place))) {
        cut.strays.push_back(symbol.begin);
      }
    }
    cut.placements.insert(cut.placements.end(), ships.begin(), ships.end());
  }
  return cut;
}

}  // namespace

int extent_of(std::span<const WrittenPlace> places) {
  const WrittenPlace low = places.front();
  const WrittenPlace high = places.back();
  const bool straight = low.first == high.first || std::ranges::all_of(places, [&](WrittenPlace p) {
                          return p.second == low.second;
                        });
  const int extent = high.first - low.first + high.second - low.second + 1;
  return straight && (places.size() <= 2 || std::ssize(places) == extent) ? extent : 0;
}

std::vector<Cut> cuts_of(std::span<const Symbol> symbols, const Rules& rules) {
  constexpr int kDeepest = 3;
  std::vector<Cut> cuts;
  cuts.push_back(cut_of(cut_before(symbols, Type::newline), rules, true));
  for (const Type type : {Type::name, Type::bullet, Type::stop}) {
    cuts.push_back(cut_of(cut_before(symbols, type), rules, true));
  }
  cuts.push_back(cut_of(cut_after(symbols, Type::name), rules, true));
  for (int depth = 0; depth <= kDeepest; ++depth) {
    cuts.push_back(cut_of(cut_at_depth(symbols, depth), rules, true));
  }
  cuts.push_back(cut_of(cut_by_shape(symbols, false), rules, false));
  for (const auto& pieces :
       {cut_after(symbols, Type::direction), cut_before(symbols, Type::direction)}) {
    cuts.push_back(cut_of(pieces, rules, false));
  }
  if (std::ranges::count_if(symbols, &Symbol::is_place) == 2 * std::ssize(rules.ships()) &&
      !direction_in(symbols)) {
    cuts.push_back(cut_of(cut_in_twos(symbols), rules, false));
  }
  return cuts;
}

}  // namespace fleetpost::fleets
