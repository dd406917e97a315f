#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "mail/envelope/part.hpp"

namespace fleetpost::mail {

/// Whether the bytes open with a header that a mail program wrote. "E5: MISS" has the form of a
/// header field, and From and Subject get pasted, so it takes a field that readers are not shown.
[[nodiscard]] bool is_raw_message(std::string_view bytes);

/// Nothing if there is no header at all. Throws Error beyond the limits.
[[nodiscard]] std::optional<Part> parse_mime(std::string_view bytes);

/// One clean line, with encoded words (RFC 2047) undone.
[[nodiscard]] std::string decode_field(std::string_view value);

/// A date as in mail (RFC 5322) or in JSON (RFC 3339).
[[nodiscard]] std::optional<std::chrono::sys_seconds> decode_date(std::string_view value);

}  // namespace fleetpost::mail
