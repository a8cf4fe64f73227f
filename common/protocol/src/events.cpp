#include "sebaris/protocol/events.hpp"

#include "reader.hpp"
#include "writer.hpp"

namespace sebaris::protocol {
namespace event {

BOOST_DESCRIBE_STRUCT(Ok, (), (id, game, seek, name, guest, token, games))
BOOST_DESCRIBE_STRUCT(Error, (), (id, code, message, retry_after_ms))
BOOST_DESCRIBE_STRUCT(State, (GameState), ())
BOOST_DESCRIBE_STRUCT(Moved, (AboutGame),
                      (seq, ply, at, turn, phase, forbidden, clocks, abort_in_ms))
BOOST_DESCRIBE_STRUCT(Ended, (AboutGame, GameResult), (seq, clocks, ratings, computer, award))
BOOST_DESCRIBE_STRUCT(Started, (AboutGame), ())
BOOST_DESCRIBE_STRUCT(Clock, (AboutGame), (clocks, abort_in_ms))
BOOST_DESCRIBE_STRUCT(Presence, (AboutGame), (color, online, claim_in_ms))
BOOST_DESCRIBE_STRUCT(Chat, (AboutGame), (from, text, channel))
BOOST_DESCRIBE_STRUCT(Challenge, (AboutGame, Terms), (from, color))
BOOST_DESCRIBE_STRUCT(ChallengeEnded, (AboutGame), ())
BOOST_DESCRIBE_STRUCT(Lobby, (protocol::Lobby), ())
BOOST_DESCRIBE_STRUCT(LoggedOut, (), ())

}  // namespace event

std::string encode(const Event& event) {
    const bool is_answer =
        std::holds_alternative<event::Ok>(event) || std::holds_alternative<event::Error>(event);

    Writer writer(is_answer ? Nulls::left_out : Nulls::written);
    std::visit(
        [&](const auto& body) {
            writer.field("type", body.type);
            writer.fields(body);
        },
        event);
    return std::move(writer).finish();
}

Result<std::optional<Event>, Malformed> decode_event(std::string_view json) {
    const auto object = parse_object(json);
    if (!object) return object.error();

    std::optional<Event> event = event::LoggedOut{};
    Reader reader;
    if (!reader.tagged(*object, *event)) event.reset();
    if (const auto& failure = reader.failure()) return *failure;
    return event;
}

}  // namespace sebaris::protocol
