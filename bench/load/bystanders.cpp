#include "bystanders.hpp"

#include <deque>

#include "sebaris/ai/computer.hpp"

#include "table.hpp"

namespace sebaris::load {
namespace {

using namespace std::chrono_literals;
namespace event = protocol::event;

constexpr const char* password = "five stones in a row";
/// Enough that the server never runs out of wins to replay.
constexpr std::size_t pending_wins = 8;
constexpr Duration verdict_poll = 10ms;

/// Black is Expert too, with another seed.
std::optional<protocol::Win> try_to_win(std::uint32_t seed) {
    protocol::Win win{ai::current_edition, Level::expert, Color::black, seed};
    Game game;

    while (!game.outcome()) {
        const bool is_player = game.next_stone() == win.color;
        const auto action = ai::act({.level = win.level, .seed = is_player ? ~seed : seed}, game);
        const Move move = std::get<Move>(*action);

        if (!game.play(move)) throw std::logic_error("Expert chose an illegal move");
        win.moves.push_back(to_string(move));
    }

    if (game.outcome()->winner != win.color) return std::nullopt;
    return win;
}

std::string credentials_of(const std::string& name) {
    return protocol::to_json(protocol::Credentials{name, password});
}

/// Returns the new account's token.
std::string register_as(Http& http, const std::string& name) {
    return body_of<protocol::Login>(http.post("/api/v1/accounts", credentials_of(name))).token;
}

/// Sockets that all watch one game, and check that they miss nothing.
class Gallery {
public:
    Gallery(Network& network, Port port, int size) : network_(network), spectators_(size) {
        for (Spectator& each : spectators_) {
            each.socket = &network.connect(
                port, [this, &each](std::string_view message) { receive(each, message); });
        }
    }

    void watch(const std::string& game) {
        game_ = game;
        const std::string command =
            protocol::encode(std::int64_t{1}, protocol::command::Watch{{game}});

        for (Spectator& each : spectators_) {
            each.seq = 0;
            each.socket->send(command);
        }
    }

    void wait_for(std::int64_t seq) {
        auto behind = spectators_.begin();
        network_.run_until("every spectator to receive an event", [&] {
            while (behind != spectators_.end() && behind->seq >= seq) {
                ++behind;
            }
            return behind == spectators_.end();
        });
    }

private:
    struct Spectator {
        Socket* socket = nullptr;
        std::int64_t seq = 0;
    };

    void receive(Spectator& spectator, std::string_view message) const {
        const auto heard = event_in(message);
        if (!heard) return;

        const auto follow = [&](const auto& change) {
            expect(change.game == game_ && change.seq == ++spectator.seq,
                   "a gap or a repeat in a spectator's seq", message);
        };
        expect(!std::holds_alternative<event::Error>(*heard), "a spectator was refused", message);
        if (const auto* state = std::get_if<event::State>(&*heard)) spectator.seq = state->seq;
        if (const auto* moved = std::get_if<event::Moved>(&*heard)) follow(*moved);
        if (const auto* ended = std::get_if<event::Ended>(&*heard)) follow(*ended);
    }

    Network& network_;
    std::vector<Spectator> spectators_;
    std::string game_;
};

}  // namespace

std::vector<protocol::Win> wins_over_expert(int count) {
    std::vector<protocol::Win> wins;
    for (std::uint32_t seed = 1; std::ssize(wins) < count; ++seed) {
        throw_if_interrupted();
        if (auto win = try_to_win(seed)) wins.push_back(*std::move(win));
    }
    return wins;
}

Bystanders::Bystanders(Port port, const ContentionOptions& options, std::vector<protocol::Win> wins)
    : port_(port), options_(options), wins_(std::move(wins)) {
    for (int number = 0; number < options.logins; ++number) {
        start([this, number] { log_in(number); });
    }
    if (!wins_.empty()) start([this] { send_wins(); });
    if (options.spectators > 0) start([this] { watch(); });
}

void Bystanders::start(std::function<void()> work) {
    threads_.push_back(std::async(std::launch::async, std::move(work)));
}

bool Bystanders::are_under_way() {
    for (auto& thread : threads_) {
        // Only a failure ends a thread early.
        if (thread.wait_for(0s) == std::future_status::ready) thread.get();
    }
    return (options_.logins == 0 || logins_ > 0) && (wins_.empty() || replays_ > 0) &&
           (options_.spectators == 0 || watched_moves_ > 0);
}

Bystanders::ReplayTimes Bystanders::stop() {
    stopping_ = true;
    for (auto& thread : threads_) {
        thread.get();
    }
    return replay_times_;
}

void Bystanders::log_in(int number) {
    const std::string name = "caller" + std::to_string(number);
    Http http(port_);
    register_as(http, name);

    while (!stopping_) {
        const Reply reply = http.post("/api/v1/sessions", credentials_of(name));
        expect(body_of<protocol::Login>(reply).name == name, reply);
        ++logins_;
    }
}

/// An account's repeat of a win is not replayed, but another account's is. So each pass over the
/// wins has an account of its own.
void Bystanders::send_wins() {
    Http http(port_);
    std::string token;
    std::deque<std::string> pending;
    Instant last_verdict;

    for (std::size_t sent = 0; !stopping_; ++sent) {
        const std::size_t index = sent % wins_.size();
        if (index == 0) token = register_as(http, "winner" + std::to_string(sent));

        const Reply receipt = http.post("/api/v1/results", protocol::to_json(wins_[index]), token);
        expect(receipt.status == 202, receipt);
        pending.push_back(body_of<protocol::Award>(receipt).id);

        if (sent == 0) last_verdict = Clock::now();
        if (pending.size() < pending_wins) continue;

        poll_for("a verdict", verdict_poll, [&] {
            const Reply reply = http.get("/api/v1/results/" + pending.front());
            const auto verdict = body_of<protocol::Award>(reply);
            if (verdict.status == "pending") return stopping_.load();

            const bool is_new = verdict.status == "accepted";
            expect(is_new || verdict.reason == "duplicate", reply);

            const Instant now = Clock::now();
            auto& times = is_new ? replay_times_.new_wins : replay_times_.repeated_wins;
            times.push_back(now - last_verdict);
            last_verdict = now;
            ++replays_;
            return true;
        });
        pending.pop_front();
    }
}

void Bystanders::watch() {
    Network network;
    Tally tally;
    Table table(network, {port_, port_}, tally);
    Gallery gallery(network, port_, options_.spectators);

    const auto wait_for_players = [&] {
        network.run_until("the watched game's players", [&] { return table.is_idle(); });
    };
    wait_for_players();

    while (!stopping_) {
        if (!table.has_game_in_play()) {
            table.begin({});
            wait_for_players();
            gallery.watch(table.game().id);
            gallery.wait_for(table.seq());
        }

        const Instant moved_at = Clock::now();
        table.move(moved_at);
        wait_for_players();
        gallery.wait_for(table.seq());
        ++watched_moves_;

        network.run_until(moved_at + options_.play.interval);
    }
}

}  // namespace sebaris::load
