// The measurements of games in play: throughput, memory, soak and contention.
#include <cstdlib>
#include <numeric>

#include <fmt/format.h>
#include <unistd.h>

#include "bystanders.hpp"
#include "commands.hpp"
#include "crowd.hpp"
#include "figures.hpp"
#include "server.hpp"

namespace sebaris::load {
namespace {

using namespace std::chrono_literals;

constexpr int games_read_back = 200;

/// The servers of one run.
class Nodes {
public:
    explicit Nodes(const Setup& setup, const Cluster& cluster = {})
        : scratch_(setup.folder), postgres_(cluster.postgres_pid) {
        const bool is_temporary = cluster.database.empty();
        const std::string database = is_temporary ? scratch_.file("load.db") : cluster.database;

        for (int node = 0; node < cluster.nodes; ++node) {
            ports_.push_back(servers_.emplace_back(setup.server, database).port());
        }
    }

    const std::vector<Port>& ports() const { return ports_; }
    Duration processor_time() const { return sum_of(load::processor_time); }
    std::int64_t resident_kb() const { return sum_of(load::resident_kb); }

    bool counts_postgres() const { return postgres_ != 0; }
    Duration postgres_time() const {
        return counts_postgres() ? processor_time_of_tree(postgres_) : Duration{};
    }

private:
    template <typename Amount>
    Amount sum_of(Amount (*measure)(pid_t)) const {
        Amount sum{};
        for (const Server& server : servers_) {
            sum += measure(server.process());
        }
        return sum;
    }

    Scratch scratch_;
    pid_t postgres_;
    std::deque<Server> servers_;
    std::vector<Port> ports_;
};

/// Counters at one instant.
struct Reading {
    Reading(const Nodes& nodes, Crowd& crowd)
        : moves(crowd.tally().moves),
          late_moves(crowd.late_moves()),
          servers(nodes.processor_time()),
          postgres(nodes.postgres_time()),
          generator(processor_time(getpid())) {}

