#include "console/press_guard.hpp"

#include "sebaris/cli/limits.hpp"

namespace sebaris::cli {

void PressGuard::begin_waiting() {
    if (!acted_at_) {
        acted_at_ = Clock::now();
    } else if (Clock::now() - *acted_at_ > limits::double_press) {
        meaning_.reset();
    }
}

void PressGuard::note(const Stroke& stroke) {
    // The release of a mouse button comes as this too.
    if (stroke.key == Key::redraw) return;

    std::optional<std::pair<int, int>> place;
    if (stroke.key == Key::click) place = {stroke.clicked.row, stroke.clicked.column};

    const bool is_space = stroke.key == Key::character && stroke.character == L' ';
    const bool is_press = place || is_space || stroke.key == Key::enter;
    if (!is_press || place != place_) meaning_.reset();
    place_ = place;
}

bool PressGuard::admits(const Meaning& meaning) {
    if (meaning_ && meaning_ != meaning) return false;

    meaning_ = meaning;
    acted_at_.reset();
    return true;
}

void PressGuard::expect_slip() {
    meaning_.emplace();
    acted_at_.reset();
    place_.reset();
}

}  // namespace sebaris::cli
