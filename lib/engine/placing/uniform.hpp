#pragma once

#include "engine/placing/drawing.hpp"

namespace fleetpost::placing {

/// Each legal fleet is exactly as likely as any other.
struct UniformFleets : Fleets {
  explicit UniformFleets(const Rules& rules) : Fleets{rules, indifferent} {}
};

}  // namespace fleetpost::placing
