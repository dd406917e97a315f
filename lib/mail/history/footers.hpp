#pragma once

#include "mail/history/rows.hpp"

namespace fleetpost::mail {

/// Marks the signatures, disclaimers, banners and buttons among the fresh rows.
void mark_footers(Rows& rows, const Correspondence& known);

}  // namespace fleetpost::mail
