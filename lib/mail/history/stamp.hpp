#pragma once

// Dates and times as mail programs show them to people.

#include <array>
#include <optional>
#include <string_view>

namespace fleetpost::mail {

[[nodiscard]] bool has_time(std::string_view text);
/// A year, or a date all in figures.
[[nodiscard]] bool has_date(std::string_view text);
/// Whether the text is a date or a time and little else.
[[nodiscard]] bool is_stamp(std::string_view text);
[[nodiscard]] bool is_calendar_word(std::string_view word);

/// Year, month, day and minute: good for ordering only, since the time zone is unknown.
using Moment = std::array<int, 4>;

/// `day_first` says how to take 3/4/2026. Nothing unless the text holds a whole date.
[[nodiscard]] std::optional<Moment> read_moment(std::string_view text, bool day_first);

}  // namespace fleetpost::mail
