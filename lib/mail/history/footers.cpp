#include "mail/characters.hpp"
#include "mail/history/heading.hpp"
#include "mail/history/marking.hpp"

namespace fleetpost::mail {
namespace {

const PhraseSet kDeviceOpenings{
    "sent from, sent via, sent with, sent using, get outlook for, get bluemail, get typeapp, "
    "yahoo mail:, von meinem, gesendet von, gesendet mit, envoyé de, envoyé depuis, "
    "envoyé à partir, obtenir outlook, télécharger outlook, enviado desde, enviado do, "
    "enviado de, obtener outlook, inviato da, inviato dal, verzonden vanaf, verstuurd vanaf, "
    "skickat från, sendt fra, lähetetty, wysłane z, odesláno z, отправлено с, отправлено из, "
    "发自我的, 获取 outlook, iphoneから送信, 나의 iphone"};
/// A word such as "A5" after one of these is a model.
const PhraseSet kMakes{
    "galaxy, samsung, huawei, xperia, pixel, nokia, moto, motorola, lg, oppo, redmi, poco, "
    "xiaomi, honor, vivo, realme, blackberry, tab, note, htc, oneplus"};
const PhraseSet kBanners{
    "you don't often get email from, originated from outside, originated outside, "
    "from outside the organisation, from outside the organization, came from outside, "
    "external sender, external email, do not click links, do not click on links, "
    "recognize the sender, recognise the sender, virus-free, checked for viruses, "
    "scanned for viruses, before printing this"};
const PhraseSet kLegalWords{
    "confidential, confidentiality, privileged, intended recipient, intended solely, "
    "intended only, addressee, in error, notify the sender, prohibited, unauthorised, "
    "unauthorized, disclaimer, registered in, registered office, company number, liability, "
    "any attachments, vertrauliche, irrtümlich, confidentiel, confidentielles, destinataire, "
    "confidencial, destinatario"};
const PhraseSet kContactWords{
    "tel, phone, mobile, fax, www, suite, unit, room, flat, floor, building, block, berth, bay, "
    "dock, desk, office, apt, street, road, avenue, lane, ltd, inc, llc, gmbh, dept, department, "
    "university"};

bool is_device_line(std::string_view text, const Correspondence& known) {
  static const PhraseSet kDevices{
      "iphone, ipad, android, outlook, mail, gmail, phone, smartphone, mobile, tablet, device, "
      "agentmail, bluemail, typeapp, spark, superhuman"};
  constexpr std::size_t kMostWords = 12;
  text = strip(text, " \t*_-");
  if (const auto make = kMakes.opening(text); make > 0) {
    const auto model = words_in(text.substr(make));  // "moto g8 power"
    return !model.empty() && model.size() <= 3 && known.has_move(model[0].written) &&
           text.find_first_of(":!?.") == std::string_view::npos;
  }
  if (!kDeviceOpenings.opens(text)) return false;
  if (std::ranges::all_of(text, is_ascii) && !kDevices.occur_in(text) && !kMakes.occur_in(text)) {
    return false;
  }
  const auto words = words_in(text.substr(0, text.find("http")));
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (known.has_move(words[at].written) && !kMakes.has(words[at - 1].text)) return false;
  }
  return words.size() <= kMostWords;
}

bool is_furniture(std::string_view text, const Correspondence& known) {
  constexpr std::size_t kShortestRule = 20;
  return (text.size() >= kShortestRule && strip(text, "_").empty()) || is_page_control(text) ||
         (kBanners.occur_in(text) && !known.has_move(text));
}

/// "Unsubscribe" is no button if it is all that they write.
bool is_whole_message(const MailRows& rows, std::size_t at) {
  const auto is_new = [](const MailRow& row) { return row.role == Role::fresh && !row.blank(); };
  return at == next_filled(rows, 0) && is_page_control(rows[at].text) &&
         std::ranges::count_if(rows, is_new) == 1;
}

/// Whether the line opens with a label that our own last text has, as "My shot:" does.
bool has_our_label(std::string_view text, const Correspondence& known) {
  const auto label = lowercase(label_of(text)) + ':';
  return known.has_move(label) ||
         (!known.sent.empty() && label.size() > 4 && contains(lowercase(known.sent.back()), label));
}

/// "--" without its space may be a mere divider, so then a name must follow.
bool opens_signature(const MailRows& rows, std::size_t at, const Correspondence& known) {
  if (trim(rows[at].text) != "--") return false;
  if (rows[at].text.ends_with(' ')) return true;
  const auto next = next_filled(rows, at + 1);
  if (next == rows.size()) return true;
  const auto words = words_in(rows[next].text);
  return !words.empty() && stands_for(words.front().written, known.them);
}

/// Marks from a "-- " line on, up to a quote or an afterthought.
void mark_signature(MailRows& rows, std::size_t at, bool said_anything,
                    const Correspondence& known) {
  const auto first = next_filled(rows, at + 1);
  rows[at].role = Role::signature;
  for (auto next = at + 1; next < rows.size() && rows[next].role == Role::fresh; ++next) {
    const auto text = rows[next].text;
    // With nothing above the signature, they have typed below it.
    if (known.is_afterthought(text) || has_our_label(text, known) ||
        (!said_anything && next > first && rows[next].blank())) {
      return;
    }
    rows[next].role = Role::signature;
  }
}

/// How many signs of a postal address or the like the line shows. An address is mostly
/// capitalised, and a sentence is not.
int contact_signs(std::string_view text, const Correspondence& known) {
  int signs = kContactWords.count_in(text);
  const auto words = words_in(text);
  for (std::size_t at = 1; at < words.size(); ++at) {
    const auto word = words[at].written;  // The second half of a postcode.
    if (has_digit(words[at - 1].text) && word.size() == 3 && is_digit(word[0]) &&
        is_upper(word[1]) && is_upper(word[2]))
      ++signs;
  }
  return std::ranges::count_if(words, is_small) * 2 < std::ssize(words) &&
                 !known.is_afterthought(text)
             ? signs
             : 0;
}

/// "F5 Networks": capitalised words and nothing else, as no sentence has.
bool is_firm_name(std::string_view text, const Correspondence& known) {
  const auto words = words_in(text);
  const auto is_long = [](const Word& w) {
    return w.written.size() > 3 && !is_upper(w.written[1]);
  };
  return std::ranges::any_of(words, is_long) && std::ranges::all_of(words, &Word::capital) &&
         text.find_first_of(":!?") == std::string_view::npos && !known.is_afterthought(text);
}

bool opens_with_name(std::string_view text, const Address& person) {
  constexpr std::size_t kLongestName = 40;
  const auto name = strip(text.substr(0, text.find_first_of(",|")), " -*_");
  return name.size() <= kLongestName && stands_for(name, person);
}

/// Marks legal small print, from the line of its paragraph where it starts.
void mark_disclaimer(std::span<MailRow> paragraph, const Correspondence& known) {
  constexpr int kLeastPhrases = 3;
  int phrases = 0;
  for (const auto& row : paragraph) phrases += kLegalWords.count_in(row.text);
  if (phrases < kLeastPhrases) return;
  bool started = false;
  for (auto& row : paragraph) {
    started = (started || kLegalWords.occur_in(row.text)) && !known.is_afterthought(row.text);
    if (started) row.role = Role::signature;
  }
}

/// Gmail offers three replies above its "Reply" button, and a copied page has them too.
void mark_suggested_replies(MailRows& rows, std::size_t button) {
  constexpr std::size_t kSuggestions = 3;
  constexpr std::size_t kLongest = 40;
  auto end = button;
  while (end > 0 && rows[end - 1].blank()) --end;
  if (end <= kSuggestions + 1 || !rows[end - kSuggestions - 1].blank()) return;
  const auto offered = std::span{rows}.subspan(end - kSuggestions, kSuggestions);
  const auto is_suggestion = [](const MailRow& row) {
    const auto text = trim(row.text);
    return row.role == Role::fresh && !text.empty() && text.size() <= kLongest &&
           is_upper(text.front()) && !has_digit(text) &&
           contains(".!?", text.substr(text.size() - 1));
  };
  if (!std::ranges::all_of(offered, is_suggestion)) return;
  for (MailRow& row : offered) row.role = Role::furniture;
}

}  // namespace

