#pragma once

#include <optional>
#include <span>

#include "engine/placing/berths.hpp"
#include "engine/random.hpp"

namespace fleetpost::placing {

struct Packing {
  std::optional<Mooring> mooring;
  bool impossible = false;  ///< Proven, rather than given up on.
};

/// Finds room for the first `ships` missing ships, however tight the fit, in bounded work. The
/// ships come out huddled together.
[[nodiscard]] Packing pack(const Rules& rules, const Harbour& harbour, int ships, Random& random);

}  // namespace fleetpost::placing
