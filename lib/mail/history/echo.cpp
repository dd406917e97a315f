#include "mail/history/echo.hpp"

#include "mail/characters.hpp"

namespace fleetpost::mail {
namespace {

/// How many lines they may type in a row into the midst of our text.
constexpr std::size_t kLongestInsertion = 16;
/// A shorter draft could be found by chance among lines of their own.
constexpr std::size_t kLeastScatteredLines = 6;

/// Calls `take` with the place of each character that is compared, while it returns true.
template <typename Take>
void each_letter(std::string_view line, Take take) {
  // The end of a link that wrapping has broken.
  if (const auto all = trim(line); all.ends_with(".md") && all.find(' ') == std::string_view::npos)
    return;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == 'h' &&
        (line.substr(at).starts_with("http://") || line.substr(at).starts_with("https://"))) {
      at = std::min(line.find_first_of(" \t", at), line.size());
    } else if ((is_alnum(line[at]) || line[at] == '.') && !take(at)) {
      return;
    }
  }
}

/// Whether it begins as a row of a board or a list does: with a number, or a letter by itself.
bool is_table_row(std::string_view line) {
  line = trim(line);
  return line.size() > 1 && (is_digit(line[0]) || line[1] == ' ');
}

/// The rows that may be an echo, with their letters.
struct FreshRow {
  std::size_t row = 0;
  std::string letters;
};

std::vector<FreshRow> candidates_in(const MailRows& rows) {
  std::vector<FreshRow> candidates;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    if (rows[at].role != Role::fresh) continue;
    if (auto letters = letters_of(rows[at].text); !letters.empty()) {
      candidates.push_back({at, std::move(letters)});
    }
  }
  return candidates;
}

struct Run {
  std::vector<std::size_t> matched;  ///< Indexes of candidates.
  std::size_t end_line = 0;          ///< Of the draft.
};

/// Follows the draft from one of its lines through the candidates, as far as whole lines agree.
Run follow(std::span<const FreshRow> candidates, const SentText& draft, std::size_t line,
           std::size_t longest_gap) {
  Run run{.end_line = line};
  auto place = draft.start_of(line);
  std::size_t whole = 0;
  std::size_t gap = 0;
  for (std::size_t at = 0; at < candidates.size() && run.end_line < draft.lines(); ++at) {
    if (!draft.continues(place, candidates[at].letters)) {
      if (at == 0 || ++gap > longest_gap || candidates[at].letters == draft.line(0)) break;
      continue;
    }
    gap = 0;
    place += candidates[at].letters.size();
    run.matched.push_back(at);
    if (const auto done = draft.lines_before(place); done > run.end_line) {
      run.end_line = done;
      whole = run.matched.size();
    }
  }
  run.matched.resize(whole);
  return run;
}

/// Whether the draft goes on after the run broke off: in step after a line of the same length, or
/// for the most part. Then this is no quote that was cut short, but the same program's letter.
bool has_same_shape(std::span<const FreshRow> candidates, const SentText& draft, const Run& run) {
  const auto rest = draft.lines() - run.end_line;
  candidates = candidates.subspan(run.matched.size());
  constexpr std::size_t kMostReplaced = 3;
  for (std::size_t at = 1; at <= kMostReplaced && at < std::min(rest, candidates.size()); ++at) {
    if (candidates[at].letters == draft.line(run.end_line + at) &&
        candidates[0].letters.size() == draft.line(run.end_line).size()) {
      return true;
    }
  }
  std::size_t shared = 0;
  for (const auto& candidate : candidates.first(std::min(candidates.size(), rest + 2))) {
    if (candidate.letters == draft.line(0)) break;
    if (draft.find_line(candidate.letters, run.end_line)) ++shared;
  }
  return shared * 2 > rest;
}

