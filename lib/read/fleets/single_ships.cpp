#include "read/fleets/single_ships.hpp"

#include <algorithm>
#include <array>

#include "read/fleets/placements.hpp"
#include "text/phrase.hpp"

namespace fleetpost {
namespace {

using namespace fleets;

/// "A1 across or down", "A1 h/v", "all of it mirrored".
bool leaves_a_choice(std::string_view text, std::span<const Symbol> symbols) {
  static const text::PhraseSet kChoice{
      "or|either|unless|otherwise|instead|alternat*|mirror*|flipp*|rotat*|transpos*|shift*|swap*, "
      "spare|backup|optional*|whichever, may|might|can|could be"};
  const auto is_both_ways = [](const Symbol* at) {
    return at[0].is_place() && at[1].type == Symbol::Type::direction &&
           at[2].type == Symbol::Type::stop && at[3].type == Symbol::Type::direction &&
           at[1].direction.horizontal != at[3].direction.horizontal;
  };
  for (std::size_t at = 0; at + 3 < symbols.size(); ++at) {
    if (is_both_ways(&symbols[at])) return true;
  }
  return kChoice.occur_in(text);
}

}  // namespace

std::optional<std::size_t> first_ship_in(std::string_view text, const Rules& rules) {
  for (const Cut& cut : cuts_of(symbols_of(text, rules), rules)) {
    const auto named =
        std::ranges::find_if(cut.placements, [](const Placement& m) { return m.kind.has_value(); });
    if (named != cut.placements.end()) return named->begin;
  }
  return std::nullopt;
}

bool places_other_ship(std::string_view text, const Rules& rules, const Fleet& fleet) {
  const auto symbols = symbols_of(text, rules);
  const bool two_notations =
      all_symbols_of(text, rules).size() >= symbols.size() + std::max<std::size_t>(fleet.size(), 2);
  if (two_notations || leaves_a_choice(text, symbols)) return true;
  std::optional<WrittenPlace> previous;
  bool paused = false;
  for (const Symbol& symbol : symbols) {
    // "E5, going across" is a ship, but "A1 is at the top left" explains the grid.
    if (symbol.type == Symbol::Type::direction && previous &&
        !(paused && symbol.direction.backward))
      return true;
    paused = symbol.type == Symbol::Type::pause;
    if (paused || symbol.type == Symbol::Type::link || symbol.type == Symbol::Type::length)
      continue;
    const auto square = Square::at(symbol.place.first, symbol.place.second - 1);
    const bool other = symbol.type == Symbol::Type::square && square &&
                       rules.grid.contains(*square) && !ship_at(rules, fleet, *square);
    if (other && previous &&
        extent_of(
            std::array{std::min(*previous, symbol.place), std::max(*previous, symbol.place)}) > 1)
      return true;
    previous = other ? std::optional{symbol.place} : std::nullopt;
  }
  return false;
}

}  // namespace fleetpost
