// Spoilers who want the server's processor: for the computer's moves, for replays and for reading.
#include <list>

#include "bystanders.hpp"
#include "crowd.hpp"
#include "figures.hpp"
#include "trial.hpp"

namespace sebaris::load {
namespace {

using namespace std::chrono_literals;
namespace command = protocol::command;

constexpr int points_of_board = 225;

// The hosted computer

void ask_for_openings(Trial& trial) {
    const command::Create opening{
        {.opening = Opening::swap2}, protocol::ColorWish::white, Level::expert};
    // Its last stone is the one that takes a search.
    constexpr std::uint32_t last_of_three = 2;

    int owed = 0;
    for (int guests = trial.scaled(40); guests > 0; --guests) {
        Visitor& spoiler = trial.guest(spoilers_address);
        spoiler.on_event = [&owed](std::string_view message) {
            const auto moved = protocol::decode<protocol::event::Moved>(message);
            if (moved && moved->ply == last_of_three) --owed;
        };
        for (int games = trial.scaled(50); games > 0; --games, ++owed) {
            spoiler.send(opening);
        }
        trial.network().run_until("new games", [&] { return spoiler.is_answered(); });
    }

    Visitor& player = trial.guest({});
    bool has_moved = false;
    player.on_event = [&](std::string_view message) {
        has_moved = has_moved || has_type(message, "moved");
    };

    Duration longest{};
    for (int games = trial.scaled(20); games > 0; --games) {
        const Instant asked = Clock::now();
        has_moved = false;
        player.send(command::Create{.color = protocol::ColorWish::white, .computer = Level::easy});
        trial.network().run_until("a move from Easy", [&] { return has_moved; });
        longest = std::max(longest, Clock::now() - asked);
    }
    trial.note("spoilers_games_still_waiting", owed);
    trial.report("longest_move_from_easy_ms", in_ms(longest), 1000);
}

// Replays

std::string claim(Http& http, const Visitor& winner, const protocol::Win& win) {
    const Reply receipt = http.post("/api/v1/results", protocol::to_json(win), winner.token);
    return body_of<protocol::Award>(receipt).id;
}

std::string status_of(Http& http, const std::string& result) {
    return body_of<protocol::Award>(http.get("/api/v1/results/" + result)).status;
}

void send_the_same_wins(Trial& trial) {
    const int copied = trial.scaled(22);
    const auto wins = wins_over_expert(copied + trial.scaled(5));

    Http flood(trial.port(), spoilers_address);
    std::vector<std::string> claims;
    for (int guests = trial.scaled(120); guests > 0; --guests) {
        const Visitor& spoiler = trial.guest(spoilers_address);
        for (const protocol::Win& win : std::span(wins).first(copied)) {
            claims.push_back(claim(flood, spoiler, win));
        }
    }

    Http http(trial.port());
    const Visitor& winner = trial.guest({});
    Duration longest{};
    for (const protocol::Win& win : std::span(wins).subspan(copied)) {
        const Instant sent = Clock::now();
        const std::string result = claim(http, winner, win);
        poll_for("a verdict", 10ms, [&] { return status_of(http, result) != "pending"; });
        longest = std::max(longest, Clock::now() - sent);
        expect(status_of(http, result) == "accepted", "a win was not paid", result);
    }

    const auto first_pending = std::ranges::partition_point(
        claims, [&](const std::string& each) { return status_of(http, each) != "pending"; });
    trial.note("spoilers_wins_still_waiting", static_cast<double>(claims.end() - first_pending));
    trial.report("longest_verdict_ms", in_ms(longest), 2000);
}

// Reading

/// The moves of a game that fills the board, with never three in a row.
std::vector<std::string> drawn_game() {
    std::vector<std::string> moves(points_of_board);
    std::array<std::size_t, 2> next_ply{0, 1};

    for (int index = 0; index < points_of_board; ++index) {
        const int column = index % 15;
        const int row = index / 15;
        std::size_t& ply = next_ply.at(((column / 2) + row) % 2);
        moves.at(ply) = to_string(*Point::at(column, row));
        ply += 2;
    }
    return moves;
}

struct Pair {
    Visitor& black;
    Visitor& white;
    std::string game;

    void begin() {
        game = black.must(command::Create{.color = protocol::ColorWish::black}).game.value();
        white.must(command::Join{{game}});
    }

