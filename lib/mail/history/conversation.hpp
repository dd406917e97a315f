#pragma once

// A text as a series of messages, each under a heading.

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "mail/history/heading.hpp"

namespace fleetpost::mail {

struct Section {
  Heading heading;
  std::size_t end = 0;  ///< Its rows run up to the next heading.
};

/// The first `most` sections.
[[nodiscard]] std::vector<Section> sections_of(const Rows& rows, const Correspondence& known,
                                               std::size_t most);

/// The rows as text, less one level of quoting if the first has one.
[[nodiscard]] std::string text_of(const Rows& rows, std::size_t first, std::size_t end);

/// The index of the latest section that is not ours, whichever way round they are listed.
[[nodiscard]] std::optional<std::size_t> newest_of_theirs(const Rows& rows,
                                                          std::span<const Section> sections,
                                                          const Correspondence& known);

}  // namespace fleetpost::mail
