#pragma once

#include <string_view>

#include "mail/quoting.hpp"

namespace fleetpost::mail {

enum class Party { unknown, us, them };

/// Goes by the email, and failing that by the name. "Me" and "you" are whoever reads the mail.
[[nodiscard]] Party party_of(const Address& address, const Correspondence& known);

/// Whether the label is the person's name, first name or initials.
[[nodiscard]] bool stands_for(std::string_view label, const Address& person);

}  // namespace fleetpost::mail