    Visitor& mover(std::uint32_t ply) const { return ply % 2 == 0 ? black : white; }
};

/// Plays the first moves of `drawn_game` in each pair's game, side by side.
void play_drawn_games(Trial& trial, std::span<const Pair> pairs, std::uint32_t plies) {
    const auto moves = drawn_game();
    for (std::uint32_t ply = 0; ply < plies; ++ply) {
        for (const Pair& pair : pairs) {
            pair.mover(ply).send(command::Move{{pair.game}, ply, moves.at(ply)});
        }
        trial.network().run_until("moves", [&] {
            return std::ranges::all_of(
                pairs, [ply](const Pair& pair) { return pair.mover(ply).is_answered(); });
        });
    }
}

/// Reports the latency of others' moves while threads each call `flood`, which must return soon
/// after it is told to stop. The window begins with the flood, so it includes the first burst.
void time_moves_beside(Trial& trial, int threads,
                       const std::function<void(const std::stop_token&)>& flood) {
    Crowd crowd({trial.port()});
    crowd.seat(trial.scaled(20), Crowd::Ends::spread);
    crowd.play_every(100ms);

    std::vector<std::future<void>> outcomes;
    std::vector<std::jthread> floods;
    for (int thread = 0; thread < threads; ++thread) {
        std::packaged_task<void(std::stop_token)> task(flood);
        outcomes.push_back(task.get_future());
        floods.emplace_back(std::move(task));
    }
    crowd.network().run_until(Clock::now() + trial.window());
    crowd.finish_and_read_back(1);
    auto latencies = crowd.tally().latencies;

    for (std::jthread& each : floods) {
        each.request_stop();
    }
    for (std::future<void>& outcome : outcomes) {
        outcome.get();
    }
    trial.note("moves", static_cast<double>(latencies.size()));
    trial.note("move_p50_us", in_us(percentile(latencies, 50)));
    trial.report("move_p99_ms", in_ms(percentile(latencies, 99)), 50);
}

/// Sends the command again at each answer, but no faster than a socket may.
void repeat_watch(Network& network, Visitor& spoiler, const command::Watch& watch, int& answers) {
    const Instant next = Clock::now() + 10ms;
    spoiler.send(watch, [&, next](const Visitor::Answer& /*answer*/) {
        ++answers;
        network.at(next, [&] { repeat_watch(network, spoiler, watch, answers); });
    });
}

void watch_from_the_start(Trial& trial) {
    const auto plies = static_cast<std::uint32_t>(2 * trial.scaled(100));
    Pair pair{trial.guest(spoilers_address), trial.guest(spoilers_address)};
    pair.begin();
    play_drawn_games(trial, {&pair, 1}, plies);

    // Each offer and each takeback is told as a whole state.
    for (int takebacks = trial.scaled(100); takebacks > 0; --takebacks) {
        pair.black.must(command::Move{{pair.game}, plies, drawn_game().at(plies)});
        pair.black.must(command::Offer{{pair.game}, protocol::What::takeback});
        pair.white.must(command::Accept{{pair.game}, protocol::What::takeback});
    }

    int answers = 0;
    time_moves_beside(trial, 1, [&](const std::stop_token& stop) {
        const command::Watch watch{{pair.game}, 0};
        Network network;
        std::list<Visitor> spoilers;
        for (int sockets = trial.scaled(200); sockets > 0; --sockets) {
            Visitor& spoiler = spoilers.emplace_back(network, trial.port(), spoilers_address);
            repeat_watch(network, spoiler, watch, answers);
        }
        while (!stop.stop_requested()) {
            network.run_until(Clock::now() + 50ms);
        }
    });
    trial.note("spoilers_watches", answers);
}

void list_full_games(Trial& trial) {
    // A socket's commands are limited, so the player has several.
    constexpr int rounds = 5;
    const Visitor& player = trial.guest(spoilers_address);
    std::vector<Pair> pairs;
    for (int tables = trial.scaled(100 / rounds); tables > 0; --tables) {
        pairs.push_back({trial.stranger(spoilers_address), trial.guest(spoilers_address)});
        pairs.back().black.greet(player.token);
    }
    for (int round = 0; round < trial.scaled(rounds); ++round) {
        std::ranges::for_each(pairs, &Pair::begin);
        play_drawn_games(trial, pairs, points_of_board);
    }

    std::atomic<int> served = 0;
    std::atomic<int> refused = 0;
    time_moves_beside(trial, trial.scaled(200), [&](const std::stop_token& stop) {
        Http http(trial.port(), spoilers_address);
        while (!stop.stop_requested()) {
            const Reply reply = http.get("/api/v1/players/" + player.name + "/games?limit=100");
            expect(reply.status == 200 || reply.status == 429, reply);
            ++(reply.status == 200 ? served : refused);
            if (reply.status == 429) std::this_thread::sleep_for(100ms);
        }
    });
    trial.note("spoilers_lists", served);
    trial.note("spoilers_refusals", refused);
}

}  // namespace

std::vector<Spoiler> spoilers_of_work() {
    return {
        {"computer",
         "40 guests each begin 50 Swap2 games in which Expert places the first stones. Then a\n"
         "player begins 20 games against Easy, each timed until Easy's first move.",
         ask_for_openings},
        {"replays",
         "120 guests each send the same 22 wins over Expert. Then a player sends 5 other wins,\n"
         "each timed until it is paid.",
         send_the_same_wins},
        {"watches",
         "200 sockets repeat `watch` with `since: 0`, on a game of 200 moves and 100 takebacks.\n"
         "Meanwhile 20 games each have a move every 0.1 s, timed as in `soak`.",
         watch_from_the_start},
        {"lists",
         "200 connections repeat the request for a list of 100 games that fill the board.\n"
         "Moves are timed as for `watches`.",
         list_full_games},
    };
}

}  // namespace sebaris::load
