#pragma once

// Hash functions, and the ways to write bytes as text.

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace fleetpost {

inline constexpr std::size_t kHashDigits = 64;

/// In lower case.
[[nodiscard]] std::string to_hex(std::string_view bytes);
[[nodiscard]] std::optional<std::string> from_hex(std::string_view digits);
/// In either alphabet, with or without padding.
[[nodiscard]] std::optional<std::string> from_base64(std::string_view digits);

/// As kHashDigits lower-case hex digits.
[[nodiscard]] std::string sha256(std::string_view bytes);

struct HashFunction {
  /// What is hashed: the text, its own digest, or the text as some program stores it.
  enum class Input { text, digest, hex_digest, utf16, utf16_file, git_blob };

  const char* name;
  const char* openssl_name;
  /// What people and programs call it, in lower case without marks, and with "|" between names.
  std::string_view words;
  std::size_t digits;
  bool weak = false;  ///< Two texts with one hash can be made.
  Input input = Input::text;

  /// Whether the hash of the bytes, or with a key their HMAC, starts with these hex digits.
  [[nodiscard]] bool gives(std::string_view hash, std::string_view bytes,
                           std::string_view key = {}) const;
};

/// The commonest first.
[[nodiscard]] std::span<const HashFunction> hash_functions();

}  // namespace fleetpost
