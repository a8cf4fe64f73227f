// Finding and listing studies as a reader sees them, in SQL.
#pragma once

#include "sebaris/clubs/sql/rights.hpp"
#include "sebaris/core/paging.hpp"
#include "sebaris/protocol/studies.hpp"

namespace sebaris::server::studies {

/// Who asks, if anyone is logged in, and when.
struct Visit {
    std::optional<Identity> identity;
    WallTime now;

    PlayerId player() const { return identity ? identity->account.id : nobody; }
    bool moderates() const { return identity && covers(identity->role(), Role::moderator); }

    clubs::Asker at_club(std::string club, clubs::Right right) const {
        return {.identity = *identity, .club = std::move(club), .right = right, .now = now};
    }
};

struct KeptStudy : protocol::Study {
    std::int64_t number = 0;
    PlayerId owner_id{};
    std::string upload;
    /// Its owner is muted or banned, and so has no readers for now.
    bool is_withheld = false;
};

namespace sql {

/// Refuses a study that the visitor may not read just as it does an unknown id.
Result<KeptStudy, Refusal> study_seen(Connection& db, const Visit& visit, const std::string& id);

/// The same, and says whether the study builds on `save`, if one is given.
Result<KeptStudy, Refusal> study_compared(Connection& db, const Visit& visit, const std::string& id,
                                          const std::optional<std::string>& save);

/// Refuses if a `version` is given and is not the study's.
Result<std::string, Refusal> text_seen(Connection& db, const Visit& visit, const std::string& id,
                                       std::optional<int> version);

/// The visitor's own, or those shared with a club of theirs. The newest come first.
Result<protocol::Studies, Refusal> list_studies(Connection& db, const Visit& visit,
                                                const std::optional<std::string>& club,
                                                Paging paging);

}  // namespace sql
}  // namespace sebaris::server::studies
