// How often one client may do a thing.
#pragma once

#include <unordered_map>

#include "sebaris/core/refusal.hpp"
#include "sebaris/core/tasks/scheduler.hpp"

namespace sebaris::server {

/// `burst` at once, and then one every `interval`. Each feature declares its own, well above what a
/// class of 40 behind one address needs.
struct Rate {
    std::string_view name;
    int burst = 0;
    Millis interval{};

    Refusal exceeded(Millis wait) const { return {429, "rate_limited", name, wait}; }
};

/// One client's use of one rate, kept as the time at which all of it will have been paid off.
struct Allowance {
    Scheduler::SteadyTime whole_at;
};

/// Each `take` counts one use, or gives the refusal if none is left.
class Rates {
public:
    Rates(Scheduler& scheduler, bool enforced) : scheduler_(scheduler), enforced_(enforced) {}

    std::optional<Refusal> take(const Rate& rate, std::string_view who);
    std::optional<Refusal> take(const Rate& rate, PlayerId who) { return take(rate, text_of(who)); }
    std::optional<Refusal> take(const Rate& rate, Allowance& allowance) const;

    void give_back(const Rate& rate, std::string_view who);

    /// For a cost that is known only afterwards. It may overdraw by as much as a burst.
    void charge(const Rate& rate, std::string_view who, int uses);
    std::optional<Refusal> overdrawn(const Rate& rate, std::string_view who) const;

private:
    Allowance& allowance_of(const Rate& rate, std::string_view who);

    Scheduler& scheduler_;
    bool enforced_;
    std::unordered_map<std::string, Allowance> allowances_;
    std::size_t sweep_at_ = 0;
};

}  // namespace sebaris::server
