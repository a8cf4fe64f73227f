#include "rates.hpp"

#include <algorithm>

namespace sebaris::api {
namespace {

constexpr std::size_t fewest_to_sweep = 1'024;

std::string key_of(const Rate& rate, std::string_view who) {
    return std::string(rate.name).append("/").append(who);
}

}  // namespace

Wait Allowance::take(const Rate& rate, Clock::time_point now) {
    const auto whole_at = std::max(whole_at_, now) + rate.interval;
    const auto excess = whole_at - now - (rate.burst * rate.interval);
    if (excess > Clock::duration::zero())
        return std::chrono::ceil<std::chrono::milliseconds>(excess);

    whole_at_ = whole_at;
    return std::nullopt;
}

Wait Rates::take(const Rate& rate, std::string_view who) {
    if (!enforced_) return std::nullopt;

    // A whole allowance is the same as none, so memory follows the recent clients only.
    const auto now = Allowance::Clock::now();
    if (allowances_.size() >= sweep_at_) {
        std::erase_if(allowances_, [&](const auto& each) { return each.second.is_whole(now); });
        sweep_at_ = std::max(2 * allowances_.size(), fewest_to_sweep);
    }
    return allowances_[key_of(rate, who)].take(rate, now);
}

Wait Rates::take(const Rate& rate, Allowance& allowance) const {
    return enforced_ ? allowance.take(rate, Allowance::Clock::now()) : std::nullopt;
}

void Rates::give_back(const Rate& rate, std::string_view who) {
    const auto found = allowances_.find(key_of(rate, who));
    if (found != allowances_.end()) found->second.give_back(rate);
}

}  // namespace sebaris::api
