#include "sebaris/protocol/events.hpp"

namespace sebaris::protocol {
namespace {

template <std::size_t index = 0>
Result<Command, BadCommand> command_in(const Envelope& envelope) {
    if constexpr (index == std::variant_size_v<command::Any>) {
        return envelope.unknown_type();
    } else {
        using Body = std::variant_alternative_t<index, command::Any>;
        if (envelope.type() != Body::type) return command_in<index + 1>(envelope);

        auto body = envelope.body<Body>();
        if (!body) return body.error();
        return Command{envelope.id(), std::move(*body)};
    }
}

}  // namespace

std::string encode(const Command& command) {
    return std::visit([&](const auto& body) { return encode(command.id, body); }, command.body);
}

Result<Command, BadCommand> decode_command(std::string_view json) {
    const auto envelope = Envelope::open(json);
    if (!envelope) return envelope.error();
    return command_in(*envelope);
}

std::string encode(const Event& event) {
    return std::visit([](const auto& body) { return encode(body); }, event);
}

Result<std::optional<Event>, Malformed> decode_event(std::string_view json) {
    const auto envelope = EventEnvelope::open(json);
    if (!envelope) return envelope.error();
    return envelope->one_of<Event>();
}

}  // namespace sebaris::protocol
