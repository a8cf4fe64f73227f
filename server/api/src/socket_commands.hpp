// Each WebSocket command, translated to a use case.
#pragma once

#include "sebaris/app/visitor.hpp"
#include "sebaris/protocol/events.hpp"

#include "backend.hpp"

namespace sebaris::api {

struct Caller {
    Backend& backend;
    app::Visitor& visitor;
    std::string network;
    domain::Millis lag{};
};

struct TooOften {
    const Rate* rate;
    std::chrono::milliseconds wait;
};

/// The answer still lacks its command's id.
using Outcome = std::variant<protocol::event::Ok, domain::Refusal, TooOften>;

/// `caller` and `command` must outlive the task.
app::Task<Outcome> carry_out(const Caller& caller, const protocol::command::Any& command);

}  // namespace sebaris::api
