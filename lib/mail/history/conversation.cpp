#include "mail/history/conversation.hpp"

#include <algorithm>

#include "mail/history/echo.hpp"
#include "mail/history/stamp.hpp"

namespace fleetpost::mail {
namespace {

/// Takes in the attribution or the header that follows a bare "Forwarded message".
Heading with_inner_heading(const Rows& rows, Heading heading, const Correspondence& known) {
  const auto body = next_filled(rows, heading.end);
  if (!heading.announced || !heading.author.empty() || body == rows.size()) return heading;
  auto inner = heading_at(rows, body, known);
  if (!inner) return heading;
  inner->first = heading.first;
  inner->forwarded = heading.forwarded;
  return *std::move(inner);
}

/// Nothing unless all have a date, the dates differ, and it does not matter how 3/4 is read.
std::optional<std::size_t> latest_by_date(std::span<const Section> sections,
                                          const std::vector<std::size_t>& among) {
  std::optional<std::size_t> agreed;
  for (const bool day_first : {true, false}) {
    std::vector<Moment> moments;
    for (const auto index : among) {
      const auto moment = read_moment(sections[index].heading.date, day_first);
      if (!moment) return std::nullopt;
      moments.push_back(*moment);
    }
    const auto latest = std::ranges::max_element(moments);
    const auto index = among[latest - moments.begin()];
    if (std::ranges::count(moments, *latest) == std::ssize(moments) ||
        agreed.value_or(index) != index) {
      return std::nullopt;
    }
    agreed = index;
  }
  return agreed;
}

}  // namespace

std::vector<Section> sections_of(const Rows& rows, const Correspondence& known, std::size_t most) {
  std::vector<Section> sections;
  for (std::size_t at = 0; at < rows.size() && sections.size() < most; ++at) {
    // Apple Mail quotes the heading of a forward along with the message.
    const bool quoted = rows[at].depth > 0;
    if (quoted && (!sections.empty() || rows[at].depth > 1)) continue;
    const auto heading = heading_at(rows, at, known);
    if (!heading || (quoted && !heading->forwarded)) continue;
    // A name and a time at the very end are a signature.
    if (heading->form == Heading::Form::page && next_filled(rows, heading->end) == rows.size())
      break;
    if (!sections.empty()) sections.back().end = at;
    sections.push_back({with_inner_heading(rows, *heading, known), rows.size()});
    at = sections.back().heading.end - 1;
  }
  return sections;
}

std::string text_of(const Rows& rows, std::size_t first, std::size_t end) {
  first = next_filled(rows, first);
  const bool quoted = first < end && rows[first].depth > 0;
  std::string text;
  for (auto at = first; at < end; ++at) {
    const auto& row = rows[at];
    if (!quoted) {
      text += row.whole;
    } else if (row.depth > 0) {
      text.append(row.depth - 1, '>').append(row.depth > 1 ? " " : "").append(row.text);
    }
    text += '\n';
  }
  return text;
}

std::optional<std::size_t> newest_of_theirs(const Rows& rows, std::span<const Section> sections,
                                            const Correspondence& known) {
  Rows marked = rows;
  const auto echoes = mark_echoes(marked, known.sent);

  // Headings of another form than the first belong to the history within a message.
  const auto form = sections.front().heading.form;
  std::vector<std::size_t> theirs;
  std::vector<std::size_t> our_drafts;
  for (std::size_t index = 0; index < sections.size(); ++index) {
    const auto& [heading, end] = sections[index];
    if (heading.form != form) continue;
    const auto echo = std::ranges::lower_bound(echoes, heading.end, {}, &Echo::first);
    if (heading.party != Party::them && echo != echoes.end() && echo->first < end) {
      our_drafts.push_back(echo->draft);
    } else if (heading.party != Party::us) {
      theirs.push_back(index);
    }
  }
  if (theirs.empty()) return std::nullopt;
  if (const auto latest = latest_by_date(sections, theirs)) return latest;
  const bool ordered = !our_drafts.empty() && our_drafts.front() != our_drafts.back();
  const bool oldest_first =
      ordered ? our_drafts.front() < our_drafts.back() : form == Heading::Form::page;
  return oldest_first ? theirs.back() : theirs.front();
}

}  // namespace fleetpost::mail
