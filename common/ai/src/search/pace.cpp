#include "search/pace.hpp"

#include <algorithm>
#include <cstdlib>

namespace sebaris::ai {

int Pace::percent_after(const Progress& progress) {
    if (best_ == no_cell) usual_score_ = progress.score;
    const bool has_changed = best_ != no_cell && best_ != progress.best;
    changes_percent_ = (changes_percent_ / 2) + (has_changed ? 100 : 0);

    // Rivals that are hard to refute, a change of mind, a falling score and an open game each ask
    // for more time. Every factor is in percent.
    const int for_rivals = 35 + (3 * (100 - progress.percent_on_best) / 2);
    const int for_changes = 85 + (changes_percent_ / 2);
    const int for_fall = std::clamp(100 + (usual_score_ - progress.score), 85, 170);
    const int for_balance = std::clamp(120 - (std::abs(progress.score) / 10), 50, 110);

    best_ = progress.best;
    usual_score_ = (usual_score_ + progress.score) / 2;
    return (for_rivals * for_changes / 100) * (for_fall * for_balance / 100) / 100;
}

}  // namespace sebaris::ai
