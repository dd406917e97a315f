#pragma once

#include "mail/envelope/part.hpp"
#include "mail/letter.hpp"

namespace fleetpost::mail {

/// Fills in the letter's `text`, `verbatim` and `enclosed`.
void read_body(const Part& message, Letter& letter);

}  // namespace fleetpost::mail
