#pragma once

#include "json.hpp"
#include "turn/verify.hpp"

namespace fleetpost {

[[nodiscard]] Exit exit_of(const Verdict& verdict);
[[nodiscard]] Json json_of(const Verdict& verdict, const Record& record);

}  // namespace fleetpost
