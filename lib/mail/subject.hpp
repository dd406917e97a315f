#pragma once

#include <string_view>

namespace fleetpost::mail {

/// Whether the subject opens with "Fwd:" or its like in another language.
[[nodiscard]] bool is_forward_subject(std::string_view subject);
/// The same for "Re:".
[[nodiscard]] bool is_reply_subject(std::string_view subject);
/// Without the tags, such as "[EXTERNAL]", that gateways put in front.
[[nodiscard]] std::string_view untagged(std::string_view subject);

}  // namespace fleetpost::mail
