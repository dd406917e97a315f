#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "match.hpp"

namespace fleetpost::arena {

[[nodiscard]] std::vector<std::string> shooter_names();
/// Throws Error if that shooter cannot play these rules.
[[nodiscard]] Shooter shooter_named(std::string_view name, const Rules& rules);

}  // namespace fleetpost::arena
