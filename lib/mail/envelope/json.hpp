#pragma once

#include <string_view>
#include <vector>

#include "mail/letter.hpp"

namespace fleetpost::mail {

/// The message, or the thread, as a mail API returns it. Empty if the text is anything else, such
/// as JSON that the opponent wrote. Throws Error if it is an API's answer that lacks the body.
[[nodiscard]] std::vector<Letter> read_json(std::string_view text);

}  // namespace fleetpost::mail
