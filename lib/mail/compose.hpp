#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include "mail/letter.hpp"

namespace fleetpost {

struct Outgoing {
  Address from;  ///< Left to the mail program if it has no email.
  Address to;
  std::string subject;
  std::string in_reply_to;
  std::vector<std::string> references;  ///< Those of the message replied to.
  std::chrono::sys_seconds date;
  std::string text;
};

/// The subject with exactly one "Re:", whatever prefixes it had.
[[nodiscard]] std::string reply_subject(std::string_view subject);

/// A complete message, plain text and HTML. The same input gives the same bytes.
[[nodiscard]] std::string compose(const Outgoing& outgoing);

}  // namespace fleetpost
