#pragma once

#include <string>
#include <vector>

#include "mail/letter.hpp"

namespace fleetpost {

/// What we know of a conversation. Any of it may be empty.
struct Correspondence {
  Address me;
  Address them;
  std::vector<std::string> sent;  ///< The texts that we wrote, oldest first.
};

enum class Role { fresh, quoted, signature, furniture };

struct Line {
  std::string text;  ///< Without its quote prefix.
  Role role = Role::fresh;
};

/// Their message within what was handed in: the letter itself, or the one that we forwarded to
/// ourselves (attached or inline), or their newest in a copied page or conversation.
[[nodiscard]] Letter unwrap(const Letter& letter, const Correspondence& known);

/// Whether we wrote it, going by its sender or by its being a text that we sent. Like the functions
/// below, it takes a letter that has been unwrapped.
[[nodiscard]] bool is_ours(const Letter& letter, const Correspondence& known);

/// Every line of the letter, marked.
[[nodiscard]] std::vector<Line> mark_lines(const Letter& letter, const Correspondence& known);

/// The fresh lines, with a blank line wherever others were left out.
[[nodiscard]] std::string new_text(const Letter& letter, const Correspondence& known);

}  // namespace fleetpost
