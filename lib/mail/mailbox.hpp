#pragma once

#include <string_view>
#include <vector>

#include "mail/letter.hpp"

namespace fleetpost::mail {

[[nodiscard]] bool is_mbox(std::string_view bytes);
[[nodiscard]] std::vector<Letter> read_mbox(std::string_view bytes);

/// Oldest first. A letter without a date stays behind the one that it followed.
void sort_by_date(std::vector<Letter>& letters);

}  // namespace fleetpost::mail
