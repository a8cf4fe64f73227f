#include "store_fixture.hpp"

#include "sebaris/core/sql/pruning.hpp"

#include "postgres_backend.hpp"

namespace sebaris::server::store {
namespace {

template <typename Kind>
std::unique_ptr<Backend> make_backend() {
    return std::make_unique<Kind>();
}

/// A coroutine that runs at once, and frees itself when it ends.
struct Detached {
    struct promise_type {
        Detached get_return_object() { return {}; }
        std::suspend_never initial_suspend() { return {}; }
        std::suspend_never final_suspend() noexcept { return {}; }
        void return_void() {}
        void unhandled_exception() { std::terminate(); }
    };
};

/// Calls `ended` with the store's failure, if there was one.
Detached launch(Task<> task, std::function<void(std::exception_ptr)> ended) {
    std::exception_ptr failure;
    try {
        co_await task;
    } catch (const std::exception&) {
        failure = std::current_exception();
    }
    ended(failure);
}

}  // namespace

std::vector<Implementation> implementations() {
    return {{"sqlite", make_backend<FileBackend>},
            {"postgresql", make_backend<PostgresBackend>},
            {"simulated", make_backend<SimulatedBackend>}};
}

TokenRecord login(const std::string& id) {
    return {.id = id, .hash = "hash-" + id, .created_at = today, .expires_at = today + 24h};
}

TokenRecord personal_token(const std::string& id) {
    return {.id = id,
            .hash = "hash-" + id,
            .kind = TokenKind::personal,
            .label = "label of " + id,
            .created_at = today};
}

NewAccount account_named(const std::string& name) {
    return {.name = name, .password_hash = "secret", .created_at = today};
}

NewAccount guest_named(const std::string& name) {
    return {.name = name, .created_at = today};
}

Seek seek_of(PlayerId player, const SeekId& id, Terms terms) {
    return {.id = id, .player = player, .terms = terms, .rating = 1500};
}

CommandKey key_of(PlayerId player, const std::string& key) {
    return {.player = player, .key = key, .used_at = today};
}

GameWrite new_game(const GameId& id, std::optional<PlayerId> first,
                   std::optional<PlayerId> second) {
    return {.game = id,
            .events = {{.change = Created{.players = {first, second}, .created_at = today}}},
            .status = first && second ? Status::playing : Status::waiting,
            .players = {first, second}};
}

GameWrite then(const GameWrite& before, const Change& change) {
    GameWrite write = before;
    write.expected += std::ssize(before.events);
    write.events = {{.change = change}};
    write.status_before = before.status;

    if (const auto* joined = std::get_if<Joined>(&change)) {
        write.players[before.players.first ? Seat::second : Seat::first] = joined->player;
        write.status = Status::playing;
    } else if (std::holds_alternative<Ended>(change)) {
        write.status = Status::ended;
        write.deadline.reset();
        write.ending = std::make_shared<Ending>(Ending{Match()});
    }
    return write;
}

GameWrite ending(const GameWrite& before, std::optional<Seat> winner) {
    return then(before, Ended{.reason = EndReason::resign, .winner = winner});
}

GameWrite rated_ending(const GameWrite& before, std::optional<Seat> winner, WallTime time) {
    GameWrite write = ending(before, winner);

    Match match{.terms = {.rule = before.rule, .rated = true}, .game = Game(), .under_way = true};
    for (int column = 0; column < stones_of_full_game; ++column) {
        EXPECT_TRUE(match.game.play(Point::at(column, 0).value()));
    }
    match.sides = {{before.players.first}, {before.players.second}};
    match.end = std::get<Ended>(write.events.back().change);
    write.ending = std::make_shared<Ending>(Ending{match, time});
    return write;
}

Precondition taking(std::vector<SeekId> seeks, BySeat<PlayerId> players) {
    return [seeks = std::move(seeks), players](Connection& db) {
        return take_seeks(db, seeks, players) ? std::nullopt : std::optional(refusal::busy);
    };
}

Task<Result<Account, Refusal>> add_to(Database& database, const NewAccount& account,
                                      const TokenRecord& token) {
    return database.write(add_account, account, token, "");
}

Task<std::optional<ClaimedWin>> lease(Database& database, Instant until) {
    return database.write(lease_claim, std::nullopt, database.node(), database.game_time(), until);
}

void StoreFixture::use(std::unique_ptr<Backend> chosen) {
    backend = std::move(chosen);
    restart();
}

void StoreFixture::close() {
    logs.reset();
    store.reset();
}

void StoreFixture::restart() {
    close();
    store = backend->open();
    logs = std::make_unique<LogStore>(*store, *backend);
}

Task<bool> StoreFixture::prune_at(WallTime date) {
    return store->write(prune_some, date, store->game_time(), Limits().login_life);
}

void StoreFixture::await(Task<> task) {
    bool ended = false;
    std::exception_ptr failure;
    launch(std::move(task), [&](std::exception_ptr outcome) {
        ended = true;
        failure = std::move(outcome);
    });

    while (!ended) {
        backend->step();
    }
    if (failure) std::rethrow_exception(failure);
}

void StoreFixture::start_noting_failure(Task<> task) {
    ++started_;
    launch(std::move(task), [this](const std::exception_ptr& failure) {
        --started_;
        try {
            if (failure) std::rethrow_exception(failure);
        } catch (const StoreUnavailable& unavailable) {
            failures.emplace_back(unavailable.what());
        }
    });
}

void StoreFixture::await_started() {
    while (started_ > 0) {
        backend->step();
    }
}

PlayerId StoreFixture::add(const NewAccount& account) {
    return await(add_to(*store, account, login(account.name)))->id;
}

GameWrite StoreFixture::create(const GameWrite& write) {
    EXPECT_EQ(*await(logs->create_game({.write = write})), write.game);
    return write;
}

GameCard StoreFixture::play_rated(PlayerId first, PlayerId second, std::optional<Seat> winner,
                                  Rule rule, WallTime time) {
    GameWrite game = new_game("rated-" + std::to_string(++made_), first, second);
    game.rule = rule;

    return append(rated_ending(create(game), winner, time)).card.value();
}

ClaimedWin StoreFixture::new_claim(PlayerId player, Level level, int stones, WallTime arrived_at) {
    const int number = ++made_;

    // No reflection leaves a2 where it is, so the stones after it tell all these games apart.
    std::vector<Move> moves(2 * stones - 1, *Point::at(0, 1));
    moves.at(1) = *Point::at(number % 15, number / 15 % 15);
    moves.at(2) = *Point::at(number / 225, 0);

    return {.id = "result-" + std::to_string(number),
            .player = player,
            .win = {.edition = 1,
                    .level = level,
                    .seed = static_cast<std::uint32_t>(number),
                    .moves = moves},
            .arrived_at = arrived_at};
}

Verdict StoreFixture::judge(const ClaimedWin& claim, bool replayed) {
    const ResultId id = await(store->write(add_claim, claim, 100)).value().id;
    await(store->write(settle_claim, id, replayed));
    return await(store->read(find_verdict, id)).value();
}

std::vector<std::string> StoreFixture::names_on(const BoardQuery& query) {
    std::vector<std::string> names;
    for (const BoardEntry& entry : await(store->read(board_page, query)).entries) {
        names.push_back(entry.name);
    }
    return names;
}

std::vector<std::string> StoreFixture::names_on_points_board(const std::string& period) {
    return names_on({.board = PointsBoard{period}, .limit = 100});
}

std::vector<SeekId> StoreFixture::open_seek_ids() {
    std::vector<SeekId> ids;
    for (const ListedSeek& listed : await(store->read(open_seeks, 100, at(0s)))) {
        ids.push_back(listed.seek.id);
    }
    return ids;
}

void Contract::SetUp() {
    use(GetParam().make());
    ana = add("ana");
    ben = add("ben");
}

}  // namespace sebaris::server::store
