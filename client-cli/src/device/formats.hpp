// The stored form of the client's files: JSON objects with a `version`.
#pragma once

#include <vector>

#include "sebaris/cli/device/home.hpp"
#include "sebaris/cli/device/local_game.hpp"

namespace sebaris::cli {

using Logins = std::vector<Login>;

/// `Stored` is `Settings`, `Logins`, `Progress` or `LocalGame`. None if the file is missing, or was
/// damaged and is now set aside. A failure means that it is still there, and must not be
/// overwritten. The caller holds the folder's lock.
template <typename Stored>
Attempt<std::optional<Stored>> load(const Home& home, const Path& path);

std::string to_stored(const Settings& settings);
std::string to_stored(const Logins& logins);
std::string to_stored(const Progress& progress);
std::string to_stored(const LocalGame& local);

}  // namespace sebaris::cli
