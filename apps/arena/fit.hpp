#pragma once

#include <cstdint>
#include <string_view>

namespace fleetpost::arena {

/// Plays classic games, and prints a better worth for each merit, as merits.cpp holds them.
void print_fitted_worth(std::string_view contact, int games, std::uint64_t seed);

}  // namespace fleetpost::arena
