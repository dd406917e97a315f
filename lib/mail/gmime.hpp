#pragma once

// For the two files that use GMime: envelope/mime.cpp reads and compose.cpp writes.

#include <gmime/gmime.h>

#include <memory>

namespace fleetpost::mail {

/// Call before any other use of GMime. Pasted text never needs it, and so never pays for it.
inline void start_gmime() { [[maybe_unused]] static const bool kStarted = (g_mime_init(), true); }

struct Release {
  void operator()(char* text) const { g_free(text); }
  void operator()(GDateTime* time) const { g_date_time_unref(time); }
  void operator()(void* object) const { g_object_unref(object); }
};

template <typename T>
using Owned = std::unique_ptr<T, Release>;

}  // namespace fleetpost::mail
