#pragma once

// For the two files that use GMime: envelope/mime.cpp reads and compose.cpp writes.
//
// GMime is opened at its first use, not linked. Loading it and the libraries beneath it takes
// longer than all the rest of a turn, and pasted text never needs it.

#define G_DISABLE_CAST_CHECKS  // They would call into the library.
#include <gmime/gmime.h>

#include <memory>

namespace fleetpost::mail {

/// The address of a function of GMime or GLib. Throws Error if GMime is not installed.
[[nodiscard]] void* gmime_function(const char* name);

/// The function itself, with its declared type: LOADED(g_free)(text).
#define LOADED(function)                                                      \
  [] {                                                                        \
    static void* const kAddress = fleetpost::mail::gmime_function(#function); \
    return reinterpret_cast<decltype(&(function))>(kAddress);                 \
  }()

[[nodiscard]] inline bool is_a(GMimeObject* object, GType type) {
  return LOADED(g_type_check_instance_is_a)(reinterpret_cast<GTypeInstance*>(object), type) != 0;
}

struct Release {
  void operator()(char* text) const { LOADED(g_free)(text); }
  void operator()(GDateTime* time) const { LOADED(g_date_time_unref)(time); }
  void operator()(void* object) const { LOADED(g_object_unref)(object); }
};

template <typename T>
using Owned = std::unique_ptr<T, Release>;

}  // namespace fleetpost::mail
