#include "engine/sampled.hpp"

#include <algorithm>

#include "engine/sampling/sample.hpp"

namespace fleetpost {
namespace {

constexpr std::int64_t kWork = 10'000'000;

}  // namespace

Odds sampled_odds(const Rules& rules, std::span<const Salvo> salvos, std::uint64_t seed) {
  const fitting::Puzzle puzzle{rules, salvos};
  Random random{seed, salvos.size()};
  const auto sample = sampling::sample(puzzle, kWork, random);
  Odds odds{.layouts = sample.layouts, .exact = sample.exact};
  for (int index = 0; index < sample.size(); ++index) {
    for (const int berth : sample.layout(index)) {
      for (const Square at : puzzle.squares(berth)) odds.share[at.index()] += sample.weights[index];
    }
  }
  return odds;
}

std::vector<Square> sampled_aim(const Rules& rules, std::span<const Salvo> salvos,
                                std::uint64_t seed) {
  const Odds odds = sampled_odds(rules, salvos, seed);
  if (odds.layouts == 0) return {};
  std::vector<Square> squares = rules.grid.squares();
  for (const Salvo& salvo : salvos) {
    for (const Square square : salvo.squares) std::erase(squares, square);
  }
  std::ranges::stable_sort(squares, std::greater{},
                           [&](Square square) { return odds.share[square.index()]; });
  if (std::ssize(squares) > rules.shots)
    squares.erase(squares.begin() + rules.shots, squares.end());
  return squares;
}

}  // namespace fleetpost
