#include "mail/history/heading.hpp"

namespace fleetpost::mail {

std::optional<Heading> heading_at(const Rows& rows, std::size_t at, const Correspondence& known) {
  if (rows[at].blank()) return std::nullopt;
  auto heading = header_at(rows, at);
  if (!heading) heading = attribution_at(rows, at, known);
  if (!heading) heading = page_heading_at(rows, at, known);
  if (heading) heading->party = party_of(heading->author, known);
  return heading;
}

std::string_view heading_within(std::string_view line) {
  const auto announcement = announcement_within(line);
  return announcement.empty() ? attribution_within(line) : announcement;
}

}  // namespace fleetpost::mail
