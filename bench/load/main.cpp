// sebaris-load: puts load on servers that it starts, and prints what that costs them.
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <iostream>

#include <CLI/CLI.hpp>

#include "commands.hpp"
#include "figures.hpp"

namespace sebaris::load {
namespace {

constexpr const char* general_method = R"(
Each command starts its own servers on loopback, with a temporary database, and all but `fairness`
with --no-rate-limits. They inherit SEBARIS_ variables. Processor time and resident memory (RSS, in
units of 1,024 bytes) come from /proc, so it needs Linux. Every answer is checked: a wrong one, or a
wait of two minutes, ends the run with status 1. `sebaris-load COMMAND --help` gives each method.)";

constexpr const char* throughput_method = R"(
Guests play games of 49 moves that end in five, with no clock and one move in flight in each. A move
counts when it is acknowledged and both players have it. A finished game is replaced on the same
sockets, and that cost is included. moves_per_cpu_s divides the window's moves by the user and
system time of all the servers' threads, and of PostgreSQL if --postgres-pid is given.)";

constexpr const char* memory_method = R"(
Seats one pair of guests, waits 0.3 s and reads the server's RSS. Then seats two guests in each
game, 25 games at a time, waits 1 s and reads it again. No move is played. rss_kb_per_client is the
growth for each of those sockets.)";

constexpr const char* soak_method = R"(
Two sockets play each game, and the games take even turns. First games differ in length, and each
is replaced by one of 49 moves, so games end at an even rate. Latency runs from sending a move to
the opponent's receiving it. A move is late if its game still waits for the server when it falls
due, and its latency then runs from that time. Nothing is lost if no socket closes, no seq is
skipped, both players receive each move, and 200 games read back over REST as they were played.)";

constexpr const char* contention_method = R"(
Plays as `soak` does for two windows, the first quiet and the second beside three other loads.
Logins follow each other without pause. Eight real wins over Expert always wait to be replayed: they
are played beforehand, and each pass over them is sent by a new account. The server replays a
repeated win in full before it calls it a duplicate; if it did not, ms_per_repeated_win would fall
far below ms_per_new_win. Spectators follow one more game, at the same pace, and must miss nothing.
p99_ratio is the second window's 99th percentile over the first's.)";

constexpr const char* tournament_method = R"(
Two guests for each game join a Swiss. Its first round is on real boards, so paired_s, from the
organiser's request to its answer, is pairing and storing alone. Results are entered, and everyone
follows the tournament: each hint makes its player read the tournament and a page of standings.
paired_and_begun_s runs from the request for the second round until the last player hears of their
game. The games have 9 to 56 moves, so results keep coming. Latency runs from when a move is due to
the opponent's receiving it.)";

constexpr const char* fairness_method = R"(
Each load has a new server with the usual limits. It comes from 127.0.0.2, and those who are
measured come from other addresses on loopback. A figure that misses its bound prints met=no, and
the run goes on.)";

constexpr const char* boards_method = R"(
Writes two databases directly, with every player on all six boards but with no results or games
behind the scores. Then asks their two servers in turn, over HTTP and about random players: for the
top 20, for a player's own rank (`around` with a limit of 1), for the 20 around a player, and for a
profile. Every score and rank is checked against a count made here. Times are medians, with the
files in the system's cache.)";

constexpr const char* startup_method = R"(
Plays one game of 49 moves in each of two databases, copies its rows, and reads some copies back
over REST. All the games have the same two players. Then starts a server on each in turn. It is
ready when /readyz answers 200, and its RSS is read after it has been idle. Figures are medians,
with the files in the system's cache.)";

constexpr const char* explorer_method = R"(
Writes the index of made-up games of 20 to 60 moves directly into two databases, and asks their two
servers in turn about positions from those games. Times are medians, with the files in the system's
cache. Three answers are checked against a search through all the games. The larger database then
gets a backlog of games to index, as after an upgrade: catch_up_s and cpu_us_per_game run from the
server's start. Last it is played on as in `soak`, twice: with only the games that end to index
(current_), and with ten times the backlog too (behind_).)";

