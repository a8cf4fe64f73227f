#include "sebaris/domain/terms.hpp"

namespace sebaris::domain {

bool is_valid(TimeControl control) {
    using namespace std::chrono_literals;
    return control.initial >= 15s && control.initial <= 3h && control.increment >= 0s &&
           control.increment <= 3min;
}

bool has_valid_time(const Terms& terms) {
    constexpr int most_days = 14;
    if (terms.clock) return !terms.is_slow() && is_valid(*terms.clock);
    return terms.days >= 0 && terms.days <= most_days;
}

}  // namespace sebaris::domain
