#include "recover/thread/held_history.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <utility>

#include "mail/history/rows.hpp"

namespace fleetpost {
namespace {

constexpr std::string_view kHeldMark = "\uE000";
/// What is this near is always shown. Twice as much is let in at a time.
constexpr int kNearLevels = 3;
constexpr int kNearColumns = 32;
constexpr int kNearRows = 200;
/// Fewer rows than this that are indented far are no history, but the layout of one message.
constexpr std::ptrdiff_t kFewestIndented = 30;
/// The indent of a blank row, which goes with any.
constexpr int kBlank = std::numeric_limits<int>::max();

int indent_of(const MailRow& row) {
  return static_cast<int>(std::min(row.text.find_first_not_of(" \t"), row.text.size()));
}

std::string prefix_for(int depth) { return depth > 0 ? std::string(depth, '>') + " " : ""; }

}  // namespace

HeldHistory::HeldHistory(std::string_view text) {
  for (const MailRow& row : mail::split_rows(text))
    rows_.push_back({row.whole, row.text, {row.depth, row.blank() ? kBlank : indent_of(row)}});
}

std::string HeldHistory::first() {
  std::string text;
  add(rows_, {}, text);
  return text;
}

std::string HeldHistory::refilled(std::string_view rest) {
  std::string text;
  int count = 0;
  for (const MailRow& row : mail::split_rows(rest)) {
    std::size_t index = held_.size();
    const std::string_view words = trim(row.text);
    if (++count <= kNearRows && row.depth <= kNearLevels && indent_of(row) <= kNearColumns &&
        words.starts_with(kHeldMark)) {
      std::from_chars(words.data() + kHeldMark.size(), words.data() + words.size(), index);
    }
    if (index >= held_.size()) {
      text.append(row.whole) += '\n';
    } else if (const auto [rows, least] = std::exchange(held_[index], {}); !rows.empty()) {
      add(rows, {least.depth - row.depth, std::max(least.indent - indent_of(row), 0)}, text);
    }
  }
  return text;
}

void HeldHistory::add(std::span<const Row> rows, Margin less, std::string& text) {
  const auto is_deep = [&](const Row& row) {
    return row.margin.depth - less.depth > 2 * kNearLevels;
  };
  const auto is_indented = [&](const Row& row) {
    return row.margin.depth == less.depth && row.margin.indent - less.indent > 2 * kNearColumns;
  };
  for (int count = 0; !rows.empty(); ++count) {
    const auto& [whole, words, margin] = rows.front();
    auto end = std::ranges::find_if_not(rows, is_deep);
    if (margin.depth == less.depth && margin.indent != kBlank) {
      const bool far = count > 2 * kNearRows;
      const auto last = far ? rows.end() : std::ranges::find_if_not(rows, is_indented);
      if (far || last - rows.begin() >= kFewestIndented) end = last;
    }
    if (end != rows.begin()) {
      hold({rows.begin(), end}, less, text);
    } else if (less == Margin{}) {
      text.append(whole);
    } else {
      text.append(prefix_for(margin.depth - less.depth));
      if (margin.indent != kBlank) text.append(words.substr(std::min(less.indent, margin.indent)));
    }
    text += '\n';
    rows = {std::max(end, rows.begin() + 1), rows.end()};
  }
}

void HeldHistory::hold(std::span<const Row> rows, Margin less, std::string& text) {
  Margin least = std::ranges::min(rows, {}, &Row::margin).margin;
  if (least.indent == kBlank) least.indent = 0;
  text.append(prefix_for(least.depth - less.depth))
      .append(std::max(least.indent - less.indent, 0), ' ')
      .append(kHeldMark)
      .append(std::to_string(held_.size()));
  held_.emplace_back(rows, least);
}

}  // namespace fleetpost
