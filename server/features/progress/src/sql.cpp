#include "sebaris/progress/sql.hpp"

#include <algorithm>

#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/players.hpp"

#include "refusals.hpp"

namespace sebaris::server::progress::sql {
namespace {

Size size_of_progress(Connection& db, PlayerId player) {
    constexpr Sql last =
        "SELECT number, bytes_so_far FROM progress WHERE player = $1 ORDER BY number DESC LIMIT 1";

    Size size;
    db.query(last, player).each([&](Row& row) { row.read(size.entries, size.bytes); });
    return size;
}

}  // namespace

std::optional<Refusal> add_entries(Connection& db, PlayerId player,
                                   const std::vector<std::string>& entries, Size most,
                                   WallTime now) {
    if (!accounts::sql::hold_player(db, player)) return refusal::unauthorized;

    constexpr Sql known = "SELECT 1 FROM progress WHERE player = $1 AND entry = $2";
    std::vector<std::string_view> news;
    std::int64_t new_bytes = 0;
    for (const std::string& entry : entries) {
        if (std::ranges::count(news, entry) > 0 || db.query(known, player, entry).exists())
            continue;
        news.emplace_back(entry);
        new_bytes += std::ssize(entry);
    }
    if (news.empty()) return std::nullopt;

    Size size = size_of_progress(db, player);
    if (size.entries + std::ssize(news) > most.entries || size.bytes + new_bytes > most.bytes) {
        return refusal::progress_full;
    }

    for (const std::string_view entry : news) {
        ++size.entries;
        size.bytes += std::ssize(entry);
        db.execute(R"(INSERT INTO progress (player, number, entry, bytes_so_far, added_at)
                      VALUES ($1, $2, $3, $4, $5))",
                   player, size.entries, entry, size.bytes, now);
    }
    return std::nullopt;
}

Page entries_after(Connection& db, PlayerId player, std::int64_t number, int limit) {
    constexpr Sql sql = R"(SELECT entry, number, added_at FROM progress
                           WHERE player = $1 AND number > $2 ORDER BY number LIMIT $3)";

    Page page{.end = {.number = number}, .is_from_start = number == 0};
    db.query(sql, player, number, limit + 1).each([&](Row& row) {
        page.has_more = std::ssize(page.entries) == limit;
        if (!page.has_more)
            row.read(page.entries.emplace_back(), page.end.number, page.end.added_at);
    });
    return page;
}

Page entries_since(Connection& db, PlayerId player, const Bookmark& bookmark, int limit) {
    constexpr Sql marked =
        "SELECT 1 FROM progress WHERE player = $1 AND number = $2 AND added_at = $3";
    const bool holds = db.query(marked, player, bookmark.number, bookmark.added_at).exists();

    Page page = entries_after(db, player, holds ? bookmark.number : 0, limit);
    if (holds && page.entries.empty()) page.end = bookmark;
    return page;
}

void erase_entries(Connection& db, PlayerId player) {
    db.execute("DELETE FROM progress WHERE player = $1", player);
}

}  // namespace sebaris::server::progress::sql
