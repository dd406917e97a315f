#pragma once

#include "json.hpp"
#include "turn/hint.hpp"

namespace fleetpost {

/// `layouts`, `exact`, `odds` and `shots`.
[[nodiscard]] Json::Fields fields_of(const Grid& grid, const Hint& hint);

}  // namespace fleetpost
