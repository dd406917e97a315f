#include "engine/placing/berths.hpp"

#include <algorithm>
#include <cstdlib>

namespace fleetpost::placing {

Berth berth_of(const Rules& rules, const Ship& ship) {
  // The most letters and numbers, together, by which a forbidden square differs from the ship's.
  const int reach = rules.contact == Contact::none ? 2 : rules.contact == Contact::corners ? 1 : 0;
  Berth berth{.ship = ship};
  for (const Square square : squares_of(rules, ship)) {
    berth.body.set(square.index());
    for (int letters = -1; letters <= 1; ++letters) {
      for (int numbers = -1; numbers <= 1; ++numbers) {
        const auto near = Square::at(square.letter() + letters, square.number() + numbers);
        if (!near || !rules.grid.contains(*near)) continue;
        if (std::abs(letters) + std::abs(numbers) <= reach) berth.halo.set(near->index());
      }
    }
  }
  return berth;
}

Harbour::Harbour(const Rules& rules, const Fleet& given, const Liking& liking)
    : missing{rules.ships()}, berths(rules.kinds.size()) {
  Area blocked;
  for (const Ship& ship : given) {
    blocked |= berth_of(rules, ship).halo;
    missing.erase(std::ranges::find(missing, ship.kind));
  }
  for (int kind = 0; kind < rules.kind_count(); ++kind) {
    const int length = rules.kinds[kind].length;
    double highest = 0;
    for (const Square start : rules.grid.squares()) {
      for (const Axis axis : {rules.grid.horizontal(), rules.grid.vertical()}) {
        Berth berth = berth_of(rules, {kind, start, axis});
        const bool fits = static_cast<int>(berth.body.count()) == length;
        if (fits && (berth.body & blocked).none()) {
          berth.appeal = liking(start, axis, length);
          highest = std::max(highest, berth.appeal);
          berths[kind].push_back(berth);
        }
        if (length == 1) break;
      }
    }
    for (Berth& berth : berths[kind]) berth.appeal /= highest;
  }
}

Area halo_of(const Mooring& mooring) {
  Area halo;
  for (const Berth* berth : mooring) halo |= berth->halo;
  return halo;
}

Fleet fleet_of(const Rules& rules, Fleet given, const Mooring& mooring) {
  for (const Berth* berth : mooring) given.push_back(berth->ship);
  return canonical(rules, std::move(given));
}

}  // namespace fleetpost::placing