/// The candidates that echo a recent draft, starting with the first.
std::vector<std::size_t> echo_of(std::span<const FreshRow> candidates, const SentText& draft,
                                 bool latest, bool after_opening) {
  if (draft.lines() < 2) return {};
  auto run = follow(candidates, draft, 0, 0);
  if (run.end_line == draft.lines()) return run.matched;

  if (draft.lines() >= kLeastScatteredLines) {
    auto scattered = follow(candidates, draft, 0, kLongestInsertion);
    if (scattered.end_line == draft.lines()) return scattered.matched;
  }
  if (run.matched.empty() && !after_opening) run = follow(candidates, draft, 1, 0);
  // They may well answer and fire just as we did a turn before, but not as we did last.
  const auto least = latest ? SentText::kHeadLines : SentText::kHeadLines + 2;
  if (run.end_line < least || has_same_shape(candidates, draft, run)) return {};
  return run.matched;
}

/// The candidates that hold the draft with its lines run together and broken anew: all of it, or
/// as much as there is before the letter ends.
std::vector<std::size_t> reflowed_echo(std::span<const FreshRow> candidates,
                                       const SentText& draft) {
  if (draft.lines() < kLeastScatteredLines) return {};
  std::string letters;
  for (const FreshRow& candidate : candidates) letters += candidate.letters;
  const auto body = draft.from(draft.start_of(1));
  const auto start =
      letters.find(body.substr(0, draft.start_of(kLeastScatteredLines) - draft.start_of(1)));
  if (start == std::string::npos) return {};
  const auto found = std::string_view{letters}.substr(start, body.size());
  if (!body.starts_with(found)) return {};
  std::vector<std::size_t> matched;
  std::size_t place = 0;
  for (std::size_t at = 0; place < start + found.size(); ++at) {
    place += candidates[at].letters.size();
    if (place > start) matched.push_back(at);
  }
  return matched;
}

/// An older draft counts only whole. Most are ruled out by their first lines, unread.
class OlderText {
 public:
  explicit OlderText(std::string_view text)
      : text_{text}, head_{text.substr(0, text.find('\n', kHeadBytes))} {}

  std::vector<std::size_t> echo_in(std::span<const FreshRow> candidates) {
    if (head_.lines() < 2 || follow(candidates, head_, 0, 0).end_line < head_.lines() - 1)
      return {};
    if (!whole_) whole_.emplace(text_);
    auto run = follow(candidates, *whole_, 0, 0);
    return run.end_line == whole_->lines() ? std::move(run.matched) : std::vector<std::size_t>{};
  }

 private:
  static constexpr std::size_t kHeadBytes = 100;
  std::string_view text_;
  SentText head_;
  std::optional<SentText> whole_;
};

/// Also takes the bare prefixes and links that lie between two matched rows.
void quote_matched(MailRows& rows, std::span<const FreshRow> candidates,
                   const std::vector<std::size_t>& matched) {
  for (std::size_t at = 0; at < matched.size(); ++at) {
    const auto first = candidates[matched[at]].row;
    const bool unbroken = at + 1 < matched.size() && matched[at + 1] == matched[at] + 1;
    const auto end = unbroken ? candidates[matched[at + 1]].row : first + 1;
    for (auto row = first; row < end; ++row) {
      if (row == first || std::ranges::all_of(rows[row].text, is_ascii))
        rows[row].role = Role::quoted;
    }
  }
}

/// Cuts a row in two where our latest draft starts in its midst, as when line breaks were lost.
void split_before_draft(MailRows& rows, const SentText& draft) {
  if (draft.lines() < SentText::kHeadLines) return;
  const auto head = draft.from(0).substr(0, draft.start_of(SentText::kHeadLines));
  for (auto row = rows.begin(); row != rows.end(); ++row) {
    if (row->role != Role::fresh || row->text.size() < head.size()) continue;
    const auto letters = letters_of(row->text);
    const auto start = letters.find(head);
    if (start == std::string::npos) continue;
    const auto ours = std::string_view{letters}.substr(start);
    const auto shared = std::ranges::mismatch(ours, draft.from(0)).in1 - ours.begin();
    const auto length = draft.start_of(draft.lines_before(shared));
    if (start == 0 && static_cast<std::size_t>(shared) == ours.size()) return;
    const auto text = row->text;
    const auto from = after_letters(text, start);
    const auto after = after_letters(from, length);
    *row = {after};
    rows.insert(row, {MailRow{text.substr(0, text.size() - from.size())},
                      MailRow{from.substr(0, from.size() - after.size())}});
    return;
  }
}

}  // namespace

