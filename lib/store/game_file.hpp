#pragma once

// Game files on disk. A file is only ever replaced whole, by renaming a private and durable copy
// over it, so a reader needs no lock and a failure leaves the old game.

#include <filesystem>

#include "game/game.hpp"

namespace fleetpost {

/// Whether anything has that name, even a broken link.
[[nodiscard]] bool is_taken(const std::filesystem::path& path);

[[nodiscard]] Game load_game(const std::filesystem::path& path);

/// Throws Error if the name is taken.
void create_game(const std::filesystem::path& path, const Game& game);

/// The sole right to change a game file, held until this is destroyed.
class LockedGame {
 public:
  /// Waits for any other holder.
  explicit LockedGame(std::filesystem::path path);
  ~LockedGame();
  LockedGame(const LockedGame&) = delete;
  LockedGame& operator=(const LockedGame&) = delete;

  [[nodiscard]] Game load() const { return load_game(path_); }
  void save(const Game& game);

 private:
  std::filesystem::path path_;
  int descriptor_ = -1;
};

}  // namespace fleetpost
