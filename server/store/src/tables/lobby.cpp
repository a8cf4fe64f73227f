#include "tables/lobby.hpp"

#include <algorithm>

#include "tables/accounts.hpp"
#include "tables/ratings.hpp"

namespace sebaris::store {
namespace {

using app::CommandKey;
using app::ListedSeek;
using app::Task;
using domain::Instant;
using domain::PlayerId;
using domain::Seek;
using domain::SeekId;

constexpr const char* select_seek = R"(
    SELECT s.id, s.player, s.rule, s.opening, s.initial_s, s.increment_s, s.rated, s.rating,
           s.since, p.name, p.password_hash = '', p.bot
    FROM seeks s JOIN players p ON p.id = s.player)";

Seek seek_in(Row& row) {
    Seek seek;
    std::optional<int> initial_s;
    std::optional<int> increment_s;
    row.read(seek.id, seek.player, seek.terms.rule, seek.terms.opening, initial_s, increment_s,
             seek.terms.rated, seek.rating, seek.since);

    if (initial_s && increment_s) {
        seek.terms.clock = {std::chrono::seconds(*initial_s), std::chrono::seconds(*increment_s)};
    }
    return seek;
}

ListedSeek listed_seek_in(Row& row) {
    ListedSeek listed{.seek = seek_in(row)};
    row.read(listed.name, listed.guest, listed.bot);
    return listed;
}

void complete(Connection& db, ListedSeek& listed) {
    const Seek& seek = listed.seek;
    listed.provisional = read_rating(db, seek.player, seek.terms.rule).is_provisional();
    listed.blockers = read_blockers(db, seek.player);
}

std::vector<Seek> seeks_of(Connection& db, PlayerId player) {
    return db.query({select_seek, "WHERE s.player = $1"}, player).all(seek_in);
}

void insert_seek(Connection& db, const Seek& seek) {
    const auto& [rule, opening, clock, rated] = seek.terms;
    db.execute(R"(INSERT INTO seeks
                      (id, player, rule, opening, initial_s, increment_s, rated, rating, since)
                  VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9))",
               seek.id, seek.player, rule, opening, clock ? clock->initial.count() : Value(),
               clock ? clock->increment.count() : Value(), rated, seek.rating, seek.since);
}

void delete_seek(Connection& db, const Seek& seek) {
    db.execute("DELETE FROM seeks WHERE id = $1", seek.id);
    db.execute("DELETE FROM command_keys WHERE player = $1 AND answer = $2", seek.player, seek.id);
}

std::optional<SeekId> open_seek(Connection& db, const Seek& seek,
                                const std::optional<CommandKey>& key, int max_seeks) {
    if (!hold_player(db, seek.player)) return std::nullopt;
    if (auto first = first_answer(db, key)) return first;

    const std::vector<Seek> open = seeks_of(db, seek.player);
    if (const auto same = std::ranges::find(open, seek.terms, &Seek::terms); same != open.end()) {
        remember_answer(db, key, same->id);
        return same->id;
    }
    if (std::ssize(open) >= max_seeks) return std::nullopt;

    insert_seek(db, seek);
    remember_answer(db, key, seek.id);
    return seek.id;
}

std::optional<std::string> read_answer(Connection& db, PlayerId player, const std::string& key) {
    return db
        .query("SELECT answer FROM command_keys WHERE player = $1 AND name = $2", player, Blob{key})
        .one<std::string>();
}

bool insert_key(Connection& db, const CommandKey& key, const std::string& answer) {
    return db.execute(R"(INSERT INTO command_keys (player, name, answer, used_at)
                         VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING)",
                      key.player, Blob{key.key}, answer, key.used_at);
}

class Lobby final : public app::LobbyStore {
public:
    explicit Lobby(Database& database) : database_(database) {}

    Task<std::optional<SeekId>> add_seek(Seek seek, std::optional<CommandKey> key,
                                         int max_seeks) override {
        return database_.write([=](Connection& db) { return open_seek(db, seek, key, max_seeks); });
    }

