#include "mail/quoting.hpp"

#include "mail/history/marking.hpp"
#include "mail/history/party.hpp"

namespace fleetpost {
namespace {

mail::Marking mark_letter(const Letter& letter, Correspondence known) {
  // Whoever wrote this letter is "them" within it.
  if (!letter.from.empty() && mail::party_of(letter.from, known) != mail::Party::us) {
    if (known.them.name.empty()) known.them.name = letter.from.name;
    if (known.them.email.empty()) known.them.email = letter.from.email;
    if (known.me.empty() && letter.to.size() == 1) known.me = letter.to.front();
  }
  return mail::mark(letter.text, known);
}

}  // namespace

bool is_ours(const Letter& letter, const Correspondence& known) {
  const auto sender = mail::party_of(letter.from, known);
  if (sender != mail::Party::unknown) return sender == mail::Party::us;
  const auto [rows, echoes] = mark_letter(letter, known);
  return !echoes.empty() && mail::fresh_text(rows).empty();
}

std::vector<Line> mark_lines(const Letter& letter, const Correspondence& known) {
  const auto rows = mark_letter(letter, known).rows;
  std::vector<Line> lines;
  lines.reserve(rows.size());
  for (const auto& row : rows) lines.push_back({std::string{row.text}, row.role});
  return lines;
}

std::string new_text(const Letter& letter, const Correspondence& known) {
  return mail::fresh_text(mark_letter(letter, known).rows);
}

}  // namespace fleetpost
