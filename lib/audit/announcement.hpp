#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace fleetpost {

/// The hash that a message announces, as lower-case hex digits, however it was written and however
/// short. It is empty if what the message calls its hash is no such thing. `ours`, and any
/// beginning of it, is passed over: they may repeat it beside their own.
[[nodiscard]] std::optional<std::string> find_commitment(std::string_view text,
                                                         std::string_view ours = {});

/// The text with the word "hash" for the digits of that hash, which could pass for squares or
/// ships.
[[nodiscard]] std::string without_commitment(std::string_view text);

}  // namespace fleetpost
