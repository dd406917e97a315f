#pragma once

#include <string_view>
#include <vector>

#include "mail/history/echo.hpp"
#include "mail/history/rows.hpp"

namespace fleetpost::mail {

struct Marking {
  Rows rows;
  std::vector<Echo> echoes;  ///< Our drafts, where nothing but their words gave them away.
};

/// Gives each line of one message its role. The rows point into `text`.
[[nodiscard]] Marking mark(std::string_view text, const Correspondence& known);

}  // namespace fleetpost::mail
