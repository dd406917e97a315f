#include "engine/sampling/sample.hpp"

#include <numeric>

#include "engine/fitting/search.hpp"
#include "engine/sampling/drawing.hpp"

namespace fleetpost::sampling {
namespace {

Sample evenly(const fitting::Puzzle& puzzle, std::vector<int> berths, bool exact) {
  const std::size_t count = berths.size() / puzzle.ships();
  return {.ships = puzzle.ships(),
          .berths = std::move(berths),
          .weights = std::vector<double>(count, 1.0 / std::max<std::size_t>(count, 1)),
          .layouts = static_cast<double>(count),
          .exact = exact};
}

}  // namespace

double Sample::worth() const {
  if (weights.empty()) return 0;
  return 1 / std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0);
}

Sample sample(const fitting::Puzzle& puzzle, std::int64_t work, Random& random) {
  Drawing drawing{puzzle, random};
  drawing.learn(drawing.draw(work / 16));
  const Sample pilot = drawing.draw(work / 8);
  if (pilot.layouts * puzzle.step_cost() * 2 < work) {
    fitting::Work allowed{work};
    if (auto all = fitting::Search{puzzle, allowed}.list()) return evenly(puzzle, *all, true);
  }
  drawing.learn(pilot);
  Sample drawn = drawing.draw(work * 3 / 4);
  if (drawn.size() > 0) return drawn;
  fitting::Work allowed{work};
  const auto found = fitting::Search{puzzle, allowed}.find(puzzle.start(), work);
  return evenly(puzzle, found.layout.value_or(fitting::Layout{}), found.refuted);
}

}  // namespace fleetpost::sampling