constexpr int most_games = 100'000;
constexpr int most_rows = 10'000'000;
constexpr double most_seconds = 86'400;

struct Arguments {
    Setup setup;
    ThroughputOptions throughput;
    MemoryOptions memory;
    SoakOptions soak;
    ContentionOptions contention;
    TournamentOptions tournament;
    FairnessOptions fairness;
    BoardsOptions boards;
    StartupOptions startup;
    ExplorerOptions explorer;
};

CLI::Option* add_count(CLI::App& command, const std::string& flag, int& count, int least, int most,
                       const std::string& help) {
    return command.add_option(flag, count, help)
        ->check(CLI::Range(least, most).description(""))
        ->capture_default_str();
}

void add_time(CLI::App& command, const std::string& flag, Duration& time, const std::string& help,
              double most = most_seconds) {
    const auto set = [&time](double seconds) {
        time = std::chrono::round<Duration>(std::chrono::duration<double>(seconds));
    };
    command.add_option_function<double>(flag, set, help)
        ->check(CLI::Range(0.001, most).description(""))
        ->type_name("SECONDS")
        ->default_str(CLI::detail::to_string(in_seconds(time)));
}

void add_play(CLI::App& command, Play& play) {
    add_count(command, "--games", play.games, 1, most_games, "Games at once, of two sockets each");
    add_time(command, "--warm-up-s", play.warm_up, "Play that is not measured");
    add_time(command, "--window-s", play.window, "Play that is measured");
}

void add_timed_play(CLI::App& command, Play& play) {
    add_play(command, play);
    add_time(command, "--interval-s", play.interval, "Between a game's moves", 60);
}

void add_cluster(CLI::App& command, Cluster& cluster) {
    const auto unless_postgres = [](const std::string& url) {
        const bool is_postgres = url.starts_with("postgresql://") || url.starts_with("postgres://");
        return std::string(is_postgres ? "" : "give a postgresql:// URL; SQLite needs no flag");
    };
    CLI::Option* database =
        command.add_option("--database", cluster.database, "For all nodes; the games stay in it")
            ->check(unless_postgres)
            ->type_name("postgresql://...");

    add_count(command, "--nodes", cluster.nodes, 1, 64, "Servers; opponents use different ones")
        ->needs(database);
    command
        .add_option("--postgres-pid", cluster.postgres_pid,
                    "The postmaster, whose processor time counts with all its children's")
        ->type_name("PID")
        ->needs(database);
}

void add_peer(CLI::App& command, std::string& peer, const std::string& figure) {
    command.add_option("--peer", peer, "Runs afterwards in a shell, and prints " + figure + "=N")
        ->type_name("COMMAND");
}

void add_sizes(CLI::App& command, Sizes& sizes, const std::string& rows) {
    add_count(command, "--small", sizes.small, 1, most_rows, rows + " in the smaller database");
    add_count(command, "--large", sizes.large, 1, most_rows, rows + " in the larger one");
}