    Task<bool> withdraw_seeks(PlayerId player, std::optional<SeekId> id,
                              std::optional<domain::Terms> terms) override {
        return database_.write([=](Connection& db) {
            // Most players who leave have no seek, and need not be held.
            if (seeks_of(db, player).empty()) return false;
            hold_player(db, player);

            bool withdrew = false;
            for (const Seek& seek : seeks_of(db, player)) {
                if ((id && seek.id != *id) || (terms && seek.terms != *terms)) continue;
                delete_seek(db, seek);
                withdrew = true;
            }
            return withdrew;
        });
    }

    Task<std::vector<ListedSeek>> open_seeks(int limit) override {
        return database_.read([=](Connection& db) {
            auto seeks =
                db.query({select_seek, "ORDER BY s.since DESC, s.number DESC LIMIT $1"}, limit)
                    .all(listed_seek_in);
            std::ranges::reverse(seeks);
            for (ListedSeek& listed : seeks) {
                complete(db, listed);
            }
            return seeks;
        });
    }

    Task<std::optional<ListedSeek>> find_seek(SeekId id) override {
        return database_.read([=](Connection& db) {
            auto listed = db.query({select_seek, "WHERE s.id = $1"}, id).one(listed_seek_in);
            if (listed) complete(db, *listed);
            return listed;
        });
    }

    Task<std::optional<std::string>> find_key(PlayerId player, std::string key) override {
        return database_.read([=](Connection& db) { return read_answer(db, player, key); });
    }

    Task<bool> use_key(CommandKey key) override {
        return database_.write([=](Connection& db) { return insert_key(db, key, key.answer); });
    }

    Task<> set_connected(PlayerId player, bool connected) override {
        const auto away_since = connected ? std::nullopt : std::optional(database_.time().now());
        const Manner in_order{.access = Access::write, .lane = static_cast<std::int64_t>(player)};

        return database_.perform(in_order, [=, node = database_.node()](Connection& db) {
            db.execute(R"(INSERT INTO presence (player, node, away_since) VALUES ($1, $2, $3)
                          ON CONFLICT (player, node) DO UPDATE SET away_since = excluded.away_since
                          WHERE (presence.away_since IS NULL) <> (excluded.away_since IS NULL))",
                       player, node, away_since);
        });
    }

    Task<std::optional<Instant>> away_since(PlayerId player) override {
        const auto resumptions = database_.time().resumptions();
        const Instant resumed = resumptions.empty() ? Instant() : resumptions.back();

        const Manner manner{.access = Access::read, .is_one_statement = true};
        return database_.perform(manner, [=](Connection& db) -> std::optional<Instant> {
            constexpr Sql on_each_server = "SELECT away_since FROM presence WHERE player = $1";

            Instant latest = resumed;
            for (const auto left : db.query(on_each_server, player).all<std::optional<Instant>>()) {
                if (!left) return std::nullopt;
                latest = std::max(latest, *left);
            }
            return latest;
        });
    }

private:
    Database& database_;
};

}  // namespace

std::unique_ptr<app::LobbyStore> make_lobby_store(Database& database) {
    return std::make_unique<Lobby>(database);
}

std::optional<std::string> first_answer(Connection& db, const std::optional<CommandKey>& key) {
    return key ? read_answer(db, key->player, key->key) : std::nullopt;
}

void remember_answer(Connection& db, const std::optional<CommandKey>& key,
                     const std::string& answer) {
    if (key) insert_key(db, *key, answer);
}

bool take_seeks(Connection& db, std::span<const SeekId> seeks) {
    const auto is_open = [&](const SeekId& id) {
        return db.query("SELECT 1 FROM seeks WHERE id = $1", id).exists();
    };
    if (!std::ranges::all_of(seeks, is_open)) return false;

    for (const SeekId& id : seeks) {
        db.execute("DELETE FROM seeks WHERE id = $1", id);
    }
    return true;
}

void delete_seeks_of(Connection& db, PlayerId player) {
    for (const Seek& seek : seeks_of(db, player)) {
        delete_seek(db, seek);
    }
}

}  // namespace sebaris::store
