#pragma once

#include <optional>
#include <span>

#include "command.hpp"

namespace fleetpost {

struct Invocation {
  const Command* command = nullptr;
  Arguments arguments;
};

/// Nothing if the help or the version was asked for, and has been printed. Throws UsageError.
[[nodiscard]] std::optional<Invocation> parse_arguments(std::span<const Command> commands, int argc,
                                                        const char* const* argv);

}  // namespace fleetpost
