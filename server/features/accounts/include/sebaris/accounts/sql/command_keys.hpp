// The first answers to repeatable commands, in SQL.
#pragma once

#include "sebaris/core/sql/connection.hpp"

namespace sebaris::server::accounts::sql {

/// A client's name for one `create`, `seek` or `chat`, so that a repeat gets the first answer.
struct CommandKey {
    /// How long it is remembered.
    static constexpr Millis life = std::chrono::days(1);

    PlayerId player{};
    std::string key;
    WallTime used_at;
};

/// The first answer to the key, if there is a key and it is known. To rely on it, hold its player.
std::optional<std::string> first_answer(Connection& db, const std::optional<CommandKey>& key);

/// Remembers the key, if there is one, with the id of what its command made. False if it was known.
bool remember_answer(Connection& db, const std::optional<CommandKey>& key,
                     const std::string& answer);

/// Forgets the player's keys that got this answer, so that their commands act again.
void forget_answer(Connection& db, PlayerId player, const std::string& answer);

}  // namespace sebaris::server::accounts::sql
