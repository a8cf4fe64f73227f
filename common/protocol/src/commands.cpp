#include "sebaris/protocol/commands.hpp"

#include "reader.hpp"
#include "writer.hpp"

namespace sebaris::protocol {

BOOST_DESCRIBE_STRUCT(AskedTerms, (), (rule, opening, clock, rated))

namespace command {

BOOST_DESCRIBE_STRUCT(Hello, (), (token))
BOOST_DESCRIBE_STRUCT(Ping, (), ())
BOOST_DESCRIBE_STRUCT(Create, (AskedTerms), (color, computer, key))
BOOST_DESCRIBE_STRUCT(Challenge, (AskedTerms), (name, color, key))
BOOST_DESCRIBE_STRUCT(Join, (AboutGame), ())
BOOST_DESCRIBE_STRUCT(Seek, (AskedTerms), (key))
BOOST_DESCRIBE_STRUCT(CancelSeek, (AskedTerms), (seek))
BOOST_DESCRIBE_STRUCT(AcceptSeek, (), (seek))
BOOST_DESCRIBE_STRUCT(WatchLobby, (), ())
BOOST_DESCRIBE_STRUCT(UnwatchLobby, (), ())
BOOST_DESCRIBE_STRUCT(Watch, (AboutGame), (since))
BOOST_DESCRIBE_STRUCT(Unwatch, (AboutGame), ())
BOOST_DESCRIBE_STRUCT(Move, (AboutGame), (ply, at, takebacks))
BOOST_DESCRIBE_STRUCT(Choose, (AboutGame), (choice))
BOOST_DESCRIBE_STRUCT(Resign, (AboutGame), ())
BOOST_DESCRIBE_STRUCT(Abort, (AboutGame), ())
BOOST_DESCRIBE_STRUCT(Claim, (AboutGame), ())
BOOST_DESCRIBE_STRUCT(Offer, (AboutGame), (what))
BOOST_DESCRIBE_STRUCT(Accept, (AboutGame), (what, offer_seq))
BOOST_DESCRIBE_STRUCT(Decline, (AboutGame), (what, offer_seq))
BOOST_DESCRIBE_STRUCT(Chat, (AboutGame), (text, key))
BOOST_DESCRIBE_STRUCT(Mute, (AboutGame), ())
BOOST_DESCRIBE_STRUCT(Unmute, (AboutGame), ())

}  // namespace command

std::string encode(const Command& command) {
    Writer writer(Nulls::left_out);
    std::visit(
        [&](const auto& body) {
            writer.field("type", body.type);
            writer.field("id", command.id);
            writer.fields(body);
        },
        command.body);
    return std::move(writer).finish();
}

Result<Command, BadCommand> decode_command(std::string_view json) {
    const auto object = parse_object(json);
    if (!object) return BadCommand{.cause = object.error().cause};

    Command command;
    Reader reader;
    reader.field(*object, "id", command.id);
    if (const auto& failure = reader.failure()) return BadCommand{.cause = failure->cause};
    if (std::holds_alternative<std::monostate>(command.id)) {
        return BadCommand{.cause = R"("id" is missing; it must be a string or an integer)"};
    }

    const bool known = reader.tagged(*object, command.body);
    if (const auto& failure = reader.failure()) return BadCommand{command.id, failure->cause};
    if (!known) return BadCommand{command.id, R"("type" names no command of this server)"};
    return command;
}

}  // namespace sebaris::protocol
