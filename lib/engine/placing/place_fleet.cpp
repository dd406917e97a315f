#include "engine/engine.hpp"
#include "engine/placing/packing.hpp"
#include "engine/placing/uniform.hpp"
#include "game/error.hpp"

namespace fleetpost {
namespace {

using placing::Harbour;
using placing::Packing;

constexpr int kUniformTries = 200'000;

/// Names the first ship that finds no room beside the longer ones.
Error no_room(const Rules& rules, const Fleet& given, const Harbour& harbour, Packing failure,
              Random& random) {
  int fitting = 0;
  int too_many = static_cast<int>(harbour.missing.size());
  while (too_many - fitting > 1) {
    const int ships = (fitting + too_many) / 2;
    Packing packing = pack(rules, harbour, ships, random);
    (packing.mooring ? fitting : too_many) = ships;
    failure.impossible = failure.impossible || packing.impossible;
  }
  const std::string& name = rules.kinds[harbour.missing[fitting]].name;
  return Error{
      (failure.impossible ? "no room is left for the " : "no room was found for the ") + name,
      given.empty() ? "use fewer or shorter ships, or a larger grid"
                    : "move one of the ships that you placed, or leave it out"};
}

}  // namespace

Fleet place_fleet(const Rules& rules, const Fleet& given, std::uint64_t seed) {
  Random random{seed};
  const Harbour harbour{rules, given};
  auto mooring = uniform_mooring(harbour, kUniformTries, random);
  if (!mooring) {
    const Packing packing = pack(rules, harbour, static_cast<int>(harbour.missing.size()), random);
    if (!packing.mooring) throw no_room(rules, given, harbour, packing, random);
    mooring = packing.mooring;
  }
  return fleet_of(rules, given, *mooring);
}

}  // namespace fleetpost
