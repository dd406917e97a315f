#include "read/fleets/assembly.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace fleetpost::fleets {
namespace {

/// Zero if the placement leaves it to the ship's kind.
int length_of(const Placement& placement, const Convention& convention) {
  if (placement.places.size() > 1) return extent_of(placement.places);
  if (!placement.direction) return 1;
  return convention.lengths_ignored ? 0 : placement.length.value_or(0);
}

bool is_bent(const Placement& placement) { return extent_of(placement.places) == 0; }

std::optional<Ship> ship_of(const Placement& placement, int kind, const Rules& rules,
                            const Convention& convention) {
  WrittenPlace start = resolved(placement.places.front(), placement.paired, convention);
  const WrittenPlace last = resolved(placement.places.back(), placement.paired, convention);
  Axis axis = start.first == last.first ? Axis::numbers : Axis::letters;
  if (start == last) {
    const Direction direction = placement.direction.value_or(Direction{});
    axis = direction.horizontal != convention.axes_swapped ? rules.grid.horizontal()
                                                           : rules.grid.vertical();
    if (direction.backward ? !convention.all_forward
                           : convention.upwards && !direction.horizontal) {
      (axis == Axis::letters ? start.first : start.second) -= rules.kinds[kind].length - 1;
    }
  }
  const auto square = Square::at(start.first, start.second);
  return square ? std::optional{Ship{kind, *square, axis}} : std::nullopt;
}

std::string subject_of(const Placement& placement, const Rules& rules,
                       const Convention& convention) {
  const WrittenPlace start = resolved(placement.places.front(), placement.paired, convention);
  const auto square = Square::at(start.first, start.second);
  return "the " + (placement.kind ? rules.kinds[*placement.kind].name : "ship") +
         (square ? " at " + square->name() : "");
}

/// Why no kind is left for this placement.
std::string misfit(const Placement& placement, const Rules& rules, int length) {
  if (is_bent(placement)) return " is not one straight line";
  if (length == 0) return " is one ship too many";
  return " has " + counted(length, "square") +
         (placement.kind ? ", not " + std::to_string(rules.kinds[*placement.kind].length)
                         : ", and no such ship is left");
}

/// The kind of each placement: by its name if its length agrees, else by its length, else by order.
std::vector<std::optional<int>> kinds_of(std::span<const Placement> placements, const Rules& rules,
                                         const Convention& convention, Assembly& assembly) {
  std::vector<std::optional<int>> kinds(placements.size());
  std::vector<int> left = rules.ships();
  if (convention.shortest_first) std::ranges::reverse(left);
  const auto take = [&](auto suits) -> std::optional<int> {
    const auto found = std::ranges::find_if(left, suits);
    if (found == left.end()) return std::nullopt;
    const int kind = *found;
    left.erase(found);
    return kind;
  };
  for (std::size_t at = 0; at < placements.size(); ++at) {
    const auto named = placements[at].kind;
    const int length = length_of(placements[at], convention);
    if (!named || is_bent(placements[at]) ||
        (length != 0 && length != rules.kinds[*named].length)) {
      continue;
    }
    kinds[at] = named;
    if (!take([&](int kind) { return kind == named; })) assembly.surplus = true;
  }
  for (const bool by_length : {true, false}) {
    for (std::size_t at = 0; at < placements.size(); ++at) {
      const int length = length_of(placements[at], convention);
      if (kinds[at] || is_bent(placements[at]) || (length != 0) != by_length) continue;
      kinds[at] = take([&](int kind) { return !by_length || rules.kinds[kind].length == length; });
    }
  }
  return kinds;
}

}  // namespace

WrittenPlace resolved(WrittenPlace place, bool paired, const Convention& convention) {
  const int base = convention.from_zero ? 0 : 1;
  if (!paired) return {place.first, place.second - base};
  if (convention.pairs_swapped) std::swap(place.first, place.second);
  return {place.first - base, place.second - base};
}

std::vector<Convention> conventions_for(std::span<const Placement> placements) {
  std::vector<Convention> all(1);
  const auto vary = [&](bool Convention::* choice, auto matters) {
    if (std::ranges::none_of(placements, matters)) return;
    for (std::size_t at = 0, size = all.size(); at < size; ++at) {
      all.push_back(all[at]);
      all.back().*choice = true;
    }
  };
  const auto headed = [](const Placement& m) { return m.places.size() == 1 && m.direction; };
  vary(&Convention::from_zero, [](const Placement& m) {
    return m.paired || std::ranges::count(m.places, 0, &WrittenPlace::second) > 0;
  });
  vary(&Convention::pairs_swapped, [](const Placement& m) { return m.paired; });
  vary(&Convention::axes_swapped, headed);
  vary(&Convention::all_forward,
       [&](const Placement& m) { return headed(m) && m.direction->backward; });
  vary(&Convention::upwards, [&](const Placement& m) {
    return headed(m) && !m.direction->backward && !m.direction->horizontal;
  });
  vary(&Convention::lengths_ignored, [&](const Placement& m) { return headed(m) && m.length; });
  vary(&Convention::shortest_first, [&](const Placement& m) { return headed(m) && !m.kind; });
  return all;
}

Assembly assemble(std::span<const Placement> placements, const Rules& rules,
                  const Convention& convention) {
  Assembly assembly;
  ShownLayout& layout = assembly.layout;
  const auto kinds = kinds_of(placements, rules, convention, assembly);
  for (std::size_t at = 0; at < placements.size(); ++at) {
    const Placement& placement = placements[at];
    const auto ship = kinds[at] ? ship_of(placement, *kinds[at], rules, convention) : std::nullopt;
    if (!ship) {
      layout.flaws.push_back(subject_of(placement, rules, convention) +
                             (kinds[at]
                                  ? " runs off the grid (" + rules.grid.extent() + ")"
                                  : misfit(placement, rules, length_of(placement, convention))));
      continue;
    }
    if (placement.kind != ship->kind) assembly.unnamed.push_back(layout.fleet.size());
    if (placement.kind && placement.kind != ship->kind) {
      layout.nicknames.emplace_back(ship->kind, *placement.kind);
    }
    layout.fleet.push_back(*ship);
  }
  return assembly;
}

std::vector<ShownLayout> namings(const Assembly& assembly, const Rules& rules, std::size_t most) {
  std::vector<ShownLayout> all{assembly.layout};
  for (int length = 1; length <= Square::kSide; ++length) {
    std::vector<std::size_t> ships;
    std::vector<int> kinds;
    for (const std::size_t ship : assembly.unnamed) {
      const int kind = assembly.layout.fleet[ship].kind;
      if (rules.kinds[kind].length != length) continue;
      ships.push_back(ship);
      kinds.push_back(kind);
    }
    const std::vector<int> first = kinds;
    const std::size_t before = all.size();
    for (std::ranges::next_permutation(kinds); kinds != first;
         std::ranges::next_permutation(kinds)) {
      for (std::size_t base = 0; base < before; ++base) {
        if (all.size() >= most) return all;
        all.push_back(all[base]);
        for (std::size_t at = 0; at < ships.size(); ++at)
          all.back().fleet[ships[at]].kind = kinds[at];
      }
    }
  }
  return all;
}

}  // namespace fleetpost::fleets
