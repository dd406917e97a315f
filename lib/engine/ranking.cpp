#include "engine/ranking.hpp"

#include <algorithm>

#include "engine/random.hpp"

namespace fleetpost {

std::vector<Square> best_unfired(const Rules& rules, std::span<const Salvo> salvos,
                                 const Scores& scores, std::uint64_t seed) {
  SquareSet fired;
  for (const Salvo& salvo : salvos) {
    for (const Square square : salvo.squares) fired.insert(square);
  }
  std::vector<Square> squares = rules.grid.squares();
  Random{seed}.shuffle(squares);
  std::erase_if(squares, [&](Square square) { return fired.contains(square); });
  std::ranges::stable_sort(squares, std::greater{},
                           [&](Square square) { return scores[square.index()]; });
  while (std::ssize(squares) > rules.shots) squares.pop_back();
  return squares;
}

}  // namespace fleetpost
