#include "audit/hashed/search.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <unordered_map>

#include "audit/hashed/named_parts.hpp"
#include "audit/hashed/spellings.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"

namespace fleetpost {
namespace {

using namespace hashed;

/// How a salt goes with a text.
enum class Salting {
  none,
  beside,  ///< As it is written.
  bytes,   ///< As the bytes that its hex or base64 spells.
  key,     ///< As the key of an HMAC, in either way.
};

/// One way from a message to texts that may have been hashed.
struct TextForm {
  std::vector<Lines> (*cut)(const Lines& view);  ///< Null for the fleet in other notations.
  std::vector<std::string> (*spell)(const Lines& passage);
  Salting salting = Salting::none;
  std::size_t salts = 1;   ///< How many of the likeliest salts it is tried with,
  std::size_t joints = 1;  ///< how many of kJoints,
  std::size_t ends = 2;    ///< and how many of kEnds.
  bool any_function =
      false;  ///< Otherwise only those that the reveal or the hash's length suggests.
};

/// What comes before and after a text: from `echo -n` and `echo`, and from editors.
constexpr auto kEnds = std::to_array<std::array<std::string_view, 2>>({{"", ""},
                                                                       {"", "\n"},
                                                                       {"", "\r\n"},
                                                                       {"", "\n\n"},
                                                                       {"", " "},
                                                                       {"", " \n"},
                                                                       {"", " \r\n"},
                                                                       {"\n", "\n"},
                                                                       {"\uFEFF", ""},
                                                                       {"\uFEFF", "\r\n"}});

/// What lies between a text and its salt. The text may label it otherwise than the message does.
constexpr auto kJoints = std::to_array<std::string_view>(
    {"",         "\n",      ":",      "|",      " ",      ",",      ";",       "-",
     "_",        "+",       "\n\n",   "\r\n",   " | ",    "::",     "||",      "/",
     "#",        ", ",      "; ",     ": ",     ".",      " + ",    "\nsalt:", "\nsalt: ",
     "\nSalt: ", "\nsalt=", "|salt:", "|salt=", ";salt=", ";salt:", " salt=",  " salt:"});

constexpr std::size_t kUsualJoints = 7;

constexpr auto kForms = std::to_array<TextForm>({
    {.cut = passages_of, .spell = spellings_of, .ends = kEnds.size(), .any_function = true},
    {.cut = recipes_of, .spell = each_of, .any_function = true},
    {fleets_of, spellings_of, Salting::beside, 8, kJoints.size()},
    {fleets_of, spellings_of, Salting::key, 8},
    {recipes_of, each_of, Salting::key, 4},
    {fleets_of, spellings_of, Salting::bytes, 4, kUsualJoints},
    {fleets_of, spellings_of, Salting::beside, 2, kUsualJoints, 2, true},
    {line_tails_of, line_runs_of},
    {fleets_of, rewrappings_of},
    {word_tails_of, word_runs_of},
    {values_of, sequences_of},
    {fleets_of, rejoinings_of, Salting::beside, 2, kJoints.size()},
    {recipes_of, each_of, Salting::beside, 2, kUsualJoints},
    {nullptr, rejoinings_of},
    {nullptr, rejoinings_of, Salting::beside, 2, kUsualJoints},
});

constexpr auto kMistypedForms = std::to_array<TextForm>({
    {fleets_of, retypings_of},
    {fleets_of, retypings_of, Salting::beside, 1, kJoints.size()},
});

class Search {
 public:
  Search(std::span<const std::string> texts, std::string_view hash,
         std::vector<Lines> notations = {})
      : hash_{hash},
        views_{views_of(texts)},
        notations_{std::move(notations)},
        salts_{salts_of(views_)} {
    std::erase_if(salts_, [&](const std::string& salt) { return lowercase(salt) == hash; });
    std::string words = lowercase(join({texts.begin(), texts.end()}, " "));
    std::erase_if(words, [](char c) { return !text::is_alnum(c); });
    const auto functions = hash_functions();
    const auto usual = std::ranges::find(functions, hash.size(), &HashFunction::digits);
    for (auto function = functions.begin(); function != functions.end(); ++function) {
      if (function->digits < hash.size()) continue;
      const auto is_named = [&](std::string_view name) { return text::contains(words, name); };
      const bool likely = function == usual || function == functions.begin() ||
                          std::ranges::any_of(split(function->words, '|'), is_named);
      if (likely) likely_.push_back(&*function);
      if (likely || function->digits == hash.size()) possible_.push_back(&*function);
    }
  }

