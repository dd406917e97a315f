// Chooses between the exact engine and the sampling one.

#include "engine/engine.hpp"

#include "engine/aiming/shot.hpp"
#include "engine/counting/count.hpp"
#include "engine/leniency.hpp"
#include "engine/ranking.hpp"
#include "engine/sampled.hpp"

namespace fleetpost {
namespace {

using counting::Chart;
using counting::exact_odds;

/// Nothing if no fleet fits.
std::vector<Square> aim_as_told(const Rules& rules, std::span<const Salvo> salvos,
                                std::uint64_t seed) {
  if (rules.shots == 1 && Chart::suits(rules)) {
    const auto shot = aiming::choose_shot({rules, salvos}, seed, aiming::Foresight::rollouts);
    if (shot) return *shot;
  }
  return sampled_aim(rules, salvos, seed);
}

}  // namespace

Odds odds(const Rules& rules, std::span<const Salvo> salvos, std::uint64_t seed) {
  if (Chart::suits(rules)) {
    if (const auto exact = exact_odds(Chart{rules, salvos})) return *exact;
  }
  return sampled_odds(rules, salvos, seed);
}

std::vector<Square> aim(const Rules& rules, std::span<const Salvo> salvos, std::uint64_t seed) {
  if (auto salvo = aim_as_told(rules, salvos, seed); !salvo.empty()) return salvo;
  const Position reading = mildest_reading(rules, salvos);
  if (auto salvo = aim_as_told(reading.rules, reading.salvos, seed); !salvo.empty()) return salvo;
  return best_unfired(rules, salvos, {}, seed);
}

}  // namespace fleetpost
