// The explorer: how a search's time grows with the games, and what indexing them costs.
#include <random>

#include <fmt/format.h>

#include "sebaris/explorer/sql.hpp"
#include "sebaris/games/sql/event_format.hpp"
#include "sebaris/records/search.hpp"
#include "sebaris/rules/notation.hpp"

#include "answers.hpp"
#include "commands.hpp"
#include "crowd.hpp"
#include "database.hpp"
#include "figures.hpp"
#include "server.hpp"

namespace sebaris::load {
namespace {

namespace positions = server::explorer;
using records::Verdict;

constexpr int searches_checked = 3;

/// The same for the same number: 20 to 60 stones, each beside one of the last few. The first few
/// have little choice, as in real openings.
std::vector<Move> made_up_game(int number) {
    std::minstd_rand random(static_cast<std::uint32_t>(number) * 2'654'435'761U);
    const auto pick = [&](int count) { return static_cast<int>(random() / 16 % count); };

    Board board;
    std::vector<Move> moves{Point::centre({})};
    board.place(Point::centre({}), Color::black);
    for (const int length = 20 + pick(41); std::ssize(moves) < length;) {
        const int plies = static_cast<int>(moves.size());
        const Point near =
            *moves[plies - 1 - pick(pick(8) == 0 ? plies : std::min(plies, 4))].point();
        const int reach = plies < 6 ? 1 : 2;
        const int column = near.column() - reach + pick((2 * reach) + 1);

        const auto point = Point::at(column, near.row() - reach + pick((2 * reach) + 1));
        if (point && board.place(*point, Color::black)) moves.emplace_back(*point);
    }
    return moves;
}

Verdict verdict_of(int number) {
    return number % 2 == 0 ? Verdict::black : Verdict::white;
}

/// Writes the index of so many games, but not the games. docs/explorer.md describes its tables.
void fill_index(const std::string& file, int games) {
    std::vector<positions::Visit> visits;
    for (int game = 1; game <= games; ++game) {
        const auto more =
            positions::visits_of(made_up_game(game), Rule::freestyle, game, verdict_of(game));
        visits.insert(visits.end(), more.begin(), more.end());
    }
    std::ranges::sort(visits);

    Filling db(file);
    // In two passes, which leaves room in the pages as a server's writes would.
    for (const bool is_late : {false, true}) {
        for (const auto& [position, game, sequel] : visits) {
            if ((game % 8 == 0) != is_late) continue;
            db.insert("INSERT INTO position_visits VALUES (?, ?, ?)", {position, game, sequel});
        }
    }

    for (auto next = visits.begin(); next != visits.end();) {
        const std::int64_t position = next->position;
        std::vector<positions::Branch> branches;
        for (; next != visits.end() && next->position == position; ++next) {
            branches.push_back(positions::Branch::of(*next));
        }
        if (std::ssize(branches) < positions::sql::crowd) continue;

        for (const auto& sum : positions::merged(std::move(branches))) {
            db.insert("INSERT INTO position_replies VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                      {position, sum.reply, sum.games, sum.black, sum.white, sum.draws,
                       sum.first_game, sum.way});
        }
    }
    db.finish();
}

/// Stores ended games that wait to be indexed, as an upgrade finds them.
void add_backlog(const std::string& file, int first, int count) {
    Filling db(file);
    for (int number = first; number < first + count; ++number) {
        domain::Events log{
            {.change = domain::Created{.players = {domain::PlayerId{-98}, domain::PlayerId{-96}}}}};
        Game game;
        for (const Move move : made_up_game(number)) {
            if (game.play(move)) log.push_back({.change = domain::Placed{move}});
        }
        log.push_back({.change = domain::Ended{domain::EndReason::resign, Seat::first}});

        std::string rows;
        for (std::size_t seq = 1; seq <= log.size(); ++seq) {
            const std::string body = server::games::sql::encode_event(log[seq - 1]);
            rows += fmt::format("{}({}, {}, x'{:02x}')", seq == 1 ? "" : ",", number, seq,
                                fmt::join(std::vector<std::uint8_t>(body.begin(), body.end()), ""));
        }
        db.run(fmt::format(R"(INSERT INTO games (number, id, seq, changed, status, rule, rated)
                              VALUES ({0}, 'old{0}', {1}, 0, 'ended', 'freestyle', 0);
                              INSERT INTO events (game, seq, body) VALUES {2})",
                           number, log.size(), rows));
    }
    db.finish();
}

std::string search_path(std::span<const Move> moves) {
    return "/api/v1/explorer?rule=freestyle&moves=" + to_string(moves);
}

/// Compares an answer with a search through all the games.
void check_search(Http& http, int games, std::span<const Move> moves) {
    Board board;
    Color mover = Color::black;
    for (const Move move : moves) {
        board.place(*move.point(), std::exchange(mover, opposite(mover)));
    }

    records::PositionSearch search(board, mover);
    for (int game = 1; game <= games; ++game) {
        const auto arrival = search.find_in(made_up_game(game));
        if (arrival) search.count(*arrival, verdict_of(game));
    }
    const Reply reply = http.get(search_path(moves));
    expect(reply.body == records::to_json(search), reply);
}

void time_searches(const Setup& setup, const std::array<std::string, 2>& files,
                   const ExplorerOptions& options) {
    const std::array servers{Server(setup.server, files[0]), Server(setup.server, files[1])};
    std::array clients{Http(servers[0].port()), Http(servers[1].port())};
    for (std::size_t plies = 1; plies <= searches_checked; ++plies) {
        check_search(clients[0], options.games.small,
                     std::span<const Move>(made_up_game(1)).first(2 * plies));
    }

    double worst = 0;
    for (const std::size_t plies : {0, 1, 3, 5, 7, 10, 20}) {
        std::array<std::vector<Duration>, 2> times;
        for (int request = 0; request < 2 * options.requests; ++request) {
            // Each goes first in turn, since the first warms the processor's caches for the second.
            const int pair = request / 2;
            const int which = (request + pair) % 2;
            const auto game = made_up_game(1 + (pair % options.games.small));
            const std::string path = search_path(std::span(game).first(plies));

            const Instant start = Clock::now();
            const Reply reply = clients[which].get(path);
            times[which].push_back(Clock::now() - start);
            expect(body_of<protocol::ExploredPosition>(reply).games > 0, reply);
        }

        const double small_us = in_us(percentile(times[0], 50));
        const double large_us = in_us(percentile(times[1], 50));
        fmt::print("stones={:<2} small_us={:.0f} large_us={:.0f} ratio={:.2f}\n", plies, small_us,
                   large_us, large_us / small_us);
        worst = std::max(worst, large_us / small_us);
    }
    fmt::print("worst_ratio={:.2f}\n", worst);
}

std::int64_t games_indexed(const Server& server) {
    Http http(server.port());
    return body_of<protocol::ExploredPosition>(http.get(search_path({}))).games;
}

void time_catching_up(const Setup& setup, const std::string& file, int indexed, int backlog) {
    add_backlog(file, indexed + 1, backlog);
    const Instant start = Clock::now();
    const Server server(setup.server, file);
    poll_for("the games to be indexed", std::chrono::milliseconds(50),
             [&] { return games_indexed(server) == indexed + backlog; });

    const double seconds = in_seconds(Clock::now() - start);
    fmt::print("backlog={} catch_up_s={:.1f} games_per_s={:.0f} cpu_us_per_game={:.0f}\n", backlog,
               seconds, backlog / seconds, in_us(processor_time(server.process())) / backlog);
}

/// Times moves from when all are seated, and says how the index grew meanwhile.
void time_moves(const Setup& setup, const std::string& file, const Play& play,
                std::string_view prefix) {
    const Server server(setup.server, file);
    Crowd crowd({server.port()});
    crowd.seat(play.games, Crowd::Ends::spread);
    crowd.play_every(play.interval);
    crowd.network().run_until(Clock::now() + play.warm_up);

    auto& latencies = crowd.tally().latencies;
    latencies.clear();
    const std::int64_t before = games_indexed(server);
    crowd.network().run_until(Clock::now() + play.window);
    crowd.network().run_until("a move", [&] { return !latencies.empty(); });

    const std::int64_t indexed = games_indexed(server) - before;
    fmt::print("{0}moves={1} {0}p50_ms={2:.2f} {0}p99_ms={3:.2f} {0}indexed_per_s={4:.0f}\n",
               prefix, latencies.size(), in_ms(percentile(latencies, 50)),
               in_ms(percentile(latencies, 99)), ratio(indexed, in_seconds(play.window)));
    crowd.finish_and_read_back(1);
}

}  // namespace

void explorer(const Setup& setup, const ExplorerOptions& options) {
    make_room_for_sockets(2 * options.play.games);
    const Scratch scratch(setup.folder);
    const std::array files{scratch.file("small.db"), scratch.file("large.db")};
    const int large = options.games.large;

    for (const auto& [file, games] :
         {std::pair(files[0], options.games.small), {files[1], large}}) {
        {
            const Server creator(setup.server, file);
        }
        const auto empty_bytes = std::filesystem::file_size(file);
        fill_index(file, games);
        fmt::print("games={} bytes_per_game={:.0f}\n", games,
                   ratio(std::filesystem::file_size(file) - empty_bytes, games));
    }
    time_searches(setup, files, options);
    time_catching_up(setup, files[1], large, options.backlog);
    time_moves(setup, files[1], options.play, "current_");

    // Numbered past the games that were just played.
    add_backlog(files[1], large + options.backlog + 1'000'000, 10 * options.backlog);
    time_moves(setup, files[1], options.play, "behind_");
}

}  // namespace sebaris::load
