#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace fleetpost {

using Time = std::chrono::sys_seconds;

/// In UTC: "2026-03-01T09:30:00Z".
[[nodiscard]] std::string write_time(Time time);
/// Exactly what `write_time` writes.
[[nodiscard]] std::optional<Time> read_time(std::string_view text);

/// In its largest whole unit: "40 minutes", "3 days".
[[nodiscard]] std::string write_duration(std::chrono::seconds duration);

}  // namespace fleetpost
