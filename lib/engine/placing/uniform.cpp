#include "engine/placing/uniform.hpp"

#include "game/error.hpp"

namespace fleetpost::placing {

Fleet UniformFleets::draw(Random& random) const {
  constexpr int kTries = 20'000'000;
  const auto mooring = uniform_mooring(harbour_, kTries, random);
  if (!mooring) {
    throw Error{"the grid is too crowded to draw fleets uniformly",
                "use fewer ships or a larger grid"};
  }
  return fleet_of(rules_, {}, *mooring);
}

std::optional<Mooring> uniform_mooring(const Harbour& harbour, int tries, Random& random) {
  Mooring mooring;
  for (; tries > 0; --tries) {
    mooring.clear();
    Area blocked;
    for (const int kind : harbour.missing) {
      const auto& berths = harbour.berths[kind];
      if (berths.empty()) return std::nullopt;
      const Berth& berth = berths[random.below(berths.size())];
      if ((berth.body & blocked).any()) break;
      blocked |= berth.halo;
      mooring.push_back(&berth);
    }
    if (mooring.size() == harbour.missing.size()) return mooring;
  }
  return std::nullopt;
}

}  // namespace fleetpost::placing
