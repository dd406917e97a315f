#include "engine/fitting/search.hpp"

namespace fleetpost::fitting {

Search::Search(const Puzzle& puzzle, Work& work)
    : puzzle_{puzzle},
      work_{work},
      partials_(puzzle.ships() + 1),
      choices_(puzzle.ships() + 1),
      failures_(puzzle.deciding_quotas(), 1) {}

Finding Search::find(const Partial& from, std::int64_t limit) {
  constexpr std::int64_t kFirstRun = 100;
  listing_ = false;
  chance_.reset();
  std::int64_t steps = std::min(limit, work_.left()) / puzzle_.step_cost();
  // An early mistake can cost an age, so each run is cut short, and the next is a little longer.
  for (std::int64_t run = kFirstRun; steps > 0; run += run / 2) {
    steps_left_ = std::min(run, steps);
    steps -= steps_left_;
    partials_.front() = from;
    placed_.clear();
    const End end = descend(0);
    if (end == End::found) return {.layout = placed_};
    if (end == End::exhausted) return {.refuted = true};
    chance_.emplace(run);
  }
  return {};
}

std::optional<std::vector<int>> Search::list() {
  listing_ = true;
  steps_left_ = work_.left() / puzzle_.step_cost();
  partials_.front() = puzzle_.start();
  placed_.clear();
  listed_.clear();
  if (descend(0) == End::stopped) return std::nullopt;
  return std::move(listed_);
}

Search::End Search::descend(int depth) {
  if (--steps_left_ < 0) return End::stopped;
  work_.spend(puzzle_.step_cost());
  Partial& partial = partials_[depth];
  const auto quota = tightest_quota(partial);
  if (!quota) {
    if (!listing_) return End::found;
    listed_.insert(listed_.end(), placed_.begin(), placed_.end());
    return End::exhausted;
  }
  std::vector<int>& choices = choices_[depth];
  choices.clear();
  partial.open.each_among(puzzle_.fillers(*quota), [&](int berth) { choices.push_back(berth); });
  if (choices.empty()) ++failures_[*quota];
  if (!listing_) rank(choices);
  for (const int berth : choices) {
    partials_[depth + 1] = partial;
    puzzle_.place(partials_[depth + 1], berth);
    placed_.push_back(berth);
    if (const End end = descend(depth + 1); end != End::exhausted) return end;
    placed_.pop_back();
    partial.open.erase(berth);  // Every fleet with this berth has now been seen.
  }
  return End::exhausted;
}

std::optional<int> Search::tightest_quota(const Partial& partial) const {
  std::optional<int> tightest;
  std::int64_t fewest = 0;
  for (int quota = 0; quota < puzzle_.deciding_quotas(); ++quota) {
    if (partial.need[quota] == 0) continue;
    const std::int64_t open = partial.open.count_among(puzzle_.fillers(quota));
    if (open == 0) return quota;
    if (!tightest || (open - 1) * failures_[*tightest] < (fewest - 1) * failures_[quota]) {
      tightest = quota;
      fewest = open;
    }
  }
  return tightest;
}

void Search::rank(std::vector<int>& berths) {
  if (chance_ && chance_->below(2) == 0) chance_->shuffle(berths);
  std::ranges::stable_sort(berths, std::greater{}, [&](int berth) { return puzzle_.hits(berth); });
}

}  // namespace fleetpost::fitting
