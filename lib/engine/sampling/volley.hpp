#pragma once

#include <span>
#include <vector>

#include "engine/sampling/outlook.hpp"
#include "engine/sampling/worth.hpp"

namespace fleetpost::sampling {

/// A full salvo from `squares`, chosen together for their worth and for what their one answer will
/// tell. Ties go to the earlier square.
[[nodiscard]] std::vector<Square> best_salvo(const Rules& rules, const Outlook& outlook,
                                             const Worth& worth, std::span<const Square> squares);

}  // namespace fleetpost::sampling