  std::optional<Preimage> run(std::span<const TextForm> forms) {
    for (const TextForm& form : forms) {
      budget_ = kBudget;
      if (form.salting == Salting::none) go_through(form, "");
      for (const auto& salt : std::span{salts_}.first(std::min(form.salts, salts_.size()))) {
        if (form.salting == Salting::beside || form.salting == Salting::key) go_through(form, salt);
        if (form.salting != Salting::bytes && form.salting != Salting::key) continue;
        if (const auto bytes = from_hex(salt) ? from_hex(salt) : from_base64(salt))
          go_through(form, *bytes);
      }
    }
    return found_;
  }

 private:
  /// The work for each form, in bytes hashed. Each hash costs kOverhead more.
  static constexpr std::ptrdiff_t kBudget = 24'000'000;
  static constexpr std::ptrdiff_t kOverhead = 200;

  [[nodiscard]] bool done() const { return found_ || budget_ <= 0; }

  const std::vector<Lines>& passages(const TextForm& form) {
    if (form.cut == nullptr) return notations_;
    const auto [known, is_new] = passages_.try_emplace(form.cut);
    for (const Lines& view : std::span{views_}.first(is_new ? views_.size() : 0)) {
      std::ranges::move(form.cut(view), std::back_inserter(known->second));
    }
    return known->second;
  }

  void go_through(const TextForm& form, const std::string& salt) {
    if (done()) return;
    std::set<std::string> seen;
    for (const Lines& passage : passages(form)) {
      if (done()) return;
      for (const std::string& text : form.spell(passage)) {
        const bool has_salt = salt.size() > 3 && text::contains(text, salt);
        budget_ -= std::ssize(text);
        if (!has_salt && seen.insert(text).second) attempt_salted(form, text, salt);
      }
    }
  }

  void attempt_salted(const TextForm& form, const std::string& text, const std::string& salt) {
    if (form.salting == Salting::none || form.salting == Salting::key)
      return attempt(form, text, salt);
    const bool dos = text::contains(text, "\r");
    for (const std::string_view each : std::span{kJoints}.first(form.joints)) {
      const std::string joint = (dos && each.starts_with('\n') ? "\r" : "") + std::string{each};
      attempt(form, std::string{text}.append(joint).append(salt));
      if (!text::contains(joint, "alt"))
        attempt(form, std::string{salt}.append(joint).append(text));
    }
  }

  void attempt(const TextForm& form, const std::string& text, std::string_view key = {}) {
    const std::size_t ends = std::max<std::size_t>(form.ends, text::contains(text, "\r") ? 3 : 0);
    for (const auto& [before, after] : std::span{kEnds}.first(done() ? 0 : ends)) {
      const std::string& bytes = bytes_.assign(before).append(text).append(after);
      for (const HashFunction* function : form.any_function ? possible_ : likely_) {
        budget_ -= std::ssize(bytes) + (key.empty() ? kOverhead : 8 * kOverhead);
        if (function->gives(hash_, bytes, key)) found_ = {bytes, function, std::string{key}};
      }
    }
  }

  std::string_view hash_;
  std::vector<const HashFunction*> likely_;
  std::vector<const HashFunction*> possible_;
  std::vector<Lines> views_;
  std::vector<Lines> notations_;
  std::vector<std::string> salts_;
  std::unordered_map<decltype(TextForm::cut), std::vector<Lines>> passages_;
  std::string bytes_;
  std::ptrdiff_t budget_ = 0;
  std::optional<Preimage> found_;
};

}  // namespace

std::optional<Preimage> find_preimage(std::span<const std::string> texts, std::string_view hash,
                                      std::vector<Lines> notations) {
  for (const HashFunction& function : hash_functions()) {
    for (const std::string& text : texts) {
      if (!text.empty() && function.gives(hash, text)) return Preimage{text, &function};
    }
  }
  return hash.empty() ? std::nullopt : Search{texts, hash, std::move(notations)}.run(kForms);
}

std::optional<std::string> find_hashed_text(std::span<const std::string> texts,
                                            std::string_view hash) {
  const auto found = find_preimage(texts, hash);
  return found && sha256(found->bytes) == hash ? std::optional{found->bytes} : std::nullopt;
}

std::optional<std::string> find_mistyped_text(std::span<const std::string> texts,
                                              std::string_view hash) {
  const auto found = Search{texts, hash}.run(kMistypedForms);
  return found ? std::optional{found->bytes} : std::nullopt;
}

}  // namespace fleetpost