    Instant time = Clock::now();
    std::int64_t moves;
    std::int64_t late_moves;
    Duration servers;
    Duration postgres;
    Duration generator;
};

void pass(Crowd& crowd, Duration time) {
    crowd.network().run_until(Clock::now() + time);
}

/// Plays until `end`, and beyond if no move was made by then. Returns the moves' latencies.
std::vector<Duration> play_until(Crowd& crowd, Instant end) {
    Tally& tally = crowd.tally();
    const std::int64_t before = tally.moves;
    tally.latencies.clear();

    crowd.network().run_until(end);
    crowd.network().run_until("a move",
                              [&] { return tally.moves > before && !tally.latencies.empty(); });
    return tally.latencies;
}

/// Prints one line, with `prefix` before each name, and returns the 99th percentile.
double print_latencies(std::string_view prefix, std::vector<Duration>& latencies) {
    const auto ms = [&](double percent) { return in_ms(percentile(latencies, percent)); };
    fmt::print(
        "{0}p50_ms={1:.2f} {0}p90_ms={2:.2f} {0}p99_ms={3:.2f} {0}p999_ms={4:.2f} "
        "{0}max_ms={5:.2f}\n",
        prefix, ms(50), ms(90), ms(99), ms(99.9), ms(100));
    return ms(99);
}

void print_pace(std::string_view prefix, const Reading& from, const Reading& to) {
    const std::int64_t moves = to.moves - from.moves;
    fmt::print("{0}moves={1} {0}moves_per_s={2:.0f} {0}late_moves={3}\n", prefix, moves,
               ratio(moves, in_seconds(to.time - from.time)), to.late_moves - from.late_moves);
}

/// Returns the moves for each processor second of the servers and PostgreSQL.
double print_costs(const Nodes& nodes, const Reading& from, const Reading& to) {
    const std::int64_t moves = to.moves - from.moves;
    const auto per_move = [moves](Duration time) { return ratio(in_us(time), moves); };
    const Duration servers = to.servers - from.servers;
    const Duration postgres = to.postgres - from.postgres;

    fmt::print("nodes={} server_cpu_us_per_move={:.1f}", nodes.ports().size(), per_move(servers));
    if (nodes.counts_postgres()) {
        fmt::print(" postgres_cpu_us_per_move={:.1f} total_cpu_us_per_move={:.1f}",
                   per_move(postgres), per_move(servers + postgres));
    }
    fmt::print(" generator_cpu_us_per_move={:.1f}\n", per_move(to.generator - from.generator));

    const double rate = ratio(moves, in_seconds(servers + postgres));
    fmt::print("moves_per_cpu_s={:.0f}\n", rate);
    return rate;
}

void finish(Crowd& crowd) {
    const int read = crowd.finish_and_read_back(games_read_back);
    const Tally& tally = crowd.tally();
    fmt::print("nothing lost: moves_checked={} games_finished={} games_read_back={} busy={}\n",
               tally.moves, tally.finished.size(), read, tally.busy);
}

/// Runs the peer's command, if there is one, and sets its figure of that name beside ours.
void compare_with_peer(const std::string& command, const std::string& name, double ours) {
    if (command.empty()) return;

    Process peer({"/bin/sh", "-c", command});
    poll_for("the peer", 100ms, [&] { return peer.exit_status().has_value(); });
    const std::string output = peer.output();
    expect(peer.exit_status() == 0, "the peer failed", output);

    const auto found = output.find(name + '=');
    const bool is_there = found != std::string::npos;
    const double theirs = is_there ? std::strtod(&output[found + name.size() + 1], nullptr) : 0;
    expect(theirs > 0, "the peer printed no " + name + "=NUMBER", output);

    fmt::print("peer_{}={} ratio={:.2f}\n", name, theirs, ours / theirs);
}

double measure_throughput(const Setup& setup, const ThroughputOptions& options) {
    const Play& play = options.play;
    make_room_for_sockets(2 * play.games);
    const Nodes nodes(setup, options.cluster);

    Crowd crowd(nodes.ports());
    crowd.seat(play.games);
    crowd.play_flat_out();
    pass(crowd, play.warm_up);

    const Reading from(nodes, crowd);
    auto latencies = play_until(crowd, from.time + play.window);
    const Reading to(nodes, crowd);

    finish(crowd);
    print_pace("", from, to);
    print_latencies("", latencies);
    return print_costs(nodes, from, to);
}

double measure_memory(const Setup& setup, int games) {
    const int clients = 2 * games;
    make_room_for_sockets(clients);
    const Nodes nodes(setup);

    Crowd crowd(nodes.ports());
    crowd.seat(1);
    pass(crowd, 300ms);
    const std::int64_t before = nodes.resident_kb();

    crowd.seat(games);
    pass(crowd, 1s);
    const std::int64_t after = nodes.resident_kb();

    finish(crowd);
    const double growth = ratio(after - before, clients);
    fmt::print("clients={} rss_before_kb={} rss_after_kb={}\nrss_kb_per_client={:.1f}\n", clients,
               before, after, growth);
    return growth;
}

void begin_timed_play(Crowd& crowd, const Play& play) {
    crowd.seat(play.games, Crowd::Ends::spread);
    crowd.play_every(play.interval);
    pass(crowd, play.warm_up);
}

void print_replay_time(std::string_view name, const std::vector<Duration>& times) {
    if (times.empty()) return;

    const Duration sum = std::accumulate(times.begin(), times.end(), Duration{});
    fmt::print("{0}_wins={1} ms_per_{0}_win={2:.1f}\n", name, times.size(),
               ratio(in_ms(sum), times.size()));
}

}  // namespace

void throughput(const Setup& setup, const ThroughputOptions& options) {
    compare_with_peer(options.peer, "moves_per_cpu_s", measure_throughput(setup, options));
}

void memory(const Setup& setup, const MemoryOptions& options) {
    compare_with_peer(options.peer, "rss_kb_per_client", measure_memory(setup, options.games));
}

void soak(const Setup& setup, const SoakOptions& options) {
    const Play& play = options.play;
    make_room_for_sockets(2 * play.games);
    const Nodes nodes(setup, options.cluster);
    Crowd crowd(nodes.ports());
    begin_timed_play(crowd, play);

    const Reading from(nodes, crowd);
    fmt::print("at_s=0 rss_kb={}\n", nodes.resident_kb());

    // Joined at the end, since copying them all in mid-play would hold up the moves.
    std::vector<std::vector<Duration>> periods;
    for (Duration elapsed{}; elapsed < play.window;) {
        elapsed = std::min(elapsed + options.report_every, play.window);
        auto& latencies = periods.emplace_back(play_until(crowd, from.time + elapsed));
        fmt::print("at_s={:g} rss_kb={} period_p99_ms={:.2f}\n", in_seconds(elapsed),
                   nodes.resident_kb(), in_ms(percentile(latencies, 99)));
    }
    const Reading to(nodes, crowd);
    finish(crowd);

    std::vector<Duration> all;
    for (const auto& latencies : periods) {
        all.insert(all.end(), latencies.begin(), latencies.end());
    }
    print_pace("", from, to);
    print_latencies("", all);
    print_costs(nodes, from, to);
}

void contention(const Setup& setup, const ContentionOptions& options) {
    const Play& play = options.play;
    make_room_for_sockets((2 * play.games) + options.spectators + options.logins);
    auto wins = wins_over_expert(options.wins);

    const Nodes nodes(setup);
    Crowd crowd(nodes.ports());
    begin_timed_play(crowd, play);

    const auto measure = [&](std::string_view prefix) {
        const Reading from(nodes, crowd);
        auto latencies = play_until(crowd, from.time + play.window);
        print_pace(prefix, from, Reading(nodes, crowd));
        return print_latencies(prefix, latencies);
    };
    const double quiet = measure("quiet_");

    Bystanders bystanders(nodes.ports().front(), options, std::move(wins));
    crowd.network().run_until("the first login, replay and watched move",
                              [&] { return bystanders.are_under_way(); });

    const Chores before = bystanders.done();
    const double contended = measure("contended_");
    const Chores after = bystanders.done();
    fmt::print("logins={} replays={} spectators={} watched_moves={}\n",
               after.logins - before.logins, after.replays - before.replays, options.spectators,
               after.watched_moves - before.watched_moves);

    finish(crowd);
    const auto times = bystanders.stop();
    print_replay_time("new", times.new_wins);
    print_replay_time("repeated", times.repeated_wins);
    fmt::print("p99_ratio={:.2f}\n", contended / quiet);
}

}  // namespace sebaris::load
