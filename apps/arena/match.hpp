#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "game/fleet.hpp"

namespace fleetpost::arena {

/// Both names must be known ones.
[[nodiscard]] Rules rules_for(std::string_view name, std::string_view contact);

/// Picks the next salvo from the answers so far. It never sees the fleet.
using Shooter = std::function<std::vector<Square>(const Rules& rules, std::span<const Salvo> salvos,
                                                  std::uint64_t seed)>;

/// Fires, with true answers, until the fleet is sunk or the shooter has no salvo to give.
[[nodiscard]] std::vector<Salvo> play(const Rules& rules, const Fleet& fleet,
                                      const Shooter& shooter, std::uint64_t seed);

}  // namespace fleetpost::arena
