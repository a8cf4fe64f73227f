// The WebSocket's commands and events, to and from JSON. Each feature has its own beside this.
#pragma once

#include "sebaris/protocol/json.hpp"

namespace sebaris::protocol {

/// A command or an event: a struct whose static `type` is its name on the wire.
template <typename T>
concept SocketMessage = HasFields<T> && std::same_as<decltype(T::type), const std::string_view>;

/// An event that answers a command. It leaves out the fields that it has no value for.
template <typename T>
concept SocketAnswer = SocketMessage<T> && std::same_as<decltype(T::id), CommandId>;

/// An event, or an answer.
template <SocketMessage Event>
std::string encode(const Event& event) {
    Writer writer(SocketAnswer<Event> ? Nulls::left_out : Nulls::written);
    writer.field("type", Event::type);
    writer.fields(event);
    return std::move(writer).finish();
}

template <SocketMessage Command>
std::string encode(const CommandId& id, const Command& command) {
    Writer writer(Nulls::left_out);
    writer.field("type", Command::type);
    writer.field("id", id);
    writer.fields(command);
    return std::move(writer).finish();
}

// What a server reads

struct BadCommand {
    CommandId id;
    std::string cause;
};

/// A command whose JSON is parsed, and whose `type` says which struct to read it as.
class Envelope {
public:
    static Result<Envelope, BadCommand> open(std::string_view json);

    const CommandId& id() const { return id_; }
    std::string_view type() const;

    template <SocketMessage Command>
    Result<Command, BadCommand> body() const {
        auto command = Reader::read<Command>(document_.root(), BadEntries::refused);
        if (!command) return BadCommand{id_, command.error().cause};
        return std::move(*command);
    }

    /// The refusal of a `type` that no feature takes.
    BadCommand unknown_type() const;

private:
    Envelope(JsonDocument document, CommandId id)
        : document_(std::move(document)), id_(std::move(id)) {}

    JsonDocument document_;
    CommandId id_;
};

// What a client reads

/// An event whose JSON is parsed, and whose `type` says which struct to read it as.
class EventEnvelope {
public:
    static Result<EventEnvelope, Malformed> open(std::string_view json);

    std::string_view type() const;

    /// Leaves out the entries of lists that it cannot read. `Body` may be a part of the event, such
    /// as the `AboutGame` of one that is unfamiliar.
    template <HasFields Body>
    Result<Body, Malformed> body() const {
        return Reader::read<Body>(document_.root(), BadEntries::left_out);
    }

    /// Reads the event as the alternative that its `type` names. `Variant` lists the events that
    /// the caller has a use for; any other is none, and no error.
    template <typename Variant, std::size_t index = 0>
    Result<std::optional<Variant>, Malformed> one_of() const {
        if constexpr (index == std::variant_size_v<Variant>) {
            return std::optional<Variant>();
        } else {
            using Event = std::variant_alternative_t<index, Variant>;
            if (type() != Event::type) return one_of<Variant, index + 1>();

            auto event = body<Event>();
            if (!event) return event.error();
            return std::optional<Variant>(std::move(*event));
        }
    }

private:
    explicit EventEnvelope(JsonDocument document) : document_(std::move(document)) {}

    JsonDocument document_;
};

/// Reads a message whose type is known beforehand.
template <SocketMessage Message>
Result<Message, Malformed> decode(std::string_view json) {
    const auto envelope = EventEnvelope::open(json);
    if (!envelope) return envelope.error();
    if (envelope->type() != Message::type) {
        return Malformed{std::string(R"("type" must be )").append(Message::type)};
    }
    return envelope->body<Message>();
}

}  // namespace sebaris::protocol
