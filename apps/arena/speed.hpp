#pragma once

namespace fleetpost::arena {

/// Times the exact odds of some early classic positions with each kernel, and by plain enumeration.
/// Returns whether they all counted the same.
[[nodiscard]] bool print_speeds();

}  // namespace fleetpost::arena
