// The measurement of one large Swiss: pairing it, beginning its games, and playing them.
#include <deque>
#include <future>
#include <mutex>

#include <fmt/format.h>

#include "sebaris/protocol/tournaments.hpp"

#include "commands.hpp"
#include "figures.hpp"
#include "server.hpp"
#include "table.hpp"
#include "visitor.hpp"

namespace sebaris::load {
namespace {

/// Reads the tournament and a page of its standings for each hint, as the browser app does.
class StandingsReaders {
public:
    StandingsReaders(Port port, std::string path) : path_(std::move(path)) {
        for (std::uint8_t host = 2; host < 2 + addresses; ++host) {
            threads_.push_back(std::async(std::launch::async, [=, this] { read(port, {host}); }));
        }
    }
    ~StandingsReaders() { is_stopped_ = true; }

    StandingsReaders(const StandingsReaders&) = delete;
    StandingsReaders& operator=(const StandingsReaders&) = delete;

    void read_for(const std::string& token) {
        const std::scoped_lock lock(mutex_);
        tokens_.push_back(token);
    }

    /// Gives how many pages were read, and throws if one was wrong.
    int finish() {
        is_stopped_ = true;
        for (auto& thread : threads_) {
            thread.get();
        }
        return pages_;
    }

private:
    static constexpr int addresses = 4;

    std::optional<std::string> next_token() {
        const std::scoped_lock lock(mutex_);
        if (tokens_.empty()) return std::nullopt;

        std::string token = std::move(tokens_.front());
        tokens_.pop_front();
        return token;
    }

    void read(Port port, Address from) {
        std::optional<Http> http;
        while (!is_stopped_) {
            const auto token = next_token();
            if (!token) {
                std::this_thread::sleep_for(std::chrono::milliseconds(2));
                continue;
            }

            if (!http) http.emplace(port, from);
            for (const char* part : {"", "/standings?limit=20"}) {
                const Reply reply = http->get(path_ + part, *token);
                expect(reply.status == 200, reply);
            }
            ++pages_;
        }
    }

    std::string path_;
    std::mutex mutex_;
    std::deque<std::string> tokens_;
    std::atomic<int> pages_ = 0;
    std::atomic<bool> is_stopped_ = false;
    /// Last, so that they end first.
    std::vector<std::future<void>> threads_;
};

class Swiss {
public:
    Swiss(Port port, int players) : port_(port), http_(port) {
        const std::string account = R"({"name": "organiser", "password": "five in a row"})";
        token_ = body_of<protocol::Login>(http_.post("/api/v1/accounts", account)).token;

        const std::string plan = R"({"name": "Load", "format": "swiss", "rounds": 3,
                                     "clock": {"initial_s": 3600, "increment_s": 0}})";
        const Reply made = http_.post("/api/v1/tournaments", plan, token_);
        id_ = body_of<protocol::MadeTournament>(made).id;

        for (int count = 0; count < players; ++count) {
            Visitor& player = players_.emplace_back(network_, port, Address{});
            player.greet();
            player.on_event = [this, &player](std::string_view message) { hear(player, message); };
            by_name_[player.name] = &player;
            body_of<protocol::Tournament>(http_.post(path("/players"), "{}", player.token));
        }
    }

    /// Gives the time to pair and store it.
    Duration play_first_round_on_real_boards() {
        const Duration taken = start(R"({"real_boards": true})");
        for (const protocol::Pairing& pairing : pairings(1)) {
            const std::string board = path("/rounds/1/boards/" + std::to_string(pairing.board));
            const char* result =
                pairing.board % 3 == 0 ? R"({"result": "second"})" : R"({"result": "first"})";
            body_of<protocol::Tournament>(http_.put(board, token_, result));
        }
        return taken;
    }

    /// Gives the time until every player has heard of their game.
    Duration begin_second_round() {
        readers_.emplace(port_, path());
        for (Visitor& player : players_) {
            player.must(protocol::command::WatchTournament{{id_}});
        }

        const Instant asked = Clock::now();
        start("{}");
        network_.run_until("games to begin", [&] { return started_ == players_.size(); });
        return Clock::now() - asked;
    }

