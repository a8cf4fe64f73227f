#include "device.hpp"

#include <algorithm>

#include "sebaris/accounts/hello.hpp"
#include "sebaris/lobby/seeks.hpp"
#include "sebaris/points/results.hpp"
#include "sebaris/protocol/version.hpp"

#include "player_habits.hpp"
#include "world.hpp"

namespace sebaris::server::simulation {

void Device::live() {
    if (world_.has_ended()) return;

    Timeline& timeline = world_.timeline;
    if (!socket_ || world_.is_disk_down() || is_up_to_date()) last_up_to_date_ = timeline.now();
    world_.check(wire_.is_open, "nobody is logged out unasked");
    world_.check(timeline.now() - last_up_to_date_ < 10s, "a stored event is soon broadcast");

    if (world_.has_fault(150)) {
        disconnect();
        if (timeline.one_in(6)) asleep_until_ = timeline.now() + timeline.up_to(30s);
    }
    if (!is_acting_ && world_.is_up() && timeline.now() >= asleep_until_) {
        world_.node().background().start(act());
    }
    timeline.after(timeline.up_to(500ms), [this] { live(); });
}

void Device::disconnect() {
    if (socket_) std::exchange(socket_, nullptr)->on_close();
}

Task<> Device::act() {
    is_acting_ = true;
    try {
        if (!socket_) co_await connect();
        if (!wish_ && world_.is_open()) wish_ = next_wish();

        const Socket socket = socket_;
        if (socket && wish_) {
            auto sending = std::visit([&](auto& wish) { return send(socket, wish); }, *wish_);
            co_await sending;

            const bool answer_is_lost = socket != socket_ || world_.has_fault(15);
            if (!answer_is_lost) wish_.reset();
            if (answer_is_lost) ++world_.counts["repeat"];
        }
    } catch (const StoreUnavailable&) {
        ++world_.counts["busy"];
    }
    is_acting_ = false;
}

Task<> Device::connect() {
    const Socket socket =
        std::make_shared<SocketSession>(world_.node().context(), protocol::current_version);
    socket->on_open(wire_);
    socket->part<games::GameSession>(*this);
    socket_ = socket;
    std::erase_if(games_, [](const auto& each) { return each.second.end.has_value(); });

    try {
        const protocol::command::Hello hello{login_.token};
        const auto welcome = co_await accounts::hello(*socket, hello);
        world_.check(welcome.has_value(), "a login outlives its sockets and its server");

        std::map<GameId, std::optional<domain::Seq>> wanted;
        for (const GameId& game : *welcome->games) {
            wanted[game] = std::nullopt;
        }
        for (const auto& [game, match] : games_) {
            wanted[game] = match.seq;
        }
        for (const auto& each : wanted) {
            const auto watched =
                co_await socket->part<games::GameSession>().watch(each.first, each.second);
            world_.check(watched.has_value(), "a game that was seen is never lost");
        }
    } catch (const StoreUnavailable&) {
        disconnect();
        throw;
    }
}

std::optional<Device::Wish> Device::next_wish() {
    Timeline& timeline = world_.timeline;

    bool is_playing = false;
    for (const auto& [game, match] : games_) {
        const auto seat = match.seat_of(account().id);
        if (!seat) continue;

        if (const auto command = next_command(timeline, match, *seat)) return Play{game, *command};
        is_playing = is_playing || !match.end;
    }

    if (const auto challenge = std::exchange(challenge_, std::nullopt)) {
        if (timeline.one_in(4)) return Play{*challenge, domain::DeclineChallenge{}};
        return Play{*challenge, domain::Join{}};
    }
    if (timeline.one_in(400)) return any_win(timeline);
    if (timeline.one_in(is_playing ? 40 : 2)) return wish_for_a_game();
    return std::nullopt;
}

Device::Wish Device::wish_for_a_game() {
    Timeline& timeline = world_.timeline;
    const std::string key = world_.secrets.new_id();

    // Everyone goes for the same invitation, so seats are raced for.
    if (const auto& invitation = world_.latest_invitation; invitation && timeline.one_in(2)) {
        if (timeline.one_in(8)) return Watch{*invitation};
        return Play{*invitation, domain::Join{}};
    }
    if (timeline.one_in(20)) return Seek{{.days = 1}, key};
    if (timeline.one_in(2))
        return Seek{{.clock = domain::TimeControl{15s}, .rated = timeline.one_in(2)}, key};

    games::GameRequest request{.terms = any_terms(timeline), .key = key};
    if (timeline.one_in(3)) request.opponent = world_.any_name();
    if (timeline.one_in(20)) request.opponent = "Bot~Tupai";
    if (timeline.one_in(20)) request.opponent = Level::easy;
    return Create{request};
}

Task<> Device::send(Socket socket, Play& play) {
    if (std::holds_alternative<domain::Join>(play.command)) {
        std::ignore = co_await socket->part<games::GameSession>().join(play.game);
    } else if (std::holds_alternative<domain::Claim>(play.command)) {
        std::ignore = co_await socket->part<games::GameSession>().claim(play.game);
    } else {
        const Millis lag = world_.timeline.up_to(world_.timeline.one_in(10) ? 3s : 80ms);
        const auto played =
            co_await socket->part<games::GameSession>().play(play.game, play.command, lag);

        const auto* place = std::get_if<domain::Place>(&play.command);
        if (played && place != nullptr) {
            world_.check(
                [&] { world_.auditor.check_acknowledged(play.game, account().id, *place); });
        }
    }
}

Task<> Device::send(Socket socket, Create& create) {
    const auto game = co_await socket->part<games::GameSession>().create(create.request);
    if (create.first_answer) {
        world_.check(game && *game == create.first_answer, "a repeat gets the first answer");
    }
    if (!game) co_return;

    world_.check(world_.auditor.length_of(*game) > 0, "an acknowledged game is on disk");
    create.first_answer = *game;
    world_.latest_invitation = *game;
}

Task<> Device::send(Socket socket, Seek& seek) {
    const std::optional key = seek.key;
    std::ignore = co_await world_.node().context().service<lobby::Seeks>().add(
        account(), games::address_of(*socket), seek.terms, key);
}

Task<> Device::send(Socket socket, Watch& watch) {
    std::ignore = co_await socket->part<games::GameSession>().watch(watch.game, std::nullopt);
}

Task<> Device::send(Socket /*socket*/, domain::Win& win) {
    const auto receipt =
        co_await world_.node().context().service<points::Results>().submit(account().id, win, "");
    world_.check(receipt.has_value(), "a legal win is taken in");
}

void Device::on_state(const GameView& game) {
    domain::Match& seen = games_[game.id];
    world_.check(game.match.seq >= seen.seq, "a game never goes back");
    world_.check(game.match.seq <= world_.auditor.length_of(game.id), "a state is on disk");
    seen = game.match;

    for (const Seat seat : domain::both_seats) {
        const auto player = game.match.sides[seat].player;
        world_.check(!player || !world_.is_pupil(*player) || world_.is_pupil(account().id),
                     "only classmates hear of a pupil's game");
    }
}

void Device::on_event(const GameView& game, const domain::Event& event) {
    world_.check([&] { world_.auditor.check_broadcast(game.id, game.match.seq, event); });

    // After a reconnection it may hear again what it knows, but it must never miss anything.
    domain::Match& seen = games_[game.id];
    world_.check(game.match.seq <= seen.seq + 1, "a client hears every event, in order");
    if (game.match.seq > seen.seq) {
        world_.check(domain::apply(seen, event) && seen == game.match,
                     "events add up to the state");
    }
}

bool Device::is_up_to_date() const {
    return socket_ && std::ranges::all_of(games_, [&](const auto& each) {
               return each.second.end || each.second.seq == world_.auditor.length_of(each.first);
           });
}

}  // namespace sebaris::server::simulation
