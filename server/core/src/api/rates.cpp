#include "sebaris/core/api/rates.hpp"

#include <algorithm>

namespace sebaris::server {
namespace {

constexpr std::size_t fewest_to_sweep = 1'024;

std::string key_of(const Rate& rate, std::string_view who) {
    return std::string(rate.name).append("/").append(who);
}

}  // namespace

Allowance& Rates::allowance_of(const Rate& rate, std::string_view who) {
    // A whole allowance is the same as none, so memory follows the recent clients only.
    if (allowances_.size() >= sweep_at_) {
        const auto now = scheduler_.steady_time();
        std::erase_if(allowances_, [&](const auto& each) { return each.second.whole_at <= now; });
        sweep_at_ = std::max(2 * allowances_.size(), fewest_to_sweep);
    }
    return allowances_[key_of(rate, who)];
}

std::optional<Refusal> Rates::take(const Rate& rate, std::string_view who) {
    if (!enforced_) return std::nullopt;
    return take(rate, allowance_of(rate, who));
}

std::optional<Refusal> Rates::take(const Rate& rate, Allowance& allowance) const {
    if (!enforced_) return std::nullopt;

    const auto now = scheduler_.steady_time();
    const auto whole_at = std::max(allowance.whole_at, now) + rate.interval;
    const auto excess = whole_at - now - (rate.burst * rate.interval);
    if (excess > Millis::zero()) return rate.exceeded(std::chrono::ceil<Millis>(excess));

    allowance.whole_at = whole_at;
    return std::nullopt;
}

void Rates::give_back(const Rate& rate, std::string_view who) {
    const auto found = allowances_.find(key_of(rate, who));
    if (found != allowances_.end()) found->second.whole_at -= rate.interval;
}

void Rates::charge(const Rate& rate, std::string_view who, int uses) {
    if (!enforced_) return;

    const auto now = scheduler_.steady_time();
    auto& whole_at = allowance_of(rate, who).whole_at;
    whole_at = std::min(std::max(whole_at, now) + (uses * rate.interval),
                        now + (2 * rate.burst * rate.interval));
}

std::optional<Refusal> Rates::overdrawn(const Rate& rate, std::string_view who) const {
    if (!enforced_) return std::nullopt;

    const auto found = allowances_.find(key_of(rate, who));
    if (found == allowances_.end()) return std::nullopt;

    const auto excess =
        found->second.whole_at - scheduler_.steady_time() - (rate.burst * rate.interval);
    if (excess <= Millis::zero()) return std::nullopt;
    return rate.exceeded(std::chrono::ceil<Millis>(excess));
}

}  // namespace sebaris::server
