#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace fleetpost::mail {

/// The lines that a reader would see: quotes behind '>', struck-out words as ~~this~~, a table row
/// on one line. Given `most`, only about that many bytes from the top. Throws Error beyond the
/// limits.
[[nodiscard]] std::string html_to_text(std::string_view html, std::size_t most = SIZE_MAX);

/// Whether text that came with no type is HTML source.
[[nodiscard]] bool looks_like_html(std::string_view text);

}  // namespace fleetpost::mail
