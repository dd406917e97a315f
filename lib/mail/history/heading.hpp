#pragma once

// The lines with which a mail program introduces another message.

#include <optional>
#include <string>
#include <string_view>

#include "mail/history/party.hpp"
#include "mail/history/rows.hpp"

namespace fleetpost::mail {

struct Heading {
  enum class Form {
    attribution,  ///< "On Tuesday, Alice wrote:"
    header,       ///< "From:", "Sent:" and so on, or just "-----Original Message-----"
    page,         ///< A sender and a time, as a mail reader shows them
  };

  Form form = Form::attribution;
  std::size_t first = 0;  ///< Its rows.
  std::size_t end = 0;
  Address author;
  Party party = Party::unknown;
  std::string subject;
  std::string date;
  bool announced = false;  ///< It opens with "Original Message" or the like.
  bool forwarded = false;
  bool addressed = false;  ///< On a page, it names a recipient too, as no signature does.
};

/// The heading that starts at this row, among rows of the same depth.
[[nodiscard]] std::optional<Heading> heading_at(const Rows& rows, std::size_t at,
                                                const Correspondence& known);

/// The part of a line that is a heading, if it shares the line with other text.
[[nodiscard]] std::string_view heading_within(std::string_view line);

// One function a form, each in a file of its own. They leave `party` unset.
[[nodiscard]] std::optional<Heading> attribution_at(const Rows& rows, std::size_t at,
                                                    const Correspondence& known);
[[nodiscard]] std::string_view attribution_within(std::string_view line);
[[nodiscard]] std::optional<Heading> header_at(const Rows& rows, std::size_t at);
[[nodiscard]] std::string_view announcement_within(std::string_view line);
[[nodiscard]] std::optional<Heading> page_heading_at(const Rows& rows, std::size_t at,
                                                     const Correspondence& known);

/// Whether the line is a button or a label of a mail reader, such as "Reply all".
[[nodiscard]] bool is_page_control(std::string_view line);

}  // namespace fleetpost::mail
