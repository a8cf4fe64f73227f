// What the store's tests share: a way to await tasks, and things to store.
#pragma once

#include <gmock/gmock.h>

#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/admission.hpp"
#include "sebaris/accounts/sql/blocks.hpp"
#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/accounts/sql/presence.hpp"
#include "sebaris/accounts/sql/tokens.hpp"
#include "sebaris/games/log_store.hpp"
#include "sebaris/games/sql/lists.hpp"
#include "sebaris/lobby/sql.hpp"
#include "sebaris/moderation/sql.hpp"
#include "sebaris/points/sql/profiles.hpp"
#include "sebaris/points/sql/results.hpp"

#include "backends.hpp"

namespace sebaris::server::store {

using namespace std::literals;
using namespace accounts::sql;
using namespace domain;
using namespace games;
using namespace games::sql;
using namespace lobby::sql;
using namespace points;
using namespace points::sql;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A Wednesday, in 2026-06 and 2026-W24.
constexpr WallTime today = std::chrono::sys_days(std::chrono::June / 10 / 2026);

constexpr Instant at(Millis time) {
    return Instant(time);
}

TokenRecord login(const std::string& id);
TokenRecord personal_token(const std::string& id);
NewAccount account_named(const std::string& name);
NewAccount guest_named(const std::string& name);
Seek seek_of(PlayerId player, const SeekId& id, Terms terms = {});
CommandKey key_of(PlayerId player, const std::string& key);

/// A game's first event. With both players, it begins at once.
GameWrite new_game(const GameId& id, std::optional<PlayerId> first, std::optional<PlayerId> second);
/// The write after `before`, with the status and seats that `change` leaves.
GameWrite then(const GameWrite& before, const Change& change);
GameWrite ending(const GameWrite& before, std::optional<Seat> winner = Seat::first);
/// The same, for a game that counts for ratings.
GameWrite rated_ending(const GameWrite& before, std::optional<Seat> winner, WallTime time = today);
/// The precondition of a game that answers these seeks. It refuses with `busy`.
Precondition taking(std::vector<SeekId> seeks, BySeat<PlayerId> players);

Task<Result<Account, Refusal>> add_to(Database& database, const NewAccount& account,
                                      const TokenRecord& token);
Task<std::optional<ClaimedWin>> lease(Database& database, Instant until);

class StoreFixture : public testing::Test {
protected:
    void use(std::unique_ptr<Backend> chosen);
    void close();
    void restart();

    template <typename T>
    T await(Task<T> task) {
        std::optional<T> answer;
        await(keep(std::move(task), answer));
        return *std::move(answer);
    }
    void await(Task<> task);

    /// Starts a task without waiting for it. If it throws, `failures` says why.
    template <typename T>
    void start(Task<T> task) {
        start_noting_failure(discard(std::move(task)));
    }
    void await_started();

    Task<bool> prune_at(WallTime date);

    /// The id of the account's login is its name.
    PlayerId add(const NewAccount& account);
    PlayerId add(const std::string& name) { return add(account_named(name)); }

    GameWrite create(const GameWrite& write);
    Appended append(const GameWrite& write) { return await(logs->append(write, std::nullopt)); }
    GameCard card_of(const GameId& game) { return await(logs->load_game(game, 0)).value().card; }
    GameCard play_rated(PlayerId first, PlayerId second, std::optional<Seat> winner,
                        Rule rule = Rule::freestyle, WallTime time = today);

    /// A claim that shares no key with any other.
    ClaimedWin new_claim(PlayerId player, Level level = Level::easy, int stones = 5,
                         WallTime arrived_at = today);
    Verdict judge(const ClaimedWin& claim, bool replayed = true);

    std::vector<std::string> names_on(const BoardQuery& query);
    std::vector<std::string> names_on_points_board(const std::string& period = "all");
    std::vector<SeekId> open_seek_ids();

    std::unique_ptr<Backend> backend;
    std::unique_ptr<Database> store;
    std::unique_ptr<LogStore> logs;
    std::vector<std::string> failures;

private:
    template <typename T>
    static Task<> keep(Task<T> task, std::optional<T>& answer) {
        answer.emplace(co_await task);
    }

    template <typename T>
    static Task<> discard(Task<T> task) {
        static_cast<void>(co_await task);
    }

    void start_noting_failure(Task<> task);

    int started_ = 0;
    int made_ = 0;
};

struct Implementation {
    const char* name;
    std::unique_ptr<Backend> (*make)();

    friend void PrintTo(const Implementation& it, std::ostream* out) { *out << it.name; }
};

std::vector<Implementation> implementations();

/// Tests of this kind run against every implementation.
class Contract : public StoreFixture, public testing::WithParamInterface<Implementation> {
protected:
    void SetUp() override;

    PlayerId ana{};
    PlayerId ben{};
};

}  // namespace sebaris::server::store
