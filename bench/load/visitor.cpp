#include "visitor.hpp"

namespace sebaris::load {

bool has_type(std::string_view message, std::string_view type) {
    constexpr std::string_view opening = R"({"type":")";
    expect(message.starts_with(opening), "a message that does not begin with its type", message);

    message.remove_prefix(opening.size());
    return message.substr(0, message.find('"')) == type;
}

Visitor::Visitor(Network& network, Port port, Address from)
    : network_(network),
      socket_(network.connect(port, [this](std::string_view text) { receive(text); }, from)) {}

void Visitor::greet(const std::optional<std::string>& known_token) {
    const auto welcome = must(protocol::command::Hello{known_token});
    name = welcome.name.value_or("");
    token = known_token.value_or(welcome.token.value_or(""));
}

protocol::event::Ok Visitor::granted(const Answer& answer) {
    if (!answer) throw std::runtime_error("a command was refused: " + answer.error().message);
    return *answer;
}

void Visitor::receive(std::string_view message) {
    if (has_type(message, "ok")) {
        const auto ok = std::get<protocol::event::Ok>(event_in(message).value());
        answer(ok.id, ok);
    } else if (has_type(message, "error")) {
        const auto error = std::get<protocol::event::Error>(event_in(message).value());
        answer(error.id, error);
    } else if (on_event) {
        on_event(message);
    }
}

void Visitor::answer(const protocol::CommandId& id, const Answer& given) {
    const auto* number = std::get_if<std::int64_t>(&id);
    const auto asked = awaited_.extract(number != nullptr ? *number : 0);
    if (asked.empty()) throw std::runtime_error("an answer to no command");

    if (asked.mapped()) {
        asked.mapped()(given);
    } else {
        granted(given);
    }
}

}  // namespace sebaris::load