void mark_footers(MailRows& rows, const Correspondence& known) {
  constexpr std::size_t kRowsUnderName = 8;
  bool said_anything = false;
  std::size_t contact_end = 0;  // Just under their name, one sign of an address is enough.
  for (std::size_t at = 0; at < rows.size(); ++at) {
    auto& row = rows[at];
    if (row.role != Role::fresh || row.blank()) continue;
    const auto text = trim(row.text);
    const bool under_name = at < contact_end && !rows[at - 1].blank();
    if (said_anything && opens_with_name(text, known.them)) contact_end = at + kRowsUnderName;
    if (opens_signature(rows, at, known)) {
      mark_signature(rows, at, said_anything, known);
    } else if (is_device_line(text, known) ||
               (under_name && known.has_move(text) && is_firm_name(text, known)) ||
               (said_anything && contact_signs(text, known) >= (at < contact_end ? 1 : 2) &&
                !has_our_label(text, known))) {
      row.role = Role::signature;
    } else if (is_furniture(text, known) && !is_whole_message(rows, at)) {
      row.role = Role::furniture;
      if (is_page_control(text)) mark_suggested_replies(rows, at);
    } else {
      said_anything = true;
    }
  }
  for (auto at = rows.begin(); at != rows.end();) {
    const auto end = std::find_if(
        at, rows.end(), [](const MailRow& r) { return r.role != Role::fresh || r.blank(); });
    mark_disclaimer({at, end}, known);
    at = std::max(end, at + 1);
  }
}

}  // namespace fleetpost::mail
