// Finds their message inside a forward, a copied page or a pasted conversation.

#include "game/text.hpp"
#include "mail/characters.hpp"
#include "mail/history/heading.hpp"
#include "mail/history/marking.hpp"
#include "mail/history/stamp.hpp"
#include "mail/kind.hpp"
#include "mail/quoting.hpp"
#include "mail/scan.hpp"
#include "mail/subject.hpp"

namespace fleetpost {
namespace mail {
namespace {

using Form = Heading::Form;

/// How many times over a message may have been forwarded or quoted.
constexpr int kMostWrappings = 4;

/// A message under a heading. Its rows run up to the next heading.
struct Section {
  Heading heading;
  std::size_t end = 0;
};

/// The rows as text, less one level of quoting if the first has one.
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

/// Apple Mail quotes the heading of a forward too, so that one counts at the first level.
std::vector<Section> sections_of(const Rows& rows, const Correspondence& known) {
  std::vector<Section> sections;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const bool opens_quote = sections.empty() && rows[at].depth == 1;
    auto heading = rows[at].depth == 0 || opens_quote ? heading_at(rows, at, known) : std::nullopt;
    if (!heading || (opens_quote && !heading->forwarded)) continue;
    // A name and a time at the very end are a signature.
    if (heading->form == Form::page && next_filled(rows, heading->end) == rows.size()) break;
    if (const auto body = next_filled(rows, heading->end);
        heading->forwarded && heading->author.empty() && body < rows.size()) {
      if (auto inner = heading_at(rows, body, known)) {
        inner->first = at;
        inner->forwarded = true;
        heading = inner;
      }
    }
    if (!sections.empty()) sections.back().end = at;
    at = heading->end - 1;
    sections.push_back({*std::move(heading), rows.size()});
  }
  return sections;
}

class Unwrapper {
 public:
  Unwrapper(const Letter& letter, const Correspondence& known)
      : letter_{letter},
        known_{known},
        sender_{party_of(letter.from, known)},
        rows_{split_rows(letter.text)},
        sections_{sections_of(rows_, known)},
        top_{.text = text_above(sections_.empty() ? rows_.size() : sections_[0].heading.first)},
        note_{new_text(top_, known)} {}

  /// Nothing if the letter is itself the message.
  [[nodiscard]] std::optional<Letter> inner() const {
    if (auto letter = attached()) return letter;
    if (auto letter = forwarded()) return letter;
    if (!letter_.from.empty() || is_ours(top_, known_)) return std::nullopt;
    if (auto letter = newest_in_conversation()) return letter;
    return wholly_quoted();
  }

 private:
  [[nodiscard]] std::string text_above(std::size_t end) const {
    std::string text;
    for (const auto& row : std::span{rows_}.first(end)) text.append(row.whole) += '\n';
    return text;
  }

  /// Whether the letter only passes on a message by this author, and is no reply of its own.
  [[nodiscard]] bool passes_on(Party author) const {
    if (author == Party::us || is_ours(top_, known_)) return false;
    const auto is_them = [&](const Address& to) { return party_of(to, known_) == Party::them; };
    if (sender_ == Party::us) return std::ranges::none_of(letter_.to, is_them);
    if (sender_ == Party::them) return author == Party::them && note_.empty();
    if (letter_.from.empty()) return !has_code(note_);
    return author == Party::them || (known_.them.empty() && note_.empty());
  }

  [[nodiscard]] std::optional<Letter> attached() const {
    const Letter* newest = nullptr;
    for (const auto& letter : letter_.enclosed) {
      if (!passes_on(party_of(letter.from, known_)) || is_ours(letter, known_)) continue;
      if (newest == nullptr || letter.date >= newest->date) newest = &letter;
    }
    return newest != nullptr ? std::optional{*newest} : std::nullopt;
  }

  [[nodiscard]] std::optional<Letter> forwarded() const {
    if (sections_.empty()) return std::nullopt;
    const auto& heading = sections_.front().heading;
    if (!heading.forwarded && !is_forward_subject(letter_.subject)) return std::nullopt;
    if (!passes_on(heading.party)) return std::nullopt;
    auto letter = letter_under(heading, rows_.size());
    return is_ours(letter, known_) ? std::nullopt : std::optional{std::move(letter)};
  }

  /// Whether what stands above the first heading is less than a message.
  [[nodiscard]] bool top_is_furniture() const {
    const auto& first = sections_.front().heading;
    const auto note = trim(note_);
    if (note.empty()) return true;
    if (first.form == Form::attribution) return false;
    if (first.form == Form::page) {
      return !has_code(note) || (first.party != Party::us && !first.author.email.empty()) ||
             std::ranges::any_of(std::span{rows_}.first(first.first),
                                 [](const Row& row) { return is_page_control(row.text); });
    }
    // A printed message has our name or the subject at the top.
    return !has_code(note) && first.party != Party::us && !contains(note, "\n") &&
           (note.ends_with(':') || stands_for(note, known_.me) || is_reply_subject(note));
  }

