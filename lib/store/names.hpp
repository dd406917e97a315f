#pragma once

// What the writer and the reader of a game file call things. Each list is in its enum's order.

#include <array>
#include <nlohmann/json.hpp>
#include <string_view>

namespace fleetpost::store {

using Json = nlohmann::ordered_json;

inline constexpr const char* kFormatName = "fleetpost game";

template <std::size_t N>
using Names = std::array<std::string_view, N>;
inline constexpr Names<2> kSides{"us", "them"};
inline constexpr Names<2> kAnswerings{"squares", "damage"};
inline constexpr Names<2> kBoards{"plain", "wide"};
inline constexpr Names<3> kOpenings{"none", "challenge", "acceptance"};
inline constexpr Names<6> kEndings{"none", "gave_up", "called_over", "stop", "restart", "closed"};
inline constexpr Names<4> kAgains{"no", "in_case", "on_request", "reminder"};

}  // namespace fleetpost::store
