#include "snapshots.hpp"

#include "sql/tournaments.hpp"

namespace sebaris::server::tournaments {
namespace {

constexpr std::size_t snapshots_kept = 200;

SharedSnapshot load_shared(Connection& db, const std::string& id) {
    const auto tournament = sql::find_tournament(db, id);
    if (!tournament) return nullptr;
    return std::make_shared<const Snapshot>(sql::load_snapshot(db, *tournament));
}

}  // namespace

SharedSnapshot Snapshots::find(const std::string& id, std::int64_t version) const {
    const auto kept = latest_.find(id);
    const bool is_fresh = kept != latest_.end() && kept->second->tournament.version >= version;
    return is_fresh ? kept->second : nullptr;
}

Task<SharedSnapshot> Snapshots::of(std::string id, std::int64_t version) {
    if (auto kept = find(id, version)) co_return kept;

    // One load serves all who have asked meanwhile.
    const auto turn = co_await loads_.enter(id);
    if (auto kept = find(id, version)) co_return kept;

    auto loaded = co_await context_.database.read(load_shared, id);
    if (latest_.size() >= snapshots_kept) forget_all();
    if (loaded) latest_[id] = loaded;
    co_return loaded;
}

}  // namespace sebaris::server::tournaments
