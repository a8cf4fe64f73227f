// What a player is to be told of their account, in SQL. It waits for one who is offline.
#pragma once

#include "sebaris/core/sql/connection.hpp"
#include "sebaris/protocol/notices.hpp"

namespace sebaris::server::accounts::sql {

struct NewNotice {
    /// One of those that the schema `AccountNotice` lists.
    std::string_view kind;
    WallTime at;
    std::string detail;
    std::optional<WallTime> until;
};

/// The player must be held. Their sockets send it once `AccountChanged` is published.
void add_notice(Connection& db, PlayerId player, const NewNotice& notice);

/// Oldest first.
std::vector<protocol::AccountNotice> notices_of(Connection& db, PlayerId player);
void dismiss_notice(Connection& db, PlayerId player, const std::string& id);

}  // namespace sebaris::server::accounts::sql
