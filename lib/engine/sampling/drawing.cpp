#include "engine/sampling/drawing.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace fleetpost::sampling {
namespace {

using fitting::Puzzle;

/// A first guess at each berth's share of the layouts: scaled, quota by quota, until the expected
/// shares fill every quota. It knows nothing of clashes.
std::vector<double> balanced_leanings(const Puzzle& puzzle) {
  constexpr int kRounds = 12;
  constexpr double kLeast = 1e-4;
  std::vector<double> leanings(puzzle.berths(), 1);
  const auto& [open, need] = puzzle.start();
  for (int round = 0; round < kRounds; ++round) {
    for (int quota = static_cast<int>(need.size()) - 1; quota >= 0; --quota) {
      double expected = 0;
      open.each_among(puzzle.fillers(quota), [&](int berth) {
        const auto shares = puzzle.shares(berth);
        expected +=
            leanings[berth] * std::ranges::find(shares, quota, &fitting::Share::quota)->amount;
      });
      const double scale = need[quota] / std::max(expected, kLeast);
      open.each_among(puzzle.fillers(quota), [&](int berth) { leanings[berth] *= scale; });
    }
  }
  for (double& leaning : leanings) leaning += kLeast;
  return leanings;
}

}  // namespace

double Draws::effective_size() const {
  if (weights.empty()) return 0;
  return 1 / std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0);
}

std::vector<fitting::Layout> Draws::pick(int count, Random& random) const {
  std::vector<fitting::Layout> picked;
  double owed = random.fraction();
  for (int index = 0; index < sample.size(); ++index) {
    const auto layout = sample.layout(index);
    owed += weights[index] * count;
    while (owed > static_cast<double>(picked.size()) + 1)
      picked.emplace_back(layout.begin(), layout.end());
  }
  return picked;
}

Drawing::Drawing(const Puzzle& puzzle, Random& random)
    : puzzle_{puzzle},
      random_{random},
      leanings_{balanced_leanings(puzzle)},
      amounts_(puzzle.start().need.size() * puzzle.berths()),
      choices_(puzzle.berths()),
      running_totals_(puzzle.berths()) {
  for (int berth = 0; berth < puzzle.berths(); ++berth) {
    for (const auto [quota, amount] : puzzle.shares(berth)) {
      amounts_[(quota * puzzle.berths()) + berth] = amount;
    }
  }
}

Draws Drawing::draw(std::int64_t work) {
  Sample sample{.ships = puzzle_.ships()};
  std::vector<double> weights;
  int tried = 0;
  for (spent_ = 0; tried == 0 || spent_ < work; ++tried) {
    const double weight = draw_one(sample.berths);
    if (weight > 0) weights.push_back(weight);
    sample.berths.resize(weights.size() * sample.ships);
  }
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (double& weight : weights) weight /= total;
  sample.layouts = total / tried;
  return {std::move(sample), std::move(weights)};
}

void Drawing::learn(const Draws& draws) {
  constexpr double kDrawsToHalfTrust = 20;
  const double trust = draws.effective_size() / (draws.effective_size() + kDrawsToHalfTrust);
  std::vector<double> learnt(leanings_.size());
  for (int index = 0; index < draws.sample.size(); ++index) {
    for (const int berth : draws.sample.layout(index)) learnt[berth] += draws.weights[index];
  }
  // The berths that no shot has hit are too many to learn from so few draws.
  for (int berth = 0; berth < puzzle_.berths(); ++berth) {
    if (puzzle_.hits(berth) > 0) leanings_[berth] += trust * (learnt[berth] - leanings_[berth]);
  }
}

double Drawing::draw_one(std::vector<int>& berths) {
  partial_ = puzzle_.start();
  double weight = 1;
  for (int quota = next_quota(); quota >= 0; quota = next_quota()) {
    const std::uint8_t* const amounts = amounts_.data() + (quota * puzzle_.berths());
    int count = 0;
    double total = 0;
    partial_.open.each_among(puzzle_.fillers(quota), [&](int berth) {
      choices_[count] = berth;
      running_totals_[count++] = total += leanings_[berth] * amounts[berth];
    });
    spent_ += puzzle_.step_cost() + count;
    if (count == 0) return 0;
    const auto first = running_totals_.begin();
    const int berth =
        choices_[std::upper_bound(first, first + count - 1, random_.fraction() * total) - first];
    // A fleet can be reached through any of its ships that have a share in this quota, so each of
    // them stands for that share of it: amount / need, drawn with chance leaning * amount / total.
    weight *= total / (leanings_[berth] * partial_.need[quota]);
    puzzle_.place(partial_, berth);
    berths.push_back(berth);
  }
  return weight;
}

int Drawing::next_quota() const {
  int tightest = -1;
  int fewest = std::numeric_limits<int>::max();
  for (int quota = puzzle_.kinds(); quota < puzzle_.deciding_quotas() && fewest > 1; ++quota) {
    if (partial_.need[quota] == 0) continue;
    const int open = partial_.open.count_among(puzzle_.fillers(quota));
    if (open < fewest) {
      tightest = quota;
      fewest = open;
    }
  }
  if (tightest >= 0) return tightest;
  // The ships that no shot has hit go longest first: the short ones nearly always find room.
  for (int kind = 0; kind < puzzle_.kinds(); ++kind) {
    if (partial_.need[kind] > 0) return kind;
  }
  return -1;
}

}  // namespace fleetpost::sampling
