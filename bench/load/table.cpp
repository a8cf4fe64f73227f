#include "table.hpp"

#include <utility>

namespace sebaris::load {
namespace {

namespace command = protocol::command;
namespace event = protocol::event;

/// A game's first two events are its creation and the second player's joining.
constexpr std::int64_t seq_of_start = 2;
constexpr Duration pause_when_busy = std::chrono::milliseconds(100);

Color color_at(int ply) {
    return ply % 2 == 0 ? Color::black : Color::white;
}

bool is_scripted_end(const protocol::GameResult& result, Script script) {
    return result.winner == script.winner() && result.reason == "five" && result.line.size() == 5;
}

}  // namespace

Point Script::at(int ply) const {
    const int scattered = length - shortest_game;
    if (ply < scattered) return *Point::at(2 * (ply % 8), 4 + (2 * (ply / 8)));

    // The winner builds on the first row, and the loser, a stone behind, on the third.
    const int stone = ply - scattered;
    return *Point::at(5 + (stone / 2), 2 * (stone % 2));
}

Color Script::winner() const {
    return color_at(length - 1);
}

void read_back(Http& http, const PlayedGame& game) {
    const Reply reply = http.get("/api/v1/games/" + game.id);
    const auto state = body_of<protocol::GameState>(reply);

    expect(state.game == game.id && std::ssize(state.moves) == game.moves, reply);
    for (int ply = 0; ply < game.moves; ++ply) {
        expect(state.moves[ply] == game.script.at(ply), reply);
    }

    expect(state.result.has_value() == game.is_over(), reply);
    if (state.result) expect(is_scripted_end(*state.result, game.script), reply);
}

void Table::send(Player& player, const auto& command) {
    player.unanswered = protocol::encode(++player.commands, command);
    player.socket->send(player.unanswered);
}

Table::Table(Network& network, std::array<Port, 2> ports, Tally& tally,
             std::function<void()> on_idle)
    : network_(network), tally_(tally), on_idle_(std::move(on_idle)) {
    for (std::size_t seat = 0; seat < players_.size(); ++seat) {
        Player& player = players_[seat];
        player.socket = &network.connect(
            ports[seat], [this, &player](std::string_view message) { receive(player, message); });
        send(player, command::Hello{});
    }
}

void Table::begin(Script script) {
    step_ = Step::seating;
    game_ = {.script = script};
    seq_ = seq_of_start;
    for (Player& player : players_) {
        player.seq = 0;
    }
    send(players_.front(), command::Create{.color = protocol::ColorWish::black});
}

void Table::move(Instant since) {
    const auto ply = static_cast<std::uint32_t>(game_.moves);
    const Point at = game_.script.at(game_.moves);
    Player& mover = players_[ply % 2];

    step_ = Step::moving;
    moved_at_ = since;
    expected_move_ = {{game_.id}, ++seq_, ply, at, color_at(game_.moves + 1)};
    // The last move is followed by `ended`.
    if (game_.moves + 1 == game_.script.length) ++seq_;

    send(mover, command::Move{{game_.id}, ply, to_string(at)});
    likely_event_ = protocol::encode(expected_move_);
    likely_answer_ = protocol::encode(event::Ok{.id = mover.commands});
}

void Table::receive(Player& player, std::string_view message) {
    const bool is_moving = step_ == Step::moving;
    if (is_moving && message == likely_event_) {
        hear_move(player, message);
    } else if (is_moving && message == likely_answer_ && !player.unanswered.empty()) {
        player.unanswered.clear();
    } else if (const auto event = event_in(message)) {
        hear(player, *event, message);
    }

    const auto is_done = [this](const Player& each) {
        return each.unanswered.empty() && each.seq == seq_;
    };
    if (!is_idle() && is_done(players_.front()) && is_done(players_.back())) finish_step();
}

void Table::hear(Player& player, const Event& event, std::string_view message) {
    if (const auto* ok = std::get_if<event::Ok>(&event)) {
        hear_ok(player, *ok, message);
    } else if (const auto* error = std::get_if<event::Error>(&event)) {
        expect(error->code == "busy", "refused " + player.unanswered, message);
        ++tally_.busy;
        network_.at(Clock::now() + pause_when_busy,
                    [&player] { player.socket->send(player.unanswered); });
    } else if (const auto* state = std::get_if<event::State>(&event)) {
        hear_state(player, *state, message);
    } else if (const auto* moved = std::get_if<event::Moved>(&event)) {
        const event::Moved& played = expected_move_;
        const bool is_same = moved->game == played.game && moved->seq == played.seq &&
                             moved->ply == played.ply && moved->at == played.at;
        expect(is_same, "not the move that was played", message);
        hear_move(player, message);
    } else if (const auto* ended = std::get_if<event::Ended>(&event)) {
        expect(
            ended->game == game_.id && ended->seq == seq_ && is_scripted_end(*ended, game_.script),
            "not the end that was played", message);
        expect(++player.seq == ended->seq, "a gap or a repeat in seq", message);
    }
}

void Table::hear_ok(Player& player, const event::Ok& ok, std::string_view message) {
    expect(!player.unanswered.empty() && ok.id == protocol::CommandId(player.commands),
           "an answer to no command", message);
    player.unanswered.clear();
    if (step_ != Step::seating || !game_.id.empty()) return;

    expect(ok.game.has_value(), "no game was created", message);
    game_.id = *ok.game;
    send(players_.back(), command::Join{{game_.id}});
}

void Table::hear_state(Player& player, const protocol::GameState& state,
                       std::string_view message) const {
    // Once play has begun, a state may only repeat what the player knows.
    const bool is_start = state.seq <= seq_of_start && state.seq >= player.seq;
    expect(state.game == game_.id && (is_start || state.seq == player.seq),
           "a state that nothing caused", message);
    player.seq = state.seq;
}

void Table::hear_move(Player& player, std::string_view message) {
    expect(++player.seq == expected_move_.seq, "a gap or a repeat in seq", message);

    const Player& mover = players_[game_.moves % 2];
    if (&player != &mover) tally_.latencies.push_back(Clock::now() - moved_at_);
}

void Table::finish_step() {
    if (std::exchange(step_, Step::idle) == Step::moving) {
        ++tally_.moves;
        ++game_.moves;
        if (game_.is_over()) tally_.finished.push_back(game_);
    }
    if (on_idle_) on_idle_();
}

}  // namespace sebaris::load
