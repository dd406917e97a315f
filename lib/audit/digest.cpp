#include "audit/digest.hpp"

#include <openssl/evp.h>
#include <openssl/hmac.h>

#include <array>
#include <map>
#include <memory>

#include "text/error.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"

namespace fleetpost {
namespace {

constexpr std::string_view kHexDigits = "0123456789abcdef";
constexpr std::string_view kBase64Digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

using Input = HashFunction::Input;

constexpr auto kHashFunctions = std::to_array<HashFunction>({
    {"SHA-256", "SHA2-256", "sha256", 64},
    {"SHA-512", "SHA2-512", "sha512", 128},
    {"SHA-1", "SHA1", "sha1", 40, true},
    {"MD5", "MD5", "md5", 32, true},
    {"SHA-384", "SHA2-384", "sha384", 96},
    {"SHA-224", "SHA2-224", "sha224", 56},
    {"SHA3-256", "SHA3-256", "sha3", 64},
    {"SHA3-512", "SHA3-512", "sha3512", 128},
    {"SHA3-384", "SHA3-384", "sha3384", 96},
    {"SHA3-224", "SHA3-224", "sha3224", 56},
    {"BLAKE2b", "BLAKE2B-512", "blake2b|b2sum", 128},
    {"BLAKE2s", "BLAKE2S-256", "blake2s", 64},
    {"SHA-512/256", "SHA2-512/256", "sha512256", 64},
    {"SHA-512/224", "SHA2-512/224", "sha512224", 56},
    {"RIPEMD-160", "RIPEMD160", "md160", 40},
    {"SM3", "SM3", "sm3", 64},
    {"SHAKE128", "SHAKE128", "shake128", 128},
    {"SHAKE256", "SHAKE256", "shake256", 128},
    {"double SHA-256", "SHA2-256", "doublesha", 64, false, Input::digest},
    {"SHA-256 of the hex SHA-256", "SHA2-256", "doublesha", 64, false, Input::hex_digest},
    {"SHA-256 in UTF-16", "SHA2-256", "utf16|unicode|hashbytes", 64, false, Input::utf16},
    {"SHA-256 in UTF-16 with a BOM", "SHA2-256", "getfilehash", 64, false, Input::utf16_file},
    {"Git blob id", "SHA1", "hashobject|gitblob", 40, true, Input::git_blob},
});

/// The bytes that digits of so many bits spell. Bits that are left over are dropped.
std::optional<std::string> decoded(std::string_view digits, std::string_view alphabet,
                                   unsigned bits) {
  std::string bytes;
  unsigned held = 0;
  unsigned count = 0;
  for (const char digit : digits) {
    const std::size_t value = alphabet.find(digit);
    if (value == std::string_view::npos) return std::nullopt;
    held = (held << bits) | static_cast<unsigned>(value);
    count += bits;
    if (count < 8) continue;
    count -= 8;
    bytes += static_cast<char>(held >> count);
  }
  return bytes;
}

/// Windows PowerShell writes UTF-16, in which only ASCII is tried.
std::string as_stored(Input input, std::string_view text) {
  if (input == Input::git_blob) {
    return ("blob " + std::to_string(text.size()) + '\0').append(text);
  }
  std::string wide = input == Input::utf16_file ? "\xFF\xFE" : "";
  for (const char c : text) wide += {c, '\0'};
  return wide;
}

using DigestBytes = std::array<unsigned char, EVP_MAX_MD_SIZE>;

/// False if this OpenSSL lacks the function. A search hashes often, so each is fetched once.
bool compute(const HashFunction& function, std::string_view bytes, std::string_view key,
             DigestBytes& digest) {
  static thread_local std::map<const char*, std::shared_ptr<EVP_MD>> fetched;
  static thread_local const std::shared_ptr<EVP_MD_CTX> kContext{EVP_MD_CTX_new(), EVP_MD_CTX_free};
  auto& method = fetched[function.openssl_name];
  if (!method) method = {EVP_MD_fetch(nullptr, function.openssl_name, nullptr), EVP_MD_free};
  if (!method) return false;
  const bool any_length = (EVP_MD_get_flags(method.get()) & EVP_MD_FLAG_XOF) != 0;
  if (!key.empty()) {
    return !any_length && function.input == Input::text &&
           HMAC(method.get(), key.data(), static_cast<int>(key.size()),
                reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data(),
                nullptr) != nullptr;
  }
  const auto round = [&](const void* data, std::size_t size) {
    EVP_MD_CTX* const context = kContext.get();
    return EVP_DigestInit_ex2(context, method.get(), nullptr) == 1 &&
           EVP_DigestUpdate(context, data, size) == 1 &&
           (any_length ? EVP_DigestFinalXOF(context, digest.data(), digest.size())
                       : EVP_DigestFinal_ex(context, digest.data(), nullptr)) == 1;
  };
  if (function.input >= Input::utf16) {
    const std::string stored = as_stored(function.input, bytes);
    return round(stored.data(), stored.size());
  }
  if (!round(bytes.data(), bytes.size())) return false;
  if (function.input == Input::text) return true;
  std::string inner(digest.begin(),
                    digest.begin() + static_cast<std::ptrdiff_t>(function.digits / 2));
  if (function.input == Input::hex_digest) inner = to_hex(inner);
  return round(inner.data(), inner.size());
}

}  // namespace

std::string to_hex(std::string_view bytes) {
  std::string digits;
  for (const char c : bytes) {
    const auto byte = static_cast<unsigned char>(c);
    digits += {kHexDigits[byte / 16], kHexDigits[byte % 16]};
  }
  return digits;
}

std::optional<std::string> from_hex(std::string_view digits) {
  if (digits.starts_with("0x")) digits.remove_prefix(2);
  return digits.size() % 2 == 0 ? decoded(lowercase(digits), kHexDigits, 4) : std::nullopt;
}

std::optional<std::string> from_base64(std::string_view digits) {
  return decoded(swapped(text::strip(digits, "="), {{"-", "+"}, {"_", "/"}}), kBase64Digits, 6);
}

std::string sha256(std::string_view bytes) {
  DigestBytes digest{};
  if (!compute(kHashFunctions[0], bytes, {}, digest)) {
    throw Error{"the system gave no SHA-256", "check the OpenSSL installation"};
  }
  return to_hex(std::string(digest.begin(), digest.begin() + (kHashDigits / 2)));
}

bool HashFunction::gives(std::string_view hash, std::string_view bytes,
                         std::string_view key) const {
  DigestBytes digest{};
  if (hash.empty() || hash.size() > digits || !compute(*this, bytes, key, digest)) return false;
  for (std::size_t at = 0; at < hash.size(); ++at) {
    const unsigned byte = digest[at / 2];
    if (hash[at] != kHexDigits[at % 2 == 0 ? byte / 16 : byte % 16]) return false;
  }
  return true;
}

std::span<const HashFunction> hash_functions() { return kHashFunctions; }

}  // namespace fleetpost
