// How often one client may do each thing.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace sebaris::api {

/// `burst` at once, and then one every `interval`.
struct Rate {
    std::string_view name;
    int burst;
    std::chrono::milliseconds interval;
};

/// Each is well above what a class of 40 behind one address needs.
namespace rate {

using namespace std::chrono_literals;

// For an address
constexpr Rate requests{"requests", 3'000, 10ms};
constexpr Rate registrations{"registrations", 100, 30s};
constexpr Rate guests{"guests", 300, 5s};
constexpr Rate logins{"logins", 200, 1s};

/// This, `logins` and `password_checks` are counted in the store, for all servers together.
/// For a name from one address, and not from all, so that a stranger cannot lock its owner out.
constexpr Rate wrong_passwords{"wrong passwords", 10, 30s};

// For an account
constexpr Rate password_checks{"password checks", 10, 30s};
constexpr Rate exports{"exports", 20, 15s};
constexpr Rate results{"results", 500, 1s};
constexpr Rate new_games{"new games", 100, 1s};
constexpr Rate challenges{"challenges", 20, 5s};
constexpr Rate chat{"chat", 8, 2s};

// For a socket
constexpr Rate commands{"commands", 1'000, 10ms};
/// Of messages past `commands`. Past this too, the socket is closed.
constexpr Rate excess_commands{"commands", 5'000, 10ms};

}  // namespace rate

/// How long to wait before trying again.
using Wait = std::optional<std::chrono::milliseconds>;

/// One client's use of one rate, kept as the time at which all of it will have been paid off.
class Allowance {
public:
    using Clock = std::chrono::steady_clock;

    Wait take(const Rate& rate, Clock::time_point now);
    void give_back(const Rate& rate) { whole_at_ -= rate.interval; }
    bool is_whole(Clock::time_point now) const { return whole_at_ <= now; }

private:
    Clock::time_point whole_at_;
};

class Rates {
public:
    explicit Rates(bool enforced) : enforced_(enforced) {}

    Wait take(const Rate& rate, std::string_view who);
    Wait take(const Rate& rate, Allowance& allowance) const;
    void give_back(const Rate& rate, std::string_view who);

private:
    bool enforced_;
    std::unordered_map<std::string, Allowance> allowances_;
    std::size_t sweep_at_ = 0;
};

}  // namespace sebaris::api
