// Chooses between the exact engine and the sampling one.

#include "engine/engine.hpp"

#include <algorithm>

#include "engine/counting/count.hpp"
#include "engine/leniency.hpp"
#include "engine/random.hpp"
#include "engine/sampled.hpp"

namespace fleetpost {
namespace {

using counting::Chart;
using counting::exact_odds;

std::vector<Square> unfired(const Rules& rules, std::span<const Salvo> salvos) {
  SquareSet fired;
  for (const Salvo& salvo : salvos) {
    for (const Square square : salvo.squares) fired.insert(square);
  }
  std::vector<Square> squares = rules.grid.squares();
  std::erase_if(squares, [&](Square square) { return fired.contains(square); });
  return squares;
}

/// Nothing if no fleet fits.
std::vector<Square> aim_as_told(const Rules& rules, std::span<const Salvo> salvos,
                                std::uint64_t seed) {
  if (rules.shots == 1 && Chart::suits(rules)) {
    if (const auto exact = exact_odds(Chart{rules, salvos})) {
      auto squares = unfired(rules, salvos);
      if (exact->layouts == 0 || squares.empty()) return {};
      Random{seed}.shuffle(squares);
      return {std::ranges::max(squares, {}, [&](Square at) { return exact->share[at.index()]; })};
    }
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

  std::vector<Square> squares = unfired(rules, salvos);
  Random{seed, salvos.size()}.shuffle(squares);
  while (std::ssize(squares) > rules.shots) squares.pop_back();
  return squares;
}

}  // namespace fleetpost
