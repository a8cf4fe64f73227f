// Seeks, presence and the keys of repeatable commands in SQL.
#pragma once

#include "sebaris/app/ports/lobby_store.hpp"

#include "database.hpp"

namespace sebaris::store {

std::unique_ptr<app::LobbyStore> make_lobby_store(Database& database);

/// The first answer to the key, if there is a key and it is known.
/// The key's player must be held.
std::optional<std::string> first_answer(Connection& db, const std::optional<app::CommandKey>& key);
/// Remembers the key, if there is one, with `answer` in place of its own.
void remember_answer(Connection& db, const std::optional<app::CommandKey>& key,
                     const std::string& answer);

/// Removes seeks that a game answers, and leaves their keys. If one is gone, removes none.
/// Their players must be held, as for the next.
bool take_seeks(Connection& db, std::span<const domain::SeekId> seeks);
/// Forgets their keys too.
void delete_seeks_of(Connection& db, domain::PlayerId player);

}  // namespace sebaris::store
