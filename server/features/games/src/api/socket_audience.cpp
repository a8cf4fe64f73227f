#include "sebaris/games/socket_audience.hpp"

#include "sebaris/games/describe.hpp"
#include "sebaris/protocol/chat.hpp"

#include "chat.hpp"

namespace sebaris::server::games {
namespace {

namespace event = protocol::event;

/// An event goes to each of a game's followers in a row, so the last one's text is kept.
class LastEvent final : public Service {
public:
    explicit LastEvent(Context& /*context*/) {}

    std::string_view text_for(const GameView& game, const domain::Event& event) {
        if (game.match.seq != seq_ || game.moment.now != at_ || game.id != game_) {
            text_ = encode(game, event);
            game_ = game.id;
            seq_ = game.match.seq;
            at_ = game.moment.now;
        }
        return text_;
    }

private:
    GameId game_;
    domain::Seq seq_ = 0;
    Instant at_;
    std::string text_;
};

}  // namespace

void SocketAudience::on_state(const GameView& game) {
    session_.send(event::State{describe(game)});
}

void SocketAudience::on_event(const GameView& game, const domain::Event& event) {
    session_.outbox.send(session_.context.service<LastEvent>().text_for(game, event));

    // On `moved` a client forgets all offers, and learns nothing of who is awaited.
    const bool has_more_to_tell = !game.match.offers.empty() || game.match.awaits_someone();
    if (has_more_to_tell && std::holds_alternative<domain::Placed>(event.change)) on_state(game);
}

void SocketAudience::on_clock(const GameView& game) {
    session_.send(describe_clock(game));
}

void SocketAudience::on_started(const GameId& game) {
    session_.send(event::Started{{game}});
}

void SocketAudience::on_presence(const GameId& game, Color color, std::optional<Millis> claim_in) {
    const auto claim_in_ms = claim_in ? std::optional(claim_in->count()) : std::nullopt;
    session_.send(event::Presence{{game}, color, !claim_in, claim_in_ms});
}

void SocketAudience::on_chat(const GameId& game, const notice::Chat& chat) {
    const protocol::ChatLine line = describe(chat.line);
    session_.send(
        event::Chat{{game}, line.from, line.text, line.channel, line.number, line.said_at});
}

void SocketAudience::on_challenge(const GameView& game) {
    session_.send(describe_challenge(game));
}

void SocketAudience::on_challenge_ended(const GameId& game) {
    session_.send(event::ChallengeEnded{{game}});
}

}  // namespace sebaris::server::games