std::string letters_of(std::string_view line) {
  std::string letters;
  each_letter(line, [&](std::size_t at) {
    letters += to_lower(line[at]);
    return true;
  });
  return letters;
}

std::string_view after_letters(std::string_view line, std::size_t count) {
  std::size_t end = 0;
  each_letter(line, [&](std::size_t at) {
    if (count == 0) return false;
    --count;
    end = at + 1;
    return true;
  });
  return line.substr(end);
}

SentText::SentText(std::string_view text) {
  const auto cleaned = clean_text(text);
  for (std::string_view rest = cleaned; !rest.empty();) {
    const auto line = take_line(rest);
    if (is_table_row(line)) {
      for (const auto cell : split(line, ' '))
        cell_ends_.push_back((letters_ += letters_of(cell)).size());
    } else {
      letters_ += letters_of(line);
    }
    if (letters_.size() > starts_.back()) starts_.push_back(letters_.size());
  }
}

std::size_t SentText::lines_before(std::size_t place) const {
  return std::ranges::upper_bound(starts_, place) - starts_.begin() - 1;
}

std::string_view SentText::line(std::size_t index) const {
  return from(starts_[index]).substr(0, starts_[index + 1] - starts_[index]);
}

std::string_view SentText::from(std::size_t place) const {
  return std::string_view{letters_}.substr(place);
}

bool SentText::continues(std::size_t place, std::string_view letters) const {
  constexpr std::size_t kShortestWrapped = 12;  // A shorter row must end with a line or a cell.
  const auto end = place + letters.size();
  return from(place).starts_with(letters) &&
         (letters.size() >= kShortestWrapped || std::ranges::binary_search(starts_, end) ||
          std::ranges::binary_search(cell_ends_, end));
}

std::optional<std::size_t> SentText::find_line(std::string_view letters, std::size_t first) const {
  for (auto index = first; index < lines(); ++index) {
    if (line(index) == letters) return index;
  }
  return std::nullopt;
}

std::vector<SentText> recent_drafts(std::span<const std::string> sent) {
  const auto recent = sent.last(std::min<std::size_t>(sent.size(), 2));
  return {recent.begin(), recent.end()};
}

bool is_line_of(std::span<const SentText> drafts, std::string_view text) {
  const auto letters = letters_of(text);
  return std::ranges::any_of(
      drafts, [&](const SentText& d) { return d.find_line(letters, 1).has_value(); });
}

std::vector<Echo> mark_echoes(MailRows& rows, std::span<const std::string> sent) {
  const auto recent = recent_drafts(sent);
  if (recent.empty() || recent.back().lines() == 0) return {};
  std::vector<OlderText> older(sent.begin(), sent.end() - std::ssize(recent));
  split_before_draft(rows, recent.back());
  const auto candidates = candidates_in(rows);
  const auto opening = recent.back().line(0);
  std::vector<Echo> echoes;
  for (std::size_t at = 0; at < candidates.size(); ++at) {
    const auto rest = std::span{candidates}.subspan(at);
    const bool after_opening = at > 1 && candidates[at - 2].letters == opening;
    const auto oldest = rest.front().letters.starts_with(opening) ? 0 : older.size();
    for (auto index = sent.size(); index-- > oldest;) {
      const auto matched = index < older.size() ? older[index].echo_in(rest)
                                                : echo_of(rest, recent[index - older.size()],
                                                          index + 1 == sent.size(), after_opening);
      if (matched.empty()) continue;
      quote_matched(rows, rest, matched);
      echoes.push_back({index, rest.front().row, rest[matched.back()].row + 1});
      at += matched.back();
      break;
    }
  }
  if (!echoes.empty()) return echoes;
  if (const auto matched = reflowed_echo(candidates, recent.back()); !matched.empty()) {
    quote_matched(rows, candidates, matched);
    echoes.push_back(
        {sent.size() - 1, candidates[matched.front()].row, candidates[matched.back()].row + 1});
  }
  return echoes;
}

}  // namespace fleetpost::mail
