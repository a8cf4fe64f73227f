// The commands that Yixin-Board adds to the protocol.
#include "brain.hpp"

namespace sebaris::pbrain {
namespace {

std::string two_digits(int number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
}

}  // namespace

std::string Brain::set_up(const Stones& stones) {
    stones_ = stones;
    return "";
}

std::string Brain::list_forbidden() const {
    if (const auto cause = objection()) return error(*cause);

    const ai::Setup setup = setup_of(stones_);
    std::string points;
    for (const Point point : forbidden_points(setup.board, setup.mover, setup.rule)) {
        points += two_digits(point.column()) + two_digits(point.row());
    }
    return "FORBID " + points + '.';
}

}  // namespace sebaris::pbrain
