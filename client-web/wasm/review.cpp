// The exports that review a game, a step at a time.
#include "sebaris/learn/review.hpp"

#include <cstdint>
#include <optional>
#include <span>

#include "sebaris/learn/legal_part.hpp"
#include "sebaris/learn/puzzles.hpp"

#include "json.hpp"
#include "positions.hpp"

namespace sebaris::wasm {
namespace {

struct UnderReview {
    Game game;
    learn::Reviewer reviewer;
};

std::optional<UnderReview>& under_review() {
    static std::optional<UnderReview> kept;
    return kept;
}

std::string standing_json(const learn::Standing& standing) {
    return object({
        {"blackChance", std::to_string(standing.black_chance)},
        {"winner", json_of(standing.winner)},
        {"best", json_of(standing.best)},
        {"made", json_of(standing.made)},
    });
}

std::string turning_point_json(const learn::TurningPoint& point, const learn::Review& review) {
    const int black_chance = review.standings[point.ply].black_chance;
    const int chance = point.color == Color::black ? black_chance : 100 - black_chance;
    return object({
        {"lapse", json_of(point.lapse)},
        {"ply", std::to_string(point.ply - review.setup_plies)},
        {"color", json_of(point.color)},
        {"played", json_of(point.played)},
        {"better", json_of(point.better)},
        {"isSlim", json_of(chance < learn::slim_chance)},
        {"isLostAlready", json_of(point.is_lost_already)},
        {"line", json_of(point.line)},
        {"punishment", json_of(point.punishment)},
        {"threat", point.threat ? threat_json(*point.threat) : "null"},
        {"threatAt", json_of(point.threat_at)},
    });
}

std::string missed_wins_json(const UnderReview& work, Color color) {
    if (!work.reviewer.is_done()) return "[]";
    return array_of(learn::missed_wins(work.game, work.reviewer.review(), color),
                    [](const learn::Puzzle& puzzle) { return in_quotes(to_string(puzzle)); });
}

}  // namespace

/// The review's plies count from the end of the set-up.
SEBARIS_EXPORT("begin_review")
const char* sebaris_begin_review(const char* game_text, std::uint32_t setup_plies) {
    const auto told = read_game_text(game_text);
    if (!told) return refuse("bad_position");

    const Game game = learn::legal_part(told->variant, told->moves, told->decisions);
    if (game.ply() < setup_plies) return refuse("unreachable_set_up");

    under_review() = UnderReview{.game = game, .reviewer = learn::Reviewer(game, setup_plies)};
    return reply("{}");
}

/// Takes one step, and tells what is known so far. That is all once `stepsDone` is `steps`.
SEBARIS_EXPORT("step_review") const char* sebaris_step_review() {
    auto& work = under_review();
    if (!work) return refuse("bad_message");

    learn::Reviewer& reviewer = work->reviewer;
    if (!reviewer.is_done()) reviewer.step();

    const learn::Review& review = reviewer.review();
    const auto standings = std::span(review.standings).subspan(review.setup_plies);
    const auto with_review = [&](const auto& point) { return turning_point_json(point, review); };
    return reply(object({
        {"steps", std::to_string(reviewer.steps())},
        {"stepsDone", std::to_string(reviewer.steps_done())},
        {"standings", array_of(standings, standing_json)},
        {"turningPoints", array_of(review.turning_points, with_review)},
        {"missedWins", object({
                           {"black", missed_wins_json(*work, Color::black)},
                           {"white", missed_wins_json(*work, Color::white)},
                       })},
    }));
}

}  // namespace sebaris::wasm
