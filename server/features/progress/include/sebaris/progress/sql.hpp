// Accounts' progress in SQL.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sebaris/core/refusal.hpp"
#include "sebaris/core/sql/connection.hpp"

namespace sebaris::server::progress::sql {

/// An amount of progress.
struct Size {
    std::int64_t entries = 0;
    std::int64_t bytes = 0;
};

/// Adds the entries that the player lacks, or none if they would then have more than `most`. They
/// are numbered with the player held, so none is ever committed behind one that has been read.
std::optional<Refusal> add_entries(Connection& db, PlayerId player,
                                   const std::vector<std::string>& entries, Size most,
                                   WallTime now);

/// How far a device has read. A restored backup gives out its numbers again, and the time shows
/// that the entry with this one is no longer the same.
struct Bookmark {
    std::int64_t number = 0;
    WallTime added_at;
};

struct Page {
    std::vector<std::string> entries;
    Bookmark end;
    bool has_more = false;
    bool is_from_start = false;
};

Page entries_after(Connection& db, PlayerId player, std::int64_t number, int limit);
/// The same, but from the first entry if the bookmark is at none of the player's.
Page entries_since(Connection& db, PlayerId player, const Bookmark& bookmark, int limit);

void erase_entries(Connection& db, PlayerId player);

}  // namespace sebaris::server::progress::sql
