#include "gain.hpp"

#include "engine/aiming/rollout.hpp"
#include "engine/aiming/shot.hpp"
#include "engine/random.hpp"

namespace fleetpost::arena {

double gain_over_likeliest(const Rules& rules, std::span<const Salvo> game, const Liking& liking,
                           std::uint64_t seed) {
  constexpr float kTieBreak = 1e-4F;
  Random random{seed, 1};
  aiming::Leaning even{};
  for (float& factor : even) factor = 1 + (kTieBreak * static_cast<float>(random.fraction()));

  // Layouts only ever get fewer, so the turns that can be listed are the last ones.
  double gain = 0;
  for (std::size_t turn = game.size(); turn-- > 0;) {
    const counting::Chart chart{rules, game.first(turn)};
    auto listing = aiming::list_layouts(chart, liking, aiming::kMostForRollouts);
    if (!listing) break;
    gain += expected_misses(*listing, std::nullopt, even) -
            expected_misses(*listing, chart.cell(game[turn].squares.front()), even);
  }
  return gain;
}

}  // namespace fleetpost::arena
