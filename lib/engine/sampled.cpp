#include "engine/sampled.hpp"

#include <algorithm>

#include "engine/sampling/endgame.hpp"
#include "engine/sampling/volley.hpp"

namespace fleetpost {
namespace {

constexpr std::int64_t kWorkForOdds = 30'000'000;
constexpr std::int64_t kWorkToPlayOut = 20'000'000;
/// A sample is taken to leave out few prospects if it met each this often, on average.
constexpr int kLayoutsOfAProspect = 4;

/// A larger fleet takes longer to stir, and needs more stirring.
std::int64_t work_to_aim(int ships) {
  constexpr std::int64_t kLeast = 3'000'000;
  return std::max<std::int64_t>(kLeast, 60'000 * ships * ships);
}

}  // namespace

Odds sampled_odds(const Rules& rules, std::span<const Salvo> salvos, std::uint64_t seed) {
  const fitting::Puzzle puzzle{rules, salvos};
  Random random{seed, salvos.size()};
  const auto sample = sampling::sample(puzzle, kWorkForOdds, random);
  const std::vector<int> uses = sampling::uses(puzzle, sample);
  Odds odds{.layouts = sample.layouts, .exact = sample.exact};
  for (int berth = 0; berth < puzzle.berths(); ++berth) {
    for (const Square square : puzzle.squares(berth)) odds.share[square.index()] += uses[berth];
  }
  for (double& share : odds.share) share /= std::max(sample.size(), 1);
  return odds;
}

std::vector<Square> sampled_aim(const Rules& rules, std::span<const Salvo> salvos,
                                std::uint64_t seed) {
  const fitting::Puzzle puzzle{rules, salvos};
  Random random{seed, salvos.size()};
  const auto sample = sampling::sample(puzzle, work_to_aim(puzzle.ships()), random);
  if (sample.size() == 0) return {};

  SquareSet fired;
  for (const Salvo& salvo : salvos) {
    for (const Square square : salvo.squares) fired.insert(square);
  }
  std::vector<Square> squares = rules.grid.squares();
  std::erase_if(squares, [&](Square square) { return fired.contains(square); });
  random.shuffle(squares);

  const sampling::Outlook outlook{puzzle, sample, fired};
  auto salvo = best_salvo(rules, outlook, sampling::worth(puzzle, sample, fired), squares);
  if (sample.exact || std::ssize(outlook.prospects()) * kLayoutsOfAProspect < sample.size()) {
    salvo = played_out(rules, outlook, salvo, kWorkToPlayOut);
  }
  std::ranges::sort(salvo);
  return salvo;
}

}  // namespace fleetpost
