#include "engine/aiming/shot.hpp"

#include <algorithm>

#include "engine/aiming/merits.hpp"
#include "engine/aiming/rollout.hpp"
#include "engine/random.hpp"

namespace fleetpost::aiming {
namespace {

using counting::Chart;

/// People like edges more than chance does. Expecting a little of that costs a twentieth of a shot
/// when it is wrong. Not so on a cramped grid, where chance already favours them.
constexpr Taste kExpected{.end_on_edge = 1.1, .along_edge = 1.1, .in_corner = 1.25};
/// The most that the seed adds to a square's worth, in shots. It varies the opening, and after that
/// does little more than break ties.
constexpr double kOpeningWhim = 0.04;
constexpr double kLaterWhim = 0.002;
constexpr int kOpeningShots = 4;
/// Layouts played out for one shot.
constexpr int kRolloutWork = 200'000;
constexpr int kFewestTried = 3;
constexpr int kMostTried = 12;
/// While playing out, how much more a chance counts inside the net.
constexpr float kLeaningToNet = 1.2F;
/// A rollout plays on less well than we will, so the merits keep a say. They were not fitted to
/// cramped grids, and have none there.
constexpr double kSayOfMerits = 0.7;
constexpr float kTieBreak = 1e-4F;

/// The same on every move of a game, so that a plan is not dropped for a new whim.
ByCell<double> whims_from(std::uint64_t seed) {
  Random random{seed};
  ByCell<double> whims{};
  for (double& whim : whims) whim = random.fraction();
  return whims;
}

/// The best few, best first.
std::vector<Candidate> shortlist(const Chart& chart, const Appraisal& appraisal,
                                 const ByCell<double>& whims) {
  const Merits& worth = worth_of_merits(chart.rules().contact, appraisal.task);
  const int fired = chart.rules().grid.size() - chart.unfired().size();
  const double whim = fired < kOpeningShots ? kOpeningWhim : kLaterWhim;
  ByCell<double> scores{};
  std::vector<Candidate> best = appraisal.candidates;
  for (const Candidate& candidate : best) {
    scores[candidate.cell] = candidate.score(worth) + (whim * whims[candidate.cell]);
  }
  const auto end = best.begin() + std::min<std::ptrdiff_t>(std::ssize(best), kMostTried);
  std::ranges::partial_sort(best, end, std::greater{},
                            [&](const Candidate& candidate) { return scores[candidate.cell]; });
  best.erase(end, best.end());
  return best;
}

int best_played_out(const Rules& rules, const Appraisal& appraisal, Listing& listing,
                    std::span<const Candidate> candidates, const ByCell<double>& whims) {
  const std::optional<Net>& net = appraisal.net;
  const Merits& worth = worth_of_merits(rules.contact, appraisal.task);
  const double say = is_cramped(rules) ? 0 : kSayOfMerits;
  Leaning plain{};
  std::ranges::transform(whims, plain.begin(),
                         [](double whim) { return 1 + (kTieBreak * static_cast<float>(whim)); });
  const int rollouts = std::max<int>(kRolloutWork / std::ssize(listing.layouts), kFewestTried);
  const bool try_plain_too = rollouts >= 2 * kMostTried;
  int best = 0;
  double fewest = Square::kCount;
  for (const Candidate& candidate :
       candidates.first(std::min<std::size_t>(candidates.size(), rollouts))) {
    Leaning leaning = plain;
    for (const int cell : net ? net->through(candidate.cell) : counting::Cells{}) {
      leaning[cell] *= kLeaningToNet;
    }
    double misses = expected_misses(listing, candidate.cell, leaning);
    if (net && try_plain_too) {
      misses = std::min(misses, expected_misses(listing, candidate.cell, plain));
    }
    misses -= say * candidate.score(worth);
    if (misses < fewest) {
      fewest = misses;
      best = candidate.cell;
    }
  }
  return best;
}

}  // namespace

std::optional<std::vector<Square>> choose_shot(const Chart& chart, std::uint64_t seed,
                                               Foresight foresight) {
  const Taste taste = is_cramped(chart.rules()) ? Taste{} : kExpected;
  const Liking expected = [&](Square start, Axis axis, int length) {
    return taste.of(chart.rules().grid, start, axis, length);
  };
  const auto belief = belief_in(chart, expected);
  if (!belief) return std::nullopt;
  const Appraisal appraisal = appraise(chart, *belief);
  if (appraisal.candidates.empty()) return std::vector<Square>{};

  const ByCell<double> whims = whims_from(seed);
  const std::vector<Candidate> candidates = shortlist(chart, appraisal, whims);
  int cell = candidates.front().cell;
  if (foresight == Foresight::rollouts && belief->layouts <= kMostForRollouts * 2) {
    if (auto listing = list_layouts(chart, expected, kMostForRollouts)) {
      if (listing->layouts.empty()) return std::vector<Square>{};
      if (candidates.size() > 1) {
        cell = best_played_out(chart.rules(), appraisal, *listing, candidates, whims);
      }
    }
  }
  return std::vector{chart.square(cell)};
}

}  // namespace fleetpost::aiming
