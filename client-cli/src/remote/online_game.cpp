#include "sebaris/cli/remote/online_game.hpp"

#include <algorithm>

namespace sebaris::cli {
namespace {

namespace event = protocol::event;
using Duration = OnlineGame::Duration;

/// Bounded, so that no number from a server can overflow the arithmetic on it.
Duration duration_of(std::int64_t milliseconds) {
    return std::clamp<Duration>(Duration(milliseconds), Duration::zero(), std::chrono::years(1));
}

Duration until(OnlineGame::Instant then, OnlineGame::Instant now) {
    return std::max(std::chrono::ceil<Duration>(then - now), Duration::zero());
}

/// After a move, a snapshot follows with whichever of these still hold.
void clear_standing_matters(protocol::GameState& state) {
    state.offers.clear();
    state.closed_offer.reset();
    state.awaited.reset();
}

}  // namespace

std::optional<Color> color_in(const protocol::GameState& state, const Player& player) {
    if (player.id ? state.black_id == player.id : state.black == player.name) return Color::black;
    if (player.id ? state.white_id == player.id : state.white == player.name) return Color::white;
    return std::nullopt;
}

std::optional<Game> game_in(const protocol::GameState& state) {
    auto game = Game::restore({.rule = state.rule, .opening = state.opening}, state.moves,
                              {.choices = state.choices,
                               .declared = state.declared,
                               .proposed = state.proposed.value_or(std::vector<Point>())});
    return game ? std::optional(*std::move(game)) : std::nullopt;
}

bool is_slow(const protocol::Terms& terms) {
    return terms.clock && terms.clock->days > 0;
}

bool is_timed(const protocol::Terms& terms) {
    return terms.clock && !is_slow(terms);
}

OnlineGame::OnlineGame(std::string id) {
    state_.game = std::move(id);
}

OnlineGame::Effect OnlineGame::apply(const Event& event, Instant now) {
    const auto dispatch = [&](const auto& each) {
        if constexpr (requires { this->on(each, now); }) {
            if (each.game == state_.game) return on(each, now);
        }
        return Effect::none;
    };
    return std::visit(dispatch, event);
}

OnlineGame::Effect OnlineGame::on(const event::State& snapshot, Instant now) {
    const auto replayed = game_in(snapshot);
    if (!replayed) return Effect::lost_track;

    // After a choice of colours, whoever is away may have the other colour.
    if (is_known_ && replayed->seat_of(Color::black) != game_.seat_of(Color::black)) {
        std::swap(claimable_at_[0], claimable_at_[1]);
    }

    state_ = static_cast<const protocol::GameState&>(snapshot);
    game_ = *replayed;
    is_known_ = true;
    for (const protocol::StandingOffer& offer : state_.offers) {
        offered_at_ = std::max(offered_at_, offer.seq);
    }
    timed_at_ = now;
    return Effect::changed;
}

OnlineGame::Effect OnlineGame::on(const event::Moved& moved, Instant now) {
    if (!is_known_ || moved.seq <= state_.seq) return Effect::none;
    if (moved.seq - 1 != state_.seq || moved.ply != game_.ply() || !game_.play(moved.at)) {
        return Effect::lost_track;
    }

    state_.seq = moved.seq;
    state_.moves.push_back(moved.at);
    state_.turn = moved.turn;
    state_.phase = moved.phase;
    state_.forbidden = moved.forbidden;
    state_.clocks = moved.clocks;
    state_.abort_in_ms = moved.abort_in_ms;
    clear_standing_matters(state_);
    timed_at_ = now;
    return Effect::changed;
}

OnlineGame::Effect OnlineGame::on(const event::Ended& ended, Instant now) {
    if (!is_known_ || ended.seq <= state_.seq) return Effect::none;
    if (ended.seq - 1 != state_.seq) return Effect::lost_track;

    state_.seq = ended.seq;
    state_.status = protocol::Status::ended;
    state_.result = static_cast<const protocol::GameResult&>(ended);
    state_.clocks = ended.clocks;
    state_.ratings = ended.ratings;
    state_.award = ended.award;
    state_.abort_in_ms.reset();
    clear_standing_matters(state_);
    timed_at_ = now;
    return Effect::changed;
}

OnlineGame::Effect OnlineGame::on(const event::Clock& clock, Instant now) {
    state_.clocks = clock.clocks;
    state_.abort_in_ms = clock.abort_in_ms;
    timed_at_ = now;
    return Effect::changed;
}

OnlineGame::Effect OnlineGame::on(const event::Presence& presence, Instant now) {
    auto& claimable_at = claimable_at_.at(static_cast<std::size_t>(presence.color));
    if (presence.online && !claimable_at) return Effect::none;

    claimable_at.reset();
    if (!presence.online) claimable_at = now + duration_of(presence.claim_in_ms.value_or(0));
    return Effect::changed;
}

const std::optional<std::string>& OnlineGame::name_of(Color color) const {
    return color == Color::black ? state_.black : state_.white;
}

std::optional<Color> OnlineGame::turn() const {
    if (state_.status != protocol::Status::playing || game_.outcome()) return std::nullopt;
    return state_.turn;
}

SocketCommand OnlineGame::command_for(const GameAction& action) const {
    const protocol::AboutGame about{state_.game};
    const auto step = static_cast<std::uint32_t>(game_.due().step);
    if (const auto* choice = std::get_if<Choice>(&action))
        return protocol::command::Choose{about, *choice, step};
    if (const auto* declaration = std::get_if<Declaration>(&action))
        return protocol::command::Declare{about, step, declaration->count};

    if (const auto* proposal = std::get_if<Proposal>(&action)) {
        protocol::command::Propose command{about, step};
        for (const Point point : proposal->points) {
            command.points.push_back(to_string(point));
        }
        return command;
    }

    const auto ply = static_cast<std::uint32_t>(game_.ply());
    return protocol::command::Move{about, ply, to_string(action), state_.takebacks};
}

std::optional<Duration> OnlineGame::time_left(Color color, Instant now) const {
    const auto& clocks = state_.clocks;
    if (!clocks) return std::nullopt;

    const Duration left = duration_of(color == Color::black ? clocks->black_ms : clocks->white_ms);
    if (clocks->running != color || !turn()) return left;
    return std::min(left, until(timed_at_ + duration_of(clocks->grace_ms) + left, now));
}

std::optional<Duration> OnlineGame::until_abort(Instant now) const {
    if (!state_.abort_in_ms) return std::nullopt;
    return until(timed_at_ + duration_of(*state_.abort_in_ms), now);
}

std::optional<Duration> OnlineGame::until_claim_against(Color color, Instant now) const {
    const auto& claimable_at = claimable_at_.at(static_cast<std::size_t>(color));
    if (!claimable_at || !turn()) return std::nullopt;
    return until(*claimable_at, now);
}

}  // namespace sebaris::cli
