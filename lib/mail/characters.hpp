#pragma once

#include <string>
#include <string_view>

namespace fleetpost::mail {

[[nodiscard]] bool is_utf8(std::string_view bytes);

/// "UTF-16LE" or the like, going by a byte order mark or the places of NUL bytes; else empty.
[[nodiscard]] std::string_view wide_charset(std::string_view bytes);

/// Valid UTF-8, with no byte dropped. Labels lie, so the charset is only a hint, and whatever it
/// cannot explain is read as windows-1252.
[[nodiscard]] std::string to_utf8(std::string_view bytes, std::string_view charset = {});

/// Throws Error if the bytes are a picture, a document or the like.
void require_text(std::string_view bytes);

/// As Letter::text describes. Throws Error beyond the limits on lines and quote depth.
[[nodiscard]] std::string clean_text(std::string_view text);

/// The same on one line, with single spaces.
[[nodiscard]] std::string clean_line(std::string_view text);

}  // namespace fleetpost::mail