  [[nodiscard]] Letter letter_under(const Heading& heading, std::size_t end) const {
    Letter letter{.from = heading.author,
                  .subject = clean_line(heading.subject),
                  .text = text_of(rows_, heading.end, end),
                  .verbatim = letter_.verbatim};
    // A name alone is too little to reply to, or to call a sender unexpected.
    if (heading.party == Party::them && letter.from.email.empty()) letter.from = known_.them;
    letter.kind = apparent_kind(letter);
    return letter;
  }

  [[nodiscard]] std::vector<Echo> echoes_in(const Section& section) const {
    const auto text = text_of(rows_, section.heading.end, section.end);
    auto rows = split_rows(text);
    return mark_echoes(rows, drafts_);
  }

  /// The latest by its date, if all have one and it does not matter how 3/4 is read.
  static const Section* latest_by_date(const std::vector<const Section*>& sections) {
    const Section* agreed = nullptr;
    for (const bool day_first : {true, false}) {
      std::vector<Moment> moments;
      for (const auto* section : sections) {
        const auto moment = read_moment(section->heading.date, day_first);
        if (!moment) return nullptr;
        moments.push_back(*moment);
      }
      const auto latest = std::ranges::max_element(moments);
      const auto* section = sections[latest - moments.begin()];
      if (std::ranges::count(moments, *latest) == std::ssize(moments)) return nullptr;
      if (agreed != nullptr && agreed != section) return nullptr;
      agreed = section;
    }
    return agreed;
  }

  [[nodiscard]] std::optional<Letter> newest_in_conversation() const {
    if (sections_.empty() || !top_is_furniture()) return std::nullopt;
    // Headings of another form than the first belong to history within a message.
    const auto form = sections_.front().heading.form;
    std::vector<const Section*> theirs;
    std::vector<std::size_t> our_drafts;
    for (const auto& section : sections_) {
      if (section.heading.form != form) continue;
      const auto party = section.heading.party;
      const auto echoes = party == Party::them ? std::vector<Echo>{} : echoes_in(section);
      if (!echoes.empty()) our_drafts.push_back(echoes.front().draft);
      if (party == Party::them || (party == Party::unknown && echoes.empty())) {
        theirs.push_back(&section);
      }
    }
    // They may have typed below or amid our message, in which case it heads the text.
    const bool ours_first = theirs.empty() || theirs.front() != sections_.data();
    if (ours_first && form != Form::page && !new_text(letter_, known_).empty()) return std::nullopt;
    if (theirs.empty()) return own_message();
    if (form == Form::attribution && has_digit(new_text(letter_, known_))) return std::nullopt;

    const auto* newest = latest_by_date(theirs);
    if (newest == nullptr) {
      const bool ordered = !our_drafts.empty() && our_drafts.front() != our_drafts.back();
      const bool oldest_first =
          ordered ? our_drafts.front() < our_drafts.back() : form == Form::page;
      newest = oldest_first ? theirs.back() : theirs.front();
    }
    const auto next = std::find_if(newest + 1, sections_.data() + sections_.size(),
                                   [](const Section& s) { return s.heading.form == Form::page; });
    const bool last = next == sections_.data() + sections_.size();
    return letter_under(newest->heading, last ? rows_.size() : next->heading.first);
  }

  [[nodiscard]] std::optional<Letter> own_message() const {
    const auto& heading = sections_.front().heading;
    if (heading.form == Form::attribution) return std::nullopt;
    return letter_under(heading, rows_.size());
  }

  /// As when it was copied from a reply window.
  [[nodiscard]] std::optional<Letter> wholly_quoted() const {
    const auto first = std::ranges::find_if(rows_, [](const Row& row) { return row.depth > 0; });
    if (first == rows_.end() || !new_text(letter_, known_).empty()) return std::nullopt;
    auto heading = sections_.empty() ? Heading{} : sections_.front().heading;
    const auto start = static_cast<std::size_t>(first - rows_.begin());
    if (heading.first > start) heading = {};
    heading.end = std::max(heading.end, start);
    return letter_under(heading, rows_.size());
  }

  const Letter& letter_;
  const Correspondence& known_;
  std::vector<Draft> drafts_{known_.sent.begin(), known_.sent.end()};
  Party sender_;
  Rows rows_;
  std::vector<Section> sections_;
  Letter top_;        // What stands above the first heading.
  std::string note_;  // The fresh part of that.
};

}  // namespace
}  // namespace mail

Letter unwrap(const Letter& letter, const Correspondence& known) {
  Letter current = letter;
  for (int round = 0; round < mail::kMostWrappings && current.kind == Letter::Kind::ordinary;
       ++round) {
    auto inner = mail::Unwrapper{current, known}.inner();
    if (!inner) break;
    current = *std::move(inner);
  }
  return current;
}

}  // namespace fleetpost