    std::vector<Duration> play(const Play& pace) {
        const Instant begun = Clock::now();
        const auto round = pairings(2);
        for (const protocol::Pairing& pairing : round) {
            Board& board = boards_[pairing.game.value()];
            board = {.game = pairing.game.value(),
                     .seats = {by_name_.at(pairing.first), by_name_.at(pairing.second.value())},
                     .script = {shortest_game + (pairing.board % (longest_game - shortest_game))},
                     .due = begun + (pace.interval * pairing.board / std::ssize(round)),
                     .interval = pace.interval};
            move_when_due(board);
        }

        measured_from_ = begun + pace.warm_up;
        network_.run_until(measured_from_ + pace.window);
        network_.run_until("a move", [&] { return !latencies_.empty(); });
        return latencies_;
    }

    int open_boards() { return body_of<protocol::Tournament>(http_.get(path())).open_boards; }
    int finish_reading() { return readers_.value().finish(); }

private:
    struct Board {
        std::string game;
        std::array<Visitor*, 2> seats{};
        Script script;
        int ply = 0;
        Instant due;
        Duration interval{};
    };

    std::string path(const std::string& part = "") const {
        return "/api/v1/tournaments/" + id_ + part;
    }

    std::vector<protocol::Pairing> pairings(int round) {
        const Reply reply = http_.get(path("/rounds/" + std::to_string(round)));
        return body_of<protocol::Pairings>(reply).pairings;
    }

    /// The sockets are read meanwhile.
    Duration start(const std::string& body) {
        auto starting = std::async(std::launch::async, [&] {
            const Instant asked = Clock::now();
            body_of<protocol::Tournament>(http_.post(path("/start"), body, token_));
            return Clock::now() - asked;
        });
        while (starting.wait_for(Duration()) != std::future_status::ready) {
            network_.run_until(Clock::now() + std::chrono::milliseconds(2));
        }
        return starting.get();
    }

    void move_when_due(Board& board) {
        network_.at(board.due, [&board] {
            const auto ply = static_cast<std::uint32_t>(board.ply);
            const std::string at = to_string(board.script.at(board.ply));
            board.seats.at(ply % 2)->send(protocol::command::Move{{board.game}, ply, at});
        });
    }

    void hear(const Visitor& player, std::string_view message) {
        if (has_type(message, "started")) ++started_;
        if (has_type(message, "tournament_changed")) readers_.value().read_for(player.token);
        if (!has_type(message, "moved")) return;

        const auto moved = std::get<protocol::event::Moved>(event_in(message).value());
        Board& board = boards_.at(moved.game);
        if (&player == board.seats.at(moved.ply % 2)) return;

        expect(moved.at == board.script.at(board.ply), "not the move that was played", message);
        if (board.due >= measured_from_) latencies_.push_back(Clock::now() - board.due);
        board.due += board.interval;
        if (++board.ply < board.script.length) move_when_due(board);
    }

    Port port_;
    Network network_;
    Http http_;
    std::string token_;
    std::string id_;

    std::deque<Visitor> players_;
    std::map<std::string, Visitor*> by_name_;
    std::size_t started_ = 0;
    std::optional<StandingsReaders> readers_;

    std::map<std::string, Board> boards_;
    Instant measured_from_;
    std::vector<Duration> latencies_;
};

}  // namespace

void tournament(const Setup& setup, const TournamentOptions& options) {
    const Scratch scratch(setup.folder);
    const bool is_temporary = options.database.empty();
    const Server server(setup.server, is_temporary ? scratch.file("load.db") : options.database);

    const int games = options.play.games;
    Swiss swiss(server.port(), 2 * games);
    const Duration paired = swiss.play_first_round_on_real_boards();
    fmt::print("players={} paired_s={:.2f}\n", 2 * games, in_seconds(paired));
    fmt::print("games={} paired_and_begun_s={:.2f}\n", games,
               in_seconds(swiss.begin_second_round()));

    auto latencies = swiss.play(options.play);
    const auto ms = [&](double percent) { return in_ms(percentile(latencies, percent)); };
    fmt::print("moves={} p50_ms={:.2f} p99_ms={:.2f} max_ms={:.2f}\n", latencies.size(), ms(50),
               ms(99), ms(100));
    fmt::print("results={} standings_read={}\n", games - swiss.open_boards(),
               swiss.finish_reading());
}

}  // namespace sebaris::load
