#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mail/quoting.hpp"

namespace fleetpost::mail {

/// A line while it is being marked. It points into the letter's text.
struct Row {
  std::string_view whole;
  std::string_view text;  ///< Without its quote prefix.
  int depth = 0;
  Role role = Role::fresh;

  [[nodiscard]] bool blank() const;
  void quote();
};

using Rows = std::vector<Row>;

/// The lines, with those behind a quote prefix marked. A line is cut in two where the opening of
/// quoted history has been run together with what precedes or follows it.
[[nodiscard]] Rows split_rows(std::string_view text);

/// The first row from `at` on that is not blank, or the number of rows.
[[nodiscard]] std::size_t next_filled(const Rows& rows, std::size_t at);

/// The fresh rows, with a blank line wherever others were left out.
[[nodiscard]] std::string fresh_text(std::span<const Row> rows);

/// Whether the text has a word such as "C3". Mail programs write none, so it marks a line that is
/// worth keeping when in doubt.
[[nodiscard]] bool has_code(std::string_view text);

}  // namespace fleetpost::mail
