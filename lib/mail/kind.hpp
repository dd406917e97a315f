#pragma once

#include "mail/letter.hpp"

namespace fleetpost::mail {

/// What the sender, the subject and the text show a letter to be. Pasted mail has no more than
/// these to go by.
[[nodiscard]] Letter::Kind apparent_kind(const Letter& letter);

}  // namespace fleetpost::mail
