#include "engine/sampling/worth.hpp"

#include <algorithm>

#include "engine/placing/berths.hpp"

namespace fleetpost::sampling {
namespace {

using fitting::Puzzle;
using Shares = std::array<double, Square::kCount>;

/// What counts for how much in a shot.
struct Weights {
  std::array<double, 3> hit{1, 1, 1};  ///< On a ship of one square, of two, and of more.
  double bit = 0;
  /// Water where a one-square ship could hide is mostly swept in the end, so a miss there is hardly
  /// a loss. This weighs such a miss, and `doubt` not knowing yet whether a square is such water.
  double open_water = 0;
  double doubt = 0;
};

/// Fitted by playing. Single shots do best by the plain chance of a hit. In a salvo, information
/// also keeps the shots apart, and saves known ship squares for when little is left to learn.
constexpr Weights kSingleShot;
constexpr Weights kSalvo{.bit = 1};
constexpr Weights kSalvoWithDamageReport{
    .hit = {1.6, 1.4, 1.15}, .bit = 1, .open_water = 0.9, .doubt = 0.4};

constexpr int kLayoutsForOpenWater = 1000;

const Weights& weights_for(const Rules& rules) {
  if (rules.shots == 1) return kSingleShot;
  return rules.answering == Answering::damage ? kSalvoWithDamageReport : kSalvo;
}

/// For each square, the share of layouts in which it is clear of the longer ships and of the water
/// that they keep around them.
Shares open_water(const Puzzle& puzzle, const Sample& sample) {
  std::vector<placing::Area> halos(puzzle.berths());
  for (int berth = 0; berth < puzzle.berths(); ++berth) {
    if (puzzle.squares(berth).size() == 1) continue;
    halos[berth] = placing::berth_of(puzzle.rules(), puzzle.ship(berth)).halo;
  }
  const std::vector<Square> grid = puzzle.rules().grid.squares();
  const int looks = std::min(sample.size(), kLayoutsForOpenWater);
  Shares open{};
  for (int look = 0; look < looks; ++look) {
    placing::Area covered;
    for (const int berth : sample.layout(look * sample.size() / looks)) covered |= halos[berth];
    for (const Square square : grid) open[square.index()] += covered[square.index()] ? 0 : 1;
  }
  for (double& share : open) share /= looks;
  return open;
}

}  // namespace

Worth worth(const Puzzle& puzzle, const Sample& sample, const SquareSet& fired) {
  const Weights& weights = weights_for(puzzle.rules());
  const std::vector<int> used = uses(puzzle, sample);
  Worth worth{.of_a_bit = weights.bit};
  Shares one_square_ship{};
  double hidden = 0;
  for (int berth = 0; berth < puzzle.berths(); ++berth) {
    const double share = static_cast<double>(used[berth]) / sample.size();
    const std::size_t length = puzzle.squares(berth).size();
    for (const Square square : puzzle.squares(berth)) {
      if (fired.contains(square)) continue;
      worth.of_square[square.index()] +=
          share * weights.hit[std::min(length, weights.hit.size()) - 1];
      if (length > 1) continue;
      one_square_ship[square.index()] += share;
      hidden += share;
    }
  }
  if (hidden == 0 || weights.open_water == 0) return worth;

  const double swept = hidden / (hidden + 1);  // Of the open water, until the last one is found.
  const Shares open = open_water(puzzle, sample);
  for (int at = 0; at < Square::kCount; ++at) {
    worth.of_square[at] += swept * ((weights.open_water * (open[at] - one_square_ship[at])) +
                                    (weights.doubt * open[at] * (1 - open[at])));
  }
  return worth;
}

}  // namespace fleetpost::sampling
