// Whose the games on this device are, and how they come to be somebody's.
#pragma once

#include "sebaris/cli/device/archive.hpp"

namespace sebaris::cli {

using GameFilter = std::function<bool(const LocalGame&)>;

Owner owner_of(const Login& login);

/// An id decides. A bare name is the login's only if this very token has had that name, or if its
/// server knows no ids.
bool is_owner(const Login& login, const std::optional<Owner>& owner);
/// Whether the player has said that the game is not theirs.
bool has_declined(const Login& login, const LocalGame& local);

/// The waiting wins of an account, or with none the guest's.
std::vector<LocalGame> wins_of(const Archive& archive, const std::optional<Login>& login);

/// Gives games to an account, or to the guest. This is on disk before any is sent, so that a lost
/// answer cannot leave a win to be claimed by someone else as well.
Attempt<> hand_over(const Archive& archive, const GameFilter& which,
                    const std::optional<Owner>& to);
Attempt<> decline(const Archive& archive, const GameFilter& which, const Login& login);

/// Stores who the server says that a login is, and files the login's games and progress under that.
Login note_identity(const Home& home, const Login& login, const std::string& name,
                    const std::optional<std::string>& id);

}  // namespace sebaris::cli
