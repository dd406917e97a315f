#pragma once

#include <cstdint>
#include <vector>

#include "engine/sampling/outlook.hpp"

namespace fleetpost::sampling {

/// Improves a salvo by playing the game out against every prospect, with one square after another
/// exchanged, while the work lasts. It is for an outlook that leaves hardly any prospect out. With
/// too many prospects or squares it returns the salvo as it is.
[[nodiscard]] std::vector<Square> played_out(const Rules& rules, const Outlook& outlook,
                                             std::vector<Square> salvo, std::int64_t work);

}  // namespace fleetpost::sampling
