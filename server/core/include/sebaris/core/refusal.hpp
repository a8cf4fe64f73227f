// How the server says no. Each feature adds its own reasons to the namespace `refusal`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sebaris/core/tasks/task.hpp"
#include "sebaris/core/units.hpp"
#include "sebaris/rules/result.hpp"

namespace sebaris::server {

struct Refusal {
    /// The HTTP status. Over REST, the code of every 400 is `bad_request`.
    int status = 0;
    std::string_view code;
    /// A sentence in English. With a `wait`, just the name of the rate that was exceeded.
    std::string_view message;
    std::optional<Millis> wait;
    /// Where a code has several causes, a word for this one. Only sockets are told it.
    std::string_view reason;

    /// The whole sentence, with the wait if there is one.
    std::string sentence() const;

    friend bool operator==(const Refusal&, const Refusal&) = default;
};

/// What a use case gives: its answer, or why not. A failing database throws `StoreUnavailable`.
template <typename T = Done>
using Answer = Task<Result<T, Refusal>>;

namespace refusal {

constexpr Refusal busy{503, "busy", "The server cannot do that now. Try again in a moment."};
constexpr Refusal internal{500, "internal", "The server failed. Its log has the cause."};
constexpr Refusal no_hello{401, "unauthorized", "Say hello first."};
constexpr Refusal lacks_role{403, "not_allowed",
                             "That takes a role which this account or token does not have."};

}  // namespace refusal
}  // namespace sebaris::server