void add_commands(CLI::App& app, Arguments& given) {
    const auto add = [&](const char* name, const char* summary, const std::string& method,
                         std::function<void()> measure) -> CLI::App& {
        CLI::App& command = *app.add_subcommand(name, summary);
        command.footer(method)->callback(std::move(measure));
        command
            .add_option("--server", given.setup.server, "By default the one beside this program")
            ->type_name("PROGRAM");
        command.add_option("--folder", given.setup.folder, "For temporary databases: a real disk")
            ->type_name("FOLDER")
            ->capture_default_str();
        return command;
    };

    CLI::App& fast = add("throughput", "Durable moves for each second of processor time",
                         throughput_method, [&] { throughput(given.setup, given.throughput); });
    add_play(fast, given.throughput.play);
    add_cluster(fast, given.throughput.cluster);
    add_peer(fast, given.throughput.peer, "moves_per_cpu_s");

    CLI::App& seated = add("memory", "Memory for each seated player", memory_method,
                           [&] { memory(given.setup, given.memory); });
    add_count(seated, "--games", given.memory.games, 1, most_games, "Games, of two sockets each");
    add_peer(seated, given.memory.peer, "rss_kb_per_client");

    CLI::App& steady = add("soak", "Latency and memory in a long run of many games", soak_method,
                           [&] { soak(given.setup, given.soak); });
    add_timed_play(steady, given.soak.play);
    add_time(steady, "--report-s", given.soak.report_every, "Between readings of the memory");
    add_cluster(steady, given.soak.cluster);

    CLI::App& busy = add("contention", "Latency beside logins, replays and spectators",
                         contention_method, [&] { contention(given.setup, given.contention); });
    add_timed_play(busy, given.contention.play);
    add_count(busy, "--logins", given.contention.logins, 0, 64, "Logins at once");
    add_count(busy, "--wins", given.contention.wins, 0, 10'000, "Different wins to replay");
    add_count(busy, "--spectators", given.contention.spectators, 0, most_games, "Of one game");

    CLI::App& swiss = add("tournament", "Pairing, starting and following one large Swiss",
                          tournament_method, [&] { tournament(given.setup, given.tournament); });
    add_timed_play(swiss, given.tournament.play);
    swiss.add_option("--database", given.tournament.database, "An empty one, instead of SQLite")
        ->type_name("postgresql://...");

    CLI::App& fair = add("fairness", "What others get while one address takes all that it may",
                         fairness_method + methods_of_fairness_loads(),
                         [&] { fairness(given.setup, given.fairness); });
    fair.add_option("loads", given.fairness.loads, "By default all")
        ->check(CLI::IsMember(fairness_loads()));
    add_count(fair, "--percent", given.fairness.percent, 1, 100, "Of each count in a load");
    add_time(fair, "--window-s", given.fairness.window, "For which moves are timed", 60);

    CLI::App& ranked = add("boards", "Time to read leaderboards, at two sizes", boards_method,
                           [&] { boards(given.setup, given.boards); });
    add_sizes(ranked, given.boards.players, "Players");
    add_count(ranked, "--requests", given.boards.requests, 1, 100'000, "For each figure");

    CLI::App& old = add("startup", "Time to start and idle memory, at two sizes", startup_method,
                        [&] { startup(given.setup, given.startup); });
    add_sizes(old, given.startup.games, "Games");
    add_count(old, "--starts", given.startup.starts, 1, 1000, "On each database");
    add_time(old, "--idle-s", given.startup.idle, "Before the memory is read", 60);

    CLI::App& found = add("explorer", "Time to search by position at two sizes, and to index",
                          explorer_method, [&] { explorer(given.setup, given.explorer); });
    add_sizes(found, given.explorer.games, "Games");
    add_count(found, "--requests", given.explorer.requests, 1, 100'000, "For each figure");
    add_count(found, "--backlog", given.explorer.backlog, 1, 20'000, "Games that wait");
    add_timed_play(found, given.explorer.play);
}

int run(int argc, char** argv) {
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        std::signal(number, [](int /*number*/) { interrupted = true; });
    }
    std::setvbuf(stdout, nullptr, _IOLBF, 0);

    Arguments given;
    given.setup.server =
        std::filesystem::read_symlink("/proc/self/exe").replace_filename("sebaris-server");

    CLI::App app("Measures the Sebaris server with real games over real sockets", "sebaris-load");
    app.require_subcommand(1)->footer(general_method);
    add_commands(app, given);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    return 0;
}

}  // namespace
}  // namespace sebaris::load

int main(int argc, char** argv) {
    try {
        return sebaris::load::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "sebaris-load: " << error.what() << '\n';
        return 1;
    }
}
