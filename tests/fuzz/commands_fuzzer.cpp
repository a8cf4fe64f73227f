// Decodes any bytes as a WebSocket command.
#include <algorithm>

#include <nlohmann/json.hpp>

#include "sebaris/protocol/chat.hpp"
#include "sebaris/protocol/lobby.hpp"
#include "sebaris/protocol/tournaments.hpp"

#include "fuzzer.hpp"

namespace sebaris::fuzz {
namespace {

using Json = nlohmann::json;

/// Discarded, if it is not JSON in UTF-8.
Json parsed(std::string_view text) {
    return Json::parse(text, nullptr, false);
}

/// Compares text, since the library takes -1 for equal to 2^64 - 1, and 1 for equal to 1.0.
bool is_part_of(const Json& part, const Json& whole) {
    if (!part.is_object()) return part.dump() == whole.dump();

    return std::ranges::all_of(part.get_ref<const Json::object_t&>(), [&](const auto& field) {
        return whole.contains(field.first) && is_part_of(field.second, whole[field.first]);
    });
}

template <typename Command>
void check_accepted(const protocol::CommandId& id, const Command& command, std::string_view input) {
    const std::string text = protocol::encode(id, command);
    require(parsed(text).is_object(), "a command is written as JSON", text);
    require(is_part_of(parsed(text), parsed(input)), "no value is changed or made up", text);

    const auto envelope = protocol::Envelope::open(text);
    require(envelope.has_value(), "a command comes back the same", text);
    const auto again = envelope->body<Command>();
    require(again && protocol::encode(envelope->id(), *again) == text,
            "a command comes back the same", text);
}

void check_refused(const protocol::BadCommand& bad, std::string_view input) {
    const auto is_printable = [](char c) { return c >= ' ' && c <= '~'; };
    require(!bad.cause.empty() && bad.cause.size() < 200, "a refusal has a short cause", bad.cause);
    require(std::ranges::all_of(bad.cause, is_printable), "a cause is plain text", bad.cause);

    const std::string text =
        protocol::encode(protocol::event::Error{bad.id, "bad_message", bad.cause});
    const Json answer = parsed(text);
    require(answer.is_object(), "a refusal is written as JSON", text);
    require(answer["id"].is_null() || is_part_of(answer["id"], parsed(input)["id"]),
            "a refusal bears the command's id", text);
}

template <typename Command, typename... Others>
void check_as(const protocol::Envelope& envelope, std::string_view input) {
    if (envelope.type() == Command::type) {
        const auto command = envelope.body<Command>();
        if (command) return check_accepted(envelope.id(), *command, input);
        check_refused(command.error(), input);
    } else if constexpr (sizeof...(Others) > 0) {
        check_as<Others...>(envelope, input);
    } else {
        check_refused(envelope.unknown_type(), input);
    }
}

}  // namespace

void check(std::string_view input) {
    using namespace protocol::command;

    const auto envelope = protocol::Envelope::open(input);
    if (!envelope) return check_refused(envelope.error(), input);

    check_as<Hello, Ping, Create, Challenge, Join, Seek, CancelSeek, AcceptSeek, WatchLobby,
             UnwatchLobby, WatchTournament, UnwatchTournament, Watch, Unwatch,
             protocol::command::Move, Choose, Declare, Propose, Resign, Abort, Claim, Offer, Accept,
             Decline, Chat, Mute, Unmute>(*envelope, input);
}

}  // namespace sebaris::fuzz
