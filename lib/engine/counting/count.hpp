#pragma once

#include <optional>

#include "engine/counting/chart.hpp"
#include "engine/counting/kernel.hpp"
#include "game/odds.hpp"

namespace fleetpost::counting {

/// Counts every layout that fits. Nothing if that would take too long, which is the same on every
/// machine and is found out quickly.
[[nodiscard]] std::optional<Odds> exact_odds(const Chart& chart,
                                             const Kernel& kernel = kernels().front());

}  // namespace fleetpost::counting
