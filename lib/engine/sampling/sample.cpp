#include "engine/sampling/sample.hpp"

#include <algorithm>
#include <set>

#include "engine/fitting/search.hpp"
#include "engine/sampling/drawing.hpp"
#include "engine/sampling/stirring.hpp"

namespace fleetpost::sampling {
namespace {

using fitting::Layout;
using fitting::Puzzle;

/// However small the sample, finding out whether any fleet fits is worth this much.
constexpr std::int64_t kWorkToFindOne = 30'000'000;
constexpr int kStirsBetweenLayouts = 2;
constexpr int kShortestChain = 4;

std::optional<Sample> listed(const Puzzle& puzzle, std::int64_t work) {
  fitting::Work allowed{work};
  auto berths = fitting::Search{puzzle, allowed}.list();
  if (!berths) return std::nullopt;
  Sample all{.ships = puzzle.ships(), .berths = std::move(*berths), .exact = true};
  all.layouts = all.size();
  return all;
}

/// About `size` layouts, from one chain for each start.
Sample stirred(Stirring& stirring, std::vector<Layout> starts, int size) {
  Sample sample{.ships = static_cast<int>(starts.front().size())};
  for (Layout& layout : starts) {
    for (std::size_t step = 0; step <= size / starts.size(); ++step) {
      for (int stir = 0; stir < kStirsBetweenLayouts; ++stir) stirring.stir(layout);
      sample.berths.insert(sample.berths.end(), layout.begin(), layout.end());
    }
  }
  return sample;
}

int different_layouts(const Sample& sample) {
  std::set<std::set<int>> seen;
  for (int index = 0; index < sample.size(); ++index) {
    seen.emplace(sample.layout(index).begin(), sample.layout(index).end());
  }
  return static_cast<int>(seen.size());
}

}  // namespace

std::vector<int> uses(const Puzzle& puzzle, const Sample& sample) {
  std::vector<int> uses(puzzle.berths());
  for (const int berth : sample.berths) ++uses[berth];
  return uses;
}

Sample sample(const Puzzle& puzzle, std::int64_t work, Random& random) {
  if (auto few = listed(puzzle, work / 64)) return std::move(*few);
  Drawing drawing{puzzle, random};
  const Draws pilot = drawing.draw(work / 16);
  if (pilot.sample.layouts * static_cast<double>(puzzle.step_cost()) < work / 2.0) {
    if (auto all = listed(puzzle, work)) return std::move(*all);
  }
  drawing.learn(pilot);
  const Draws draws = drawing.draw(work * 5 / 16);

  // A chain may never cross between two ways to explain the hits. Independent starts give each way
  // its due share of the chains.
  Stirring stirring{puzzle, random};
  const int size = static_cast<int>(work * 10 / 16 / (kStirsBetweenLayouts * stirring.cost()));
  const int chains = std::min<int>(2 * draws.effective_size(), 1 + (size / kShortestChain));
  if (auto starts = draws.pick(chains, random); !starts.empty()) {
    Sample sample = stirred(stirring, std::move(starts), size);
    sample.layouts = draws.sample.layouts;
    return sample;
  }

  // The grid is so crowded that every draw came to a dead end.
  fitting::Work allowed{kWorkToFindOne};
  const auto found = fitting::Search{puzzle, allowed}.find(puzzle.start(), kWorkToFindOne);
  if (!found.layout) return {.exact = found.refuted};
  Sample sample = stirred(stirring, {*found.layout}, size);
  sample.layouts = std::max<double>(pilot.sample.layouts, different_layouts(sample));
  return sample;
}

}  // namespace fleetpost::sampling
