#include "sebaris/domain/points.hpp"

#include <algorithm>

#include "sebaris/rules/notation.hpp"
#include "sebaris/rules/symmetry.hpp"

namespace sebaris::domain {
namespace {

/// The same text for a game and all its mirror images.
std::string canonical(const std::vector<Move>& moves) {
    std::vector<std::string> spellings;
    for (const Orientation orientation : orientations) {
        std::string& spelling = spellings.emplace_back();
        for (const Move move : moves) {
            const auto point = move.point();
            spelling += to_string(point ? turned(*point, orientation) : move);
        }
    }
    return std::ranges::min(spellings);
}

std::string two_digits(std::int64_t number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
}

}  // namespace

std::optional<Refusal> objection_to(const Win& win) {
    const auto game = Game::replay({}, win.moves);
    if (!game) return Refusal::illegal_game;
    if (!game->outcome() || game->outcome()->winner != win.color) return Refusal::not_a_win;
    return std::nullopt;
}

std::optional<Win> win_in(const Match& match) {
    const auto& computer = match.computer;
    if (!computer || !match.end || match.end->reason != EndReason::five) return std::nullopt;
    if (!earns_points(computer->level, match.terms.rule, match.terms.opening)) return std::nullopt;

    const Seat winner = *match.end->winner;
    if (match.sides[winner].player == PlayerId::computer) return std::nullopt;

    return Win{.edition = computer->edition,
               .level = computer->level,
               .color = match.game.color_of(winner),
               .seed = computer->seed,
               .moves = match.game.moves()};
}

std::vector<std::string> keys_of(PlayerId player, const Win& win) {
    const std::string who = std::to_string(static_cast<std::int64_t>(player));
    const std::string seed = std::to_string(win.seed);
    const std::string level = std::to_string(win.edition) + '/' + std::string(name_of(win.level));

    return {"seed/" + who + '/' + level + '/' + seed, "game/" + who + '/' + canonical(win.moves),
            "pair/" + seed + '/' + to_string(win.moves)};
}

std::string period_at(Period period, WallTime time) {
    namespace chrono = std::chrono;
    if (period == Period::all) return "all";

    const chrono::sys_days today = chrono::floor<chrono::days>(time);
    if (period == Period::month) {
        const chrono::year_month_day date(today);
        return std::to_string(int{date.year()}) + '-' + two_digits(unsigned{date.month()});
    }

    // A week belongs to the year of its Thursday.
    const auto thursday = today - (chrono::weekday(today) - chrono::Monday) + chrono::days(3);
    const chrono::year year = chrono::year_month_day(thursday).year();
    const auto weeks = chrono::floor<chrono::weeks>(thursday - chrono::sys_days(year / 1 / 1));
    return std::to_string(int{year}) + "-W" + two_digits(weeks.count() + 1);
}

}  // namespace sebaris::domain
