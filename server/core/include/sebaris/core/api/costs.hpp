// Keeps one address from taking the server's time with requests that are few but costly.
#pragma once

#include "sebaris/core/context.hpp"
#include "sebaris/core/tasks/keyed_mutex.hpp"

namespace sebaris::server {

/// For an address, in KiB. The work of an answer grows with its size, so that is what is charged.
constexpr Rate reading_rate{"reads", 65'536, Millis(1)};

class Costs final : public Service {
public:
    /// An address has one at a time of each kind under way.
    enum class Kind : std::uint8_t {
        get_request,
        watch,
        /// Any command, once the address has used up `reading_rate`.
        command_on_credit,
    };

    explicit Costs(Context& context) : context_(context) {}

    Task<KeyedMutex::Place> wait_for_turn(Kind kind, const std::string& address);

    void charge(std::string_view address, std::size_t bytes);
    /// There is one while the address has used up `reading_rate`.
    std::optional<Refusal> objection_to(std::string_view address) const {
        return context_.rates.overdrawn(reading_rate, address);
    }

private:
    Context& context_;
    KeyedMutex queues_{context_.scheduler};
};

}  // namespace sebaris::server
