// How the time to start, and the memory at rest, grow with the number of finished games.
#include <map>

#include <fmt/format.h>

#include "commands.hpp"
#include "database.hpp"
#include "figures.hpp"
#include "server.hpp"
#include "table.hpp"

namespace sebaris::load {
namespace {

constexpr int copies_read_back = 20;

PlayedGame play_one_game(const Setup& setup, const std::string& file) {
    const Server server(setup.server, file);
    Network network;
    Tally tally;
    Table table(network, {server.port(), server.port()}, tally);
    const auto wait = [&] { network.run_until("the players", [&] { return table.is_idle(); }); };

    wait();
    table.begin({});
    for (wait(); table.has_game_in_play(); wait()) {
        table.move(Clock::now());
    }
    return table.game();
}

/// Copies the rows of the only game for each number `n` up to `games`. A column keeps its value,
/// unless `changed` has an expression for it.
void multiply(Filling& db, const std::string& table, int games,
              const std::map<std::string, std::string>& changed) {
    std::string columns;
    std::string values;
    for (const auto& name : db.texts("SELECT name FROM pragma_table_info('" + table + "')")) {
        const char* comma = columns.empty() ? "" : ", ";
        columns.append(comma).append(name);
        values.append(comma).append(changed.contains(name) ? changed.at(name) : name);
    }

    db.run(fmt::format(R"(CREATE TEMP TABLE original AS SELECT * FROM {0};
                          {1} INSERT INTO {0} ({2}) SELECT {3} FROM numbers CROSS JOIN original;
                          DROP TABLE original)",
                       table, with_numbers(2, games), columns, values));
}

/// A database of finished games, and what each start on it has cost.
class Archive {
public:
    Archive(const Setup& setup, std::string file, int games)
        : program_(setup.server), file_(std::move(file)) {
        const PlayedGame original = play_one_game(setup, file_);
        check(original, fill(games));
    }

    void start_once(Duration idle) {
        const Instant start = Clock::now();
        const Server server(program_, file_);
        const Instant ready = Clock::now();

        poll_for("the server to rest", idle / 10, [&] { return Clock::now() >= ready + idle; });
        times_.push_back(ready - start);
        sizes_kb_.push_back(resident_kb(server.process()));
    }

    double ready_ms() { return in_ms(percentile(times_, 50)); }
    std::int64_t idle_kb() { return percentile(sizes_kb_, 50); }
    std::uintmax_t file_mb() const { return std::filesystem::file_size(file_) / 1'000'000; }

private:
    /// Returns the ids of some of the games, the newest first.
    std::vector<std::string> fill(int games) const {
        Filling db(file_);
        // As long as real ids, and as scattered.
        const char* id = "printf('%08x', n * 2654435761 % 4294967296) || substr(id, 9)";

        multiply(db, "games", games, {{"number", "n"}, {"id", id}, {"explored", "1"}});
        multiply(db, "events", games, {{"game", "n"}});
        multiply(db, "seats", games, {{"game", "n"}, {"began", "began + n"}});
        db.run(fmt::format("UPDATE serial SET latest = latest + {}", games));
        db.finish();

        return db.texts(
            fmt::format("SELECT id FROM games WHERE ({} - number) % {} = 0 ORDER BY number DESC",
                        games, std::max(1, games / copies_read_back)));
    }

    void check(const PlayedGame& original, const std::vector<std::string>& ids) const {
        const Server server(program_, file_);
        Http http(server.port());
        for (const std::string& id : ids) {
            read_back(http, {id, original.script, original.moves});
        }

        const auto state = body_of<protocol::GameState>(http.get("/api/v1/games/" + original.id));
        const Reply reply = http.get("/api/v1/players/" + state.black.value() + "/games");
        const auto history = body_of<protocol::GamePage>(reply).games;
        expect(!history.empty() && history.front().game == ids.at(0), reply);
    }

    std::string program_;
    std::string file_;
    std::vector<Duration> times_;
    std::vector<std::int64_t> sizes_kb_;
};

}  // namespace

void startup(const Setup& setup, const StartupOptions& options) {
    const Scratch scratch(setup.folder);
    Archive small(setup, scratch.file("small.db"), options.games.small);
    Archive large(setup, scratch.file("large.db"), options.games.large);
    fmt::print("small_games={} large_games={} small_file_mb={} large_file_mb={}\n",
               options.games.small, options.games.large, small.file_mb(), large.file_mb());

    for (int start = 0; start < options.starts; ++start) {
        small.start_once(options.idle);
        large.start_once(options.idle);
    }

    fmt::print("small_ready_ms={:.1f} large_ready_ms={:.1f} ready_ratio={:.2f}\n", small.ready_ms(),
               large.ready_ms(), large.ready_ms() / small.ready_ms());
    fmt::print("small_rss_kb={} large_rss_kb={} rss_ratio={:.2f}\n", small.idle_kb(),
               large.idle_kb(), ratio(large.idle_kb(), small.idle_kb()));
}

}  // namespace sebaris::load
