#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "mail/letter.hpp"

namespace fleetpost::mail {

/// A message or one of its parts, whether it came as MIME or as JSON.
struct Part {
  /// Names in lower case, values as they were sent.
  std::vector<std::pair<std::string, std::string>> fields;
  std::string type = "text/plain";  ///< In lower case.
  std::string filename;
  std::string bytes;        ///< With the transfer encoding undone.
  std::vector<Part> parts;  ///< Of a multipart; or the one message in a message/rfc822.

  /// The first field of that name, or nothing.
  [[nodiscard]] std::string_view field(std::string_view name) const;
};

[[nodiscard]] Letter to_letter(const Part& message);

}  // namespace fleetpost::mail
