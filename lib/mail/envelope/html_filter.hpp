#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace fleetpost::mail {

/// The same document in a few plain elements, without attributes and with every tag closed:
/// blockquote, div, p, pre, br, hr, table, tr and td, with <var> for struck-out words and <samp>
/// for words whose spaces count. What a reader would not see is left out.
///
/// Gumbo has no limits of its own. It takes quadratic time over attributes, misnested formatting
/// and unclosed tags, and aborts on some foreign elements, so it is given only this. Stops after
/// about `most` bytes of output, and throws Error beyond the limits.
[[nodiscard]] std::string filter_html(std::string_view html, std::size_t most);

}  // namespace fleetpost::mail
