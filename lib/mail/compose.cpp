#include "mail/compose.hpp"

#include <algorithm>

#include "mail/characters.hpp"
#include "mail/gmime.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"

namespace fleetpost {
namespace {

using mail::Owned;

/// A long thread keeps its first reference and the latest ones.
constexpr std::size_t kMostReferences = 20;

/// Safe between angle brackets in a header.
bool is_token(std::string_view text) {
  constexpr std::size_t kLongest = 900;
  return !text.empty() && text.size() <= kLongest && std::ranges::all_of(text, [](char c) {
    return static_cast<unsigned char>(c) > ' ' && c != '\x7F' && c != '<' && c != '>';
  });
}

bool is_email(std::string_view text) {
  return is_token(text) && Address::parse(text).email == text;
}

/// Whether no server on the way would have reason to wrap, trim or escape a line.
bool travels_unencoded(std::string_view text) {
  constexpr std::size_t kLongestLine = 78;
  return std::ranges::all_of(split(text, '\n'), [](std::string_view line) {
    return line.size() <= kLongestLine && !line.ends_with(' ') && !line.starts_with("From ") &&
           line != "." && std::ranges::all_of(line, [](char c) { return c >= ' ' && c <= '~'; });
  });
}

Owned<GMimeTextPart> text_part(const char* subtype, std::string_view bytes) {
  auto text = mail::to_utf8(bytes);
  if (!text.ends_with('\n')) text += '\n';
  Owned<GMimeTextPart> part{g_mime_text_part_new_with_subtype(subtype)};
  // g_mime_text_part_set_text would recode to Latin-1 whatever fits it.
  const Owned<GMimeStream> stream{g_mime_stream_mem_new_with_buffer(text.data(), text.size())};
  const Owned<GMimeDataWrapper> content{
      g_mime_data_wrapper_new_with_stream(stream.get(), GMIME_CONTENT_ENCODING_DEFAULT)};
  g_mime_part_set_content(GMIME_PART(part.get()), content.get());
  g_mime_text_part_set_charset(part.get(), "utf-8");
  g_mime_part_set_content_encoding(
      GMIME_PART(part.get()), travels_unencoded(text) ? GMIME_CONTENT_ENCODING_7BIT
                                                      : GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);
  return part;
}

void add_address(GMimeMessage* message, GMimeAddressType type, const Address& address) {
  if (!is_email(address.email)) return;
  const auto name = mail::clean_line(address.name);
  g_mime_message_add_mailbox(message, type, name.empty() ? nullptr : name.c_str(),
                             address.email.c_str());
}

void add_thread(GMimeObject* message, const Outgoing& outgoing) {
  if (!is_token(outgoing.in_reply_to)) return;
  std::vector<std::string> ids;
  for (const auto& id : outgoing.references) {
    if (is_token(id) && id != outgoing.in_reply_to) ids.push_back('<' + id + '>');
  }
  ids.push_back('<' + outgoing.in_reply_to + '>');
  if (ids.size() > kMostReferences) ids.erase(ids.begin() + 1, ids.end() - (kMostReferences - 1));
  g_mime_object_set_header(message, "In-Reply-To", ids.back().c_str(), "utf-8");
  g_mime_object_set_header(message, "References", join(ids, " ").c_str(), "utf-8");
}

/// Stands in for the random parts of a message: its id and its boundary.
std::string fingerprint(const Outgoing& outgoing) {
  const auto all =
      join({outgoing.from.email, outgoing.to.email, outgoing.subject, outgoing.in_reply_to,
            std::to_string(outgoing.date.time_since_epoch().count()), outgoing.text},
           "\n");
  const Owned<char> digest{
      g_compute_checksum_for_string(G_CHECKSUM_SHA256, all.data(), std::ssize(all))};
  return std::string{digest.get()}.substr(0, 24);
}

}  // namespace

std::string message_id(const Outgoing& outgoing) {
  const auto& sender = outgoing.from.email;
  return fingerprint(outgoing) + (is_email(sender) && std::ranges::all_of(sender, text::is_ascii)
                                      ? sender.substr(sender.rfind('@'))
                                      : "@fleetpost.invalid");
}

std::string compose(const Outgoing& outgoing) {
  mail::start_gmime();
  const Owned<GMimeMessage> message{g_mime_message_new(TRUE)};
  add_address(message.get(), GMIME_ADDRESS_TYPE_FROM, outgoing.from);
  add_address(message.get(), GMIME_ADDRESS_TYPE_TO, outgoing.to);
  g_mime_message_set_subject(message.get(), mail::clean_line(outgoing.subject).c_str(), "utf-8");
  if (const Owned<GDateTime> date{
          g_date_time_new_from_unix_utc(outgoing.date.time_since_epoch().count())}) {
    g_mime_message_set_date(message.get(), date.get());
  }
  g_mime_message_set_message_id(message.get(), message_id(outgoing).c_str());
  add_thread(GMIME_OBJECT(message.get()), outgoing);
  if (outgoing.unattended) {
    // Not "auto-replied": programs that play, our first release too, take that for an away notice.
    g_mime_object_set_header(GMIME_OBJECT(message.get()), "Auto-Submitted", "auto-generated",
                             nullptr);
  }

  const auto plain = text_part("plain", outgoing.text);
  const Owned<GMimeMultipart> both{g_mime_multipart_new_with_subtype("alternative")};
  if (outgoing.html.empty()) {
    g_mime_message_set_mime_part(message.get(), GMIME_OBJECT(plain.get()));
  } else {
    g_mime_multipart_set_boundary(both.get(), ("=_" + fingerprint(outgoing)).c_str());
    g_mime_multipart_add(both.get(), GMIME_OBJECT(plain.get()));
    g_mime_multipart_add(both.get(), GMIME_OBJECT(text_part("html", outgoing.html).get()));
    g_mime_message_set_mime_part(message.get(), GMIME_OBJECT(both.get()));
  }
  std::string bytes =
      Owned<char>{g_mime_object_to_string(GMIME_OBJECT(message.get()), nullptr)}.get();
  // sendmail ends a message at a lone dot. A part that has one is quoted-printable.
  for (auto at = bytes.find("\n.\n"); at != std::string::npos; at = bytes.find("\n.\n", at))
    bytes.replace(at + 1, 1, "=2E");
  return bytes;
}

}  // namespace fleetpost
